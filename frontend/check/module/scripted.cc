#include "wick/frontend/check/module/scripted.h"

#include <algorithm>
#include <cstdint>

#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"

namespace wick::check {
namespace {

bool meansIntrinsic(Module& module, const ast::Expr& expr, Intrinsic intrinsic) {
  const SugaredValuePtr meaning = peekStatic(module, expr);
  return meaning && meaning->intrinsic() == intrinsic;
}

bool standsUnder(Module& module, const ast::Stmt& statement, Intrinsic intrinsic) {
  return std::ranges::any_of(decoratorsOf(statement), [&](const ast::Expr* decorator) {
    return meansIntrinsic(module, *decorator, intrinsic);
  });
}

ScriptFunction& declareApart(Module& module, const ast::FunctionDef& def, uint32_t index) {
  const Session::Declaring declaring(module.session());
  ScriptFunction& function =
      ScriptFunction::declare(module, def, nullptr, index, module.name(def.name));
  function.declaration().is_scripted = true;
  return function;
}

void addScriptedMethods(Module& module, const ast::ClassDef& def, uint32_t index, Scripted& found) {
  for (const ast::Stmt* member : def.body) {
    const auto* method = member->dynCast<ast::FunctionDef>();
    if (method == nullptr) continue;
    const bool takes_self = standsUnder(module, *method, Intrinsic::ScriptMethod);
    if (!takes_self && !standsUnder(module, *method, Intrinsic::Script)) continue;
    found.functions.push_back(&declareApart(module, *method, index));
    found.functions.back()->declaration().takes_any_object = takes_self;
  }
}

// The module's names that `torch.jit.script` is called with.
std::vector<ast::Symbol> namesPassedToScript(Module& module) {
  std::vector<ast::Symbol> names;
  for (const ast::Stmt* statement : module.ast().body()) {
    std::vector<ast::Symbol> passed;
    forEachExpr(*statement, [&](const ast::Expr& expr) {
      const ast::Expr* operand = scriptedOperand(module, expr);
      if (operand != nullptr && operand->is<ast::Name>())
        passed.push_back(operand->as<ast::Name>().symbol);
    });
    if (passed.empty()) continue;
    forEachStmt(*statement, [&](const ast::Stmt& inner) {
      const auto* def = inner.dynCast<ast::FunctionDef>();
      if (def == nullptr) return;
      Scan locals;
      locals.add(def->body);
      for (const Scan::Name& local : locals.names) std::erase(passed, local.identifier.symbol);
      for (const ast::Parameter& parameter : def->params) std::erase(passed, parameter.name.symbol);
    });
    names.insert(names.end(), passed.begin(), passed.end());
  }
  return names;
}

}  // namespace

const ast::Expr* scriptedOperand(Module& module, const ast::Expr& expr) {
  const auto* call = expr.dynCast<ast::Call>();
  if (call == nullptr || call->args.size() != 1 ||
      call->args[0].kind != ast::ArgumentKind::Positional) {
    return nullptr;
  }
  // Looking a callee up may read other files, so that is done only if a definition is passed.
  const auto* name = call->args[0].value->dynCast<ast::Name>();
  const Definition* passed = name != nullptr ? module.definition(name->symbol) : nullptr;
  if (passed == nullptr || passed->binders.empty() || !isDeclaration(*passed->binders[0].statement))
    return nullptr;
  return meansIntrinsic(module, *call->func, Intrinsic::Script) ? name : nullptr;
}

Scripted findScripted(Module& module) {
  const std::vector<ast::Symbol> passed = namesPassedToScript(module);
  Scripted found;
  for (Definition& definition : module.definitions()) {
    const bool is_passed = std::ranges::count(passed, definition.name.symbol) != 0;
    for (const Definition::Binder& binder : definition.binders) {
      const ast::Stmt& statement = *binder.statement;
      if (!isFunctionOrClass(statement)) continue;
      const auto* def = statement.dynCast<ast::ClassDef>();
      if (!is_passed && !standsUnder(module, statement, Intrinsic::Script)) {
        if (def != nullptr) addScriptedMethods(module, *def, binder.index, found);
      } else if (&binder == &definition.binders.back() &&
                 (def != nullptr || std::ranges::all_of(definition.binders, [&](const auto& other) {
                    return module.ast().body()[other.index]->template is<ast::FunctionDef>() ||
                           definition.binders.size() == 1;
                  }))) {
        found.definitions.push_back(&definition);
      } else if (def == nullptr && !standsUnder(module, statement, Intrinsic::Overload)) {
        found.functions.push_back(
            &declareApart(module, statement.as<ast::FunctionDef>(), binder.index));
      }
    }
  }
  return found;
}

}  // namespace wick::check
