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

// What the decorators make of the function. They are evaluated before its defaults.
Value* emitDecorated(Context& context, ScriptFunction& function, std::vector<Operand> decorators);
// Evaluates those among `written` that are the script's own. If they stand above `function`, a
// generic factory of decorators can take its type arguments from that.
std::vector<Operand> checkDecorators(Context& context, ast::Exprs written,
                                     ScriptFunction* function = nullptr);
// Whether a decorator plainly does no more with its class than to store it, give it back, and use
// its name. So it can't tell which members the class has by then.
bool onlyKeepsClass(Module& module, const ast::Expr& decorator);
// Whether a decorator plainly gives something other than its class, as one that makes a singleton
// does. The class's name is then a variable, except in annotations.
bool isReplaced(Module& module, const ast::ClassDef& def);
// Gives what the last of them does. Unless the class `is_replaced`, each must give it back.
Value* applyToClass(Context& context, const std::vector<Operand>& decorators, ScriptClass& made,
                    bool is_replaced);

}  // namespace wick::check
