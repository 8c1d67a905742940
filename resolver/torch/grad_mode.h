#pragma once

#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"

namespace wick::torch {

// A context manager inside which autograd is on if `enabled`, a bool, is true.
SugaredValuePtr makeGradMode(Value* enabled);
// The same, but it takes effect now, as `torch.set_grad_enabled(enabled)` does.
SugaredValuePtr enterGradMode(Emitter& emitter, Value* enabled);

}  // namespace wick::torch
