#include "wick/source/platform.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sys/mman.h>

#include <cstddef>
#include <cstdint>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace wick::platform {

void adviseHugePages(void* start, size_t size) {
#ifdef MADV_HUGEPAGE
  madvise(start, size, MADV_HUGEPAGE);
#endif
}

void keepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

uintptr_t lowestAddressOfStack(uintptr_t position) {
  void* start = nullptr;
  size_t size = 0;
#ifdef __linux__
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 0;
  pthread_attr_getstack(&attributes, &start, &size);
  pthread_attr_destroy(&attributes);
#endif
  const auto lowest = reinterpret_cast<uintptr_t>(start);
  return position - lowest < size ? lowest : 0;
}

void* loadLibrary(const char* name) {
#ifdef __GLIBC__
  // Sanitizers wrap dlopen, and their wrapper loses the search path. They leave this name alone.
  return dlmopen(LM_ID_BASE, name, RTLD_NOW);
#else
  return dlopen(name, RTLD_NOW);
#endif
}

}  // namespace wick::platform
