#pragma once

#include "wick/ir/passes/rewriter.h"

namespace wick {

// Turns a loop over a generator that was made just for it into the generator's own body, with the
// loop's in the place of the `yield`. Gives whether there was one.
bool inlineGenerators(Body& body);

}  // namespace wick
