#pragma once

#include "wick/ir/passes/rewriter.h"

namespace wick {

// Writes the body anew, in one walk:
//  - an operation on constants becomes its result, unless it would raise;
//  - a test that the static types decide becomes a constant;
//  - an If on a constant becomes the block that it would run;
//  - an element of a tuple that was just built becomes the value that was put there;
//  - a region's output or a loop's parameter that can only be one value becomes that value.
// What this leaves unused is for DeadCode to find.
void simplify(Body& body);

}  // namespace wick
