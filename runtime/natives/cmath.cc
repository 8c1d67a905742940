// The module cmath.

#include <cmath>
#include <complex>

#include "wick/runtime/algorithms/complex_math.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

using ComplexFunction = Outcome<ComplexNumber> (*)(ComplexNumber);

Result<bool> isClose(Vm& vm, ComplexNumber a, ComplexNumber b, double relative, double absolute) {
  if (relative < 0 || absolute < 0) {
    return raiseValueError(vm, "tolerances must be non-negative");
  }
  if (a == b) return true;
  if (cmath::isInfinite(a) || cmath::isInfinite(b)) return false;
  const double distance = std::abs(a - b);
  return distance <= relative * std::abs(a) || distance <= relative * std::abs(b) ||
         distance <= absolute;
}

template <ComplexFunction kFunction>
Owned<Complex> ofComplex(Vm& vm, Boxed number) {
  WICK_ASSIGN(const ComplexNumber z, toComplex(vm, number));
  return makeComplex(vm, kFunction(z));
}

Owned<Complex> complexLogInBase(Vm& vm, Boxed z, Boxed base) {
  WICK_ASSIGN(const Owned<Complex> numerator, ofComplex<cmath::log>(vm, z));
  WICK_ASSIGN(const Owned<Complex> denominator, ofComplex<cmath::log>(vm, base));
  if (denominator->value == 0.0) return vm.raise(kMathDomainError);
  return makeComplex(vm, divide(numerator->value, denominator->value));
}

Owned<Tuple> polar(Vm& vm, Boxed number) {
  WICK_ASSIGN(const ComplexNumber z, toComplex(vm, number));
  const Outcome<double> radius = absoluteValue(z);
  if (!radius.ok()) return vm.raise(kMathRangeError);
  return makePair(vm, *radius, std::arg(z));
}

double phaseOf(ComplexNumber z) { return std::arg(z); }
bool hasNan(ComplexNumber z) { return std::isnan(z.real()) || std::isnan(z.imag()); }

template <auto kProperty>
auto propertyOf(Vm& vm, Boxed number) -> Result<decltype(kProperty({}))> {
  WICK_ASSIGN(const ComplexNumber z, toComplex(vm, number));
  return kProperty(z);
}

Result<bool> areCloseNumbers(Vm& vm, Boxed a, Boxed b, double relative, double absolute) {
  WICK_ASSIGN(const ComplexNumber x, toComplex(vm, a));
  WICK_ASSIGN(const ComplexNumber y, toComplex(vm, b));
  return isClose(vm, x, y, relative, absolute);
}

}  // namespace

WICK_NATIVE(CmathSqrt, ofComplex<cmath::sqrt>);
WICK_NATIVE(CmathExp, ofComplex<cmath::exp>);
WICK_NATIVE(CmathLog, ofComplex<cmath::log>);
WICK_NATIVE(CmathLog10, ofComplex<cmath::log10>);
WICK_NATIVE(CmathSin, ofComplex<cmath::sin>);
WICK_NATIVE(CmathCos, ofComplex<cmath::cos>);
WICK_NATIVE(CmathTan, ofComplex<cmath::tan>);
WICK_NATIVE(CmathAsin, ofComplex<cmath::asin>);
WICK_NATIVE(CmathAcos, ofComplex<cmath::acos>);
WICK_NATIVE(CmathAtan, ofComplex<cmath::atan>);
WICK_NATIVE(CmathSinh, ofComplex<cmath::sinh>);
WICK_NATIVE(CmathCosh, ofComplex<cmath::cosh>);
WICK_NATIVE(CmathTanh, ofComplex<cmath::tanh>);
WICK_NATIVE(CmathAsinh, ofComplex<cmath::asinh>);
WICK_NATIVE(CmathAcosh, ofComplex<cmath::acosh>);
WICK_NATIVE(CmathAtanh, ofComplex<cmath::atanh>);
WICK_NATIVE(CmathLogBase, complexLogInBase);
WICK_NATIVE(CmathPhase, propertyOf<phaseOf>);
WICK_NATIVE(CmathPolar, polar);
WICK_NATIVE(CmathRect, [](Vm& vm, double radius, double angle) {
  return makeComplex(vm, cmath::rect(radius, angle));
});
WICK_NATIVE(CmathIsNan, propertyOf<hasNan>);
WICK_NATIVE(CmathIsInf, propertyOf<cmath::isInfinite>);
WICK_NATIVE(CmathIsFinite, propertyOf<cmath::isFinite>);
WICK_NATIVE(CmathIsClose, areCloseNumbers);

// `math.isclose` is the same test, on the real axis.
WICK_NATIVE(MathIsClose, [](Vm& vm, double a, double b, double relative, double absolute) {
  return isClose(vm, a, b, relative, absolute);
});

}  // namespace wick::runtime
