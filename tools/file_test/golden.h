#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "wick/wick.h"

namespace wick::file_test {

// Whether a file with this ending, such as ".ir", holds what is expected of the script beside it.
bool isGoldenExtension(std::string_view extension);

// What that file should hold today. It fails if the script doesn't get that far.
absl::StatusOr<std::string> renderGolden(const Environment& environment, const Script& script,
                                         std::string_view extension);

}  // namespace wick::file_test
