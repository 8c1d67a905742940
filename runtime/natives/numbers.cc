// Operators, builtin functions and methods on numbers.

#include <algorithm>
#include <bit>
#include <cmath>
#include <compare>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/algorithms/summation.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"
#include "wick/types/leaf_types.h"

namespace wick::runtime {
namespace {

// Each of these boxes a number as the type that the node's output has.
Owned<> boxAs(Vm& vm, const Layout& result, const Outcome<ComplexNumber>& z) {
  if (!z.ok()) return vm.raise(z.fault());
  if (result.storage != Storage::Boxed) return raiseTypeError(vm, "the result is complex");
  return Complex::make(vm, *z);
}
Owned<> boxAs(Vm& vm, const Layout& result, const Outcome<double>& x) {
  if (!x.ok()) return vm.raise(x.fault());
  if (result.storage == Storage::Int) return raiseTypeError(vm, "the result is a float");
  if (result.type->kind() == TypeKind::ComplexType) return Complex::make(vm, *x);
  return vm.box(*x);
}
Owned<> boxAs(Vm& vm, const Layout& result, const Outcome<int64_t>& n) {
  if (!n.ok()) return vm.raise(n.fault());
  if (IntType::get()->isSubtypeOf(result.type)) return vm.box(*n);
  return boxAs(vm, result, Outcome<double>(static_cast<double>(*n)));
}

// Applies the `Operator::of` for the wider of the operands' kinds.
template <typename Operator>
Owned<> arithmetic(Vm& vm, const Layout& result, Boxed a, Boxed b) {
  if (isIntegral(a) && isIntegral(b)) {
    return boxAs(vm, result, Operator::of(widenToInt(a), widenToInt(b)));
  }
  if (isReal(a) && isReal(b)) {
    return boxAs(vm, result, Operator::of(widenToFloat(a), widenToFloat(b)));
  }
  if constexpr (requires(ComplexNumber z) { Operator::of(z, z); }) {
    return boxAs(vm, result, Operator::of(widenToComplex(a), widenToComplex(b)));
  } else {
    return raiseTypeError(vm, "unsupported operand type(s) for ", Operator::kSymbol, ": '",
                          typeName(a), "' and '", typeName(b), "'");
  }
}

struct Add {
  static Outcome<int64_t> of(int64_t a, int64_t b) { return checkedAdd(a, b); }
  static Outcome<double> of(double a, double b) { return a + b; }
  static Outcome<ComplexNumber> of(ComplexNumber a, ComplexNumber b) { return a + b; }
};

struct Subtract {
  static Outcome<int64_t> of(int64_t a, int64_t b) { return checkedSubtract(a, b); }
  static Outcome<double> of(double a, double b) { return a - b; }
  static Outcome<ComplexNumber> of(ComplexNumber a, ComplexNumber b) { return a - b; }
};

struct Multiply {
  static Outcome<int64_t> of(int64_t a, int64_t b) { return checkedMultiply(a, b); }
  static Outcome<double> of(double a, double b) { return a * b; }
  static Outcome<ComplexNumber> of(ComplexNumber a, ComplexNumber b) { return multiply(a, b); }
};

struct Divide {
  static Outcome<double> of(int64_t a, int64_t b) {
    if (b == 0) return kDivisionByZero;
    return divideExactly(a, b);
  }
  static Outcome<double> of(double a, double b) {
    if (b == 0) return kFloatDivisionByZero;
    return a / b;
  }
  static Outcome<ComplexNumber> of(ComplexNumber a, ComplexNumber b) { return divide(a, b); }
};

struct FloorDivide {
  static constexpr std::string_view kSymbol = "//";

  static Outcome<int64_t> of(int64_t a, int64_t b) {
    const Outcome<Division<int64_t>> division = floorDivide(a, b);
    if (!division.ok()) return division.fault();
    return division->quotient;
  }
  static Outcome<double> of(double a, double b) {
    if (b == 0) return Fault{ExceptionKind::ZeroDivisionError, "float floor division by zero"};
    return floorDivide(a, b).quotient;
  }
};

struct Modulo {
  static constexpr std::string_view kSymbol = "%";

  static Outcome<int64_t> of(int64_t a, int64_t b) {
    if (b == 0) return kModuloByZero;
    return b == -1 ? 0 : floorDivide(a, b)->remainder;
  }
  static Outcome<double> of(double a, double b) {
    if (b == 0) return Fault{ExceptionKind::ZeroDivisionError, "float modulo"};
    return floorDivide(a, b).remainder;
  }
};

// The kind of the result depends on the operands' values, as far as the output's type allows.
Owned<> numberPower(Vm& vm, const Layout& result, Boxed a, Boxed b) {
  if (isIntegral(a) && isIntegral(b) && (widenToInt(b) >= 0 || result.storage == Storage::Int)) {
    return boxAs(vm, result, power(widenToInt(a), widenToInt(b)));
  }
  if (isReal(a) && isReal(b)) {
    const Outcome<double> real = power(widenToFloat(a), widenToFloat(b));
    const bool is_complex = !real.ok() && real.fault().kind == ExceptionKind::ValueError;
    if (!is_complex || !ComplexType::get()->isSubtypeOf(result.type)) {
      return boxAs(vm, result, real);
    }
  }
  return boxAs(vm, result, power(widenToComplex(a), widenToComplex(b)));
}

Owned<> negate(Vm& vm, const Layout& result, Boxed a) {
  if (isIntegral(a)) return boxAs(vm, result, checkedSubtract(0, widenToInt(a)));
  if (a.isFloat()) return boxAs(vm, result, Outcome(-a.asFloat()));
  return boxAs(vm, result, Outcome(-widenToComplex(a)));
}

Owned<> absolute(Vm& vm, const Layout& result, Boxed a) {
  if (!isIntegral(a)) return boxAs(vm, result, absoluteValue(widenToComplex(a)));
  return boxAs(vm, result, withSign(magnitudeOf(widenToInt(a)), /*negative=*/false));
}

Result<int64_t> numberToInt(Vm& vm, Boxed a) {
  if (isIntegral(a)) return widenToInt(a);
  if (a.isFloat()) return orRaise(vm, truncateToInt(a.asFloat()));
  return raiseTypeError(
      vm, "int() argument must be a string, a bytes-like object or a real number, not 'complex'");
}

Result<double> numberToFloat(Vm& vm, Boxed a) {
  if (isReal(a)) return widenToFloat(a);
  return raiseTypeError(vm, "float() argument must be a string or a real number, not 'complex'");
}

// `real + imag * 1j`, but a part that is absent adds nothing, not even to the sign of a zero.
Owned<Complex> numberToComplex(Vm& vm, Boxed real, Boxed imag) {
  const ComplexNumber a = widenToComplex(real);
  const ComplexNumber b = widenToComplex(imag);
  return Complex::make(vm, {isReal(imag) ? a.real() : a.real() - b.imag(),
                            isReal(real) ? b.real() : b.real() + a.imag()});
}

double compareIntFloat(int64_t a, double b) {
  const std::partial_ordering order = compareExactly(a, b);
  if (std::is_lt(order)) return -1;
  if (std::is_gt(order)) return 1;
  return std::is_eq(order) ? 0 : b;
}

Result<int64_t> lengthOfRange(Vm& vm, int64_t start, int64_t stop, int64_t step) {
  if (step == 0) return raiseValueError(vm, "range() arg 3 must not be zero");
  return static_cast<int64_t>(
      std::min<uint64_t>(rangeLength(start, stop, step), std::numeric_limits<int64_t>::max()));
}

Result<int64_t> roundToInt(Vm& vm, double x) {
  return orRaise(vm, truncateToInt(std::nearbyint(x)));
}

Result<int64_t> roundNumber(Vm& vm, Boxed number) {
  if (isIntegral(number)) return widenToInt(number);
  if (number.isFloat()) return roundToInt(vm, number.asFloat());
  return raiseTypeError(vm, "type complex doesn't define __round__ method");
}

Owned<Tuple> intDivmod(Vm& vm, int64_t a, int64_t b) {
  WICK_ASSIGN(const Division<int64_t> division, orRaise(vm, floorDivide(a, b)));
  return makePair(vm, division.quotient, division.remainder);
}

Owned<Tuple> floatDivmod(Vm& vm, double a, double b) {
  if (b == 0) return vm.raise(ExceptionKind::ZeroDivisionError, "float divmod()");
  const Division<double> division = floorDivide(a, b);
  return makePair(vm, division.quotient, division.remainder);
}

Owned<Tuple> asIntegerRatio(Vm& vm, double x) {
  if (std::isnan(x)) return raiseValueError(vm, "cannot convert NaN to integer ratio");
  if (std::isinf(x)) {
    return vm.raise(ExceptionKind::OverflowError, "cannot convert Infinity to integer ratio");
  }
  double scale = 1;
  while (x * scale != std::floor(x * scale) && scale < 0x1p63) scale *= 2;
  WICK_ASSIGN(const int64_t numerator, orRaise(vm, truncateToInt(x * scale)));
  WICK_ASSIGN(const int64_t denominator, orRaise(vm, truncateToInt(scale)));
  return makePair(vm, numerator, denominator);
}

Result<double> sumFloats(Vm& vm, const List& list, double start) {
  WICK_TRY(vm.chargeBytes(list.words().size_bytes()));
  CompensatedSum sum(start);
  for (const Word item : list.words()) sum.add(item.real);
  return sum.total();
}

// The total is an int, then a float, then complex, as the items demand.
Owned<> sumNumbers(Vm& vm, const Layout& result, const List& list, Boxed start) {
  WICK_TRY(vm.charge(list.size));
  std::optional<int64_t> whole =
      isIntegral(start) ? std::optional(widenToInt(start)) : std::nullopt;
  CompensatedSum real(isReal(start) ? widenToFloat(start) : 0);
  std::optional<ComplexNumber> complex =
      isReal(start) ? std::nullopt : std::optional(widenToComplex(start));
  for (size_t i = 0; i < list.size; ++i) {
    WICK_ASSIGN(const Owned<> owned, list.get(vm, i));
    const Boxed item = owned.get();
    if (whole && isIntegral(item)) {
      WICK_ASSIGN(whole, orRaise(vm, checkedAdd(*whole, widenToInt(item))));
      real = CompensatedSum(static_cast<double>(*whole));
      continue;
    }
    if (complex || !isReal(item)) {
      complex = complex.value_or(real.total()) + widenToComplex(item);
    } else if (whole || !item.isFloat()) {
      real.addRoughly(widenToFloat(item));
    } else {
      real.add(item.asFloat());
    }
    whole.reset();
  }
  if (whole) return boxAs(vm, result, Outcome(*whole));
  return complex ? boxAs(vm, result, Outcome(*complex)) : boxAs(vm, result, Outcome(real.total()));
}

}  // namespace

WICK_NATIVE(NumberAdd, arithmetic<Add>);
WICK_NATIVE(NumberSub, arithmetic<Subtract>);
WICK_NATIVE(NumberMul, arithmetic<Multiply>);
WICK_NATIVE(NumberDiv, arithmetic<Divide>);
WICK_NATIVE(NumberFloorDiv, arithmetic<FloorDivide>);
WICK_NATIVE(NumberMod, arithmetic<Modulo>);
WICK_NATIVE(NumberPow, numberPower);
WICK_NATIVE(NumberNeg, negate);
WICK_NATIVE(NumberAbs, absolute);
WICK_NATIVE(NumberToInt, numberToInt);
WICK_NATIVE(NumberToFloat, numberToFloat);
WICK_NATIVE(NumberToComplex, numberToComplex);
WICK_NATIVE(NumberRound, roundNumber);
WICK_NATIVE(NumberSum, sumNumbers);
WICK_NATIVE(CompareIntFloat, compareIntFloat);
WICK_NATIVE(RangeLength, lengthOfRange);

WICK_NATIVE(IntPow, [](Vm& vm, int64_t a, int64_t b) { return orRaise(vm, power(a, b)); });
WICK_NATIVE(IntPowMod, [](Vm& vm, int64_t base, int64_t exponent, int64_t modulus) {
  return orRaise(vm, modularPower(base, exponent, modulus));
});
WICK_NATIVE(IntRound, [](Vm& vm, int64_t n, std::optional<int64_t> digits) {
  return orRaise(vm, roundToDigits(n, digits.value_or(0)));
});
WICK_NATIVE(IntDivmod, intDivmod);
WICK_NATIVE(IntBitLength,
            [](int64_t n) { return static_cast<int64_t>(std::bit_width(magnitudeOf(n))); });
WICK_NATIVE(IntBitCount, [](int64_t n) { return int64_t{std::popcount(magnitudeOf(n))}; });
WICK_NATIVE(IntIsInteger, [](int64_t /*n*/) { return true; });
WICK_NATIVE(IntAsIntegerRatio, [](Vm& vm, int64_t n) { return makePair(vm, n, int64_t{1}); });

WICK_NATIVE(FloatPow, [](Vm& vm, double a, double b) { return orRaise(vm, power(a, b)); });
WICK_NATIVE(FloatFloorDiv,
            [](Vm& vm, double a, double b) { return orRaise(vm, FloorDivide::of(a, b)); });
WICK_NATIVE(FloatMod, [](Vm& vm, double a, double b) { return orRaise(vm, Modulo::of(a, b)); });
WICK_NATIVE(FloatRound, [](Vm& vm, double x, Boxed /*none*/) { return roundToInt(vm, x); });
WICK_NATIVE(FloatRoundDigits,
            [](Vm& vm, double x, int64_t digits) { return orRaise(vm, roundToDigits(x, digits)); });
WICK_NATIVE(FloatDivmod, floatDivmod);
WICK_NATIVE(FloatIsInteger, [](double x) { return std::isfinite(x) && x == std::floor(x); });
WICK_NATIVE(FloatAsIntegerRatio, asIntegerRatio);
WICK_NATIVE(FloatSum, sumFloats);

WICK_NATIVE(ComplexReal, [](const Complex& z) { return z.value.real(); });
WICK_NATIVE(ComplexImag, [](const Complex& z) { return z.value.imag(); });
WICK_NATIVE(ComplexConjugate,
            [](Vm& vm, const Complex& z) { return Complex::make(vm, std::conj(z.value)); });

}  // namespace wick::runtime
