#include "wick/tools/driver/heap.h"

#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>

namespace wick::driver {

void expectToAllocate(size_t bytes) {
  constexpr size_t kPage = size_t{4} << 10;
  constexpr size_t kLeast = size_t{4} << 20;
  constexpr size_t kMost = size_t{256} << 20;
  if (bytes < kLeast) return;

  // The heap grows by one block, which is marked and then left for what follows to carve up.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  const size_t size = std::min(bytes, kMost) / kPage * kPage;
  void* block = std::aligned_alloc(kPage, size);
  if (block != nullptr) madvise(block, size, MADV_HUGEPAGE);
  std::free(block);
}

}  // namespace wick::driver
