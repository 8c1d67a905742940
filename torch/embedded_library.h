#pragma once

#include <string_view>

#include "wick/frontend/check/checker.h"
#include "wick/resolver/sugared_value.h"

namespace wick {

// Parses a library that is built into Wick, such as "torch.nn.functional", and gives it as a module
// of `checker`'s; null if there is none of this name. This is the torch resolver's LibraryLookup:
//
//   std::optional<Checker> checker;
//   ResolverPtr torch = makeTorchResolver(
//       registry, [&](std::string_view name) { return addEmbeddedLibrary(*checker, name); });
//   checker.emplace(unit, chainResolvers({builtinResolver(), torch}));
SugaredValuePtr addEmbeddedLibrary(Checker& checker, std::string_view name);

}  // namespace wick
