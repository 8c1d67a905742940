// `is`.

#include "wick/semantics/adapter.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/type_of.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

Value* emitIsNone(Emitter& emitter, const Operand& operand) {
  if (operand.value == nullptr) return emitter.boolean(false);
  Value* value = withoutAssumption(operand.value);
  if (value->type()->is<NoneType>()) return emitter.boolean(true);
  if (!NoneType::get()->isSubtypeOf(value->type())) return emitter.boolean(false);
  return emitter.emit(Op::IsNone, {value}, BoolType::get());
}

}  // namespace

Value* emitIs(Emitter& emitter, const Operand& left, const Operand& right) {
  const Operand a = settle(emitter, left);
  const Operand b = settle(emitter, right);
  if (isPoison(a) || isPoison(b)) return emitter.poison();
  const auto is_none = [](const Operand& operand) {
    return isNone(operand) && withoutAssumption(operand.value) == operand.value;
  };
  if (is_none(b)) return emitIsNone(emitter, a);
  if (is_none(a)) return emitIsNone(emitter, b);
  if (Value* same = compareTypes(emitter, a, b)) return same;
  Value* first = withoutAssumption(valueOf(emitter, a));
  Value* second = withoutAssumption(valueOf(emitter, b));
  if (first->type()->is<BoolType>() && second->type()->is<BoolType>()) {
    return compareNumbers(emitter, Comparison::Eq, first, second);
  }
  return emitter.emit(
      Op::Is,
      {unwrapFor(emitter, first, second->type()), unwrapFor(emitter, second, first->type())},
      BoolType::get());
}

}  // namespace wick
