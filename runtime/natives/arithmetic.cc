// The operators on numbers.

#include "wick/runtime/algorithms/arithmetic.h"

#include <algorithm>
#include <cmath>

#include "wick/runtime/natives/numbers.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/big_arithmetic.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/protocols.h"

namespace wick::runtime {
namespace {

bool isBitwise(Special op) { return op == Special::And || op == Special::Or || op == Special::Xor; }
bool isShift(Special op) { return op == Special::ShiftLeft || op == Special::ShiftRight; }

// An OverflowError stands for a result that needs more bits. `b` is in the operator's domain.
Outcome<int64_t> onNarrowInts(Special op, int64_t a, int64_t b) {
  switch (op) {
    case Special::Add:
      return checkedAdd(a, b);
    case Special::Sub:
      return checkedSubtract(a, b);
    case Special::Mul:
      return checkedMultiply(a, b);
    case Special::FloorDiv:
      return b == -1 ? checkedSubtract(0, a) : floorDivide(a, b)->quotient;
    case Special::Mod:
      return b == -1 ? 0 : floorDivide(a, b)->remainder;
    case Special::Pow:
      return power(a, b);
    case Special::ShiftLeft:
      return b < 63 ? checkedMultiply(a, int64_t{1} << b) : kIntOverflow;
    case Special::ShiftRight:
      return a >> std::min<int64_t>(b, 63);
    case Special::And:
      return a & b;
    case Special::Or:
      return a | b;
    default:
      return a ^ b;
  }
}

// An exponent is not negative.
Owned<> onInts(Vm& vm, Special op, Boxed a, Boxed b) {
  const int64_t right = clampToInt(b);
  if (right == 0 && op == Special::Div) return vm.raise(kDivisionByZero);
  if (right == 0 && op == Special::FloorDiv) return vm.raise(kFloorDivisionByZero);
  if (right == 0 && op == Special::Mod) return vm.raise(kModuloByZero);
  if (right < 0 && isShift(op)) return vm.raise(kNegativeShift);
  if (isNarrowInt(a) && isNarrowInt(b)) {
    if (op == Special::Div) return vm.box(divideExactly(a.asInt(), right));
    if (const Outcome<int64_t> result = onNarrowInts(op, a.asInt(), right); result.ok()) {
      return isBitwise(op) && a.isBool() && b.isBool() ? vm.box(*result != 0) : vm.box(*result);
    }
  }
  return big::calculate(vm, op, a, b);
}

Outcome<double> onFloats(Special op, double a, double b) {
  switch (op) {
    case Special::Add:
      return a + b;
    case Special::Sub:
      return a - b;
    case Special::Mul:
      return a * b;
    case Special::Div:
      if (b == 0) return kFloatDivisionByZero;
      return a / b;
    case Special::FloorDiv:
      if (b == 0) return Fault{ExceptionKind::ZeroDivisionError, "float floor division by zero"};
      return floorDivide(a, b).quotient;
    case Special::Mod:
      if (b == 0) return Fault{ExceptionKind::ZeroDivisionError, "float modulo"};
      return floorDivide(a, b).remainder;
    default:
      return power(a, b);
  }
}

Outcome<ComplexNumber> onComplex(Special op, ComplexNumber a, ComplexNumber b) {
  switch (op) {
    case Special::Add:
      return a + b;
    case Special::Sub:
      return a - b;
    case Special::Mul:
      return multiply(a, b);
    case Special::Div:
      return divide(a, b);
    default:
      return power(a, b);
  }
}

// Unless it `may_be_complex`, the root of a negative number is a ValueError.
Owned<> onNumbers(Vm& vm, Special op, Boxed a, Boxed b, bool may_be_complex) {
  if (isIntegral(a) && isIntegral(b) && (op != Special::Pow || clampToInt(b) >= 0))
    return onInts(vm, op, a, b);
  const bool are_real = isReal(a) && isReal(b);
  if (isBitwise(op) || isShift(op) ||
      (!are_real && (op == Special::FloorDiv || op == Special::Mod))) {
    return raiseTypeError(vm, "unsupported operand type(s) for ", infoOf(op).symbol, ": '",
                          typeName(a), "' and '", typeName(b), "'");
  }
  WICK_ASSIGN(const ComplexNumber x, toComplex(vm, a));
  WICK_ASSIGN(const ComplexNumber y, toComplex(vm, b));
  if (are_real) {
    const Outcome<double> real = onFloats(op, x.real(), y.real());
    if (real.ok()) return vm.box(*real);
    if (!may_be_complex || real.fault().kind != ExceptionKind::ValueError)
      return vm.raise(real.fault());
  }
  return makeComplex(vm, onComplex(op, x, y));
}

// The kind of the result depends on the operands' values, as far as the output's type allows.
Owned<> numberPower(Vm& vm, const Layout& result, Boxed a, Boxed b) {
  if (result.storage == Storage::Int && clampToInt(b) < 0)
    return vm.raise(power(clampToInt(a), int64_t{-1}).fault());
  return onNumbers(vm, Special::Pow, a, b, /*may_be_complex=*/result.storage == Storage::Boxed);
}

template <Special kOperator>
Owned<> calculateWith(Vm& vm, Boxed a, Boxed b) {
  return calculate(vm, kOperator, a, b);
}

}  // namespace

Owned<> calculate(Vm& vm, Special op, Boxed a, Boxed b) {
  return onNumbers(vm, op, a, b, /*may_be_complex=*/true);
}

Owned<> negate(Vm& vm, Boxed number) {
  if (isIntegral(number)) return onInts(vm, Special::Sub, Boxed::smallInt(0), number);
  if (number.isFloat()) return vm.box(-number.asFloat());
  return Complex::make(vm, -number.as<Complex>().value);
}

Owned<> absolute(Vm& vm, Boxed number) {
  if (isIntegral(number)) return clampToInt(number) < 0 ? negate(vm, number) : truncate(vm, number);
  if (number.isFloat()) return vm.box(std::abs(number.asFloat()));
  WICK_ASSIGN(const double size, orRaise(vm, absoluteValue(number.as<Complex>().value)));
  return vm.box(size);
}

Owned<> truncate(Vm& vm, Boxed number) {
  if (number.isBool()) return vm.box(number.asInt());
  if (isIntegral(number)) return vm.own(number);
  if (number.isFloat()) return truncate(vm, number.asFloat());
  return raiseTypeError(
      vm, "int() argument must be a string, a bytes-like object or a real number, not 'complex'");
}

Owned<> truncate(Vm& vm, double x) {
  const Outcome<int64_t> narrow = truncateToInt(x);
  if (narrow.ok()) return vm.box(*narrow);
  return std::isfinite(x) ? big::fromFloat(vm, x) : vm.raise(narrow.fault());
}

WICK_NATIVE(NumberAdd, calculateWith<Special::Add>);
WICK_NATIVE(NumberSub, calculateWith<Special::Sub>);
WICK_NATIVE(NumberMul, calculateWith<Special::Mul>);
WICK_NATIVE(NumberDiv, calculateWith<Special::Div>);
WICK_NATIVE(NumberFloorDiv, calculateWith<Special::FloorDiv>);
WICK_NATIVE(NumberMod, calculateWith<Special::Mod>);
WICK_NATIVE(NumberPow, numberPower);
WICK_NATIVE(IntPow, numberPower);
WICK_NATIVE(NumberNeg, negate);
WICK_NATIVE(NumberAbs, absolute);
WICK_NATIVE(NumberToInt, [](Vm& vm, Boxed number) { return truncate(vm, number); });

}  // namespace wick::runtime
