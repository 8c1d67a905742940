#include "wick/ide/cursor.h"

#include <algorithm>
#include <ranges>
#include <string>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/symbol.h"
#include "wick/source/diagnostic.h"

namespace wick::ide {

using ast::TokenKind;

Cursor::Cursor(CheckedScript& script, uint32_t offset)
    : script_(script), scope_(script.names().scopeAt(offset)), word_{offset, offset} {
  uint32_t start = script.source().base();
  for (const ast::Stmt* statement : script.module().ast().body()) {
    if (statement->range.begin <= offset) start = statement->range.begin;
  }
  // With a letter added, the last token is a name wherever one could be typed.
  const std::string text = absl::StrCat(script.source().text({start, offset}), "_");
  ast::SymbolTable symbols;
  Diagnostics ignored;
  ast::Lexer lexer(text, start, ast::Lexer::Mode::Module, symbols, ignored);
  ast::LogicalLine line;
  for (lexer.nextLine(line); !line.tokens.empty(); lexer.nextLine(line)) {
    tokens_.clear();
    for (const ast::Token& token : line.tokens) {
      if (token.range.end > offset || token.kind == TokenKind::Newline) {
        is_in_code_ = token.kind == TokenKind::Name;
        if (is_in_code_) word_.begin = token.range.begin;
        break;
      }
      token.kind == TokenKind::Semicolon ? tokens_.clear() : tokens_.push_back(token);
    }
  }
}

bool Cursor::isCall(size_t parenthesis) const {
  if (parenthesis == 0 || tokens_[parenthesis].kind != TokenKind::LeftParen) return false;
  const TokenKind before = tokens_[parenthesis - 1].kind;
  if (before != TokenKind::Name) return ast::isCloser(before);
  return parenthesis == 1 || (tokens_[parenthesis - 2].kind != TokenKind::Def &&
                              tokens_[parenthesis - 2].kind != TokenKind::Class);
}

std::optional<OpenCall> Cursor::openCall() const {
  std::vector<OpenCall> open;
  bool is_in_lambda_header = false;
  for (size_t i = 0; i < tokens_.size(); ++i) {
    const TokenKind kind = tokens_[i].kind;
    if (ast::isOpener(kind)) {
      open.push_back({.parenthesis = i});
    } else if (open.empty()) {
      continue;
    } else if (ast::isCloser(kind)) {
      open.pop_back();
    } else if (kind == TokenKind::Lambda || is_in_lambda_header) {
      is_in_lambda_header = kind != TokenKind::Colon;
    } else if (kind == TokenKind::Equal) {
      open.back().keyword = script_.text(tokens_[i - 1].range);
    } else if (kind == TokenKind::Comma && open.back().keyword.empty()) {
      ++open.back().positional;
    } else if (kind == TokenKind::Comma) {
      open.back().keywords.push_back(open.back().keyword);
      open.back().keyword = {};
    }
  }
  for (OpenCall& call : std::views::reverse(open)) {
    call.is_innermost = &call == &open.back();
    if (isCall(call.parenthesis)) return call;
  }
  return std::nullopt;
}

std::optional<Entity> Cursor::entityBefore(size_t index) const {
  if (index == 0) return std::nullopt;
  const SourceRange mark = tokens_[index].range;
  const ast::Token& last = tokens_[index - 1];
  for (const Mention& mention : script_.names().mentions()) {
    if (last.kind == TokenKind::Name) {
      if (mention.name.range == last.range) return entityOf(script_, mention);
    } else if (mention.role == Mention::Role::Attribute && mention.expr->range.end <= mark.begin &&
               mark.end <= mention.name.range.begin && tokens_[index].kind == TokenKind::Dot) {
      return entityOf(script_, *mention.scope, *mention.expr);
    }
  }

  // The parser gave up before it came here. A dotted name can still be followed.
  size_t first = index - 1;
  while (first >= 2 && tokens_[first].kind == TokenKind::Name &&
         tokens_[first - 1].kind == TokenKind::Dot) {
    first -= 2;
  }
  if (tokens_[first].kind != TokenKind::Name) return std::nullopt;
  const SourceRange root = tokens_[first].range;
  std::optional<Entity> entity = entityNamed(script_, scope_, script_.text(root), root);
  for (size_t part = first + 2; part < index && entity; part += 2)
    entity = memberOf(script_, *entity, script_.text(tokens_[part].range));
  return entity;
}

}  // namespace wick::ide
