#include "wick/frontend/syntax/ast.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "wick/source/prefetch.h"

namespace wick::ast {

std::string_view spelling(UnaryOperator op) {
  static constexpr std::array kTexts = {"not", "~", "+", "-"};
  return kTexts[static_cast<size_t>(op)];
}

std::string_view spelling(BoolOperator op) { return op == BoolOperator::And ? "and" : "or"; }

std::string_view spelling(CompareOperator op) {
  static constexpr std::array kTexts = {"==", "!=", "<",      "<=", ">",
                                        ">=", "is", "is not", "in", "not in"};
  return kTexts[static_cast<size_t>(op)];
}

std::string_view spelling(BinaryOperator op) {
  static constexpr std::array kTexts = {"+",  "-",  "*",  "@", "/", "//", "%",
                                        "**", "<<", ">>", "|", "^", "&"};
  return kTexts[static_cast<size_t>(op)];
}

std::string_view describe(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Error:
      break;
    case ExprKind::Name:
      return "a name";
    case ExprKind::IntLiteral:
    case ExprKind::FloatLiteral:
      return "a number";
    case ExprKind::ImaginaryLiteral:
      return "an imaginary number";
    case ExprKind::StringLiteral:
      return "a string";
    case ExprKind::BytesLiteral:
      return "a bytes literal";
    case ExprKind::BoolLiteral:
      return expr.as<BoolLiteral>().value ? "`True`" : "`False`";
    case ExprKind::NoneLiteral:
      return "`None`";
    case ExprKind::EllipsisLiteral:
      return "`...`";
    case ExprKind::FString:
      return "an f-string";
    case ExprKind::Tuple:
      return "a tuple";
    case ExprKind::List:
      return "a list";
    case ExprKind::Set:
      return "a set";
    case ExprKind::Dict:
      return "a dict";
    case ExprKind::Comprehension:
      return expr.as<Comprehension>().comprehension_kind == ComprehensionKind::Generator
                 ? "a generator expression"
                 : "a comprehension";
    case ExprKind::Attribute:
      return "an attribute";
    case ExprKind::Subscript:
      return "a subscript";
    case ExprKind::Slice:
      return "a slice";
    case ExprKind::Call:
      return "a function call";
    case ExprKind::Starred:
      return "a starred expression";
    case ExprKind::UnaryOp:
    case ExprKind::BinOp:
    case ExprKind::BoolOp:
      return "the result of an operator";
    case ExprKind::Compare:
      return "a comparison";
    case ExprKind::IfExp:
      return "a conditional expression";
    case ExprKind::NamedExpr:
      return "a `:=` expression";
    case ExprKind::Lambda:
      return "a lambda";
    case ExprKind::Await:
      return "an `await` expression";
    case ExprKind::Yield:
      return "a `yield` expression";
    case ExprKind::YieldFrom:
      return "a `yield from` expression";
  }
  return "an expression";
}

std::string_view describe(const Stmt& stmt) {
  switch (stmt.kind) {
    case StmtKind::Error:
      break;
    case StmtKind::Expr:
      return "an expression statement";
    case StmtKind::Assign:
      return "an assignment";
    case StmtKind::AnnAssign:
      return "an annotated assignment";
    case StmtKind::AugAssign:
      return "an augmented assignment";
    case StmtKind::Delete:
      return "a `del` statement";
    case StmtKind::TypeAlias:
      return "a `type` statement";
    case StmtKind::Pass:
      return "a `pass` statement";
    case StmtKind::Break:
      return "a `break` statement";
    case StmtKind::Continue:
      return "a `continue` statement";
    case StmtKind::Return:
      return "a `return` statement";
    case StmtKind::Raise:
      return "a `raise` statement";
    case StmtKind::Assert:
      return "an `assert` statement";
    case StmtKind::Global:
      return "a `global` statement";
    case StmtKind::Nonlocal:
      return "a `nonlocal` statement";
    case StmtKind::Import:
    case StmtKind::ImportFrom:
      return "an import";
    case StmtKind::If:
      return "an `if` statement";
    case StmtKind::While:
      return "a `while` loop";
    case StmtKind::For:
      return stmt.as<For>().is_async ? "an `async for` loop" : "a `for` loop";
    case StmtKind::With:
      return stmt.as<With>().is_async ? "an `async with` statement" : "a `with` statement";
    case StmtKind::Try:
      return "a `try` statement";
    case StmtKind::Match:
      return "a `match` statement";
    case StmtKind::FunctionDef:
      return stmt.as<FunctionDef>().is_async ? "an `async` function" : "a function definition";
    case StmtKind::ClassDef:
      return "a class definition";
  }
  return "a statement";
}

void prefetch(const FunctionDef& function) {
  constexpr size_t kTreeBytesPerCharacter = 5;
  constexpr size_t kMostBytes = 4096;
  prefetchBytes(&function, std::min(function.range.size() * kTreeBytesPerCharacter, kMostBytes));
}

}  // namespace wick::ast
