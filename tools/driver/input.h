#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "absl/status/statusor.h"
#include "wick/tools/driver/commands.h"
#include "wick/wick.h"

// From a path on the command line to checked IR. This is where kinds of input are told apart.
namespace wick::driver {

// `-` is standard input. An error names the path.
absl::StatusOr<std::string> readFile(const std::string& path);

// The same, named as diagnostics show it.
absl::StatusOr<Script> readScript(const std::string& path);

absl::StatusOr<Archive> openArchive(const std::string& path);

using Input = std::variant<Script, Archive>;

// Whichever the file is, by its name or its first bytes.
absl::StatusOr<Input> readInput(const std::string& path);

// Freeing the checker's data is a waste of time when the process is about to end.
enum class Teardown : uint8_t { Do, Skip };

// Checks what was read from `path` as the command line asks, on top of `options`. Several threads
// may call it, if they do the teardown.
CheckResult checkInput(const Invocation& invocation, const std::string& path, Input input,
                       CheckOptions options, Teardown teardown = Teardown::Skip);
// Reads it first, and fails only if it can't.
absl::StatusOr<CheckResult> checkFile(const Invocation& invocation, const std::string& path,
                                      CheckOptions options, Teardown teardown = Teardown::Skip);

// Shows the diagnostics, if there are any, and gives whether the result is ok().
bool reportDiagnostics(Console& console, const CheckResult& result);

}  // namespace wick::driver
