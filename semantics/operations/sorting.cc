// Sorting a list, by its items or by a key.

#include <string_view>

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/comparable.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// The runtime can't compare tensors, so they are sorted by the numbers that they hold.
Value* withoutTensor(Emitter& emitter, Value* key) {
  return key->type()->is<TensorType>() ? valueOf(emitter, emitMethodCall(emitter, key, "item", {}))
                                       : key;
}

}  // namespace

Value* emitSortKey(Emitter& emitter, const Operand& key, const Operand& item) {
  if (isAny(key)) {
    return emitter.select(
        emitIs(emitter, key, emitter.none()), [&] { return asAny(emitter, item); },
        [&] { return callWith(emitter, key, {item}); });
  }
  Value* result = withoutTensor(emitter, callWith(emitter, key, {item}));
  // `max(scores, key=scores.get)` is too common to refuse for a None that it never meets.
  if (definedBy(result, Op::DictGet) == nullptr || !result->type()->isUnionType()) return result;
  return emitter.emit(Op::CheckedCast, {result}, subtractTypes(result->type(), {NoneType::get()}),
                      emitter.graph().keep(std::string_view("a key to sort by")));
}

void sortList(Emitter& emitter, const Operand& list, const Operand* key, const Operand* reverse) {
  Value* descending = reverse != nullptr ? convert(
                                               emitter, *reverse, BoolType::get(),
                                               [] { return "`reverse`"; }, Leniency::Argument)
                                         : emitter.boolean(false);
  const TypePtr& element = list.value->type()->containedType(0);
  const bool has_key = key != nullptr && !isNone(*key);
  if (!has_key && !element->is<TensorType>()) {
    requireOrder(emitter, element, list.range);
    emitter.perform(Op::ListSort, {list.value, descending});
    return;
  }
  Collector collector(emitter, TypeKind::ListType, nullptr);
  forEach(emitter, list, {}, [&](const Operand& item) {
    collector.add(has_key ? emitSortKey(emitter, *key, item) : withoutTensor(emitter, item.value));
  });
  Value* keys = collector.finish();
  if (isPoison(keys)) return;
  requireOrder(emitter, keys->type()->containedType(0), has_key ? key->range : list.range);
  emitter.perform(Op::ListSortByKeys, {list.value, keys, descending});
}

}  // namespace wick
