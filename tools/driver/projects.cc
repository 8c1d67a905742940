#include "wick/tools/driver/projects.h"

#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "wick/api/environment_builder.h"
#include "wick/runtime/native/native_code.h"
#include "wick/tools/driver/input.h"

namespace wick::driver {
namespace {

// `texts` are those of the operator files, and then of the stubs.
Projects::Found buildProject(Options options, const std::vector<std::string>& texts,
                             const DriverHooks& hooks) {
  for (const std::string& folder : options.import_paths) {
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
      return absl::NotFoundError(absl::StrCat("the import path `", folder, "` is not a folder"));
    }
  }
  EnvironmentBuilder builder;
  builder.setCodeGenerator(
      nativeCode({.after_steps = options.native_after.value_or(NativeCodeOptions().after_steps)}));
  auto text = texts.begin();
  for (const std::string& path : options.operator_files) builder.declareOperators(*text++, path);
  for (const std::string& path : options.stubs) builder.declareStub({path, *text++});
  if (hooks.configure) {
    if (absl::Status status = hooks.configure(builder); !status.ok()) return status;
  }
  absl::StatusOr<Environment> environment = builder.build();
  if (!environment.ok()) return environment.status();
  return std::make_shared<const Project>(Project{std::move(options), *std::move(environment)});
}

void appendPaths(std::vector<std::string>& paths, const std::vector<std::string>& more) {
  paths.insert(paths.end(), more.begin(), more.end());
}

}  // namespace

Projects::Projects(Options options, const DriverHooks& hooks)
    : options_(std::move(options)), hooks_(hooks) {
  // The scripts in the subfolders of a folder that is being checked may import those at its top.
  for (const std::string& path : std::exchange(options_.paths, {})) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
      options_.import_paths.push_back(path);
  }
}

absl::StatusOr<std::string> Projects::readOnce(const std::string& path) {
  const auto found = texts_.find(path);
  return (found != texts_.end() ? found : texts_.emplace(path, readFile(path)).first)->second;
}

Projects::Found Projects::withoutSettings() {
  const std::scoped_lock lock(mutex_);
  return make({}, [this](const std::string& path) { return readOnce(path); });
}

Projects::Found Projects::of(const std::string& script) {
  return of(script, [this](const std::string& path) { return readOnce(path); });
}

Projects::Found Projects::of(const std::string& script, const FileReader& read) {
  const std::scoped_lock lock(mutex_);
  const absl::StatusOr<Settings> settings = findSettings(script, read);
  if (!settings.ok()) return settings.status();
  return make(*settings, read);
}

Projects::Found Projects::make(const Settings& settings, const FileReader& read) {
  Options options = options_;
  // Two stubs of one host would declare everything twice.
  if (options.stubs.empty()) options.stubs = settings.stubs;
  appendPaths(options.operator_files, settings.operator_files);
  appendPaths(options.import_paths, settings.import_paths);
  if (!settings.root.empty()) options.import_paths.push_back(settings.root);
  options.strict = options.strict || settings.strict;

  std::vector<std::string> files = options.operator_files;
  appendPaths(files, options.stubs);
  std::vector<std::string> texts;
  for (const std::string& path : files) {
    absl::StatusOr<std::string> text = read(path);
    if (!text.ok()) return text.status();
    texts.push_back(*std::move(text));
  }
  const auto [entry, is_new] = made_.try_emplace(
      absl::StrCat(options.strict, options.stubs.size(), "\n", absl::StrJoin(files, "\n"), "\n\n",
                   absl::StrJoin(options.import_paths, "\n")));
  Made& made = entry->second;
  if (is_new || made.texts != texts) {
    made.project = buildProject(std::move(options), texts, hooks_);
    made.texts = std::move(texts);
  }
  return made.project;
}

}  // namespace wick::driver
