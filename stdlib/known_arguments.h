#pragma once

#include <string_view>

#include "wick/resolver/sugared_value.h"

namespace wick {

// Some of the library's classes make functions of their arguments: `itemgetter`, `attrgetter`,
// `methodcaller` and `partial`. This wraps those, so that what is known of the arguments while
// compiling is not lost, and `warnings.warn`, which must know where it is called. Any other member
// is given back as it is.
SugaredValuePtr usingKnownArguments(std::string_view module, std::string_view name,
                                    SugaredValuePtr member);

}  // namespace wick
