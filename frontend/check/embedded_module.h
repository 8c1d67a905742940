#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wick/frontend/check/checker.h"

namespace wick {

// A module whose text is built into Wick. The rule `embedded_modules` writes a table of these.
struct EmbeddedModule {
  std::string_view name;
  const char* text;  // a view would be measured as it is compiled, which Clang limits
};

// Null if there is none of this name.
const EmbeddedModule* findEmbeddedModule(std::span<const EmbeddedModule> modules,
                                         std::string_view name);

// Parses it as a library of `checker`'s. `names`, which may be null, is asked first about its free
// names. Null if the compilation has no room for more source.
Checker::Module* addEmbeddedModule(Checker& checker, const EmbeddedModule& module,
                                   ResolverPtr names = nullptr);

// What it has for scripts. Without an `__all__`, that is neither what it imports, nor a name with a
// leading underscore.
std::vector<std::string> publicNamesOf(Checker::Module& module);

}  // namespace wick
