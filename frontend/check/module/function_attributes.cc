// Finds the functions that a script gives attributes to. Each mention of any other function may
// make a closure of its own, but one of these has to be made once, and held in a variable.
#include <algorithm>
#include <set>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"
#include "wick/frontend/syntax/visitor.h"

namespace wick::check {
namespace {

class AttributeOwners {
 public:
  explicit AttributeOwners(Module& module)
      : module_(module), may_update_wrapper_(module.ast().find("update_wrapper")) {
    if (!may_update_wrapper_ && !module.ast().flags().has_attribute_assignment) return;
    for (const ast::Stmt* statement : module.ast().body()) visit(*statement, nullptr, false);
  }

  std::set<const ast::FunctionDef*> functions() const {
    std::set<const ast::FunctionDef*> found;
    for (const auto& [symbol, user] : uses_) {
      const auto named = defs_.find(symbol);
      if (named == defs_.end() || module_.session().budget().isExhausted()) continue;
      const ast::FunctionDef* scope = user;
      while (scope != nullptr && !binds(*scope, symbol)) scope = parents_.at(scope);
      for (const ast::FunctionDef* def : named->second) {
        if (parents_.at(def) == scope) found.insert(def);
      }
    }
    return found;
  }

 private:
  bool binds(const ast::FunctionDef& def, ast::Symbol symbol) const {
    constexpr size_t kBytesPerStep = 32;
    module_.session().budget().spend(1 + (def.range.size() / kBytesPerStep));
    Scan scan;
    scan.add(def.body);
    for (const ast::Parameter& parameter : def.params)
      scan.names.push_back({parameter.name, nullptr});
    return std::ranges::any_of(
        scan.names, [&](const Scan::Name& name) { return name.identifier.symbol == symbol; });
  }

  void noteTarget(const ast::Expr& target, const ast::FunctionDef* scope) {
    const auto* attribute = target.dynCast<ast::Attribute>();
    if (attribute != nullptr && attribute->value->is<ast::Name>())
      uses_.emplace_back(attribute->value->as<ast::Name>().symbol, scope);
  }

  void visit(const ast::Stmt& statement, const ast::FunctionDef* scope, bool is_in_class) {
    if (const auto* def = statement.dynCast<ast::FunctionDef>()) {
      parents_[def] = std::exchange(scope, def);
      if (!std::exchange(is_in_class, false)) defs_[def->name.symbol].push_back(def);
    } else if (const auto* plain = statement.dynCast<ast::Assign>()) {
      for (const ast::Expr* target : plain->targets) noteTarget(*target, scope);
    } else if (const auto* annotated = statement.dynCast<ast::AnnAssign>()) {
      noteTarget(*annotated->target, scope);
    }
    if (!may_update_wrapper_ && !statement.flags.has_attribute_assignment &&
        !statement.flags.has_nested_scope)
      return;
    ast::forEachChild(
        statement,
        [&](const ast::Expr& expr) {
          if (const ast::Name* wrapper = updatedWrapperIn(module_, expr))
            uses_.emplace_back(wrapper->symbol, scope);
        },
        [&](const ast::Stmt& inner) {
          visit(inner, scope, is_in_class || statement.is<ast::ClassDef>());
        },
        [](const ast::Pattern&) {});
  }

  Module& module_;
  bool may_update_wrapper_;
  absl::flat_hash_map<ast::Symbol, std::vector<const ast::FunctionDef*>> defs_;
  // Null stands for the top level.
  absl::flat_hash_map<const ast::FunctionDef*, const ast::FunctionDef*> parents_;
  std::vector<std::pair<ast::Symbol, const ast::FunctionDef*>> uses_;
};

}  // namespace

const ast::Name* updatedWrapperIn(const Module& module, const ast::Expr& expr) {
  const auto* call = expr.dynCast<ast::Call>();
  if (call == nullptr || call->args.empty() ||
      !module.ast().source().text(call->func->range).ends_with("update_wrapper"))
    return nullptr;
  return call->args[0].value->dynCast<ast::Name>();
}

bool Module::isGivenAttributes(const ast::FunctionDef& def) {
  if (options_.is_library || options_.is_archive_code) return false;
  if (!given_attributes_) given_attributes_ = AttributeOwners(*this).functions();
  return given_attributes_->contains(&def);
}

}  // namespace wick::check
