// The only file that includes toml++, which is slow to compile.

#include "wick/tools/driver/settings.h"

#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "toml++/toml.h"
#include "wick/api/stub.h"

namespace wick::driver {
namespace {

namespace fs = std::filesystem;

class SettingsFinder {
 public:
  SettingsFinder(const std::string& script, const FileReader& read)
      : script_(script), read_(read) {}

  absl::StatusOr<Settings> find() && {
    std::error_code error;
    fs::path folder = fs::weakly_canonical(fs::absolute(script_, error), error).parent_path();
    for (; !folder.empty(); folder = folder.parent_path()) {
      if (settings_.stubs.empty() && fs::is_regular_file(folder / kStubFileName, error))
        settings_.stubs = {shown(folder / kStubFileName)};
      for (const char* name : {"wick.toml", "pyproject.toml"}) {
        if (!fs::is_regular_file(folder / name, error)) continue;
        if (absl::Status status = readSettings(folder / name); !status.ok()) return status;
        if (!settings_.root.empty()) return std::move(settings_);
      }
      if (!folder.has_relative_path() || fs::exists(folder / ".git", error)) break;
    }
    return std::move(settings_);
  }

 private:
  std::string shown(const fs::path& path) const {
    std::error_code error;
    const fs::path normal = path.lexically_normal();
    return script_.is_absolute() ? normal : normal.lexically_proximate(fs::current_path(error));
  }

  absl::Status mistakeAt(const fs::path& file, const toml::source_region& place,
                         std::string_view problem) const {
    return absl::InvalidArgumentError(
        absl::StrCat(shown(file), ":", place.begin.line, ":", place.begin.column, ": ", problem));
  }

  absl::Status readSettings(const fs::path& file) {
    const absl::StatusOr<std::string> text = read_(shown(file));
    if (!text.ok()) return text.status();
    const bool is_shared = file.filename() == "pyproject.toml";
    // Mistakes in another tool's file are not Wick's to report.
    if (is_shared && !absl::StrContains(*text, "wick")) return absl::OkStatus();
    try {
      const toml::table all = toml::parse(*text);
      const toml::node* own = is_shared ? all["tool"]["wick"].node() : &all;
      if (own == nullptr) return absl::OkStatus();
      if (!own->is_table()) return mistakeAt(file, own->source(), "`tool.wick` must be a table");
      return readTable(file, *own->as_table());
    } catch (const toml::parse_error& error) {
      return mistakeAt(file, error.source(), error.description());
    }
  }

  absl::Status readTable(const fs::path& file, const toml::table& table) {
    settings_.root = shown(file.parent_path());
    for (const auto& [key, value] : table) {
      const auto wrong = [&](std::string_view problem) {
        return mistakeAt(file, key.source(), absl::StrCat("`", key.str(), "` ", problem));
      };
      if (key == "strict") {
        const std::optional<bool> is_strict = value.value_exact<bool>();
        if (!is_strict) return wrong("must be `true` or `false`");
        settings_.strict = *is_strict;
        continue;
      }
      std::vector<std::string>* paths = key == "stubs"          ? &settings_.stubs
                                        : key == "ops"          ? &settings_.operator_files
                                        : key == "import-paths" ? &settings_.import_paths
                                                                : nullptr;
      if (paths == nullptr)
        return wrong("is no setting; they are `stubs`, `import-paths`, `ops` and `strict`");
      if (!value.is_array()) return wrong("must be a list of paths");
      paths->clear();
      for (const toml::node& item : *value.as_array()) {
        const std::optional<std::string> path = item.value_exact<std::string>();
        if (!path) return wrong("must be a list of paths");
        if (std::error_code ignored; !fs::exists(file.parent_path() / *path, ignored))
          return wrong(absl::StrCat("names `", *path, "`, which doesn't exist"));
        paths->push_back(shown(file.parent_path() / *path));
      }
    }
    return absl::OkStatus();
  }

  fs::path script_;
  const FileReader& read_;
  Settings settings_;
};

}  // namespace

absl::StatusOr<Settings> findSettings(const std::string& script, const FileReader& read) {
  return SettingsFinder(script, read).find();
}

}  // namespace wick::driver
