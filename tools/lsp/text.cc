#include "wick/tools/lsp/text.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "re2/re2.h"
#include "wick/ide/columns.h"
#include "wick/source/utf8.h"

namespace wick::lsp {
namespace {

size_t endOfLine(std::string_view text, size_t offset) {
  while (offset < text.size() && text[offset] != '\n' && text[offset] != '\r') ++offset;
  return offset;
}

size_t byteOffsetOf(std::string_view text, ide::Position position, ide::Encoding encoding) {
  size_t begin = 0;
  for (uint32_t line = 0; line < position.line; ++line) {
    const size_t end = endOfLine(text, begin);
    if (end == text.size()) return end;
    begin = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
  }
  return begin + ide::bytesBefore(text.substr(begin, endOfLine(text, begin) - begin),
                                  position.column, encoding);
}

}  // namespace

std::string pathOfUri(std::string_view uri) {
  if (!absl::StartsWithIgnoreCase(uri, "file:")) return "";
  uri.remove_prefix(uri.find(':') + 1);
  if (uri.starts_with("//")) uri.remove_prefix(std::min(uri.find('/', 2), uri.size()));
  std::string path;
  for (size_t i = 0; i < uri.size(); ++i) {
    uint32_t byte = 0;
    const bool is_escape =
        uri[i] == '%' && i + 2 < uri.size() && absl::SimpleHexAtoi(uri.substr(i + 1, 2), &byte);
    path += is_escape ? static_cast<char>(byte) : uri[i];
    if (is_escape) i += 2;
  }
  return path.starts_with('/') && !absl::StrContains(path, '\0') ? path : "";
}

void replaceRange(std::string& text, ide::Range range, std::string_view replacement,
                  ide::Encoding encoding) {
  const size_t begin = byteOffsetOf(text, range.begin, encoding);
  const size_t end = byteOffsetOf(text, range.end, encoding);
  text.replace(std::min(begin, end), std::max(begin, end) - std::min(begin, end), replacement);
}

std::string withValidCharacters(std::string_view json, ide::Encoding encoding) {
  static const LazyRE2 kPair = {R"((?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})"};
  static const LazyRE2 kHalf = {R"((?i)\\ud[89a-f][0-9a-f]{2})"};
  constexpr std::string_view kReplacement = "\uFFFD";
  std::string valid;
  while (!json.empty()) {
    re2::StringPiece rest(json);
    const Utf8Char character = decodeUtf8(json);
    const bool is_escape = json.front() == '\\';
    if (is_escape && RE2::Consume(&rest, *kPair)) {
      valid += json.substr(0, json.size() - rest.size());
    } else if (is_escape && RE2::Consume(&rest, *kHalf)) {
      valid += kReplacement;
    } else if (!character.valid) {
      valid += encoding == ide::Encoding::Utf8 ? "?" : kReplacement;
      rest.remove_prefix(1);
    } else {
      rest.remove_prefix(json.starts_with("\\\\") ? 2 : character.size);
      valid += json.substr(0, json.size() - rest.size());
    }
    json.remove_prefix(json.size() - rest.size());
  }
  return valid;
}

}  // namespace wick::lsp
