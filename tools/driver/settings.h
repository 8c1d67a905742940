#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace wick::driver {

using FileReader = std::function<absl::StatusOr<std::string>(const std::string& path)>;

// What the files round a script say about it. The paths are relative to the current folder if the
// script's is.
struct Settings {
  // The folder of the `wick.toml` or the `pyproject.toml`; empty if there is none.
  std::string root;
  std::vector<std::string> stubs;
  std::vector<std::string> operator_files;
  std::vector<std::string> import_paths;
  bool strict = false;
};

// Looks in the script's folder and those above it, as far as a repository's root, for a `wick.toml`
// or a `pyproject.toml` with a `[tool.wick]`. Unless that names stubs, the stub is the nearest
// `__builtins__.pyi` on the way.
absl::StatusOr<Settings> findSettings(const std::string& script, const FileReader& read);

}  // namespace wick::driver
