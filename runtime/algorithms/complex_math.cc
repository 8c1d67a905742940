#include "wick/runtime/algorithms/complex_math.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <limits>
#include <numbers>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/outcome.h"

namespace wick::runtime::cmath {
namespace {

using std::numbers::e;
using std::numbers::ln2;
using std::numbers::pi;

constexpr double kSmallestNormal = std::numeric_limits<double>::min();
// Beyond these, the plain formulas overflow on the way to a result that does not.
constexpr double kLarge = std::numeric_limits<double>::max() / 4;
constexpr double kLogOfLarge = 708.3964185322641;
constexpr double kRootOfLarge = 6.703903964971298e153;

double largerPart(ComplexNumber z) { return std::max(std::abs(z.real()), std::abs(z.imag())); }

// log(abs(z) / 2), which can't overflow.
double logOfHalf(ComplexNumber z) { return std::log(std::hypot(z.real() / 2, z.imag() / 2)); }

Outcome<ComplexNumber> finiteOrOverflow(ComplexNumber z) {
  if (isInfinite(z)) return kMathRangeError;
  return z;
}

// -i * function(i * z), which makes a circular function of a hyperbolic one.
Outcome<ComplexNumber> rotated(Outcome<ComplexNumber> (*function)(ComplexNumber), ComplexNumber z) {
  const Outcome<ComplexNumber> result = function({-z.imag(), z.real()});
  if (!result.ok()) return result;
  return ComplexNumber(result->imag(), -result->real());
}

// a(x) cos y + i b(x) sin y, where `a` and `b` grow as exp does.
Outcome<ComplexNumber> growAndTurn(ComplexNumber z, bool is_large, double (*a)(double),
                                   double (*b)(double)) {
  const double x = is_large ? z.real() - std::copysign(1.0, z.real()) : z.real();
  const double scale = is_large ? e : 1;
  return finiteOrOverflow({std::cos(z.imag()) * a(x) * scale, std::sin(z.imag()) * b(x) * scale});
}

double logOfAbsoluteValue(ComplexNumber z) {
  const double large = largerPart(z);
  const double small = std::min(std::abs(z.real()), std::abs(z.imag()));
  if (large > kLarge) return logOfHalf(z) + ln2;
  if (large < kSmallestNormal) {
    return std::log(std::hypot(large * 0x1p53, small * 0x1p53)) - 53 * ln2;
  }
  const double radius = std::hypot(large, small);
  if (radius < 0.71 || radius > 1.73) return std::log(radius);
  return std::log1p((large - 1) * (large + 1) + small * small) / 2;
}

}  // namespace

bool isFinite(ComplexNumber z) { return std::isfinite(z.real()) && std::isfinite(z.imag()); }
bool isInfinite(ComplexNumber z) { return std::isinf(z.real()) || std::isinf(z.imag()); }

Outcome<ComplexNumber> sqrt(ComplexNumber z) {
  if (!isFinite(z)) {
    return std::sqrt(std::isnan(z.imag()) ? ComplexNumber(z.real(), std::abs(z.imag())) : z);
  }
  if (z == 0.0) return ComplexNumber(0, z.imag());
  const double x = std::abs(z.real());
  const double y = std::abs(z.imag());
  const double major = largerPart(z) < kSmallestNormal
                           ? std::sqrt(x * 0x1p53 + std::hypot(x * 0x1p53, y * 0x1p53)) * 0x1p-27
                           : 2 * std::sqrt(x / 8 + std::hypot(x / 8, y / 8));
  const double minor = y / (2 * major);
  if (z.real() >= 0) return ComplexNumber(major, std::copysign(minor, z.imag()));
  return ComplexNumber(minor, std::copysign(major, z.imag()));
}

Outcome<ComplexNumber> exp(ComplexNumber z) {
  if (isFinite(z)) return growAndTurn(z, z.real() > kLogOfLarge, std::exp, std::exp);
  if (std::isinf(z.imag()) && (std::isfinite(z.real()) || z.real() > 0)) return kMathDomainError;
  return std::exp(std::isfinite(z.imag()) ? z : ComplexNumber(z.real(), std::abs(z.imag())));
}

Outcome<ComplexNumber> log(ComplexNumber z) {
  if (!isFinite(z)) return std::log(z);
  if (z == 0.0) return kMathDomainError;
  return ComplexNumber(logOfAbsoluteValue(z), std::arg(z));
}

Outcome<ComplexNumber> log10(ComplexNumber z) {
  const Outcome<ComplexNumber> result = log(z);
  if (!result.ok()) return result;
  return *result / std::numbers::ln10;
}

Outcome<ComplexNumber> sinh(ComplexNumber z) {
  if (isFinite(z)) return growAndTurn(z, std::abs(z.real()) > kLogOfLarge, std::sinh, std::cosh);
  if (std::isinf(z.imag()) && !std::isnan(z.real())) return kMathDomainError;
  return std::sinh(std::isnan(z.imag()) ? ComplexNumber(std::abs(z.real()), z.imag()) : z);
}

Outcome<ComplexNumber> cosh(ComplexNumber z) {
  if (isFinite(z)) return growAndTurn(z, std::abs(z.real()) > kLogOfLarge, std::cosh, std::sinh);
  if (std::isinf(z.imag()) && !std::isnan(z.real())) return kMathDomainError;
  if (std::isnan(z.real())) return std::cosh(ComplexNumber(z.real(), std::abs(z.imag())));
  return std::cosh(z);
}

Outcome<ComplexNumber> tanh(ComplexNumber z) {
  const double x = z.real();
  const double y = z.imag();
  if (std::isinf(y) && std::isfinite(x)) return kMathDomainError;
  if (std::isnan(y) && std::isfinite(x)) return ComplexNumber(y, y);
  if (!isFinite(z)) return std::tanh(std::isfinite(y) ? z : ComplexNumber(x, std::abs(y)));
  if (std::abs(x) > kLogOfLarge) {
    return ComplexNumber(std::copysign(1.0, x),
                         4 * std::sin(y) * std::cos(y) * std::exp(-2 * std::abs(x)));
  }
  const double tanh_x = std::tanh(x);
  const double tan_y = std::tan(y);
  const double sech_x = 1 / std::cosh(x);
  const double product = tanh_x * tan_y;
  const double scale = 1 + product * product;
  return ComplexNumber(tanh_x * (1 + tan_y * tan_y) / scale, tan_y / scale * sech_x * sech_x);
}

Outcome<ComplexNumber> asinh(ComplexNumber z) {
  if (!isFinite(z)) {
    return std::asinh(std::isnan(z.real()) ? ComplexNumber(std::abs(z.real()), z.imag()) : z);
  }
  if (largerPart(z) > kLarge) {
    return ComplexNumber(std::copysign(logOfHalf(z) + 2 * ln2, z.real()),
                         std::atan2(z.imag(), std::abs(z.real())));
  }
  const ComplexNumber a = *sqrt({1 + z.imag(), -z.real()});
  const ComplexNumber b = *sqrt({1 - z.imag(), z.real()});
  return ComplexNumber(std::asinh(a.real() * b.imag() - b.real() * a.imag()),
                       std::atan2(z.imag(), a.real() * b.real() - a.imag() * b.imag()));
}

Outcome<ComplexNumber> acosh(ComplexNumber z) {
  if (std::isnan(z.imag()) && std::isfinite(z.real())) return ComplexNumber(z.imag(), z.imag());
  if (!isFinite(z)) return std::acosh(z);
  if (largerPart(z) > kLarge) return ComplexNumber(logOfHalf(z) + 2 * ln2, std::arg(z));
  const ComplexNumber a = *sqrt({z.real() - 1, z.imag()});
  const ComplexNumber b = *sqrt({z.real() + 1, z.imag()});
  return ComplexNumber(std::asinh(a.real() * b.real() + a.imag() * b.imag()),
                       2 * std::atan2(a.imag(), b.real()));
}

Outcome<ComplexNumber> acos(ComplexNumber z) {
  if (std::isnan(z.imag()) && std::isinf(z.real())) {
    return ComplexNumber(z.imag(), std::abs(z.real()));
  }
  if (!isFinite(z)) return std::acos(z);
  if (largerPart(z) > kLarge) {
    return ComplexNumber(std::atan2(std::abs(z.imag()), z.real()),
                         std::copysign(logOfHalf(z) + 2 * ln2, -z.imag()));
  }
  const ComplexNumber a = *sqrt({1 - z.real(), -z.imag()});
  const ComplexNumber b = *sqrt({1 + z.real(), z.imag()});
  return ComplexNumber(2 * std::atan2(a.real(), b.real()),
                       std::asinh(b.real() * a.imag() - b.imag() * a.real()));
}

Outcome<ComplexNumber> atanh(ComplexNumber z) {
  if (!isFinite(z)) {
    return std::atanh(std::isnan(z.real()) ? ComplexNumber(std::abs(z.real()), z.imag()) : z);
  }
  if (z.real() < 0) {
    const Outcome<ComplexNumber> mirrored = atanh(-z);
    return mirrored.ok() ? Outcome<ComplexNumber>(-*mirrored) : mirrored;
  }
  const double x = z.real();
  const double y = std::abs(z.imag());
  if (largerPart(z) > kRootOfLarge) {
    const double half = std::hypot(x / 2, y / 2);
    return ComplexNumber(x / 4 / half / half, std::copysign(pi / 2, z.imag()));
  }
  if (x == 1 && y < std::sqrt(kSmallestNormal)) {
    if (y == 0) return kMathDomainError;
    return ComplexNumber(-std::log(std::sqrt(y) / std::sqrt(std::hypot(y, 2.0))),
                         std::copysign(std::atan2(2.0, -y) / 2, z.imag()));
  }
  return ComplexNumber(std::log1p(4 * x / ((1 - x) * (1 - x) + y * y)) / 4,
                       -std::atan2(-2 * z.imag(), (1 - x) * (1 + x) - y * y) / 2);
}

Outcome<ComplexNumber> sin(ComplexNumber z) { return rotated(sinh, z); }
Outcome<ComplexNumber> cos(ComplexNumber z) { return cosh({-z.imag(), z.real()}); }
Outcome<ComplexNumber> tan(ComplexNumber z) { return rotated(tanh, z); }
Outcome<ComplexNumber> asin(ComplexNumber z) { return rotated(asinh, z); }
Outcome<ComplexNumber> atan(ComplexNumber z) { return rotated(atanh, z); }

Outcome<ComplexNumber> rect(double radius, double angle) {
  if (angle == 0) {
    if (std::isnan(radius)) return ComplexNumber(radius, 0);
    return ComplexNumber(radius, angle * std::copysign(1.0, radius));
  }
  if (!std::isfinite(angle)) {
    if (radius == 0) return ComplexNumber();
    if (std::isinf(angle) && !std::isnan(radius)) return kMathDomainError;
    if (std::isinf(radius)) return ComplexNumber(std::abs(radius), angle);
  }
  return ComplexNumber(radius * std::cos(angle), radius * std::sin(angle));
}

}  // namespace wick::runtime::cmath
