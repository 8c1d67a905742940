#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "wick/tools/driver/extra_option.h"
#include "wick/wick.h"

namespace wick {

// What tells one build of the driver from another.
struct DriverHooks {
  // As help and error messages show it.
  std::string name = "wick";
  // More options for every command. They are read before `configure` is called.
  std::vector<ExtraOption> options;
  // Adds to the environment in which scripts are compiled: a backend, say.
  std::function<absl::Status(EnvironmentBuilder&)> configure;
  // Unless `take_result` is null when `run` starts, it is given the result, which is not printed.
  std::function<absl::Status(const IValue&)> take_result;
};

// The `wick` program. It gives the exit status, and leaves some memory for the exit to free.
int driverMain(int argc, char** argv, const DriverHooks& hooks = {});

}  // namespace wick
