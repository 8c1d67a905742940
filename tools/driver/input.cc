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
#include <variant>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/cleanup/cleanup.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/check_session.h"
#include "wick/tools/driver/imports.h"

namespace wick::driver {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kStandardInput = "-";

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

absl::StatusOr<Input> readInput(const std::string& path) {
  if (isArchiveFile(path)) return openArchive(path);
  absl::StatusOr<Script> script = readScript(path);
  if (!script.ok() || !Archive::hasMagic(script->text)) return script;
  return Archive::fromBytes(std::move(script->name), std::move(script->text));
}

CheckResult checkInput(const Invocation& invocation, const std::string& path, Input input,
                       CheckOptions options, Teardown teardown) {
  const Environment& environment = invocation.environment;
  options.definitions = invocation.options.functions;
  options.scripted = invocation.options.scripted;
  if (const auto* archive = std::get_if<Archive>(&input)) {
    return options.expression ? environment.load(*archive, options)
                              : environment.check(*archive, options);
  }

  auto& script = std::get<Script>(input);
  options.strict = invocation.options.strict;
  options.loader = placeAmongModules(script, path == kStandardInput ? "" : path,
                                     invocation.options.import_paths);
  // A part of a file can take a second session, to leave statements out.
  if (!options.definitions.empty() || options.scripted || options.expression) {
    return environment.check(std::move(script), options);
  }
  auto session = std::make_unique<CheckSession>(environment, std::move(options));
  CheckResult result = session->check(std::move(script));
  static absl::NoDestructor<std::vector<std::unique_ptr<CheckSession>>> kept;
  if (teardown == Teardown::Skip) kept->push_back(std::move(session));
  return result;
}

absl::StatusOr<CheckResult> checkFile(const Invocation& invocation, const std::string& path,
                                      CheckOptions options, Teardown teardown) {
  absl::StatusOr<Input> input = readInput(path);
  if (!input.ok()) return input.status();
  return checkInput(invocation, path, *std::move(input), std::move(options), teardown);
}

bool reportDiagnostics(Console& console, const CheckResult& result) {
  // A document on standard output would be mixed up with the command's own results.
  if (result.ok() && console.isStructured()) return true;
  if (result.diagnostics().empty()) return result.ok();
  DiagnosticReport report(console.renderOptions());
  report.add(result.sources(), result.diagnostics(), result.name());
  console.writeReport(report);
  return result.ok();
}

}  // namespace wick::driver
