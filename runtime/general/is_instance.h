#pragma once

#include "wick/runtime/objects/vm.h"
#include "wick/types/type.h"

namespace wick::runtime {

// Whether `value` has `type`, in which a type variable matches anything. It fails only by a limit.
Result<bool> isInstance(Vm& vm, Boxed value, const Type& type);

// Whether it is a container of the class `type`, or of a subclass, whatever it holds.
bool isOfDerivedClass(Boxed value, const Type& type);

}  // namespace wick::runtime
