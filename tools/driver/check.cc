#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <future>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/source/render.h"
#include "wick/source/wording.h"
#include "wick/tools/driver/commands.h"
#include "wick/tools/driver/heap.h"
#include "wick/tools/driver/input.h"
#include "wick/tools/driver/projects.h"

namespace wick::driver {
namespace {

namespace fs = std::filesystem;

using Outcome = absl::StatusOr<CheckResult>;

constexpr size_t kMemoryPerSourceByte = 12;
constexpr auto kProgressDelay = std::chrono::milliseconds(500);
constexpr auto kProgressInterval = std::chrono::milliseconds(100);

// Adds the folder's scripts in a stable order, leaving out hidden names and links to folders.
bool collectScripts(const fs::path& folder, Console& console, std::vector<std::string>& files) {
  std::error_code error;
  std::vector<fs::directory_entry> entries;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    if (!at->path().filename().native().starts_with('.')) entries.push_back(*at);
  }
  bool ok = !error;
  if (error) console.error(absl::StrCat("can't read `", folder.string(), "`: ", error.message()));

  std::ranges::sort(entries);
  for (const fs::directory_entry& entry : entries) {
    if (entry.is_directory(error)) {
      if (!entry.is_symlink(error)) ok = collectScripts(entry.path(), console, files) && ok;
    } else if (entry.path().extension() == ".py" && !entry.is_other(error)) {
      files.push_back(entry.path().lexically_normal().string());
    }
  }
  return ok;
}

Outcome checkInProject(const Invocation& invocation, const std::string& file, Teardown teardown) {
  const Projects::Found project = invocation.projects.of(file);
  if (!project.ok()) return project.status();
  return checkFile(
      {(*project)->options, (*project)->environment, invocation.console, invocation.projects}, file,
      {.keep = Keep::Diagnostics}, teardown);
}

// Checks the files on all cores, and hands over their outcomes in order, on the calling thread.
void checkAll(const Invocation& invocation, const std::vector<std::string>& files,
              absl::FunctionRef<void(const Outcome&)> take) {
  if (files.size() == 1) {
    // Faulting pages in one at a time would take a tenth of the time for a long file.
    std::error_code unknown;
    const size_t size = fs::file_size(files.front(), unknown);
    if (!unknown) expectToAllocate(size * kMemoryPerSourceByte);
    return take(checkInProject(invocation, files.front(), Teardown::Skip));
  }

  // A task hands an exception, such as `bad_alloc`, to the calling thread.
  std::vector<std::packaged_task<Outcome()>> tasks;
  std::vector<std::future<Outcome>> outcomes;
  tasks.reserve(files.size());
  outcomes.reserve(files.size());
  for (const std::string& file : files) {
    tasks.emplace_back([&] { return checkInProject(invocation, file, Teardown::Do); });
    outcomes.push_back(tasks.back().get_future());
  }

  std::atomic<size_t> next = 0;
  std::vector<std::jthread> workers(
      std::min<size_t>(files.size(), std::max(1U, std::thread::hardware_concurrency())));
  for (std::jthread& worker : workers) {
    worker = std::jthread([&] {
      // A task that is kept would keep its outcome.
      for (size_t i = next++; i < tasks.size(); i = next++) std::exchange(tasks[i], {})();
    });
  }

  auto next_progress = std::chrono::steady_clock::now() + kProgressDelay;
  for (size_t i = 0; i < files.size(); ++i) {
    while (outcomes[i].wait_until(next_progress) == std::future_status::timeout) {
      invocation.console.showProgress(absl::StrCat("checked ", i, " of ", files.size(), " files"));
      next_progress = std::chrono::steady_clock::now() + kProgressInterval;
    }
    take(outcomes[i].get());
  }
}

// The diagnostics of all the files. A mistake in a module that several of them import counts once.
class Findings {
 public:
  explicit Findings(const RenderOptions& options) : report_(options) {}

  void add(const CheckResult& result) {
    std::vector<Diagnostic> fresh;
    const Source* last_source = nullptr;
    std::string file = result.name();
    for (const Diagnostic& diagnostic : result.diagnostics()) {
      const Source* source = result.sources().find(diagnostic.range);
      if (source != nullptr && source != last_source) {
        std::error_code ignored;
        file = fs::weakly_canonical(source->name(), ignored).string();
        last_source = source;
      }
      const size_t offset = source != nullptr ? diagnostic.range.begin - source->base() : 0;
      if (!seen_.insert(absl::StrCat(file, ":", offset, ":", diagnostic.message)).second) continue;
      fresh.push_back(diagnostic);
      if (diagnostic.severity != Severity::Error) continue;
      if (error_count_++ == 0) first_code_ = diagnostic.code;
      files_with_errors_.insert(file);
    }
    report_.add(result.sources(), fresh, result.name());
  }

  bool hasErrors() const { return error_count_ != 0; }
  Code firstCode() const { return first_code_; }
  const DiagnosticReport& report() const { return report_; }
  std::string summary(size_t file_count) const {
    return absl::StrCat("found ", counted(error_count_, "error"), " in ",
                        counted(files_with_errors_.size(), "file"), " (checked ",
                        counted(file_count, "file"), ")\n");
  }

 private:
  DiagnosticReport report_;
  absl::flat_hash_set<std::string> seen_;
  absl::flat_hash_set<std::string> files_with_errors_;
  size_t error_count_ = 0;
  Code first_code_ = {};
};

}  // namespace

Exit checkCommand(const Invocation& invocation) {
  Console& console = invocation.console;
  const Options& options = invocation.options;
  std::vector<std::string> files;
  bool all_read = true;
  bool has_folder = false;
  for (const std::string& path : invocation.options.paths) {
    if (std::error_code ignored; !fs::is_directory(path, ignored)) {
      files.push_back(path);
      continue;
    }
    has_folder = true;
    const size_t before = files.size();
    if (!collectScripts(path, console, files)) {
      all_read = false;
    } else if (files.size() == before) {
      console.warning(absl::StrCat("there are no scripts in `", path, "`"));
    }
  }

  Findings findings(console.renderOptions());
  size_t checked = 0;
  bool found_scripted = false;
  // The files of one project share a mistake in its settings.
  absl::flat_hash_set<std::string> troubles;
  checkAll(invocation, files, [&](const Outcome& outcome) {
    if (outcome.ok()) {
      findings.add(*outcome);
      found_scripted = found_scripted || outcome->foundScripted();
      ++checked;
    } else {
      if (troubles.emplace(outcome.status().message()).second)
        console.error(outcome.status().message());
      all_read = false;
    }
  });

  console.writeReport(findings.report());
  if (findings.hasErrors() && (has_folder || files.size() > 1) && !console.isStructured()) {
    const bool is_spaced = options.format == DiagnosticFormat::Text;
    console.writeError(absl::StrCat(is_spaced ? "\n" : "", findings.summary(checked)));
  }
  if (findings.hasErrors() && options.format == DiagnosticFormat::Text && console.isTerminal()) {
    console.hint(absl::StrCat("`wick explain ", codeName(findings.firstCode()), "` says more"));
  }
  if (!all_read) return Exit::Trouble;
  if (findings.hasErrors()) return Exit::Failed;
  if (options.scripted && !found_scripted && options.functions.empty()) {
    console.error("`--scripted` found nothing to check: nothing is handed to `torch.jit.script`");
    console.hint("name a function with `--function NAME`, or check a saved model's `.pt` file");
    return Exit::Failed;
  }
  return Exit::Fine;
}

}  // namespace wick::driver
