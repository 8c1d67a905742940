#include "wick/runtime/algorithms/integer_math.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

constexpr Fault kNegativeN = {ExceptionKind::ValueError, "n must be a non-negative integer"};
constexpr Fault kNegativeK = {ExceptionKind::ValueError, "k must be a non-negative integer"};

}  // namespace

Outcome<int64_t> factorial(int64_t n) {
  if (n < 0) return Fault{ExceptionKind::ValueError, "factorial() not defined for negative values"};
  return permutations(n, n);
}

Outcome<int64_t> permutations(int64_t n, int64_t k) {
  if (n < 0) return kNegativeN;
  if (k < 0) return kNegativeK;
  if (k > n) return 0;
  int64_t result = 1;
  for (int64_t i = 0; i < k; ++i) {
    if (__builtin_mul_overflow(result, n - i, &result)) return kIntOverflow;
  }
  return result;
}

Outcome<int64_t> combinations(int64_t n, int64_t k) {
  if (n < 0) return kNegativeN;
  if (k < 0) return kNegativeK;
  if (k > n) return 0;
  __int128_t result = 1;
  for (int64_t i = 0; i < std::min(k, n - k); ++i) {
    result = result * (n - i) / (i + 1);
    if (result > std::numeric_limits<int64_t>::max()) return kIntOverflow;
  }
  return static_cast<int64_t>(result);
}

Outcome<int64_t> integerSquareRoot(int64_t n) {
  if (n < 0) return Fault{ExceptionKind::ValueError, "isqrt() argument must be nonnegative"};
  // Rounding can carry the float's root up to the next integer, but never down past one.
  const auto root = static_cast<int64_t>(std::sqrt(static_cast<double>(n)));
  return root * root > n ? root - 1 : root;
}

Outcome<int64_t> leastCommonMultiple(int64_t a, int64_t b) {
  if (a == 0 || b == 0) return 0;
  const uint64_t factor = magnitudeOf(a) / std::gcd(magnitudeOf(a), magnitudeOf(b));
  uint64_t result = 0;
  if (__builtin_mul_overflow(factor, magnitudeOf(b), &result)) return kIntOverflow;
  return withSign(result, /*negative=*/false);
}

}  // namespace wick::runtime
