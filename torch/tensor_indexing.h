#pragma once

#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

// Subscripts of tensors, which mean what they do in eager PyTorch.
namespace wick::torch {

Value* emitTensorGetItem(Emitter& emitter, Value* self, const Operand& index);
void emitTensorSetItem(Emitter& emitter, Value* self, const Operand& index, const Operand& value);

}  // namespace wick::torch
