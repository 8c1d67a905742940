#pragma once

#include <string_view>
#include <vector>

#include "wick/resolver/resolver.h"

// These are made on first use, never destroyed, and shared by all threads.
namespace wick {

// The names that need no import: Python's builtins and `typing`'s.
ResolverPtr builtinResolver();
// The part of a standard module that is written in C++, by its full name; null if it has none.
SugaredValuePtr nativeModule(std::string_view name);
std::vector<std::string_view> nativeModuleNames();

}  // namespace wick
