#include "wick/tools/lsp/workspace.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <memory>
#include <set>
#include <system_error>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "wick/api/source_loader.h"
#include "wick/api/version.h"
#include "wick/source/library_source.h"
#include "wick/source/uri.h"
#include "wick/tools/lsp/text.h"

namespace wick::lsp {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMaxFilesSearched = 200'000;

std::string realPath(const std::string& path) {
  std::error_code error;
  const fs::path real = path.empty() ? fs::path() : fs::weakly_canonical(path, error);
  return error ? path : real.string();
}

absl::StatusOr<std::string> readFromDisk(const std::string& path) {
  std::error_code error;
  const uintmax_t size = fs::file_size(path, error);
  std::string text(error || size > SourceMap::kMaxSourceBytes ? 0 : size, '\0');
  if (text.size() != size ||
      !std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text))) {
    return absl::NotFoundError(absl::StrCat("can't read `", path, "`"));
  }
  return text;
}

fs::path libraryFolder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if ((cache == nullptr || *cache != '/') && home == nullptr) return {};
  const fs::path base = cache != nullptr && *cache == '/' ? cache : fs::path(home) / ".cache";
  return realPath(base / "wick" / absl::StrCat("library-", kVersion));
}

// Gives the copy's path, or nothing if it can't be made.
std::string copyOfLibrary(std::string_view source_name, std::string_view text) {
  const std::string_view module =
      absl::StripSuffix(absl::StripPrefix(source_name, kLibrarySourcePrefix), ">");
  if (libraryFolder().empty()) return "";
  const fs::path path = libraryFolder() / absl::StrCat(module, ".py");
  if (const auto there = readFromDisk(path); there.ok() && *there == text) return path;
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);
  fs::remove(path, ignored);
  if (!(std::ofstream(path, std::ios::binary) << text).flush()) return "";
  fs::permissions(path, fs::perms::owner_read, ignored);
  return path;
}

// Leaves out hidden names, links to folders and virtual environments. False if there are too many.
bool addScriptsIn(const std::string& folder, std::set<std::string>& paths) {
  size_t seen = 0;
  std::error_code error;
  fs::recursive_directory_iterator at(folder, fs::directory_options::skip_permission_denied, error);
  for (; !error && at != fs::recursive_directory_iterator(); at.increment(error)) {
    if (++seen > kMaxFilesSearched) return false;
    std::error_code ignored;
    const std::string name = at->path().filename();
    if (name.starts_with('.') || name == "node_modules" ||
        (at->is_directory(ignored) && fs::exists(at->path() / "pyvenv.cfg", ignored))) {
      at.disable_recursion_pending();
    } else if (name.ends_with(".py")) {
      paths.insert(realPath(at->path()));
    }
  }
  return true;
}

}  // namespace

// Puts open files in place of saved ones, and names each module by its real path.
class Workspace::Loader final : public SourceLoader {
 public:
  Loader(const Workspace& workspace, std::shared_ptr<const SourceLoader> saved, fs::path folder)
      : workspace_(workspace), saved_(std::move(saved)), folder_(std::move(folder)) {}

  absl::StatusOr<ModuleSource> load(std::string_view name) const override {
    absl::StatusOr<ModuleSource> module = saved_->load(name);
    if (!module.ok() && !absl::IsNotFound(module.status())) return module;
    // One that has never been saved is found beside the script.
    const std::string path =
        module.ok() ? realPath(module->file_name)
                    : (folder_ / (absl::StrReplaceAll(name, {{".", "/"}}) + ".py")).string();
    if (const Document* open = workspace_.findByPath(path))
      return ModuleSource{path, open->text, module.ok() && module->is_package};
    if (module.ok()) module->file_name = path;
    return module;
  }

  absl::StatusOr<Archive> openArchive(std::string_view path) const override {
    return saved_->openArchive(path);
  }

  std::vector<std::string> modulesIn(std::string_view package) const override {
    return saved_->modulesIn(package);
  }

 private:
  const Workspace& workspace_;
  std::shared_ptr<const SourceLoader> saved_;
  fs::path folder_;
};

Document* Workspace::find(std::string_view uri) {
  const auto found = documents_.find(uri);
  return found != documents_.end() ? &found->second : nullptr;
}

const Document* Workspace::findByPath(std::string_view path) const {
  for (const auto& [uri, document] : documents_) {
    if (document.path == path) return &document;
  }
  return nullptr;
}

absl::StatusOr<std::string> Workspace::read(const std::string& path) const {
  if (const Document* open = findByPath(realPath(path))) return open->text;
  return readFromDisk(path);
}

void Workspace::open(const std::string& uri, std::string text, int64_t version) {
  Document& document = documents_[uri] = {uri, realPath(pathOfUri(uri)), std::move(text), version};
  last_edited_ = uri;
  if (const auto saved = readFromDisk(document.path); !saved.ok() || *saved != document.text)
    forgetChecks();
}

void Workspace::close(std::string_view uri) {
  if (const auto found = documents_.find(uri); found != documents_.end()) documents_.erase(found);
  forgetChecks();
}

void Workspace::noteEdit(Document& document) {
  last_edited_ = document.uri;
  if (document.path.ends_with(".pyi") || document.path.ends_with(".toml")) return forgetChecks();
  for (auto& [uri, other] : documents_) {
    if (&other != &document && other.analysis && !other.analysis->textOf(document.path)) continue;
    other.analysis.reset();
    other.is_unreported = true;
  }
}

void Workspace::forgetChecks() {
  for (auto& [uri, document] : documents_) {
    document.analysis.reset();
    document.is_unreported = true;
  }
}

Document* Workspace::nextUnreported() {
  if (Document* last = find(last_edited_); last != nullptr && last->is_unreported) return last;
  for (auto& [uri, document] : documents_) {
    if (document.is_unreported) return &document;
  }
  return nullptr;
}

absl::StatusOr<ide::Analysis*> Workspace::analyse(Document& document) {
  if (document.analysis) return &*document.analysis;
  Script script(document.path.empty() ? document.uri : document.path, document.text);
  Project project =
      find_project_(document.path, script, [this](const std::string& path) { return read(path); });
  if (project.options.loader) {
    project.options.loader = std::make_shared<Loader>(*this, std::move(project.options.loader),
                                                      fs::path(document.path).parent_path());
  }
  absl::StatusOr<ide::Analysis> analysis =
      ide::Analysis::of(project.frontend, std::move(script), project.options, encoding);
  if (!analysis.ok()) return analysis.status();
  document.folders = std::move(project.folders);
  document.project_problem = std::move(project.problem);
  return &document.analysis.emplace(*std::move(analysis));
}

absl::Status Workspace::search(Document& origin, const ide::Target& target,
                               absl::FunctionRef<absl::Status(Document&)> visit) {
  if (absl::Status status = visit(origin); !status.ok() || target.is_local) return status;
  std::set<std::string> folders(origin.folders.begin(), origin.folders.end());
  for (const std::string& root : roots) {
    if (origin.path.starts_with(realPath(root) + "/")) folders.insert(realPath(root));
  }
  std::set<std::string> paths;
  for (const std::string& folder : folders) {
    if (!addScriptsIn(folder, paths))
      return absl::ResourceExhaustedError(
          absl::StrCat("`", folder, "` has too many files to search"));
  }

  const auto look_in = [&](Document& document) {
    if (&document == &origin || !isScript(document) ||
        !absl::StrContains(document.text, target.name))
      return absl::OkStatus();
    const absl::Status status = analyse(document).status();
    return status.ok() ? visit(document) : status;
  };
  for (auto& [uri, document] : documents_) {
    paths.erase(document.path);
    if (absl::Status status = look_in(document); !status.ok()) return status;
  }
  for (const std::string& path : paths) {
    Document closed = {uriOfPath(path), path, readFromDisk(path).value_or("")};
    constexpr std::string_view kByteOrderMark = "\uFEFF";  // which editors don't count
    if (closed.text.starts_with(kByteOrderMark)) closed.text.erase(0, kByteOrderMark.size());
    if (absl::Status status = look_in(closed); !status.ok()) return status;
  }
  return absl::OkStatus();
}

bool Workspace::isScript(const Document& document) {
  const fs::path path = document.path;
  return path.extension() != ".pyi" && path.extension() != ".toml" &&
         (path.empty() || path.parent_path() != libraryFolder());
}

std::string Workspace::uriOf(const std::string& file, const Document& document) const {
  if (file == document.path || file == document.uri) return document.uri;
  std::string path;
  if (!file.starts_with(kLibrarySourcePrefix)) {
    path = realPath(file);
  } else if (document.analysis) {
    path = copyOfLibrary(file, document.analysis->textOf(file).value_or(""));
  }
  if (std::error_code ignored; path.empty() || fs::is_directory(path, ignored)) return "";
  const Document* open = findByPath(path);
  return open != nullptr ? open->uri : uriOfPath(path);
}

}  // namespace wick::lsp
