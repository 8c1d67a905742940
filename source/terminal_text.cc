#include "wick/source/terminal_text.h"

#include <utf8proc.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/strings/str_format.h"
#include "wick/source/utf8.h"

namespace wick {

bool isUnsafeForTerminal(char32_t code_point) {
  const utf8proc_property_t* property =
      utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point));
  if (property->category != UTF8PROC_CATEGORY_CF) {
    return property->category == UTF8PROC_CATEGORY_CC ||
           property->category == UTF8PROC_CATEGORY_ZL || property->category == UTF8PROC_CATEGORY_ZP;
  }
  // Of the invisible format characters, only the joiners are needed to show words and emoji.
  return code_point != 0x200C && code_point != 0x200D;
}

std::string escapeForTerminal(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  while (!text.empty()) {
    const Utf8Char next = decodeUtf8(text);
    const auto number = static_cast<uint32_t>(next.code_point);
    if (next.valid && !isUnsafeForTerminal(next.code_point)) {
      out += text.substr(0, next.size);
    } else if (number == '\n' || number == '\t') {
      out += number == '\n' ? "\\n" : "\\t";
    } else if (next.size == 1) {
      absl::StrAppendFormat(&out, "\\x%02x", number);
    } else if (number <= 0xFFFF) {
      absl::StrAppendFormat(&out, "\\u%04x", number);
    } else {
      absl::StrAppendFormat(&out, "\\U%08x", number);
    }
    text.remove_prefix(next.size);
  }
  return out;
}

size_t terminalWidth(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) {
    const Utf8Char next = decodeUtf8(text);
    width +=
        static_cast<size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(next.code_point)));
    text.remove_prefix(next.size);
  }
  return width;
}

}  // namespace wick
