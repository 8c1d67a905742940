#pragma once

#include "wick/resolver/emitter.h"
#include "wick/semantics/calls/overloads.h"

namespace wick::torch {

// TorchScript spells all of Python's operations as operators, so saved code is full of calls such
// as `torch.add(1, 2)` and `torch.append(xs, x)`. This emits such a call as Wick's own operation,
// which needs no backend, with the result type of its signature. It gives null, and emits nothing,
// for an overload that does need one.
Value* lowerWithoutTensors(Emitter& emitter, const Match& match);
// False if that is sure to give null. If true, it is null only for some operators on complex
// numbers.
bool hasLowering(const Match& match);

}  // namespace wick::torch
