#pragma once

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace wick::archive {

// Why an archive is refused. The parts are those of absl::StrCat.
template <typename... Parts>
absl::Status problem(const Parts&... parts) {
  return absl::InvalidArgumentError(absl::StrCat(parts...));
}

// Text from an archive, for a message: in backticks, and cut short if it is long.
inline std::string cited(std::string_view text) {
  constexpr size_t kMaxLength = 200;
  return absl::StrCat("`", text.substr(0, kMaxLength), text.size() > kMaxLength ? "...`" : "`");
}

}  // namespace wick::archive
