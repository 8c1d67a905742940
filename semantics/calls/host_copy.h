#pragma once

#include "wick/resolver/emitter.h"

namespace wick {

// The value as one of hostTypeOf() its type: what has an abstract type is copied into a list, a
// dict or a set.
Value* emitHostCopy(Emitter& emitter, Value* value);

}  // namespace wick
