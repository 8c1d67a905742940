#pragma once

#include <string_view>

#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

namespace wick {

// Reports that `object`, a value, has no member `name`, with what may have been meant. Gives
// poison.
Value* reportUnknownMember(Emitter& emitter, const Operand& object, std::string_view name,
                           SourceRange name_range, bool is_assigned = false);

}  // namespace wick
