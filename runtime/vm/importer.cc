#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "wick/runtime/general/cast.h"
#include "wick/runtime/objects/big_arithmetic.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/vm/conversion.h"
#include "wick/source/wording.h"
#include "wick/types/gradual.h"
#include "wick/types/host_struct.h"
#include "wick/types/promotion.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

using Tag = IValue::Tag;

// What a static type says of a tensor's dtype is for the operators to keep true.
bool admitsOpaque(const IValue& value, const TypePtr& type) {
  if (value.type()->isSubtypeOf(type)) return true;
  if (wick::isHostView(*value.type())) return passageBetween(*value.type(), *type) == Passage::Free;
  return value.isTensor() && std::ranges::any_of(alternativesOf(type), [](const TypePtr& member) {
           return member->is<TensorType>();
         });
}

bool admitsNumber(const IValue& value, const TypePtr& type) {
  return value.type()->isSubtypeOf(type) || promotionIn(type, *value.type());
}

bool hasShapeOf(const IValue& value, const Type& type) {
  switch (type.kind()) {
    case TypeKind::ListType:
      return value.isList();
    case TypeKind::DictType:
      return value.isDict();
    case TypeKind::SetType:
      return value.isSet();
    case TypeKind::AbstractType:
      return value.isSet() && isAbstract(type, Abstract::FrozenSet);
    case TypeKind::VarTupleType:
      return value.isTuple();
    case TypeKind::TupleType:
    case TypeKind::FutureType:
    case TypeKind::AwaitType:
      return value.isTuple() && value.elements().size() == type.containedTypeSize();
    case TypeKind::ClassType:
      return value.isTuple() && type.expect<ClassType>()->isNamedTuple();
    default:
      return false;
  }
}

// The type that the script's copy of a container is to have; null if `expected` has no room for it.
TypePtr chooseType(const IValue& value, const Type& expected) {
  if (value.isObject()) {
    const ClassType& type = *value.classType();
    const bool has_objects =
        !type.isOpaque() && !type.isEnum() && !type.isInterface() && !type.containerBase();
    return has_objects && type.isSubtypeOf(expected) ? &type : nullptr;
  }
  if (hasShapeOf(value, expected)) return &expected;

  // What the host has not typed may hold anything, until the script passes it to a narrower type.
  if (expected.isTop() && !value.statedType()) {
    const TypePtr& any = AnyType::get();
    if (value.isTuple()) return VarTupleType::create(any);
    return value.isList() ? ListType::create(any) : value.isDict() ? dictOf(any, any) : setOf(any);
  }
  const TypePtr whole = &expected;
  std::vector<TypePtr> candidates;
  for (const TypePtr& member : alternativesOf(whole)) {
    const TypePtr container =
        member->is<AbstractType>() && !isAbstract(*member, Abstract::FrozenSet)
            ? containerFor(*member->expect<AbstractType>())
            : member;
    if (value.isFrozenSet() && value.type()->isSubtypeOf(member)) return value.type();
    if (container && hasShapeOf(value, *container) && container->isSubtypeOf(member))
      candidates.push_back(container);
  }
  if (candidates.size() == 1) return candidates[0];
  // The contents have to decide.
  TypePtr actual = value.type();
  if (actual->hasError()) return nullptr;
  for (const TypePtr& candidate : candidates) {
    if (actual->isSubtypeOf(candidate)) return candidate;
  }
  if (!candidates.empty()) return candidates[0];
  return actual->isSubtypeOf(expected) && hasShapeOf(value, *actual) ? actual : nullptr;
}

}  // namespace

Owned<> Importer::convert(const IValue& value, const Type& type) {
  WICK_ASSIGN(Owned<> result, visit(value, type));
  WICK_TRY(fillObjects());
  return result;
}

Result<> Importer::copyBack(const IValue& value, Boxed target) {
  Heap& heap = machine_.heap();
  if (auto* list = target.cast<List>()) {
    list->clear(heap);
  } else if (auto* dict = target.cast<Dict>()) {
    dict->clear(heap);
  } else if (auto* set = target.cast<Set>(); set != nullptr && !set->isFrozen()) {
    set->clear(heap);
  } else {
    return {};
  }
  WICK_TRY(fill(target, value));
  return fillObjects();
}

Owned<> Importer::visit(const IValue& value, const Type& type) {
  // A script decides how often an operator gives a value, but not what the host passes in.
  if (!subject_.argument) WICK_TRY(machine_.charge(1));
  switch (value.tag()) {
    case Tag::None:
      if (!NoneType::get()->isSubtypeOf(type)) break;
      return machine_.own(Boxed::none());
    case Tag::Bool:
      if (!admitsNumber(value, &type)) break;
      return machine_.box(value.toBool());
    case Tag::Int:
      if (!admitsNumber(value, &type)) break;
      return machine_.box(value.toInt());
    case Tag::BigInt: {
      if (!admitsNumber(value, &type)) break;
      std::string_view digits = value.toBigIntText();
      const bool is_negative = absl::ConsumePrefix(&digits, "-");
      return big::fromDigits(machine_, digits, 10, is_negative);
    }
    case Tag::Double:
      if (!admitsNumber(value, &type)) break;
      return machine_.box(value.toDouble());
    case Tag::ComplexDouble:
      if (!ComplexType::get()->isSubtypeOf(type)) break;
      return Complex::make(machine_, value.toComplexDouble());
    case Tag::String:
      if (!StringType::get()->isSubtypeOf(type)) break;
      return Str::make(machine_, value.toStringView());
    case Tag::Bytes: {
      // A host may give either for a `bytearray`.
      const bool is_array =
          value.type()->is<ByteArrayType>() || !BytesType::get()->isSubtypeOf(type);
      if (!ByteArrayType::get()->isSubtypeOf(type) && !BytesType::get()->isSubtypeOf(type)) break;
      return Bytes::make(machine_, value.toBytesRef(),
                         is_array ? Bytes::Form::Array : Bytes::Form::Fixed);
    }
    case Tag::Enum:
      if (!value.classType()->isSubtypeOf(type) || !value.classType()->isEnum() ||
          value.enumIndex() >= value.classType()->enumMembers().size()) {
        break;
      }
      return machine_.own(*machine_.layoutOf(*value.classType()).members[value.enumIndex()]);
    case Tag::Device:
    case Tag::Opaque:
      if (RootTable::isHandle(value)) return visitHandle(value, type);
      if (!admitsOpaque(value, &type)) break;
      return Opaque::make(machine_, value);
    default:
      return visitContainer(value, type);
  }
  return mismatch(value, type);
}

Owned<> Importer::visitHandle(const IValue& handle, const Type& type) {
  WICK_ASSIGN(const Root* const root, machine_.rootOf(handle));
  Owned<> value = machine_.own(root->value);
  WICK_ASSIGN(const bool fits, tryCast(machine_, value.get(), type));
  if (!fits) return mismatch(handle, type);
  return value;
}

Owned<> Importer::visitContainer(const IValue& value, const Type& expected) {
  WICK_TRY(machine_.checkStack(" in a value from the host"));
  if (std::optional<IValue> record = recordFor(value, expected))
    return visitContainer(records_.emplace_front(*std::move(record)), expected);
  const TypePtr type = chooseType(value, expected);
  if (!type) return mismatch(value, expected);
  const auto* as_class = type->cast<ClassType>();
  if (as_class != nullptr && as_class->attributes().size() != value.elements().size()) {
    return mismatch(value, expected);
  }
  const Layout& layout = machine_.layoutOf(*type);
  const std::pair key(value.identity(), type.get());
  if (const auto known = shared_.find(key); known != shared_.end()) {
    return machine_.own(known->second.get());
  }

  const bool is_tuple = as_class != nullptr ? as_class->isNamedTuple() : value.isTuple();
  Owned<> container = is_tuple           ? makeTuple(value, layout)
                      : value.isObject() ? Owned<>(Object::make(machine_, layout))
                      : value.isList()   ? Owned<>(List::make(machine_, layout))
                      : value.isDict()   ? Owned<>(Dict::make(machine_, layout))
                                         : Owned<>(Set::make(machine_, layout));
  WICK_TRY(container);
  shared_.try_emplace(key, machine_.own(container.get()));
  if (auto* object = container.get().cast<Object>()) {
    unfilled_.emplace_back(object, &value);
  } else if (!is_tuple) {
    WICK_TRY(fill(container.get(), value));
  }
  return container;
}

Owned<> Importer::makeTuple(const IValue& value, const Layout& layout) {
  const auto* as_class = layout.type->cast<ClassType>();
  std::vector<Owned<>> owners;
  std::vector<Boxed> items;
  for (const IValue& element : value.elements()) {
    const Type& type = as_class != nullptr ? *as_class->attributes()[items.size()].type
                       : layout.type->is<VarTupleType>()
                           ? *layout.type->containedType(0)
                           : *layout.type->containedType(items.size());
    WICK_TRY(owners.emplace_back(visit(element, type)));
    items.push_back(owners.back().get());
  }
  return Tuple::make(machine_, items, namesOf(layout));
}

Result<> Importer::fill(Boxed container, const IValue& value) {
  const TypeArrayRef types =
      static_cast<const Container*>(container.pointer())->layout->type->containedTypes();
  // A key must be whole before it is hashed, which is why those go through convert().
  if (auto* dict = container.cast<Dict>()) {
    for (const auto& [host_key, host_item] : value.toDictRef()) {
      WICK_ASSIGN(const Owned<> key, convert(host_key, *types[0]));
      WICK_ASSIGN(const Owned<> item, visit(host_item, *types[1]));
      WICK_TRY(dict->set(machine_, key.get(), item.get()));
    }
  } else if (auto* set = container.cast<Set>()) {
    for (const IValue& element : value.elements()) {
      WICK_ASSIGN(const Owned<> item, convert(element, *types[0]));
      WICK_TRY(set->add(machine_, item.get()));
    }
  } else {
    auto& list = container.as<List>();
    WICK_TRY(list.reserve(machine_, value.elements().size()));
    for (const IValue& element : value.elements()) {
      WICK_ASSIGN(const Owned<> item, visit(element, *types[0]));
      WICK_TRY(list.append(machine_, item.get()));
    }
  }
  return {};
}

Result<> Importer::fillObjects() {
  while (!unfilled_.empty()) {
    const auto [object, value] = unfilled_.back();
    unfilled_.pop_back();
    const ArrayRef<ClassType::Attribute> attributes = value->classType()->attributes();
    for (size_t slot = 0; slot < attributes.size(); ++slot) {
      WICK_ASSIGN(Owned<> field, visit(value->elements()[slot], *attributes[slot].type));
      machine_.heap().replace((*object)[slot], field.take());
    }
  }
  return {};
}

Failure Importer::refuseArgumentCount(size_t wanted, size_t given) {
  return machine_.raise(ExceptionKind::TypeError,
                        absl::StrCat("`", subject_.function, "` takes ",
                                     counted(wanted, "argument"), ", but was given ", given));
}

Failure Importer::mismatch(const IValue& value, const Type& type) {
  const std::string place =
      subject_.argument ? absl::StrCat("argument ", *subject_.argument + 1) : "the result";
  return machine_.raise(
      ExceptionKind::TypeError,
      absl::StrCat("in ", place, " of `", subject_.function, "`, expected `", type.annotation_str(),
                   "` but found `", value.type()->annotation_str(), "`"));
}

}  // namespace wick::runtime
