#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "wick/ir/compilation_unit.h"
#include "wick/ir/function.h"
#include "wick/source/diagnostic.h"
#include "wick/source/render.h"
#include "wick/source/source.h"

namespace wick {

struct Exports;

// What the frontend made of a script: diagnostics, and typed IR. It is immutable, and keeps alive
// all that it refers to.
class CheckResult {
 public:
  // Whether there is no error. There may be warnings.
  bool ok() const { return ok_; }
  // Whether the process ran out of memory. Then there is one error, which says so.
  bool isOutOfMemory() const { return unit_ == nullptr; }
  // Unless ok(): ResourceExhausted for that, or else InvalidArgument with the report().
  absl::Status status() const;

  // In source order. Their ranges are in sources().
  std::span<const Diagnostic> diagnostics() const;
  const SourceMap& sources() const { return unit().sources(); }
  std::string report(const RenderOptions& options = {}) const;
  // The script's.
  const std::string& name() const { return name_; }

  // The IR of the script and of what it imports. It means nothing unless ok().
  const CompilationUnit& unit() const;
  // The script's own functions and methods that were compiled, in source order.
  std::span<const GraphFunction* const> functions() const { return functions_; }
  // What CheckOptions::expression or main asked for. Null if there is nothing to run.
  const GraphFunction* entry() const { return entry_; }
  // Whether CheckOptions::scripted found something to check.
  bool foundScripted() const { return found_scripted_; }

 private:
  friend class CheckSession;
  friend class Environment;
  friend class Program;
  CheckResult() = default;
  // Making it allocates nothing.
  static CheckResult outOfMemory(std::string name);

  void addDiagnostics(const Diagnostics& more);

  std::shared_ptr<const CompilationUnit> unit_;
  std::string name_;
  std::vector<Diagnostic> diagnostics_;
  std::vector<const GraphFunction*> functions_;
  const GraphFunction* entry_ = nullptr;
  std::shared_ptr<const Exports> exports_;  // null unless it can be run
  bool ok_ = true;
  bool has_graphs_ = true;
  bool found_scripted_ = false;
};

}  // namespace wick
