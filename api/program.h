#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "wick/api/check_result.h"
#include "wick/ir/compilation_unit.h"
#include "wick/ir/function.h"

namespace wick {

namespace runtime {
class Program;
}

struct Exports;
class HostLinker;
class HostTypes;
template <typename Signature>
class Function;
namespace internal {
class FunctionHandle;
class HandleAccess;
}  // namespace internal

// A compiled script. It is immutable and cheap to copy, and threads may share it. Its instances and
// function handles keep it alive, so a host may replace a program while they are in use.
class Program {
 public:
  // A handle such as `function<double(int64_t)>("price")`. If the script's signature doesn't fit
  // this one, InvalidArgument says why not. The name of a class gives its constructor. It is
  // defined in function.h.
  template <typename Signature>
  absl::StatusOr<Function<Signature>> function(std::string_view name) const;

  // The script's own functions and methods, in source order.
  std::span<const GraphFunction* const> functions() const;
  // The function of this name. If there is none, NotFound suggests the closest.
  absl::StatusOr<const GraphFunction*> find(std::string_view name) const;
  // What CheckOptions::expression or main asked for. Null if there is nothing to run.
  const GraphFunction* entry() const;

  const CompilationUnit& unit() const;
  // The bytecode as text. It is for people, and may change.
  std::string disassemble() const;

 private:
  friend class Environment;
  friend class Instance;
  friend class internal::FunctionHandle;
  friend class internal::HandleAccess;
  struct State;

  Program(std::shared_ptr<const runtime::Program> code, const CheckResult& checked,
          std::shared_ptr<const HostLinker> linker);

  const std::shared_ptr<const runtime::Program>& code() const;
  const HostTypes& types() const;
  const Exports& exports() const;
  // A function, or else what makes an object of the class of this name from so many arguments.
  absl::StatusOr<const GraphFunction*> findCallee(std::string_view name, size_t arguments) const;

  std::shared_ptr<const State> state_;
};

}  // namespace wick
