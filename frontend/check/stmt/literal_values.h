#pragma once

#include <vector>

#include "wick/frontend/check/context.h"
#include "wick/types/ivalue.h"

namespace wick::check {

// The values that `Literal[...]` allows a local or an attribute of a local; empty unless it is
// declared so. Types don't keep them, so they are read from the annotation.
std::vector<IValue> literalValuesOf(Context& context, const ast::Expr& expr);

}  // namespace wick::check
