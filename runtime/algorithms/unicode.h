#pragma once

#include <array>
#include <cstddef>
#include <optional>

// The properties of a code point that Python's str methods ask about.
namespace wick::runtime::unicode {

inline constexpr char32_t kMaxCodePoint = 0x10FFFF;

bool isAlpha(char32_t c);
bool isDecimal(char32_t c);
bool isDigit(char32_t c);
bool isNumeric(char32_t c);
bool isLower(char32_t c);
bool isUpper(char32_t c);
bool isTitle(char32_t c);
bool isCased(char32_t c);
bool isCaseIgnorable(char32_t c);
bool isIdentifierStart(char32_t c);
bool isIdentifierPart(char32_t c);
bool isLineBreak(char32_t c);
bool isNonAsciiSpace(char32_t c);

inline bool isSpace(char32_t c) {
  if (c > ' ') return c >= 0x80 && isNonAsciiSpace(c);
  return c >= 0x1C || (c >= '\t' && c <= '\r');
}

// The value of a decimal digit of any script.
std::optional<int> decimalValue(char32_t c);

// What one code point becomes in another case: `ß` becomes `SS`.
struct CaseMapping {
  std::array<char32_t, 3> code_points;
  size_t size = 1;

  const char32_t* begin() const { return code_points.data(); }
  const char32_t* end() const { return begin() + size; }
};

// These know no context, so a capital sigma never becomes the final form.
CaseMapping toLower(char32_t c);
CaseMapping toUpper(char32_t c);
CaseMapping toTitle(char32_t c);
CaseMapping foldCase(char32_t c);

}  // namespace wick::runtime::unicode
