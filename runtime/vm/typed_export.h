#pragma once

#include "wick/runtime/vm/machine.h"
#include "wick/types/ivalue.h"

namespace wick::runtime {

// Gives the host a value as the type that it asks for, or raises TypeError. Where that type has a
// part that isHandleType(), the host gets a handle, unless the value is a number, a str or the
// like. All else is copied. It may run the script's code, and changes the type of no container.
Result<> exportAs(Machine& machine, Boxed value, const TypePtr& type, IValue& out);

}  // namespace wick::runtime
