// Finds where numbers and strings end. Their values are worked out in literal_value.cc.

#include <algorithm>
#include <array>
#include <ranges>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/syntax/char_class.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"

namespace wick::ast {
namespace {

struct Radix {
  char letter;
  CharClass digits;
  std::string_view rule;
};

constexpr std::array<Radix, 3> kRadixes = {{
    {'x', kHexDigit, "after `0x` come the digits 0 to 9 and the letters a to f"},
    {'o', kOctalDigit, "after `0o` come the digits 0 to 7"},
    {'b', kBinaryDigit, "after `0b` come the digits 0 and 1"},
}};

// Python still accepts `1if x else 2`.
bool beginsWithKeywordAfterNumber(std::string_view text) {
  constexpr std::array<std::string_view, 8> kWords = {"and", "else", "for", "if",
                                                      "in",  "is",   "not", "or"};
  const std::string_view word(text.data(), skip(kWordChar, text.data()));
  return std::ranges::find(kWords, word) != kWords.end();
}

}  // namespace

// Digits with single underscores between them. Returns whether there were any.
bool Lexer::scanDigits(CharClass digit_class) {
  if (!isIn(digit_class, *cursor_)) return false;
  do {
    cursor_ = skip(digit_class, cursor_ + 1);
  } while (*cursor_ == '_' && isIn(digit_class, cursor_[1]));
  return true;
}

void Lexer::scanNumber() {
  const char* const begin = cursor_;
  if (const char* end = skip(kDecimalDigit, begin); end != begin &&
                                                    (*begin != '0' || end == begin + 1) &&
                                                    *end != '.' && !isIn(kWordChar, *end)) {
    cursor_ = end;
    emit(TokenKind::Int, begin);
    return;
  }
  scanOtherNumber();
}

// Anything but a plain run of decimal digits.
void Lexer::scanOtherNumber() {
  const char* const begin = cursor_;
  for (const Radix& radix : kRadixes) {
    if (begin[0] != '0' || absl::ascii_tolower(begin[1]) != radix.letter) continue;
    cursor_ += begin[2] == '_' ? 3 : 2;
    finishNumber(scanDigits(radix.digits) ? TokenKind::Int : TokenKind::Error, begin, radix.rule);
    return;
  }

  TokenKind kind = TokenKind::Int;
  scanDigits(kDecimalDigit);
  if (*cursor_ == '.') {
    kind = TokenKind::Float;
    ++cursor_;
    scanDigits(kDecimalDigit);
  }
  if (*cursor_ == 'e' || *cursor_ == 'E') {
    const char* const exponent = cursor_ + (cursor_[1] == '+' || cursor_[1] == '-' ? 2 : 1);
    if (isIn(kDecimalDigit, *exponent)) {
      kind = TokenKind::Float;
      cursor_ = exponent;
      scanDigits(kDecimalDigit);
    }
  }
  if (*cursor_ == 'j' || *cursor_ == 'J') {
    kind = TokenKind::Imaginary;
    ++cursor_;
  }

  if (kind == TokenKind::Int && *begin == '0' &&
      std::string_view(begin, cursor_).find_first_not_of("0_") != std::string_view::npos) {
    finishNumber(TokenKind::Error, begin,
                 "an integer can't begin with 0: remove the zero, or write `0o` for octal");
  } else if (*cursor_ == '_') {
    finishNumber(kind, begin, "in a number, `_` may stand only between two digits");
  } else {
    finishNumber(kind, begin, "a name can't begin with a digit; to multiply, write `*`");
  }
}

// `rule` explains the mistake if `kind` is Error or if letters follow.
void Lexer::finishNumber(TokenKind kind, const char* begin, std::string_view rule) {
  if (kind == TokenKind::Error ||
      (isIn(kWordChar, *cursor_) && !beginsWithKeywordAfterNumber(rest()))) {
    kind = TokenKind::Error;
    cursor_ = skip(kWordChar, cursor_);
    error(Code::InvalidLiteral, rangeOf(begin, cursor_), "this is not a valid number")
        .help(std::string(rule));
  }
  emit(kind, begin);
}

bool Lexer::atClosingQuote(char quote, StringStyle style) const {
  return cursor_[0] == quote && (!style.triple || (cursor_[1] == quote && cursor_[2] == quote));
}

// The cursor is at the opening quote, and `begin` at the prefix.
void Lexer::scanString(const char* begin, StringStyle style) {
  const char quote = *cursor_;
  style.triple = cursor_[1] == quote && cursor_[2] == quote;
  cursor_ += style.quoteSize();
  if (style.formatted) {
    emit(TokenKind::FStringStart, begin, style);
    nesting_.push_back({Nesting::Kind::FString, TokenKind::FStringStart, quote, style, begin});
    scanFStringText();
    return;
  }

  while (true) {
    const char* stop = cursor_;
    while (!isIn(kStringStop, *stop)) ++stop;
    cursor_ = stop;
    if (atClosingQuote(quote, style)) break;
    if (*cursor_ == '\0' || (*cursor_ == '\n' && !style.triple)) {
      reportUnterminated(begin, quote, style);
      return;
    }
    cursor_ += cursor_[0] == '\\' && cursor_[1] != '\0' ? 2 : 1;
  }
  cursor_ += style.quoteSize();
  emit(TokenKind::String, begin, style);
}

// A string that has run to the end of its line has taken in the closers of the brackets round it,
// and perhaps a comma or a header's colon. Its quote belongs before those.
const char* Lexer::likelyEndOfString(const char* first) const {
  constexpr TokenKind kHeaders[] = {TokenKind::If,  TokenKind::Elif, TokenKind::While,
                                    TokenKind::For, TokenKind::With, TokenKind::Def};
  const std::string_view text =
      absl::StripTrailingAsciiWhitespace(std::string_view(first, cursor_));
  std::string closers;
  size_t taken_in = 0;
  const auto try_ending = [&](std::string_view ending) {
    if (text.ends_with(ending) && !text.substr(0, text.size() - ending.size()).ends_with('\\'))
      taken_in = ending.size();
  };
  for (const Nesting& open : std::views::reverse(nesting_)) {
    if (open.kind == Nesting::Kind::FString && closers.empty()) continue;
    if (open.kind != Nesting::Kind::Bracket || closers.size() > text.size()) break;
    try_ending(closers + ',');
    closers += spelling(closerOf(open.opener));
    try_ending(closers);
  }
  if (!tokens_.empty() && std::ranges::count(kHeaders, tokens_.front().kind) != 0)
    try_ending(closers + ':');
  return taken_in != 0 ? text.data() + text.size() - taken_in : cursor_;
}

void Lexer::reportUnterminated(const char* begin, char quote, StringStyle style) {
  const Nesting* const open = nesting_.empty() ? nullptr : &nesting_.back();
  if (open != nullptr && open->kind != Nesting::Kind::FString && open->quote == quote) {
    // In f"{x", what looks like the start of a string was meant to end the f-string.
    error(Code::UnbalancedBracket, rangeOf(open->begin, open->begin + 1),
          "this `{` in an f-string is never closed")
        .help("add the missing `}`, or write `{{` for a plain brace");
  } else {
    const std::string closing(style.quoteSize(), quote);
    const char* const first = begin + style.prefix_size + closing.size();
    const char* const end = style.triple ? first : cursor_;
    const char* const cure = style.triple ? cursor_ : likelyEndOfString(first);
    error(Code::UnterminatedString, rangeOf(begin, end),
          "unterminated string: it has no closing quote")
        .fix(rangeOf(cure, cure), closing,
             absl::StrCat("add `", closing, "` where the string should end"));
  }
  emit(TokenKind::Error, cursor_);
  abandonFString();
}

// Leaves the f-strings whose text or field the cursor is directly in.
void Lexer::abandonFString() {
  while (!nesting_.empty() && nesting_.back().kind != Nesting::Kind::Bracket) nesting_.pop_back();
}

// The cursor is at the colon of a field.
void Lexer::scanFormatSpec() {
  const char* const colon = cursor_++;
  emit(TokenKind::Colon, colon);
  nesting_.back().kind = Nesting::Kind::Spec;
  scanFStringText();
}

// Scans the text of an f-string or a format spec, until a field opens or the f-string ends.
void Lexer::scanFStringText() {
  while (true) {
    const Nesting context = nesting_.back();
    const bool in_spec = context.kind == Nesting::Kind::Spec;
    const char* const text = cursor_;
    skipFStringText(context);
    if (cursor_ != text) emit(TokenKind::FStringText, text, context.style);

    const char* const stop = cursor_;
    if (*stop == '{') {
      ++cursor_;
      emit(TokenKind::LeftBrace, stop);
      nesting_.push_back(
          {Nesting::Kind::Field, TokenKind::LeftBrace, context.quote, context.style, stop});
      return;
    }
    if (*stop == '}') {
      ++cursor_;
      emit(in_spec ? TokenKind::RightBrace : TokenKind::Error, stop);
      if (in_spec) {
        nesting_.pop_back();
      } else {
        error(Code::UnbalancedBracket, rangeOf(stop, cursor_),
              "this `}` in an f-string closes nothing")
            .fix(rangeOf(stop, cursor_), "}}", "write `}}` for a plain brace");
      }
      continue;
    }
    if (in_spec && *stop == '\n') {
      nesting_.back().kind = Nesting::Kind::Field;
    } else if (*stop != context.quote) {
      reportUnterminated(context.begin, context.quote, context.style);
    } else if (in_spec) {
      cursor_ += context.style.quoteSize();
      reportUnterminated(context.begin, context.quote, context.style);
    } else {
      cursor_ += context.style.quoteSize();
      emit(TokenKind::FStringEnd, stop, context.style);
      nesting_.pop_back();
    }
    return;
  }
}

// Stops at a brace that is not text, at the closing quote, or where the string can't go on.
void Lexer::skipFStringText(const Nesting& context) {
  while (!atClosingQuote(context.quote, context.style)) {
    const char c = *cursor_;
    if (c == '\0' || (c == '\n' && !context.style.triple)) return;
    const char next = cursor_[1];
    if (c == '{' || c == '}') {
      if (next != c || context.kind == Nesting::Kind::Spec) return;
      cursor_ += 2;
    } else if (c != '\\' || next == '{' || next == '}' || next == '\0') {
      ++cursor_;
    } else if (next == 'N' && cursor_[2] == '{' && !context.style.raw) {
      cursor_ += 3;
      while (*cursor_ != '}' && !isIn(kStringStop, *cursor_)) ++cursor_;
      if (*cursor_ == '}') ++cursor_;
    } else {
      cursor_ += 2;
    }
  }
}

}  // namespace wick::ast
