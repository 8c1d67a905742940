#pragma once

#include <string_view>
#include <vector>

#include "wick/resolver/sugared_value.h"
#include "wick/torch/catalog.h"

namespace wick::torch {

// A class such as "torch.Tensor" or "torch.dtype": a type for annotations, with its constructor and
// its instances' members if it has any. Null for any other name.
SugaredValuePtr makeClass(Catalog& catalog, std::string_view dotted_name);
std::vector<std::string_view> classNames();

}  // namespace wick::torch
