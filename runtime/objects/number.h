#pragma once

#include <complex>
#include <cstdint>

#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/value.h"

// Boxed bools, ints, floats and complex numbers. Each kind converts to those after it.
namespace wick::runtime {

inline bool isIntegral(Boxed value) { return value.isInt() || value.isBool(); }
inline bool isReal(Boxed value) { return isIntegral(value) || value.isFloat(); }
inline bool isNumber(Boxed value) { return isReal(value) || value.is<Complex>(); }

inline int64_t widenToInt(Boxed integral) {
  return integral.isBool() ? int64_t{integral.asBool()} : integral.asInt();
}
inline double widenToFloat(Boxed real) {
  return real.isFloat() ? real.asFloat() : static_cast<double>(widenToInt(real));
}
inline std::complex<double> widenToComplex(Boxed number) {
  return number.is<Complex>() ? number.as<Complex>().value : widenToFloat(number);
}

}  // namespace wick::runtime
