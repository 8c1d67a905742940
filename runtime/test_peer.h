#pragma once

#include <cstdint>

#include "wick/runtime/instance.h"
#include "wick/runtime/vm/machine.h"

namespace wick::runtime {

// What tests may do to an instance, and hosts may not.
class TestPeer {
 public:
  // The `n`th allocation from now on, counting from 1, is a MemoryError.
  template <typename AnyInstance>
  static void failAllocation(AnyInstance& instance, uint64_t n) {
    static_cast<Instance&>(instance).machine_->heap().failAllocation(n);
  }
};

}  // namespace wick::runtime
