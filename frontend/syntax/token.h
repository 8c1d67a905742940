#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "wick/frontend/syntax/symbol.h"
#include "wick/source/source_range.h"

namespace wick::ast {

enum class TokenKind : uint8_t {
#define WICK_TOKEN(enumerator, text) enumerator,
#include "wick/frontend/syntax/token_kind.def"
};

inline constexpr std::array kTokenTexts = {
#define WICK_TOKEN(enumerator, text) std::string_view(text),
#include "wick/frontend/syntax/token_kind.def"
};

inline constexpr std::array kKeywords = {
#define WICK_KEYWORD(enumerator, text) std::string_view(text),
#include "wick/frontend/syntax/token_kind.def"
};

inline constexpr size_t kTokenKindCount = kTokenTexts.size();

constexpr size_t index(TokenKind kind) { return static_cast<size_t>(kind); }

// The text of a punctuator or keyword; for other kinds, a name.
constexpr std::string_view spelling(TokenKind kind) { return kTokenTexts[index(kind)]; }

enum class TokenClass : uint8_t { Other, Punctuator, Keyword };

inline constexpr std::array kTokenClasses = {
#define WICK_TOKEN(enumerator, text) TokenClass::Other,
#define WICK_PUNCTUATOR(enumerator, text) TokenClass::Punctuator,
#define WICK_KEYWORD(enumerator, text) TokenClass::Keyword,
#include "wick/frontend/syntax/token_kind.def"
};

constexpr bool isKeyword(TokenKind kind) {
  return kTokenClasses[index(kind)] == TokenClass::Keyword;
}
constexpr bool isPunctuator(TokenKind kind) {
  return kTokenClasses[index(kind)] == TokenClass::Punctuator;
}
constexpr bool isOpener(TokenKind kind) {
  return kind == TokenKind::LeftParen || kind == TokenKind::LeftSquare ||
         kind == TokenKind::LeftBrace;
}
constexpr bool isCloser(TokenKind kind) {
  return kind == TokenKind::RightParen || kind == TokenKind::RightSquare ||
         kind == TokenKind::RightBrace;
}
constexpr TokenKind closerOf(TokenKind opener) { return static_cast<TokenKind>(index(opener) + 1); }

// What the prefix and the quotes of a string say.
struct StringStyle {
  bool raw : 1 = false;
  bool bytes : 1 = false;
  bool formatted : 1 = false;
  bool triple : 1 = false;
  uint8_t prefix_size : 2 = 0;

  uint32_t quoteSize() const { return triple ? 3 : 1; }
};

struct Token {
  TokenKind kind = TokenKind::Error;
  StringStyle style;  // For a string and the pieces of an f-string.
  Symbol symbol;      // For a name, in the normal form by which Python compares names.
  SourceRange range;
};

static_assert(sizeof(Token) == 16);

}  // namespace wick::ast
