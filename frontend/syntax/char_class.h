#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wick::ast {

// Sets of bytes, as bits.
inline constexpr uint8_t kWordChar = 1 << 0;  // ASCII letters, digits and `_`.
inline constexpr uint8_t kBinaryDigit = 1 << 1;
inline constexpr uint8_t kOctalDigit = 1 << 2;
inline constexpr uint8_t kDecimalDigit = 1 << 3;
inline constexpr uint8_t kHexDigit = 1 << 4;
inline constexpr uint8_t kBlank = 1 << 5;
inline constexpr uint8_t kStringStop = 1 << 6;  // What may end a run of plain text in a string.
inline constexpr uint8_t kNonAscii = 1 << 7;

inline constexpr std::array<uint8_t, 256> kCharClasses = [] {
  std::array<uint8_t, 256> table{};
  const auto add = [&table](uint8_t set, std::string_view members) {
    for (const char member : members) table[static_cast<unsigned char>(member)] |= set;
  };
  add(kWordChar, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
  add(kBinaryDigit, "01");
  add(kOctalDigit, "01234567");
  add(kDecimalDigit, "0123456789");
  add(kHexDigit, "0123456789abcdefABCDEF");
  add(kBlank, " \t\f");
  add(kStringStop, "'\"\\\n");
  table[0] = kStringStop;
  for (unsigned byte = 0x80; byte < table.size(); ++byte) table[byte] = kNonAscii;
  return table;
}();

constexpr bool isIn(uint8_t sets, char c) {
  return (kCharClasses[static_cast<unsigned char>(c)] & sets) != 0;
}

// The first position from `text` on whose byte is in none of the sets.
constexpr const char* skip(uint8_t sets, const char* text) {
  while (isIn(sets, *text)) ++text;
  return text;
}

}  // namespace wick::ast
