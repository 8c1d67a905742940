#pragma once

#include "wick/ir/graph.h"

// What PyTorch does to the values that pass between saved code and its callers.
namespace wick::check {

class Context;

// The value of a parameter or an attribute, whoever gave it. An int that is given for a float
// becomes one, as does a bool for an int. A container in which that happens is copied.
Value* asSavedCodeTakes(Context& context, Value* parameter);

// What a script passes to saved code, or gets from it, with its lists and dicts copied.
Value* acrossArchiveBoundary(Context& context, Value* value);

}  // namespace wick::check
