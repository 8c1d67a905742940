#pragma once

#include <vector>

#include "wick/frontend/check/module/module.h"

namespace wick::check {

// What a module hands to TorchScript's compiler.
struct Scripted {
  // Those under `@torch.jit.script`, and those that `torch.jit.script(name)` names.
  std::vector<Definition*> definitions;
  // The scripted methods of classes that are not scripted themselves, and functions whose names are
  // bound again. Each is declared apart, since the rest of its class may be any Python.
  std::vector<ScriptFunction*> functions;
};

Scripted findScripted(Module& module);

// The `f` of `torch.jit.script(f)`; null for any other expression.
const ast::Expr* scriptedOperand(Module& module, const ast::Expr& expr);

}  // namespace wick::check
