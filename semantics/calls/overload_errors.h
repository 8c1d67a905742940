#pragma once

#include <string_view>

#include "wick/resolver/emitter.h"
#include "wick/semantics/calls/call_matcher.h"
#include "wick/semantics/calls/overloads.h"

namespace wick {

// Reports a call of `name` that fits none of the overloads: its mistake, if it is plain which one
// was meant, and otherwise the closest three, each with its reason.
void reportNoOverloadFits(Emitter& emitter, std::string_view name, Overloads overloads,
                          CallMatcher& matcher);

}  // namespace wick
