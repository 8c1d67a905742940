#pragma once

#include <cstddef>

namespace wick::driver {

// Has the next `bytes` or so that this thread allocates come from huge pages, if they are enough to
// fill a few. Memory is no longer given back after this, so it suits a process with one short job.
void expectToAllocate(size_t bytes);

}  // namespace wick::driver
