#pragma once

#include <string_view>

#include "wick/resolver/sugared_value.h"

namespace wick {

// The little that scripts know of `numpy` and of `safetensors.torch`: constants, and the functions
// that read and write tensors. Null for any other dotted name.
SugaredValuePtr findTensorPackage(std::string_view name);

}  // namespace wick
