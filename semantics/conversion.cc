#include "wick/semantics/conversion.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/ir/compilation_unit.h"
#include "wick/resolver/members.h"
#include "wick/resolver/sugared_value.h"
#include "wick/semantics/access.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/host_view.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/gradual.h"
#include "wick/types/host_type.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// All that decides whether a value fits a type. A container that is `fresh` has no other reference,
// so it may be copied with wider items.
struct Shape {
  const TypePtr& type;
  bool fresh = false;
};

bool isContainer(TypeKind kind) {
  return kind == TypeKind::ListType || kind == TypeKind::SetType || kind == TypeKind::DictType;
}

// The ladder bool, int, float, complex; zero for anything else.
int numericRank(const TypePtr& type) {
  switch (type->kind()) {
    case TypeKind::BoolType:
      return 1;
    case TypeKind::IntType:
      return 2;
    case TypeKind::FloatType:
      return 3;
    case TypeKind::ComplexType:
      return 4;
    default:
      return 0;
  }
}

// The type of each element of a tuple that is to become a `to`; empty if it can't.
std::optional<std::vector<TypePtr>> elementTargets(const TypePtr& to, size_t count,
                                                   Leniency leniency) {
  if (const auto* tuple = to->cast<TupleType>()) {
    if (tuple->isNamed() || tuple->elements().size() != count) return std::nullopt;
    return tuple->elements().vec();
  }
  if (to->is<VarTupleType>() || (to->is<ListType>() && leniency == Leniency::Argument)) {
    return std::vector<TypePtr>(count, to->containedType(0));
  }
  return std::nullopt;
}

// Whether `from` is a view of a host's container, and only a copy of it can be a `to`.
bool passesAsCopy(const TypePtr& from, const TypePtr& to) {
  return isHostView(*from) && expectedOfKind(to, hostTypeOf(from)->kind()) &&
         !from->isSubtypeOf(to);
}

// Whether `from` derives from a list, a dict or a set, and it is as one of those that `to` takes
// it.
bool passesAsContainer(const TypePtr& from, const TypePtr& to) {
  const TypePtr base = containerBaseOf(*from);
  return base && expectedOfKind(to, base->kind()) && !from->isSubtypeOf(to);
}

bool fitsShape(const Shape& from, const TypePtr& to, Leniency leniency);

// Whether a value that is no subtype of `to`, which is no union, converts to it.
bool converts(const Shape& from, const TypePtr& to, Leniency leniency) {
  const TypePtr& type = from.type;
  if (const int rank = numericRank(type)) {
    return rank < numericRank(to) || (type->is<BoolType>() && to->is<NumberType>());
  }
  if (type->is<NumberType>())
    return to->is<FloatType>() || to->is<ComplexType>() ||
           (to->is<IntType>() && leniency == Leniency::Argument);
  if (type->is<TensorType>()) {
    return leniency == Leniency::Argument && (numericRank(to) > 1 || to->is<NumberType>());
  }
  if (type->is<ByteArrayType>()) return to->is<BytesType>();
  if (type->is<StringType>()) return leniency == Leniency::Argument && to->is<DeviceObjType>();
  if (isContainer(type->kind())) {
    // Only the outermost container is known to be fresh.
    return from.fresh && type->kind() == to->kind() &&
           std::ranges::equal(type->containedTypes(), to->containedTypes(),
                              [&](const TypePtr& part, const TypePtr& wanted) {
                                return fitsShape({part}, wanted, leniency);
                              });
  }
  if (type->is<VarTupleType>()) {
    return (to->is<VarTupleType>() || (to->is<ListType>() && leniency == Leniency::Argument)) &&
           fitsShape({type->containedType(0)}, to->containedType(0), leniency);
  }
  const std::optional<std::vector<TypePtr>> elements = staticElementTypes(type);
  if (!elements) return false;
  const auto targets = elementTargets(to, elements->size(), leniency);
  return targets && std::ranges::equal(*elements, *targets,
                                       [&](const TypePtr& element, const TypePtr& wanted) {
                                         return fitsShape({element}, wanted, leniency);
                                       });
}

// The member of `to` that the value converts to; of several numbers, the narrowest.
const TypePtr* conversionTarget(const Shape& from, const TypePtr& to, Leniency leniency) {
  const TypePtr* best = nullptr;
  for (const TypePtr& member : alternativesOf(to)) {
    if (!converts(from, member, leniency)) continue;
    // Code that takes several types asks which it has, so there a tuple can't pass for a list.
    if (member->is<ListType>() && isTuple(from.type) && to->is<UnionType>() &&
        !to->is<OptionalType>())
      continue;
    if (best == nullptr || numericRank(member) < numericRank(*best)) best = &member;
  }
  return best;
}

bool fitsShape(const Shape& from, const TypePtr& to, Leniency leniency) {
  if (from.type->isSubtypeOf(to)) return true;
  if (leniency != Leniency::Exact && passesAsCopy(from.type, to))
    return fitsShape({hostTypeOf(from.type), true}, to, leniency);
  if (leniency != Leniency::Exact && passesAsContainer(from.type, to))
    return fitsShape({containerBaseOf(*from.type)}, to, leniency);
  if ((from.type->hasFreeVariables() || to->hasFreeVariables()) && mayFit(from.type, to))
    return true;
  if (leniency == Leniency::Exact) return false;
  if (passageBetween(*from.type, *to) != Passage::Refused) return true;
  if (!from.type->isUnionType()) return conversionTarget(from, to, leniency) != nullptr;
  return std::ranges::all_of(alternativesOf(from.type), [&](const TypePtr& member) {
    return fitsShape({member}, to, Leniency::Implicit);
  });
}

using Place = absl::FunctionRef<std::string()>;

std::string thisValue() { return "this value"; }

Value* convertFitting(Emitter& emitter, Value* value, bool fresh, const TypePtr& to,
                      Leniency leniency, Place place = thisValue);

// A number keeps its class. Only TorchScript passes a Scalar for an `int`, and truncates it.
Value* passNumber(Emitter& emitter, Value* value, const TypePtr& to, Place place) {
  if (!value->type()->is<NumberType>() || to->is<ComplexType>())
    return emitter.emit(Op::Promote, {value}, to);
  if (to->is<IntType>()) return emitter.emit(Op::NumberToInt, {value}, to);
  return emitter.emit(Op::Cast, {value}, to, emitter.graph().keep(std::string_view(place())));
}

// A new container of type `to`, with the items of `value`.
Value* convertContainer(Emitter& emitter, Value* value, const TypePtr& to, Leniency leniency) {
  const TypeArrayRef parts = to->containedTypes();
  const auto part = [&](Value* item, size_t index) {
    return convertFitting(emitter, item, false, parts[index % parts.size()], leniency);
  };
  const Node* node = value->node();
  // A display is built anew. A list that starts empty may be filled later.
  if (node != nullptr && node->op() == Op::ListConstruct && !node->inputs().empty()) {
    std::vector<Value*> items;
    items.reserve(node->inputs().size());
    for (Value* item : node->inputs()) items.push_back(part(item, 0));
    return emitter.emit(Op::ListConstruct, items, to);
  }
  if (to->is<VarTupleType>()) {
    Value* list = convertContainer(emitter, value, ListType::create(parts[0]), leniency);
    return emitter.emit(Op::ListToTuple, {list}, to);
  }
  Collector copy(emitter, to->kind(), to);
  forEach(emitter, value, {}, [&](const Operand& item) {
    if (!to->is<DictType>()) return copy.add(part(item.value, 0));
    Value* entry = emitter.emit(Op::DictItem, {value, item.value}, value->type()->containedType(1));
    Value* key = part(item.value, 0);
    copy.add(key, part(entry, 1));
  });
  return copy.finish();
}

Value* convertTuple(Emitter& emitter, const std::vector<Operand>& elements, const TypePtr& to,
                    Leniency leniency) {
  std::vector<Value*> items;
  items.reserve(elements.size());
  for (size_t i = 0; i < elements.size(); ++i) {
    const TypePtr& wanted = to->containedType(to->is<TupleType>() ? i : 0);
    items.push_back(convertFitting(emitter, elements[i].value, false, wanted, leniency));
  }
  return to->is<ListType>() ? emitter.emit(Op::ListConstruct, items, to) : emitter.tuple(items);
}

// Whether a tuple is already a `to` as it runs, since its items are boxed and keep their classes.
bool onlyPromotesItems(const TypePtr& from, const TypePtr& to) {
  const auto is_kept = [](const TypePtr& item, const TypePtr& wanted) {
    return item->isSubtypeOf(wanted) ||
           (numericRank(item) != 0 && numericRank(item) < numericRank(wanted));
  };
  if (from->is<VarTupleType>())
    return to->is<VarTupleType>() && is_kept(from->containedType(0), to->containedType(0));
  const std::optional<std::vector<TypePtr>> items = staticElementTypes(from);
  const auto targets = items ? elementTargets(to, items->size(), Leniency::Implicit) : std::nullopt;
  return targets && std::ranges::equal(*items, *targets, is_kept);
}

// The operand is known to fit.
Value* convertFitting(Emitter& emitter, Value* value, bool fresh, const TypePtr& to,
                      Leniency leniency, Place place) {
  const TypePtr& from = value->type();
  if (passesAsCopy(from, to)) {
    Value* copy = withoutHostView(emitter, value, /*is_deep=*/true).value;
    return convertFitting(emitter, copy, true, to, leniency, place);
  }
  if (passesAsContainer(from, to))
    return convertFitting(emitter, asContainer(emitter, value).value, false, to, leniency, place);
  if (from->hasFreeVariables() || to->hasFreeVariables()) {
    emitter.learn(from, to);
    if (mayFit(from, to)) return value;
  }
  if (from->isSubtypeOf(to)) return value;
  // What is made on the spot can be made with the type that is wanted.
  const bool is_remade = fresh && isContainer(from->kind()) &&
                         conversionTarget({from, fresh}, to, leniency) != nullptr;
  if (!is_remade && passageBetween(*from, *to) != Passage::Refused)
    return emitCast(emitter, value, to, place);
  if (from->isUnionType()) {
    const auto is_no_wider = [&](const TypePtr& member) {
      return numericRank(member) != 0 && numericRank(member) <= numericRank(to);
    };
    if (std::ranges::all_of(alternativesOf(from), is_no_wider))
      return emitter.emit(Op::Promote, {value}, to);
    return forEachAlternative(emitter, value, [&](Value* member) {
      return convertFitting(emitter, member, false, to, Leniency::Implicit);
    });
  }
  const TypePtr& target = *conversionTarget({from, fresh}, to, leniency);
  if (numericRank(from) != 0 || from->is<NumberType>())
    return passNumber(emitter, value, target, place);
  if (from->is<ByteArrayType>()) return emitter.emit(Op::Promote, {value}, target);
  if (from->is<TensorType>() || from->is<StringType>()) {
    Members* members = emitter.membersOf(from->is<TensorType>() ? from : target);
    Value* converted = members ? members->convertImplicitly(emitter, value, target) : nullptr;
    if (converted != nullptr) return converted;
    reportMismatch(emitter, value, to, "this value");
    return emitter.poison();
  }
  if (onlyPromotesItems(from, target)) return emitter.refine(value, target);
  if (tupleLength(from))
    return convertTuple(emitter, emitTupleElements(emitter, value), target, leniency);
  return convertContainer(emitter, value, target, leniency);
}

void warnOfCopy(Emitter& emitter, const Operand& view, const TypePtr& to, std::string_view place) {
  const TypeKind kind = hostTypeOf(view.value->type())->kind();
  const auto choose = [&](const char* list, const char* dict, const char* set) {
    return kind == TypeKind::ListType ? list : kind == TypeKind::DictType ? dict : set;
  };
  emitter.function()
      .unit()
      .diagnostics()
      .warning(
          Code::TypeMismatch, view.range.valid() ? view.range : emitter.range(),
          absl::StrCat(place, " is a ", quoted(to), ", so it gets a copy of the host's container"))
      .help(absl::StrCat("declare it as a `",
                         choose("MutableSequence", "MutableMapping", "MutableSet"),
                         "` to share the container, or write `", choose("list", "dict", "set"),
                         "(...)` to copy it"));
}

bool sugarFits(const SugaredValue& sugar, const TypePtr& to, Leniency leniency) {
  if (isPoison(to)) return true;
  if (sugar.role() == SugaredValue::Role::Function && expectedOfKind(to, TypeKind::FunctionType)) {
    return true;
  }
  const TypePtr type = sugar.valueType();
  // Its type is known once it has been made.
  const auto is_loose = [](const TypePtr& one) { return one->isTop() || one->is<AbstractType>(); };
  if (!type && sugar.role() != SugaredValue::Role::Module &&
      std::ranges::any_of(alternativesOf(to), is_loose))
    return true;
  return type && fitsShape({type, true}, to, leniency);
}

}  // namespace

bool mayFit(const TypePtr& from, const TypePtr& to) {
  if (from->isVariable() || to->isVariable() || (from->is<AnyType>() && to->hasFreeVariables()) ||
      from->isSubtypeOf(to))
    return true;
  if (from->isUnionType()) {
    return std::ranges::all_of(alternativesOf(from),
                               [&](const TypePtr& m) { return mayFit(m, to); });
  }
  if (to->isUnionType()) {
    return std::ranges::any_of(alternativesOf(to),
                               [&](const TypePtr& m) { return mayFit(from, m); });
  }
  if (!from->hasFreeVariables() && !to->hasFreeVariables()) return false;
  const auto* abstract = to->cast<AbstractType>();
  const TypePtr seen = abstract != nullptr ? seenAs(*from, abstract->abstract()) : from;
  return seen && areBuiltAlike(*seen, *to) &&
         std::ranges::equal(seen->containedTypes(), to->containedTypes(), mayFit);
}

bool fits(const Operand& operand, const TypePtr& to, Leniency leniency) {
  if (operand.value == nullptr) return sugarFits(*operand.sugar, to, leniency);
  const TypePtr& type = operand.value->type();
  return type == to || fitsShape({type, operand.fresh}, to, leniency);
}

bool typeFits(const TypePtr& from, const TypePtr& to, Leniency leniency) {
  return fitsShape({from}, to, leniency);
}

Value* tryConvert(Emitter& emitter, const Operand& operand, const TypePtr& to, Leniency leniency) {
  // An operation that converts its operand by itself only reads it.
  const bool is_copied = operand.value != nullptr && passesAsCopy(operand.value->type(), to) &&
                         fits(operand, to, leniency);
  if (is_copied) return convertFitting(emitter, operand.value, false, to, leniency);
  return tryConvert(emitter, operand, to, leniency, thisValue);
}

Value* tryConvert(Emitter& emitter, const Operand& operand, const TypePtr& to, Leniency leniency,
                  Place place) {
  Value* value = operand.value;
  if (value != nullptr && value->type() == to) return value;
  if (value != nullptr && withoutAssumption(value) == value && !value->type()->hasFreeVariables() &&
      !to->hasFreeVariables() && value->type()->isSubtypeOf(to))
    return value;
  if (!fits(operand, to, leniency)) return nullptr;
  if (value == nullptr) {
    Operand made(valueOf(emitter, operand, to), operand.range);
    made.fresh = true;
    if (Value* converted = tryConvert(emitter, made, to, leniency)) return converted;
    reportMismatch(emitter, made, to, operand.sugar->kind());
    return emitter.poison();
  }
  if (passesAsCopy(value->type(), to)) warnOfCopy(emitter, operand, to, place());
  Value* certain = withoutAssumption(value);
  if (certain != value && certain->type()->isSubtypeOf(to)) return certain;
  return convertFitting(emitter, value, operand.fresh, to, leniency, place);
}

Value* convert(Emitter& emitter, const Operand& operand, const TypePtr& to,
               absl::FunctionRef<std::string()> place, Leniency leniency) {
  if (Value* converted = tryConvert(emitter, operand, to, leniency, place)) return converted;
  if (emitter.isLoose() && isUnion(operand) &&
      std::ranges::any_of(alternativesOf(operand.value->type()),
                          [&](const TypePtr& one) { return fitsShape({one}, to, leniency); }))
    return emitCast(emitter, emitter.refine(operand.value, AnyType::get()), to, place);
  reportMismatch(emitter, operand, to, place());
  return emitter.poison();
}

Value* valueOf(Emitter& emitter, const Operand& operand, const TypePtr& expected) {
  if (operand.value != nullptr) return operand.value;
  const RangeScope at(emitter, operand.range.valid() ? operand.range : emitter.range());
  return operand.sugar->asValue(emitter, expected);
}

Value* withoutAssumption(Value* value) {
  const Node* cast = definedBy(value, Op::CheckedCast);
  return cast != nullptr ? cast->input(0) : value;
}

}  // namespace wick
