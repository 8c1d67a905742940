#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/runtime/bytecode/function.h"
#include "wick/runtime/bytecode/image.h"
#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/vm.h"
#include "wick/runtime/run_error.h"
#include "wick/runtime/run_limits.h"
#include "wick/runtime/vm/halt.h"
#include "wick/runtime/vm/roots.h"
#include "wick/runtime/world.h"

namespace wick::runtime {

// The state of one Instance, and the interpreter over it.
//
// Frames lie one after another on a stack in the heap, and a call between scripts' functions
// doesn't recurse in C++. The stack moves when it grows, so whatever can run a script is called
// with `frame_` set, and the registers are found from that afterwards.
class Machine final : public Vm {
 public:
  // Brackets each call from the host. The outermost starts the count of steps and time.
  class HostCall {
   public:
    HostCall(Machine& machine, Instance& instance) : machine_(machine) {
      machine.instance_ = &instance;
      if (machine.host_calls_++ == 0) machine.beginRun();
    }
    HostCall(const HostCall&) = delete;
    HostCall& operator=(const HostCall&) = delete;
    ~HostCall() {
      if (--machine_.host_calls_ == 0) machine_.endRun();
    }

   private:
    Machine& machine_;
  };

  Machine(const Image& image, const Limits& limits, PrintSink sink);
  ~Machine();

  // machine.cc: limits, and what Vm promises.
  void setLimits(const Limits& limits);
  void setPrintSink(PrintSink sink) { sink_ = std::move(sink); }
  void setWorld(World world) { world_ = std::move(world); }
  void atEndOfRun(const void* key, std::function<void()> undo);
  void cancel() { is_cancelled_.store(true, std::memory_order_relaxed); }
  uint64_t stepsTaken() const { return steps_allowed_ - steps_in_reserve_ - fuel_; }
  // Frees cycles, and big ints that are no longer in use. Call it only where a script could run.
  void collectGarbage();
  const Layout& layoutOf(const Type& type) override;
  Failure outOfMemory() override;
  Result<> print(std::string_view text) override;
  Result<> reachWorld(absl::FunctionRef<absl::Status(const World&)> use) override;
  std::string describe(const IValue& opaque, bool as_repr) override;

  // operators.cc
  Owned<> askHost(absl::FunctionRef<absl::StatusOr<IValue>()> ask) override;
  Result<> copyForHost(Boxed value, const TypePtr& type, IValue& out) override;

  // calls.cc
  Owned<> call(const Function& function, std::span<const Boxed> arguments) override;
  Owned<> call(const Closure& closure, std::span<const Boxed> arguments) override;

  // Gives the registers for the arguments. Fill them in, and then at once execute().
  Result<Word*> prepare(const Function& function) {
    WICK_TRY(checkStack());
    const size_t top = frame_ != nullptr ? frame_ - stack_ + functionOf(frame_).frame_size : 0;
    WICK_TRY(reserveStack(top + kEntry->b + function.frame_size));
    return stack_ + top + kEntry->b;
  }

  // top_level.cc. Runs the program's top level, unless that has begun. Each call from the host
  // starts with it.
  Result<> initialize() {
    if (readiness_ == Readiness::Ready) [[likely]]
      return {};
    return initializeSlowly();
  }

  // A boxed result is owned.
  Result<Word> execute(const Function& function, Word* registers) {
    WICK_TRY(enterFromNative(registers));
    openFrame(registers, function, kEntry);
    return run({function.code, registers}, /*is_raising=*/false);
  }

  // generators.cc
  Result<Word> resume(Generator& generator, Boxed sent, Boxed thrown) override;
  // Each closes generators, if the program has any that need it, and ignores what they raise.
  // Only a limit or a RecursionError can fail them.
  Result<> closeDropped();
  Result<> closeAll();
  // After a call from the host has failed, and its error has been recorded.
  void closeAfterFailure();

  // holding.cc
  bool isRunning() const { return host_calls_ != 0; }
  RootTable& roots() { return roots_; }
  // A new handle.
  IValue hold(Boxed value);
  // Raises unless it is a handle of this machine's.
  Result<Root*> rootOf(const IValue& handle);
  // The bytes count against the limit until `handle` is dropped.
  Result<> holdMemory(size_t bytes, IValue& handle);
  void refundCharges() override { roots_.refundDropped(); }
  // Lets go of what the handles that have been dropped held. Call it only where a script could run.
  void releaseDropped() {
    if (roots_.hasDropped()) [[unlikely]]
      releaseDroppedSlowly();
  }
  // A closure of any function that has no frame of its own. The first parameters are boxed.
  Owned<Closure> bind(const Function& function, std::span<const Boxed> bound, uint32_t closure_id);
  // Ends the run as cancel() does, at once, and with this message.
  Failure abort(std::string reason);
  // A module-level variable, which may be unset.
  Boxed& global(uint32_t id) { return globals_[id]; }
  bool awaitsImport(uint32_t id) const {
    return pendingInitializer(image_.initializers[id]) != nullptr;
  }

  // tasks.cc. A task is a handle. One that is to an iterator steps that.
  Result<> startTask(const Function& function, std::span<const Boxed> arguments, IValue& task);
  // The caller keeps `task` alive.
  Result<TaskState> resumeTask(const IValue& task, uint64_t steps);
  Result<> answerTask(const IValue& task, const absl::StatusOr<IValue>& answer);
  Result<PausedCall*> callOf(const IValue& task);
  // The innermost one; null if there is none.
  const IValue* runningTask() const {
    return running_task_ != nullptr ? &running_task_->handle : nullptr;
  }

  // exceptions.cc
  using Vm::raise;
  Failure raise(ExceptionKind kind, Boxed argument) override;
  Failure raiseWithArguments(ExceptionKind kind, const Tuple& arguments) override;
  Failure raiseAgain(Boxed exception) override;
  Owned<Object> catchException(ExceptionKind kind) override;

  // error_report.cc. Turns the failure in progress into error().
  void recordError();
  const RunError& error() const { return error_; }
  // Records why if the host may not call now. A failure in progress is left as it is.
  bool admitsHostCall();
  absl::Status errorStatus() const;

 private:
  friend struct native::Bridge;

  enum class Readiness : uint8_t {
    Fresh,    // the top level is yet to run
    Ready,    // it has run, or is running
    Failed,   // it failed in this run, at whose end the instance starts afresh
    Spoiled,  // a call ended in the middle of a later import, whose work can't be undone
  };
  struct Position {
    const Instruction* pc;
    Word* registers;
  };
  struct RunningTask {
    const IValue& handle;
    PausedCall& call;
    // These two are as they were before it was resumed.
    ptrdiff_t outer_frame;
    int64_t depth_left;
  };
  enum class Obstacle : uint8_t { None, NoTask, NativeFrame, Import };
  struct CachedEntry {
    const EntryTable* table = nullptr;
    const Class* type = nullptr;
    const Function* entry = nullptr;
  };

  struct TraceEntry {
    const Function* function;
    size_t index;
  };

  // What a function that C++ has called takes for its caller's instructions. The caller's frame is
  // one register, for the result.
  static constexpr Instruction kEntry[] = {{Opcode::Leave, 0, 1 + kHeaderWords}, {Opcode::Leave}};
  // How many steps pass between looks at the clock, the cancellation and the heap.
  static constexpr uint64_t kStepsPerPoll = 2048;
  static constexpr size_t kKeptStackWords = 8192;
  static constexpr int kEntryCacheBits = 6;

  static FrameHeader& headerOf(Word* registers) {
    return reinterpret_cast<FrameHeader*>(registers)[-1];
  }
  static const Function& functionOf(Word* registers) { return *headerOf(registers).function; }
  static const Function& bodyOf(const Generator& generator) {
    return functionFor(*generator.layout);
  }
  static Generator& generatorOf(Word* registers) {
    return registers[functionOf(registers).frame_size - kHeaderWords - 1].boxed.as<Generator>();
  }

  // Moves a generator's registers to the stack, and gives the instruction to go on with. While they
  // are saved, the last register holds that.
  static const Instruction* restoreFrame(Generator& generator, Word* registers,
                                         const Instruction* call) {
    const Function& body = bodyOf(generator);
    const size_t last = body.frame_size - kHeaderWords - 1;
    const Word* const saved = generator.registers();
    headerOf(registers) = {call, &body};
    for (size_t i = 0; i < last; ++i) registers[i] = saved[i];
    registers[last].boxed = generator;
    generator.size = 0;
    generator.setState(Generator::State::Running);
    return reinterpret_cast<const Instruction*>(saved[last].integer);
  }
  static void saveFrame(const Word* registers, const Instruction* yield) {
    const size_t last = yield->b - kHeaderWords - 1;
    auto& generator = registers[last].boxed.as<Generator>();
    Word* const saved = generator.registers();
    for (size_t i = 0; i < last; ++i) saved[i] = registers[i];
    saved[last].integer = reinterpret_cast<intptr_t>(yield + 1);
    generator.size = bodyOf(generator).owned_count;
    generator.setState(Generator::State::Suspended);
  }

  // The cache is here, and not in the instruction, because threads share the code.
  const Function* findEntry(const EntryTable& table, const Class& type) {
    const uintptr_t key =
        reinterpret_cast<uintptr_t>(&table) + 3 * reinterpret_cast<uintptr_t>(&type);
    CachedEntry& cached = entries_[key * 0x9E3779B97F4A7C15 >> (64 - kEntryCacheBits)];
    if (cached.table != &table || cached.type != &type) [[unlikely]] {
      cached = {&table, &type, table.find(type)};
    }
    return cached.entry;
  }
  // Null if the receiver's class has none.
  const Function* entryFor(Boxed receiver, const EntryTable& table) {
    if (receiver.is<Object>()) return findEntry(table, *receiver.as<Object>().layout->class_object);
    const Class& type = typeOf(*this, receiver);
    return receiver.is<Class>() ? table.findForClass(receiver.as<Class>(), type)
                                : findEntry(table, type);
  }

  // Counts a call from C++, whose frame is to be at `registers`.
  Result<> enterFromNative(Word* registers) {
    if (depth_left_ < 1) return raiseRecursionError();
    if (stopped_by_) return Failure{};
    --depth_left_;
    (registers - kEntry->b)->boxed = Boxed::none();
    return {};
  }

  // run.cc
  Result<Word> run(Position at, bool is_raising);
  // Is called when a step has been taken without fuel. Gives whether the running task has paused.
  Result<bool> refuel(Position at, ptrdiff_t outer_frame);
  // Goes on in machine code if there is a way into it here, and otherwise in the interpreter.
  Halt advance(Position at);
  Position returnToCaller(Word* registers);

  // interpreter.cc. It halts at the first step that leaves less fuel than `fuel_to_keep`.
  Halt interpret(Position start, int64_t fuel_to_keep);

  // generators.cc. An exception is leaving the frame.
  void abandonGenerator(Word* registers);
  // Takes a reference to an argument from the caller of this frame, if that has surrendered one.
  void releaseArgument(Word* registers, Boxed argument);
  // Moves the locals of a frame that is ending to the end of `chain`, which is None at first.
  Result<> keepLocals(Word* registers, Boxed& chain);

  // Readies a frame whose arguments are in place.
  static void openFrame(Word* registers, const Function& function, const Instruction* call) {
    headerOf(registers) = {call, &function};
    // There is always room for two, which spares most calls the loop.
    Word* owned = registers + function.first_owned;
    owned[0].boxed = owned[1].boxed = Boxed::none();
    for (size_t i = 2; i < function.owned_count; ++i) owned[i].boxed = Boxed::none();
  }

  // machine.cc
  void beginRun();
  void endRun();
  // A short step of collectGarbage().
  void collectSome();
  void releaseUnusedInts();
  // Looks at the clock and the cancellation. The host's code can take any time, and can cancel, so
  // this follows each call of it.
  Result<> checkInterruption() {
    if (stopped_by_) return Failure{};
    if (is_cancelled_.load(std::memory_order_relaxed)) return stop(ExceptionKind::CancelledError);
    if (deadline_ && std::chrono::steady_clock::now() >= *deadline_) {
      return stop(ExceptionKind::TimeLimitError);
    }
    return {};
  }
  Result<> chargeSlowly(uint64_t steps) override;
  Result<> poll();
  Failure stop(ExceptionKind reason);
  Result<> reserveStack(size_t words) {
    return words <= static_cast<size_t>(stack_end_ - stack_) ? Result<>() : growStack(words);
  }
  Result<> growStack(size_t words);
  void freeStack();

  // calls.cc. Each is called with `frame_` set.
  Result<Position> enterAdapted(const Instruction* call, const Function* callee,
                                std::span<const Boxed> bound, size_t first_argument);
  // For a CallEntry whose class has no entry. The pc is the next one if the answer is already
  // there.
  Result<Position> enterWithoutEntry(const Instruction* call);
  // closure_calls.cc. Does a CallEntry on a closure: calls it, or uses an attribute of it.
  Result<Position> useClosure(const Instruction* call, const Closure& used);
  Result<Position> enterInitializer(const Instruction* call, const Function& initializer);
  // Null if there is none, or it has started and has not failed.
  const Function* pendingInitializer(const Function* initializer) const {
    if (initializer == nullptr) return nullptr;
    return globals_[*initializer->started_flag].isNone() ? nullptr : initializer;
  }

  // The first two frames of a task: one that owns the arguments, and the callee's.
  Result<Position> enterOwning(const Function& callee, const Tuple& arguments);

  // holding.cc
  void releaseRoot(Root root);
  void releaseDroppedSlowly();
  void releaseAllRoots();

  // tasks.cc
  Result<> checkCanResume(const PausedCall& call);
  // As prepare(), for so many frames.
  Result<Word*> reserveChain(size_t words, int64_t depth);
  Result<Position> enterStepper(Boxed iterator);
  Result<Position> restoreChain(PausedCall& call);
  // Finishes the call of a host function at which the task has waited.
  Result<> deliverAnswer(PausedCall& call, Position& at);
  void setPause(uint64_t steps);
  // `outer_frame` is that of the run() that asks.
  Obstacle obstacleToPause(Word* registers, ptrdiff_t outer_frame) const;
  Result<> saveChain(Position at, TaskState state);
  // False if the pause has to wait.
  Result<bool> pauseForSteps(Position at, ptrdiff_t outer_frame);
  Result<> pauseForAnswer(Position at, ptrdiff_t outer_frame);
  // Releases all that it owns, and runs no script.
  void discard(PausedCall& call);

  // top_level.cc
  Result<> initializeSlowly();
  // Is called as the failure in progress leaves the frame of an initializer.
  void abandon(const Function& initializer);
  // Is called when the failure in progress has ended the outermost call.
  void noteUnfinishedImport();
  void startAfresh();

  // operators.cc. Each is called with `frame_` set.
  Owned<> callOperator(const CallSite& site);
  Owned<> callGeneralOperator(const CallSite& site);
  // Copies back the arguments that an operator may have changed, and converts its result.
  Owned<> importOutcome(const CallSite& site, const IValue& result,
                        std::span<const IValue> written);
  Result<Word> callScalarOperator(const CallSite& site);
  Result<> checkOperator(const absl::Status& status);

  // exceptions.cc
  // Starts a traceback. A `cause` of Unset leaves the one that the exception has.
  void startRaising(Boxed exception, Boxed cause);
  // Goes on with the traceback that the exception has.
  void resumeRaising(Boxed exception);
  // Puts `handled` in the chain of contexts of an exception that was raised while it was handled.
  Result<> setContext(Boxed exception, Boxed handled);
  // Leaves frames until one has a handler, and gives that. The pc is null if none had.
  Position unwind(Position from, bool is_traced);
  Result<> saveTrace();

  // error_report.cc
  RunError describeFailure();
  RunError describeException(Boxed exception, std::span<const TraceEntry> unsaved,
                             Reservation& messages, size_t& frame_bytes_left);
  // `trace` and the error's frames have the innermost first. Counts those that find no room.
  static void addFrames(std::span<const TraceEntry> trace, RunError& error, size_t& bytes_left);
  std::string describeLimit(ExceptionKind reason) const;

  const Image& image_;
  Word* stack_ = nullptr;
  Word* stack_end_ = nullptr;
  Word* frame_ = nullptr;
  int64_t depth_left_ = 0;
  Position halted_at_ = {};
  // For machine code: the result of a frame that it has ended with Halt::Returned, and the lowest
  // address of the thread's stack that its calls may reach.
  Word native_result_ = {};
  uintptr_t native_floor_ = 0;
  std::vector<Boxed> globals_;
  Boxed* const first_global_ = globals_.data();
  // The module-level variables that only a top level could see, and so were its locals.
  Boxed top_level_locals_ = Boxed::none();
  Readiness readiness_ = Readiness::Fresh;
  // What last ended an import: an exception, or None for a limit.
  Boxed import_failure_ = Boxed::unset();

  Limits limits_;
  uint32_t host_calls_ = 0;
  std::atomic<bool> is_cancelled_ = false;
  uint64_t steps_allowed_ = 0;
  uint64_t steps_in_reserve_ = 0;  // besides the fuel
  std::optional<std::chrono::steady_clock::time_point> deadline_;

  // The failure in progress is one of these two.
  Boxed exception_ = Boxed::none();
  std::optional<ExceptionKind> stopped_by_;
  // The frames that it has left since it was raised or last caught, innermost first.
  std::vector<TraceEntry> trace_;
  RunError error_;
  // What error() describes, while an operator may still pass it on.
  Boxed reported_exception_ = Boxed::none();

  RootTable roots_;
  // By function, and by the number of parameters that are bound.
  std::map<std::pair<const Function*, size_t>, ClosureLayout> bound_layouts_;
  RunningTask* running_task_ = nullptr;
  // That task is to pause once stepsTaken() is more than this.
  uint64_t pause_after_ = Limits::kNone;
  // The failure in progress is only a host function's "not yet".
  bool is_told_to_wait_ = false;
  std::string abort_reason_;

  Instance* instance_ = nullptr;
  std::vector<std::pair<const void*, std::function<void()>>> undo_;
  PrintSink sink_;
  World world_;
  std::unique_ptr<Statics> own_statics_;
  std::array<CachedEntry, 1 << kEntryCacheBits> entries_;
};

}  // namespace wick::runtime
