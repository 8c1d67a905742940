#pragma once

#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

// The rest of text.h, for the builtins.
namespace wick {

Value* emitRepr(Emitter& emitter, const Operand& operand);
// emitFormatField(), but a spec that doesn't suit the operand is an error only as the script runs.
Value* emitUncheckedField(Emitter& emitter, const Operand& operand, char conversion, Value* spec);
// Any number of strs, end to end.
Value* emitJoined(Emitter& emitter, Builder::Inputs pieces);

// `text % values`. A literal `text` also takes objects that convert to the numbers that it wants.
Value* emitPercent(Emitter& emitter, Value* text, Value* values);

}  // namespace wick
