#pragma once

#include "wick/runtime/objects/vm.h"
#include "wick/types/type.h"

namespace wick::runtime {

// The value, which has `type`, as one of hostTypeOf(type). What has an abstract type is copied into
// a list, a dict or a set, and its items are checked. That may run the script's code.
Owned<> toHostForm(Vm& vm, Boxed value, const TypePtr& type);

}  // namespace wick::runtime
