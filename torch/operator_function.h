#pragma once

#include <string>
#include <string_view>

#include "wick/resolver/sugared_value.h"
#include "wick/types/schema/operator_registry.h"

namespace wick::torch {

// The operator `qualified_name` as a function that scripts know by `name`; null if there is no such
// operator. Its members are its overloads, as in `torch.ops.aten.add.Tensor`. With the library
// of saved_code.h, it has the meaning that it has in an archive.
SugaredValuePtr makeOperatorFunction(const OperatorRegistry& registry, std::string name,
                                     std::string_view qualified_name,
                                     SugaredValuePtr saved_library = nullptr);

}  // namespace wick::torch
