// The protocol's ways to name a file, and a part of its text.
#pragma once

#include <string>
#include <string_view>

#include "wick/ide/answers.h"

namespace wick::lsp {

// Empty unless it is a `file:` URI.
std::string pathOfUri(std::string_view uri);

// A line ends in "\n", "\r\n" or "\r".
void replaceRange(std::string& text, ide::Range range, std::string_view replacement,
                  ide::Encoding encoding);

// Replaces what a JSON parser refuses and an editor's buffer may hold: bytes that are not UTF-8,
// and escapes of half a surrogate pair. Each replacement has the width of what it replaces.
std::string withValidCharacters(std::string_view json, ide::Encoding encoding);

}  // namespace wick::lsp
