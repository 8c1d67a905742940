#include "wick/frontend/check/scan.h"

#include <algorithm>
#include <utility>

#include "wick/frontend/syntax/visitor.h"

namespace wick::check {
namespace {

void forEachExprInPattern(const ast::Pattern& pattern,
                          absl::FunctionRef<void(const ast::Expr&)> visit) {
  ast::forEachChild(
      pattern, [&](const ast::Expr& expr) { forEachExpr(expr, visit); },
      [&](const ast::Pattern& inner) { forEachExprInPattern(inner, visit); });
}

bool isFalseLiteral(const ast::Expr& expr) {
  const auto* literal = expr.dynCast<ast::BoolLiteral>();
  return literal != nullptr && !literal->value;
}

}  // namespace

void Scan::add(ast::Block block) {
  for (const ast::Stmt* statement : block) add(*statement);
}

void Scan::add(const ast::Stmt& statement) {
  const auto bind = [&](const ast::Identifier& name) {
    if (name) names.push_back({name, &statement});
  };
  if (statement.flags.has_walrus && !statement.is<ast::FunctionDef>()) {
    ast::forEachChild(
        statement, [&](const ast::Expr& expr) { addWalruses(expr, &statement); },
        [](const ast::Stmt&) {}, [](const ast::Pattern&) {});
  }
  switch (statement.kind) {
    case ast::StmtKind::Error:
      for (const ast::Identifier& name : statement.as<ast::ErrorStmt>().names) bind(name);
      return;
    case ast::StmtKind::Assign:
      for (const ast::Expr* target : statement.as<ast::Assign>().targets) {
        addTarget(*target, &statement);
      }
      return;
    case ast::StmtKind::AnnAssign:
      return addTarget(*statement.as<ast::AnnAssign>().target, &statement);
    case ast::StmtKind::AugAssign:
      return addTarget(*statement.as<ast::AugAssign>().target, &statement);
    case ast::StmtKind::Delete:
      for (const ast::Expr* target : statement.as<ast::Delete>().targets) {
        addTarget(*target, &statement);
      }
      return;
    case ast::StmtKind::TypeAlias:
      return bind(statement.as<ast::TypeAlias>().name);
    case ast::StmtKind::Break:
      breaks = true;
      return;
    case ast::StmtKind::Continue:
      continues = true;
      return;
    case ast::StmtKind::Return: {
      const ast::Expr* value = statement.as<ast::Return>().value;
      returns = true;
      if (value == nullptr || value->is<ast::NoneLiteral>()) return;
      returns_value = true;
      may_return_truth = may_return_truth || !isFalseLiteral(*value);
      return;
    }
    case ast::StmtKind::Global:
    case ast::StmtKind::Nonlocal:
      return declarations.push_back(&statement);
    case ast::StmtKind::Import:
      for (const ast::ImportAlias& name : statement.as<ast::Import>().names) bind(name.bound());
      return;
    case ast::StmtKind::ImportFrom:
      for (const ast::ImportAlias& name : statement.as<ast::ImportFrom>().names) bind(name.bound());
      return;
    case ast::StmtKind::If:
      for (const ast::IfArm& arm : statement.as<ast::If>().arms) add(arm.body);
      return add(statement.as<ast::If>().orelse);
    case ast::StmtKind::While:
      addLoopBody(statement.as<ast::While>().body);
      return add(statement.as<ast::While>().orelse);
    case ast::StmtKind::For:
      addTarget(*statement.as<ast::For>().target, &statement);
      addLoopBody(statement.as<ast::For>().body);
      return add(statement.as<ast::For>().orelse);
    case ast::StmtKind::With:
      for (const ast::WithItem& item : statement.as<ast::With>().items) {
        if (item.target != nullptr) addTarget(*item.target, &statement);
      }
      return add(statement.as<ast::With>().body);
    case ast::StmtKind::Try: {
      const auto& attempt = statement.as<ast::Try>();
      add(attempt.body);
      for (const ast::ExceptHandler& handler : attempt.handlers) {
        bind(handler.name);
        add(handler.body);
      }
      add(attempt.orelse);
      return add(attempt.finalbody);
    }
    case ast::StmtKind::Match:
      for (const ast::MatchCase& match_case : statement.as<ast::Match>().cases) {
        addPattern(*match_case.pattern, statement);
        add(match_case.body);
      }
      return;
    case ast::StmtKind::FunctionDef:
      return bind(statement.as<ast::FunctionDef>().name);
    case ast::StmtKind::ClassDef:
      return bind(statement.as<ast::ClassDef>().name);
    default:
      return;
  }
}

void Scan::addLoopBody(ast::Block body) {
  const bool outer_breaks = breaks;
  const bool outer_continues = continues;
  add(body);
  breaks = outer_breaks;
  continues = outer_continues;
}

void Scan::addTarget(const ast::Expr& target, const ast::Stmt* statement) {
  if (const auto* name = target.dynCast<ast::Name>()) {
    Name& bound = names.emplace_back();
    bound.identifier = {name->symbol, name->range};
    bound.statement = statement;
  } else if (const auto* attribute = target.dynCast<ast::Attribute>()) {
    attributes.push_back({attribute, statement});
  } else if (!target.is<ast::Subscript>()) {
    ast::forEachChild(target, [&](const ast::Expr& part) { addTarget(part, statement); });
  }
}

void Scan::addWalruses(const ast::Expr& expr, const ast::Stmt* statement) {
  if (expr.is<ast::Lambda>()) return;
  if (const auto* walrus = expr.dynCast<ast::NamedExpr>()) addTarget(*walrus->target, statement);
  ast::forEachChild(expr, [&](const ast::Expr& child) { addWalruses(child, statement); });
}

void Scan::addPattern(const ast::Pattern& pattern, const ast::Stmt& statement) {
  ast::Identifier name;
  if (const auto* capture = pattern.dynCast<ast::MatchAs>()) name = capture->name;
  if (const auto* star = pattern.dynCast<ast::MatchStar>()) name = star->name;
  if (const auto* mapping = pattern.dynCast<ast::MatchMapping>()) name = mapping->rest;
  if (name) names.push_back({name, &statement});
  ast::forEachChild(
      pattern, [](const ast::Expr&) {},
      [&](const ast::Pattern& inner) { addPattern(inner, statement); });
}

void forEachExpr(const ast::Expr& expr, absl::FunctionRef<void(const ast::Expr&)> visit) {
  visit(expr);
  ast::forEachChild(expr, [&](const ast::Expr& child) { forEachExpr(child, visit); });
}

void forEachExpr(const ast::Stmt& statement, absl::FunctionRef<void(const ast::Expr&)> visit) {
  ast::forEachChild(
      statement, [&](const ast::Expr& expr) { forEachExpr(expr, visit); },
      [&](const ast::Stmt& inner) { forEachExpr(inner, visit); },
      [&](const ast::Pattern& pattern) { forEachExprInPattern(pattern, visit); });
}

void forEachStmt(const ast::Stmt& statement, absl::FunctionRef<void(const ast::Stmt&)> visit) {
  visit(statement);
  ast::forEachChild(
      statement, [](const ast::Expr&) {},
      [&](const ast::Stmt& inner) { forEachStmt(inner, visit); }, [](const ast::Pattern&) {});
}

void forEachName(const ast::Expr& expr, NameCallback visit) {
  forEachExpr(expr, [&](const ast::Expr& inner) {
    if (const auto* name = inner.dynCast<ast::Name>()) visit(*name);
  });
}

void forEachName(const ast::Stmt& statement, NameCallback visit) {
  forEachExpr(statement, [&](const ast::Expr& inner) {
    if (const auto* name = inner.dynCast<ast::Name>()) visit(*name);
  });
}

bool isImport(const ast::Stmt& statement) {
  return statement.is<ast::Import>() || statement.is<ast::ImportFrom>();
}

bool standsInLoop(std::span<const ast::Stmt* const> statements, const ast::Stmt& inner) {
  const auto around = std::ranges::partition_point(
      statements, [&](const ast::Stmt* one) { return one->range.end < inner.range.end; });
  for (const ast::Stmt* at = around != statements.end() ? *around : nullptr;
       at != nullptr && at != &inner;) {
    if (at->is<ast::For>() || at->is<ast::While>()) return true;
    const auto descend = [&](const ast::Stmt& child) {
      if (child.range.begin <= inner.range.begin && inner.range.end <= child.range.end) at = &child;
    };
    ast::forEachChild(
        *std::exchange(at, nullptr), [](const ast::Expr&) {}, descend, [](const ast::Pattern&) {});
  }
  return false;
}

bool isFunctionOrClass(const ast::Stmt& statement) {
  return statement.is<ast::FunctionDef>() || statement.is<ast::ClassDef>();
}

bool isDeclaration(const ast::Stmt& statement) {
  return isImport(statement) || isFunctionOrClass(statement) || statement.is<ast::TypeAlias>();
}

bool doesNothing(const ast::Stmt& statement) {
  const auto* expression = statement.dynCast<ast::ExprStmt>();
  if (expression == nullptr) return statement.is<ast::Pass>();
  return expression->value->is<ast::StringLiteral>() ||
         expression->value->is<ast::EllipsisLiteral>();
}

std::optional<std::string_view> docstringOf(ast::Block body) {
  const auto* first = body.empty() ? nullptr : body.front()->dynCast<ast::ExprStmt>();
  const auto* text = first != nullptr ? first->value->dynCast<ast::StringLiteral>() : nullptr;
  return text != nullptr ? std::optional(text->value) : std::nullopt;
}

ast::Exprs decoratorsOf(const ast::Stmt& statement) {
  if (const auto* function = statement.dynCast<ast::FunctionDef>()) return function->decorators;
  return statement.is<ast::ClassDef>() ? statement.as<ast::ClassDef>().decorators : ast::Exprs();
}

void forEachPartRun(const ast::Stmt& statement,
                    absl::FunctionRef<void(const ast::Stmt&)> visit_statement,
                    absl::FunctionRef<void(const ast::Expr&)> visit_expr) {
  for (const ast::Expr* decorator : decoratorsOf(statement)) visit_expr(*decorator);
  if (const auto* function = statement.dynCast<ast::FunctionDef>()) {
    for (const ast::Parameter& parameter : function->params) {
      if (parameter.default_value != nullptr) visit_expr(*parameter.default_value);
    }
  } else if (const auto* def = statement.dynCast<ast::ClassDef>()) {
    for (const ast::Argument& base : def->bases) visit_expr(*base.value);
    for (const ast::Stmt* member : def->body) forEachPartRun(*member, visit_statement, visit_expr);
  } else {
    visit_statement(statement);
  }
}

const ast::Expr* assignedValue(const ast::Stmt& statement) {
  if (const auto* annotated = statement.dynCast<ast::AnnAssign>()) return annotated->value;
  if (const auto* update = statement.dynCast<ast::AugAssign>()) return update->value;
  return statement.is<ast::Assign>() ? statement.as<ast::Assign>().value : nullptr;
}

const ast::Expr& calleeOf(const ast::Expr& expr) {
  return expr.is<ast::Call>() ? *expr.as<ast::Call>().func : expr;
}

}  // namespace wick::check
