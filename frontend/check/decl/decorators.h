#pragma once

// Decorators of a script's own. Those that the checker knows, such as `@property`, are part of a
// FunctionDeclaration.

#include <vector>

#include "wick/frontend/syntax/ast.h"
#include "wick/ir/graph.h"
#include "wick/resolver/operand.h"

namespace wick::check {

class Context;
class Module;
class ScriptClass;
class ScriptFunction;

bool isDecorated(Module& module, const ast::FunctionDef& def);

// Evaluates the decorators, and gives what they make of the function.
Value* emitDecorated(Context& context, ScriptFunction& function);
// Evaluates those among `written` that are the script's own.
std::vector<Operand> checkDecorators(Context& context, ast::Exprs written);
// The name of a class goes on meaning that class, so each must give it back.
void applyToClass(Context& context, const std::vector<Operand>& decorators, ScriptClass& made);

}  // namespace wick::check
