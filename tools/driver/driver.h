#pragma once

#include <functional>
#include <string>

#include "wick/wick.h"

namespace wick {

// What tells one build of the driver from another.
struct DriverHooks {
  // As help and error messages show it.
  std::string name = "wick";
  // Adds to the environment in which scripts are compiled: a backend, say.
  std::function<void(EnvironmentBuilder&)> configure;
};

// The `wick` program. It gives the exit status, and leaves some memory for the exit to free.
int driverMain(int argc, char** argv, const DriverHooks& hooks = {});

}  // namespace wick
