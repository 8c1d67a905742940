#pragma once

#include "wick/types/type.h"

namespace wick {

// The type of a host's copy of a value of this type: a list, a dict or a set for each abstract type
// that has items, and `Any` for `object` and the other abstract types.
TypePtr hostTypeOf(const TypePtr& type);

}  // namespace wick
