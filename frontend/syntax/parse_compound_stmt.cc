// Statements that hold blocks, other than definitions.

#include <algorithm>
#include <cstdint>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"

namespace wick::ast {

bool Parser::atCompoundStatement() const {
  switch (token_->kind) {
    case TokenKind::If:
    case TokenKind::While:
    case TokenKind::For:
    case TokenKind::With:
    case TokenKind::Try:
    case TokenKind::Def:
    case TokenKind::Class:
    case TokenKind::At:
    case TokenKind::Async:
    case TokenKind::Elif:
    case TokenKind::Else:
    case TokenKind::Except:
    case TokenKind::Finally:
      return true;
    default:
      // No simple statement ends in a colon, or begins with two names.
      return atName("match") && (lineEndsWithColon() || peek() == TokenKind::Name);
  }
}

Stmt* Parser::parseCompoundStatement() {
  switch (at(TokenKind::Async) ? peek() : token_->kind) {
    case TokenKind::Def:
      return parseFunctionDef({});
    case TokenKind::For:
      return parseFor();
    case TokenKind::With:
      return parseWith();
    default:
      break;
  }
  switch (token_->kind) {
    case TokenKind::If:
      return parseIf();
    case TokenKind::While:
      return parseWhile();
    case TokenKind::Try:
      return parseTry();
    case TokenKind::Name:
      return parseMatch();
    case TokenKind::Class:
      return parseClassDef({});
    case TokenKind::At:
      return parseDecorated();
    default:
      return parseStrayClause();
  }
}

// An `else` or the like that continues no statement. Its body may hold mistakes of its own.
Stmt* Parser::parseStrayClause() {
  const SourceRange keyword = token_->range;
  failStrayClause();
  parseSuite(keyword);
  return finish(make<ErrorStmt>(), keyword.begin);
}

// The test of an `if`, `elif` or `while`, and the colon.
const Expr* Parser::parseCondition(const Token& keyword) {
  const Expr* test = parseNamedExpr();
  expectColon(keyword);
  return keepIfSound(test);
}

// A clause that is just a keyword and a body. Empty if it isn't there.
Block Parser::parseOptionalClause(TokenKind keyword, Indent statement) {
  if (!atClause(keyword, statement)) return {};
  const Token& token = advance();
  expectColon(token);
  return parseSuite(token.range);
}

Stmt* Parser::parseIf() {
  const Indent indent = line_.indent;
  const uint32_t begin = here();
  SpanBuilder<IfArm> arms(scratch_);
  do {
    const Token& keyword = advance();
    IfArm arm{.test = parseCondition(keyword), .body = {}};
    arm.body = parseSuite(keyword.range);
    arms.add(arm);
  } while (atClause(TokenKind::Elif, indent));
  auto* stmt = make<If>();
  stmt->arms = arms.finish();
  stmt->orelse = parseOptionalClause(TokenKind::Else, indent);
  return finish(stmt, begin);
}

Stmt* Parser::parseWhile() {
  const Indent indent = line_.indent;
  const uint32_t begin = here();
  const Token& keyword = advance();
  auto* stmt = make<While>();
  stmt->test = parseCondition(keyword);
  stmt->body = parseSuite(keyword.range);
  stmt->orelse = parseOptionalClause(TokenKind::Else, indent);
  return finish(stmt, begin);
}

bool Parser::hasSemicolonInParentheses() const {
  const Token* token = token_;
  while (token->kind != TokenKind::Newline && token->kind != TokenKind::RightParen) {
    if (token++->kind == TokenKind::Semicolon) return true;
  }
  return false;
}

Stmt* Parser::parseFor() {
  const Indent indent = line_.indent;
  const uint32_t begin = here();
  auto* stmt = make<For>();
  stmt->is_async = accept(TokenKind::Async);
  const Token& keyword = advance();
  if (at(TokenKind::LeftParen) && hasSemicolonInParentheses()) {
    fail(keyword.range, "Python has no `for (start; test; step)` loop",
         "write `for i in range(n):`, or a `while` loop");
  }
  stmt->target = parseExprList(&Parser::parseTarget);
  checkTarget(*stmt->target);
  if (failed_) stmt->target = errorExpr(stmt->target->range);
  expect(TokenKind::In);
  stmt->iter = parseExprList();
  expectColon(keyword);
  stmt->iter = keepIfSound(stmt->iter);
  stmt->body = parseSuite(keyword.range);
  stmt->orelse = parseOptionalClause(TokenKind::Else, indent);
  return finish(stmt, begin);
}

// Tells `with (a as b, c):` from `with (a, b) as c:` and `with (yield):`.
bool Parser::atParenthesizedWithItems() const {
  if (!at(TokenKind::LeftParen) || peek() == TokenKind::RightParen) return false;
  int depth = 0;
  for (const Token* token = token_; token->kind != TokenKind::Newline; ++token) {
    const TokenKind kind = token->kind;
    if (isOpener(kind)) ++depth;
    if (isCloser(kind) && --depth == 0) return token[1].kind == TokenKind::Colon;
    if (depth > 1) continue;
    if (kind == TokenKind::As) return true;
    if (kind == TokenKind::For || kind == TokenKind::Yield || kind == TokenKind::ColonEqual ||
        ((token == token_ || kind == TokenKind::Comma) && token[1].kind == TokenKind::Star)) {
      return false;
    }
  }
  return false;
}

Stmt* Parser::parseWith() {
  const uint32_t begin = here();
  auto* stmt = make<With>();
  stmt->is_async = accept(TokenKind::Async);
  const Token& keyword = advance();
  const Token* const open = atParenthesizedWithItems() ? &advance() : nullptr;
  const int outer_depth = block_depth_;
  SpanBuilder<WithItem> items(scratch_);
  do {
    if (!items.empty() && ++block_depth_ >= max_block_depth_) {
      reportBlocksTooDeep(token_->range);
      abandonLine();
      block_depth_ = outer_depth;
    }
    items.add(parseWithItem());
  } while (accept(TokenKind::Comma) && !at(TokenKind::RightParen));
  stmt->items = items.finish();
  if (open != nullptr) expectCloser(*open);
  expectColon(keyword);
  stmt->body = parseSuite(keyword.range);
  block_depth_ = outer_depth;
  return finish(stmt, begin);
}

WithItem Parser::parseWithItem() {
  WithItem item{.context = keepIfSound(parseExpr())};
  if (accept(TokenKind::As)) {
    const Expr* target = parseTarget();
    checkTarget(*target);
    item.target = failed_ ? errorExpr(target->range) : target;
  }
  return item;
}

Stmt* Parser::parseTry() {
  const Indent indent = line_.indent;
  const SourceRange keyword = token_->range;
  auto* stmt = make<Try>();
  stmt->body = parseOptionalClause(TokenKind::Try, indent);

  SpanBuilder<ExceptHandler> handlers(scratch_);
  SourceRange catch_all;
  while (atClause(TokenKind::Except, indent)) {
    if (catch_all.valid()) {
      report(Code::InvalidSyntax, catch_all, "a bare `except` catches all, so it must come last");
    }
    if (handlers.empty()) stmt->is_star = peek() == TokenKind::Star;
    const ExceptHandler handler = parseHandler(stmt->is_star);
    catch_all = handler.type == nullptr ? handler.range : SourceRange();
    handlers.add(handler);
  }
  stmt->handlers = handlers.finish();
  stmt->orelse = parseOptionalClause(TokenKind::Else, indent);
  stmt->finalbody = parseOptionalClause(TokenKind::Finally, indent);

  if (stmt->handlers.empty() && (stmt->finalbody.empty() || !stmt->orelse.empty())) {
    reportMissingHandler(keyword, !stmt->orelse.empty());
  }
  return finish(stmt, keyword.begin);
}

ExceptHandler Parser::parseHandler(bool is_star) {
  const Token& keyword = advance();
  if (accept(TokenKind::Star) != is_star) {
    fail(keyword.range, "one `try` can't have both `except` and `except*`");
  }
  ExceptHandler handler;
  if (is_star || failed_ || !(at(TokenKind::Colon) || at(TokenKind::Newline))) {
    handler.type = parseExpr();
    if (at(TokenKind::Comma)) {
      fail(token_->range, "several exception classes need parentheses",
           "write `except (A, B):`, or `except A as error:` to name the exception");
    }
    handler.type = keepIfSound(handler.type);
    handler.name = parseOptionalAlias();
  }
  handler.range = {keyword.range.begin, previousEnd()};
  expectColon(keyword);
  handler.body = parseSuite(keyword.range);
  return handler;
}

// The bare name or `_` that makes a pattern match anything, if there is one.
const MatchAs* Parser::catchAllIn(const Pattern& pattern) {
  if (const auto* alternatives = pattern.dynCast<MatchOr>()) {
    return catchAllIn(*alternatives->patterns.back());
  }
  const auto* named = pattern.dynCast<MatchAs>();
  return named != nullptr && named->pattern != nullptr ? catchAllIn(*named->pattern) : named;
}

Stmt* Parser::parseMatch() {
  const Indent indent = line_.indent;
  const Token& keyword = advance();
  const SourceRange keyword_range = keyword.range;
  auto* stmt = make<Match>();
  stmt->subject = parseExprList(&Parser::parseStarNamedExpr);
  expectColon(keyword);
  stmt->subject = keepIfSound(stmt->subject);

  SpanBuilder<MatchCase> cases(scratch_);
  if (beginIndentedBlock(keyword_range)) {
    const Indent case_indent = line_.indent;
    bool is_lost = false;
    const MatchAs* catch_all = nullptr;
    ++block_depth_;
    while (atDeeperThan(indent)) {
      is_lost = checkIndent(case_indent, is_lost);
      const MatchCase clause = parseCase();
      if (catch_all == nullptr && clause.guard == nullptr && atDeeperThan(indent)) {
        catch_all = catchAllIn(*clause.pattern);
        if (catch_all != nullptr) reportEarlyCatchAll(*catch_all);
      }
      cases.add(clause);
    }
    --block_depth_;
  }
  stmt->cases = cases.finish();
  return finish(stmt, keyword_range.begin);
}

MatchCase Parser::parseCase() {
  const Token& keyword = *token_;
  if (atName("case")) {
    advance();
  } else {
    // A misplaced line is one mistake, even if it follows another.
    line_.has_error |= after_bad_line_ || misindented_;
    failExpected("`case`", "only `case` clauses may stand directly within `match`");
  }
  MatchCase clause;
  clause.pattern = parseCasePattern();
  if (accept(TokenKind::If)) clause.guard = parseNamedExpr();
  expectColon(keyword);
  if (failed_) {
    auto* broken = make<MatchValue>();
    broken->range = clause.pattern->range;
    broken->value = errorExpr(broken->range);
    clause = {broken, nullptr, {}};
  }
  clause.body = parseSuite(keyword.range);
  return clause;
}

}  // namespace wick::ast
