#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "wick/runtime/linker.h"
#include "wick/runtime/raw_values.h"
#include "wick/runtime/run_error.h"
#include "wick/runtime/run_limits.h"
#include "wick/runtime/world.h"
#include "wick/types/ivalue.h"

namespace wick::runtime {

struct Function;
class Machine;
class Program;
class TestPeer;

// One running copy of a Program, with its own heap, module-level values and limits. It is for one
// thread at a time, but see cancel(). A call that fails gives nothing and sets error(); the
// instance can still be used. An operator may call into the instance that called it.
class Instance {
 public:
  // Without a sink, what is printed is dropped. If the process has no memory for an instance, each
  // of its calls is a MemoryError.
  explicit Instance(std::shared_ptr<const Program> program, const Limits& limits = {},
                    PrintSink sink = nullptr);
  Instance(Instance&&) noexcept;
  Instance& operator=(Instance&&) noexcept;
  ~Instance();

  const Program& program() const { return *program_; }

  // Runs the program's top level, unless that has been done. Every call does so first.
  bool initialize();

  // Takes a value for every parameter. They are checked against the parameters' types (TypeError)
  // and copied, as is the result. An int converts to a float.
  std::optional<IValue> call(const Function& function, std::span<const IValue> arguments = {},
                             Sharing sharing = Sharing::Kept);

  // The same, but gives the result as `wick run` shows it: its repr, or `Color.RED` for an enum
  // member, or nothing but an empty string for None.
  std::optional<std::string> callForDisplay(const Function& function,
                                            std::span<const IValue> arguments = {});

  // The quickest call. The caller has checked that each parameter is an int, a float or a bool,
  // and that the result is one too, or None.
  std::optional<RawScalar> callScalar(const Function& function, const RawScalar* arguments);
  // The next quickest. The caller has checked that each argument has its parameter's type. `take`
  // is given the result, unless the call fails before that.
  bool callRaw(const Function& function, std::span<RawArgument> arguments,
               absl::FunctionRef<void(RawScalar)> take);

  // Of the last call that failed.
  const RunError& error() const;
  // The same failure as a status. An operator that returns it passes on the very exception.
  absl::Status errorStatus() const;

  // The host's own, for its operators to find.
  void* userData() const { return user_data_; }
  void setUserData(void* data) { user_data_ = data; }

  // For an operator that changes something outside the instance: `undo` is called when the
  // outermost call ends, however it ends. Of those with one `key`, only the first is kept.
  void atEndOfRun(const void* key, std::function<void()> undo);

  // The limit on memory takes effect at once, and the rest from the next outermost call.
  void setLimits(const Limits& limits);
  void setPrintSink(PrintSink sink);
  void setWorld(World world);

  // Ends the outermost call in progress with CancelledError, and does nothing if there is none. Any
  // thread, an operator or a signal handler may call it.
  void cancel();

  size_t bytesInUse() const;
  // Of the last outermost call.
  uint64_t stepsTaken() const;
  // Frees unreachable cycles now, not when the heap has grown. Not during a call.
  void collectGarbage();
  // Runs the `finally` and `with` blocks of the generators that are still suspended, as Python does
  // when it exits. The destructor runs no script. Only a limit can fail this.
  bool closeGenerators();

 private:
  friend class Handles;
  friend class TestPeer;
  friend RawScalar rawResult(Instance& caller, std::string_view text);
  friend RawScalar rawResult(Instance& caller, IValue object);

  std::shared_ptr<const Program> program_;
  std::unique_ptr<Machine> machine_;  // null if there was no memory for it
  void* user_data_ = nullptr;
};

}  // namespace wick::runtime
