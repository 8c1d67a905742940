#pragma once

#include <optional>
#include <string_view>

#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"
#include "wick/semantics/operators.h"
#include "wick/types/ivalue.h"

// Arithmetic. A "number" here is a bool, an int, a float, a complex or a Scalar, but no union.
namespace wick {

inline bool isNumber(const TypePtr& type) { return type->numberRank() != NumberRank::None; }
inline bool isNumber(const Operand& operand) {
  return operand.value != nullptr && isNumber(operand.value->type());
}
// An int or a bool.
inline bool isIntegral(const Operand& operand) {
  return isNumber(operand) && operand.value->type()->numberRank() <= NumberRank::Int;
}
// Those, or a float.
inline bool isReal(const Operand& operand) {
  return isNumber(operand) && operand.value->type()->numberRank() <= NumberRank::Float;
}
// A number, or a union of numbers.
bool holdsOnlyNumbers(const TypePtr& type);

// An int for a `bool`; any other value as it is.
Value* widenBool(Emitter& emitter, Value* number);
// The same, also for a bool that stands for an `int` or a `float`.
Value* withoutBool(Emitter& emitter, Value* number);
// The same number, as a `float`.
Value* asFloat(Emitter& emitter, Value* number);
// Python's `float(number)`.
Value* numberToFloat(Emitter& emitter, Value* number);

// These three give null, with nothing emitted, if Python has no such operation on such numbers.
Value* emitArithmetic(Emitter& emitter, BinaryOperator op, Value* left, Value* right,
                      const TypePtr& expected);
Value* emitArithmetic(Emitter& emitter, UnaryOperator op, Value* operand);
Value* compareNumbers(Emitter& emitter, Comparison op, Value* left, Value* right);

// The result for two constants. Nothing if it would raise, or is left to the run.
std::optional<IValue> foldArithmetic(BinaryOperator op, const IValue& left, const IValue& right);

// The comparison that gives the same answer once its operands have changed places.
Comparison mirrored(Comparison op);

// Whether emitIndex() would succeed.
bool isIndex(Emitter& emitter, const Operand& operand);
// The operand as an int, where Python would call `__index__`. `place` is as for convert().
Value* emitIndex(Emitter& emitter, const Operand& operand, std::string_view place);

}  // namespace wick
