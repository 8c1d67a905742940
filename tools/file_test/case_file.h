#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

// The format of testdata/**/*.txt, which testdata/README.md describes.
namespace wick::file_test {

struct ExpectedCall {
  std::string expression;
  // Exactly one of these is set: a repr, or the name of an exception's class.
  std::optional<std::string> gives;
  std::optional<std::string> raises;
  // The repr of all that it prints.
  std::string prints = "''";
};

struct Case {
  std::string name;
  int line = 0;  // of its heading in the file
  std::string source;
  std::vector<uint32_t> error_lines;
  std::vector<std::string> mentions;
  std::vector<std::string> schemas;
  std::vector<ExpectedCall> calls;
  bool needs_tensors = false;
  bool needs_types = false;  // its calls are not run again on `Any`
};

absl::StatusOr<std::vector<Case>> parseCases(std::string_view text);

// Whether two reprs are the same, but for floats that are within a relative tolerance.
bool sameRepr(std::string_view left_text, std::string_view right_text, double tolerance);

}  // namespace wick::file_test
