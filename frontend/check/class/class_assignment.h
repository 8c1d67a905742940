#pragma once

#include "wick/frontend/syntax/ast.h"

namespace wick::check {

class ScriptClass;

// Declares the class variables of `a, b = value` or `a += value` in a class's body. False, with
// nothing declared, for any other statement.
bool declareComputedVariables(ScriptClass& owner, const ast::Stmt& statement);

}  // namespace wick::check
