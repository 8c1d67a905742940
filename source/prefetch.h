#pragma once

#include <cstddef>

namespace wick {

// Starts to load memory into the cache. It is only a hint, so the bytes need not exist.
inline void prefetchBytes(const void* first, size_t size) {
  constexpr size_t kCacheLine = 64;
  for (size_t offset = 0; offset < size; offset += kCacheLine) {
    __builtin_prefetch(static_cast<const char*>(first) + offset);
  }
}

}  // namespace wick
