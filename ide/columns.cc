#include "wick/ide/columns.h"

#include "wick/source/utf8.h"

namespace wick::ide {
namespace {

uint32_t widthOf(Utf8Char character, Encoding encoding) {
  if (encoding == Encoding::Utf8) return character.size;
  return encoding == Encoding::Utf16 && character.code_point > 0xFFFF ? 2 : 1;
}

}  // namespace

uint32_t columnsIn(std::string_view text, Encoding encoding) {
  uint32_t columns = 0;
  while (!text.empty()) {
    const Utf8Char character = decodeUtf8(text);
    columns += widthOf(character, encoding);
    text.remove_prefix(character.size);
  }
  return columns;
}

size_t bytesBefore(std::string_view line, uint32_t column, Encoding encoding) {
  size_t bytes = 0;
  while (bytes < line.size()) {
    const Utf8Char character = decodeUtf8(line.substr(bytes));
    const uint32_t width = widthOf(character, encoding);
    if (width > column) break;
    column -= width;
    bytes += character.size;
  }
  return bytes;
}

}  // namespace wick::ide
