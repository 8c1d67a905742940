// Turns type comments into ordinary annotations. To Python they are only comments, so a malformed
// one is not a syntax error: it leaves an ErrorExpr, which is reported if it is ever needed.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"
#include "wick/source/wording.h"

namespace wick::ast {
namespace {

bool isDocstring(const Stmt& stmt) {
  return stmt.is<ExprStmt>() && stmt.as<ExprStmt>().value->is<StringLiteral>();
}

std::string malformed(const Diagnostics& problems) {
  return absl::StrCat("this type comment is not valid: ", problems.all().front().message);
}

}  // namespace

std::span<const SourceRange> Parser::typeCommentsBetween(uint32_t begin, uint32_t end) const {
  const std::span<const SourceRange> all = lexer_.typeComments();
  if (all.empty() || all.back().begin < begin) return {};
  const auto first = std::ranges::lower_bound(all, begin, {}, &SourceRange::begin);
  return {first, std::ranges::lower_bound(first, all.end(), end, {}, &SourceRange::begin)};
}

// The annotation in the first type comment between the offsets, or null.
const Expr* Parser::parseTypeComment(uint32_t begin, uint32_t end) {
  const std::span<const SourceRange> comments = typeCommentsBetween(begin, end);
  if (comments.empty()) return nullptr;
  const SourceRange comment = comments.front();
  Diagnostics problems;
  const Expr* annotation = parseFragment(ast_, lexer_.text(comment), comment.begin, problems);
  if (problems.empty()) return annotation;
  return deferredError(comment, Code::InvalidAnnotation, malformed(problems));
}

Parser::Signature Parser::parseSignature() {
  Signature signature;
  const Token& open = advance();
  if (at(TokenKind::Ellipsis) && peek() == TokenKind::RightParen) {
    advance();
  } else {
    SpanBuilder<const Expr*> params(scratch_);
    while (!at(TokenKind::RightParen)) {
      if (at(TokenKind::Star) || at(TokenKind::DoubleStar)) advance();
      params.add(parseExpr());
      if (!accept(TokenKind::Comma)) break;
    }
    signature.params = params.finish();
  }
  expectCloser(open);
  // TorchScript infers a result that is left out.
  if (at(TokenKind::Newline)) return signature;
  expect(TokenKind::Arrow);
  signature.returns = parseExpr();
  if (!at(TokenKind::Newline)) failExpected("the end of the comment");
  return signature;
}

// The comment stands between the header and the first statement other than a docstring. It fills
// in only the annotations that are not written.
void Parser::applySignatureComment(FunctionDef& function, uint32_t header_end) {
  const Block body = function.body;
  const Stmt& first = body.size() > 1 && isDocstring(*body[0]) ? *body[1] : *body[0];
  const std::span<const SourceRange> comments = typeCommentsBetween(header_end, first.range.begin);
  const auto comment = std::ranges::find_if(
      comments, [this](SourceRange each) { return lexer_.text(each).starts_with('('); });
  if (comment == comments.end()) return;

  Diagnostics problems;
  const Signature signature =
      forFragment(ast_, lexer_.text(*comment), comment->begin, problems).parseSignature();
  std::span<Parameter> params = edit(function.params);
  const size_t count = signature.params ? signature.params->size() : params.size();
  const bool has_self = !params.empty() && (in_class_ || ast_.name(params[0].name) == "self");
  if (has_self && (count != params.size() || !problems.empty())) params = params.subspan(1);

  const Expr* error = nullptr;
  if (!problems.empty()) {
    error = deferredError(*comment, Code::InvalidAnnotation, malformed(problems));
  } else if (count != params.size()) {
    error =
        deferredError(*comment, Code::InvalidAnnotation,
                      absl::StrCat("this type comment has ", counted(count, "parameter type"),
                                   ", but `", ast_.name(function.name), "` needs ", params.size()));
  }
  if (function.returns == nullptr) function.returns = error != nullptr ? error : signature.returns;
  for (size_t i = 0; i < params.size(); ++i) {
    if (params[i].annotation != nullptr) continue;
    if (error != nullptr) {
      params[i].annotation = error;
    } else if (signature.params) {
      params[i].annotation = (*signature.params)[i];
    }
  }
}

}  // namespace wick::ast
