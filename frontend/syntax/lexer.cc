#include "wick/frontend/syntax/lexer.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "wick/frontend/syntax/char_class.h"
#include "wick/frontend/syntax/symbol.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"

namespace wick::ast {
namespace {

// A keyword's kind, or Name.
TokenKind kindOfWord(Symbol symbol) {
  const size_t keyword = symbol.id - 1;
  return keyword < kKeywords.size() ? static_cast<TokenKind>(index(TokenKind::False) + keyword)
                                    : TokenKind::Name;
}

// Makes names of the keywords in `x.lambda` and `lambda : T`. No clause has a space before its
// colon.
void nameAttributes(std::span<Token> line) {
  for (size_t i = 0; i + 1 < line.size(); ++i) {
    const bool is_attribute =
        i > 0 ? line[i - 1].kind == TokenKind::Dot
              : line[1].kind == TokenKind::Colon && line[1].range.begin > line[0].range.end;
    if (is_attribute && line[i].kind == kindOfWord(line[i].symbol)) line[i].kind = TokenKind::Name;
  }
}

// kLongerPunctuator[p][c] is the punctuator spelled as `p` followed by `c`, or Error. The row of
// Error stands for the empty text.
constexpr auto kLongerPunctuator = [] {
  std::array<std::array<TokenKind, 256>, index(TokenKind::False)> table{};
  for (size_t kind = index(TokenKind::LeftParen); kind < table.size(); ++kind) {
    const std::string_view text = kTokenTexts[kind];
    for (size_t shorter = 0; shorter < table.size(); ++shorter) {
      const std::string_view prefix = shorter == 0 ? "" : kTokenTexts[shorter];
      if (prefix == text.substr(0, text.size() - 1)) {
        table[shorter][static_cast<unsigned char>(text.back())] = static_cast<TokenKind>(kind);
      }
    }
  }
  return table;
}();

TokenKind longerPunctuator(TokenKind kind, char next) {
  return kLongerPunctuator[index(kind)][static_cast<unsigned char>(next)];
}

TokenKind punctuatorOf(char c) { return longerPunctuator(TokenKind::Error, c); }

std::optional<StringStyle> stringStyleOf(std::string_view prefix) {
  if (prefix.size() > 2) return std::nullopt;
  const auto has = [prefix](char letter) {
    return absl::ascii_tolower(prefix.front()) == letter ||
           absl::ascii_tolower(prefix.back()) == letter;
  };
  StringStyle style{.raw = has('r'), .bytes = has('b'), .formatted = has('f')};
  const bool is_bytes_or_formatted = style.bytes || style.formatted;
  const bool valid = prefix.size() == 1 ? style.raw || is_bytes_or_formatted || has('u')
                                        : style.raw && is_bytes_or_formatted;
  if (!valid) return std::nullopt;
  style.prefix_size = prefix.size() == 1 ? 1 : 2;
  return style;
}

// Whether the keyword can never stand within brackets.
bool beginsOnlyStatements(TokenKind kind) {
  using enum TokenKind;
  constexpr std::array kKinds = {Assert, Break,  Class,   Continue, Def,      Del,
                                 Elif,   Except, Finally, Global,   Nonlocal, Pass,
                                 Raise,  Return, Try,     While,    With,     Import};
  return std::ranges::find(kKinds, kind) != kKinds.end();
}

}  // namespace

Lexer::Lexer(std::string_view text, uint32_t base, Mode mode, SymbolTable& symbols,
             Diagnostics& diagnostics)
    : text_(text),
      base_(base),
      mode_(mode),
      symbols_(symbols),
      diagnostics_(diagnostics),
      cursor_(text.data()),
      scanned_until_(text.data()) {}

void Lexer::nextLine(LogicalLine& line) {
  tokens_.clear();
  if (cursor_ == text_.data() && !checkEncoding()) {
    cursor_ += text_.size();
    emit(TokenKind::Error, text_.data());
  }
  while (tokens_.empty() && skipBlankLines()) {
    const char* const begin = cursor_;
    scanTokens();
    if (!nesting_.empty()) recoverFromUnclosed(begin);
  }
  line.has_error = line_error_.has_value();
  if (line.has_error) flushError();
  if (!tokens_.empty()) emit(TokenKind::Newline, cursor_);
  if (mode_ == Mode::SavedModule) nameAttributes(tokens_);
  line.tokens = tokens_;
  line.indent = indent_;
}

void Lexer::flushError() {
  diagnostics_.add(*std::exchange(line_error_, std::nullopt));
  if (tokens_.empty()) emit(TokenKind::Error, cursor_);
}

Diagnostic& Lexer::error(Code code, SourceRange range, std::string message) {
  Diagnostic diagnostic{Severity::Error, code, range, std::move(message)};
  if (line_error_) return discarded_ = std::move(diagnostic);
  return line_error_.emplace(std::move(diagnostic));
}

// Moves to the first token of the next line that has one. Returns false at the end of the text.
bool Lexer::skipBlankLines() {
  while (true) {
    indent_ = scanIndent();
    if (*cursor_ == '#') scanComment();
    if (*cursor_ != '\n') return *cursor_ != '\0';
    ++cursor_;
  }
}

Indent Lexer::scanIndent() {
  Indent indent;
  while (true) {
    const char* end = cursor_;
    while (*end == ' ') ++end;
    const auto spaces = static_cast<int32_t>(end - cursor_);
    indent = {indent.width + spaces, indent.characters + spaces};
    cursor_ = end;
    if (*cursor_ == '\t') {
      constexpr int32_t kWidest = 1 << 30;  // A text of nothing but tabs must not overflow.
      indent = {std::min(indent.width, kWidest) / 8 * 8 + 8, indent.characters + 1};
      ++cursor_;
    } else if (*cursor_ == '\f') {
      indent = {};
      ++cursor_;
    } else if (cursor_[0] == '\xC2' && cursor_[1] == '\xA0') {
      scanInvalidCharacter();  // A no-break space, which was meant as a space.
      indent = {indent.width + 1, indent.characters + 1};
    } else {
      return indent;
    }
  }
}

// Nearly every word is short, ASCII, and no prefix of a string.
[[gnu::always_inline]] inline void Lexer::scanWord() {
  const char* const begin = cursor_;
  const char* const end = skip(kWordChar, begin + 1);
  const std::string_view word(begin, end);
  if (word.size() > kMaxPackedSize || isIn(kNonAscii | kQuote, *end) ||
      rest().size() < sizeof(PackedName)) {
    return scanAnyWord();
  }
  cursor_ = end;
  const Symbol symbol = symbols_.internShort(word);
  emit(kindOfWord(symbol), begin).symbol = symbol;
}

void Lexer::scanAnyWord() {
  const char* const begin = cursor_;
  cursor_ = skip(kWordChar, cursor_);
  const std::string_view word(begin, cursor_);
  if (isIn(kNonAscii, *cursor_) && scanUnicodeWord(begin)) return;
  if (isIn(kQuote, *cursor_)) {
    if (const std::optional<StringStyle> style = stringStyleOf(word)) {
      return scanString(begin, *style);
    }
  }
  const Symbol symbol = symbols_.intern(word);
  emit(kindOfWord(symbol), begin).symbol = symbol;
}

[[gnu::always_inline]] inline void Lexer::scanOperator() {
  const char* const begin = cursor_;
  const char* end = begin;
  TokenKind kind = TokenKind::Error;
  for (; longerPunctuator(kind, *end) != TokenKind::Error; ++end) {
    kind = longerPunctuator(kind, *end);
  }
  if (end == begin) return scanInvalidCharacter();
  cursor_ = end;
  emit(kind, begin);
}

[[gnu::always_inline]] inline void Lexer::scanOpener() {
  const char* const begin = cursor_++;
  const TokenKind kind = punctuatorOf(*begin);
  nesting_.push_back({Nesting::Kind::Bracket, kind, '\0', {}, begin});
  emit(kind, begin);
}

[[gnu::always_inline]] inline void Lexer::scanCloser() {
  const TokenKind kind = punctuatorOf(*cursor_);
  if (nesting_.empty() || nesting_.back().kind != Nesting::Kind::Bracket ||
      kind != closerOf(nesting_.back().opener)) {
    return scanOtherCloser();
  }
  nesting_.pop_back();
  const char* const begin = cursor_++;
  emit(kind, begin);
}

// The end of an f-string's field, or a mistake.
void Lexer::scanOtherCloser() {
  const char* const begin = cursor_++;
  const TokenKind kind = punctuatorOf(*begin);
  const SourceRange range = rangeOf(begin, cursor_);
  if (nesting_.empty()) {
    error(Code::UnbalancedBracket, range,
          absl::StrCat("this `", spelling(kind), "` closes nothing"))
        .help("remove it, or add the opening bracket");
    emit(TokenKind::Error, begin);
    return;
  }
  const Nesting open = nesting_.back();
  if (kind == closerOf(open.opener)) {
    emit(kind, begin);
    nesting_.pop_back();
    return scanFStringText();
  }
  error(Code::UnbalancedBracket, range,
        absl::StrCat("this `", spelling(kind), "` doesn't match the open `", spelling(open.opener),
                     "`"))
      .label(range, absl::StrCat("expected `", spelling(closerOf(open.opener)), "`"))
      .label(rangeOf(open.begin, open.begin + 1), "opened here");
  emit(TokenKind::Error, begin);
  if (open.kind == Nesting::Kind::Bracket) nesting_.pop_back();
}

// Stops at the newline that ends the logical line, or at the end of the text.
void Lexer::scanTokens() {
  while (true) {
    cursor_ += static_cast<int>(*cursor_ == ' ');  // The usual gap costs no branch.
    const char c = *cursor_;
    if (isIn(kWordChar, c)) {
      isIn(kDecimalDigit, c) ? scanNumber() : scanWord();
      continue;
    }
    switch (c) {
      case '\0':
        return;
      case '\n':
        if (!continuesAfterNewline()) return;
        ++cursor_;
        break;
      case ' ':
      case '\t':
      case '\f':
        cursor_ = skip(kBlank, cursor_);
        break;
      case '(':
      case '[':
      case '{':
        scanOpener();
        break;
      case ')':
      case ']':
      case '}':
        scanCloser();
        break;
      case '#':
        scanComment();
        break;
      case '"':
      case '\'':
        scanString(cursor_, {});
        break;
      case '\\':
        if (cursor_[1] == '\n' && cursor_[2] != '\0') {
          cursor_ += 2;
        } else {
          scanInvalidCharacter();
        }
        break;
      case ':':
        if (!nesting_.empty() && nesting_.back().kind == Nesting::Kind::Field) {
          scanFormatSpec();
        } else {
          scanOperator();
        }
        break;
      case '.':
        if (isIn(kDecimalDigit, cursor_[1])) {
          scanNumber();
        } else {
          const char* const begin = cursor_;
          const bool is_ellipsis = begin[1] == '.' && begin[2] == '.';
          cursor_ += is_ellipsis ? 3 : 1;
          emit(is_ellipsis ? TokenKind::Ellipsis : TokenKind::Dot, begin);
        }
        break;
      default:
        if (!isIn(kNonAscii, c)) {
          scanOperator();
        } else if (!scanUnicodeWord(cursor_)) {
          scanInvalidCharacter();
        }
    }
  }
}

void Lexer::scanComment() {
  std::string_view comment = rest().substr(1);
  comment = comment.substr(0, comment.find('\n'));
  cursor_ = comment.data() + comment.size();

  comment = absl::StripLeadingAsciiWhitespace(comment);
  if (!absl::ConsumePrefix(&comment, "type:")) return;
  comment = absl::StripAsciiWhitespace(comment);
  const char* const begin = comment.data();
  if (comment.empty() || std::string_view(begin, skip(kWordChar, begin)) == "ignore") return;
  const SourceRange range = rangeOf(begin, begin + comment.size());
  if (type_comments_.empty() || type_comments_.back().begin < range.begin) {
    type_comments_.push_back(range);
  }
}

bool Lexer::continuesAfterNewline() {
  return mode_ == Mode::Expression || (!nesting_.empty() && continuesWithinBrackets());
}

// A forgotten closing bracket must not swallow the rest of the file. The first scan of a line goes
// on until a keyword proves that it is missing. The second, knowing that, stops where the layout
// suggests that the statement ends.
bool Lexer::continuesWithinBrackets() {
  const char* const first = skip(kBlank, cursor_ + 1);
  if (*first == '\n' || *first == '#') return true;
  const std::string_view word(first, skip(kWordChar, first));
  if (!word.empty() && !isIn(kNonAscii, first[word.size()]) &&
      beginsOnlyStatements(kindOfWord(symbols_.find(word)))) {
    return false;
  }
  if (!std::ranges::binary_search(unclosed_, nesting_.front().begin)) return true;
  if (tokens_.back().kind == TokenKind::Colon && isKeyword(tokens_.front().kind)) return false;
  return first - (cursor_ + 1) > indent_.characters || isCloser(punctuatorOf(*first));
}

void Lexer::recoverFromUnclosed(const char* line) {
  if (prepareRescan()) {
    cursor_ = line;
    scanTokens();
  }
  if (nesting_.empty()) return;
  const Nesting& open = nesting_.back();
  const std::string_view closer = spelling(closerOf(open.opener));
  // In a header, it belongs before the colon.
  const Token& last = tokens_.back();
  const uint32_t end = last.kind == TokenKind::Colon ? last.range.begin : last.range.end;
  error(Code::UnbalancedBracket, rangeOf(open.begin, open.begin + 1),
        absl::StrCat("this `", spelling(open.opener), "` is never closed"))
      .fix({end, end}, std::string(closer), absl::StrCat("add the missing `", closer, "`"));
  nesting_.clear();
}

// Prepares the second scan, unless this stretch has had one: no text is scanned three times.
bool Lexer::prepareRescan() {
  if (cursor_ <= scanned_until_) return false;
  scanned_until_ = cursor_;
  unclosed_.clear();
  for (const Nesting& open : nesting_) unclosed_.push_back(open.begin);
  nesting_.clear();
  tokens_.clear();
  line_error_.reset();
  return true;
}

}  // namespace wick::ast
