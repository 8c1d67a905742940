#include "wick/semantics/operations/containers.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/dict_view.h"
#include "wick/semantics/operations/formatting.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/gradual.h"
#include "wick/types/types.h"

namespace wick {
namespace {

Value* asPartOf(Emitter& emitter, Value* container, size_t part, std::string_view part_name,
                const Operand& operand) {
  const TypePtr& wanted = container->type()->containedType(part);
  if (emitter.isLoose() && !container->type()->hasFreeVariables() && !wanted->isTop() &&
      !isPoison(operand) && (isAny(operand) || !fits(operand, wanted, Leniency::Implicit)))
    emitter.widenDisplaysOf(container->type());
  // As in TorchScript, a Scalar may be stored as an int.
  const Leniency leniency =
      hasKind(operand, TypeKind::NumberType) ? Leniency::Argument : Leniency::Implicit;
  return convert(
      emitter, operand, wanted,
      [&] { return absl::StrCat(part_name, " of this ", quoted(container->type())); }, leniency);
}

// Whether a copy of a container of type `from` can have the type `to`, which is of the same kind.
bool widensTo(const TypePtr& from, const TypePtr& to) {
  for (size_t i = 0; i < from->containedTypeSize(); ++i) {
    if (!from->containedType(i)->isSubtypeOf(to->containedType(i))) return false;
  }
  return true;
}

bool canBecome(const Operand& container, const TypePtr& type) {
  return fits(container, type, Leniency::Implicit) || widensTo(container.value->type(), type);
}

// The container itself or a copy, given that it canBecome() one of this type.
Value* become(Emitter& emitter, const Operand& container, const TypePtr& type) {
  if (Value* converted = tryConvert(emitter, container, type, Leniency::Implicit)) return converted;
  if (!type->is<DictType>()) return collect(emitter, type->kind(), container, type);
  Value* copy = emitter.emit(Op::DictConstruct, {}, type);
  updateDict(emitter, copy, container);
  return copy;
}

// The type of what is made from two containers of one kind, or null.
TypePtr commonType(const Operand& left, const Operand& right, const TypePtr& expected) {
  const TypePtr& a = left.value->type();
  const TypePtr& b = right.value->type();
  TypePtr hint = expectedOfKind(expected, a->kind());
  if (hint && !hint->hasFreeVariables() && canBecome(left, hint) && canBecome(right, hint)) {
    return hint;
  }
  // Making a third container is no reason to narrow one of the two.
  if (!a->hasFreeVariables() && (!b->hasAny() || a == b) && canBecome(right, a)) return a;
  if (!a->hasAny() && canBecome(left, b)) return b;
  absl::InlinedVector<TypePtr, 2> parts;
  for (size_t i = 0; i < a->containedTypeSize(); ++i) {
    const TypePtr& mine = a->containedType(i);
    const TypePtr& theirs = b->containedType(i);
    const TypePtr unified = isNumber(mine) && isNumber(theirs) ? nullptr : unifyTypes(mine, theirs);
    if (!unified && (mine->hasFreeVariables() || theirs->hasFreeVariables())) return nullptr;
    parts.push_back(unified ? unified : joinTypes(mine, theirs));
  }
  return a->createWithContained(parts);
}

Value* combine(Emitter& emitter, Op op, const Operand& left, const Operand& right,
               const TypePtr& expected) {
  const TypePtr type = commonType(left, right, expected);
  if (!type || type->is<ErrorType>()) return nullptr;
  Value* first = become(emitter, left, type);
  return emitter.emit(op, {first, become(emitter, right, type)}, type);
}

// A shape is a tuple in Python but a List[int] here, so a tuple of ints may be added to one.
Value* concatenateShape(Emitter& emitter, const Operand& left, const Operand& right) {
  const TypePtr ints = ListType::ofInts();
  if (left.value->type() != ints && right.value->type() != ints) return nullptr;
  if (!fits(left, ints, Leniency::Argument) || !fits(right, ints, Leniency::Argument)) {
    return nullptr;
  }
  Value* first = tryConvert(emitter, left, ints, Leniency::Argument);
  return emitter.emit(Op::ListConcat, {first, tryConvert(emitter, right, ints, Leniency::Argument)},
                      ints);
}

Value* concatenate(Emitter& emitter, const Operand& left, const Operand& right,
                   const TypePtr& expected) {
  if (hasKind(left, TypeKind::StringType) && hasKind(right, TypeKind::StringType)) {
    return emitter.emit(Op::StrConcat, {left.value, right.value}, StringType::get());
  }
  if (hasKind(left, TypeKind::ListType) && hasKind(right, TypeKind::ListType)) {
    return combine(emitter, Op::ListConcat, left, right, expected);
  }
  if (isTuple(left) && isTuple(right)) return emitTupleConcat(emitter, left.value, right.value);
  return isTuple(left) || isTuple(right) ? concatenateShape(emitter, left, right) : nullptr;
}

bool isRepeatable(const Operand& operand) {
  return hasKind(operand, TypeKind::StringType) || hasKind(operand, TypeKind::ListType) ||
         isTuple(operand);
}

Value* repeat(Emitter& emitter, const Operand& sequence, const Operand& times,
              const TypePtr& expected) {
  if (!isIndex(emitter, times)) return nullptr;
  Value* count = emitIndex(emitter, times, "a number of repeats");
  const TypePtr& type = sequence.value->type();
  if (type->is<StringType>()) return emitter.emit(Op::StrRepeat, {sequence.value, count}, type);
  if (!type->is<ListType>()) {
    return emitter.emit(Op::TupleRepeat, {sequence.value, count},
                        VarTupleType::create(tupleItemType(type)));
  }
  const TypePtr hint = expectedOfKind(expected, TypeKind::ListType);
  Value* list = hint && !hint->hasFreeVariables() && canBecome(sequence, hint)
                    ? become(emitter, sequence, hint)
                    : sequence.value;
  return emitter.emit(Op::ListRepeat, {list, count}, list->type());
}

struct SetOperator {
  Op copying;
  Op in_place;
};

std::optional<SetOperator> setOperator(BinaryOperator op) {
  switch (op) {
    case BinaryOperator::Or:
      return {{Op::SetUnion, Op::SetUpdate}};
    case BinaryOperator::And:
      return {{Op::SetIntersection, Op::SetIntersectionUpdate}};
    case BinaryOperator::Sub:
      return {{Op::SetDifference, Op::SetDifferenceUpdate}};
    case BinaryOperator::Xor:
      return {{Op::SetSymmetricDifference, Op::SetSymmetricDifferenceUpdate}};
    default:
      return std::nullopt;
  }
}

// Pours `source` into `target` with one operation, if it is a container that fits.
bool pour(Emitter& emitter, Op op, Value* target, const Operand& source) {
  if (!hasKind(source, target->type()->kind())) return false;
  if (source.value->type()->hasAny() && !refines(*source.value->type(), *target->type()))
    return false;
  Value* converted = tryConvert(emitter, source, target->type(), Leniency::Implicit);
  if (converted != nullptr) emitter.perform(op, {target, converted});
  return converted != nullptr;
}

// The items of a mapping, or else `source` itself.
Operand entriesOf(Emitter& emitter, const Operand& given) {
  const Operand source = asContainer(emitter, given);
  if (hasKind(source, TypeKind::DictType))
    return {std::make_shared<DictView>(source.value, DictPart::Items), source.range};
  const auto items = [&] { return valueOf(emitter, emitMethodCall(emitter, source, "items", {})); };
  if (isAny(source)) {
    return {emitter.select(emitHasMember(emitter, source.value, "keys"), items,
                           [&] { return source.value; }),
            source.range};
  }
  return source.value != nullptr && seenAs(*source.value->type(), Abstract::Mapping)
             ? Operand(items(), source.range)
             : source;
}

void addEach(Emitter& emitter, Op add, Value* container, const Operand& items) {
  forEach(emitter, items, {.expected = container->type()->containedType(0)},
          [&](const Operand& item) {
            emitter.perform(add, {container, asElementOf(emitter, container, item)});
          });
}

}  // namespace

Value* emitContainerOperator(Emitter& emitter, BinaryOperator op, const Operand& left,
                             const Operand& right, const TypePtr& expected) {
  if (op == BinaryOperator::Add) return concatenate(emitter, left, right, expected);
  if (op == BinaryOperator::Mul) {
    if (isRepeatable(left)) return repeat(emitter, left, right, expected);
    return isRepeatable(right) ? repeat(emitter, right, left, expected) : nullptr;
  }
  if (op == BinaryOperator::Mod && hasKind(left, TypeKind::StringType))
    return emitPercent(emitter, left.value, right.value);
  if (!hasKind(right, left.value->type()->kind())) return nullptr;
  if (op == BinaryOperator::Or && hasKind(left, TypeKind::DictType)) {
    return combine(emitter, Op::DictMerge, left, right, expected);
  }
  const std::optional<SetOperator> on_sets = setOperator(op);
  if (!on_sets || !hasKind(left, TypeKind::SetType)) return nullptr;
  return combine(emitter, on_sets->copying, left, right, expected);
}

bool changesInPlace(BinaryOperator op, const Operand& left, const Operand& right) {
  if (hasKind(left, TypeKind::ListType))
    return op == BinaryOperator::Mul || (op == BinaryOperator::Add && !isNumber(right));
  if (hasKind(left, TypeKind::DictType)) return op == BinaryOperator::Or;
  return hasKind(left, TypeKind::SetType) && setOperator(op) &&
         !hasRole(right, SugaredValue::Role::View);
}

void updateInPlace(Emitter& emitter, BinaryOperator op, const Operand& left, const Operand& right) {
  const TypePtr& type = left.value->type();
  if (type->is<DictType>()) return updateDict(emitter, left.value, right);
  if (op == BinaryOperator::Add) return extendList(emitter, left.value, right);
  if (op == BinaryOperator::Mul) {
    emitter.perform(Op::ListRepeatInPlace,
                    {left.value, emitIndex(emitter, right, "a number of repeats")});
    return;
  }
  const Operand other = isGeneral(right)
                            ? Operand(collect(emitter, TypeKind::SetType, right, type), right.range)
                            : right;
  Value* converted = hasKind(other, TypeKind::SetType) && canBecome(other, type)
                         ? become(emitter, other, type)
                         : convert(emitter, other, type, [] { return "the other set"; });
  emitter.perform(setOperator(op)->in_place, {left.value, converted});
}

Value* asElementOf(Emitter& emitter, Value* container, const Operand& item) {
  return asPartOf(emitter, container, 0, "an element", item);
}

Value* asKeyOf(Emitter& emitter, Value* dict, const Operand& key) {
  return asPartOf(emitter, dict, 0, "a key", key);
}

Value* asValueOf(Emitter& emitter, Value* dict, const Operand& value) {
  return asPartOf(emitter, dict, 1, "a value", value);
}

void extendList(Emitter& emitter, Value* list, const Operand& items) {
  if (pour(emitter, Op::ListExtend, list, items)) return;
  if (items.value == nullptr || !(isGeneral(items) || isUnion(items)))
    return addEach(emitter, Op::ListAppend, list, items);
  // It may be the list itself, which would never run out.
  emitter.ifElse(
      emitter.emit(Op::Is, {list, items.value}, BoolType::get()),
      [&] { pour(emitter, Op::ListExtend, list, list); },
      [&] { addEach(emitter, Op::ListAppend, list, items); });
}

void updateSet(Emitter& emitter, Value* set, const Operand& items) {
  if (!pour(emitter, Op::SetUpdate, set, items)) addEach(emitter, Op::SetAdd, set, items);
}

void updateDict(Emitter& emitter, Value* dict, const Operand& source) {
  if (pour(emitter, Op::DictUpdate, dict, source)) return;
  forEachEntry(emitter, source, [&](const Operand& key, const Operand& value) {
    emitDictStore(emitter, dict, key, value);
  });
}

void forEachEntry(Emitter& emitter, const Operand& source,
                  absl::FunctionRef<void(const Operand& key, const Operand& value)> body) {
  const Operand pairs = entriesOf(emitter, source);
  forEach(emitter, pairs, {}, [&](const Operand& item) {
    Operand pair = materialize(emitter, item);
    if (isGeneral(pair)) pair.value = collectList(emitter, pair);
    const TypePtr& type = pair.value->type();
    if (tupleLength(type) == 2) {
      const std::vector<Operand> both = emitTupleElements(emitter, pair);
      body(both[0], both[1]);
    } else if (type->is<ListType>() || type->is<VarTupleType>() || type->is<StringType>()) {
      emitter.perform(Op::CheckUnpack,
                      {emitLen(emitter, pair), emitter.integer(2), emitter.boolean(false)});
      const Operand key = emitGetItem(emitter, pair, emitter.integer(0));
      body(key, emitGetItem(emitter, pair, emitter.integer(1)));
    } else {
      Value* poison =
          refuseOperand(emitter, Code::InvalidArgument, pair, "is not a pair of a key and a value",
                        "a dict is filled from another dict, or from pairs");
      body(poison, poison);
    }
  });
}

Value* collect(Emitter& emitter, TypeKind kind, const Operand& iterable, const TypePtr& expected) {
  const TypePtr hint = expectedOfKind(expected, kind);
  const TypePtr item_type = itemTypeOf(iterable);
  if (item_type && (!hint || hint->containedType(0) == item_type)) {
    if (kind == TypeKind::ListType) return collectList(emitter, iterable);
    if (hasKind(iterable, TypeKind::SetType)) {
      return emitter.emit(Op::SetCopy, {iterable.value}, iterable.value->type());
    }
  }
  Collector collector(emitter, kind, hint);
  forEach(emitter, iterable, {.expected = collector.expectedItem()},
          [&](const Operand& item) { collector.add(item); });
  return collector.finish();
}

}  // namespace wick
