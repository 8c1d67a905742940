#pragma once

// The syntax tree. It mirrors CPython's `ast` module, with these differences: identifiers are
// interned, each kind of literal has its own node, `elif` chains are flat, and arguments and
// parameters are single lists in written order. Nodes are immutable and belong to their Ast. A
// pointer is never null unless its comment says so.

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "wick/frontend/syntax/span.h"
#include "wick/frontend/syntax/symbol.h"
#include "wick/source/arena.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source.h"
#include "wick/source/source_range.h"

namespace wick::ast {

// The parser refuses deeper trees, so a walk may recurse. Each operator, call or attribute of a
// chain is a level, as is each clause of a comprehension and each item of a `with`. Patterns count
// as expressions.
inline constexpr int kMaxExpressionDepth = 200;
inline constexpr int kMaxBlockDepth = 100;

enum class ExprKind : uint8_t {
  Error,
  Name,
  IntLiteral,
  FloatLiteral,
  ImaginaryLiteral,
  StringLiteral,
  BytesLiteral,
  BoolLiteral,
  NoneLiteral,
  EllipsisLiteral,
  FString,
  Tuple,
  List,
  Set,
  Dict,
  Comprehension,
  Attribute,
  Subscript,
  Slice,
  Call,
  Starred,
  UnaryOp,
  BinOp,
  BoolOp,
  Compare,
  IfExp,
  NamedExpr,
  Lambda,
  Await,
  Yield,
  YieldFrom,
};

enum class StmtKind : uint8_t {
  Error,
  Expr,
  Assign,
  AnnAssign,
  AugAssign,
  Delete,
  TypeAlias,
  Pass,
  Break,
  Continue,
  Return,
  Raise,
  Assert,
  Global,
  Nonlocal,
  Import,
  ImportFrom,
  If,
  While,
  For,
  With,
  Try,
  Match,
  FunctionDef,
  ClassDef,
};

enum class PatternKind : uint8_t {
  MatchValue,
  MatchSingleton,
  MatchSequence,
  MatchMapping,
  MatchClass,
  MatchStar,
  MatchAs,
  MatchOr,
};

template <typename Kind>
struct Node {
  SourceRange range;
  Kind kind;

  template <typename T>
  bool is() const {
    return kind == T::kKind;
  }
  template <typename T>
  const T& as() const {
    assert(is<T>());
    return static_cast<const T&>(*this);
  }
  // Null if the node is of another kind.
  template <typename T>
  const T* dynCast() const {
    return is<T>() ? static_cast<const T*>(this) : nullptr;
  }
};

struct Expr : Node<ExprKind> {
  // Written in parentheses. The range includes them only for a tuple or a generator.
  bool parenthesized = false;
  // The levels of the tree from here down; 1 for a leaf.
  uint8_t height = 1;
};

// What occurs anywhere in a statement, nested statements included.
struct StmtFlags {
  bool has_walrus : 1 = false;
  // A lambda, generator expression, def or class. A def or class doesn't count itself.
  bool has_nested_scope : 1 = false;
  // Those of a nested def count only for that def.
  bool has_yield : 1 = false;
  bool has_global_or_nonlocal : 1 = false;
  // `x.name = value`, with or without an annotation.
  bool has_attribute_assignment : 1 = false;
  // A syntax error, which has been reported.
  bool has_error : 1 = false;
};

struct Stmt : Node<StmtKind> {
  StmtFlags flags;
};

struct Pattern : Node<PatternKind> {};

template <ExprKind K>
struct ExprOf : Expr {
  static constexpr ExprKind kKind = K;
};
template <StmtKind K>
struct StmtOf : Stmt {
  static constexpr StmtKind kKind = K;
};
template <PatternKind K>
struct PatternOf : Pattern {
  static constexpr PatternKind kKind = K;
};

using Exprs = Span<const Expr*>;
using Patterns = Span<const Pattern*>;
using Block = Span<const Stmt*>;

// A name where it is written. False where an optional name is left out.
struct Identifier {
  Symbol symbol;
  SourceRange range;

  explicit operator bool() const { return static_cast<bool>(symbol); }
};

// Operators.

enum class UnaryOperator : uint8_t { Not, Invert, UAdd, USub };
enum class BoolOperator : uint8_t { And, Or };
enum class CompareOperator : uint8_t { Eq, NotEq, Lt, LtE, Gt, GtE, Is, IsNot, In, NotIn };
enum class BinaryOperator : uint8_t {
  Add,
  Sub,
  Mult,
  MatMult,
  Div,
  FloorDiv,
  Mod,
  Pow,
  LShift,
  RShift,
  BitOr,
  BitXor,
  BitAnd,
};

// As written in Python: "+", "not in".
std::string_view spelling(UnaryOperator op);
std::string_view spelling(BoolOperator op);
std::string_view spelling(CompareOperator op);
std::string_view spelling(BinaryOperator op);

// For messages, with an article: "a function call", "a `with` statement".
std::string_view describe(const Expr& expr);
std::string_view describe(const Stmt& stmt);

// Expressions.

// Stands for text that gave no expression.
struct ErrorExpr : ExprOf<ExprKind::Error> {
  // If the message is empty, a syntax error has been reported. Otherwise the text is valid Python
  // that the tree can't express (a malformed type comment, a `\N{...}` escape), nothing has been
  // reported, and whoever needs the expression reports this code and message.
  Code deferred_code = Code::InvalidSyntax;
  std::string_view deferred_message;
  const Expr* unfinished = nullptr;  // May be null. See ErrorStmt.
};

struct Name : ExprOf<ExprKind::Name> {
  Symbol symbol;
};

// Never negative: `-1` is a UnaryOp.
struct IntLiteral : ExprOf<ExprKind::IntLiteral> {
  bool too_big = false;  // For 64 unsigned bits. The magnitude is then the largest there is.
  uint64_t magnitude = 0;
};

struct FloatLiteral : ExprOf<ExprKind::FloatLiteral> {
  double value = 0;
};

struct ImaginaryLiteral : ExprOf<ExprKind::ImaginaryLiteral> {
  double value = 0;
};

// Valid UTF-8, with escapes decoded and adjacent literals joined.
struct StringLiteral : ExprOf<ExprKind::StringLiteral> {
  std::string_view value;
};

struct BytesLiteral : ExprOf<ExprKind::BytesLiteral> {
  std::string_view value;
};

struct BoolLiteral : ExprOf<ExprKind::BoolLiteral> {
  bool value = false;
};

struct NoneLiteral : ExprOf<ExprKind::NoneLiteral> {};
struct EllipsisLiteral : ExprOf<ExprKind::EllipsisLiteral> {};

struct FString;

enum class Conversion : uint8_t { None, Str, Repr, Ascii };

// Literal text, or a field `{value!conversion:spec}`. `{x=}` is stored as `x={x!r}`.
struct FStringPart {
  std::string_view text;          // Decoded. Empty for a field.
  const Expr* value = nullptr;    // Null for text.
  const FString* spec = nullptr;  // Null without a colon.
  Conversion conversion = Conversion::None;
};

// No two text parts are neighbours.
struct FString : ExprOf<ExprKind::FString> {
  Span<FStringPart> parts;
};

struct Tuple : ExprOf<ExprKind::Tuple> {
  Exprs elements;
};

struct List : ExprOf<ExprKind::List> {
  Exprs elements;
};

struct Set : ExprOf<ExprKind::Set> {
  Exprs elements;
};

struct DictItem {
  const Expr* key = nullptr;  // Null for `**value`.
  const Expr* value = nullptr;
};

struct Dict : ExprOf<ExprKind::Dict> {
  Span<DictItem> items;
};

// `for target in iter if condition if condition`
struct ComprehensionClause {
  const Expr* target = nullptr;
  const Expr* iter = nullptr;
  Exprs conditions;
  bool is_async = false;
};

enum class ComprehensionKind : uint8_t { List, Set, Dict, Generator };

struct Comprehension : ExprOf<ExprKind::Comprehension> {
  ComprehensionKind comprehension_kind = ComprehensionKind::List;
  const Expr* element = nullptr;  // For a dict, the key.
  const Expr* value = nullptr;    // Null except for a dict.
  Span<ComprehensionClause> clauses;
};

struct Attribute : ExprOf<ExprKind::Attribute> {
  Identifier attr;
  const Expr* value = nullptr;
};

struct Subscript : ExprOf<ExprKind::Subscript> {
  const Expr* value = nullptr;
  const Expr* index = nullptr;  // A Tuple for `a[i, j]`.
};

// Only in a subscript. Each part may be null.
struct Slice : ExprOf<ExprKind::Slice> {
  const Expr* lower = nullptr;
  const Expr* upper = nullptr;
  const Expr* step = nullptr;
};

enum class ArgumentKind : uint8_t { Positional, Keyword, Star, DoubleStar };

struct Argument {
  ArgumentKind kind = ArgumentKind::Positional;
  Identifier name;              // Only for a keyword.
  const Expr* value = nullptr;  // Without the stars.

  SourceRange range() const { return name.range.to(value->range); }
};

struct Call : ExprOf<ExprKind::Call> {
  const Expr* func = nullptr;
  Span<Argument> args;
};

// `*value` in a tuple, list, set, target or the annotation of `*args`.
struct Starred : ExprOf<ExprKind::Starred> {
  const Expr* value = nullptr;
};

struct UnaryOp : ExprOf<ExprKind::UnaryOp> {
  UnaryOperator op = UnaryOperator::Not;
  const Expr* operand = nullptr;
};

struct BinOp : ExprOf<ExprKind::BinOp> {
  BinaryOperator op = BinaryOperator::Add;
  const Expr* left = nullptr;
  const Expr* right = nullptr;
};

struct BoolOp : ExprOf<ExprKind::BoolOp> {
  BoolOperator op = BoolOperator::And;
  Exprs values;  // At least two.
};

struct Comparison {
  CompareOperator op = CompareOperator::Eq;
  const Expr* right = nullptr;
};

struct Compare : ExprOf<ExprKind::Compare> {
  const Expr* left = nullptr;
  Span<Comparison> comparisons;  // At least one.
};

// `body if test else orelse`
struct IfExp : ExprOf<ExprKind::IfExp> {
  const Expr* test = nullptr;
  const Expr* body = nullptr;
  const Expr* orelse = nullptr;
};

// `target := value`
struct NamedExpr : ExprOf<ExprKind::NamedExpr> {
  const Name* target = nullptr;
  const Expr* value = nullptr;
};

enum class ParameterKind : uint8_t { PositionalOnly, Normal, VarArgs, KeywordOnly, KwArgs };

struct Parameter {
  bool isPositional() const {
    return kind == ParameterKind::PositionalOnly || kind == ParameterKind::Normal;
  }

  ParameterKind kind = ParameterKind::Normal;
  Identifier name;
  const Expr* annotation = nullptr;     // May be null. May come from a type comment.
  const Expr* default_value = nullptr;  // May be null.
};

struct Lambda : ExprOf<ExprKind::Lambda> {
  Span<Parameter> params;
  const Expr* body = nullptr;
};

struct Await : ExprOf<ExprKind::Await> {
  const Expr* value = nullptr;
};

struct Yield : ExprOf<ExprKind::Yield> {
  const Expr* value = nullptr;  // May be null.
};

struct YieldFrom : ExprOf<ExprKind::YieldFrom> {
  const Expr* value = nullptr;
};

// Patterns.

// A number, a string or a dotted name, compared with `==`.
struct MatchValue : PatternOf<PatternKind::MatchValue> {
  const Expr* value = nullptr;
};

// A NoneLiteral or BoolLiteral, compared with `is`.
struct MatchSingleton : PatternOf<PatternKind::MatchSingleton> {
  const Expr* value = nullptr;
};

struct MatchSequence : PatternOf<PatternKind::MatchSequence> {
  Patterns patterns;  // At most one is a MatchStar.
};

struct MappingPatternItem {
  const Expr* key = nullptr;
  const Pattern* pattern = nullptr;
};

struct MatchMapping : PatternOf<PatternKind::MatchMapping> {
  Identifier rest;  // `**rest`, if any.
  Span<MappingPatternItem> items;
};

struct KeywordPattern {
  Identifier name;
  const Pattern* pattern = nullptr;
};

struct MatchClass : PatternOf<PatternKind::MatchClass> {
  const Expr* cls = nullptr;
  Patterns patterns;
  Span<KeywordPattern> keywords;
};

struct MatchStar : PatternOf<PatternKind::MatchStar> {
  Identifier name;  // None for `*_`.
};

// `pattern as name`, a capture (no pattern) or the wildcard `_` (neither).
struct MatchAs : PatternOf<PatternKind::MatchAs> {
  Identifier name;
  const Pattern* pattern = nullptr;
};

struct MatchOr : PatternOf<PatternKind::MatchOr> {
  Patterns patterns;
};

// Statements. A target is a Name, Attribute, Subscript, Tuple or List; within the last two, one
// element may be Starred.

// A simple statement, def or class that didn't parse. The error has been reported. Other compound
// statements keep their shape, with an ErrorExpr for what is broken.
struct ErrorStmt : StmtOf<StmtKind::Error> {
  Span<Identifier> names;  // What it seems to have been meant to bind.
  // Its values, as far as they parsed, for an editor. An unclosed call or bracket runs to the end
  // of the line. `name.` is an Attribute whose `attr` is false, with an empty range after the dot.
  Exprs unfinished;
};

struct ExprStmt : StmtOf<StmtKind::Expr> {
  const Expr* value = nullptr;
};

// `targets[0] = targets[1] = value`
struct Assign : StmtOf<StmtKind::Assign> {
  Exprs targets;
  const Expr* value = nullptr;
};

// `target: annotation = value`, or `target = value  # type: annotation`.
struct AnnAssign : StmtOf<StmtKind::AnnAssign> {
  bool from_type_comment = false;
  const Expr* target = nullptr;  // A Name, Attribute or Subscript.
  const Expr* annotation = nullptr;
  const Expr* value = nullptr;  // May be null.
};

struct AugAssign : StmtOf<StmtKind::AugAssign> {
  BinaryOperator op = BinaryOperator::Add;
  const Expr* target = nullptr;  // A Name, Attribute or Subscript.
  const Expr* value = nullptr;
};

struct Delete : StmtOf<StmtKind::Delete> {
  Exprs targets;
};

enum class TypeParamKind : uint8_t { TypeVar, TypeVarTuple, ParamSpec };

struct TypeParam {
  TypeParamKind kind = TypeParamKind::TypeVar;
  Identifier name;
  const Expr* bound = nullptr;  // May be null.
};

// `type name[type_params] = value`
struct TypeAlias : StmtOf<StmtKind::TypeAlias> {
  Identifier name;
  Span<TypeParam> type_params;
  const Expr* value = nullptr;
};

struct Pass : StmtOf<StmtKind::Pass> {};
struct Break : StmtOf<StmtKind::Break> {};
struct Continue : StmtOf<StmtKind::Continue> {};

struct Return : StmtOf<StmtKind::Return> {
  const Expr* value = nullptr;  // May be null.
};

struct Raise : StmtOf<StmtKind::Raise> {
  const Expr* exception = nullptr;  // May be null.
  const Expr* cause = nullptr;      // May be null.
};

struct Assert : StmtOf<StmtKind::Assert> {
  const Expr* test = nullptr;
  const Expr* message = nullptr;  // May be null.
};

struct Global : StmtOf<StmtKind::Global> {
  Span<Identifier> names;
};

struct Nonlocal : StmtOf<StmtKind::Nonlocal> {
  Span<Identifier> names;
};

// `a.b.c as alias`. In a `from` import the path has one part.
struct ImportAlias {
  Span<Identifier> path;
  Identifier alias;  // May be left out.

  // The name that the import binds.
  const Identifier& bound() const { return alias ? alias : path.front(); }
};

struct Import : StmtOf<StmtKind::Import> {
  Span<ImportAlias> names;
};

struct ImportFrom : StmtOf<StmtKind::ImportFrom> {
  bool is_star = false;     // `import *`; there are then no names.
  uint32_t level = 0;       // The number of leading dots.
  Span<Identifier> module;  // Empty in `from . import x`.
  Span<ImportAlias> names;
};

struct IfArm {
  const Expr* test = nullptr;
  Block body;
};

struct If : StmtOf<StmtKind::If> {
  Span<IfArm> arms;  // The `if` and each `elif`.
  Block orelse;
};

struct While : StmtOf<StmtKind::While> {
  const Expr* test = nullptr;
  Block body;
  Block orelse;
};

struct For : StmtOf<StmtKind::For> {
  bool is_async = false;
  const Expr* target = nullptr;
  const Expr* iter = nullptr;
  Block body;
  Block orelse;
};

struct WithItem {
  const Expr* context = nullptr;
  const Expr* target = nullptr;  // May be null.
};

struct With : StmtOf<StmtKind::With> {
  bool is_async = false;
  Span<WithItem> items;
  Block body;
};

struct ExceptHandler {
  SourceRange range;           // From `except` up to the colon.
  Identifier name;             // May be left out.
  const Expr* type = nullptr;  // Null for a bare `except`.
  Block body;
};

struct Try : StmtOf<StmtKind::Try> {
  bool is_star = false;  // `except*`
  Block body;
  Span<ExceptHandler> handlers;
  Block orelse;
  Block finalbody;
};

struct MatchCase {
  const Pattern* pattern = nullptr;
  const Expr* guard = nullptr;  // May be null.
  Block body;
};

struct Match : StmtOf<StmtKind::Match> {
  const Expr* subject = nullptr;
  Span<MatchCase> cases;
};

// The range of a def or class begins at its keyword, after the decorators.
struct FunctionDef : StmtOf<StmtKind::FunctionDef> {
  bool is_async = false;
  Identifier name;
  Exprs decorators;
  Span<TypeParam> type_params;
  Span<Parameter> params;
  const Expr* returns = nullptr;  // May be null. May come from a type comment.
  Block body;
};

struct ClassDef : StmtOf<StmtKind::ClassDef> {
  Identifier name;
  Exprs decorators;
  Span<TypeParam> type_params;
  Span<Argument> bases;  // Keywords such as `metaclass=` too.
  Block body;
};

// Starts to load a function's nodes, which follow it in memory. In a long file they have left the
// cache by the time that they are checked, and a walk would wait for them one by one.
void prefetch(const FunctionDef& function);

static_assert(sizeof(Name) == 16 && sizeof(BinOp) == 32 && sizeof(Call) == 32);

// Owns a tree and its names. It points into the Source, which must outlive it.
class Ast {
 public:
  explicit Ast(const Source& source) : source_(&source) {}

  const Source& source() const { return *source_; }

  // The statements of a module. Empty after parseExpression.
  Block body() const { return body_; }
  // The result of parseExpression. Null after parseModule.
  const Expr* expression() const { return expression_; }
  // The flags of the whole tree.
  StmtFlags flags() const { return flags_; }

  std::string_view name(Symbol symbol) const { return symbols_.name(symbol); }
  std::string_view name(const Identifier& identifier) const { return name(identifier.symbol); }
  // Every symbol's id is less than this. It may grow in parseAnnotation.
  size_t symbolCount() const { return symbols_.size(); }
  // False if the tree has no such identifier.
  Symbol find(std::string_view name) const { return symbols_.find(name); }

  size_t bytesReserved() const { return arena_.bytesReserved(); }

 private:
  friend class Parser;

  const Source* source_;
  Arena arena_;
  SymbolTable symbols_;
  Block body_;
  const Expr* expression_ = nullptr;
  StmtFlags flags_;
};

}  // namespace wick::ast

namespace wick {

using ast::Ast;

}  // namespace wick
