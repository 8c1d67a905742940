#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The encodings of text, one code point at a time.
namespace wick::runtime {

struct Codec {
  // Whether bytes start with a mark that tells the encoding and its byte order.
  bool has_mark = false;
  bool is_big_endian = false;
  // Of a code unit, in bytes.
  size_t unit = 1;
  // It can encode the code points below this, but for surrogates.
  char32_t limit = 0x110000;
  // As errors name it.
  std::string_view name;

  // By any of Python's names for it.
  static std::optional<Codec> find(std::string_view name);
  // Whether Python may have a codec of this name.
  static bool mayExistInPython(std::string_view name);

  bool isUnicode() const { return limit > 0x100; }
  bool canEncode(char32_t c) const { return c < limit && !isSurrogate(c); }
  static bool isSurrogate(char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }
  // `c` is below `limit`, and may be a surrogate.
  std::string encode(char32_t c) const;

  struct Step {
    char32_t code_point;
    size_t size;
    std::string_view fault = {};  // if it is not empty, why these bytes are no code point
  };
  // Reads the start of `bytes`, which is not empty.
  Step decode(std::string_view bytes) const;
  // The same, for a surrogate that stands as if it were a character.
  std::optional<Step> decodeSurrogate(std::string_view bytes) const;
  // Skips the mark, if it has one and that is there, and takes its byte order.
  size_t readMark(std::string_view bytes);
};

}  // namespace wick::runtime
