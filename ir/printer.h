#pragma once

#include <string>

#include "wick/ir/compilation_unit.h"
#include "wick/ir/function.h"

namespace wick {

// The text of `wick compile --emit=ir`. It is for people, and may change.
std::string printGraph(const Graph& graph, std::string_view name, const TypePtr& result_type);
std::string printFunction(const GraphFunction& function);
std::string printUnit(const CompilationUnit& unit);

}  // namespace wick
