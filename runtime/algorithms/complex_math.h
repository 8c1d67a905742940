#pragma once

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/outcome.h"

// Python's `cmath`. Infinities and nans follow Annex G of the C standard, so they go to the C
// library. Finite arguments use the formulas of Kahan's "Branch cuts for complex elementary
// functions", which round as CPython's do.
namespace wick::runtime::cmath {

Outcome<ComplexNumber> sqrt(ComplexNumber z);
Outcome<ComplexNumber> exp(ComplexNumber z);
Outcome<ComplexNumber> log(ComplexNumber z);
Outcome<ComplexNumber> log10(ComplexNumber z);
Outcome<ComplexNumber> sin(ComplexNumber z);
Outcome<ComplexNumber> cos(ComplexNumber z);
Outcome<ComplexNumber> tan(ComplexNumber z);
Outcome<ComplexNumber> asin(ComplexNumber z);
Outcome<ComplexNumber> acos(ComplexNumber z);
Outcome<ComplexNumber> atan(ComplexNumber z);
Outcome<ComplexNumber> sinh(ComplexNumber z);
Outcome<ComplexNumber> cosh(ComplexNumber z);
Outcome<ComplexNumber> tanh(ComplexNumber z);
Outcome<ComplexNumber> asinh(ComplexNumber z);
Outcome<ComplexNumber> acosh(ComplexNumber z);
Outcome<ComplexNumber> atanh(ComplexNumber z);
Outcome<ComplexNumber> rect(double radius, double angle);

bool isFinite(ComplexNumber z);
bool isInfinite(ComplexNumber z);

}  // namespace wick::runtime::cmath
