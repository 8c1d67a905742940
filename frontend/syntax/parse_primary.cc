// Names, brackets of all kinds, and the calls, attributes and subscripts that follow them.

#include <cstddef>
#include <cstdint>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/span.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/token.h"

namespace wick::ast {
namespace {

bool isBareWalrus(const Expr& expr) { return expr.is<NamedExpr>() && !expr.parenthesized; }

}  // namespace

const Expr* Parser::parsePrimary() {
  const uint32_t begin = here();
  const Expr* atom = parseAtom();
  return atTrailer() ? parseTrailers(atom, begin) : atom;
}

// The attributes, calls and subscripts that follow an atom.
const Expr* Parser::parseTrailers(const Expr* atom, uint32_t begin) {
  const Expr* expr = atom;
  while (true) {
    switch (token_->kind) {
      case TokenKind::Dot:
        expr = parseAttribute(expr, begin);
        break;
      case TokenKind::LeftParen:
        expr = parseCall(expr, begin);
        break;
      case TokenKind::LeftSquare:
        expr = parseSubscript(expr, begin);
        break;
      default:
        return expr;
    }
  }
}

const Expr* Parser::parseAtom() {
  switch (token_->kind) {
    case TokenKind::Name:
      return parseName();
    case TokenKind::Int:
    case TokenKind::Float:
    case TokenKind::Imaginary:
      return parseNumber();
    case TokenKind::String:
    case TokenKind::FStringStart:
      return parseStrings();
    case TokenKind::True:
    case TokenKind::False: {
      const bool value = at(TokenKind::True);
      auto* literal = makeFromToken<BoolLiteral>();
      literal->value = value;
      return literal;
    }
    case TokenKind::None:
      return makeFromToken<NoneLiteral>();
    case TokenKind::Ellipsis:
      return makeFromToken<EllipsisLiteral>();
    case TokenKind::LeftParen:
      return parseParenthesized();
    case TokenKind::LeftSquare:
      return parseList();
    case TokenKind::LeftBrace:
      return parseSetOrDict();
    default:
      return failExpectedExpression();
  }
}

const Expr* Parser::parseAttribute(const Expr* value, uint32_t begin) {
  auto* attribute = makeFromToken<Attribute>();
  attribute->value = value;
  attribute->attr = at(TokenKind::Name) ? identifier(advance()) : reportMissingAttribute();
  return finish(attribute, begin);
}

const Expr* Parser::parseCall(const Expr* func, uint32_t begin) {
  auto* call = make<Call>();
  call->func = func;
  call->args = parseArguments();
  return finish(call, begin);
}

Span<Argument> Parser::parseArguments() {
  const Token& open = advance();
  SpanBuilder<Argument> arguments(scratch_);
  bool after_keyword = false;
  bool after_double_star = false;
  while (!at(TokenKind::RightParen)) {
    Argument argument = parseArgument();
    if (argument.kind == ArgumentKind::Positional && atComprehension()) {
      if (!arguments.empty()) failBareGenerator();
      argument.value = parseComprehension(ComprehensionKind::Generator, open, argument.value);
      arguments.add(argument);
      return arguments.finish();
    }
    if ((argument.kind == ArgumentKind::Positional && (after_keyword || after_double_star)) ||
        (argument.kind == ArgumentKind::Star && after_double_star)) {
      failLatePositional(*argument.value);
    }
    after_keyword |= argument.kind == ArgumentKind::Keyword;
    after_double_star |= argument.kind == ArgumentKind::DoubleStar;
    arguments.add(argument);
    if (!accept(TokenKind::Comma)) break;
  }
  expectCloser(open);
  return arguments.finish();
}

Argument Parser::parseArgument() {
  Argument argument;
  if (accept(TokenKind::Star)) {
    argument.kind = ArgumentKind::Star;
  } else if (accept(TokenKind::DoubleStar)) {
    argument.kind = ArgumentKind::DoubleStar;
  } else if (at(TokenKind::Name) && peek() == TokenKind::Equal) {
    argument.kind = ArgumentKind::Keyword;
    argument.name = identifier(advance());
    advance();
  }
  argument.value = argument.kind == ArgumentKind::Positional ? parseNamedExpr() : parseExpr();
  return argument;
}

const Expr* Parser::parseSubscript(const Expr* value, uint32_t begin) {
  const Token& open = advance();
  const uint32_t index_begin = here();
  auto* subscript = make<Subscript>();
  subscript->value = value;
  subscript->index = parseSlice();
  if (at(TokenKind::Comma) || subscript->index->is<Starred>()) {
    auto* tuple = make<Tuple>();
    tuple->elements = parseElements(subscript->index, open, &Parser::parseSlice);
    subscript->index = finish(tuple, index_begin);
  }
  expectCloser(open);
  return finish(subscript, begin);
}

// A slice, or any other element of a subscript.
const Expr* Parser::parseSlice() {
  if (at(TokenKind::Star)) return parseStarred(Precedence::Conditional);
  const uint32_t begin = here();
  const Expr* lower = at(TokenKind::Colon) ? nullptr : parseNamedExpr();
  if ((lower != nullptr && isBareWalrus(*lower)) || !accept(TokenKind::Colon)) return lower;
  auto* slice = make<Slice>();
  slice->lower = lower;
  if (atExpression()) slice->upper = parseExpr();
  if (accept(TokenKind::Colon) && atExpression()) slice->step = parseExpr();
  return finish(slice, begin);
}

// The elements from `first` on, which may be null if there are none, up to the closing bracket.
Exprs Parser::parseElements(const Expr* first, const Token& open, ElementRule element) {
  SpanBuilder<const Expr*> elements(scratch_);
  if (first != nullptr) elements.add(first);
  while (accept(TokenKind::Comma) && !at(closerOf(open.kind))) elements.add((this->*element)());
  return elements.finish();
}

const Expr* Parser::parseParenthesized() {
  const Token& open = advance();
  const Expr* expr = nullptr;
  if (at(TokenKind::Yield)) {
    expr = parseYieldOrExprList();
    expectCloser(open);
  } else {
    if (!at(TokenKind::RightParen)) expr = parseStarNamedExpr();
    if (expr == nullptr || at(TokenKind::Comma)) {
      auto* tuple = make<Tuple>();
      tuple->elements = parseElements(expr, open);
      expectCloser(open);
      expr = finish(tuple, open.range.begin);
    } else if (atComprehension()) {
      expr = parseComprehension(ComprehensionKind::Generator, open, expr);
    } else {
      if (expr->is<Starred>()) failLoneStar(*expr);
      expectCloser(open);
    }
  }
  // The node is new, and only this parser has seen it.
  const_cast<Expr*>(expr)->parenthesized = true;
  return expr;
}

const Expr* Parser::parseList() {
  const Token& open = advance();
  const Expr* first = at(TokenKind::RightSquare) ? nullptr : parseStarNamedExpr();
  if (atComprehension()) return parseComprehension(ComprehensionKind::List, open, first);
  auto* list = make<List>();
  list->elements = parseElements(first, open);
  expectCloser(open);
  return finish(list, open.range.begin);
}

const Expr* Parser::parseSetOrDict() {
  const Token& open = advance();
  if (at(TokenKind::RightBrace) || at(TokenKind::DoubleStar)) return parseDict(open, nullptr);
  const Expr* first = parseStarNamedExpr();
  if (at(TokenKind::Colon) && !first->is<Starred>() && !isBareWalrus(*first)) {
    return parseDict(open, first);
  }
  if (atComprehension()) return parseComprehension(ComprehensionKind::Set, open, first);
  auto* set = make<Set>();
  set->elements = parseElements(first, open);
  expectCloser(open);
  return finish(set, open.range.begin);
}

// `first_key` is null unless it has been parsed.
const Expr* Parser::parseDict(const Token& open, const Expr* first_key) {
  SpanBuilder<DictItem> items(scratch_);
  while (!at(TokenKind::RightBrace)) {
    DictItem item;
    if (accept(TokenKind::DoubleStar)) {
      item.value = parseExpr(Precedence::BitOr);
    } else {
      item.key = items.empty() ? first_key : parseExpr();
      if (!accept(TokenKind::Colon)) failExpected("`:` and a value after the dict's key");
      item.value = parseExpr();
      if (items.empty() && atComprehension()) {
        return parseComprehension(ComprehensionKind::Dict, open, item.key, item.value);
      }
    }
    items.add(item);
    if (!accept(TokenKind::Comma)) break;
  }
  expectCloser(open);
  auto* dict = make<Dict>();
  dict->items = items.finish();
  return finish(dict, open.range.begin);
}

// From the first `for` to the closing bracket.
const Expr* Parser::parseComprehension(ComprehensionKind kind, const Token& open,
                                       const Expr* element, const Expr* value) {
  if (element->is<Starred>()) {
    fail(element->range, "`*` can't unpack the element of a comprehension",
         "add a second `for` instead, as in `[x for xs in lists for x in xs]`");
  }
  if (kind == ComprehensionKind::Generator) flags_.has_nested_scope = true;
  size_t levels = 0;
  SpanBuilder<ComprehensionClause> clauses(scratch_);
  while (atComprehension()) {
    ComprehensionClause clause;
    clause.is_async = accept(TokenKind::Async);
    expect(TokenKind::For);
    clause.target = parseExprList(&Parser::parseTarget);
    checkTarget(*clause.target);
    expect(TokenKind::In);
    clause.iter = parseExpr(Precedence::Or);
    SpanBuilder<const Expr*> conditions(scratch_);
    while (accept(TokenKind::If)) conditions.add(parseExpr(Precedence::Or));
    levels += 1 + conditions.size();
    clause.conditions = conditions.finish();
    clauses.add(clause);
  }
  if (at(TokenKind::Comma) && kind == ComprehensionKind::Generator) failBareGenerator();
  expectCloser(open);
  if (clauses.empty()) return errorExpr(open.range);

  auto* comprehension = make<Comprehension>();
  comprehension->comprehension_kind = kind;
  comprehension->element = element;
  comprehension->value = value;
  comprehension->clauses = clauses.finish();
  return finish(comprehension, open.range.begin, levels);
}

}  // namespace wick::ast
