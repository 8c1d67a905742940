// The patterns of a match statement.

#include <cstdint>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/token.h"

namespace wick::ast {

// What follows `case`: a pattern, or a sequence of them without brackets.
const Pattern* Parser::parseCasePattern() {
  const uint32_t begin = here();
  const Pattern* first = parseMaybeStarPattern();
  if (!at(TokenKind::Comma)) {
    if (first->is<MatchStar>()) fail(first->range, "a `*` pattern may stand only in a sequence");
    return first;
  }
  auto* sequence = make<MatchSequence>();
  sequence->patterns = parseSequencePatterns(first, TokenKind::Colon);
  return finish(sequence, begin);
}

const Pattern* Parser::parsePattern() {
  // Each pair of brackets may hold an `as` above an `|`, so it counts as three levels.
  constexpr int kLevels = 3;
  if (expression_depth_ + kLevels > kMaxExpressionDepth) failTooDeep();
  expression_depth_ += kLevels;
  const uint32_t begin = here();
  const Pattern* pattern = parseOrPattern();
  expression_depth_ -= kLevels;
  if (!accept(TokenKind::As)) return pattern;
  if (atName("_")) fail(token_->range, "`as _` binds nothing", "remove it, or write a name");
  auto* named = make<MatchAs>();
  named->pattern = pattern;
  named->name = parseCaptureName();
  return finish(named, begin);
}

const Pattern* Parser::parseOrPattern() {
  const uint32_t begin = here();
  const Pattern* first = parseClosedPattern();
  if (!at(TokenKind::Pipe)) return first;
  SpanBuilder<const Pattern*> patterns(scratch_);
  patterns.add(first);
  while (accept(TokenKind::Pipe)) patterns.add(parseClosedPattern());
  auto* alternatives = make<MatchOr>();
  alternatives->patterns = patterns.finish();
  return finish(alternatives, begin);
}

const Pattern* Parser::parseClosedPattern() {
  const uint32_t begin = here();
  switch (token_->kind) {
    case TokenKind::Name:
      return parseNamePattern();
    case TokenKind::LeftParen:
    case TokenKind::LeftSquare:
      return parseBracketedPattern();
    case TokenKind::LeftBrace:
      return parseMappingPattern();
    case TokenKind::None:
    case TokenKind::True:
    case TokenKind::False: {
      auto* singleton = make<MatchSingleton>();
      singleton->value = parseAtom();
      return finish(singleton, begin);
    }
    default: {
      auto* value = make<MatchValue>();
      value->value = parsePatternValue();
      return finish(value, begin);
    }
  }
}

// A literal or a dotted name.
const Expr* Parser::parsePatternValue() {
  const uint32_t begin = here();
  const auto at_number = [this] {
    return at(TokenKind::Int) || at(TokenKind::Float) || at(TokenKind::Imaginary);
  };
  if (at(TokenKind::Name) && peek() == TokenKind::Dot) return parseDottedName();
  if (at(TokenKind::String) || at(TokenKind::None) || at(TokenKind::True) || at(TokenKind::False)) {
    const Expr* literal = parseAtom();
    if (literal->is<FString>()) fail(literal->range, "an f-string can't be a pattern");
    return literal;
  }

  const bool is_negative = accept(TokenKind::Minus);
  if (!at_number()) {
    failExpected("a pattern", "to compare with a computed value, add a guard: `case x if x == y`");
    return errorExpr(token_->range);
  }
  const bool is_real = !at(TokenKind::Imaginary);
  const Expr* number = parseNumber();
  if (is_negative) {
    auto* negated = make<UnaryOp>();
    negated->op = UnaryOperator::USub;
    negated->operand = number;
    number = finish(negated, begin);
  }
  if (!is_real || !(at(TokenKind::Plus) || at(TokenKind::Minus)) ||
      peek() != TokenKind::Imaginary) {
    return number;
  }
  auto* complex = make<BinOp>();
  complex->op = advance().kind == TokenKind::Plus ? BinaryOperator::Add : BinaryOperator::Sub;
  complex->left = number;
  complex->right = parseNumber();
  return finish(complex, begin);
}

const Expr* Parser::parseDottedName() {
  const Expr* name = parseName();
  while (at(TokenKind::Dot)) name = parseAttribute(name, name->range.begin);
  return name;
}

// Gives no name for `_`.
Identifier Parser::parseCaptureName() {
  if (!atName("_")) return expectName("a name");
  advance();
  return {};
}

const Pattern* Parser::parseNamePattern() {
  const uint32_t begin = here();
  if (peek() != TokenKind::Dot && peek() != TokenKind::LeftParen) {
    auto* capture = make<MatchAs>();
    capture->name = parseCaptureName();
    return finish(capture, begin);
  }
  const Expr* name = parseDottedName();
  if (at(TokenKind::LeftParen)) return parseClassPattern(name);
  auto* value = make<MatchValue>();
  value->value = name;
  return finish(value, begin);
}

const Pattern* Parser::parseClassPattern(const Expr* cls) {
  const auto at_keyword = [this] { return at(TokenKind::Name) && peek() == TokenKind::Equal; };
  const Token& open = advance();
  auto* pattern = make<MatchClass>();
  pattern->cls = cls;

  bool has_more = !at(TokenKind::RightParen);
  SpanBuilder<const Pattern*> patterns(scratch_);
  while (has_more && !at_keyword()) {
    patterns.add(parsePattern());
    has_more = accept(TokenKind::Comma) && !at(TokenKind::RightParen);
  }
  pattern->patterns = patterns.finish();

  SpanBuilder<KeywordPattern> keywords(scratch_);
  while (has_more && at_keyword()) {
    KeywordPattern keyword{.name = identifier(advance())};
    advance();
    keyword.pattern = parsePattern();
    keywords.add(keyword);
    has_more = accept(TokenKind::Comma) && !at(TokenKind::RightParen);
  }
  pattern->keywords = keywords.finish();

  if (has_more) fail(token_->range, "a positional pattern can't follow a keyword pattern");
  expectCloser(open);
  return finish(pattern, cls->range.begin);
}

const Pattern* Parser::parseMaybeStarPattern() {
  if (!at(TokenKind::Star)) return parsePattern();
  auto* star = makeFromToken<MatchStar>();
  star->name = parseCaptureName();
  return finish(star, star->range.begin);
}

// A sequence, or one pattern in parentheses.
const Pattern* Parser::parseBracketedPattern() {
  const Token& open = advance();
  auto* sequence = make<MatchSequence>();
  if (!at(closerOf(open.kind))) {
    const Pattern* first = parseMaybeStarPattern();
    if (accept(TokenKind::RightParen)) {
      if (first->is<MatchStar>()) fail(first->range, "a `*` pattern may stand only in a sequence");
      return first;
    }
    sequence->patterns = parseSequencePatterns(first, closerOf(open.kind));
  }
  expectCloser(open);
  return finish(sequence, open.range.begin);
}

Patterns Parser::parseSequencePatterns(const Pattern* first, TokenKind closer) {
  SpanBuilder<const Pattern*> patterns(scratch_);
  patterns.add(first);
  bool has_star = first->is<MatchStar>();
  while (accept(TokenKind::Comma) && !at(closer) && !at(TokenKind::If)) {
    if (has_star && at(TokenKind::Star)) {
      fail(token_->range, "a sequence pattern may have only one `*`");
    }
    has_star |= at(TokenKind::Star);
    patterns.add(parseMaybeStarPattern());
  }
  return patterns.finish();
}

const Pattern* Parser::parseMappingPattern() {
  const Token& open = advance();
  auto* mapping = make<MatchMapping>();
  SpanBuilder<MappingPatternItem> items(scratch_);
  while (!at(TokenKind::RightBrace)) {
    if (mapping->rest) fail(mapping->rest.range, "`**` must come last in a mapping pattern");
    if (accept(TokenKind::DoubleStar)) {
      if (atName("_")) fail(token_->range, "`**_` is not needed: other keys are always allowed");
      mapping->rest = parseCaptureName();
    } else {
      MappingPatternItem item{.key = parsePatternValue()};
      expect(TokenKind::Colon);
      item.pattern = parsePattern();
      items.add(item);
    }
    if (!accept(TokenKind::Comma)) break;
  }
  mapping->items = items.finish();
  expectCloser(open);
  return finish(mapping, open.range.begin);
}

}  // namespace wick::ast
