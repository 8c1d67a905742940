#pragma once

#include <string>
#include <string_view>

#include "wick/resolver/sugared_value.h"
#include "wick/types/schema/operator_registry.h"

// Operators as the code in an archive means them. There an int has 64 bits, a str is bytes, and
// floats follow C. `library` is the embedded module `kSavedCodeLibrary`, which defines most of
// that.
namespace wick::torch {

inline constexpr std::string_view kSavedCodeLibrary = "torchscript";

// The operator, or the function that TorchScript has built in under its name; null if there is
// neither.
SugaredValuePtr makeSavedOperator(const OperatorRegistry& registry, std::string_view name_space,
                                  std::string_view name, const SugaredValuePtr& library);

// The operator with which an instance gets its own tensors from a list of an archive's.
const FunctionSchema& copySavedSchema();

// `str`, `int` or `print`, given Python's.
SugaredValuePtr makeSavedBuiltin(std::string_view name, SugaredValuePtr builtin,
                                 SugaredValuePtr library);

}  // namespace wick::torch
