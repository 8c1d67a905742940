#pragma once

#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

// Between tensors and a script's numbers and nested lists.
namespace wick::torch {

// `torch.tensor(data, ...)` and `torch.as_tensor(data, ...)`.
Operand emitTensor(Emitter& emitter, const Call& call);
Operand emitAsTensor(Emitter& emitter, const Call& call);

// `self.tolist()`, whose type is the one that the call is expected to have.
Operand emitToList(Emitter& emitter, Value* self, const Call& call);

}  // namespace wick::torch
