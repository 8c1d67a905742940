// What has been typed before a place, going by tokens, which a half-written line still has.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "wick/frontend/syntax/token.h"
#include "wick/ide/checked_script.h"
#include "wick/ide/entity.h"

namespace wick::ide {

// The innermost call whose parenthesis is still open.
struct OpenCall {
  size_t parenthesis = 0;  // among the cursor's tokens
  // Of the arguments before the current one.
  size_t positional = 0;
  std::vector<std::string_view> keywords;
  // Of the current one; empty if it has none.
  std::string_view keyword;
  // No other bracket is open inside it.
  bool is_innermost = true;
};

class Cursor {
 public:
  Cursor(CheckedScript& script, uint32_t offset);

  // False in a comment, a string or a number.
  bool isInCode() const { return is_in_code_; }
  // The part of a word that is before it. It may be empty.
  SourceRange word() const { return word_; }
  // Those of its statement that come before that word.
  const std::vector<ast::Token>& tokens() const { return tokens_; }
  bool follows(ast::TokenKind kind) const {
    return !tokens_.empty() && tokens_.back().kind == kind;
  }

  const NameScope& scope() const { return scope_; }
  std::optional<OpenCall> openCall() const;
  // What the expression is that ends just before the dot or the parenthesis at `index`.
  std::optional<Entity> entityBefore(size_t index) const;

 private:
  bool isCall(size_t parenthesis) const;

  CheckedScript& script_;
  const NameScope& scope_;
  bool is_in_code_ = false;
  SourceRange word_;
  std::vector<ast::Token> tokens_;
};

}  // namespace wick::ide
