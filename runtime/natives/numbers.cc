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
Owned<> boxAs(Context& context, const Layout& result, const Outcome<ComplexNumber>& z) {
  if (!z.ok()) return context.raise(z.fault());
  if (result.storage != Storage::Boxed) return raiseTypeError(context, "the result is complex");
  return Complex::make(context, *z);
}
Owned<> boxAs(Context& context, const Layout& result, const Outcome<double>& x) {
  if (!x.ok()) return context.raise(x.fault());
  if (result.storage == Storage::Int) return raiseTypeError(context, "the result is a float");
  if (result.type->kind() == TypeKind::ComplexType) return Complex::make(context, *x);
  return context.box(*x);
}
Owned<> boxAs(Context& context, const Layout& result, const Outcome<int64_t>& n) {
  if (!n.ok()) return context.raise(n.fault());
  if (IntType::get()->isSubtypeOf(result.type)) return context.box(*n);
  return boxAs(context, result, Outcome<double>(static_cast<double>(*n)));
}

// Applies the `Operator::of` for the wider of the operands' kinds.
template <typename Operator>
Owned<> arithmetic(Context& context, const Layout& result, Boxed a, Boxed b) {
  if (isIntegral(a) && isIntegral(b)) {
    return boxAs(context, result, Operator::of(widenToInt(a), widenToInt(b)));
  }
  if (isReal(a) && isReal(b)) {
    return boxAs(context, result, Operator::of(widenToFloat(a), widenToFloat(b)));
  }
  if constexpr (requires(ComplexNumber z) { Operator::of(z, z); }) {
    return boxAs(context, result, Operator::of(widenToComplex(a), widenToComplex(b)));
  } else {
    return raiseTypeError(context, "unsupported operand type(s) for ", Operator::kSymbol, ": '",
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
Owned<> numberPower(Context& context, const Layout& result, Boxed a, Boxed b) {
  if (isIntegral(a) && isIntegral(b) && (widenToInt(b) >= 0 || result.storage == Storage::Int)) {
    return boxAs(context, result, power(widenToInt(a), widenToInt(b)));
  }
  if (isReal(a) && isReal(b)) {
    const Outcome<double> real = power(widenToFloat(a), widenToFloat(b));
    const bool is_complex = !real.ok() && real.fault().kind == ExceptionKind::ValueError;
    if (!is_complex || !ComplexType::get()->isSubtypeOf(result.type)) {
      return boxAs(context, result, real);
    }
  }
  return boxAs(context, result, power(widenToComplex(a), widenToComplex(b)));
}

Owned<> negate(Context& context, const Layout& result, Boxed a) {
  if (isIntegral(a)) return boxAs(context, result, checkedSubtract(0, widenToInt(a)));
  if (a.isFloat()) return boxAs(context, result, Outcome(-a.asFloat()));
  return boxAs(context, result, Outcome(-widenToComplex(a)));
}

Owned<> absolute(Context& context, const Layout& result, Boxed a) {
  if (!isIntegral(a)) return boxAs(context, result, absoluteValue(widenToComplex(a)));
  return boxAs(context, result, withSign(magnitudeOf(widenToInt(a)), /*negative=*/false));
}

Result<int64_t> numberToInt(Context& context, Boxed a) {
  if (isIntegral(a)) return widenToInt(a);
  if (a.isFloat()) return orRaise(context, truncateToInt(a.asFloat()));
  return raiseTypeError(
      context,
      "int() argument must be a string, a bytes-like object or a real number, not 'complex'");
}

Result<double> numberToFloat(Context& context, Boxed a) {
  if (isReal(a)) return widenToFloat(a);
  return raiseTypeError(context,
                        "float() argument must be a string or a real number, not 'complex'");
}

// `real + imag * 1j`, but a part that is absent adds nothing, not even to the sign of a zero.
Owned<Complex> numberToComplex(Context& context, Boxed real, Boxed imag) {
  const ComplexNumber a = widenToComplex(real);
  const ComplexNumber b = widenToComplex(imag);
  return Complex::make(context, {isReal(imag) ? a.real() : a.real() - b.imag(),
                                 isReal(real) ? b.real() : b.real() + a.imag()});
}

double compareIntFloat(int64_t a, double b) {
  const std::partial_ordering order = compareExactly(a, b);
  if (std::is_lt(order)) return -1;
  if (std::is_gt(order)) return 1;
  return std::is_eq(order) ? 0 : b;
}

Result<int64_t> lengthOfRange(Context& context, int64_t start, int64_t stop, int64_t step) {
  if (step == 0) return raiseValueError(context, "range() arg 3 must not be zero");
  return static_cast<int64_t>(
      std::min<uint64_t>(rangeLength(start, stop, step), std::numeric_limits<int64_t>::max()));
}

Result<int64_t> roundToInt(Context& context, double x) {
  return orRaise(context, truncateToInt(std::nearbyint(x)));
}

Result<int64_t> roundNumber(Context& context, Boxed number) {
  if (isIntegral(number)) return widenToInt(number);
  if (number.isFloat()) return roundToInt(context, number.asFloat());
  return raiseTypeError(context, "type complex doesn't define __round__ method");
}

Owned<Tuple> intDivmod(Context& context, int64_t a, int64_t b) {
  WICK_ASSIGN(const Division<int64_t> division, orRaise(context, floorDivide(a, b)));
  return makePair(context, division.quotient, division.remainder);
}

Owned<Tuple> floatDivmod(Context& context, double a, double b) {
  if (b == 0) return context.raise(ExceptionKind::ZeroDivisionError, "float divmod()");
  const Division<double> division = floorDivide(a, b);
  return makePair(context, division.quotient, division.remainder);
}

Owned<Tuple> asIntegerRatio(Context& context, double x) {
  if (std::isnan(x)) return raiseValueError(context, "cannot convert NaN to integer ratio");
  if (std::isinf(x)) {
    return context.raise(ExceptionKind::OverflowError, "cannot convert Infinity to integer ratio");
  }
  double scale = 1;
  while (x * scale != std::floor(x * scale) && scale < 0x1p63) scale *= 2;
  WICK_ASSIGN(const int64_t numerator, orRaise(context, truncateToInt(x * scale)));
  WICK_ASSIGN(const int64_t denominator, orRaise(context, truncateToInt(scale)));
  return makePair(context, numerator, denominator);
}

Result<double> sumFloats(Context& context, const List& list, double start) {
  WICK_TRY(context.chargeBytes(list.words().size_bytes()));
  CompensatedSum sum(start);
  for (const Word item : list.words()) sum.add(item.real);
  return sum.total();
}

// The total is an int, then a float, then complex, as the items demand.
Owned<> sumNumbers(Context& context, const Layout& result, const List& list, Boxed start) {
  WICK_TRY(context.charge(list.size));
  std::optional<int64_t> whole =
      isIntegral(start) ? std::optional(widenToInt(start)) : std::nullopt;
  CompensatedSum real(isReal(start) ? widenToFloat(start) : 0);
  std::optional<ComplexNumber> complex =
      isReal(start) ? std::nullopt : std::optional(widenToComplex(start));
  for (size_t i = 0; i < list.size; ++i) {
    WICK_ASSIGN(const Owned<> owned, list.get(context, i));
    const Boxed item = owned.get();
    if (whole && isIntegral(item)) {
      WICK_ASSIGN(whole, orRaise(context, checkedAdd(*whole, widenToInt(item))));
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
  if (whole) return boxAs(context, result, Outcome(*whole));
  return complex ? boxAs(context, result, Outcome(*complex))
                 : boxAs(context, result, Outcome(real.total()));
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

WICK_NATIVE(IntPow,
            [](Context& context, int64_t a, int64_t b) { return orRaise(context, power(a, b)); });
WICK_NATIVE(IntPowMod, [](Context& context, int64_t base, int64_t exponent, int64_t modulus) {
  return orRaise(context, modularPower(base, exponent, modulus));
});
WICK_NATIVE(IntRound, [](Context& context, int64_t n, std::optional<int64_t> digits) {
  return orRaise(context, roundToDigits(n, digits.value_or(0)));
});
WICK_NATIVE(IntDivmod, intDivmod);
WICK_NATIVE(IntBitLength,
            [](int64_t n) { return static_cast<int64_t>(std::bit_width(magnitudeOf(n))); });
WICK_NATIVE(IntBitCount, [](int64_t n) { return int64_t{std::popcount(magnitudeOf(n))}; });
WICK_NATIVE(IntIsInteger, [](int64_t /*n*/) { return true; });
WICK_NATIVE(IntAsIntegerRatio,
            [](Context& context, int64_t n) { return makePair(context, n, int64_t{1}); });

WICK_NATIVE(FloatPow,
            [](Context& context, double a, double b) { return orRaise(context, power(a, b)); });
WICK_NATIVE(FloatFloorDiv, [](Context& context, double a, double b) {
  return orRaise(context, FloorDivide::of(a, b));
});
WICK_NATIVE(FloatMod, [](Context& context, double a, double b) {
  return orRaise(context, Modulo::of(a, b));
});
WICK_NATIVE(FloatRound,
            [](Context& context, double x, Boxed /*none*/) { return roundToInt(context, x); });
WICK_NATIVE(FloatRoundDigits, [](Context& context, double x, int64_t digits) {
  return orRaise(context, roundToDigits(x, digits));
});
WICK_NATIVE(FloatDivmod, floatDivmod);
WICK_NATIVE(FloatIsInteger, [](double x) { return std::isfinite(x) && x == std::floor(x); });
WICK_NATIVE(FloatAsIntegerRatio, asIntegerRatio);
WICK_NATIVE(FloatSum, sumFloats);

WICK_NATIVE(ComplexReal, [](const Complex& z) { return z.value.real(); });
WICK_NATIVE(ComplexImag, [](const Complex& z) { return z.value.imag(); });
WICK_NATIVE(ComplexConjugate, [](Context& context, const Complex& z) {
  return Complex::make(context, std::conj(z.value));
});

}  // namespace wick::runtime
