#include "wick/tools/driver/heap.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "wick/source/platform.h"

namespace wick::driver {

void expectToAllocate(size_t bytes) {
  constexpr size_t kPage = size_t{4} << 10;
  constexpr size_t kLeast = size_t{4} << 20;
  constexpr size_t kMost = size_t{256} << 20;
  if (bytes < kLeast) return;

  // The heap grows by one block, which is marked and then left for what follows to carve up.
  platform::keepFreedMemory();
  const size_t size = std::min(bytes, kMost) / kPage * kPage;
  void* block = std::aligned_alloc(kPage, size);
  if (block != nullptr) platform::adviseHugePages(block, size);
  std::free(block);
}

}  // namespace wick::driver
