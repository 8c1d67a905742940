#pragma once

#include <string_view>
#include <vector>

#include "wick/resolver/resolver.h"

// These are made on first use, never destroyed, and shared by all threads.
namespace wick {

// The names that need no import: Python's builtins and `typing`'s.
ResolverPtr builtinResolver();
// `math`, which needs no import either.
ResolverPtr mathResolver();
// The other modules that a script can import, by their full names: `typing`, `enum`, `heapq`...
ResolverPtr standardLibraryResolver();

}  // namespace wick
