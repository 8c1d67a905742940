#pragma once

#include <span>
#include <vector>

#include "wick/runtime/algorithms/outcome.h"

// Sums that lose less to rounding than repeated addition does, and agree with CPython's to the bit.
namespace wick::runtime {

// `sum`: Neumaier's compensated summation.
class CompensatedSum {
 public:
  explicit CompensatedSum(double start) : total_(start) {}
  void add(double x);
  // As CPython adds an int.
  void addRoughly(double x) { total_ += x; }
  double total() const;

 private:
  double total_;
  double lost_ = 0;
};

// `math.fsum`: Shewchuk's exact summation, rounded once at the end.
class ExactSum {
 public:
  void add(double x);
  Outcome<double> total() const;

 private:
  // They rise in size and share no bit position, so there are few.
  std::vector<double> partials_;
  double infinities_ = 0;
  double non_finite_ = 0;
  bool overflowed_ = false;
};

// `math.sumprod`: the dot product of Ogita, Rump and Oishi, in three times a float's precision.
class ProductSum {
 public:
  void add(double x, double y);
  double total() const;

 private:
  double high_ = 0;
  double middle_ = 0;
  double low_ = 0;
  bool is_plain_ = false;  // after a term that is not finite
};

// `math.hypot`.
double euclideanNorm(std::span<const double> coordinates);

}  // namespace wick::runtime
