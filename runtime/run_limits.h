#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace wick::runtime {

// Steps and time are counted anew for each call from the host, with the calls nested in it.
struct Limits {
  static constexpr uint64_t kNone = std::numeric_limits<uint64_t>::max();

  // A step is a call, a turn of a loop, or a like amount of work in a builtin. StepLimitError.
  uint64_t steps = kNone;
  // Of all the instance's objects and frames, in bytes, without what opaque values hold.
  // MemoryError.
  uint64_t memory = uint64_t{1} << 30;
  // TimeLimitError. Zero means none.
  std::chrono::nanoseconds time = std::chrono::nanoseconds::zero();
  // Of calls between a script's functions. RecursionError, which a script can catch.
  uint32_t depth = 10'000;
  // How much of the thread's stack, in bytes, may go to builtins and host functions that call back
  // into the script, and to nested values. RecursionError.
  size_t native_stack = size_t{256} << 10;
};

}  // namespace wick::runtime
