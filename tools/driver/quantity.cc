#include "wick/tools/driver/quantity.h"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/strip.h"

namespace wick::driver {
namespace {

std::optional<uint64_t> parseCount(std::string_view text) {
  uint64_t count = 0;
  return absl::SimpleAtoi(text, &count) ? std::optional(count) : std::nullopt;
}

std::optional<uint64_t> parseBytes(std::string_view text) {
  if (const std::optional<uint64_t> exact = parseCount(text)) return exact;
  const std::string lower = absl::AsciiStrToLower(text);
  std::string_view number = lower;
  const bool needs_prefix = absl::ConsumeSuffix(&number, "ib");
  if (!needs_prefix) absl::ConsumeSuffix(&number, "b");

  constexpr std::string_view kPrefixes = "kmgtpe";
  int exponent = 0;
  if (const size_t prefix = number.empty() ? std::string_view::npos : kPrefixes.find(number.back());
      prefix != std::string_view::npos) {
    exponent = 10 * static_cast<int>(prefix + 1);
    number.remove_suffix(1);
  }
  double value = 0;
  if ((needs_prefix && exponent == 0) || !absl::SimpleAtod(number, &value)) return std::nullopt;
  value = std::ldexp(value, exponent);
  return value >= 0 && value < 0x1p64 ? std::optional(static_cast<uint64_t>(value)) : std::nullopt;
}

std::optional<double> parseSeconds(std::string_view text) {
  // Its nanoseconds must fit in the clock.
  constexpr double kLongest = 1e9;
  double seconds = 0;
  const bool ok = absl::SimpleAtod(text, &seconds) && seconds > 0 && seconds <= kLongest;
  return ok ? std::optional(seconds) : std::nullopt;
}

}  // namespace

constexpr Quantity<uint64_t> kCount = {"N", "a whole number, such as `1000`", parseCount};
constexpr Quantity<uint64_t> kBytes = {"BYTES", "a size, such as `64MiB` or `1.5GB`", parseBytes};
constexpr Quantity<double> kSeconds = {"SECONDS", "a number of seconds above 0 and up to 1e9",
                                       parseSeconds};

}  // namespace wick::driver
