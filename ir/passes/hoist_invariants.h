#pragma once

#include "wick/ir/passes/rewriter.h"

namespace wick {

// Computes before a loop what each of its turns would compute alike. It takes only operations that
// raise nothing that a script could catch, since they then run even if the loop doesn't reach them.
// Attributes and items stay, because other calls may change them while a task is paused.
void hoistInvariants(Body& body);

}  // namespace wick
