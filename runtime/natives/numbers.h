#pragma once

#include "wick/ir/selector.h"
#include "wick/runtime/objects/vm.h"

// Python's arithmetic on numbers of any class and size. The typed instructions are shortcuts for
// it.
namespace wick::runtime {

// `op` is a binary operator other than `@`. A TypeError if these numbers have no such operation.
Owned<> calculate(Vm& vm, Special op, Boxed a, Boxed b);
Owned<> negate(Vm& vm, Boxed number);
Owned<> absolute(Vm& vm, Boxed number);

// Python's `int(number)`, and `int(x)`.
Owned<> truncate(Vm& vm, Boxed number);
Owned<> truncate(Vm& vm, double x);

}  // namespace wick::runtime
