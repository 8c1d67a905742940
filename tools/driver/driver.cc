#include "wick/tools/driver/driver.h"

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <new>
#include <string>
#include <system_error>
#include <utility>
#include <variant>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "wick/tools/driver/command_line.h"
#include "wick/tools/driver/commands.h"
#include "wick/tools/driver/console.h"
#include "wick/tools/driver/input.h"
#include "wick/tools/driver/projects.h"

namespace wick {
namespace driver {
namespace {

// `bazel run` starts a program among its runfiles, and says where the user was.
void returnToUsersFolder() {
  const char* folder = std::getenv("BUILD_WORKING_DIRECTORY");
  std::error_code error;
  if (folder != nullptr &&
      absl::StrContains(std::filesystem::current_path(error).native(), ".runfiles")) {
    std::filesystem::current_path(folder, error);
  }
}

Exit dispatch(const Options& options, const DriverHooks& hooks, Console& console) {
  Projects projects(options, hooks);
  const Projects::Found project =
      options.file.empty() ? projects.withoutSettings() : projects.of(options.file);
  if (!project.ok()) {
    console.error(project.status().message());
    return Exit::Trouble;
  }
  const Invocation invocation = {options.file.empty() ? options : (*project)->options,
                                 (*project)->environment, console, projects};
  switch (options.command) {
    case Command::Check:
      return checkCommand(invocation);
    case Command::Compile:
      return compileCommand(invocation);
    case Command::Run:
      return runCommand(invocation, hooks.take_result);
    case Command::Lsp:
      return lspCommand(invocation);
    case Command::Inspect:
      return inspectCommand(invocation);
    case Command::Subtype:
      return subtypeCommand(invocation);
    case Command::Schema:
      return schemaCommand(invocation);
    case Command::Explain:
      return explainCommand(invocation);
  }
  return Exit::Trouble;
}

Exit drive(int argc, char** argv, const DriverHooks& hooks) {
  const auto parsed =
      parseCommandLine(hooks.name, {argv + (argc > 0 ? 1 : 0), argv + argc}, hooks.options);
  const auto* options = std::get_if<Options>(&parsed);
  Console console(hooks.name, options != nullptr ? *options : Options());

  Exit status = Exit::Fine;
  if (const auto* help = std::get_if<HelpText>(&parsed)) {
    console.write(help->text);
  } else if (const auto* error = std::get_if<UsageError>(&parsed)) {
    console.error(error->message);
    for (const std::string& hint : error->hints) console.hint(hint);
    status = Exit::Trouble;
  } else {
    try {
      status = dispatch(*options, hooks, console);
    } catch (const std::bad_alloc&) {
      console.error("out of memory");
      status = Exit::Failed;
    }
  }
  return console.finish() ? status : Exit::Trouble;
}

}  // namespace
}  // namespace driver

int driverMain(int argc, char** argv, const DriverHooks& hooks) {
  // A closed pipe ends the process in silence, whatever its parent chose. A file that has reached
  // its size limit is reported like a full disk.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  driver::returnToUsersFolder();
  return static_cast<int>(driver::drive(argc, argv, hooks));
}

}  // namespace wick
