#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "wick/runtime/algorithms/byte_words.h"

// Steps through the text of a str. It is known to be well-formed UTF-8, except that it may encode
// surrogates, as a Python string may hold them. So nothing here validates.
namespace wick::runtime::utf8 {

inline bool isContinuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// The size in bytes of the code point that starts with `lead`.
inline size_t widthOf(char lead) {
  const auto byte = static_cast<unsigned char>(lead);
  if (byte < 0x80) return 1;
  if (byte < 0xE0) return 2;
  return byte < 0xF0 ? 3 : 4;
}

// The code point at `offset`, which then moves past it.
inline char32_t next(std::string_view text, size_t& offset) {
  const char lead = text[offset++];
  char32_t c = static_cast<unsigned char>(lead);
  if (c < 0x80) return c;
  const size_t width = widthOf(lead);
  c &= 0x7FU >> width;
  for (size_t i = 1; i < width; ++i) {
    c = c << 6U | (static_cast<unsigned char>(text[offset++]) & 0x3FU);
  }
  return c;
}

// The code point that ends at `offset`, which then moves to its start.
inline char32_t previous(std::string_view text, size_t& offset) {
  --offset;
  while (isContinuation(text[offset])) --offset;
  size_t start = offset;
  return next(text, start);
}

inline size_t length(std::string_view text) {
  const std::string_view rest = text.substr(countAsciiFrom(0, text));
  return text.size() - static_cast<size_t>(std::ranges::count_if(rest, isContinuation));
}

// The first `count` code points, or all if there are fewer.
inline std::string_view prefix(std::string_view text, size_t count) {
  size_t end = 0;
  for (; count > 0 && end < text.size(); --count) end += widthOf(text[end]);
  return text.substr(0, end);
}

// The bytes of one code point.
class Encoded {
 public:
  explicit Encoded(char32_t c) : size_(1 + (c >= 0x80) + (c >= 0x800) + (c >= 0x10000)) {
    for (size_t i = size_ - 1; i > 0; --i, c >>= 6U) {
      bytes_[i] = static_cast<char>(0x80U | (c & 0x3FU));
    }
    bytes_[0] = static_cast<char>(size_ == 1 ? c : (0xFF00U >> size_) | c);
  }

  std::string_view view() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, 4> bytes_ = {};
  size_t size_;
};

}  // namespace wick::runtime::utf8
