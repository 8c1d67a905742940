#include "wick/runtime/algorithms/summation.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>

#include "wick/runtime/algorithms/outcome.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

// The exact result of an operation: the rounded one, and what rounding dropped.
struct Exact {
  double rounded;
  double error;
};

Exact exactSum(double a, double b) {
  const double sum = a + b;
  return {sum, std::abs(a) >= std::abs(b) ? (a - sum) + b : (b - sum) + a};
}

Exact exactProduct(double a, double b) {
  const double product = a * b;
  return {product, std::fma(a, b, -product)};
}

// The norm of `coordinates` times `prescale`, the largest of which is the normal number `largest`.
double scaledNorm(std::span<const double> coordinates, double prescale, double largest) {
  int exponent = 0;
  std::frexp(largest, &exponent);
  const double scale = std::ldexp(1.0, -exponent);
  // Starting from 1 keeps the running sum above every square.
  double sum = 1;
  double lost_in_squares = 0;
  double lost_in_sums = 0;
  const auto add_product = [&](double a, double b) {
    const Exact product = exactProduct(a, b);
    const Exact next = exactSum(sum, product.rounded);
    sum = next.rounded;
    lost_in_squares += product.error;
    lost_in_sums += next.error;
    return sum - 1 + (lost_in_squares + lost_in_sums);
  };
  double squares = 0;
  for (const double coordinate : coordinates) {
    const double x = coordinate * prescale * scale;
    squares = add_product(x, x);
  }
  const double root = std::sqrt(squares);
  return (root + add_product(-root, root) / (2 * root)) / scale;  // one step of Newton's method
}

}  // namespace

void CompensatedSum::add(double x) {
  const Exact sum = exactSum(total_, x);
  total_ = sum.rounded;
  lost_ += sum.error;
}

double CompensatedSum::total() const {
  return lost_ != 0 && std::isfinite(lost_) ? total_ + lost_ : total_;
}

void ExactSum::add(double x) {
  if (!std::isfinite(x)) {
    if (std::isinf(x)) infinities_ += x;
    non_finite_ += x;
    partials_.clear();
    return;
  }
  if (overflowed_) return;
  size_t kept = 0;
  for (const double partial : partials_) {
    const Exact sum = exactSum(x, partial);
    if (sum.error != 0) partials_[kept++] = sum.error;
    x = sum.rounded;
  }
  partials_.resize(kept);
  overflowed_ = !std::isfinite(x);
  if (x != 0) partials_.push_back(x);
}

Outcome<double> ExactSum::total() const {
  if (overflowed_) return Fault{ExceptionKind::OverflowError, "intermediate overflow in fsum"};
  if (std::isnan(infinities_)) return Fault{ExceptionKind::ValueError, "-inf + inf in fsum"};
  if (non_finite_ != 0) return non_finite_;
  Exact sum = {0, 0};
  size_t left = partials_.size();
  while (left > 0 && sum.error == 0) sum = exactSum(sum.rounded, partials_[--left]);
  // What seemed a tie is none if the next partial leans the same way.
  if (left > 0 && (sum.error < 0) == (partials_[left - 1] < 0)) {
    const double other = sum.rounded + 2 * sum.error;
    if (other - sum.rounded == 2 * sum.error) return other;
  }
  return sum.rounded;
}

void ProductSum::add(double x, double y) {
  const Exact product = exactProduct(x, y);
  const Exact high = exactSum(high_, product.rounded);
  if (is_plain_ || !std::isfinite(high.rounded)) {
    high_ = total() + product.rounded;
    is_plain_ = true;
    return;
  }
  const Exact errors = exactSum(middle_, product.error);
  const Exact middle = exactSum(errors.rounded, high.error);
  high_ = high.rounded;
  middle_ = middle.rounded;
  low_ = low_ + errors.error + middle.error;
}

double ProductSum::total() const {
  if (is_plain_) return high_;
  const Exact sum = exactSum(middle_, high_);
  return low_ + sum.error + sum.rounded;
}

double euclideanNorm(std::span<const double> coordinates) {
  double largest = 0;
  bool has_nan = false;
  for (const double x : coordinates) {
    largest = std::max(largest, std::abs(x));
    has_nan |= std::isnan(x);
  }
  if (std::isinf(largest)) return largest;
  if (has_nan) return std::numeric_limits<double>::quiet_NaN();
  if (largest == 0 || coordinates.size() == 1) return largest;
  if (largest >= 0x1p-1024) return scaledNorm(coordinates, 1, largest);
  return 0x1p-1022 * scaledNorm(coordinates, 0x1p1022, largest * 0x1p1022);
}

}  // namespace wick::runtime
