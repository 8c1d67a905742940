#include "wick/types/promotion.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "wick/types/types.h"

namespace wick {
namespace {

bool mentionsNumber(const TypePtr& type) {
  return type->numberRank() > NumberRank::Bool ||
         std::ranges::any_of(type->containedTypes(), mentionsNumber);
}

// The alternative of `type` that a container has.
TypePtr shapeIn(const TypePtr& type, const IValue& container) {
  TypePtr found;
  for (const TypePtr& one : alternativesOf(type)) {
    const bool is_of_kind =
        container.isList()  ? one->is<ListType>()
        : container.isSet() ? one->is<SetType>()
        : container.isDict()
            ? one->is<DictType>()
            : one->is<VarTupleType>() ||
                  (one->is<TupleType>() && one->containedTypeSize() == container.elements().size());
    if (is_of_kind && (!found || container.type()->isSubtypeOf(one))) found = one;
  }
  return found;
}

bool convertNumber(IValue& number, const TypePtr& type) {
  const TypePtr own = number.type();
  const TypePtr target = own->isSubtypeOf(type) ? own : promotionIn(type, *own);
  if (!target || target->is<IntType>() || target->is<NumberType>()) {
    if (target == IntType::get() && number.isBool()) number = number.toInt();
    return !number.isBigInt();
  }
  if (target == own) return true;
  if (number.isBigInt() && std::isinf(number.toDouble())) return false;
  number = target->is<FloatType>() ? IValue(number.toDouble()) : IValue(number.toComplexDouble());
  return true;
}

bool convertEntries(IValue& dict, const Type& type) {
  std::vector<IValue::DictEntry> entries = dict.toDictRef().vec();
  for (auto& [key, value] : entries) {
    if (!convertNumbers(key, type.containedType(0)) ||
        !convertNumbers(value, type.containedType(1)))
      return false;
  }
  dict = IValue::dict(std::move(entries), type.containedType(0), type.containedType(1));
  return true;
}

bool convertElements(IValue& container, const Type& type) {
  const ArrayRef<IValue> elements = container.elements();
  std::optional<std::vector<IValue>> changed;
  for (size_t i = 0; i < elements.size(); ++i) {
    IValue element = elements[i];
    if (!convertNumbers(element, type.containedType(type.is<TupleType>() ? i : 0))) return false;
    if (element.tag() == elements[i].tag() && element.identity() == elements[i].identity())
      continue;
    (changed ? *changed : changed.emplace(elements.vec()))[i] = std::move(element);
  }
  if (!changed) return true;
  container = container.isTuple() ? IValue::tuple(*std::move(changed))
              : container.isSet() ? IValue::set(*std::move(changed), type.containedType(0))
                                  : IValue::list(*std::move(changed), type.containedType(0));
  return true;
}

}  // namespace

TypePtr promotionIn(const TypePtr& type, const Type& number) {
  if (number.is<ByteArrayType>())
    return std::ranges::count(alternativesOf(type), BytesType::get()) != 0 ? BytesType::get()
                                                                           : nullptr;
  const NumberRank rank = number.numberRank();
  TypePtr best;
  for (const TypePtr& one : alternativesOf(type)) {
    const bool is_wider = rank != NumberRank::None && one->numberRank() > rank;
    if (is_wider && (!best || one->numberRank() < best->numberRank())) best = one;
  }
  return best;
}

bool convertNumbers(IValue& value, const TypePtr& type) {
  if ((value.isInt() && type->is<IntType>()) || (value.isDouble() && type->is<FloatType>()) ||
      !mentionsNumber(type))
    return true;
  if (value.isBool() || value.isInt() || value.isBigInt() || value.isDouble())
    return convertNumber(value, type);
  if (!value.isList() && !value.isTuple() && !value.isSet() && !value.isDict()) return true;
  const TypePtr shape = shapeIn(type, value);
  return !shape ||
         (value.isDict() ? convertEntries(value, *shape) : convertElements(value, *shape));
}

}  // namespace wick
