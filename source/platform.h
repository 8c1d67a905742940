#pragma once

#include <cstddef>
#include <cstdint>

// All that Wick asks of the system beyond ISO C++ and POSIX. Each has a harmless answer on a system
// that doesn't offer it.
namespace wick::platform {

// Asks that these whole pages come from huge ones.
void adviseHugePages(void* start, size_t size);

// Has `malloc` take all its blocks from one heap, and give none back to the system. That holds for
// the whole process, so only a program may ask for it, and never the library.
void keepFreedMemory();

// The lowest address of this thread's stack. It is 0 if that is not known, or if `position` is not
// in that stack, as on a fiber's.
uintptr_t lowestAddressOfStack(uintptr_t position);

// As `dlopen`, with the search path that the program was linked with.
void* loadLibrary(const char* name);

}  // namespace wick::platform
