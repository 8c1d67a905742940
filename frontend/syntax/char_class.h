#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wick::ast {

// A set of bytes, as a bit. Sets are joined with `|`.
using CharClass = uint16_t;

inline constexpr CharClass kWordChar = 1 << 0;  // ASCII letters, digits and `_`.
inline constexpr CharClass kBinaryDigit = 1 << 1;
inline constexpr CharClass kOctalDigit = 1 << 2;
inline constexpr CharClass kDecimalDigit = 1 << 3;
inline constexpr CharClass kHexDigit = 1 << 4;
inline constexpr CharClass kBlank = 1 << 5;
inline constexpr CharClass kStringStop = 1 << 6;  // What may end a run of plain text in a string.
inline constexpr CharClass kQuote = 1 << 7;
inline constexpr CharClass kNonAscii = 1 << 8;

inline constexpr std::array<CharClass, 256> kCharClasses = [] {
  std::array<CharClass, 256> table{};
  const auto add = [&table](CharClass set, std::string_view members) {
    for (const char member : members) table[static_cast<unsigned char>(member)] |= set;
  };
  add(kWordChar, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
  add(kBinaryDigit, "01");
  add(kOctalDigit, "01234567");
  add(kDecimalDigit, "0123456789");
  add(kHexDigit, "0123456789abcdefABCDEF");
  add(kBlank, " \t\f");
  add(kStringStop, "'\"\\\n");
  add(kQuote, "'\"");
  table[0] = kStringStop;
  for (unsigned byte = 0x80; byte < table.size(); ++byte) table[byte] = kNonAscii;
  return table;
}();

constexpr bool isIn(CharClass sets, char c) {
  return (kCharClasses[static_cast<unsigned char>(c)] & sets) != 0;
}

// The first position from `text` on whose byte is in none of the sets.
constexpr const char* skip(CharClass sets, const char* text) {
  while (isIn(sets, *text)) ++text;
  return text;
}

}  // namespace wick::ast
