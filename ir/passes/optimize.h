#pragma once

#include "wick/ir/passes/inline_calls.h"
#include "wick/ir/passes/rewriter.h"

namespace wick {

// Runs the passes, in the order in which each finds most to do. A program that closes generators
// can tell when a value dies, and so `keeps_lifetimes` leaves out the passes that change that.
void optimize(Body& body, Inliner& inliner, bool keeps_lifetimes);

}  // namespace wick
