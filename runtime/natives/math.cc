// The module math.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>
#include <numeric>
#include <optional>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/gamma.h"
#include "wick/runtime/algorithms/integer_math.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/algorithms/summation.h"
#include "wick/runtime/natives/numbers.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/big_arithmetic.h"
#include "wick/runtime/objects/buffer.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

using RealFunction = double (*)(double);

// What it means when a finite argument gives an infinite result.
enum class Infinity : uint8_t { IsPole, IsOverflow };

// A function of the C library, with Python's errors.
template <RealFunction kFunction, Infinity kInfinity = Infinity::IsPole>
Result<double> checked(Vm& vm, double x) {
  const double result = kFunction(x);
  if (std::isfinite(result) || std::isnan(x) || (std::isinf(result) && std::isinf(x))) {
    return result;
  }
  const bool overflowed = std::isinf(result) && kInfinity == Infinity::IsOverflow;
  return vm.raise(overflowed ? kMathRangeError : kMathDomainError);
}

template <double (*kFunction)(double, double)>
Result<double> checkedRemainder(Vm& vm, double x, double y) {
  const double result = kFunction(x, y);
  if (!std::isnan(result) || std::isnan(x) || std::isnan(y)) return result;
  return vm.raise(kMathDomainError);
}

// A function of the algorithms, with its fault raised.
template <auto kFunction, typename... Arguments>
auto raising(Vm& vm, Arguments... arguments) {
  return orRaise(vm, kFunction(arguments...));
}

Result<double> toReal(Vm& vm, Boxed value) {
  if (isReal(value)) return toFloat(vm, value);
  return raiseTypeError(vm, "must be real number, not ", typeName(value));
}

Result<double> realAt(Vm& vm, const List& list, size_t index) {
  const Word word = list.items[index];
  if (list.storage() == Storage::Float && !std::isnan(word.real)) return word.real;
  WICK_ASSIGN(const Owned<> item, list.get(vm, index));
  return toReal(vm, item.get());
}

template <RealFunction kRound>
Owned<> roundBy(Vm& vm, Boxed number) {
  if (isIntegral(number)) return truncate(vm, number);
  WICK_ASSIGN(const double x, toReal(vm, number));
  return truncate(vm, kRound(x));
}

// An int has a logarithm even if it is too large for a float.
template <RealFunction kLog>
Result<double> logarithm(Vm& vm, Boxed real) {
  if (const auto* big = real.cast<BigInt>(); big != nullptr && std::isinf(big->toFloat())) {
    WICK_ASSIGN(const double of_fraction, checked<kLog>(vm, big->toFloat(big->bitLength())));
    return of_fraction + kLog(2) * static_cast<double>(big->bitLength());
  }
  WICK_ASSIGN(const double x, toFloat(vm, real));
  return checked<kLog>(vm, x);
}

Result<double> logInBase(Vm& vm, Boxed x, Boxed base) {
  WICK_ASSIGN(const double numerator, logarithm<std::log>(vm, x));
  WICK_ASSIGN(const double denominator, logarithm<std::log>(vm, base));
  if (denominator != 0) return numerator / denominator;
  return vm.raise(kFloatDivisionByZero);
}

Result<double> realPower(Vm& vm, double x, double y) {
  const Outcome<double> result = power(x, y);
  if (result.ok()) return *result;
  return vm.raise(result.fault().kind == ExceptionKind::OverflowError ? kMathRangeError
                                                                      : kMathDomainError);
}

double unitInLastPlace(double x) {
  x = std::abs(x);
  if (!std::isfinite(x)) return x;
  const double above = std::nextafter(x, std::numeric_limits<double>::infinity());
  return std::isinf(above) ? x - std::nextafter(x, 0) : above - x;
}

Result<double> nextAfter(Vm& vm, double x, double y, std::optional<int64_t> steps) {
  if (!steps) return std::nextafter(x, y);
  if (*steps < 0) return raiseValueError(vm, "steps must be a non-negative integer");
  if (*steps == 0 || std::isnan(x)) return x;
  if (std::isnan(y)) return y;
  // Floats in order, numbered from zero.
  const auto rank = [](double value) {
    const __int128_t magnitude = std::bit_cast<int64_t>(std::abs(value));
    return value < 0 ? -magnitude : magnitude;
  };
  const __int128_t reached = rank(x) + (x < y ? *steps : -*steps);
  if (x < y ? reached >= rank(y) : reached <= rank(y)) return y;
  const auto magnitude = std::bit_cast<double>(magnitudeOf(static_cast<int64_t>(reached)));
  return std::copysign(magnitude, reached == 0 ? x : static_cast<double>(reached));
}

Result<double> loadExponent(Vm& vm, double x, int64_t exponent) {
  const double result = std::ldexp(x, static_cast<int>(std::clamp<int64_t>(exponent, -4096, 4096)));
  if (std::isinf(result) && std::isfinite(x)) return vm.raise(kMathRangeError);
  return result;
}

Owned<Tuple> splitExponent(Vm& vm, double x) {
  int exponent = 0;
  const double mantissa = std::isfinite(x) ? std::frexp(x, &exponent) : x;
  return makePair(vm, mantissa, int64_t{exponent});
}

Owned<Tuple> splitFraction(Vm& vm, double x) {
  double whole = 0;
  const double fraction = std::modf(x, &whole);
  return makePair(vm, fraction, whole);
}

// A function of ints of any size. `kNarrow` is tried first, on the operands clamped to 64 bits. Its
// ValueError is final, and so is its result if nothing was clamped. All else is left to `kWide`.
template <auto kNarrow, auto kWide, typename... Operands>
Owned<> ofAnySize(Vm& vm, Operands... operands) {
  const Outcome<int64_t> narrow = kNarrow(clampToInt(operands)...);
  if (narrow.ok() && (isNarrowInt(operands) && ...)) return vm.box(*narrow);
  if (!narrow.ok() && narrow.fault().kind == ExceptionKind::ValueError)
    return vm.raise(narrow.fault());
  return kWide(vm, operands...);
}

Owned<> wideFactorial(Vm& vm, Boxed n) { return big::permutations(vm, n, n); }

Owned<> arrangements(Vm& vm, Boxed n, Boxed k) {
  return k.isNone() ? ofAnySize<factorial, wideFactorial>(vm, n)
                    : ofAnySize<permutations, big::permutations>(vm, n, k);
}

Outcome<int64_t> narrowGcd(int64_t a, int64_t b) {
  return withSign(std::gcd(magnitudeOf(a), magnitudeOf(b)), /*negative=*/false);
}

Owned<> gcdOfPair(Vm& vm, Boxed a, Boxed b) {
  return ofAnySize<narrowGcd, big::greatestCommonDivisor>(vm, a, b);
}

Owned<> wideLcm(Vm& vm, Boxed a, Boxed b) {
  WICK_ASSIGN(const Owned<> divisor, gcdOfPair(vm, a, b));
  WICK_ASSIGN(const Owned<> factor, calculate(vm, Special::FloorDiv, a, divisor.get()));
  WICK_ASSIGN(const Owned<> multiple, calculate(vm, Special::Mul, factor.get(), b));
  return absolute(vm, multiple.get());
}

Owned<> lcmOfPair(Vm& vm, Boxed a, Boxed b) {
  return ofAnySize<leastCommonMultiple, wideLcm>(vm, a, b);
}

template <auto kOfPair, int64_t kOfNone>
Owned<> ofAll(Vm& vm, const Tuple& numbers) {
  WICK_TRY(vm.charge(numbers.size));
  Owned<> result = vm.box(kOfNone);
  for (const Boxed n : numbers.items()) {
    WICK_ASSIGN(result, kOfPair(vm, result.get(), n));
  }
  return result;
}

Result<double> norm(Vm& vm, const Tuple& numbers) {
  WICK_TRY(vm.charge(numbers.size));
  Buffer<double> coordinates(vm);
  for (const Boxed number : numbers.items()) {
    WICK_ASSIGN(const double x, toReal(vm, number));
    WICK_TRY(coordinates.push(x));
  }
  return euclideanNorm(coordinates.span());
}

Result<double> distanceBetween(Vm& vm, const List& p, const List& q) {
  if (p.size != q.size) {
    return raiseValueError(vm, "both points must have the same number of dimensions");
  }
  WICK_TRY(vm.charge(p.size));
  Buffer<double> differences(vm);
  for (size_t i = 0; i < p.size; ++i) {
    WICK_ASSIGN(const double x, realAt(vm, p, i));
    WICK_ASSIGN(const double y, realAt(vm, q, i));
    WICK_TRY(differences.push(x - y));
  }
  return euclideanNorm(differences.span());
}

Result<double> exactSum(Vm& vm, const List& list) {
  WICK_TRY(vm.charge(list.size));
  ExactSum sum;
  for (size_t i = 0; i < list.size; ++i) {
    WICK_ASSIGN(const double x, realAt(vm, list, i));
    sum.add(x);
  }
  return orRaise(vm, sum.total());
}

Owned<> productOf(Vm& vm, const List& list, Boxed start) {
  WICK_TRY(vm.charge(list.size));
  Owned<> product = vm.own(start);
  for (size_t i = 0; i < list.size; ++i) {
    WICK_ASSIGN(const Owned<> item, list.get(vm, i));
    WICK_ASSIGN(product, calculate(vm, Special::Mul, product.get(), item.get()));
  }
  return product;
}

// Products of ints are exact. Once there is a float, products are added with extra precision.
Owned<> sumOfProducts(Vm& vm, const List& p, const List& q) {
  if (p.size != q.size) return raiseValueError(vm, "Inputs are not the same length");
  WICK_TRY(vm.charge(p.size));
  Owned<> whole = vm.box(int64_t{0});
  std::optional<ProductSum> real;
  for (size_t i = 0; i < p.size; ++i) {
    WICK_ASSIGN(const Owned<> a, p.get(vm, i));
    WICK_ASSIGN(const Owned<> b, q.get(vm, i));
    if (isIntegral(a.get()) && isIntegral(b.get())) {
      WICK_ASSIGN(const Owned<> product, calculate(vm, Special::Mul, a.get(), b.get()));
      WICK_ASSIGN(whole, calculate(vm, Special::Add, whole.get(), product.get()));
      continue;
    }
    WICK_ASSIGN(const double x, toReal(vm, a.get()));
    WICK_ASSIGN(const double y, toReal(vm, b.get()));
    (real ? *real : real.emplace()).add(x, y);
  }
  if (!real) return whole;
  WICK_ASSIGN(const double exact, toFloat(vm, whole.get()));
  return vm.box(exact + real->total());
}

}  // namespace

WICK_NATIVE(MathFloorInt, roundBy<std::floor>);
WICK_NATIVE(MathFloor, roundBy<std::floor>);
WICK_NATIVE(MathFloorNumber, roundBy<std::floor>);
WICK_NATIVE(MathCeilInt, roundBy<std::ceil>);
WICK_NATIVE(MathCeil, roundBy<std::ceil>);
WICK_NATIVE(MathCeilNumber, roundBy<std::ceil>);
WICK_NATIVE(MathTruncInt, roundBy<std::trunc>);
WICK_NATIVE(MathTrunc, roundBy<std::trunc>);
WICK_NATIVE(MathTruncNumber, roundBy<std::trunc>);

WICK_NATIVE(MathSqrt, checked<std::sqrt>);
WICK_NATIVE(MathCbrt, checked<std::cbrt>);
WICK_NATIVE(MathExp, checked<std::exp, Infinity::IsOverflow>);
WICK_NATIVE(MathExp2, checked<std::exp2, Infinity::IsOverflow>);
WICK_NATIVE(MathExpm1, checked<std::expm1, Infinity::IsOverflow>);
WICK_NATIVE(MathLog, logarithm<std::log>);
WICK_NATIVE(MathLog2, logarithm<std::log2>);
WICK_NATIVE(MathLog10, logarithm<std::log10>);
WICK_NATIVE(MathLog1p, checked<std::log1p>);
WICK_NATIVE(MathSin, checked<std::sin>);
WICK_NATIVE(MathCos, checked<std::cos>);
WICK_NATIVE(MathTan, checked<std::tan>);
WICK_NATIVE(MathAsin, checked<std::asin>);
WICK_NATIVE(MathAcos, checked<std::acos>);
WICK_NATIVE(MathAtan, checked<std::atan>);
WICK_NATIVE(MathSinh, checked<std::sinh, Infinity::IsOverflow>);
WICK_NATIVE(MathCosh, checked<std::cosh, Infinity::IsOverflow>);
WICK_NATIVE(MathTanh, checked<std::tanh>);
WICK_NATIVE(MathAsinh, checked<std::asinh>);
WICK_NATIVE(MathAcosh, checked<std::acosh>);
WICK_NATIVE(MathAtanh, checked<std::atanh>);
WICK_NATIVE(MathErf, checked<std::erf>);
WICK_NATIVE(MathErfc, checked<std::erfc>);
WICK_NATIVE(MathLogBase, logInBase);
WICK_NATIVE(MathGamma, raising<gammaFunction, double>);
WICK_NATIVE(MathLgamma, raising<logGammaFunction, double>);
WICK_NATIVE(MathFabs, [](double x) { return std::abs(x); });
WICK_NATIVE(MathDegrees, [](double x) { return x * (180 / std::numbers::pi); });
WICK_NATIVE(MathRadians, [](double x) { return x * (std::numbers::pi / 180); });
WICK_NATIVE(MathUlp, unitInLastPlace);
WICK_NATIVE(MathPow, realPower);
WICK_NATIVE(MathFmod, checkedRemainder<std::fmod>);
WICK_NATIVE(MathRemainder, checkedRemainder<std::remainder>);
WICK_NATIVE(MathCopysign, [](double x, double y) { return std::copysign(x, y); });
WICK_NATIVE(MathAtan2, [](double y, double x) { return std::atan2(y, x); });
WICK_NATIVE(MathNextAfter, nextAfter);
WICK_NATIVE(MathLdexp, loadExponent);
WICK_NATIVE(MathFrexp, splitExponent);
WICK_NATIVE(MathModf, splitFraction);
WICK_NATIVE(MathIsNan, [](double x) { return std::isnan(x); });
WICK_NATIVE(MathIsInf, [](double x) { return std::isinf(x); });
WICK_NATIVE(MathIsFinite, [](double x) { return std::isfinite(x); });

WICK_NATIVE(MathFactorial, ofAnySize<factorial, wideFactorial, Boxed>);
WICK_NATIVE(MathIsqrt, ofAnySize<integerSquareRoot, big::squareRoot, Boxed>);
WICK_NATIVE(MathComb, ofAnySize<combinations, big::combinations, Boxed, Boxed>);
WICK_NATIVE(MathPerm, arrangements);
WICK_NATIVE(MathGcd, gcdOfPair);
WICK_NATIVE(MathGcdMany, ofAll<gcdOfPair, 0>);
WICK_NATIVE(MathLcm, lcmOfPair);
WICK_NATIVE(MathLcmMany, ofAll<lcmOfPair, 1>);

WICK_NATIVE(MathHypot, [](double x, double y) { return euclideanNorm(std::array{x, y}); });
WICK_NATIVE(MathHypotMany, norm);
WICK_NATIVE(MathDist, distanceBetween);
WICK_NATIVE(MathFsum, exactSum);
WICK_NATIVE(MathProdInt, productOf);
WICK_NATIVE(MathProd, productOf);
WICK_NATIVE(MathSumProdInt, sumOfProducts);
WICK_NATIVE(MathSumProd, sumOfProducts);

}  // namespace wick::runtime
