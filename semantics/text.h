#pragma once

#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

namespace wick {

// `str(operand)`.
Value* emitStr(Emitter& emitter, const Operand& operand);

// A field of an f-string. `conversion` is 's', 'r', 'a' or 0; `spec` is a str, or null. A constant
// spec that can't suit the operand's type is reported.
Value* emitFormatField(Emitter& emitter, const Operand& operand, char conversion, Value* spec);

}  // namespace wick
