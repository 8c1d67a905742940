#pragma once

// Decorators of a script's own. Those that the checker knows, such as `@property`, are part of a
// FunctionDeclaration.

#include "wick/frontend/syntax/ast.h"
#include "wick/ir/graph.h"

namespace wick::check {

class Context;
class Module;
class ScriptFunction;

bool isDecorated(Module& module, const ast::FunctionDef& def);

// Evaluates the decorators, and gives what they make of the function.
Value* emitDecorated(Context& context, ScriptFunction& function);

}  // namespace wick::check
