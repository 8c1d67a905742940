#include <algorithm>

#include "wick/runtime/bytecode/lowering.h"
#include "wick/types/abstract_type.h"
#include "wick/types/class_type.h"
#include "wick/types/dict_type.h"
#include "wick/types/leaf_types.h"
#include "wick/types/union_type.h"

namespace wick::runtime {
namespace {

Storage itemStorageOf(const Value* list) { return storageOf(*list->type()->containedType(0)); }

// Whether `is` on any value of this type compares just the words.
bool hasPlainIdentity(const TypePtr& type) {
  return std::ranges::all_of(alternativesOf(type), [](const TypePtr& member) {
    if (const auto* as_class = member->cast<ClassType>()) {
      return !as_class->isOpaque() && !as_class->isInterface();
    }
    if (member->is<FunctionType>() || member->is<AbstractType>()) return false;
    return member->is<NoneType>() || member->is<BoolType>() || member->containedTypeSize() != 0;
  });
}

bool hasObjects(const Type& type) {
  const auto* as_class = type.cast<ClassType>();
  return as_class != nullptr && !as_class->containerBase() &&
         (as_class->flavor() == ClassFlavor::Object || as_class->is_module() ||
          as_class->isException());
}

bool isAlwaysTrue(const Type& type, ClassHierarchy& hierarchy) {
  return hasObjects(type) && !hierarchy.anyHasMethod(type, "__bool__") &&
         !hierarchy.anyHasMethod(type, "__len__");
}

}  // namespace

bool Lowering::canCompareBits(const Node& is) {
  return hasPlainIdentity(is.input(0)->type()) || hasPlainIdentity(is.input(1)->type());
}

bool Lowering::lowerAccess(const Node& node) {
  switch (node.op()) {
    case Op::LoadSlot:
    case Op::StoreSlot:
      lowerSlot(node);
      break;
    case Op::LoadGlobal:
      load(node, Opcode::Global, kAbsent, kAbsent, {node.global().id});
      break;
    case Op::StoreGlobal:
      emit(Opcode::SetGlobal, boxed(node.input(0))).immediate = {node.global().id};
      break;
    case Op::CreateObject:
      define(node, compute(Opcode::NewObject, Storage::Boxed, kAbsent, kAbsent,
                           {.layout = &layoutOf(*node.output()->type())}));
      break;
    case Op::GetAttr:
    case Op::GetCaptured:
    case Op::TupleIndex:
      load(node, Opcode::Field, boxed(node.input(0)), kAbsent, {node.integer()});
      break;
    case Op::SetAttr:
      lowerSetAttr(node);
      break;
    case Op::Promote:
      define(node, tempOf(node.input(0)));
      break;
    case Op::Refine:
    case Op::CheckedCast:
      lowerCast(node);
      break;
    case Op::Cast:
      lowerPassage(node);
      break;
    case Op::IsExhausted:
    case Op::IsInstance:
    case Op::IsNone:
    case Op::Is:
      lowerTypeTest(node);
      break;
    case Op::Truth:
      if (!isAlwaysTrue(*node.input(0)->type(), compiler_.hierarchy())) return false;
      define(node, constant({.integer = 1}, Storage::Bool));
      break;
    case Op::TupleItem: {
      const Temp tuple = boxed(node.input(0));
      load(node, Opcode::TupleItem, tuple, use(node.input(1)));
      break;
    }
    case Op::ListItem: {
      // It may be a list of raw numbers.
      if (node.input(0)->type()->containedType(0)->is<AnyType>()) {
        lowerNative(node, Op::AnyGetItem);
        break;
      }
      const Storage storage = itemStorageOf(node.input(0));
      const Temp list = boxed(node.input(0));
      define(node, compute(storage == Storage::Boxed ? Opcode::ListItemOwned : Opcode::ListItem,
                           storage, list, use(node.input(1))));
      break;
    }
    case Op::ListSetItem: {
      if (node.input(0)->type()->hasAny()) {
        lowerNative(node, Op::AnySetItem);
        break;
      }
      const Storage storage = itemStorageOf(node.input(0));
      const Temps operands = useAll(node.inputs(), {{Storage::Boxed, Storage::Int, storage}});
      emit(storage == Storage::Boxed ? Opcode::SetListItemBoxed : Opcode::SetListItem, operands[0],
           operands[1], operands[2]);
      break;
    }
    case Op::ListAppend: {
      if (node.input(0)->type()->hasAny()) {
        lowerNative(node, Op::AnyAppend);
        break;
      }
      const Storage storage = itemStorageOf(node.input(0));
      const Temp list = boxed(node.input(0));
      emit(storage == Storage::Boxed ? Opcode::ListAppendBoxed : Opcode::ListAppend, list,
           use(node.input(1), storage));
      break;
    }
    case Op::DictItem:
    case Op::DictGet:
    case Op::DictGetOr:
    case Op::DictContains:
    case Op::DictSetItem:
      return lowerDictAccess(node);
    default:
      return false;
  }
  return true;
}

bool Lowering::lowerDictAccess(const Node& node) {
  const auto* type = node.input(0)->type()->cast<DictType>();
  const TypePtr& key_type = node.input(1)->type();
  if (type == nullptr || type->getKeyType() != key_type) return false;
  const bool is_str = key_type->is<StringType>();
  if (!is_str && !key_type->is<IntType>()) return false;
  if (node.op() == Op::DictSetItem && type->hasAny()) return false;
  if (node.op() == Op::DictGetOr && !constantOf(node.input(2))) return false;

  const Temp dict = boxed(node.input(0));
  const Temp key = use(node.input(1));
  if (node.op() == Op::DictItem) {
    load(node, is_str ? Opcode::StrDictItem : Opcode::IntDictItem, dict, key);
  } else if (node.op() == Op::DictGet || node.op() == Op::DictGetOr) {
    const Temp fallback = node.op() == Op::DictGet ? constant(Boxed::none())
                                                   : converted(node.input(2), Storage::Boxed);
    load(node, is_str ? Opcode::StrDictGet : Opcode::IntDictGet, dict, key,
         {.boxed = code_.temps[fallback].constant.boxed});
  } else if (node.op() == Op::DictContains) {
    define(node,
           compute(is_str ? Opcode::StrDictHas : Opcode::IntDictHas, Storage::Bool, dict, key));
  } else {
    emit(is_str ? Opcode::SetStrDictItem : Opcode::SetIntDictItem, dict, key, boxed(node.input(2)));
  }
  return true;
}

// `family` is the first of a load's four forms.
void Lowering::load(const Node& node, Opcode family, Temp b, Temp c, Immediate immediate) {
  const Storage storage = storageOf(*node.output()->type());
  if ((storage == Storage::Int || storage == Storage::Float) && !compiler_.verifiesTypes()) {
    return define(node,
                  compute(family + (storage == Storage::Int ? 2 : 3), storage, b, c, immediate));
  }
  define(node, compute(family + 1, Storage::Boxed, b, c, immediate));
}

void Lowering::lowerSetAttr(const Node& node) {
  const auto* type = node.input(0)->type()->cast<ClassType>();
  Storage storage =
      type != nullptr ? storageOf(*type->attributes()[node.integer()].type) : Storage::Boxed;
  if (storage == Storage::Bool) storage = Storage::Boxed;
  const Opcode opcode = storage == Storage::Int     ? Opcode::SetFieldInt
                        : storage == Storage::Float ? Opcode::SetFieldFloat
                                                    : Opcode::SetField;
  const Temp object = boxed(node.input(0));
  emit(opcode, object, use(node.input(1), storage), kAbsent, {node.integer()});
}

void Lowering::lowerSlot(const Node& node) {
  const Storage storage = storageOf(*node.slot().type);
  const Opcode opcode = storage == Storage::Boxed ? Opcode::Copy : Opcode::Move;
  const Temp slot = node.slot().id;
  if (node.op() == Op::LoadSlot) return define(node, compute(opcode, storage, slot));
  emit(opcode, slot, use(node.input(0), storage));
}

Shape Lowering::shapeOf(const Type& type, size_t max_items) {
  Shape shape = {.layout = &layoutOf(type)};
  if (type.is<StringType>()) shape.form = Shape::Form::Str;
  if (type.is<IntType>()) shape.form = Shape::Form::SmallInt;
  if (type.is<FloatType>()) shape.form = Shape::Form::SmallFloat;
  const size_t size = type.containedTypeSize();
  if (type.kind() != TypeKind::TupleType || size > max_items) return shape;
  const std::span items = compiler_.image().arena.makeArray<Shape>(size);
  for (size_t i = 0; i < size; ++i) items[i] = shapeOf(*type.containedType(i), max_items / 2);
  return {shape.layout, Shape::Form::Tuple, items};
}

const Cast* Lowering::castOf(const Node& node) {
  constexpr size_t kMaxShapedItems = 6;
  return compiler_.image().arena.make<Cast>(shapeOf(*node.output()->type(), kMaxShapedItems),
                                            node.text());
}

void Lowering::lowerCast(const Node& node) {
  const Value* input = node.input(0);
  const TypePtr& type = node.output()->type();
  if (input->type()->is<NeverType>()) return define(node, constant({}, storageOf(*type)));
  if (node.op() == Op::CheckedCast && input->type()->is<FloatType>() && type->is<IntType>())
    return lowerPassage(node);
  if (node.op() == Op::CheckedCast && !input->type()->isSubtypeOf(type)) {
    const bool only_none_fails = subtractTypes(input->type(), {NoneType::get()})->isSubtypeOf(type);
    emit(only_none_fails ? Opcode::CheckNotNone : Opcode::CheckType, boxed(input)).immediate.cast =
        castOf(node);
  }
  define(node, tempOf(input));
}

void Lowering::lowerPassage(const Node& node) {
  const Layout& layout = layoutOf(*node.output()->type());
  const Immediate cast = {.cast = castOf(node)};
  const Opcode opcode = layout.storage == Storage::Int     ? Opcode::CastInt
                        : layout.storage == Storage::Float ? Opcode::CastFloat
                                                           : Opcode::Cast;
  define(node, compute(opcode, opcode == Opcode::Cast ? Storage::Boxed : layout.storage,
                       boxed(node.input(0)), kAbsent, cast));
}

void Lowering::lowerTypeTest(const Node& node) {
  const Temp a = boxed(node.input(0));
  if (node.op() == Op::IsNone) return define(node, compute(Opcode::IsZero, Storage::Bool, a));
  if (node.op() == Op::IsExhausted)
    return define(node,
                  compute(Opcode::Same, Storage::Bool, a, inRegister(constant(Boxed::unset()))));
  if (node.op() == Op::Is) {
    return define(node, compute(canCompareBits(node) ? Opcode::Same : Opcode::Is, Storage::Bool, a,
                                boxed(node.input(1))));
  }
  const Type& type = node.testedType();
  // As in PyTorch, a test for `List[int]` goes by the items of a list that doesn't know better.
  if (node.input(0)->type()->isTop() && type.containedTypeSize() != 0 && !type.hasFreeVariables() &&
      std::ranges::none_of(alternativesOf(TypePtr(&type)),
                           [](const TypePtr& one) { return one->is<AbstractType>(); })) {
    return define(node,
                  compute(Opcode::TryCast, Storage::Bool, a, kAbsent, {.layout = &layoutOf(type)}));
  }
  define(node,
         compute(hasObjects(type) && !compiler_.hierarchy().isMixedIn(type) ? Opcode::IsOfClass
                                                                            : Opcode::IsInstance,
                 Storage::Bool, a, kAbsent, {.layout = &layoutOf(type)}));
}

}  // namespace wick::runtime
