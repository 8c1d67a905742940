#pragma once

#include <functional>
#include <string_view>

#include "wick/resolver/resolver.h"
#include "wick/types/schema/operator_registry.h"

namespace wick {

// Gives a part of PyTorch that is written in Wick's own language, such as "torch.nn.functional", as
// a module; null if there is none. `torch.jit.load` comes from here too, since it needs the host.
// It is asked at most once for a name. See addEmbeddedLibrary().
using LibraryLookup = std::function<SugaredValuePtr(std::string_view dotted_name)>;

// All that scripts know of tensors: the names `torch`, `Tensor`, `Device`, `Generator` and
// `Future`. It also knows the modules `torch.*` by their dotted names, so it serves as an import
// resolver too.
//
// Make one for each compilation; that costs next to nothing. `registry` must outlive the program.
ResolverPtr makeTorchResolver(const OperatorRegistry& registry, LibraryLookup libraries = nullptr);

}  // namespace wick
