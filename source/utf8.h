#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace wick {

// One step through text that may not be valid UTF-8.
struct Utf8Char {
  char32_t code_point;  // If not valid, the offending byte.
  uint8_t size;         // In bytes; at least 1.
  bool valid;
};

// The first character of `text`, which must not be empty.
Utf8Char decodeUtf8(std::string_view text);

void appendUtf8(std::string& out, char32_t code_point);

// The index of the first byte that is not valid UTF-8, or npos.
size_t findInvalidUtf8(std::string_view text);

}  // namespace wick
