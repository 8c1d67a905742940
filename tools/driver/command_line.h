#pragma once

#include <string>
#include <variant>
#include <vector>

#include "wick/tools/driver/extra_option.h"
#include "wick/tools/driver/options.h"

namespace wick::driver {

// The answer to `--help` or `--version`.
struct HelpText {
  std::string text;
};

struct UsageError {
  std::string message;
  // What to try instead, a line each.
  std::vector<std::string> hints;
};

// `arguments` are those after the program's name.
std::variant<Options, HelpText, UsageError> parseCommandLine(
    const std::string& program, std::vector<std::string> arguments,
    const std::vector<ExtraOption>& extra_options);

}  // namespace wick::driver
