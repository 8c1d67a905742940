// Runs a call to its end. The interpreter and machine code take turns at it, and both come back
// here for whatever is not an instruction's own work: limits, pauses, and unwinding.

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "wick/runtime/vm/machine.h"

namespace wick::runtime {
namespace {

// With this much fuel to keep, the interpreter halts at its next step.
constexpr int64_t kEveryStep = std::numeric_limits<int64_t>::max();

}  // namespace

Result<Word> Machine::run(Position at, bool is_raising) {
  // No frame starts at the bottom of the stack, so zero can stand for none.
  const ptrdiff_t outer_frame = frame_ != nullptr ? frame_ - stack_ : 0;
  const auto leave = [this, outer_frame](Result<Word> outcome) {
    frame_ = outer_frame != 0 ? stack_ + outer_frame : nullptr;
    return outcome;
  };
  if (!is_raising) --fuel_;
  for (Halt halt = is_raising ? Halt::Failed : Halt::Stepped;; at = halted_at_) {
    if (halt == Halt::Stepped && fuel_ < 0) [[unlikely]] {
      const Result<bool> has_paused = refuel(at, outer_frame);
      if (has_paused.ok() && *has_paused) return leave(Failure{});
      if (!has_paused.ok()) halt = Halt::Failed;
    }
    if (halt == Halt::Stepped) {
      halt = advance(at);
    } else if (halt == Halt::Left) {
      return leave(at.registers[0]);
    } else if (halt == Halt::Failed) {
      if (is_told_to_wait_ && pauseForAnswer(at, outer_frame).ok()) return leave(Failure{});
      const Position handler = unwind(at, /*is_traced=*/at.pc->opcode == Opcode::Reraise);
      if (handler.pc == nullptr) return leave(Failure{});
      halt = advance(handler);
    } else {
      halt = interpret(halt == Halt::Returned ? returnToCaller(at.registers) : at, kEveryStep);
    }
  }
}

Result<bool> Machine::refuel(Position at, ptrdiff_t outer_frame) {
  WICK_TRY(poll());
  return stepsTaken() > pause_after_ ? pauseForSteps(at, outer_frame) : Result<bool>(false);
}

inline Halt Machine::advance(Position at) {
  MachineCode* const machine_code = image_.machine_code.get();
  if (machine_code == nullptr) return interpret(at, 0);
  const Function& function = functionOf(at.registers);
  const void* const* entrances = function.native.entrances.load(std::memory_order_acquire);
  if (entrances == nullptr && function.source != nullptr) {
    // It would only slow down a function that stays interpreted to halt at each of its steps.
    if (!machine_code->warm(function)) return interpret(at, 0);
    entrances = function.native.entrances.load(std::memory_order_acquire);
  }
  const void* const entrance = entrances != nullptr ? entrances[at.pc - function.code] : nullptr;
  if (entrance == nullptr) return interpret(at, kEveryStep);
  return reinterpret_cast<Halt (*)(Machine*, Word*)>(const_cast<void*>(entrance))(this,
                                                                                  at.registers);
}

Machine::Position Machine::returnToCaller(Word* registers) {
  const auto [call, callee] = headerOf(registers);
  registers -= call->b;
  ++depth_left_;
  const std::optional<Storage> storage = callee->convention.result;
  if (storage == Storage::Boxed) {
    heap_.replace(registers[call->a].boxed, native_result_.boxed);
  } else if (storage) {
    registers[call->a] = native_result_;
  }
  return {call + 1, registers};
}

}  // namespace wick::runtime
