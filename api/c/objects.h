#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "wick/wick.h"
#include "wick/wick_c.h"

// What the C API's opaque pointers point to.

struct wick_error {
  std::string message;
  std::string class_name;
  std::string traceback;
};

struct wick_environment {
  wick::Environment environment;
};

struct wick_program {
  wick::CompileResult result;
  wick::Environment environment;
  std::string report;
  std::vector<wick_diagnostic> diagnostics;
};

struct wick_instance {
  wick_instance(const wick_program& program, const wick::Limits& limits, void* data)
      : instance(*program.result.program(), {.limits = limits, .data = this}),
        environment(program.environment),
        data(data) {}

  wick::Instance instance;
  wick::Environment environment;
  void* data;
  // What a callback that gives NULL raises.
  absl::Status pending;
  // The host's classes that have been named so far.
  std::map<std::string, wick::TypePtr, std::less<>> classes;
};
