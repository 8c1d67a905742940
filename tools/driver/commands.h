#pragma once

#include <functional>

#include "wick/tools/driver/console.h"
#include "wick/tools/driver/options.h"
#include "wick/wick.h"

// A command has a file of its own, a row in command_line.cc and a case in driver.cc.
namespace wick::driver {

class Projects;

// All that a command works with. For one on a single file, the first two are of its project.
struct Invocation {
  const Options& options;
  const Environment& environment;
  Console& console;
  Projects& projects;
};

Exit checkCommand(const Invocation& invocation);
Exit compileCommand(const Invocation& invocation);
// See DriverHooks::take_result.
using TakeResult = std::function<absl::Status(const IValue&)>;
// A script that raises SystemExit chooses its own status.
Exit runCommand(const Invocation& invocation, const TakeResult& take_result);
Exit lspCommand(const Invocation& invocation);
Exit inspectCommand(const Invocation& invocation);
Exit subtypeCommand(const Invocation& invocation);
Exit schemaCommand(const Invocation& invocation);
Exit explainCommand(const Invocation& invocation);

}  // namespace wick::driver
