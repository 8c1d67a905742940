// Builtin functions and methods on numbers. Those that take a Boxed go by its real class.

#include "wick/runtime/natives/numbers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/summation.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/big_arithmetic.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"

namespace wick::runtime {
namespace {

Result<double> numberToFloat(Vm& vm, Boxed a) {
  if (isReal(a)) return toFloat(vm, a);
  return raiseTypeError(vm, "float() argument must be a string or a real number, not 'complex'");
}

// `real + imag * 1j`. A real argument has no imaginary part to add, so a zero keeps its sign.
Owned<Complex> numberToComplex(Vm& vm, Boxed real, Boxed imag) {
  WICK_ASSIGN(const ComplexNumber a, toComplex(vm, real));
  WICK_ASSIGN(const ComplexNumber b, toComplex(vm, imag));
  return Complex::make(vm, {isReal(imag) ? a.real() : a.real() - b.imag(),
                            isReal(real) ? b.real() : b.real() + a.imag()});
}

Owned<> realPart(Vm& vm, Boxed number) {
  if (number.is<Complex>()) return vm.box(number.as<Complex>().value.real());
  return number.isFloat() ? vm.own(number) : truncate(vm, number);
}

Owned<> imaginaryPart(Vm& vm, Boxed number) {
  if (number.is<Complex>()) return vm.box(number.as<Complex>().value.imag());
  return number.isFloat() ? vm.box(0.0) : vm.box(int64_t{0});
}

Owned<> conjugate(Vm& vm, Boxed number) {
  if (!number.is<Complex>()) return realPart(vm, number);
  return Complex::make(vm, std::conj(number.as<Complex>().value));
}

Result<int64_t> lengthOfRange(Vm& vm, int64_t start, int64_t stop, int64_t step) {
  if (step == 0) return raiseValueError(vm, "range() arg 3 must not be zero");
  return orRaise(vm, withSign(rangeLength(start, stop, step), /*negative=*/false));
}

Owned<> roundNumber(Vm& vm, Boxed number, Boxed digits) {
  if (!isReal(number)) return raiseTypeError(vm, "type complex doesn't define __round__ method");
  const int64_t places = digits.isNone() ? 0 : clampToInt(digits);
  if (number.isFloat()) {
    if (digits.isNone()) return truncate(vm, std::nearbyint(number.asFloat()));
    WICK_ASSIGN(const double rounded,
                orRaise(vm, roundToDigits(number.asFloat(), std::max<int64_t>(places, -1000))));
    return vm.box(rounded);
  }
  return places >= 0 ? truncate(vm, number) : big::roundOff(vm, number, magnitudeOf(places));
}

Owned<Tuple> divmod(Vm& vm, Boxed a, Boxed b) {
  if ((a.isFloat() || b.isFloat()) && (b.isFloat() ? b.asFloat() == 0 : clampToInt(b) == 0)) {
    return vm.raise(ExceptionKind::ZeroDivisionError, "float divmod()");
  }
  WICK_ASSIGN(const Owned<> quotient, calculate(vm, Special::FloorDiv, a, b));
  WICK_ASSIGN(const Owned<> remainder, calculate(vm, Special::Mod, a, b));
  return Tuple::make(vm, std::array{quotient.get(), remainder.get()});
}

Owned<> powerWithModulus(Vm& vm, Boxed base, Boxed exponent, Boxed modulus) {
  if (clampToInt(modulus) != 0 &&
      !std::ranges::all_of(std::array{base, exponent, modulus}, isNarrowInt)) {
    return big::modularPower(vm, base, exponent, modulus);
  }
  WICK_ASSIGN(const int64_t result, orRaise(vm, modularPower(clampToInt(base), clampToInt(exponent),
                                                             clampToInt(modulus))));
  return vm.box(result);
}

int64_t bitLength(Boxed n) {
  return static_cast<int64_t>(n.is<BigInt>() ? n.as<BigInt>().bitLength()
                                             : std::bit_width(magnitudeOf(n.asInt())));
}

Result<int64_t> bitCount(Vm& vm, Boxed n) {
  if (!n.is<BigInt>()) return std::popcount(magnitudeOf(n.asInt()));
  WICK_TRY(vm.chargeBytes(n.as<BigInt>().limbs().size_bytes()));
  return static_cast<int64_t>(n.as<BigInt>().bitCount());
}

bool isWhole(Boxed real) {
  return !real.isFloat() ||
         (std::isfinite(real.asFloat()) && real.asFloat() == std::floor(real.asFloat()));
}

Owned<Tuple> asIntegerRatio(Vm& vm, Boxed real) {
  double x = real.isFloat() ? real.asFloat() : 0;
  if (std::isnan(x)) return raiseValueError(vm, "cannot convert NaN to integer ratio");
  if (std::isinf(x)) {
    return vm.raise(ExceptionKind::OverflowError, "cannot convert Infinity to integer ratio");
  }
  int64_t doublings = 0;
  while (x != std::floor(x)) {
    x *= 2;
    ++doublings;
  }
  WICK_ASSIGN(const Owned<> numerator, real.isFloat() ? truncate(vm, x) : truncate(vm, real));
  WICK_ASSIGN(const Owned<> denominator,
              calculate(vm, Special::ShiftLeft, Boxed::smallInt(1), Boxed::smallInt(doublings)));
  return Tuple::make(vm, std::array{numerator.get(), denominator.get()});
}

// Adds items from `next` on, with compensation, until one is neither a float nor a narrow int.
Owned<> sumFloats(Vm& vm, const List& list, size_t& next, double start) {
  CompensatedSum sum(start);
  for (; next < list.size; ++next) {
    if (const Word word = list.items[next];
        list.storage() == Storage::Float && !std::isnan(word.real)) {
      sum.add(word.real);
      continue;
    }
    WICK_ASSIGN(const Owned<> item, list.get(vm, next));
    if (item.get().isFloat()) {
      sum.add(item.get().asFloat());
    } else if (isNarrowInt(item.get())) {
      sum.addRoughly(static_cast<double>(item.get().asInt()));
    } else {
      break;
    }
  }
  return vm.box(sum.total());
}

// CPython compensates only the floats that come straight after a total of narrow ints, if any.
Owned<> sumNumbers(Vm& vm, const List& list, Boxed start) {
  WICK_TRY(list.isBoxed() ? vm.charge(list.size) : vm.chargeBytes(list.words().size_bytes()));
  Owned<> total = vm.own(start);
  size_t next = 0;
  const auto add_next = [&]() -> Result<> {
    WICK_ASSIGN(const Owned<> item, list.get(vm, next++));
    WICK_ASSIGN(total, calculate(vm, Special::Add, total.get(), item.get()));
    return {};
  };
  while (next < list.size && total.get().isInt()) WICK_TRY(add_next());
  if (total.get().isFloat()) {
    WICK_ASSIGN(total, sumFloats(vm, list, next, total.get().asFloat()));
  }
  while (next < list.size) WICK_TRY(add_next());
  return total;
}

}  // namespace

WICK_NATIVE(NumberToFloat, numberToFloat);
WICK_NATIVE(NumberToComplex, numberToComplex);
WICK_NATIVE(NumberRound,
            [](Vm& vm, Boxed number) { return roundNumber(vm, number, Boxed::none()); });
WICK_NATIVE(NumberSum, sumNumbers);
WICK_NATIVE(RangeLength, lengthOfRange);

WICK_NATIVE(IntPowMod, powerWithModulus);
WICK_NATIVE(IntRound, roundNumber);
WICK_NATIVE(IntDivmod, divmod);
WICK_NATIVE(IntBitLength, bitLength);
WICK_NATIVE(IntBitCount, bitCount);
WICK_NATIVE(IntIsInteger, isWhole);
WICK_NATIVE(IntAsIntegerRatio, asIntegerRatio);

WICK_NATIVE(FloatRound, roundNumber);
WICK_NATIVE(FloatRoundDigits, roundNumber);
WICK_NATIVE(FloatDivmod, divmod);
WICK_NATIVE(FloatIsInteger, isWhole);
WICK_NATIVE(FloatAsIntegerRatio, asIntegerRatio);

WICK_NATIVE(ComplexReal, realPart);
WICK_NATIVE(ComplexImag, imaginaryPart);
WICK_NATIVE(ComplexConjugate, conjugate);

}  // namespace wick::runtime
