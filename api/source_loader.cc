#include "wick/api/source_loader.h"

#include <algorithm>
#include <fstream>
#include <optional>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "wick/source/source.h"

namespace wick {
namespace {

namespace fs = std::filesystem;

// `shapes/square` for `shapes.square`; nothing for a name that could lead anywhere else.
std::optional<std::string> relativePathOf(std::string_view name) {
  constexpr std::string_view kPathSyntax("/\\:\0", 4);
  if (name.empty() || name.starts_with('.') || name.ends_with('.') ||
      name.find("..") != std::string_view::npos ||
      name.find_first_of(kPathSyntax) != std::string_view::npos) {
    return std::nullopt;
  }
  return absl::StrReplaceAll(name, {{".", "/"}});
}

absl::Status notFound(std::string_view name) {
  return absl::NotFoundError(absl::StrCat("there is no module `", name, "`"));
}

// An empty path is the current folder.
bool isInside(const fs::path& resolved, const fs::path& folder) {
  std::error_code error;
  const fs::path root = fs::canonical(folder.empty() ? "." : folder, error);
  return !error && std::ranges::mismatch(root, resolved).in1 == root.end();
}

absl::StatusOr<ModuleSource> readModule(const fs::path& file, bool is_package,
                                        const std::vector<fs::path>& folders) {
  const std::string name = file.string();
  std::error_code error;
  const fs::path resolved = fs::canonical(file, error);
  const uintmax_t size = error ? 0 : fs::file_size(resolved, error);
  if (error) return absl::UnavailableError(absl::StrCat("`", name, "`: ", error.message()));
  if (std::ranges::none_of(folders,
                           [&](const fs::path& folder) { return isInside(resolved, folder); })) {
    return absl::PermissionDeniedError(
        absl::StrCat("`", name, "` is a link to a file outside the folders that imports may read"));
  }
  if (size > SourceMap::kMaxSourceBytes) {
    return absl::ResourceExhaustedError(
        absl::StrCat("`", name, "` is larger than ", SourceMap::kMaxSourceBytes >> 20, " MiB"));
  }
  std::string text(size, '\0');
  if (!std::ifstream(resolved, std::ios::binary)
           .read(text.data(), static_cast<std::streamsize>(size))) {
    return absl::UnavailableError(absl::StrCat("`", name, "` can't be read"));
  }
  return ModuleSource{name, std::move(text), is_package};
}

}  // namespace

absl::StatusOr<ModuleSource> FileSourceLoader::load(std::string_view name) const {
  const std::optional<std::string> relative = relativePathOf(name);
  if (!relative) return notFound(name);
  std::error_code ignored;
  for (const fs::path& folder : folders_) {
    if (const fs::path file = folder / *relative / "__init__.py";
        fs::is_regular_file(file, ignored)) {
      return readModule(file, true, folders_);
    }
    if (const fs::path file = folder / (*relative + ".py"); fs::is_regular_file(file, ignored)) {
      return readModule(file, false, folders_);
    }
  }
  for (const fs::path& folder : folders_) {
    // One with an `__init__.pyi` only describes a host's namespace.
    if (const fs::path package = folder / *relative;
        fs::is_directory(package, ignored) && !fs::exists(package / "__init__.pyi", ignored)) {
      return ModuleSource{.file_name = package.string(), .is_package = true};
    }
  }
  return notFound(name);
}

std::vector<std::string> FileSourceLoader::modulesIn(std::string_view package) const {
  const std::optional<std::string> relative = package.empty() ? "." : relativePathOf(package);
  std::vector<std::string> names;
  if (!relative) return names;
  for (const fs::path& folder : folders_) {
    std::error_code error;
    for (fs::directory_iterator at(folder / *relative, error), end; !error && at != end;
         at.increment(error)) {
      if (std::error_code ignored; at->path().extension() == ".py" ||
                                   (!at->path().has_extension() && at->is_directory(ignored))) {
        names.push_back(at->path().stem().string());
      }
    }
  }
  return names;
}

std::vector<std::string> MemorySourceLoader::modulesIn(std::string_view package) const {
  const std::string folder = package.empty() ? "" : relativePathOf(package).value_or("/") + "/";
  std::vector<std::string> names;
  for (const auto& [path, text] : files_) {
    if (!path.starts_with(folder) || !path.ends_with(".py")) continue;
    names.push_back(
        path.substr(folder.size(), path.find_first_of("./", folder.size()) - folder.size()));
  }
  return names;
}

absl::StatusOr<Archive> SourceLoader::openArchive(std::string_view) const {
  return absl::PermissionDeniedError("this program's loader opens no archives");
}

absl::StatusOr<Archive> FileSourceLoader::openArchive(std::string_view path) const {
  std::error_code error;
  for (const fs::path& folder : folders_) {
    const fs::path file = folder / path;
    const fs::path resolved = fs::canonical(file, error);
    const auto holds_it = [&](const fs::path& allowed) { return isInside(resolved, allowed); };
    if (!error && std::ranges::any_of(folders_, holds_it) && fs::is_regular_file(resolved, error)) {
      return Archive::open(file.string());
    }
  }
  return absl::NotFoundError("there is no such file in the folders that scripts may read");
}

absl::StatusOr<Archive> MemorySourceLoader::openArchive(std::string_view path) const {
  const auto file = files_.find(path);
  if (file == files_.end()) return absl::NotFoundError("there is no such file");
  return Archive::fromBytes(file->first, file->second);
}

absl::StatusOr<ModuleSource> MemorySourceLoader::load(std::string_view name) const {
  const std::optional<std::string> relative = relativePathOf(name);
  if (!relative) return notFound(name);
  if (const auto file = files_.find(*relative + "/__init__.py"); file != files_.end()) {
    return ModuleSource{file->first, file->second, true};
  }
  if (const auto file = files_.find(*relative + ".py"); file != files_.end()) {
    return ModuleSource{file->first, file->second, false};
  }
  const std::string folder = *relative + "/";
  if (const auto file = files_.lower_bound(folder);
      file != files_.end() && file->first.starts_with(folder)) {
    return ModuleSource{.file_name = *relative, .is_package = true};
  }
  return notFound(name);
}

}  // namespace wick
