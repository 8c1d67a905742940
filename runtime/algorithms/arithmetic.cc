#include "wick/runtime/algorithms/arithmetic.h"

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>
#include <string_view>
#include <system_error>
#include <utility>

#include "wick/runtime/algorithms/outcome.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

using Wide = __int128_t;
using UnsignedWide = __uint128_t;

constexpr double kTwoTo63 = 0x1p63;
constexpr Fault kZeroToNegativePower = {ExceptionKind::ZeroDivisionError,
                                        "0.0 cannot be raised to a negative power"};
constexpr Fault kZeroToComplexPower = {ExceptionKind::ZeroDivisionError,
                                       "0.0 to a negative or complex power"};

Outcome<int64_t> narrow(Wide n) {
  if (n != static_cast<int64_t>(n)) return kIntOverflow;
  return static_cast<int64_t>(n);
}

// The `x` for which `a * x % modulus == 1`, by Euclid's extended algorithm.
Outcome<Wide> modularInverse(Wide a, Wide modulus) {
  Wide x = 1;
  Wide next_x = 0;
  for (Wide b = modulus; b != 0;) {
    x = std::exchange(next_x, x - a / b * next_x);
    a = std::exchange(b, a % b);
  }
  if (a != 1) return kNotInvertible;
  return (x + modulus) % modulus;
}

Outcome<ComplexNumber> powerBySquaring(ComplexNumber base, int exponent) {
  ComplexNumber result = 1;
  for (uint64_t bits = magnitudeOf(exponent); bits != 0; bits >>= 1U) {
    if ((bits & 1U) != 0) result = multiply(result, base);
    base = multiply(base, base);
  }
  if (exponent > 0) return result;
  if (result == 0.0) return kZeroToComplexPower;
  return divide(1, result);
}

Outcome<ComplexNumber> powerInPolarForm(ComplexNumber base, ComplexNumber exponent) {
  if (base == 0.0) {
    if (exponent.imag() != 0 || exponent.real() < 0) return kZeroToComplexPower;
    return ComplexNumber();
  }
  const double radius = std::hypot(base.real(), base.imag());
  const double angle = std::atan2(base.imag(), base.real());
  double length = std::pow(radius, exponent.real());
  double phase = angle * exponent.real();
  if (exponent.imag() != 0) {
    length *= std::exp(-angle * exponent.imag());
    phase += exponent.imag() * std::log(radius);
  }
  if (std::isinf(phase)) return kZeroToComplexPower;
  return ComplexNumber(length * std::cos(phase), length * std::sin(phase));
}

}  // namespace

Outcome<int64_t> withSign(uint64_t magnitude, bool negative) {
  return narrow(negative ? -Wide{magnitude} : Wide{magnitude});
}

Outcome<int64_t> checkedAdd(int64_t a, int64_t b) { return narrow(Wide{a} + b); }
Outcome<int64_t> checkedSubtract(int64_t a, int64_t b) { return narrow(Wide{a} - b); }
Outcome<int64_t> checkedMultiply(int64_t a, int64_t b) { return narrow(Wide{a} * b); }

double divideExactly(int64_t a, int64_t b) {
  // The quotient has bits to spare, and the lowest records whether anything was left over.
  const int shift = 63 + std::countl_zero(magnitudeOf(a));
  const UnsignedWide dividend = UnsignedWide{magnitudeOf(a)} << shift;
  const UnsignedWide quotient = dividend / magnitudeOf(b) | (dividend % magnitudeOf(b) != 0);
  const double result = std::ldexp(static_cast<double>(quotient), -shift);
  return (a < 0) != (b < 0) ? -result : result;
}

Outcome<Division<int64_t>> floorDivide(int64_t a, int64_t b) {
  if (b == 0) return kFloorDivisionByZero;
  if (b == -1 && a == std::numeric_limits<int64_t>::min()) return kIntOverflow;
  Division<int64_t> result = {a / b, a % b};
  if (result.remainder != 0 && (result.remainder < 0) != (b < 0)) {
    --result.quotient;
    result.remainder += b;
  }
  return result;
}

Division<double> floorDivide(double a, double b) {
  double remainder = std::fmod(a, b);
  double quotient = (a - remainder) / b;  // an integer, but for rounding
  if (remainder == 0) {
    remainder = std::copysign(0.0, b);
  } else if ((remainder < 0) != (b < 0)) {
    remainder += b;
    quotient -= 1;
  }
  if (quotient == 0) return {std::copysign(0.0, a / b), remainder};
  const double below = std::floor(quotient);
  return {quotient - below > 0.5 ? below + 1 : below, remainder};
}

Outcome<int64_t> power(int64_t base, int64_t exponent) {
  if (exponent < 0) {
    if (base == 0) return kZeroToNegativePower;
    return Fault{ExceptionKind::ValueError,
                 "an int to a negative power is not an int; make the base a float, as in "
                 "`2.0 ** n`"};
  }
  int64_t result = 1;
  while (true) {
    if (exponent % 2 != 0 && __builtin_mul_overflow(result, base, &result)) return kIntOverflow;
    exponent /= 2;
    if (exponent == 0) return result;
    if (__builtin_mul_overflow(base, base, &base)) return kIntOverflow;
  }
}

Outcome<double> power(double base, double exponent) {
  const double result = std::pow(base, exponent);
  if (std::isfinite(result) || !std::isfinite(base) || !std::isfinite(exponent)) return result;
  if (base == 0) return kZeroToNegativePower;
  if (std::isnan(result)) {
    return Fault{ExceptionKind::ValueError,
                 "a negative number to a fractional power is not a float; make the base complex, "
                 "as in `complex(x) ** y`"};
  }
  return Fault{ExceptionKind::OverflowError, "(34, 'Numerical result out of range')"};
}

Outcome<ComplexNumber> power(ComplexNumber base, ComplexNumber exponent) {
  const double real = exponent.real();
  const bool is_small_int =
      exponent.imag() == 0 && real == std::floor(real) && std::abs(real) <= 100;
  const Outcome<ComplexNumber> result = is_small_int ? powerBySquaring(base, static_cast<int>(real))
                                                     : powerInPolarForm(base, exponent);
  if (result.ok() && (std::isinf(result->real()) || std::isinf(result->imag()))) {
    return Fault{ExceptionKind::OverflowError, "complex exponentiation"};
  }
  return result;
}

Outcome<int64_t> modularPower(int64_t base, int64_t exponent, int64_t modulus) {
  if (modulus == 0) return Fault{ExceptionKind::ValueError, "pow() 3rd argument cannot be 0"};
  const Wide size = magnitudeOf(modulus);
  Wide factor = (base % size + size) % size;
  if (exponent < 0) {
    const Outcome<Wide> inverse = modularInverse(factor, size);
    if (!inverse.ok()) return inverse.fault();
    factor = *inverse;
  }
  Wide result = 1 % size;
  for (uint64_t bits = magnitudeOf(exponent); bits != 0; bits >>= 1U) {
    if ((bits & 1U) != 0) result = result * factor % size;
    factor = factor * factor % size;
  }
  return narrow(modulus < 0 && result != 0 ? result - size : result);
}

Outcome<int64_t> truncateToInt(double x) {
  if (x >= -kTwoTo63 && x < kTwoTo63) return static_cast<int64_t>(x);
  if (std::isnan(x)) return Fault{ExceptionKind::ValueError, "cannot convert float NaN to integer"};
  if (std::isinf(x)) {
    return Fault{ExceptionKind::OverflowError, "cannot convert float infinity to integer"};
  }
  return kIntOverflow;
}

Outcome<double> roundToDigits(double x, int64_t digits) {
  constexpr int kMostDigitsThatMatter = 323;
  if (!std::isfinite(x) || digits > kMostDigitsThatMatter) return x;
  std::array<char, 640> buffer;
  const auto print = [&](double value, std::chars_format format, int64_t precision) {
    return std::string_view(
        buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format,
                                     static_cast<int>(precision))
                           .ptr);
  };
  const double size = std::abs(x);
  std::string_view text;
  if (digits >= 0) {
    text = print(size, std::chars_format::fixed, digits);
  } else {
    const std::string_view whole = print(std::trunc(size), std::chars_format::fixed, 0);
    const int64_t kept = static_cast<int64_t>(whole.size()) + digits;
    const bool is_round =
        size == std::trunc(size) && whole.find_first_not_of('0', 1) == std::string_view::npos;
    if (kept > 0) {
      text = print(size, std::chars_format::scientific, kept - 1);
    } else if (kept == 0 && (whole[0] > '5' || (whole[0] == '5' && !is_round))) {
      buffer[0] = '1';
      buffer[1] = 'e';
      text = {buffer.data(), std::to_chars(&buffer[2], &buffer.back(), -digits).ptr};
    } else {
      text = "0";
    }
  }
  double result = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), result).ec != std::errc()) {
    return Fault{ExceptionKind::OverflowError, "rounded value too large to represent"};
  }
  return std::copysign(result, x);
}

std::partial_ordering compareExactly(int64_t a, double b) {
  // Rounding keeps order, so only a tie needs a closer look.
  const std::partial_ordering rough = static_cast<double>(a) <=> b;
  if (!std::is_eq(rough)) return rough;
  if (b >= kTwoTo63) return std::partial_ordering::less;
  return a <=> static_cast<int64_t>(b);
}

ComplexNumber multiply(ComplexNumber a, ComplexNumber b) {
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

// Smith's method: dividing through by the larger part of `b` avoids needless overflow.
Outcome<ComplexNumber> divide(ComplexNumber a, ComplexNumber b) {
  if (b == 0.0) return Fault{ExceptionKind::ZeroDivisionError, "complex division by zero"};
  if (std::abs(b.real()) >= std::abs(b.imag())) {
    const double ratio = b.imag() / b.real();
    const double scale = b.real() + b.imag() * ratio;
    return ComplexNumber((a.real() + a.imag() * ratio) / scale,
                         (a.imag() - a.real() * ratio) / scale);
  }
  const double ratio = b.real() / b.imag();
  const double scale = b.real() * ratio + b.imag();
  return ComplexNumber((a.real() * ratio + a.imag()) / scale,
                       (a.imag() * ratio - a.real()) / scale);
}

Outcome<double> absoluteValue(ComplexNumber z) {
  const double result = std::hypot(z.real(), z.imag());
  if (std::isinf(result) && std::isfinite(z.real()) && std::isfinite(z.imag())) {
    return Fault{ExceptionKind::OverflowError, "absolute value too large"};
  }
  return result;
}

uint64_t rangeLength(int64_t start, int64_t stop, int64_t step) {
  if (step < 0) std::swap(start, stop);
  if (start >= stop) return 0;
  return (static_cast<uint64_t>(stop) - static_cast<uint64_t>(start) - 1) / magnitudeOf(step) + 1;
}

}  // namespace wick::runtime
