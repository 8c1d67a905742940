#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/functional/function_ref.h"
#include "wick/frontend/syntax/ast.h"

// Questions about a piece of syntax that must be answered before it is checked.
namespace wick::check {

// What some statements assign, and how they jump. The bodies of the functions and classes that they
// define don't count.
struct Scan {
  struct Name {
    ast::Identifier identifier;
    const ast::Stmt* statement;  // the innermost
  };
  struct Attribute {
    const ast::Attribute* target;
    const ast::Stmt* statement;
  };

  void add(ast::Block block);
  void add(const ast::Stmt& statement);
  void addTarget(const ast::Expr& target, const ast::Stmt* statement = nullptr);
  void addWalruses(const ast::Expr& expr, const ast::Stmt* statement = nullptr);

  // Once for each place that binds or deletes them.
  absl::InlinedVector<Name, 12> names;
  absl::InlinedVector<Attribute, 2> attributes;
  // `global` and `nonlocal` statements.
  absl::InlinedVector<const ast::Stmt*, 1> declarations;
  bool breaks = false;     // out of a loop round the statements
  bool continues = false;  // likewise
  bool returns = false;
  bool returns_value = false;
  bool may_return_truth = false;  // anything but the literals None and False

 private:
  void addPattern(const ast::Pattern& pattern, const ast::Stmt& statement);
  void addLoopBody(ast::Block body);
};

using NameCallback = absl::FunctionRef<void(const ast::Name&)>;

// Every name that is read or written, at any depth.
void forEachName(const ast::Expr& expr, NameCallback visit);
void forEachName(const ast::Stmt& statement, NameCallback visit);

// The same for expressions and for statements, outermost first.
void forEachExpr(const ast::Stmt& statement, absl::FunctionRef<void(const ast::Expr&)> visit);
void forEachExpr(const ast::Expr& expr, absl::FunctionRef<void(const ast::Expr&)> visit);
void forEachStmt(const ast::Stmt& statement, absl::FunctionRef<void(const ast::Stmt&)> visit);

bool isImport(const ast::Stmt& statement);
// Whether `inner`, which is one of these statements or lies in one, is in a loop among them.
bool standsInLoop(std::span<const ast::Stmt* const> statements, const ast::Stmt& inner);
bool isFunctionOrClass(const ast::Stmt& statement);
// One of those, or a `type` statement.
bool isDeclaration(const ast::Stmt& statement);
// A docstring, `pass` or `...`.
bool doesNothing(const ast::Stmt& statement);

std::optional<std::string_view> docstringOf(ast::Block body);
// Empty for any statement but a `def` or a `class`.
ast::Exprs decoratorsOf(const ast::Stmt& statement);
// What Python runs of a `def` or a `class` where it stands: decorators, defaults, bases, and the
// statements of a class's body that are neither. Any other statement is run whole.
void forEachPartRun(const ast::Stmt& statement,
                    absl::FunctionRef<void(const ast::Stmt&)> visit_statement,
                    absl::FunctionRef<void(const ast::Expr&)> visit_expr);

// The value of an assignment of any kind; null for any other statement.
const ast::Expr* assignedValue(const ast::Stmt& statement);
// What a call is of; any other expression as it is.
const ast::Expr& calleeOf(const ast::Expr& expr);

}  // namespace wick::check
