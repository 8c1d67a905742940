#pragma once

#include <span>

#include "wick/ir/compilation_unit.h"
#include "wick/runtime/variable_pair.h"
#include "wick/runtime/vm/machine.h"

namespace wick::runtime {

// Gives `target`, whose top level has run, copies of the values of `source`'s variables. Classes
// correspond by name. Where a variable already holds an object or a container of the same type,
// that is filled in, so that what the top level has done with it still holds. It fills in each
// pair's `problem`, and fails only by a limit.
Result<> migrate(Machine& source, const CompilationUnit& source_unit, Machine& target,
                 const CompilationUnit& target_unit, std::span<VariablePair> variables);

}  // namespace wick::runtime
