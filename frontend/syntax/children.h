#pragma once

// Which fields of each node hold its children, in written order. The visitor walks them, and the
// parser takes each node's height from them.

#include <cstddef>
#include <tuple>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/span.h"

namespace wick::ast {

// The parts of nodes.
inline auto childFields(const FStringPart& n) { return std::tie(n.value, n.spec); }
inline auto childFields(const DictItem& n) { return std::tie(n.key, n.value); }
inline auto childFields(const ComprehensionClause& n) {
  return std::tie(n.target, n.iter, n.conditions);
}
inline auto childFields(const Argument& n) { return std::tie(n.value); }
inline auto childFields(const Comparison& n) { return std::tie(n.right); }
inline auto childFields(const Parameter& n) { return std::tie(n.annotation, n.default_value); }
inline auto childFields(const MappingPatternItem& n) { return std::tie(n.key, n.pattern); }
inline auto childFields(const KeywordPattern& n) { return std::tie(n.pattern); }
inline auto childFields(const TypeParam& n) { return std::tie(n.bound); }
inline auto childFields(const IfArm& n) { return std::tie(n.test, n.body); }
inline auto childFields(const WithItem& n) { return std::tie(n.context, n.target); }
inline auto childFields(const ExceptHandler& n) { return std::tie(n.type, n.body); }
inline auto childFields(const MatchCase& n) { return std::tie(n.pattern, n.guard, n.body); }

// Expressions.
inline auto childFields(const ErrorExpr& n) { return std::tie(n.unfinished); }
inline auto childFields(const FString& n) { return std::tie(n.parts); }
inline auto childFields(const Tuple& n) { return std::tie(n.elements); }
inline auto childFields(const List& n) { return std::tie(n.elements); }
inline auto childFields(const Set& n) { return std::tie(n.elements); }
inline auto childFields(const Dict& n) { return std::tie(n.items); }
inline auto childFields(const Comprehension& n) { return std::tie(n.element, n.value, n.clauses); }
inline auto childFields(const Attribute& n) { return std::tie(n.value); }
inline auto childFields(const Subscript& n) { return std::tie(n.value, n.index); }
inline auto childFields(const Slice& n) { return std::tie(n.lower, n.upper, n.step); }
inline auto childFields(const Call& n) { return std::tie(n.func, n.args); }
inline auto childFields(const Starred& n) { return std::tie(n.value); }
inline auto childFields(const UnaryOp& n) { return std::tie(n.operand); }
inline auto childFields(const BinOp& n) { return std::tie(n.left, n.right); }
inline auto childFields(const BoolOp& n) { return std::tie(n.values); }
inline auto childFields(const Compare& n) { return std::tie(n.left, n.comparisons); }
inline auto childFields(const IfExp& n) { return std::tie(n.body, n.test, n.orelse); }
inline auto childFields(const NamedExpr& n) { return std::tie(n.target, n.value); }
inline auto childFields(const Lambda& n) { return std::tie(n.params, n.body); }
inline auto childFields(const Await& n) { return std::tie(n.value); }
inline auto childFields(const Yield& n) { return std::tie(n.value); }
inline auto childFields(const YieldFrom& n) { return std::tie(n.value); }

// Patterns.
inline auto childFields(const MatchValue& n) { return std::tie(n.value); }
inline auto childFields(const MatchSingleton& n) { return std::tie(n.value); }
inline auto childFields(const MatchSequence& n) { return std::tie(n.patterns); }
inline auto childFields(const MatchMapping& n) { return std::tie(n.items); }
inline auto childFields(const MatchClass& n) { return std::tie(n.cls, n.patterns, n.keywords); }
inline auto childFields(const MatchAs& n) { return std::tie(n.pattern); }
inline auto childFields(const MatchOr& n) { return std::tie(n.patterns); }

// Statements.
inline auto childFields(const ErrorStmt& n) { return std::tie(n.unfinished); }
inline auto childFields(const ExprStmt& n) { return std::tie(n.value); }
inline auto childFields(const Assign& n) { return std::tie(n.targets, n.value); }
inline auto childFields(const AnnAssign& n) { return std::tie(n.target, n.annotation, n.value); }
inline auto childFields(const AugAssign& n) { return std::tie(n.target, n.value); }
inline auto childFields(const Delete& n) { return std::tie(n.targets); }
inline auto childFields(const TypeAlias& n) { return std::tie(n.type_params, n.value); }
inline auto childFields(const Return& n) { return std::tie(n.value); }
inline auto childFields(const Raise& n) { return std::tie(n.exception, n.cause); }
inline auto childFields(const Assert& n) { return std::tie(n.test, n.message); }
inline auto childFields(const If& n) { return std::tie(n.arms, n.orelse); }
inline auto childFields(const While& n) { return std::tie(n.test, n.body, n.orelse); }
inline auto childFields(const For& n) { return std::tie(n.target, n.iter, n.body, n.orelse); }
inline auto childFields(const With& n) { return std::tie(n.items, n.body); }
inline auto childFields(const Try& n) {
  return std::tie(n.body, n.handlers, n.orelse, n.finalbody);
}
inline auto childFields(const Match& n) { return std::tie(n.subject, n.cases); }
inline auto childFields(const FunctionDef& n) {
  return std::tie(n.decorators, n.type_params, n.params, n.returns, n.body);
}
inline auto childFields(const ClassDef& n) {
  return std::tie(n.decorators, n.type_params, n.bases, n.body);
}

// Calls `callback` with each Expr, Stmt or Pattern directly in `node`, whose exact type is T.
template <typename T, typename Callback>
void forEachChildOf(const T& node, const Callback& callback);

template <typename T, typename Callback>
void forEachNodeIn(const T* child, const Callback& callback) {
  if (child != nullptr) callback(*child);
}

template <typename T, typename Callback>
void forEachNodeIn(Span<const T*> children, const Callback& callback) {
  for (const T* child : children) callback(*child);
}

template <typename Part, typename Callback>
void forEachNodeIn(Span<Part> parts, const Callback& callback) {
  for (const Part& part : parts) forEachChildOf(part, callback);
}

// Not std::apply, which in an unoptimised build adds five stack frames to each level of a walk.
template <typename T, typename Callback>
void forEachChildOf(const T& node, const Callback& callback) {
  const auto fields = childFields(node);
  constexpr size_t kCount = std::tuple_size_v<decltype(fields)>;
  static_assert(kCount <= 5);
  forEachNodeIn(std::get<0>(fields), callback);
  if constexpr (kCount > 1) forEachNodeIn(std::get<1>(fields), callback);
  if constexpr (kCount > 2) forEachNodeIn(std::get<2>(fields), callback);
  if constexpr (kCount > 3) forEachNodeIn(std::get<3>(fields), callback);
  if constexpr (kCount > 4) forEachNodeIn(std::get<4>(fields), callback);
}

}  // namespace wick::ast
