#pragma once

#include "wick/resolver/emitter.h"
#include "wick/semantics/calls/overloads.h"

namespace wick::torch {

// As lowerWithoutTensors(), but with TorchScript's meaning: see saved_code.h. If it gives null, it
// may have changed the inputs with which the backend is to be called.
Value* lowerAsSaved(Emitter& emitter, Match& match, SugaredValue& library);

}  // namespace wick::torch
