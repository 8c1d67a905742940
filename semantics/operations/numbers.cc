#include "wick/semantics/operations/numbers.h"

#include <algorithm>
#include <complex>
#include <cstdint>
#include <limits>
#include <string>

#include "wick/ir/fold.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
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
    {Op::IntFloorDiv, Op::NumberFloorDiv, Op::NumberFloorDiv},
    {Op::IntMod, Op::NumberMod, Op::NumberMod},
    {Op::IntPow, Op::NumberPow, Op::NumberPow},
    {.on_ints = Op::IntShiftLeft, .keeps_constants = true},
    {Op::IntShiftRight},
    {.on_ints = Op::IntAnd, .on_bools = Op::BoolAnd},
    {.on_ints = Op::IntOr, .on_bools = Op::BoolOr},
    {.on_ints = Op::IntXor, .on_bools = Op::BoolXor},
};

const Arithmetic& arithmeticOf(BinaryOperator op) { return kArithmetic[static_cast<size_t>(op)]; }

// Whether the number is sure to be a float, and not an int that stands for one.
bool isSurelyFloat(const Value* number, int depth = 4) {
  const Node* node = number->node();
  if (node == nullptr || !number->type()->is<FloatType>()) return false;
  switch (node->op()) {
    case Op::Constant:
    case Op::IntToFloat:
    case Op::IntDiv:
    case Op::FloatDiv:
    case Op::MathSqrt:
      return true;
    case Op::FloatAdd:
    case Op::FloatSub:
    case Op::FloatMul:
    case Op::FloatNeg:
      return depth > 0 && std::ranges::any_of(node->inputs(), [&](const Value* input) {
               return isSurelyFloat(input, depth - 1);
             });
    default:
      return false;
  }
}

// The `float` that a power of ints really is, if it is only taken to be an `int`.
Value* uncheckedPower(Value* number) {
  Value* real = withoutAssumption(number);
  return number->type()->is<IntType>() && real->type()->is<FloatType>() ? real : number;
}

Value* assumeInt(Emitter& emitter, Value* real) {
  return emitter.emit(Op::CheckedCast, {real}, IntType::get(),
                      emitter.graph().keep(std::string_view(
                          "an int to a power, which is a float if the exponent is negative")));
}

Value* onFloats(Emitter& emitter, BinaryOperator op, Value* left, Value* right) {
  const std::optional<Op> primitive = arithmeticOf(op).on_floats;
  if (!primitive) return nullptr;
  // An int that meets a float is converted, but one that meets another int is not.
  const bool converts = isSurelyFloat(left) || isSurelyFloat(right);
  for (Value** operand : {&left, &right}) {
    Value* number = uncheckedPower(*operand);
    *operand = converts && !number->type()->is<FloatType>()
                   ? numberToFloat(emitter, number)
                   : emitter.promote(widenBool(emitter, number), FloatType::get());
  }
  if (const auto a = constantFloat(left), b = constantFloat(right); a && b) {
    if (const auto folded = foldFloats(*primitive, *a, *b)) return emitter.real(folded->real);
  }
  return emitter.emit(*primitive, {left, right}, FloatType::get());
}

bool wantsFloat(const TypePtr& expected) {
  return expectedOfKind(expected, TypeKind::FloatType) && !IntType::get()->isSubtypeOf(expected);
}

// The result is a float if the exponent is negative. Where that isn't known, and no type is
// declared, it is taken for an `int`, which is checked only by what relies on it.
Value* powerOfInts(Emitter& emitter, Value* base, Value* exponent, const TypePtr& expected) {
  const std::optional<int64_t> known = constantInt(exponent);
  if (wantsFloat(expected) || known.value_or(0) < 0)
    return onFloats(emitter, BinaryOperator::Pow, base, exponent);
  if (known == 2) return emitter.emit(Op::IntMul, {base, base}, IntType::get());
  if (known || expected == IntType::get())
    return emitter.emit(Op::IntPow, {base, exponent}, IntType::get());
  Value* power = emitter.emit(Op::NumberPow, {base, exponent}, FloatType::get());
  return emitter.isLoose() ? emitter.refine(power, AnyType::get()) : assumeInt(emitter, power);
}

Value* onInts(Emitter& emitter, BinaryOperator op, Value* left, Value* right,
              const TypePtr& expected) {
  const Arithmetic& arithmetic = arithmeticOf(op);
  if (!arithmetic.on_ints) return nullptr;
  if (arithmetic.on_floats && (uncheckedPower(left) != left || uncheckedPower(right) != right)) {
    Value* real = onFloats(emitter, op, left, right);
    return op == BinaryOperator::Div ? real : assumeInt(emitter, real);
  }
  // `&`, `|` and `^` give a bool for two bools, and the other operand may be one.
  for (Value** operand : {&left, &right}) {
    *operand = arithmetic.on_bools ? emitter.promote(*operand, IntType::get())
                                   : widenBool(emitter, *operand);
  }
  if (op == BinaryOperator::Pow) return powerOfInts(emitter, left, right, expected);
  if (const auto a = constantInt(left), b = constantInt(right);
      a && b && arithmetic.keeps_constants) {
    if (const auto folded = foldIntegers(*arithmetic.on_ints, *a, *b))
      return emitter.integer(folded->integer);
  }
  return emitter.emit(*arithmetic.on_ints, {left, right},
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
  return gives_float && !is_complex ? asFloat(emitter, result) : result;
}

constexpr Op kIntComparisons[] = {Op::IntEq, Op::IntNe, Op::IntLt, Op::IntLe, Op::IntGt, Op::IntGe};
constexpr Op kFloatComparisons[] = {Op::FloatEq, Op::FloatNe, Op::FloatLt,
                                    Op::FloatLe, Op::FloatGt, Op::FloatGe};
constexpr Op kAnyComparisons[] = {Op::Equal,     Op::Equal,   Op::Less,
                                  Op::LessEqual, Op::Greater, Op::GreaterEqual};

// A constant that a float holds exactly is quicker to compare as one.
Value* comparableAsFloat(Emitter& emitter, Value* number) {
  const std::optional<int64_t> constant = constantInt(number);
  if (const std::optional<double> exact = constant ? exactReal(*constant) : std::nullopt)
    return emitter.real(*exact);
  return emitter.promote(widenBool(emitter, number), FloatType::get());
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

Value* withoutBool(Emitter& emitter, Value* number) {
  const TypePtr& type = number->type();
  if (type->is<BoolType>() || constantInt(number) || isSurelyFloat(number))
    return widenBool(emitter, number);
  if (type->is<ComplexType>() || type->is<NumberType>()) {
    return emitter.select(
        emitIsInstance(emitter, number, BoolType::get()),
        [&] { return emitter.emit(Op::NumberAdd, {number, emitter.integer(0)}, type); },
        [&] { return number; });
  }
  // Multiplying by 1 changes no other real number, not even -0.0.
  return type->is<IntType>() || type->is<FloatType>()
             ? emitArithmetic(emitter, BinaryOperator::Mul, number, emitter.integer(1), nullptr)
             : number;
}

Value* asFloat(Emitter& emitter, Value* number) {
  return convert(emitter, number, FloatType::get(), [] { return "this number"; });
}

Value* numberToFloat(Emitter& emitter, Value* number) {
  number = uncheckedPower(number);
  if (isSurelyFloat(number)) return number;
  // Multiplying by 1.0 converts an int, and leaves a float as it is.
  if (number->type()->is<FloatType>())
    return emitter.emit(Op::FloatMul, {number, emitter.real(1)}, FloatType::get());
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
  if (op == UnaryOperator::Plus) return withoutBool(emitter, operand);
  if (op == UnaryOperator::Minus && uncheckedPower(operand) != operand) {
    return assumeInt(emitter, emitArithmetic(emitter, op, uncheckedPower(operand)));
  }
  operand = widenBool(emitter, operand);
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
  left = uncheckedPower(left);
  right = uncheckedPower(right);
  const TypeKind kind = widerKind(left, right);
  if (kind == TypeKind::BoolType || kind == TypeKind::IntType) {
    return emitter.emit(kIntComparisons[index],
                        {widenBool(emitter, left), widenBool(emitter, right)}, BoolType::get());
  }
  if (kind == TypeKind::FloatType) {
    Value* first = comparableAsFloat(emitter, left);
    return emitter.emit(kFloatComparisons[index], {first, comparableAsFloat(emitter, right)},
                        BoolType::get());
  }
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
