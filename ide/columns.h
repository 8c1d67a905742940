#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "wick/ide/answers.h"

namespace wick::ide {

// How many columns `text` takes.
uint32_t columnsIn(std::string_view text, Encoding encoding);
// How many bytes of `line` come before `column`. It never splits a character.
size_t bytesBefore(std::string_view line, uint32_t column, Encoding encoding);

}  // namespace wick::ide
