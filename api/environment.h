#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "wick/api/check_result.h"
#include "wick/api/frontend.h"
#include "wick/api/program.h"
#include "wick/api/script.h"

namespace wick {

class Declarations;
class HostLinker;
namespace runtime {
class CodeGenerator;
}

// How checked IR becomes a Program.
struct LinkOptions {
  // Results are the same either way.
  bool optimize = true;
  // If set, an operator that nothing implements is no error until it is called.
  bool allow_missing_operators = false;
  // Whether to use the environment's code generator, if it has one. Results are the same.
  bool native = true;
  // For finding faults in Wick: a run is cancelled if any value lacks its static type. It is slow.
  bool verify_types = false;
};

// A CheckResult, and if that is ok() a Program.
class CompileResult : public CheckResult {
 public:
  // The status() if there is no program.
  absl::StatusOr<Program> program() const;

 private:
  friend class Environment;
  explicit CompileResult(CheckResult checked) : CheckResult(std::move(checked)) {}

  std::optional<Program> program_;
};

// All that scripts may use, with its implementation. An EnvironmentBuilder makes one. It is
// immutable and cheap to copy, threads may share it, and what it compiles may outlive it.
class Environment : public Frontend {
 public:
  // Python's builtins, and `torch` for checking only.
  Environment();

  CompileResult compile(Script script, const CheckOptions& check_options = {},
                        const LinkOptions& link_options = {}) const;
  // The program's functions are the root module's methods, without their `self`, and
  // `__call__`, which runs `forward` with its hooks. Each instance has its own copy of the model.
  CompileResult compile(const Archive& archive, const CheckOptions& check_options = {},
                        const LinkOptions& link_options = {}) const;
  // The first half of that. Unlike check(), it reads the weights, if there is a TensorLoader.
  CheckResult load(const Archive& archive, const CheckOptions& options = {}) const;
  // The second half of compile(), for what this environment has checked.
  CompileResult link(CheckResult checked, const LinkOptions& options = {}) const;

  // The text of a `.pyi` file that declares what is bound, for editors and `wick check --stub`.
  std::string stub() const;
  // Saves that in `folder` as `__builtins__.pyi`, where the driver and editors find it. Each
  // namespace also gets a module, so that other type checkers can follow its imports.
  absl::Status saveStubs(const std::string& folder) const;

 private:
  friend class EnvironmentBuilder;
  Environment(FrontendOptions options, std::shared_ptr<const Declarations> declarations,
              std::shared_ptr<const HostLinker> linker);

  std::shared_ptr<const Declarations> declarations_;
  std::shared_ptr<const HostLinker> linker_;
  std::shared_ptr<const runtime::CodeGenerator> code_generator_;  // may be null
};

}  // namespace wick
