#include "wick/tools/driver/imports.h"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"

namespace wick::driver {
namespace {

namespace fs = std::filesystem;

// A relative path stays relative, since diagnostics show what is found beside it.
fs::path followLink(const fs::path& path) {
  std::error_code error;
  if (!fs::is_symlink(path, error) || !fs::is_regular_file(path, error)) return path;
  const fs::path target =
      path.is_relative() ? fs::proximate(path, error) : fs::canonical(path, error);
  return error ? path : target;
}

// The packages that a folder is in, by their `__init__.py` files.
struct Package {
  std::string name;  // `shapes.flat`; empty if the folder is no package
  fs::path root;     // the folder that holds `shapes`
};

Package packageOf(const fs::path& folder) {
  Package package = {.root = folder};
  std::error_code error;
  while (fs::exists(package.root / "__init__.py", error)) {
    const std::string name = fs::canonical(package.root / ".", error).filename().string();
    if (name.empty()) break;
    package.name = package.name.empty() ? name : absl::StrCat(name, ".", package.name);
    package.root = (package.root / "..").lexically_normal();
  }
  if (package.root == ".") package.root.clear();
  return package;
}

std::string_view firstPart(std::string_view dotted_name) {
  return dotted_name.substr(0, dotted_name.find('.'));
}

// Finds imports in the script's own package, if it is in one, and then in the given folders. What
// merely lies beside that package stays out of reach.
class ImportLoader final : public SourceLoader {
 public:
  ImportLoader(const Package& package, std::vector<fs::path> folders)
      : package_name_(firstPart(package.name)),
        package_({package.root}),
        folders_(std::move(folders)) {}

  absl::StatusOr<ModuleSource> load(std::string_view name) const override {
    return (firstPart(name) == package_name_ ? package_ : folders_).load(name);
  }

  // As in Python, a path starts from the current folder. Failing that, it is looked for as a module
  // is.
  absl::StatusOr<Archive> openArchive(std::string_view path) const override {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) ? Archive::open(std::string(path))
                                              : folders_.openArchive(path);
  }

  std::vector<std::string> modulesIn(std::string_view package) const override {
    if (!package.empty() && firstPart(package) == package_name_) return package_.modulesIn(package);
    std::vector<std::string> names = folders_.modulesIn(package);
    if (package.empty() && !package_name_.empty()) names.push_back(package_name_);
    return names;
  }

 private:
  std::string package_name_;
  FileSourceLoader package_;
  FileSourceLoader folders_;
};

}  // namespace

std::shared_ptr<const SourceLoader> placeAmongModules(
    Script& script, const std::string& path, const std::vector<std::string>& import_paths) {
  const fs::path file = followLink(path);
  const Package package = file.empty() ? Package() : packageOf(file.parent_path());
  const std::string stem = file.stem().string();
  script.is_package = stem == "__init__" && !package.name.empty();
  if (script.is_package) {
    script.module_name = package.name;
  } else if (stem.find('.') == std::string::npos) {
    script.module_name = package.name.empty() ? stem : absl::StrCat(package.name, ".", stem);
  }

  std::vector<fs::path> folders = {file.parent_path()};
  folders.insert(folders.end(), import_paths.begin(), import_paths.end());
  return std::make_shared<ImportLoader>(package, std::move(folders));
}

std::string topFolderOf(const std::string& path) {
  const Package package = packageOf(fs::path(path).parent_path());
  return package.root / firstPart(package.name);
}

}  // namespace wick::driver
