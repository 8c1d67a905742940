#pragma once

#include "wick/ir/passes/rewriter.h"

namespace wick {

// Does without each object that is used only to set and get its attributes, which become values or
// slots. Gives whether there was one; if so, what it held may now be removable too.
bool removeObjects(Body& body);

}  // namespace wick
