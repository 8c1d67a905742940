#pragma once

#include <cstddef>
#include <cstdint>

namespace wick::check {

// Tells a recursive walk when the thread's stack is about to run out. The limits on nesting keep an
// ordinary build far from that, but a sanitizer makes each frame several times as large.
class StackGuard {
 public:
  bool isNearlyFull() { return position() < floor_ && isNearTheEnd(); }

 private:
  // Any thread has this much, so the system need not be asked until it is used.
  static constexpr size_t kAssumedRoom = size_t{64} << 10;

  static uintptr_t position() { return reinterpret_cast<uintptr_t>(__builtin_frame_address(0)); }
  [[gnu::cold]] bool isNearTheEnd();

  uintptr_t floor_ = position() - kAssumedRoom;
  bool knows_the_end_ = false;
};

// How many more bytes this thread's stack can take; 0 if that is not known.
size_t roomOnStack();

}  // namespace wick::check
