#include "wick/runtime/algorithms/gamma.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "wick/runtime/algorithms/outcome.h"

namespace wick::runtime {
namespace {

using std::numbers::pi;

// The parameters that Boost.Math publishes as `lanczos13m53`.
constexpr double kG = 6.024680040776729583740234375;
constexpr double kShift = kG - 0.5;
constexpr size_t kTerms = 13;
constexpr std::array<double, kTerms> kNumerator = {
    23531376880.41075968857200767445, 42919803642.64909876895789904700,
    35711959237.35566804944018545155, 17921034426.03720969991975575446,
    6039542586.352028005064291644307, 1439720407.311721673663223072795,
    248874557.8620541565114603864132, 31426415.58540019438061423162832,
    2876370.628935372441225409051621, 186056.2653952234950402949897160,
    8071.672002365816210638002902272, 210.8242777515793458725097339207,
    2.506628274631000270164908177134};
constexpr std::array<double, kTerms> kDenominator = {
    0,       39916800, 120543840, 150917976, 105258076, 45995730, 13339535,
    2637558, 357423,   32670,     1925,      66,        1};

// Below this, gamma(x) rounds to 1 / x.
constexpr double kTiny = 1e-20;

// A ratio of polynomials in `x`, or in `1 / x` where the former could overflow.
double lanczosSum(double x) {
  double numerator = 0;
  double denominator = 0;
  for (size_t i = 0; i < kTerms; ++i) {
    if (x < 5) {
      numerator = numerator * x + kNumerator[kTerms - 1 - i];
      denominator = denominator * x + kDenominator[kTerms - 1 - i];
    } else {
      numerator = numerator / x + kNumerator[i];
      denominator = denominator / x + kDenominator[i];
    }
  }
  return numerator / denominator;
}

// sin(pi * x) for a positive `x`, accurate near the zeros too.
double sinPi(double x) {
  const double turn = std::fmod(x, 2.0);
  switch (std::lround(2 * turn)) {
    case 0:
      return std::sin(pi * turn);
    case 1:
      return std::cos(pi * (turn - 0.5));
    case 2:
      return std::sin(pi * (1 - turn));
    case 3:
      return -std::cos(pi * (turn - 1.5));
    default:
      return std::sin(pi * (turn - 2));
  }
}

double approximateGamma(double x) {
  const double size = std::abs(x);
  const double y = size + kShift;
  const double error_in_y = size > kShift ? (y - size) - kShift : (y - kShift) - size;
  const double correction = error_in_y * kG / y;
  // A large power is applied in two halves, as it may overflow where the result does not.
  const int halves = size < 140 ? 1 : 2;
  const double factor = std::pow(y, (size - 0.5) / halves);
  if (x > 0) {
    double result = lanczosSum(size) / std::exp(y);
    result += correction * result;
    return halves == 1 ? result * factor : result * factor * factor;
  }
  double result = -pi / sinPi(size) / size * std::exp(y) / lanczosSum(size);
  result -= correction * result;
  return halves == 1 ? result / factor : result / factor / factor;
}

Outcome<double> finiteOrOverflow(double x) {
  if (std::isinf(x)) return kMathRangeError;
  return x;
}

}  // namespace

Outcome<double> gammaFunction(double x) {
  const bool is_whole = x == std::floor(x);
  if (is_whole && x <= 0) return kMathDomainError;
  if (!std::isfinite(x)) return x;
  if (is_whole && x <= 23) {  // a float holds these factorials exactly
    double product = 1;
    for (int factor = 2; factor < x; ++factor) product *= factor;
    return product;
  }
  if (std::abs(x) < kTiny) return finiteOrOverflow(1 / x);
  if (x > 200) return kMathRangeError;
  if (x < -200) return std::copysign(0.0, -sinPi(-x));
  return finiteOrOverflow(approximateGamma(x));
}

Outcome<double> logGammaFunction(double x) {
  const double size = std::abs(x);
  if (!std::isfinite(x)) return size;
  if (x == std::floor(x) && x <= 0) return kMathDomainError;
  if (x == 1 || x == 2) return 0.0;
  if (size < kTiny) return -std::log(size);
  double result = std::log(lanczosSum(size)) - kG;
  result += (size - 0.5) * (std::log(size + kG - 0.5) - 1);
  if (x < 0) result = std::log(pi) - std::log(std::abs(sinPi(size))) - std::log(size) - result;
  return finiteOrOverflow(result);
}

}  // namespace wick::runtime
