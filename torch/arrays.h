#pragma once

#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"

// A NumPy array exists only while compiling, on its way between a file and a tensor.
namespace wick::torch {

// `tensor.numpy()`.
SugaredValuePtr asArray(Value* tensor);

// The tensor that an array stands for. Any other operand is given back.
Operand withoutArray(const Operand& operand);

Operand emitFromNumPy(Emitter& emitter, const Call& call);

}  // namespace wick::torch
