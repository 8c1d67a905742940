#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wick/frontend/syntax/char_class.h"
#include "wick/frontend/syntax/symbol.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"

namespace wick::ast {

// Python measures indentation twice, and refuses lines that the two measures order differently.
struct Indent {
  int32_t width = 0;       // A tab goes to the next multiple of 8.
  int32_t characters = 0;  // A tab counts as 1.

  friend bool operator==(Indent, Indent) = default;
};

// Physical lines, joined by brackets and backslashes. Blank lines and comments are left out.
struct LogicalLine {
  // At least one token, then a Newline. Empty at the end of the text.
  std::span<const Token> tokens;
  Indent indent;
  // An error in this line has been reported.
  bool has_error = false;
};

// Splits text into tokens, one logical line at a time, so that the parser may look ahead freely
// within a line while memory stays small. It reports at most one mistake for each line.
class Lexer {
 public:
  enum class Mode : uint8_t {
    Module,
    SavedModule,  // An attribute may be named by a keyword.
    Expression,   // The whole text is one line.
  };

  // A NUL must follow `text`. `base` is the offset of its first byte.
  Lexer(std::string_view text, uint32_t base, Mode mode, SymbolTable& symbols,
        Diagnostics& diagnostics);

  // Overwrites `line`, whose tokens are valid until the next call.
  void nextLine(LogicalLine& line);

  std::string_view text(SourceRange range) const {
    return {text_.data() + (range.begin - base_), range.size()};
  }
  SourceRange range() const { return rangeOf(text_.data(), text_.data() + text_.size()); }

  // What follows `# type:` in each such comment so far, in order, except for `# type: ignore`.
  std::span<const SourceRange> typeComments() const { return type_comments_; }

 private:
  // Something that has been opened and not yet closed.
  struct Nesting {
    enum class Kind : uint8_t {
      Bracket,
      FString,
      Field,  // The expression of an f-string's `{...}`.
      Spec,   // A field, after its colon.
    };
    Kind kind;
    TokenKind opener;
    char quote;  // This and the style are those of the f-string.
    StringStyle style;
    const char* begin;
  };

  // lexer.cc
  bool skipBlankLines();
  Indent scanIndent();
  void scanTokens();
  void scanWord();
  void scanAnyWord();
  void scanOperator();
  void scanOpener();
  void scanCloser();
  void scanOtherCloser();
  void scanComment();
  bool continuesAfterNewline();
  bool continuesWithinBrackets();
  bool prepareRescan();
  [[gnu::cold]] void recoverFromUnclosed(const char* line);
  [[gnu::cold]] void flushError();

  // lex_literal.cc
  void scanNumber();
  void scanOtherNumber();
  bool scanDigits(CharClass digit_class);
  void finishNumber(TokenKind kind, const char* begin, std::string_view rule);
  void scanString(const char* begin, StringStyle style);
  void scanFormatSpec();
  void scanFStringText();
  void skipFStringText(const Nesting& context);
  bool atClosingQuote(char quote, StringStyle style) const;
  void abandonFString();
  const char* likelyEndOfString(const char* first) const;
  void reportUnterminated(const char* begin, char quote, StringStyle style);

  // lex_unicode.cc
  bool checkEncoding();
  bool scanUnicodeWord(const char* begin);
  void scanInvalidCharacter();
  void reportInvalidCharacter(const char* begin, char32_t character);

  uint32_t offsetOf(const char* position) const {
    return base_ + static_cast<uint32_t>(position - text_.data());
  }
  SourceRange rangeOf(const char* begin, const char* end) const {
    return {offsetOf(begin), offsetOf(end)};
  }
  std::string_view rest() const { return {cursor_, text_.data() + text_.size()}; }

  // Adds the token [begin, cursor).
  [[gnu::always_inline]] Token& emit(TokenKind kind, const char* begin) {
    const SourceRange range = rangeOf(begin, cursor_);
    Token& token = tokens_.emplace_back();
    token.kind = kind;
    token.range = range;
    return token;
  }
  void emit(TokenKind kind, const char* begin, StringStyle style) {
    emit(kind, begin).style = style;
  }

  // Only the first of a line is kept.
  [[gnu::cold]] Diagnostic& error(Code code, SourceRange range, std::string message);

  std::string_view text_;
  uint32_t base_;
  Mode mode_;
  SymbolTable& symbols_;
  Diagnostics& diagnostics_;

  const char* cursor_;
  Indent indent_;
  std::vector<Token> tokens_;
  std::vector<Nesting> nesting_;
  std::vector<SourceRange> type_comments_;
  std::optional<Diagnostic> line_error_;
  Diagnostic discarded_;

  // Brackets that an earlier scan, which got as far as `scanned_until_`, found never to be closed.
  std::vector<const char*> unclosed_;
  const char* scanned_until_;
};

}  // namespace wick::ast
