#include "wick/runtime/objects/leaves.h"

#include <complex>
#include <memory>
#include <utility>

#include "wick/types/abstract_type.h"

namespace wick::runtime {

Owned<Complex> Complex::make(Vm& vm, std::complex<double> value) {
  WICK_ASSIGN(Owned<Complex> complex, vm.allocate<Complex>());
  std::construct_at(&complex->value, value);
  return complex;
}

Owned<Opaque> Opaque::make(Vm& vm, IValue value) {
  WICK_ASSIGN(Owned<Opaque> opaque, vm.allocate<Opaque>());
  opaque->variant = wick::isHostView(*value.statedType()) ? 1 : 0;
  std::construct_at(&opaque->value, std::move(value));
  return opaque;
}

}  // namespace wick::runtime
