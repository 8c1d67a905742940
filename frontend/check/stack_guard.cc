#include "wick/frontend/check/stack_guard.h"

#include <pthread.h>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace wick::check {
namespace {

// For the work that is done between two looks at the guard.
constexpr size_t kReserve = size_t{64} << 10;

// 0 if it is not known, as on a fiber's stack.
uintptr_t lowestAddressOfStack(uintptr_t position) {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 0;
  void* start = nullptr;
  size_t size = 0;
  pthread_attr_getstack(&attributes, &start, &size);
  pthread_attr_destroy(&attributes);
  const auto lowest = reinterpret_cast<uintptr_t>(start);
  return position - lowest < size ? lowest : 0;
}

}  // namespace

size_t roomOnStack() {
  const auto position = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  const uintptr_t lowest = lowestAddressOfStack(position);
  return lowest != 0 ? position - lowest : 0;
}

bool StackGuard::isNearTheEnd() {
  if (!std::exchange(knows_the_end_, true)) floor_ = lowestAddressOfStack(position()) + kReserve;
  return position() < floor_;
}

}  // namespace wick::check
