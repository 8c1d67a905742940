#pragma once

#include "absl/functional/function_ref.h"
#include "wick/frontend/syntax/ast.h"

namespace wick::ast {

using ExprCallback = absl::FunctionRef<void(const Expr&)>;
using StmtCallback = absl::FunctionRef<void(const Stmt&)>;
using PatternCallback = absl::FunctionRef<void(const Pattern&)>;

// Calls back with each direct child, in the order in which they are written.
void forEachChild(const Expr& expr, ExprCallback on_expr);
void forEachChild(const Pattern& pattern, ExprCallback on_expr, PatternCallback on_pattern);
void forEachChild(const Stmt& stmt, ExprCallback on_expr, StmtCallback on_stmt,
                  PatternCallback on_pattern);

// Walks a tree from the top. An override calls `visitChildren` to go on below its node.
class Visitor {
 public:
  virtual ~Visitor() = default;

  virtual void visitExpr(const Expr& expr) { visitChildren(expr); }
  virtual void visitStmt(const Stmt& stmt) { visitChildren(stmt); }
  virtual void visitPattern(const Pattern& pattern) { visitChildren(pattern); }

  void visitBlock(Block block);

 protected:
  void visitChildren(const Expr& expr);
  void visitChildren(const Stmt& stmt);
  void visitChildren(const Pattern& pattern);
};

}  // namespace wick::ast
