#pragma once

#include "wick/ir/passes/rewriter.h"

namespace wick {

// Replaces the read of an attribute, a list's item or a module-level variable by what was last read
// or stored there, if nothing can have changed it since. The read's own checks, of bounds or for a
// missing value, go with it.
void reuseLoads(Body& body);

}  // namespace wick
