#pragma once

#include "wick/runtime/objects/vm.h"
#include "wick/types/type.h"

namespace wick::runtime {

// Whether `value` has `type`, in which a type variable matches anything. It fails only by a limit.
Result<bool> isInstance(Vm& vm, Boxed value, const Type& type);

}  // namespace wick::runtime
