#include "wick/tools/driver/input.h"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/debugging/leak_check.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/check_session.h"
#include "wick/modules/source_loader.h"

namespace wick::driver {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kStandardInput = "-";

fs::path folderOf(const std::string& path) {
  return path == kStandardInput ? fs::path() : fs::path(path).parent_path();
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

 private:
  std::string package_name_;
  FileSourceLoader package_;
  FileSourceLoader folders_;
};

absl::Status unreadable(const std::string& path) {
  return absl::NotFoundError(
      absl::StrCat("can't read `", path, "`: ", std::generic_category().message(errno)));
}

// By its name, or else by how it starts. A pipe can be read only once, so it is not looked into.
bool isArchiveFile(const std::string& path) {
  if (path.ends_with(".pt") || path.ends_with(".pth")) return true;
  if (std::error_code error; path.ends_with(".py") || !fs::is_regular_file(path, error)) {
    return false;
  }
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return false;
  char start[Archive::kMagicSize];
  const size_t size = std::fread(start, 1, sizeof(start), file);
  std::fclose(file);
  return Archive::hasMagic({start, size});
}

CheckResult checkArchive(const Environment& environment, const Archive& archive,
                         const CheckOptions& options) {
  return options.expression ? environment.load(archive, options)
                            : environment.check(archive, options);
}

}  // namespace

absl::StatusOr<std::string> readFile(const std::string& path) {
  std::FILE* file = path == kStandardInput ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr) return unreadable(path);
  const absl::Cleanup close = [file] {
    if (file != stdin) std::fclose(file);
  };

  // One byte past the limit is enough for the compiler to refuse the text, and a device has no end.
  constexpr size_t kMaxBytes = SourceMap::kMaxSourceBytes + 1;
  constexpr size_t kFirstGuess = size_t{64} << 10;
  std::error_code unknown;
  const size_t size = fs::file_size(path, unknown);
  std::string text;
  for (size_t room = unknown ? kFirstGuess : size + 1; text.size() < kMaxBytes; room *= 2) {
    const size_t used = text.size();
    text.resize(std::min(room, kMaxBytes));
    text.resize(used + std::fread(text.data() + used, 1, text.size() - used, file));
    if (std::ferror(file) != 0) return unreadable(path);
    if (std::feof(file) != 0) break;
  }
  return text;
}

absl::StatusOr<Script> readScript(const std::string& path) {
  absl::StatusOr<std::string> text = readFile(path);
  if (!text.ok()) return text.status();
  return Script(path == kStandardInput ? "<stdin>" : path, *std::move(text));
}

absl::StatusOr<Archive> openArchive(const std::string& path) {
  if (path != kStandardInput) return Archive::open(path);
  absl::StatusOr<Script> input = readScript(path);
  if (!input.ok()) return input.status();
  return Archive::fromBytes(std::move(input->name), std::move(input->text));
}

bool isCheckable(const std::string& path) { return path.ends_with(".py"); }

absl::StatusOr<CheckResult> checkFile(const Invocation& invocation, const std::string& path,
                                      CheckOptions options, Teardown teardown) {
  options.definitions = invocation.options.functions;
  if (isArchiveFile(path)) {
    const absl::StatusOr<Archive> archive = openArchive(path);
    if (!archive.ok()) return archive.status();
    return checkArchive(invocation.environment, *archive, options);
  }
  absl::StatusOr<Script> script = readScript(path);
  if (!script.ok()) return script.status();
  if (Archive::hasMagic(script->text)) {
    return checkArchive(invocation.environment,
                        Archive::fromBytes(std::move(script->name), std::move(script->text)),
                        options);
  }

  const fs::path folder = folderOf(path);
  const Package package = path == kStandardInput ? Package() : packageOf(folder);
  const std::string stem = fs::path(path).stem().string();
  script->is_package = stem == "__init__" && !package.name.empty();
  if (script->is_package) {
    script->module_name = package.name;
  } else if (stem.find('.') == std::string::npos) {
    script->module_name = package.name.empty() ? stem : absl::StrCat(package.name, ".", stem);
  }

  std::vector<fs::path> folders = {folder};
  const std::vector<std::string>& import_paths = invocation.options.import_paths;
  folders.insert(folders.end(), import_paths.begin(), import_paths.end());
  options.loader = std::make_shared<ImportLoader>(package, std::move(folders));
  options.scripted = invocation.options.scripted;

  auto session = std::make_unique<CheckSession>(invocation.environment, std::move(options));
  CheckResult result = session->check(*std::move(script));
  if (teardown == Teardown::Skip) absl::IgnoreLeak(session.release());
  return result;
}

bool reportDiagnostics(Console& console, const CheckResult& result) {
  // A document on standard output would be mixed up with the command's own results.
  if (result.ok() && console.isStructured()) return true;
  if (!result.diagnostics().empty()) console.writeReport(result.report(console.renderOptions()));
  return result.ok();
}

}  // namespace wick::driver
