#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/api/held_object.h"
#include "wick/api/program.h"
#include "wick/runtime/instance.h"
#include "wick/runtime/run_error.h"
#include "wick/runtime/run_limits.h"
#include "wick/types/ivalue.h"

namespace wick {

using runtime::Limits;
using runtime::LocalZone;
using runtime::PrintSink;
using runtime::RunError;
using runtime::World;

struct InstanceOptions {
  Limits limits;
  // Without a sink, what scripts print is dropped.
  PrintSink print;
  // The host's own, for its functions to find through Instance::data().
  void* data = nullptr;
  // The clock, the seed of `random`, `sys.stdin` and the like. By default there is none of them.
  World world;
};

struct KeywordArgument {
  std::string_view name;
  IValue value;
};

// What became of the module-level variables when a script was reloaded.
struct ReloadReport {
  struct Dropped {
    // Of a variable, or else `Class.attribute` for a part of one that is otherwise kept.
    std::string name;
    std::string reason;
  };
  std::vector<std::string> kept;
  std::vector<Dropped> dropped;
};

// One running copy of a Program, with its own heap, module-level values and limits. It is for one
// thread at a time, but see cancel(). It can still be used after a call has failed, unless that was
// in the middle of an import inside a function. A host function may call into the instance that
// called it, but must not move or destroy it.
//
// When a script raises, the status has the last line of the traceback, such as `ValueError: text`.
// Its code is ResourceExhausted for the limits on steps and memory, DeadlineExceeded for that on
// time, Cancelled after cancel(), and otherwise Aborted.
class Instance : private runtime::Instance {
 public:
  explicit Instance(Program program, InstanceOptions options = {});

  // The instance that has called an operator.
  static Instance& of(runtime::Instance& caller) { return static_cast<Instance&>(caller); }

  const Program& program() const { return program_; }
  void* data() const { return userData(); }

  // Runs the script's top level, as a call of its own, unless that has been done. Otherwise the
  // first call does, within its limits. If it fails its work is dropped, and the next call starts
  // it afresh.
  absl::Status initialize();

  // Calls a function by name. The arguments are checked against its parameters, and copied.
  absl::StatusOr<IValue> call(std::string_view name, const std::vector<IValue>& arguments = {},
                              const std::vector<KeywordArgument>& keywords = {});
  // The same for one of the program's functions, given a value for every parameter.
  absl::StatusOr<IValue> call(const GraphFunction& function, std::span<const IValue> arguments);

  // Runs Program::entry(), and gives its result as `wick run` shows it, which is empty for None.
  absl::StatusOr<std::string> run(std::span<const IValue> arguments = {});

  // The value of a module-level name; of an imported script's as `module.name`. One that is no `T`
  // is a TypeError. It is defined in handle.h.
  template <typename T>
  absl::StatusOr<T> variable(std::string_view name);

  // Runs this instance's top level, and then gives its variables copies of the values that they
  // have in `old`, an instance of an earlier version of the script, where those still fit. `old` is
  // not changed, and its handles stay its own. If this fails, go on with `old`.
  absl::StatusOr<ReloadReport> reloadFrom(Instance& old);

  // For host functions, which should return the status if it is not OK. Even if they don't, the
  // call has ended, in a way that no script can catch.
  //
  // Counts work against the limit on steps and a task's budget, and notices time and cancel().
  absl::Status chargeSteps(uint64_t steps);
  // The bytes count against the limit on memory until the pointer is dropped, on any thread.
  absl::StatusOr<std::shared_ptr<void>> chargeMemory(size_t bytes);
  // Ends the outermost call with a CancelledError that has this message.
  absl::Status abort(std::string reason);

  // The last exception that ended a call, as data and as Python would print it.
  using runtime::Instance::error;
  std::string traceback() const;
  // Whether a failure is such an exception, and not a call that was refused before it began.
  static bool wasRaised(const absl::Status& status);

  // wick/runtime/instance.h describes these.
  using runtime::Instance::bytesInUse;
  using runtime::Instance::cancel;
  using runtime::Instance::closeGenerators;
  using runtime::Instance::collectGarbage;

  using runtime::Instance::setLimits;
  using runtime::Instance::setPrintSink;
  using runtime::Instance::stepsTaken;

 private:
  friend class internal::FunctionHandle;
  friend class internal::HandleAccess;
  friend class runtime::TestPeer;
  friend const std::shared_ptr<internal::PartTable>& partsOf(Instance& instance) {
    if (!instance.parts_) instance.parts_ = std::make_shared<internal::PartTable>();
    return instance.parts_;
  }

  const runtime::Program& code() const { return runtime::Instance::program(); }
  absl::StatusOr<const runtime::Function*> codeOf(const GraphFunction& function) const;
  absl::StatusOr<IValue> invoke(const GraphFunction& function, std::span<const IValue> arguments,
                                runtime::Sharing sharing);
  absl::Status failure() const;

  Program program_;
  std::shared_ptr<internal::PartTable> parts_;
};

}  // namespace wick
