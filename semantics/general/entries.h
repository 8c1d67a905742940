#pragma once

#include <string_view>
#include <vector>

#include "wick/ir/selector.h"
#include "wick/resolver/emitter.h"

namespace wick {

// The entries by which a class answers a Selector. Each is the typed operation on a value of that
// class, so that a member means the same through `Any` as it does anywhere else.

// The builtin classes that have members, each under the loosest type of its instances.
const std::vector<TypePtr>& builtinReceivers();

// Whether a value of this type needs an entry. The runtime has the builtin classes' own operators.
bool needsEntry(Emitter& emitter, const TypePtr& receiver, const Selector& selector);

// The entry's body. `inputs` are the value and the arguments.
Value* emitEntry(Emitter& emitter, const TypePtr& receiver, const Selector& selector,
                 Emitter::Inputs inputs);

// Whether a native is this member of the only class whose instances have the type.
bool hasNativeMember(const TypePtr& abstract, std::string_view name);

}  // namespace wick
