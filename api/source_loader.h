#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/torch/archive/archive.h"

namespace wick {

// What a dotted name stands for.
struct ModuleSource {
  // As diagnostics show it: `shapes/square.py`.
  std::string file_name;
  // A package's is that of its `__init__.py`, and is empty if it has none.
  std::string text;
  bool is_package = false;
};

// Finds the text of imported modules. Compilations on several threads may share one.
class SourceLoader {
 public:
  virtual ~SourceLoader() = default;

  // `name` is identifiers joined by dots. NotFound means that there is no such module; any other
  // error is reported at the import.
  virtual absl::StatusOr<ModuleSource> load(std::string_view name) const = 0;

  // What `torch.jit.load(path)` reads. By default it is refused.
  virtual absl::StatusOr<Archive> openArchive(std::string_view path) const;
  // For an editor: the last parts of the names in a package, or with "", outside any.
  virtual std::vector<std::string> modulesIn(std::string_view package) const { return {}; }
};

// Looks in each folder in turn, as Python does: for `a/b/__init__.py`, then `a/b.py`, and if no
// folder has either, for a folder `a/b`. It refuses a link that leads outside all the folders.
// An archive is looked for in the same folders, and must lie inside one.
class FileSourceLoader final : public SourceLoader {
 public:
  explicit FileSourceLoader(std::vector<std::filesystem::path> folders)
      : folders_(std::move(folders)) {}

  absl::StatusOr<ModuleSource> load(std::string_view name) const override;
  absl::StatusOr<Archive> openArchive(std::string_view path) const override;
  std::vector<std::string> modulesIn(std::string_view package) const override;

 private:
  std::vector<std::filesystem::path> folders_;
};

// The same over files that the host holds, by relative path: `shapes/square.py`.
class MemorySourceLoader final : public SourceLoader {
 public:
  using Files = std::map<std::string, std::string, std::less<>>;

  explicit MemorySourceLoader(Files files) : files_(std::move(files)) {}

  absl::StatusOr<ModuleSource> load(std::string_view name) const override;
  absl::StatusOr<Archive> openArchive(std::string_view path) const override;
  std::vector<std::string> modulesIn(std::string_view package) const override;

 private:
  Files files_;
};

}  // namespace wick
