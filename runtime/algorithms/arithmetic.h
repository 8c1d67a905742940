#pragma once

#include <compare>
#include <complex>
#include <cstdint>

#include "wick/runtime/algorithms/outcome.h"

// Python's arithmetic, where it differs from C++'s.
namespace wick::runtime {

using ComplexNumber = std::complex<double>;

template <typename T>
struct Division {
  T quotient;   // rounded down
  T remainder;  // has the divisor's sign
};

inline uint64_t magnitudeOf(int64_t n) {
  return n < 0 ? 0 - static_cast<uint64_t>(n) : static_cast<uint64_t>(n);
}
// The inverse of `magnitudeOf`.
Outcome<int64_t> withSign(uint64_t magnitude, bool negative);

Outcome<int64_t> checkedAdd(int64_t a, int64_t b);
Outcome<int64_t> checkedSubtract(int64_t a, int64_t b);
Outcome<int64_t> checkedMultiply(int64_t a, int64_t b);

// The float nearest to the true quotient, also for ints that no float holds. `b` is not zero.
double divideExactly(int64_t a, int64_t b);

Outcome<Division<int64_t>> floorDivide(int64_t a, int64_t b);
// `b` is not zero.
Division<double> floorDivide(double a, double b);

Outcome<int64_t> power(int64_t base, int64_t exponent);
// A ValueError where Python's result would be complex.
Outcome<double> power(double base, double exponent);
Outcome<ComplexNumber> power(ComplexNumber base, ComplexNumber exponent);
Outcome<int64_t> modularPower(int64_t base, int64_t exponent, int64_t modulus);

// Drops the fraction.
Outcome<int64_t> truncateToInt(double x);
// Rounds the exact value to `digits` decimal places, and a tie to even.
Outcome<double> roundToDigits(double x, int64_t digits);

std::partial_ordering compareExactly(int64_t a, double b);

// Unlike the operators of std::complex, these don't try to recover an infinity from a nan.
ComplexNumber multiply(ComplexNumber a, ComplexNumber b);
Outcome<ComplexNumber> divide(ComplexNumber a, ComplexNumber b);
Outcome<double> absoluteValue(ComplexNumber z);

// The length of `range(start, stop, step)`. `step` is not zero.
uint64_t rangeLength(int64_t start, int64_t stop, int64_t step);

}  // namespace wick::runtime
