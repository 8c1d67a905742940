#pragma once

#include <cstdint>

namespace wick::runtime {

// Where a task stands.
enum class TaskState : uint8_t {
  Paused,    // it has not begun, has spent its budget of steps, or has been given its answer
  Waiting,   // a host function has said "not yet"
  Yielded,   // its generator has given an item
  Finished,  // it has returned
  Running,
  Failed,
};

}  // namespace wick::runtime
