#pragma once

#include <new>

#include "absl/status/status.h"

namespace wick::internal {

// ResourceExhausted, for when the process has no memory left.
absl::Status outOfMemory() noexcept;

// Gives what `body` does, or else what `fallback` does if that throws std::bad_alloc.
template <typename Body, typename Fallback = decltype(&outOfMemory)>
auto catchBadAlloc(Body body, [[maybe_unused]] Fallback fallback = outOfMemory)
    -> decltype(body()) {
#ifdef __cpp_exceptions
  try {
    return body();
  } catch (const std::bad_alloc&) {
    return fallback();
  }
#else
  return body();
#endif
}

}  // namespace wick::internal
