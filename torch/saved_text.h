#pragma once

#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"

// How TorchScript turns values into text. `library` is as in saved_code.h.
namespace wick::torch {

// Calls one of the library's functions.
Value* callSaved(Emitter& emitter, SugaredValue& library, std::string_view name,
                 Builder::Inputs inputs);

Value* emitSavedText(Emitter& emitter, SugaredValue& library, Value* value);

// `aten::format` and `aten::percentFormat`. The first input is the template.
Value* emitSavedFormat(Emitter& emitter, SugaredValue& library, Builder::Inputs inputs);
Value* emitSavedPercentFormat(Emitter& emitter, SugaredValue& library, Builder::Inputs inputs);

}  // namespace wick::torch
