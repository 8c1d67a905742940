#include "wick/source/utf8.h"

#include <utf8proc.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace wick {

Utf8Char decodeUtf8(std::string_view text) {
  utf8proc_int32_t code_point = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                       static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  if (size <= 0) return {static_cast<unsigned char>(text[0]), 1, false};
  return {static_cast<char32_t>(code_point), static_cast<uint8_t>(size), true};
}

void appendUtf8(std::string& out, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t size =
      utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  out.append(bytes.begin(), bytes.begin() + size);
}

size_t findInvalidUtf8(std::string_view text) {
  constexpr uint64_t kHighBits = 0x8080808080808080;
  size_t index = 0;
  while (index < text.size()) {
    // Source code is nearly all ASCII, which is passed over several words at a time.
    if (std::array<uint64_t, 4> words; text.size() - index >= sizeof words) {
      std::memcpy(words.data(), text.data() + index, sizeof words);
      if (((words[0] | words[1] | words[2] | words[3]) & kHighBits) == 0) {
        index += sizeof words;
        continue;
      }
    }
    const Utf8Char next = decodeUtf8(text.substr(index));
    if (!next.valid) return index;
    index += next.size;
  }
  return std::string_view::npos;
}

}  // namespace wick
