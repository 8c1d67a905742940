#pragma once

#include <string_view>

#include "wick/resolver/sugared_value.h"

namespace wick {

// The member `name` of `re`. If it takes a pattern, a call of it with a literal one that RE2 can't
// run is refused as it is compiled.
SugaredValuePtr checkingLiteralPatterns(std::string_view name, SugaredValuePtr member);

}  // namespace wick
