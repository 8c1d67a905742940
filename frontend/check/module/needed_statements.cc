// Which of a module's top-level statements must run so that the variables in use have the values
// that they would have in Python. It goes by names alone, and errs on the side of running a
// statement.

#include <algorithm>
#include <utility>
#include <vector>

#include "wick/frontend/check/module/star_imports.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"

namespace wick::check {
namespace {

// A graph of statements and names. "State" spreads from a name to the statements that may change
// it, and from a needed statement to all that it sets or reads.
class Slicer {
 public:
  explicit Slicer(Module& module)
      : module_(module),
        body_(module.ast().body()),
        statements_(body_.size()),
        names_(module.ast().symbolCount()) {
    for (uint32_t index = 0; index < body_.size(); ++index) describe(index);
  }

  void needStatement(uint32_t index) {
    if (std::exchange(statements_[index].is_needed, true)) return;
    for (const ast::Symbol name : statements_[index].names) needName(name);
    // A class is how its variables are named.
    if (const auto* def = body_[index]->dynCast<ast::ClassDef>()) markState(def->name.symbol);
  }

  void needName(ast::Symbol name) {
    const Definition* definition = module_.definition(name);
    if (definition == nullptr) return;
    const auto& binders = definition->binders;
    if (binders.empty() ||
        (!isFunctionOrClass(*binders.back().statement) && !isImport(*binders[0].statement)))
      markState(name);
  }

  void markState(ast::Symbol name) {
    if (!std::exchange(names_[name.id].is_state, true)) pending_.push_back(name);
  }

  std::vector<uint32_t> finish() {
    while (!pending_.empty()) {
      const ast::Symbol name = pending_.back();
      pending_.pop_back();
      spreadFrom(name);
    }
    std::vector<uint32_t> needed;
    for (uint32_t index = 0; index < body_.size(); ++index) {
      if (statements_[index].is_needed) needed.push_back(index);
    }
    return needed;
  }

 private:
  struct Statement {
    std::vector<ast::Symbol> names;  // that it sets or reads as it runs
    bool is_needed = false;
  };
  struct Name {
    std::vector<uint32_t> mentioned_by;  // statements
    std::vector<uint32_t> called_by;
    std::vector<ast::Symbol> inside;  // the functions and classes whose bodies mention it
    bool is_state = false;
    bool touches_state = false;  // calling it may
  };

  bool mayBeBound(ast::Symbol name) const {
    return module_.definition(name) != nullptr || module_.starImports() != nullptr;
  }

  bool isSkipped(const ast::Stmt& statement) const {
    return !module_.options().is_main && isMainGuard(module_, statement) &&
           statement.as<ast::If>().orelse.empty();
  }

  // Whether a function that the statement names may get another name, and be called by that.
  static bool mayAlias(const ast::Stmt& statement) {
    const auto* assignment = statement.dynCast<ast::Assign>();
    return assignment != nullptr ? !assignment->value->is<ast::Call>()
                                 : statement.is<ast::For>() || statement.is<ast::AnnAssign>();
  }

  void describe(uint32_t index) {
    const ast::Stmt& statement = *body_[index];
    if (isSkipped(statement)) return;
    if (!isFunctionOrClass(statement)) {
      forEachExpr(statement, [&](const ast::Expr& expr) { describeUse(expr, index); });
      return;
    }
    const auto* function = statement.dynCast<ast::FunctionDef>();
    const ast::Symbol self =
        function ? function->name.symbol : statement.as<ast::ClassDef>().name.symbol;
    forEachName(statement, [&](const ast::Name& name) {
      if (mayBeBound(name.symbol)) names_[name.symbol.id].inside.push_back(self);
    });
    for (const ast::Expr* decorator :
         function ? function->decorators : statement.as<ast::ClassDef>().decorators) {
      describeCallee(*decorator, index);
    }
  }

  void describeUse(const ast::Expr& expr, uint32_t index) {
    if (const auto* call = expr.dynCast<ast::Call>()) describeCallee(*call->func, index);
    const auto* name = expr.dynCast<ast::Name>();
    if (name == nullptr || !mayBeBound(name->symbol)) return;
    statements_[index].names.push_back(name->symbol);
    names_[name->symbol.id].mentioned_by.push_back(index);
  }

  void describeCallee(const ast::Expr& callee, uint32_t index) {
    forEachName(callee,
                [&](const ast::Name& name) { names_[name.symbol.id].called_by.push_back(index); });
  }

  void spreadFrom(ast::Symbol name) {
    const Definition imported{};
    const Definition* own = module_.definition(name);
    const Definition& definition = own != nullptr ? *own : imported;
    if (definition.value && definition.value->constant()) return;
    for (const Definition::Binder& binder : definition.binders) {
      if (!isSkipped(*body_[binder.index])) {
        needStatement(binder.index);
      }
    }
    const bool may_change = !holdsOnlyImmutables(definition);
    if (may_change) {
      for (const uint32_t index : names_[name.id].mentioned_by) needStatement(index);
    }
    if (!may_change && !definition.is_assigned_by_function) return;
    std::vector<ast::Symbol> callees = names_[name.id].inside;
    while (!callees.empty()) {
      Name& callee = names_[callees.back().id];
      callees.pop_back();
      if (std::exchange(callee.touches_state, true)) continue;
      for (const uint32_t index : callee.called_by) needStatement(index);
      for (const uint32_t index : callee.mentioned_by) {
        if (mayAlias(*body_[index])) needStatement(index);
      }
      callees.insert(callees.end(), callee.inside.begin(), callee.inside.end());
    }
  }

  static bool holdsOnlyImmutables(const Definition& definition) {
    return definition.variable != nullptr && definition.variable->isKnownImmutable();
  }

  Module& module_;
  ast::Block body_;
  std::vector<Statement> statements_;
  std::vector<Name> names_;  // by symbol
  std::vector<ast::Symbol> pending_;
};

// Whether an import is of one of the compilation's other scripts, by the names in it.
bool importsScript(Module& module, const ast::Stmt& statement) {
  const std::string_view text = module.ast().source().text(statement.range);
  return std::ranges::any_of(module.session().modules(), [&](const std::unique_ptr<Module>& other) {
    const std::string_view name = other->options().name;
    return other.get() != &module &&
           text.find(name.substr(name.rfind('.') + 1)) != std::string_view::npos;
  });
}

}  // namespace

std::vector<uint32_t> neededStatements(Module& module, const std::vector<uint32_t>& seeds,
                                       bool foreign) {
  std::vector<ast::Symbol> imported;
  if (const StarImports* stars = foreign ? module.starImports() : nullptr) {
    for (ast::Symbol name{1}; name.id < module.ast().symbolCount(); ++name.id) {
      if (stars->mayBind(module.name(name))) imported.push_back(name);
    }
  }
  Slicer slicer(module);
  for (const ast::Symbol name : imported) slicer.markState(name);
  for (const uint32_t index : seeds) {
    slicer.needStatement(index);
    // What a default or a class variable reads is among the names in its definition.
    forEachName(*module.ast().body()[index], [&](const ast::Name& name) {
      const Definition* definition = module.definition(name.symbol);
      if (definition != nullptr && definition->variable != nullptr) slicer.needName(name.symbol);
    });
  }
  for (const Definition& definition : module.definitions()) {
    const bool is_foreign = foreign && !definition.binders.empty() &&
                            isImport(*definition.binders[0].statement) &&
                            importsScript(module, *definition.binders[0].statement);
    if (is_foreign || (definition.variable != nullptr && definition.variable->isUsed())) {
      slicer.markState(definition.name.symbol);
    }
  }
  return slicer.finish();
}

bool isMainGuard(Module& module, const ast::Stmt& statement) {
  const auto* branch = statement.dynCast<ast::If>();
  if (branch == nullptr || branch->arms.size() != 1) return false;
  const auto* test = branch->arms[0].test->dynCast<ast::Compare>();
  if (test == nullptr || test->comparisons.size() != 1 ||
      test->comparisons[0].op != ast::CompareOperator::Eq) {
    return false;
  }
  const ast::Expr* name = test->left;
  const ast::Expr* text = test->comparisons[0].right;
  if (text->is<ast::Name>()) std::swap(name, text);
  return name->is<ast::Name>() && module.name(name->as<ast::Name>().symbol) == "__name__" &&
         text->is<ast::StringLiteral>() && text->as<ast::StringLiteral>().value == "__main__";
}

}  // namespace wick::check
