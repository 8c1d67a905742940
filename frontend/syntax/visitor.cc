#include "wick/frontend/syntax/visitor.h"

#include "absl/functional/overload.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/children.h"

namespace wick::ast {

void forEachChild(const Expr& expr, ExprCallback on_expr) {
  switch (expr.kind) {
    case ExprKind::FString:
      return forEachChildOf(expr.as<FString>(), on_expr);
    case ExprKind::Tuple:
      return forEachChildOf(expr.as<Tuple>(), on_expr);
    case ExprKind::List:
      return forEachChildOf(expr.as<List>(), on_expr);
    case ExprKind::Set:
      return forEachChildOf(expr.as<Set>(), on_expr);
    case ExprKind::Dict:
      return forEachChildOf(expr.as<Dict>(), on_expr);
    case ExprKind::Comprehension:
      return forEachChildOf(expr.as<Comprehension>(), on_expr);
    case ExprKind::Attribute:
      return forEachChildOf(expr.as<Attribute>(), on_expr);
    case ExprKind::Subscript:
      return forEachChildOf(expr.as<Subscript>(), on_expr);
    case ExprKind::Slice:
      return forEachChildOf(expr.as<Slice>(), on_expr);
    case ExprKind::Call:
      return forEachChildOf(expr.as<Call>(), on_expr);
    case ExprKind::Starred:
      return forEachChildOf(expr.as<Starred>(), on_expr);
    case ExprKind::UnaryOp:
      return forEachChildOf(expr.as<UnaryOp>(), on_expr);
    case ExprKind::BinOp:
      return forEachChildOf(expr.as<BinOp>(), on_expr);
    case ExprKind::BoolOp:
      return forEachChildOf(expr.as<BoolOp>(), on_expr);
    case ExprKind::Compare:
      return forEachChildOf(expr.as<Compare>(), on_expr);
    case ExprKind::IfExp:
      return forEachChildOf(expr.as<IfExp>(), on_expr);
    case ExprKind::NamedExpr:
      return forEachChildOf(expr.as<NamedExpr>(), on_expr);
    case ExprKind::Lambda:
      return forEachChildOf(expr.as<Lambda>(), on_expr);
    case ExprKind::Await:
      return forEachChildOf(expr.as<Await>(), on_expr);
    case ExprKind::Yield:
      return forEachChildOf(expr.as<Yield>(), on_expr);
    case ExprKind::YieldFrom:
      return forEachChildOf(expr.as<YieldFrom>(), on_expr);
    case ExprKind::Error:
      return forEachChildOf(expr.as<ErrorExpr>(), on_expr);
    case ExprKind::Name:
    case ExprKind::IntLiteral:
    case ExprKind::FloatLiteral:
    case ExprKind::ImaginaryLiteral:
    case ExprKind::StringLiteral:
    case ExprKind::BytesLiteral:
    case ExprKind::BoolLiteral:
    case ExprKind::NoneLiteral:
    case ExprKind::EllipsisLiteral:
      return;
  }
}

void forEachChild(const Pattern& pattern, ExprCallback on_expr, PatternCallback on_pattern) {
  const absl::Overload on_child{[&](const Expr& child) { on_expr(child); },
                                [&](const Pattern& child) { on_pattern(child); }};
  switch (pattern.kind) {
    case PatternKind::MatchValue:
      return forEachChildOf(pattern.as<MatchValue>(), on_child);
    case PatternKind::MatchSingleton:
      return forEachChildOf(pattern.as<MatchSingleton>(), on_child);
    case PatternKind::MatchSequence:
      return forEachChildOf(pattern.as<MatchSequence>(), on_child);
    case PatternKind::MatchMapping:
      return forEachChildOf(pattern.as<MatchMapping>(), on_child);
    case PatternKind::MatchClass:
      return forEachChildOf(pattern.as<MatchClass>(), on_child);
    case PatternKind::MatchAs:
      return forEachChildOf(pattern.as<MatchAs>(), on_child);
    case PatternKind::MatchOr:
      return forEachChildOf(pattern.as<MatchOr>(), on_child);
    case PatternKind::MatchStar:
      return;
  }
}

void forEachChild(const Stmt& stmt, ExprCallback on_expr, StmtCallback on_stmt,
                  PatternCallback on_pattern) {
  const absl::Overload on_child{[&](const Expr& child) { on_expr(child); },
                                [&](const Stmt& child) { on_stmt(child); },
                                [&](const Pattern& child) { on_pattern(child); }};
  switch (stmt.kind) {
    case StmtKind::Expr:
      return forEachChildOf(stmt.as<ExprStmt>(), on_child);
    case StmtKind::Assign:
      return forEachChildOf(stmt.as<Assign>(), on_child);
    case StmtKind::AnnAssign:
      return forEachChildOf(stmt.as<AnnAssign>(), on_child);
    case StmtKind::AugAssign:
      return forEachChildOf(stmt.as<AugAssign>(), on_child);
    case StmtKind::Delete:
      return forEachChildOf(stmt.as<Delete>(), on_child);
    case StmtKind::TypeAlias:
      return forEachChildOf(stmt.as<TypeAlias>(), on_child);
    case StmtKind::Return:
      return forEachChildOf(stmt.as<Return>(), on_child);
    case StmtKind::Raise:
      return forEachChildOf(stmt.as<Raise>(), on_child);
    case StmtKind::Assert:
      return forEachChildOf(stmt.as<Assert>(), on_child);
    case StmtKind::If:
      return forEachChildOf(stmt.as<If>(), on_child);
    case StmtKind::While:
      return forEachChildOf(stmt.as<While>(), on_child);
    case StmtKind::For:
      return forEachChildOf(stmt.as<For>(), on_child);
    case StmtKind::With:
      return forEachChildOf(stmt.as<With>(), on_child);
    case StmtKind::Try:
      return forEachChildOf(stmt.as<Try>(), on_child);
    case StmtKind::Match:
      return forEachChildOf(stmt.as<Match>(), on_child);
    case StmtKind::FunctionDef:
      return forEachChildOf(stmt.as<FunctionDef>(), on_child);
    case StmtKind::ClassDef:
      return forEachChildOf(stmt.as<ClassDef>(), on_child);
    case StmtKind::Error:
      return forEachChildOf(stmt.as<ErrorStmt>(), on_child);
    case StmtKind::Pass:
    case StmtKind::Break:
    case StmtKind::Continue:
    case StmtKind::Global:
    case StmtKind::Nonlocal:
    case StmtKind::Import:
    case StmtKind::ImportFrom:
      return;
  }
}

void Visitor::visitBlock(Block block) {
  for (const Stmt* stmt : block) visitStmt(*stmt);
}

void Visitor::visitChildren(const Expr& expr) {
  forEachChild(expr, [this](const Expr& child) { visitExpr(child); });
}

void Visitor::visitChildren(const Stmt& stmt) {
  forEachChild(
      stmt, [this](const Expr& child) { visitExpr(child); },
      [this](const Stmt& child) { visitStmt(child); },
      [this](const Pattern& child) { visitPattern(child); });
}

void Visitor::visitChildren(const Pattern& pattern) {
  forEachChild(
      pattern, [this](const Expr& child) { visitExpr(child); },
      [this](const Pattern& child) { visitPattern(child); });
}

}  // namespace wick::ast
