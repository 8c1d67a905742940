#include "wick/semantics/operations/numbers.h"

#include <algorithm>
#include <complex>
#include <cstdint>
#include <limits>
#include <string>

#include "wick/ir/fold.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/types/types.h"

namespace wick {
namespace {

TypeKind widerKind(const Value* left, const Value* right) {
  return (left->type()->numberRank() < right->type()->numberRank() ? right : left)->type()->kind();
}

std::optional<double> constantFloat(const Value* value) {
  const Node* node = definedBy(value, Op::Constant);
  if (node == nullptr || !value->type()->is<FloatType>()) return std::nullopt;
  return node->real();
}

std::optional<double> exactReal(const IValue& value) {
  constexpr int64_t kExact = int64_t{1} << std::numeric_limits<double>::digits;
  if (value.isDouble()) return value.toDouble();
  if (!value.isInt() || value.toInt() > kExact || value.toInt() < -kExact) return std::nullopt;
  return static_cast<double>(value.toInt());
}

// The operations for one operator, by the widest of its operands.
struct Arithmetic {
  std::optional<Op> on_ints;
  std::optional<Op> on_floats;
  std::optional<Op> on_scalars;
  std::optional<Op> on_bools;
  // Whether the result for two constant ints is a constant to the checker, as in `pair[2 - 1]`.
  bool keeps_constants = false;
};

constexpr Arithmetic kArithmetic[] = {
    {Op::IntAdd, Op::FloatAdd, Op::NumberAdd, {}, true},
    {Op::IntSub, Op::FloatSub, Op::NumberSub, {}, true},
    {Op::IntMul, Op::FloatMul, Op::NumberMul, {}, true},
    {},  // @
    {Op::IntDiv, Op::FloatDiv, Op::NumberDiv},
    {Op::IntFloorDiv, Op::FloatFloorDiv, Op::NumberFloorDiv},
    {Op::IntMod, Op::FloatMod, Op::NumberMod},
    {Op::IntPow, Op::FloatPow, Op::NumberPow},
    {.on_ints = Op::IntShiftLeft, .keeps_constants = true},
    {Op::IntShiftRight},
    {.on_ints = Op::IntAnd, .on_bools = Op::BoolAnd},
    {.on_ints = Op::IntOr, .on_bools = Op::BoolOr},
    {.on_ints = Op::IntXor, .on_bools = Op::BoolXor},
};

const Arithmetic& arithmeticOf(BinaryOperator op) { return kArithmetic[static_cast<size_t>(op)]; }

Value* onFloats(Emitter& emitter, BinaryOperator op, Value* left, Value* right) {
  const std::optional<Op> primitive = arithmeticOf(op).on_floats;
  if (!primitive) return nullptr;
  left = numberToFloat(emitter, left);
  right = numberToFloat(emitter, right);
  if (const auto a = constantFloat(left), b = constantFloat(right); a && b) {
    if (const auto folded = foldFloats(*primitive, *a, *b)) return emitter.real(folded->real);
  }
  return emitter.emit(*primitive, {left, right}, FloatType::get());
}

bool wantsFloat(const TypePtr& expected) {
  return expectedOfKind(expected, TypeKind::FloatType) && !IntType::get()->isSubtypeOf(expected);
}

Value* onInts(Emitter& emitter, BinaryOperator op, Value* left, Value* right,
              const TypePtr& expected) {
  const std::optional<Op> primitive = arithmeticOf(op).on_ints;
  if (!primitive) return nullptr;
  left = widenBool(emitter, left);
  right = widenBool(emitter, right);
  if (op == BinaryOperator::Pow && (wantsFloat(expected) || constantInt(right).value_or(0) < 0)) {
    return onFloats(emitter, op, left, right);
  }
  if (const std::optional<int64_t> b = constantInt(right)) {
    if (op == BinaryOperator::Pow && *b == 2) {
      return onInts(emitter, BinaryOperator::Mul, left, left, nullptr);
    }
    if (const std::optional<int64_t> a = constantInt(left); a && arithmeticOf(op).keeps_constants) {
      if (const auto folded = foldIntegers(*primitive, *a, *b))
        return emitter.integer(folded->integer);
    }
  }
  return emitter.emit(*primitive, {left, right},
                      op == BinaryOperator::Div ? FloatType::get() : IntType::get());
}

bool canBeInt(Value* number) { return isIntegral(number) || number->type()->is<NumberType>(); }

// A Scalar that holds no int is a TypeError.
Value* requireInt(Emitter& emitter, Value* number) {
  if (isIntegral(number)) return number;
  return emitter.emit(Op::CheckedCast, {number}, IntType::get(),
                      emitter.graph().keep(std::string_view("the operand of a bitwise operator")));
}

Value* onScalars(Emitter& emitter, BinaryOperator op, Value* left, Value* right) {
  const std::optional<Op> builtin = arithmeticOf(op).on_scalars;
  const bool is_complex = left->type()->is<ComplexType>() || right->type()->is<ComplexType>();
  const bool rounds_down = op == BinaryOperator::FloorDiv || op == BinaryOperator::Mod;
  if (worksOnBits(op) && canBeInt(left) && canBeInt(right)) {
    Value* first = requireInt(emitter, left);
    return onInts(emitter, op, first, requireInt(emitter, right), nullptr);
  }
  if (!builtin || (is_complex && rounds_down)) return nullptr;
  // These are the result types that TorchScript gives to Scalars.
  const bool gives_float = op == BinaryOperator::Div || op == BinaryOperator::Pow;
  const bool is_scalar =
      widerKind(left, right) == TypeKind::NumberType && !(is_complex && gives_float);
  Value* result = emitter.emit(*builtin, {widenBool(emitter, left), widenBool(emitter, right)},
                               is_scalar ? NumberType::get() : ComplexType::get());
  return gives_float && !is_complex ? numberToFloat(emitter, result) : result;
}

constexpr Op kIntComparisons[] = {Op::IntEq, Op::IntNe, Op::IntLt, Op::IntLe, Op::IntGt, Op::IntGe};
constexpr Op kFloatComparisons[] = {Op::FloatEq, Op::FloatNe, Op::FloatLt,
                                    Op::FloatLe, Op::FloatGt, Op::FloatGe};
constexpr Op kAnyComparisons[] = {Op::Equal,     Op::Equal,   Op::Less,
                                  Op::LessEqual, Op::Greater, Op::GreaterEqual};

// Whether the number is sure to keep its value as a float.
bool isExactAsFloat(const Value* number) {
  constexpr int64_t kLargestExact = int64_t{1} << std::numeric_limits<double>::digits;
  if (!number->type()->is<IntType>()) return true;
  const std::optional<int64_t> constant = constantInt(number);
  return constant && *constant >= -kLargestExact && *constant <= kLargestExact;
}

Value* compareAsFloats(Emitter& emitter, Comparison op, Value* left, Value* right) {
  if (!isExactAsFloat(right)) return compareAsFloats(emitter, mirrored(op), right, left);
  if (!isExactAsFloat(left)) {
    left = emitter.emit(Op::CompareIntFloat, {left, right}, FloatType::get());
    right = emitter.real(0);
  }
  return emitter.emit(kFloatComparisons[static_cast<size_t>(op)],
                      {numberToFloat(emitter, left), numberToFloat(emitter, right)},
                      BoolType::get());
}

}  // namespace

bool holdsOnlyNumbers(const TypePtr& type) {
  return std::ranges::all_of(alternativesOf(type),
                             [](const TypePtr& member) { return isNumber(member); });
}

Value* widenBool(Emitter& emitter, Value* number) {
  if (!number->type()->is<BoolType>()) return number;
  if (const auto constant = constantBool(number)) return emitter.integer(*constant ? 1 : 0);
  return emitter.emit(Op::BoolToInt, {number}, IntType::get());
}

Value* numberToFloat(Emitter& emitter, Value* number) {
  if (number->type()->is<FloatType>()) return number;
  number = widenBool(emitter, number);
  if (!number->type()->is<IntType>()) {
    return emitter.emit(Op::NumberToFloat, {number}, FloatType::get());
  }
  if (const auto constant = constantInt(number)) {
    return emitter.real(static_cast<double>(*constant));
  }
  return emitter.emit(Op::IntToFloat, {number}, FloatType::get());
}

Value* emitArithmetic(Emitter& emitter, BinaryOperator op, Value* left, Value* right,
                      const TypePtr& expected) {
  switch (widerKind(left, right)) {
    case TypeKind::BoolType:
      if (const std::optional<Op> logical = arithmeticOf(op).on_bools) {
        return emitter.emit(*logical, {left, right}, BoolType::get());
      }
      [[fallthrough]];
    case TypeKind::IntType:
      return onInts(emitter, op, left, right, expected);
    case TypeKind::FloatType:
      return onFloats(emitter, op, left, right);
    default:
      return onScalars(emitter, op, left, right);
  }
}

Value* emitArithmetic(Emitter& emitter, UnaryOperator op, Value* operand) {
  if (op == UnaryOperator::Invert) {
    if (!canBeInt(operand)) return nullptr;
    operand = requireInt(emitter, operand);
  }
  operand = widenBool(emitter, operand);
  if (op == UnaryOperator::Plus) return operand;
  const TypePtr& type = operand->type();
  if (type->is<IntType>()) {
    const std::optional<int64_t> constant = constantInt(operand);
    const Op primitive = op == UnaryOperator::Invert ? Op::IntInvert : Op::IntNeg;
    const auto folded = constant ? foldIntegers(primitive, *constant) : std::nullopt;
    return folded ? emitter.integer(folded->integer) : emitter.emit(primitive, {operand}, type);
  }
  if (const auto constant = constantFloat(operand)) return emitter.real(-*constant);
  return emitter.emit(type->is<FloatType>() ? Op::FloatNeg : Op::NumberNeg, {operand}, type);
}

std::optional<IValue> foldArithmetic(BinaryOperator op, const IValue& left, const IValue& right) {
  const Arithmetic& arithmetic = arithmeticOf(op);
  if (left.isInt() && right.isInt() && op != BinaryOperator::Div) {
    if (!arithmetic.on_ints) return std::nullopt;
    const auto folded = foldIntegers(*arithmetic.on_ints, left.toInt(), right.toInt());
    return folded ? std::optional<IValue>(folded->integer) : std::nullopt;
  }
  const std::optional<double> a = exactReal(left);
  if (a && right.isComplexDouble()) {
    if (op == BinaryOperator::Add) return std::complex<double>(*a) + right.toComplexDouble();
    if (op == BinaryOperator::Sub) return std::complex<double>(*a) - right.toComplexDouble();
  }
  const std::optional<double> b = exactReal(right);
  if (!a || !b || !arithmetic.on_floats) return std::nullopt;
  const auto folded = foldFloats(*arithmetic.on_floats, *a, *b);
  return folded ? std::optional<IValue>(folded->real) : std::nullopt;
}

Value* compareNumbers(Emitter& emitter, Comparison op, Value* left, Value* right) {
  const auto index = static_cast<size_t>(op);
  const TypeKind kind = widerKind(left, right);
  if (kind == TypeKind::BoolType || kind == TypeKind::IntType) {
    return emitter.emit(kIntComparisons[index],
                        {widenBool(emitter, left), widenBool(emitter, right)}, BoolType::get());
  }
  if (kind == TypeKind::FloatType) return compareAsFloats(emitter, op, left, right);
  const bool is_complex = left->type()->is<ComplexType>() || right->type()->is<ComplexType>();
  if (is_complex && op != Comparison::Eq && op != Comparison::Ne) return nullptr;
  Value* result = emitter.emit(kAnyComparisons[index], {left, right}, BoolType::get());
  return op == Comparison::Ne ? emitter.emit(Op::Not, {result}, BoolType::get()) : result;
}

Comparison mirrored(Comparison op) {
  constexpr Comparison kMirrored[] = {Comparison::Eq, Comparison::Ne, Comparison::Gt,
                                      Comparison::Ge, Comparison::Lt, Comparison::Le};
  return kMirrored[static_cast<size_t>(op)];
}

bool isIndex(Emitter& emitter, const Operand& operand) {
  return isIntegral(operand) || SpecialMethod::find(emitter, operand, "__index__") ||
         fits(operand, IntType::get(), Leniency::Argument);
}

Value* emitIndex(Emitter& emitter, const Operand& operand, std::string_view place) {
  if (isIntegral(operand)) return widenBool(emitter, operand.value);
  if (const auto method = SpecialMethod::find(emitter, operand, "__index__")) {
    return method->callFor(IntType::get());
  }
  return convert(
      emitter, operand, IntType::get(), [&] { return std::string(place); }, Leniency::Argument);
}

}  // namespace wick
