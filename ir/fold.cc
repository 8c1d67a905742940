#include "wick/ir/fold.h"

#include <cstdint>
#include <optional>

#include "wick/ir/builder.h"
#include "wick/types/leaf_types.h"

namespace wick {
namespace {

using Folded = std::optional<Payload>;

Folded integer(int64_t value) { return Payload{.integer = value}; }
Folded real(double value) { return Payload{.real = value}; }

Folded foldIsNone(const Type& type) {
  if (type.is<NoneType>()) return integer(true);
  return NoneType::get()->isSubtypeOf(type) ? Folded() : integer(false);
}

bool isIntegral(const Type& type) { return type.is<IntType>() || type.is<BoolType>(); }

}  // namespace

// A bool is 0 or 1.
std::optional<Payload> foldIntegers(Op op, int64_t a, int64_t b) {
  int64_t result = 0;
  switch (op) {
    case Op::IntAdd:
      return __builtin_add_overflow(a, b, &result) ? Folded() : integer(result);
    case Op::IntSub:
      return __builtin_sub_overflow(a, b, &result) ? Folded() : integer(result);
    case Op::IntMul:
      return __builtin_mul_overflow(a, b, &result) ? Folded() : integer(result);
    case Op::IntNeg:
      return __builtin_sub_overflow(0, a, &result) ? Folded() : integer(result);
    case Op::IntFloorDiv:
      return a >= 0 && b > 0 ? integer(a / b) : Folded();
    case Op::IntMod:
      return a >= 0 && b > 0 ? integer(a % b) : Folded();
    case Op::IntShiftLeft:
      return b >= 0 && b < 63 ? foldIntegers(Op::IntMul, a, int64_t{1} << b) : Folded();
    case Op::IntPow:
      if (b < 0 || b > 63) return std::nullopt;
      for (result = 1; b > 0; --b) {
        if (__builtin_mul_overflow(result, a, &result)) return std::nullopt;
      }
      return integer(result);
    case Op::IntAnd:
    case Op::BoolAnd:
      return integer(a & b);
    case Op::IntOr:
    case Op::BoolOr:
      return integer(a | b);
    case Op::IntXor:
    case Op::BoolXor:
      return integer(a ^ b);
    case Op::IntInvert:
      return integer(~a);
    case Op::IntEq:
      return integer(a == b);
    case Op::IntNe:
      return integer(a != b);
    case Op::IntLt:
      return integer(a < b);
    case Op::IntLe:
      return integer(a <= b);
    case Op::IntGt:
      return integer(a > b);
    case Op::IntGe:
      return integer(a >= b);
    case Op::Not:
      return integer(a == 0);
    case Op::BoolToInt:
      return integer(a);
    case Op::IntToFloat:
      return real(static_cast<double>(a));
    default:
      return std::nullopt;
  }
}

std::optional<Payload> foldFloats(Op op, double a, double b) {
  switch (op) {
    case Op::FloatAdd:
      return real(a + b);
    case Op::FloatSub:
      return real(a - b);
    case Op::FloatMul:
      return real(a * b);
    case Op::FloatDiv:
      return b != 0 ? real(a / b) : Folded();
    case Op::FloatNeg:
      return real(-a);
    default:
      return std::nullopt;
  }
}

std::optional<Payload> fold(const Node& node, const Value& a, const Value& b) {
  if (node.op() == Op::IsNone) return foldIsNone(*a.type());
  if (node.op() == Op::IsInstance) {
    // Python's test for an abstract type asks more of an object than subtyping does.
    const Type& tested = node.testedType();
    return a.type()->isSubtypeOf(tested) && tested.kind() != TypeKind::AbstractType ? integer(true)
                                                                                    : Folded();
  }
  const Node* left = definedBy(&a, Op::Constant);
  const Node* right = definedBy(&b, Op::Constant);
  if (left == nullptr || right == nullptr) return std::nullopt;
  if (isIntegral(*a.type()) && isIntegral(*b.type())) {
    return foldIntegers(node.op(), left->integer(), right->integer());
  }
  if (a.type()->is<FloatType>() && b.type()->is<FloatType>()) {
    return foldFloats(node.op(), left->real(), right->real());
  }
  return std::nullopt;
}

}  // namespace wick
