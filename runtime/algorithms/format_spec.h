#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace wick::runtime {

// Python's `[[fill]align][sign][z][#][0][width][grouping][.precision][type]`. A character that was
// not given is 0.
struct FormatSpec {
  char32_t fill = ' ';
  char align = 0;
  char sign = 0;
  bool no_negative_zero = false;
  bool alternate = false;
  size_t width = 0;
  char grouping = 0;
  std::optional<size_t> precision;
  char32_t type = 0;
};

// The spec for a value of the Python type `type_name`, with that type's defaults for `align` and
// `type`. An error's message is that of Python's ValueError.
absl::StatusOr<FormatSpec> parseFormatSpec(std::string_view text, std::string_view type_name);

// Reads the digits at the front of `text`, if any. A number that no int holds is `kTooManyDigits`.
std::optional<size_t> consumeCount(std::string_view& text);
inline constexpr size_t kTooManyDigits = size_t{1} << 63U;

// A spec's `type` as messages show it.
std::string describeFormatCode(char32_t type);

}  // namespace wick::runtime
