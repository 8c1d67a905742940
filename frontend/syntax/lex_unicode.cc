// Encodings, identifiers outside ASCII, and characters that have no place in code.

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "wick/frontend/syntax/char_class.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"
#include "wick/source/unicode_version.h"
#include "wick/source/utf8.h"

namespace wick::ast {
namespace {

// Normalising a name takes quadratic time in the worst case.
constexpr size_t kMaxUnicodeNameBytes = 1024;

struct Lookalike {
  char32_t character;
  std::string_view name;
  std::string_view replacement;
};

constexpr std::array<Lookalike, 20> kLookalikes = {{
    {0x00A0, "no-break space", " "},
    {0x202F, "narrow no-break space", " "},
    {0x3000, "ideographic space", " "},
    {0x200B, "zero-width space", ""},
    {0xFEFF, "byte order mark", ""},
    {0x2018, "curly quote", "'"},
    {0x2019, "curly quote", "'"},
    {0x201C, "curly quote", "\""},
    {0x201D, "curly quote", "\""},
    {0x2013, "en dash", "-"},
    {0x2014, "em dash", "-"},
    {0x2212, "minus sign", "-"},
    {0x00D7, "multiplication sign", "*"},
    {0x2260, "not-equal sign", "!="},
    {0x2264, "less-or-equal sign", "<="},
    {0x2265, "greater-or-equal sign", ">="},
    {0xFF08, "full-width parenthesis", "("},
    {0xFF09, "full-width parenthesis", ")"},
    {0xFF0C, "full-width comma", ","},
    {0xFF1A, "full-width colon", ":"},
}};

utf8proc_category_t categoryOf(char32_t c) {
  return static_cast<utf8proc_category_t>(pythonCategoryOf(c));
}

// Unicode's ID_Start: the letters, and a few characters kept for compatibility.
bool beginsIdentifier(char32_t c) {
  const utf8proc_category_t category = categoryOf(c);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
         category == UTF8PROC_CATEGORY_NL || c == '_' || c == 0x1885 || c == 0x1886 ||
         c == 0x2118 || c == 0x212E;
}

// Unicode's ID_Continue.
bool continuesIdentifier(char32_t c) {
  const utf8proc_category_t category = categoryOf(c);
  return beginsIdentifier(c) || category == UTF8PROC_CATEGORY_MN ||
         category == UTF8PROC_CATEGORY_MC || category == UTF8PROC_CATEGORY_ND ||
         category == UTF8PROC_CATEGORY_PC || c == 0x00B7 || c == 0x0387 ||
         (c >= 0x1369 && c <= 0x1371) || c == 0x19DA;
}

bool isInvisible(char32_t c) {
  return categoryOf(c) == UTF8PROC_CATEGORY_ZS || categoryOf(c) == UTF8PROC_CATEGORY_CF;
}

bool looksLikeUtf16(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return true;
  return text.size() >= 4 && (text[0] == '\0') != (text[1] == '\0') &&
         (text[0] == '\0') == (text[2] == '\0') && (text[1] == '\0') == (text[3] == '\0');
}

// The NFKC form of a valid identifier, by which Python compares names.
std::string normalizeIdentifier(std::string_view name) {
  const std::string terminated(name);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> normalized(
      utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(terminated.c_str())), std::free);
  return normalized ? std::string(reinterpret_cast<const char*>(normalized.get())) : terminated;
}

}  // namespace

// After this the lexer may rely on valid UTF-8, and on a NUL meaning the end.
bool Lexer::checkEncoding() {
  const size_t fault = std::min(findInvalidUtf8(text_), text_.find('\0'));
  if (fault == std::string_view::npos) return true;
  const SourceRange range = rangeOf(&text_[fault], &text_[fault] + 1);
  if (looksLikeUtf16(text_)) {
    error(Code::InvalidEncoding, range, "this file is UTF-16, but Wick reads only UTF-8")
        .help("save the file with the UTF-8 encoding");
  } else if (text_[fault] == '\0') {
    error(Code::InvalidCharacter, range, "source code can't hold a NUL byte (U+0000)")
        .help("remove it; in a string, write `\\0`");
  } else {
    error(Code::InvalidEncoding, range,
          absl::StrFormat("this file is not UTF-8: the byte 0x%02X is not valid here",
                          static_cast<unsigned char>(text_[fault])))
        .note(
            "it may be Latin-1 or Windows-1252; Wick reads only UTF-8, whatever a `coding` "
            "comment says")
        .help("save the file with the UTF-8 encoding");
  }
  return false;
}

// The cursor is at a character outside ASCII. False, with nothing scanned, unless that belongs to a
// name that starts at `begin`.
bool Lexer::scanUnicodeWord(const char* begin) {
  const char* const ascii_end = cursor_;
  while (isIn(kNonAscii, *cursor_)) {
    const Utf8Char next = decodeUtf8(rest());
    if (!(cursor_ == begin ? beginsIdentifier : continuesIdentifier)(next.code_point)) break;
    cursor_ = skip(kWordChar, cursor_ + next.size);
  }
  if (cursor_ == ascii_end) return false;
  const std::string_view word(begin, cursor_);
  if (word.size() <= kMaxUnicodeNameBytes) {
    emit(TokenKind::Name, begin).symbol = symbols_.intern(normalizeIdentifier(word));
  } else {
    error(Code::TooComplex, rangeOf(begin, cursor_),
          absl::StrCat("this name is too long: the limit for one that is not ASCII is ",
                       kMaxUnicodeNameBytes, " bytes"));
    emit(TokenKind::Error, begin);
  }
  return true;
}

void Lexer::scanInvalidCharacter() {
  const char* const begin = cursor_;
  const Utf8Char next = decodeUtf8(rest());
  cursor_ += next.size;
  if (!line_error_) reportInvalidCharacter(begin, next.code_point);
  if (!isInvisible(next.code_point)) emit(TokenKind::Error, begin);
}

void Lexer::reportInvalidCharacter(const char* begin, char32_t character) {
  const SourceRange range = rangeOf(begin, cursor_);
  if (character == '\\') {
    error(Code::InvalidSyntax, range,
          "a backslash joins two lines, so it must end its line and another must follow")
        .help("remove the backslash or what comes after it, spaces included");
    return;
  }

  const std::string number = absl::StrFormat("U+%04X", static_cast<uint32_t>(character));
  const auto* const lookalike = std::ranges::find(kLookalikes, character, &Lookalike::character);
  if (lookalike == kLookalikes.end()) {
    Diagnostic& diagnostic = error(Code::InvalidCharacter, range,
                                   absl::StrCat("the character `", text(range), "` (", number,
                                                ") may stand only in a string or a comment"));
    if (character == '?') {
      diagnostic.help("a choice is written `a if test else b`, and an optional type `Optional[T]`");
    }
    return;
  }

  std::string advice = absl::StrCat("type `", lookalike->replacement, "` instead");
  if (lookalike->replacement == " ") advice = "type an ordinary space instead";
  if (lookalike->replacement.empty()) advice = "delete it";
  Diagnostic& diagnostic =
      error(Code::InvalidCharacter, range,
            absl::StrCat("this ", lookalike->name, " (", number, ") is not valid in code"));
  if (lookalike->name == "curly quote") {
    // Replacing only one of a pair would cure nothing.
    diagnostic.help(absl::StrCat("put the string in straight quotes: ", lookalike->replacement,
                                 "text", lookalike->replacement));
  } else {
    diagnostic.fix(range, std::string(lookalike->replacement), advice);
  }
}

}  // namespace wick::ast
