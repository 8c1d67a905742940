#pragma once

#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"

// The context managers that switch one of the backend's modes, and then switch it back.
namespace wick::torch {

// Inside it, autograd is on if `enabled`, a bool, is true.
SugaredValuePtr makeGradMode(Value* enabled);
// The same, but it takes effect now, as `torch.set_grad_enabled(enabled)` does.
SugaredValuePtr enterGradMode(Emitter& emitter, Value* enabled);

// `torch.inference_mode(mode)`.
SugaredValuePtr makeInferenceMode(Value* mode);

// The values are the arguments of `wick::enter_autocast`.
SugaredValuePtr makeAutocast(Value* device_type, Value* dtype, Value* enabled,
                             Value* cache_enabled);

}  // namespace wick::torch
