#include "wick/frontend/check/module/first_uses.h"

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"

namespace wick::check {
namespace {

constexpr uint32_t kNever = UINT32_MAX;

// The names that are read when the statement itself runs. Those in a function's body are not.
void forEachNameRun(const ast::Stmt& statement, NameCallback visit) {
  const auto add = [&](const ast::Expr* expr) {
    if (expr != nullptr) forEachName(*expr, visit);
  };
  for (const ast::Expr* decorator : decoratorsOf(statement)) add(decorator);
  if (const auto* function = statement.dynCast<ast::FunctionDef>()) {
    for (const ast::Parameter& parameter : function->params) add(parameter.default_value);
  } else if (const auto* def = statement.dynCast<ast::ClassDef>()) {
    for (const ast::Stmt* member : def->body) forEachNameRun(*member, visit);
  } else if (const auto* annotated = statement.dynCast<ast::AnnAssign>()) {
    if (!annotated->target->is<ast::Name>()) add(annotated->target);
    add(annotated->value);
  } else if (const auto* plain = statement.dynCast<ast::Assign>()) {
    for (const ast::Expr* target : plain->targets) {
      if (!target->is<ast::Name>()) add(target);
    }
    add(plain->value);
  } else if (!isDeclaration(statement)) {
    forEachName(statement, visit);
  }
}

// Whether the statement has bound its name by the time that Python reads `name`.
bool hasRunBefore(const ast::Stmt& binder, const ast::Name& name) {
  if (name.range.begin < binder.range.begin) return false;
  if (name.range.begin >= binder.range.end || !isFunctionOrClass(binder)) return true;
  bool is_part = false;
  const auto look_in = [&](const auto& part) {
    is_part = is_part || (part.range.begin <= name.range.begin && name.range.end <= part.range.end);
  };
  forEachPartRun(binder, look_in, look_in);
  return !is_part;
}

}  // namespace

FirstUses::FirstUses(Module& module, uint32_t end) {
  for (uint32_t index = 0; index < end; ++index)
    addStatement(module, *module.ast().body()[index], index);
}

void FirstUses::addStatement(Module& module, const ast::Stmt& statement, uint32_t index) {
  const auto add = [&](const ast::Name& name) { addName(module, name.symbol, index); };
  forEachNameRun(statement, add);
  while (!pending_.empty()) {
    const ast::Stmt& definition = *pending_.back();
    pending_.pop_back();
    forEachName(definition, add);
  }
}

void FirstUses::addName(Module& module, ast::Symbol symbol, uint32_t index) {
  if (first_.empty()) first_.resize(module.ast().symbolCount(), kNever);
  if (first_[symbol.id] != kNever) return;
  first_[symbol.id] = index;
  const Definition* definition = module.definition(symbol);
  if (definition == nullptr) return;
  for (const Definition::Binder& binder : definition->binders) {
    if (isFunctionOrClass(*binder.statement)) pending_.push_back(binder.statement);
  }
}

bool isBoundInBlock(const Module& module, const Definition& definition) {
  if (definition.binders.empty() || module.options().is_library) return false;
  const Definition::Binder& first = definition.binders[0];
  return isFunctionOrClass(*first.statement) && module.ast().body()[first.index] != first.statement;
}

void requireDefinedEarlier(Module& module, const ast::Expr& expr) {
  if (module.options().is_archive_code) return;
  forEachName(expr, [&](const ast::Name& name) {
    const Definition* definition = module.definition(name.symbol);
    if (definition == nullptr || definition->binders.empty() ||
        hasRunBefore(*definition->binders[0].statement, name)) {
      return;
    }
    module.session()
        .diagnostics()
        .error(Code::UnboundVariable, name.range,
               absl::StrCat("`", module.name(name.symbol), "` has no value here"))
        .label(definition->name.range, "it is not defined until here");
  });
}

}  // namespace wick::check
