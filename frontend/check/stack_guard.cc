#include "wick/frontend/check/stack_guard.h"

#include <cstddef>
#include <cstdint>
#include <utility>

#include "wick/source/platform.h"

namespace wick::check {
namespace {

// For the work that is done between two looks at the guard.
constexpr size_t kReserve = size_t{64} << 10;

}  // namespace

size_t roomOnStack() {
  const auto position = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  const uintptr_t lowest = platform::lowestAddressOfStack(position);
  return lowest != 0 ? position - lowest : 0;
}

bool StackGuard::isNearTheEnd() {
  if (!std::exchange(knows_the_end_, true)) {
    floor_ = platform::lowestAddressOfStack(position()) + kReserve;
  }
  return position() < floor_;
}

}  // namespace wick::check
