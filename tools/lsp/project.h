#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/api/frontend.h"
#include "wick/api/script.h"

namespace wick::lsp {

// What one script is checked against.
struct Project {
  Frontend frontend;
  CheckOptions options;
  // Where the scripts are that may use this one's names.
  std::vector<std::string> folders;
  // A mistake in the settings or in a stub. The script is then checked without them.
  absl::Status problem;
};

// Gives what an editor has in an open file, or else what is on disk.
using ReadFile = std::function<absl::StatusOr<std::string>(const std::string& path)>;

// Also gives `script` its module's name. `path` is absolute, or empty if it has no file.
using FindProject =
    std::function<Project(const std::string& path, Script& script, const ReadFile& read)>;

}  // namespace wick::lsp
