#include "wick/runtime/algorithms/codec.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "absl/algorithm/container.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "wick/runtime/algorithms/utf8_text.h"

namespace wick::runtime {
namespace {

struct NamedCodec {
  std::string_view names;
  Codec codec;
};

constexpr NamedCodec kCodecs[] = {
    {"utf_8 utf8 u8 utf cp65001", {.name = "utf-8"}},
    {"utf_8_sig", {.has_mark = true, .name = "utf-8"}},
    {"ascii us_ascii us 646", {.limit = 0x80, .name = "ascii"}},
    {"latin_1 latin1 latin l1 iso_8859_1 iso8859_1 iso8859 8859 cp819",
     {.limit = 0x100, .name = "latin-1"}},
    {"utf_16 utf16 u16", {.has_mark = true, .unit = 2, .name = "utf-16"}},
    {"utf_16_le utf_16le", {.unit = 2, .name = "utf-16-le"}},
    {"utf_16_be utf_16be", {.is_big_endian = true, .unit = 2, .name = "utf-16-be"}},
    {"utf_32 utf32 u32", {.has_mark = true, .unit = 4, .name = "utf-32"}},
    {"utf_32_le utf_32le", {.unit = 4, .name = "utf-32-le"}},
    {"utf_32_be utf_32be", {.is_big_endian = true, .unit = 4, .name = "utf-32-be"}},
};

// In lower case, with one `_` for each run of punctuation inside it.
std::string normalCodecName(std::string_view name) {
  std::string normal;
  for (const char c : name.substr(0, 64)) {
    if (absl::ascii_isalnum(c) || c == '.') {
      normal += absl::ascii_tolower(c);
    } else if (!normal.empty() && normal.back() != '_') {
      normal += '_';
    }
  }
  if (normal.ends_with('_')) normal.pop_back();
  return normal;
}

char32_t readUnit(const Codec& codec, std::string_view bytes) {
  char32_t value = 0;
  for (size_t i = 0; i < codec.unit; ++i)
    value = value << 8U |
            static_cast<unsigned char>(bytes[codec.is_big_endian ? i : codec.unit - 1 - i]);
  return value;
}

// A fault covers the longest run that could have started a code point.
Codec::Step decodeFromUtf8(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) return {lead, 1};
  if (lead < 0xC2 || lead > 0xF4) return {0, 1, "invalid start byte"};
  const unsigned lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const unsigned highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  const size_t size = utf8::widthOf(bytes[0]);
  for (size_t i = 1; i < size; ++i) {
    if (i == bytes.size()) return {0, i, "unexpected end of data"};
    const auto next = static_cast<unsigned char>(bytes[i]);
    if (!utf8::isContinuation(bytes[i]) || (i == 1 && (next < lowest || next > highest)))
      return {0, i, "invalid continuation byte"};
  }
  size_t offset = 0;
  return {utf8::next(bytes, offset), size};
}

Codec::Step decodeFromUtf16(const Codec& codec, std::string_view bytes) {
  const char32_t first = readUnit(codec, bytes);
  if (!Codec::isSurrogate(first)) return {first, 2};
  if (first >= 0xDC00) return {0, 2, "illegal encoding"};
  if (bytes.size() < 4) return {0, bytes.size(), "unexpected end of data"};
  const char32_t second = readUnit(codec, bytes.substr(2));
  if (second < 0xDC00 || second > 0xDFFF) return {0, 2, "illegal UTF-16 surrogate"};
  return {0x10000 + ((first - 0xD800) << 10U) + (second - 0xDC00), 4};
}

}  // namespace

std::optional<Codec> Codec::find(std::string_view name) {
  const std::string normal = normalCodecName(name);
  for (const NamedCodec& known : kCodecs) {
    if (absl::c_linear_search(absl::StrSplit(known.names, ' '), normal)) return known.codec;
  }
  return std::nullopt;
}

bool Codec::mayExistInPython(std::string_view name) {
  // Most have a number in their names.
  constexpr std::string_view kFamilies =
      "arabic asmo charmap chinese cs cyrillic ebcdic elot euc gbk greek hebrew hz idna iso jis "
      "johab korean ks mac mskanji ms_kanji palmos punycode raw s_jis shift sjis thai uhc ujis "
      "u_jis "
      "unicode x_mac";
  const std::string normal = normalCodecName(name);
  return std::ranges::any_of(normal, absl::ascii_isdigit) ||
         absl::c_any_of(absl::StrSplit(kFamilies, ' '),
                        [&](std::string_view family) { return normal.starts_with(family); });
}

std::string Codec::encode(char32_t c) const {
  if (unit == 1 && isUnicode()) return std::string(utf8::Encoded(c).view());
  if (unit == 2 && c >= 0x10000)
    return encode(0xD800 + ((c - 0x10000) >> 10U)) + encode(0xDC00 + (c & 0x3FFU));
  std::string bytes(unit, '\0');
  for (size_t i = 0; i < unit; ++i)
    bytes[is_big_endian ? unit - 1 - i : i] = static_cast<char>(c >> (8 * i));
  return bytes;
}

Codec::Step Codec::decode(std::string_view bytes) const {
  if (bytes.size() < unit) return {0, bytes.size(), "truncated data"};
  if (unit == 2) return decodeFromUtf16(*this, bytes);
  if (unit == 1 && isUnicode()) return decodeFromUtf8(bytes);
  const char32_t c = readUnit(*this, bytes);
  if (c >= limit)
    return {0, unit, unit == 1 ? "ordinal not in range(128)" : "code point not in range(0x110000)"};
  if (isSurrogate(c)) return {0, unit, "code point in surrogate code point range(0xd800, 0xe000)"};
  return {c, unit};
}

std::optional<Codec::Step> Codec::decodeSurrogate(std::string_view bytes) const {
  const size_t size = unit == 1 ? 3 : unit;
  if (!isUnicode() || bytes.size() < size) return std::nullopt;
  if (unit == 1 &&
      (bytes[0] != '\xED' || !utf8::isContinuation(bytes[1]) || !utf8::isContinuation(bytes[2])))
    return std::nullopt;
  size_t offset = 0;
  const char32_t c = unit == 1 ? utf8::next(bytes, offset) : readUnit(*this, bytes);
  return isSurrogate(c) ? std::optional(Step{c, size}) : std::nullopt;
}

size_t Codec::readMark(std::string_view bytes) {
  if (!has_mark) return 0;
  is_big_endian = true;
  is_big_endian = unit > 1 && bytes.starts_with(encode(0xFEFF));
  if (unit == 2) name = is_big_endian ? "utf-16-be" : "utf-16-le";
  if (unit == 4) name = is_big_endian ? "utf-32-be" : "utf-32-le";
  const std::string mark = encode(0xFEFF);
  return bytes.starts_with(mark) ? mark.size() : 0;
}

}  // namespace wick::runtime
