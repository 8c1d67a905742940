#pragma once

#include "wick/types/type.h"

namespace wick {

// The type of a host's copy of a value of this type: a list, a dict or a set for each abstract type
// that has items, and `Any` for `object` and the other abstract types.
TypePtr hostTypeOf(const TypePtr& type);

// Whether a host that asks for this type gets a handle to the script's value, and not a copy. That
// is so of `object`, a `Callable`, an `Iterator` and an interface.
bool isHandleType(const Type& type);
// The same, or whether it is a container or a union of such.
bool holdsHandles(const Type& type);

}  // namespace wick
