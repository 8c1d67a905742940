#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/children.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/span.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/symbol.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"

namespace wick::ast {

// From the loosest to the tightest.
enum class Precedence : uint8_t {
  None,
  Conditional,  // And lambda.
  Or,
  And,
  Not,
  Comparison,
  BitOr,
  BitXor,
  BitAnd,
  Shift,
  Sum,
  Product,
  Unary,
  Power,
};

// Recursive descent over one logical line at a time, with precedence climbing for operators.
//
// Recovery: `fail` reports a mistake and moves to the line's Newline. No rule consumes that token,
// so they all return at once, without checks of their own, and the statement becomes an error
// node. Only the first mistake of a line is reported.
//
// The rules recurse, so they keep their frames small: messages are built in parse_errors.cc.
class Parser {
 public:
  // A NUL must follow `text`, which must live as long as `ast`.
  Parser(Ast& ast, std::string_view text, uint32_t base, Lexer::Mode mode,
         Diagnostics& diagnostics);

  void parseModule(int max_block_depth = kMaxBlockDepth);
  void parseRootExpression();
  // Parses a copy of `text`, as if it stood at offset `base`.
  static const Expr* parseFragment(Ast& ast, std::string_view text, uint32_t base,
                                   Diagnostics& diagnostics);

 private:
  using ElementRule = const Expr* (Parser::*)();

  enum class TargetUse : uint8_t { Assign, Delete };

  // What `# type: (A, B) -> R` says.
  struct Signature {
    std::optional<Exprs> params;  // None for `(...)`.
    const Expr* returns = nullptr;
  };

  // parser.cc
  static Parser forFragment(Ast& ast, std::string_view text, uint32_t base,
                            Diagnostics& diagnostics);
  const Expr* parseWholeExpression();
  void nextLine();
  void endLine();

  const Expr* errorExpr(SourceRange range);
  const Expr* unfinishedExpr(const Expr* expr);
  const Expr* deferredError(SourceRange range, Code code, std::string_view message);

  // parse_expr.cc
  const Expr* parseExpr(Precedence loosest = Precedence::Conditional);
  const Expr* parsePrefixed(Precedence loosest);
  const Expr* parseUnary(UnaryOperator op, Precedence precedence);
  const Expr* parseBinary(const Expr* left, uint32_t begin);
  const Expr* parseBoolOp(const Expr* first, uint32_t begin);
  const Expr* parseComparisons(const Expr* left, uint32_t begin);
  const Expr* parseConditional(const Expr* body, uint32_t begin);
  const Expr* parseLambda();
  const Expr* parseNamedExpr();
  const Expr* parseStarred(Precedence loosest);
  const Expr* parseStarExpr();
  const Expr* parseStarNamedExpr();
  const Expr* parseTarget();
  const Expr* parseExprList(ElementRule element = &Parser::parseStarExpr);
  const Expr* parseYieldOrExprList();
  Precedence infixPrecedence() const;
  bool atExpression() const;

  // parse_primary.cc
  const Expr* parsePrimary();
  const Expr* parseTrailers(const Expr* atom, uint32_t begin);
  const Expr* parseAtom();
  const Expr* parseAttribute(const Expr* value, uint32_t begin);
  const Expr* parseCall(const Expr* func, uint32_t begin);
  Span<Argument> parseArguments();
  Argument parseArgument();
  const Expr* parseSubscript(const Expr* value, uint32_t begin);
  const Expr* parseSlice();
  const Expr* parseParenthesized();
  const Expr* parseList();
  const Expr* parseSetOrDict();
  const Expr* parseDict(const Token& open, const Expr* first_key);
  Exprs parseElements(const Expr* first, const Token& open,
                      ElementRule element = &Parser::parseStarNamedExpr);
  const Expr* parseComprehension(ComprehensionKind kind, const Token& open, const Expr* element,
                                 const Expr* value = nullptr);
  bool atComprehension() const { return at(TokenKind::For) || at(TokenKind::Async); }

  // parse_literal.cc
  const Expr* parseNumber();
  const Expr* parseStrings();
  void decodeString(const Token& token, const Expr*& unsupported);
  void parseFStringParts(SpanBuilder<FStringPart>& parts, const Expr*& unsupported);
  void parseField(SpanBuilder<FStringPart>& parts, const Expr*& unsupported);
  Conversion parseConversion();
  const FString* finishFString(SpanBuilder<FStringPart>& parts, uint32_t begin);
  std::string_view takeStringValue();

  // parse_pattern.cc
  const Pattern* parseCasePattern();
  const Pattern* parsePattern();
  const Pattern* parseOrPattern();
  const Pattern* parseClosedPattern();
  const Pattern* parseMaybeStarPattern();
  const Pattern* parseBracketedPattern();
  Patterns parseSequencePatterns(const Pattern* first, TokenKind closer);
  const Pattern* parseMappingPattern();
  const Pattern* parseNamePattern();
  const Pattern* parseClassPattern(const Expr* cls);
  const Expr* parsePatternValue();
  const Expr* parseDottedName();
  Identifier parseCaptureName();

  // parse_simple_stmt.cc
  void parseSimpleStatements(SpanBuilder<const Stmt*>& block);
  Stmt* parseSimpleStatement();
  Stmt* parseExpressionOrAssignment();
  Stmt* parseAssign(const Expr* first);
  Stmt* parseAnnAssign(const Expr* target);
  Stmt* parseAugAssign(const Expr* target, BinaryOperator op);
  Stmt* parseDelete();
  Stmt* parseReturn();
  Stmt* parseRaise();
  Stmt* parseAssert();
  template <typename T>
  Stmt* parseDeclaration();
  Stmt* parseImport();
  Stmt* parseImportFrom();
  Span<Identifier> parseNames(TokenKind separator, std::string_view what);
  Identifier parseOptionalAlias();
  Stmt* parseTypeAlias();
  void checkTarget(const Expr& target, TargetUse use = TargetUse::Assign);
  Span<Identifier> guessBoundNames(const Token* first);
  Exprs valuesOf(const Stmt& broken);

  // parse_block.cc
  Block parseStatements(Indent parent);
  void endSimpleLine();
  Block parseNestedStatements(Indent header);
  Block parseSuite(SourceRange keyword);
  bool beginIndentedBlock(SourceRange keyword);
  void expectColon(const Token& keyword);
  bool atClause(TokenKind keyword, Indent statement);
  bool checkIndent(Indent block, bool is_lost);
  void skipDeeperThan(Indent header);
  Block errorBlock(SourceRange range);
  bool lineEndsWithColon() const;

  // parse_compound_stmt.cc
  bool atCompoundStatement() const;
  Stmt* parseCompoundStatement();
  Stmt* parseIf();
  Stmt* parseWhile();
  Stmt* parseFor();
  bool hasSemicolonInParentheses() const;
  Stmt* parseWith();
  bool atParenthesizedWithItems() const;
  WithItem parseWithItem();
  Stmt* parseTry();
  ExceptHandler parseHandler(bool is_star);
  Stmt* parseMatch();
  MatchCase parseCase();
  static const MatchAs* catchAllIn(const Pattern& pattern);
  Stmt* parseStrayClause();
  Block parseOptionalClause(TokenKind keyword, Indent statement);
  const Expr* parseCondition(const Token& keyword);
  const Expr* keepIfSound(const Expr* expr) { return failed_ ? unfinishedExpr(expr) : expr; }

  // parse_definition.cc
  Stmt* parseDecorated();
  Stmt* parseFunctionDef(Exprs decorators);
  Stmt* parseClassDef(Exprs decorators);
  Stmt* brokenDefinition(Identifier name, uint32_t begin);
  Span<Parameter> parseParameters(TokenKind closer);
  Parameter parseParameter(ParameterKind kind, bool allow_annotation);
  Span<TypeParam> parseTypeParams();

  // type_comment.cc
  std::span<const SourceRange> typeCommentsBetween(uint32_t begin, uint32_t end) const;
  const Expr* parseTypeComment(uint32_t begin, uint32_t end);
  void applySignatureComment(FunctionDef& function, uint32_t header_end);
  Signature parseSignature();

  // parse_errors.cc
  // Reports a mistake, unless the line has had one, and lets parsing go on.
  [[gnu::cold]] Diagnostic& report(Code code, SourceRange range, std::string_view message);
  // Reports a mistake and gives up the rest of the line.
  [[gnu::cold]] Diagnostic& fail(Code code, SourceRange range, std::string_view message);
  [[gnu::cold]] void fail(SourceRange range, std::string_view message, std::string_view help = {});
  [[gnu::cold]] void failExpected(std::string_view what, std::string_view help = {});
  [[gnu::cold]] void failExpected(TokenKind kind);
  [[gnu::cold]] void failExpectedName(std::string_view what);
  [[gnu::cold]] Identifier reportMissingAttribute();
  [[gnu::cold]] void failWithOperator(SourceRange range, std::string_view replacement);
  [[gnu::cold]] const Expr* failExpectedExpression();
  [[gnu::cold]] void failExpectedCloser(const Token& open);
  [[gnu::cold]] void failExpectedColon(const Token& keyword);
  [[gnu::cold]] void failExpectedEnd(const Token* first);
  bool failIfForeignOperator();
  [[gnu::cold]] void failInvalidTarget(const Expr& target, std::string_view action);
  [[gnu::cold]] void failLoneStar(const Expr& starred);
  [[gnu::cold]] void failBareGenerator();
  [[gnu::cold]] void failLatePositional(const Expr& argument);
  [[gnu::cold]] void failInvalidString(SourceRange range, std::string_view message);
  [[gnu::cold]] const Expr* failTooDeep();
  [[gnu::cold]] void reportEarlyCatchAll(const MatchAs& pattern);
  [[gnu::cold]] void reportBlocksTooDeep(SourceRange range);
  [[gnu::cold]] void reportMissingBlock(SourceRange keyword);
  [[gnu::cold]] void reportMissingHandler(SourceRange keyword, bool has_else);
  [[gnu::cold]] void failStrayClause();
  void abandonLine();
  [[gnu::cold]] void reportBadIndent(Indent block);
  SourceRange rangeOfUnexpected() const;
  SourceRange endOfPrevious() const { return {previousEnd(), previousEnd()}; }
  std::string describeToken() const;

  // Tokens. `advance` and `peek` must not be used at the Newline.
  bool at(TokenKind kind) const { return token_->kind == kind; }
  bool atName(std::string_view name) const { return at(TokenKind::Name) && text(*token_) == name; }
  bool atEndOfText() const { return line_.tokens.empty(); }
  bool atDeeperThan(Indent indent) const {
    return !atEndOfText() && line_.indent.width > indent.width;
  }
  bool atTrailer() const {
    return at(TokenKind::Dot) || at(TokenKind::LeftParen) || at(TokenKind::LeftSquare);
  }
  bool atEndOfStatement() const { return at(TokenKind::Newline) || at(TokenKind::Semicolon); }
  TokenKind peek() const { return token_[1].kind; }
  const Token& advance() { return *token_++; }
  bool accept(TokenKind kind) {
    if (!at(kind)) return false;
    ++token_;
    return true;
  }
  void expect(TokenKind kind) {
    if (!accept(kind)) failExpected(kind);
  }
  void expectCloser(const Token& open) {
    if (!accept(closerOf(open.kind))) failExpectedCloser(open);
  }
  uint32_t here() const { return token_->range.begin; }
  uint32_t previousEnd() const {
    return token_ == line_begin_ ? previous_line_end_ : token_[-1].range.end;
  }
  std::string_view text(const Token& token) const { return lexer_.text(token.range); }
  static Identifier identifier(const Token& name) { return {name.symbol, name.range}; }
  Identifier expectName(std::string_view what) {
    if (at(TokenKind::Name)) return identifier(advance());
    failExpectedName(what);
    return {};
  }

  // Nodes.
  template <typename T>
  T* make() {
    T* node = ast_.arena_.make<T>();
    node->kind = T::kKind;
    return node;
  }

  // Gives a node its range, which ends with the last token consumed, and an expression its height.
  template <typename T>
  T* finish(T* node, uint32_t begin, size_t extra_levels = 0) {
    node->range = {begin, std::max(begin, previousEnd())};
    if constexpr (requires { childFields(*node), node->height; }) {
      uint8_t tallest = 0;
      forEachChildOf(*node, [&](const Expr& child) { tallest = std::max(tallest, child.height); });
      const size_t height = tallest + extra_levels + 1;
      if (height > kMaxExpressionDepth) failTooDeep();
      node->height = static_cast<uint8_t>(height);
    }
    return node;
  }

  // A list stays open to the parser that made it, for what it learns only afterwards.
  template <typename T>
  static std::span<T> edit(Span<T> items) {
    return {const_cast<T*>(items.data()), items.size()};
  }

  // A node that begins with the current token, which it consumes.
  template <typename T>
  T* makeFromToken() {
    T* node = make<T>();
    node->range = advance().range;
    return node;
  }

  const Name* parseName() {
    const Symbol symbol = token_->symbol;
    auto* name = makeFromToken<Name>();
    name->symbol = symbol;
    return name;
  }

  // Runs `parse`, and gives the statement that it returns the flags raised meanwhile.
  template <typename Rule>
  Stmt* withOwnFlags(Rule parse) {
    const StmtFlags outer = flags_;
    flags_ = {.has_error = line_.has_error || misindented_};
    Stmt* stmt = parse();
    stmt->flags = flags_;
    flags_.has_walrus |= outer.has_walrus;
    flags_.has_nested_scope |=
        outer.has_nested_scope || stmt->is<FunctionDef>() || stmt->is<ClassDef>();
    flags_.has_yield = outer.has_yield || (flags_.has_yield && !stmt->is<FunctionDef>());
    flags_.has_global_or_nonlocal |= outer.has_global_or_nonlocal;
    flags_.has_attribute_assignment |= outer.has_attribute_assignment;
    flags_.has_error |= outer.has_error;
    return stmt;
  }

  Ast& ast_;
  Diagnostics& diagnostics_;
  Lexer lexer_;
  ScratchStack scratch_;
  std::string string_value_;  // The text of the string being parsed, so far.
  Diagnostic discarded_;

  LogicalLine line_;
  const Token* line_begin_ = nullptr;
  const Token* token_ = nullptr;
  Token end_of_text_;  // What `token_` points at when there are no more lines.
  uint32_t previous_line_end_ = 0;

  bool failed_ = false;           // The rest of the line has been given up.
  bool is_too_deep_ = false;      // The line's nodes may be too deep to walk.
  bool lacks_attribute_ = false;  // The line is given up once its expression ends.
  bool ended_early_ = false;      // The line failed because it ended.
  bool misindented_ = false;      // The line is taken to belong to a block it doesn't line up with.
  bool after_bad_line_ = false;   // The line before had a mistake.
  bool after_bad_header_ = false;  // A block that may own the next `else` was not understood.
  bool in_class_ = false;          // The innermost definition is a class.
  StmtFlags flags_;
  int expression_depth_ = 0;
  int block_depth_ = 0;
  int max_block_depth_ = kMaxBlockDepth;
};

}  // namespace wick::ast
