#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "wick/frontend/syntax/token.h"

namespace wick::ast {

// The value of an Int token's text, unless it needs more than 64 bits.
std::optional<uint64_t> integerValue(std::string_view text);

// The value of a Float or Imaginary token's text.
double floatValue(std::string_view text);

struct StringProblem {
  size_t offset;  // Within the body.
  size_t size;
  std::string_view message;
  bool is_valid_python;  // And so merely not supported.
};

// Appends the value of `body`, the text between a string's quotes or between an f-string's fields.
// Returns the first mistake, or else the first thing that is not supported.
std::optional<StringProblem> appendStringValue(std::string_view body, StringStyle style,
                                               std::string& out);

}  // namespace wick::ast
