#pragma once

#include "absl/status/status.h"
#include "wick/ir/compilation_unit.h"

namespace wick {

// Checks that each value is visible where it is used, that blocks end properly, and that every
// input fits its place. A failure is a fault of the compiler's, or of a host's SugaredValue.
absl::Status verify(const Graph& graph, const TypePtr& result_type);
absl::Status verify(const CompilationUnit& unit);

}  // namespace wick
