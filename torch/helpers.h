#pragma once

#include <string_view>
#include <vector>

#include "wick/resolver/sugared_value.h"

namespace wick::torch {

// A function that is more than an operator and that no `def` could define, such as
// "torch.jit.fork" or "torch.no_grad". Null for any other name.
SugaredValuePtr makeHelper(std::string_view dotted_name);
std::vector<std::string_view> helperNames();

}  // namespace wick::torch
