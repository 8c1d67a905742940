#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wick {

// Whether printing the character could move the cursor, start an escape sequence or reorder text.
bool isUnsafeForTerminal(char32_t code_point);

// Spells out control characters (newlines too), bidirectional controls and bytes that are not
// UTF-8, as `\n`, `\x1b` or `\u202e`.
std::string escapeForTerminal(std::string_view text);

// The columns that escaped text takes up.
size_t terminalWidth(std::string_view text);

}  // namespace wick
