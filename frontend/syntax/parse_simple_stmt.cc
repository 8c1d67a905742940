// Statements that hold no block.

#include <cstdint>
#include <optional>
#include <string_view>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/span.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/token.h"
#include "wick/frontend/syntax/visitor.h"

namespace wick::ast {
namespace {

// The operator of a token such as `+=`, and nothing for any other token.
std::optional<BinaryOperator> augmentedOperator(TokenKind kind) {
  switch (kind) {
#define WICK_AUGMENTED(enumerator, spelling, op) \
  case TokenKind::enumerator:                    \
    return BinaryOperator::op;
#include "wick/frontend/syntax/token_kind.def"
    default:
      return std::nullopt;
  }
}

bool isSingleTarget(const Expr& expr) {
  return expr.is<Name>() || expr.is<Attribute>() || expr.is<Subscript>();
}

// The end of the targets at the start of a line, if they are only names: past `a, b =` or `a:`.
const Token* skipNameTargets(const Token* token) {
  const Token* end = token;
  for (;; ++token) {
    const TokenKind kind = token->kind;
    if (kind == TokenKind::Colon) return token;
    if (kind == TokenKind::Equal) {
      end = token;
    } else if (kind == TokenKind::Name) {
      if (isOpener(token[1].kind) || token[1].kind == TokenKind::Name) return end;
    } else if (kind != TokenKind::Comma && kind != TokenKind::Star && !isCloser(kind) &&
               (!isOpener(kind) || end->kind == TokenKind::Equal)) {
      return end;
    }
  }
}

}  // namespace

// The statements up to the end of the line, with semicolons between them.
void Parser::parseSimpleStatements(SpanBuilder<const Stmt*>& block) {
  do {
    block.add(withOwnFlags([this] {
      const Token* const first = token_;
      Stmt* stmt = parseSimpleStatement();
      if (!atEndOfStatement()) failExpectedEnd(first);
      if (failed_) {
        auto* error = make<ErrorStmt>();
        error->names = guessBoundNames(first);
        if (!is_too_deep_) error->unfinished = valuesOf(*stmt);
        stmt = error;
      }
      return finish(stmt, first->range.begin);
    }));
  } while (accept(TokenKind::Semicolon) && !at(TokenKind::Newline));
}

// So that later uses of what a broken statement defines aren't reported too.
Span<Identifier> Parser::guessBoundNames(const Token* first) {
  const Token* begin = first;
  const Token* end = skipNameTargets(first);
  if (first->kind == TokenKind::Import || first->kind == TokenKind::From) {
    end = &line_.tokens.back();
    while (begin != end && begin->kind != TokenKind::Import) ++begin;
  } else if (first->kind == TokenKind::Name && first[1].kind == TokenKind::Name &&
             (lineEndsWithColon() || first[2].kind == TokenKind::Equal)) {
    // `dfe f():`, `type T = ` or `let x = `.
    begin = first + 1;
    end = first + 2;
  }
  SpanBuilder<Identifier> names(scratch_);
  for (const Token* token = begin; token != end; ++token) {
    if (token->kind == TokenKind::Name) names.add(identifier(*token));
  }
  return names.finish();
}

// Without the targets and the annotation, which would be taken for reads.
Exprs Parser::valuesOf(const Stmt& broken) {
  SpanBuilder<const Expr*> values(scratch_);
  if (const auto* assign = broken.dynCast<Assign>()) {
    values.add(assign->value);
  } else if (const auto* annotated = broken.dynCast<AnnAssign>()) {
    if (annotated->value != nullptr) values.add(annotated->value);
  } else {
    forEachChild(
        broken, [&](const Expr& value) { values.add(&value); }, [](const Stmt&) {},
        [](const Pattern&) {});
  }
  return values.finish();
}

// The caller sets the range.
Stmt* Parser::parseSimpleStatement() {
  switch (token_->kind) {
    case TokenKind::Pass:
      return makeFromToken<Pass>();
    case TokenKind::Break:
      return makeFromToken<Break>();
    case TokenKind::Continue:
      return makeFromToken<Continue>();
    case TokenKind::Return:
      return parseReturn();
    case TokenKind::Raise:
      return parseRaise();
    case TokenKind::Assert:
      return parseAssert();
    case TokenKind::Del:
      return parseDelete();
    case TokenKind::Global:
      return parseDeclaration<Global>();
    case TokenKind::Nonlocal:
      return parseDeclaration<Nonlocal>();
    case TokenKind::Import:
      return parseImport();
    case TokenKind::From:
      return parseImportFrom();
    default:
      if (atName("type") && peek() == TokenKind::Name) return parseTypeAlias();
      return parseExpressionOrAssignment();
  }
}

Stmt* Parser::parseExpressionOrAssignment() {
  const Expr* first = parseYieldOrExprList();
  if (at(TokenKind::Equal)) return parseAssign(first);
  if (at(TokenKind::Colon) && peek() != TokenKind::Newline) return parseAnnAssign(first);
  if (const auto op = augmentedOperator(token_->kind)) return parseAugAssign(first, *op);
  auto* stmt = make<ExprStmt>();
  stmt->value = first;
  return stmt;
}

Stmt* Parser::parseAssign(const Expr* first) {
  SpanBuilder<const Expr*> target_list(scratch_);
  const Expr* value = first;
  while (accept(TokenKind::Equal)) {
    checkTarget(*value);
    flags_.has_attribute_assignment |= value->is<Attribute>();
    target_list.add(value);
    value = parseYieldOrExprList();
  }
  const Exprs targets = target_list.finish();

  if (targets.size() == 1 && isSingleTarget(*first)) {
    if (const Expr* annotation = parseTypeComment(previousEnd(), here())) {
      auto* annotated = make<AnnAssign>();
      annotated->from_type_comment = true;
      annotated->target = first;
      annotated->annotation = annotation;
      annotated->value = value;
      return annotated;
    }
  }
  auto* assign = make<Assign>();
  assign->targets = targets;
  assign->value = value;
  return assign;
}

Stmt* Parser::parseAnnAssign(const Expr* target) {
  auto* assign = makeFromToken<AnnAssign>();
  if (!isSingleTarget(*target)) failInvalidTarget(*target, "annotate");
  flags_.has_attribute_assignment |= target->is<Attribute>();
  assign->target = target;
  assign->annotation = parseExpr();
  if (accept(TokenKind::Equal)) assign->value = parseYieldOrExprList();
  return assign;
}

Stmt* Parser::parseAugAssign(const Expr* target, BinaryOperator op) {
  auto* assign = make<AugAssign>();
  advance();
  assign->op = op;
  if (!isSingleTarget(*target)) failInvalidTarget(*target, "update");
  assign->target = target;
  assign->value = parseYieldOrExprList();
  return assign;
}

void Parser::checkTarget(const Expr& target, TargetUse use) {
  if (isSingleTarget(target) || failed_) return;
  if (!target.is<Tuple>() && !target.is<List>()) {
    failInvalidTarget(target, use == TargetUse::Assign ? "assign to" : "delete");
    return;
  }
  bool has_star = false;
  for (const Expr* element :
       target.is<Tuple>() ? target.as<Tuple>().elements : target.as<List>().elements) {
    if (element->is<Starred>() && use == TargetUse::Assign) {
      if (has_star) fail(Code::InvalidTarget, element->range, "only one target may have a `*`");
      has_star = true;
      element = element->as<Starred>().value;
    }
    checkTarget(*element, use);
  }
}

Stmt* Parser::parseDelete() {
  auto* stmt = makeFromToken<Delete>();
  SpanBuilder<const Expr*> targets(scratch_);
  do {
    const Expr* target = parseStarExpr();
    checkTarget(*target, TargetUse::Delete);
    targets.add(target);
  } while (accept(TokenKind::Comma) && atExpression());
  stmt->targets = targets.finish();
  return stmt;
}

Stmt* Parser::parseReturn() {
  auto* stmt = makeFromToken<Return>();
  if (!atEndOfStatement()) stmt->value = parseExprList();
  return stmt;
}

Stmt* Parser::parseRaise() {
  auto* stmt = makeFromToken<Raise>();
  if (atEndOfStatement()) return stmt;
  stmt->exception = parseExpr();
  if (accept(TokenKind::From)) stmt->cause = parseExpr();
  return stmt;
}

Stmt* Parser::parseAssert() {
  auto* stmt = makeFromToken<Assert>();
  stmt->test = parseExpr();
  if (accept(TokenKind::Comma)) stmt->message = parseExpr();
  return stmt;
}

template <typename T>
Stmt* Parser::parseDeclaration() {
  flags_.has_global_or_nonlocal = true;
  auto* stmt = makeFromToken<T>();
  stmt->names = parseNames(TokenKind::Comma, "a variable's name");
  return stmt;
}

Span<Identifier> Parser::parseNames(TokenKind separator, std::string_view what) {
  SpanBuilder<Identifier> names(scratch_);
  do {
    names.add(expectName(what));
  } while (accept(separator));
  return names.finish();
}

Identifier Parser::parseOptionalAlias() {
  return accept(TokenKind::As) ? expectName("a name after `as`") : Identifier();
}

Stmt* Parser::parseImport() {
  auto* stmt = makeFromToken<Import>();
  SpanBuilder<ImportAlias> names(scratch_);
  do {
    names.add({parseNames(TokenKind::Dot, "a module's name"), parseOptionalAlias()});
  } while (accept(TokenKind::Comma));
  stmt->names = names.finish();
  if (at(TokenKind::From)) {
    fail(token_->range, "`from` must come first in an import", "write `from module import name`");
  }
  return stmt;
}

Stmt* Parser::parseImportFrom() {
  auto* stmt = makeFromToken<ImportFrom>();
  while (at(TokenKind::Dot) || at(TokenKind::Ellipsis)) stmt->level += advance().range.size();
  if (stmt->level == 0 || !at(TokenKind::Import)) {
    stmt->module = parseNames(TokenKind::Dot, "a module's name");
  }
  expect(TokenKind::Import);
  stmt->is_star = accept(TokenKind::Star);
  if (stmt->is_star) return stmt;

  const Token* const open = at(TokenKind::LeftParen) ? &advance() : nullptr;
  SpanBuilder<ImportAlias> names(scratch_);
  do {
    const Identifier name = expectName("a name to import");
    names.add({Span<Identifier>::copy(ast_.arena_, &name, 1), parseOptionalAlias()});
  } while (accept(TokenKind::Comma) && !at(TokenKind::RightParen));
  stmt->names = names.finish();
  if (open != nullptr) expectCloser(*open);
  return stmt;
}

Stmt* Parser::parseTypeAlias() {
  auto* alias = makeFromToken<TypeAlias>();
  alias->name = identifier(advance());
  alias->type_params = parseTypeParams();
  expect(TokenKind::Equal);
  alias->value = parseExpr();
  return alias;
}

}  // namespace wick::ast
