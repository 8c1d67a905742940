#pragma once

#include "wick/resolver/emitter.h"

// A `Callable[[A], R]` is always a closure as it runs. So a class, or an object with a `__call__`,
// that is passed for one is wrapped in a closure, its adapter, which a script must never notice.
namespace wick {

bool mayBeAdapter(const TypePtr& type);
// Whether a value of this type, which is no union, may be what an adapter wraps.
bool mayHaveAdapter(Emitter& emitter, const TypePtr& type);

// What `value` wraps, as an `Any`, if it may be the adapter of a `wanted`; otherwise `value`.
Value* unwrapFor(Emitter& emitter, Value* value, const TypePtr& wanted);

}  // namespace wick
