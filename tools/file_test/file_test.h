#pragma once

#include <functional>

#include "wick/wick.h"

namespace wick {

struct FileTestHooks {
  // Installs a backend. With one, the calls of cases that are tagged `tensors` run too.
  std::function<void(EnvironmentBuilder&)> install_backend;
};

// A GoogleTest program with a test for each case and each golden file in the files and folders that
// the arguments name; by default in testdata/. `--update` rewrites the golden files.
int fileTestMain(int argc, char** argv, const FileTestHooks& hooks = {});

}  // namespace wick
