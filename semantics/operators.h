#pragma once

#include <cstdint>

#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

// Python's operators, on any operands. Like all operations here, each works at the emitter's range,
// reports what is wrong, and then gives poison.
namespace wick {

enum class BinaryOperator : uint8_t {
  Add,
  Sub,
  Mul,
  MatMul,
  Div,
  FloorDiv,
  Mod,
  Pow,
  ShiftLeft,
  ShiftRight,
  And,
  Or,
  Xor,
};
enum class UnaryOperator : uint8_t { Plus, Minus, Invert };
enum class Comparison : uint8_t { Eq, Ne, Lt, Le, Gt, Ge };

constexpr bool isLogical(BinaryOperator op) {
  return op == BinaryOperator::And || op == BinaryOperator::Or || op == BinaryOperator::Xor;
}
constexpr bool worksOnBits(BinaryOperator op) {
  return isLogical(op) || op == BinaryOperator::ShiftLeft || op == BinaryOperator::ShiftRight;
}

// `expected` is a hint, or null. It makes `int ** int` a float, and widens the elements of a new
// list, as in `[None] * n`. The checker passes float if the exponent is written with a minus.
Value* emitBinary(Emitter& emitter, BinaryOperator op, const Operand& left, const Operand& right,
                  const TypePtr& expected = nullptr);
// `left op= right`: the value to store back, which is `left` itself if it was changed in place.
Value* emitInPlace(Emitter& emitter, BinaryOperator op, const Operand& left, const Operand& right);
Value* emitUnary(Emitter& emitter, UnaryOperator op, const Operand& operand);

// A bool, unless a Tensor or a class's method gives something else.
Value* emitComparison(Emitter& emitter, Comparison op, const Operand& left, const Operand& right);
// The rest give a bool.
Value* emitIs(Emitter& emitter, const Operand& left, const Operand& right);
Value* emitContains(Emitter& emitter, const Operand& item, const Operand& container);
Value* emitTruth(Emitter& emitter, const Operand& operand);

}  // namespace wick
