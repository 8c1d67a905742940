#pragma once

#include <cmath>
#include <complex>
#include <cstdint>
#include <limits>

#include "wick/runtime/objects/big_int.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/vm.h"

// Boxed bools, ints, floats and complex numbers. Each kind may stand where a later one is declared.
namespace wick::runtime {

// A bool, or an int of 64 bits.
inline bool isNarrowInt(Boxed value) { return value.isInt() || value.isBool(); }
inline bool isIntegral(Boxed value) { return isNarrowInt(value) || value.is<BigInt>(); }
inline bool isReal(Boxed value) { return value.isFloat() || isIntegral(value); }
inline bool isNumber(Boxed value) { return isReal(value) || value.is<Complex>(); }

// The nearest int of 64 bits, which will do for an index, a bound or a sign.
inline int64_t clampToInt(Boxed integral) {
  using Limits = std::numeric_limits<int64_t>;
  const auto* big = integral.cast<BigInt>();
  if (big == nullptr) return integral.asInt();
  return big->is_negative ? Limits::min() : Limits::max();
}

// An int that is too large for a float is an OverflowError in these two.
inline Result<double> toFloat(Vm& vm, Boxed real) {
  if (real.isFloat()) return real.asFloat();
  if (!real.is<BigInt>()) return static_cast<double>(real.asInt());
  const double nearest = real.as<BigInt>().toFloat();
  if (std::isinf(nearest)) return vm.raise(kTooLargeForFloat);
  return nearest;
}

inline Result<std::complex<double>> toComplex(Vm& vm, Boxed number) {
  if (number.is<Complex>()) return number.as<Complex>().value;
  WICK_ASSIGN(const double real, toFloat(vm, number));
  return std::complex<double>(real);
}

}  // namespace wick::runtime
