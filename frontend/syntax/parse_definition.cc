// Functions and classes.

#include <cstddef>
#include <cstdint>
#include <utility>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/span.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"

namespace wick::ast {

Stmt* Parser::parseDecorated() {
  const Indent indent = line_.indent;
  SourceRange last;
  SpanBuilder<const Expr*> list(scratch_);
  do {
    const uint32_t begin = advance().range.begin;
    list.add(keepIfSound(parseNamedExpr()));
    last = {begin, previousEnd()};
    if (list.size() > kMaxExpressionDepth && !flags_.has_error) failTooDeep();
    endLine();
    if (!atEndOfText() && line_.indent != indent && !after_bad_line_) reportBadIndent(indent);
  } while (at(TokenKind::At));
  const Exprs decorators = list.finish();

  if (at(TokenKind::Class)) return parseClassDef(decorators);
  if (at(TokenKind::Def) || (at(TokenKind::Async) && peek() == TokenKind::Def)) {
    return parseFunctionDef(decorators);
  }
  if (!after_bad_line_) {
    report(Code::InvalidSyntax, last, "a decorator must be followed by `def` or `class`");
  }
  return brokenDefinition({}, last.begin);
}

Stmt* Parser::parseFunctionDef(Exprs decorators) {
  const uint32_t begin = here();
  auto* function = make<FunctionDef>();
  function->decorators = decorators;
  function->is_async = accept(TokenKind::Async);
  const Token& keyword = advance();
  function->name = expectName("the function's name");
  function->type_params = parseTypeParams();
  const Token& open = *token_;
  if (!accept(TokenKind::LeftParen)) {
    failExpected("`(`", "a function needs parentheses even without parameters: `def name():`");
  }
  function->params = parseParameters(TokenKind::RightParen);
  if (!failed_) expectCloser(open);
  if (accept(TokenKind::Arrow)) function->returns = parseExpr();
  expectColon(keyword);

  const bool is_broken = failed_;
  const uint32_t header_end = previousEnd();
  const bool was_in_class = std::exchange(in_class_, false);
  function->body = parseSuite(keyword.range);
  in_class_ = was_in_class;
  if (is_broken) return brokenDefinition(function->name, begin);
  applySignatureComment(*function, header_end);
  return finish(function, begin);
}

Stmt* Parser::parseClassDef(Exprs decorators) {
  const uint32_t begin = here();
  auto* definition = make<ClassDef>();
  definition->decorators = decorators;
  const Token& keyword = advance();
  definition->name = expectName("the class's name");
  definition->type_params = parseTypeParams();
  if (at(TokenKind::LeftParen)) definition->bases = parseArguments();
  expectColon(keyword);

  const bool is_broken = failed_;
  const bool was_in_class = std::exchange(in_class_, true);
  definition->body = parseSuite(keyword.range);
  in_class_ = was_in_class;
  return is_broken ? brokenDefinition(definition->name, begin) : finish(definition, begin);
}

Stmt* Parser::brokenDefinition(Identifier name, uint32_t begin) {
  auto* error = make<ErrorStmt>();
  error->names = Span<Identifier>::copy(ast_.arena_, &name, name ? 1 : 0);
  return finish(error, begin);
}

// The parameters of a def, which end at `)`, or of a lambda, which end at `:`.
Span<Parameter> Parser::parseParameters(TokenKind closer) {
  const bool is_def = closer == TokenKind::RightParen;
  SpanBuilder<Parameter> params(scratch_);
  ParameterKind kind = ParameterKind::Normal;  // Of the next parameter without stars.
  size_t positional_only = 0;
  bool after_default = false;
  while (!at(closer)) {
    if (kind == ParameterKind::KwArgs) {
      fail(token_->range, "no parameter may follow the one with `**`");
    } else if (at(TokenKind::Slash)) {
      const Token& slash = advance();
      if (params.empty() || positional_only != 0 || kind != ParameterKind::Normal) {
        fail(slash.range, "`/` may stand once, after a parameter and before any `*`");
      }
      positional_only = params.size();
    } else if (at(TokenKind::Star)) {
      const Token& star = advance();
      if (kind != ParameterKind::Normal) fail(star.range, "only one parameter may have a `*`");
      kind = ParameterKind::KeywordOnly;
      if (!at(TokenKind::Comma) && !at(closer)) {
        params.add(parseParameter(ParameterKind::VarArgs, is_def));
      } else if (at(closer) || peek() != TokenKind::Name) {
        fail(star.range, "a named parameter must follow a bare `*`");
      }
    } else {
      if (accept(TokenKind::DoubleStar)) kind = ParameterKind::KwArgs;
      const Parameter param = parseParameter(kind, is_def);
      if (after_default && param.default_value == nullptr && kind == ParameterKind::Normal) {
        fail(param.name.range, "a parameter without a default can't follow one that has a default",
             "give it a default too, or move it before the parameters that have one");
      }
      after_default |= param.default_value != nullptr;
      params.add(param);
    }
    if (!accept(TokenKind::Comma)) break;
  }
  const Span<Parameter> result = params.finish();
  for (Parameter& param : edit(result).first(positional_only)) {
    param.kind = ParameterKind::PositionalOnly;
  }
  return result;
}

Parameter Parser::parseParameter(ParameterKind kind, bool allow_annotation) {
  Parameter param{.kind = kind, .name = expectName("a parameter's name")};
  if (allow_annotation && accept(TokenKind::Colon)) {
    param.annotation = kind == ParameterKind::VarArgs ? parseStarExpr() : parseExpr();
  }
  if (at(TokenKind::Equal)) {
    const Token& equal = advance();
    if (kind == ParameterKind::VarArgs || kind == ParameterKind::KwArgs) {
      fail(equal.range, "a parameter with `*` or `**` can't have a default");
    }
    param.default_value = parseExpr();
  }
  if (allow_annotation && param.annotation == nullptr) {
    const Token& next = at(TokenKind::Comma) ? token_[1] : *token_;
    param.annotation = parseTypeComment(previousEnd(), next.range.begin);
  }
  return param;
}

// `[T: bound, *Ts, **P]`, if it is there.
Span<TypeParam> Parser::parseTypeParams() {
  if (!at(TokenKind::LeftSquare)) return {};
  const Token& open = advance();
  SpanBuilder<TypeParam> params(scratch_);
  do {
    TypeParam param;
    if (accept(TokenKind::Star)) {
      param.kind = TypeParamKind::TypeVarTuple;
    } else if (accept(TokenKind::DoubleStar)) {
      param.kind = TypeParamKind::ParamSpec;
    }
    param.name = expectName("a type parameter's name");
    if (param.kind == TypeParamKind::TypeVar && accept(TokenKind::Colon)) param.bound = parseExpr();
    params.add(param);
  } while (accept(TokenKind::Comma) && !at(TokenKind::RightSquare));
  expectCloser(open);
  return params.finish();
}

}  // namespace wick::ast
