#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "wick/types/ivalue.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/type.h"

namespace wick {

// The value that `literal` stands for in an argument of `type`, if it can stand for one. A single
// number for an `int[2]`, whose `n` is 2, is repeated; a string for a Device names one.
std::optional<IValue> conformLiteral(const IValue& literal, const TypePtr& type,
                                     std::optional<int32_t> n = std::nullopt);

// Appends the default of `argument`, which must have one, as PyTorch prints it.
void appendDefault(std::string& out, const Argument& argument);

}  // namespace wick
