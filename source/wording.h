#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"

namespace wick {

// "1 argument", "2 arguments".
inline std::string counted(size_t count, std::string_view noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
}

// "takes 1 argument, but 2 were given".
inline std::string takesButWasGiven(std::string_view takes, size_t given) {
  return absl::StrCat("takes ", takes, ", but ", given, given == 1 ? " was" : " were", " given");
}

}  // namespace wick
