// Operators, and the lists of expressions that have no brackets.

#include <array>
#include <cstdint>
#include <initializer_list>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/token.h"

namespace wick::ast {
namespace {

struct TokenRole {
  bool begins_expression = false;
  Precedence infix = Precedence::None;
  BinaryOperator binary = {};
  CompareOperator comparison = {};
};

constexpr std::array<TokenRole, kTokenKindCount> kRoles = [] {
  using enum TokenKind;
  std::array<TokenRole, kTokenKindCount> roles{};
  const auto binary = [&roles](TokenKind kind, Precedence precedence, BinaryOperator op) {
    roles[index(kind)] = {.infix = precedence, .binary = op};
  };
  const auto comparison = [&roles](TokenKind kind, CompareOperator op) {
    roles[index(kind)] = {.infix = Precedence::Comparison, .comparison = op};
  };
  roles[index(If)].infix = Precedence::Conditional;
  roles[index(Or)].infix = Precedence::Or;
  roles[index(And)].infix = Precedence::And;
  comparison(EqualEqual, CompareOperator::Eq);
  comparison(BangEqual, CompareOperator::NotEq);
  comparison(Less, CompareOperator::Lt);
  comparison(LessEqual, CompareOperator::LtE);
  comparison(Greater, CompareOperator::Gt);
  comparison(GreaterEqual, CompareOperator::GtE);
  comparison(Is, CompareOperator::Is);
  comparison(In, CompareOperator::In);
  comparison(Not, CompareOperator::NotIn);
  binary(Pipe, Precedence::BitOr, BinaryOperator::BitOr);
  binary(Caret, Precedence::BitXor, BinaryOperator::BitXor);
  binary(Ampersand, Precedence::BitAnd, BinaryOperator::BitAnd);
  binary(LeftShift, Precedence::Shift, BinaryOperator::LShift);
  binary(RightShift, Precedence::Shift, BinaryOperator::RShift);
  binary(Plus, Precedence::Sum, BinaryOperator::Add);
  binary(Minus, Precedence::Sum, BinaryOperator::Sub);
  binary(Star, Precedence::Product, BinaryOperator::Mult);
  binary(At, Precedence::Product, BinaryOperator::MatMult);
  binary(Slash, Precedence::Product, BinaryOperator::Div);
  binary(DoubleSlash, Precedence::Product, BinaryOperator::FloorDiv);
  binary(Percent, Precedence::Product, BinaryOperator::Mod);
  binary(DoubleStar, Precedence::Power, BinaryOperator::Pow);
  for (const TokenKind kind : {TokenKind::Name,
                               Int,
                               Float,
                               Imaginary,
                               String,
                               FStringStart,
                               LeftParen,
                               LeftSquare,
                               LeftBrace,
                               Ellipsis,
                               Plus,
                               Minus,
                               Tilde,
                               Star,
                               Not,
                               TokenKind::Lambda,
                               TokenKind::Await,
                               None,
                               True,
                               False}) {
    roles[index(kind)].begins_expression = true;
  }
  return roles;
}();

Precedence tighter(Precedence precedence) {
  return static_cast<Precedence>(static_cast<int>(precedence) + 1);
}

}  // namespace

bool Parser::atExpression() const { return kRoles[index(token_->kind)].begins_expression; }

Precedence Parser::infixPrecedence() const {
  if (at(TokenKind::Not) && peek() != TokenKind::In) return Precedence::None;
  return kRoles[index(token_->kind)].infix;
}

// An expression with no operator looser than `loosest` outside brackets.
const Expr* Parser::parseExpr(Precedence loosest) {
  if (expression_depth_ == kMaxExpressionDepth) return failTooDeep();
  ++expression_depth_;
  const uint32_t begin = here();
  const Expr* expr = nullptr;
  if (at(TokenKind::Name)) {  // Most begin so, and need not go down through the other rules.
    expr = parseName();
    if (atTrailer()) expr = parseTrailers(expr, begin);
  } else {
    expr = parsePrefixed(loosest);
  }
  for (Precedence next = infixPrecedence(); next >= loosest; next = infixPrecedence()) {
    if (next > Precedence::Comparison) {
      expr = parseBinary(expr, begin);
    } else if (next == Precedence::Comparison) {
      expr = parseComparisons(expr, begin);
    } else if (next == Precedence::Conditional) {
      expr = parseConditional(expr, begin);
    } else {
      expr = parseBoolOp(expr, begin);
    }
  }
  if (--expression_depth_ == 0 && lacks_attribute_) abandonLine();
  return expr;
}

const Expr* Parser::parsePrefixed(Precedence loosest) {
  switch (token_->kind) {
    case TokenKind::Minus:
      return parseUnary(UnaryOperator::USub, Precedence::Unary);
    case TokenKind::Plus:
      return parseUnary(UnaryOperator::UAdd, Precedence::Unary);
    case TokenKind::Tilde:
      return parseUnary(UnaryOperator::Invert, Precedence::Unary);
    case TokenKind::Not:
      if (loosest > Precedence::Not) return failExpectedExpression();
      return parseUnary(UnaryOperator::Not, Precedence::Not);
    case TokenKind::Lambda:
      return loosest > Precedence::Conditional ? failExpectedExpression() : parseLambda();
    case TokenKind::Await: {
      auto* await = makeFromToken<Await>();
      await->value = parsePrimary();
      return finish(await, await->range.begin);
    }
    default:
      return parsePrimary();
  }
}

const Expr* Parser::parseUnary(UnaryOperator op, Precedence precedence) {
  auto* unary = makeFromToken<UnaryOp>();
  unary->op = op;
  unary->operand = parseExpr(precedence);
  return finish(unary, unary->range.begin);
}

const Expr* Parser::parseBinary(const Expr* left, uint32_t begin) {
  const TokenRole& role = kRoles[index(advance().kind)];
  auto* binary = make<BinOp>();
  binary->op = role.binary;
  binary->left = left;
  // `**` groups to the right, and may be followed by a sign.
  binary->right =
      parseExpr(role.infix == Precedence::Power ? Precedence::Unary : tighter(role.infix));
  return finish(binary, begin);
}

const Expr* Parser::parseBoolOp(const Expr* first, uint32_t begin) {
  const TokenKind keyword = token_->kind;
  SpanBuilder<const Expr*> values(scratch_);
  values.add(first);
  while (accept(keyword)) values.add(parseExpr(tighter(kRoles[index(keyword)].infix)));
  auto* operation = make<BoolOp>();
  operation->op = keyword == TokenKind::And ? BoolOperator::And : BoolOperator::Or;
  operation->values = values.finish();
  return finish(operation, begin);
}

const Expr* Parser::parseComparisons(const Expr* left, uint32_t begin) {
  SpanBuilder<Comparison> comparisons(scratch_);
  while (infixPrecedence() == Precedence::Comparison) {
    CompareOperator op = kRoles[index(advance().kind)].comparison;
    if (op == CompareOperator::NotIn) advance();
    if (op == CompareOperator::Is && accept(TokenKind::Not)) op = CompareOperator::IsNot;
    comparisons.add({op, parseExpr(Precedence::BitOr)});
  }
  auto* compare = make<Compare>();
  compare->left = left;
  compare->comparisons = comparisons.finish();
  return finish(compare, begin);
}

const Expr* Parser::parseConditional(const Expr* body, uint32_t begin) {
  auto* conditional = makeFromToken<IfExp>();
  conditional->body = body;
  conditional->test = parseExpr(Precedence::Or);
  if (!accept(TokenKind::Else)) {
    failExpected("`else`", "a conditional expression has both parts: `a if condition else b`");
  }
  conditional->orelse = parseExpr();
  return finish(conditional, begin);
}

const Expr* Parser::parseLambda() {
  flags_.has_nested_scope = true;
  auto* lambda = makeFromToken<Lambda>();
  lambda->params = parseParameters(TokenKind::Colon);
  expect(TokenKind::Colon);
  lambda->body = parseExpr();
  return finish(lambda, lambda->range.begin);
}

// An expression, or `name := expression`.
const Expr* Parser::parseNamedExpr() {
  if (!at(TokenKind::Name) || peek() != TokenKind::ColonEqual) return parseExpr();
  flags_.has_walrus = true;
  auto* named = make<NamedExpr>();
  named->target = parseName();
  advance();
  named->value = parseExpr();
  return finish(named, named->target->range.begin);
}

const Expr* Parser::parseStarred(Precedence loosest) {
  auto* starred = makeFromToken<Starred>();
  starred->value = parseExpr(loosest);
  return finish(starred, starred->range.begin);
}

const Expr* Parser::parseStarExpr() {
  return at(TokenKind::Star) ? parseStarred(Precedence::BitOr) : parseExpr();
}

const Expr* Parser::parseStarNamedExpr() {
  return at(TokenKind::Star) ? parseStarred(Precedence::BitOr) : parseNamedExpr();
}

// Stops before `in`. The caller checks that the result can be assigned to.
const Expr* Parser::parseTarget() {
  return at(TokenKind::Star) ? parseStarred(Precedence::BitOr) : parseExpr(Precedence::BitOr);
}

// One element, or a tuple of them without parentheses.
const Expr* Parser::parseExprList(ElementRule element) {
  const uint32_t begin = here();
  const Expr* first = (this->*element)();
  if (!at(TokenKind::Comma)) {
    if (first->is<Starred>()) failLoneStar(*first);
    return first;
  }
  SpanBuilder<const Expr*> elements(scratch_);
  elements.add(first);
  while (accept(TokenKind::Comma) && atExpression()) elements.add((this->*element)());
  auto* tuple = make<Tuple>();
  tuple->elements = elements.finish();
  return finish(tuple, begin);
}

const Expr* Parser::parseYieldOrExprList() {
  if (!at(TokenKind::Yield)) return parseExprList();
  flags_.has_yield = true;
  const uint32_t begin = advance().range.begin;
  if (accept(TokenKind::From)) {
    auto* yield = make<YieldFrom>();
    yield->value = parseExpr();
    return finish(yield, begin);
  }
  auto* yield = make<Yield>();
  if (atExpression()) yield->value = parseExprList();
  return finish(yield, begin);
}

}  // namespace wick::ast
