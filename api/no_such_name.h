#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/source/suggest.h"

namespace wick::internal {

// NotFound, as in "the program has no function `pirce`; did you mean `price`?".
inline absl::Status noSuchName(std::string_view owner, std::string_view what, std::string_view name,
                               const std::vector<std::string_view>& names) {
  std::string message = absl::StrCat(owner, " has no ", what, " `", name, "`");
  if (const std::optional<std::string_view> closest = closestName(name, names))
    absl::StrAppend(&message, "; did you mean `", *closest, "`?");
  return absl::NotFoundError(message);
}

}  // namespace wick::internal
