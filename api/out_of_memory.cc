#include "wick/api/out_of_memory.h"

#include "absl/status/status.h"

namespace wick::internal {

absl::Status outOfMemory() noexcept {
  // A status without a message allocates nothing.
  return catchBadAlloc([] { return absl::ResourceExhaustedError("MemoryError: out of memory"); },
                       [] { return absl::ResourceExhaustedError(""); });
}

}  // namespace wick::internal
