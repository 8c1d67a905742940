#pragma once

#include <string_view>

#include "wick/resolver/sugared_value.h"

namespace wick::torch {

// The type of what a few functions return depends on a flag, such as `return_indices`, which no
// `def` can express. For those this gives a function that reads the flags while compiling; any
// other member of `library` comes back as it is.
SugaredValuePtr withFlagDispatch(SugaredValue& library, std::string_view name,
                                 SugaredValuePtr function);

}  // namespace wick::torch
