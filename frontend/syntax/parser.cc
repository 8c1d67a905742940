#include "wick/frontend/syntax/parser.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source.h"
#include "wick/source/source_range.h"

namespace wick {
namespace ast {

Parser::Parser(Ast& ast, std::string_view text, uint32_t base, Lexer::Mode mode,
               Diagnostics& diagnostics)
    : ast_(ast),
      diagnostics_(diagnostics),
      lexer_(text, base, mode, ast.symbols_, diagnostics),
      scratch_(ast.arena_),
      previous_line_end_(base) {
  end_of_text_.kind = TokenKind::Newline;
  end_of_text_.range = {lexer_.range().end, lexer_.range().end};
  nextLine();
}

Parser Parser::forFragment(Ast& ast, std::string_view text, uint32_t base,
                           Diagnostics& diagnostics) {
  const std::span<char> terminated = ast.arena_.makeArray<char>(text.size() + 1);
  std::ranges::copy(text, terminated.begin());
  return {ast, {terminated.data(), text.size()}, base, Lexer::Mode::Expression, diagnostics};
}

void Parser::parseModule(int max_block_depth) {
  max_block_depth_ = max_block_depth;
  ast_.body_ = parseStatements(/*parent=*/{-1, -1});
  ast_.flags_ = flags_;
}

void Parser::parseRootExpression() {
  ast_.expression_ = parseWholeExpression();
  ast_.flags_ = flags_;
}

const Expr* Parser::parseFragment(Ast& ast, std::string_view text, uint32_t base,
                                  Diagnostics& diagnostics) {
  return forFragment(ast, text, base, diagnostics).parseWholeExpression();
}

const Expr* Parser::parseWholeExpression() {
  const Expr* expr = parseExprList();
  if (!at(TokenKind::Newline)) failExpected("the end of the expression");
  flags_.has_error = line_.has_error;
  return line_.has_error ? errorExpr(lexer_.range()) : expr;
}

void Parser::nextLine() {
  if (!atEndOfText()) previous_line_end_ = line_.tokens.rbegin()[1].range.end;
  after_bad_line_ = line_.has_error;
  failed_ = false;
  is_too_deep_ = false;
  lacks_attribute_ = false;
  misindented_ = false;
  const Indent previous = line_.indent;
  lexer_.nextLine(line_);
  // After `if a and`, a deeper line is the rest of that statement, whose mistake has been reported.
  if (std::exchange(ended_early_, false) && atDeeperThan(previous)) line_.has_error = true;
  token_ = line_begin_ = atEndOfText() ? &end_of_text_ : line_.tokens.data();
}

void Parser::endLine() {
  if (!at(TokenKind::Newline)) failExpected("the end of the line");
  flags_.has_error |= line_.has_error;
  nextLine();
}

const Expr* Parser::errorExpr(SourceRange range) {
  return deferredError(range, Code::InvalidSyntax, {});
}

const Expr* Parser::unfinishedExpr(const Expr* expr) {
  auto* error = make<ErrorExpr>();
  error->range = expr->range;
  if (!is_too_deep_ && expr->height < kMaxExpressionDepth) {
    error->unfinished = expr;
    error->height = expr->height + 1;
  }
  return error;
}

const Expr* Parser::deferredError(SourceRange range, Code code, std::string_view message) {
  auto* error = make<ErrorExpr>();
  error->range = range;
  error->deferred_code = code;
  error->deferred_message = ast_.arena_.copy(message);
  return error;
}

}  // namespace ast

std::unique_ptr<Ast> parseModule(const Source& source, Diagnostics& diagnostics) {
  auto tree = std::make_unique<Ast>(source);
  ast::Parser(*tree, source.text(), source.base(), ast::Lexer::Mode::Module, diagnostics)
      .parseModule();
  return tree;
}

std::unique_ptr<Ast> parseSavedModule(const Source& source, int max_block_depth,
                                      Diagnostics& diagnostics) {
  auto tree = std::make_unique<Ast>(source);
  ast::Parser(*tree, source.text(), source.base(), ast::Lexer::Mode::SavedModule, diagnostics)
      .parseModule(max_block_depth);
  return tree;
}

std::unique_ptr<Ast> parseExpression(const Source& source, Diagnostics& diagnostics) {
  auto tree = std::make_unique<Ast>(source);
  ast::Parser(*tree, source.text(), source.base(), ast::Lexer::Mode::Expression, diagnostics)
      .parseRootExpression();
  return tree;
}

const ast::Expr* parseAnnotation(Ast& ast, const ast::StringLiteral& literal,
                                 Diagnostics& diagnostics) {
  // A value is shorter than its literal. Ranges are exact unless escapes or joins come before them.
  const std::string_view written = ast.source().text(literal.range);
  const size_t quotes = written.find_first_of("'\"");
  const size_t first = std::min(written.find_first_not_of("'\"", quotes),
                                written.size() - std::min(written.size(), literal.value.size()));
  return ast::Parser::parseFragment(
      ast, literal.value, literal.range.begin + static_cast<uint32_t>(first), diagnostics);
}

}  // namespace wick
