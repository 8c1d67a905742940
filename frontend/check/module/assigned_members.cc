// Which attributes a file assigns, and on what. These go by its syntax, as the answers decide what
// a module's name or a class's variable is before any code is checked.

#include <algorithm>
#include <vector>

#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"

namespace wick::check {

bool Module::isReassigned(Definition& definition) {
  if (definition.value || options_.is_library) return definition.is_assigned_by_function;
  // Looking at one can load another.
  for (size_t i = 0; i < session_.modules().size() && !definition.is_assigned_by_function; ++i) {
    Module& other = *session_.modules()[i];
    if (&other == this || other.options_.is_library) continue;
    definition.is_assigned_by_function = other.assignsMemberOf(*this, name(definition.name));
  }
  return definition.is_assigned_by_function;
}

const std::vector<const ast::Expr*>& Module::ownersAssigned(ast::Symbol attribute) {
  if (!assigned_owners_) {
    Scan scan;
    for (const ast::Stmt* statement : ast_->body()) {
      scan.add(*statement);
      forEachStmt(*statement, [&](const ast::Stmt& inner) {
        if (const auto* function = inner.dynCast<ast::FunctionDef>()) scan.add(function->body);
        if (const auto* def = inner.dynCast<ast::ClassDef>()) scan.add(def->body);
      });
    }
    assigned_owners_.emplace();
    for (const Scan::Attribute& assigned : scan.attributes)
      (*assigned_owners_)[assigned.target->attr.symbol.id].push_back(assigned.target->value);
  }
  return (*assigned_owners_)[attribute.id];
}

size_t Module::mentionsOf(ast::Symbol attribute) {
  if (attribute_mentions_.empty()) {
    for (const ast::Stmt* statement : ast_->body()) {
      forEachExpr(*statement, [&](const ast::Expr& expr) {
        if (expr.is<ast::Attribute>())
          ++attribute_mentions_[expr.as<ast::Attribute>().attr.symbol.id];
      });
    }
  }
  return attribute_mentions_[attribute.id];
}

bool Module::assignsMemberOf(const Module& other, std::string_view member) {
  return std::ranges::any_of(ownersAssigned(ast_->find(member)), [&](const ast::Expr* owner) {
    return (!owner->is<ast::Name>() || definition(owner->as<ast::Name>().symbol) != nullptr) &&
           peekStatic(*this, *owner).get() == &other;
  });
}

bool Module::assignsOnObjects(ast::Symbol attribute) {
  const auto is_named = [&](const ast::Expr* owner, std::string_view text) {
    return owner->is<ast::Name>() && name(owner->as<ast::Name>().symbol) == text;
  };
  const auto may_be_class = [&](const ast::Expr* owner) {
    if (const auto* member = owner->dynCast<ast::Attribute>())
      return name(member->attr) == "__class__";
    if (!owner->is<ast::Name>()) return owner->is<ast::Call>();
    const Definition* named = definition(owner->as<ast::Name>().symbol);
    return is_named(owner, "cls") ||
           innerClass(owner->as<ast::Name>().symbol, owner->range) != nullptr ||
           (named != nullptr && !named->binders.empty() &&
            named->binders[0].statement->is<ast::ClassDef>());
  };
  const std::vector<const ast::Expr*>& owners = ownersAssigned(attribute);
  session_.budget().spend(owners.size());
  return std::ranges::any_of(owners, [&](const ast::Expr* owner) {
    return !may_be_class(owner) && !is_named(owner, "self");
  });
}

}  // namespace wick::check
