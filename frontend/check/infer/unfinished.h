#pragma once

#include "wick/ir/function.h"
#include "wick/ir/graph.h"
#include "wick/source/source_range.h"

namespace wick::check {

// Where `graph`, which is `function`'s, or a function nested in that, first has a value of an error
// type; invalid if nowhere. Such a type also stands in for one that is not known yet, so inference
// can leave one behind with nothing reported, and that code must never run.
SourceRange findUnfinishedType(const GraphFunction& function, const Graph& graph);

}  // namespace wick::check
