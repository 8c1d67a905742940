#pragma once

#include "wick/runtime/algorithms/outcome.h"

// The C library's gamma functions differ from CPython's in the last digits. These use the
// approximation that CPython does: Lanczos's, with 13 terms.
namespace wick::runtime {

Outcome<double> gammaFunction(double x);
Outcome<double> logGammaFunction(double x);

}  // namespace wick::runtime
