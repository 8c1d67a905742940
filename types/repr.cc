#include "wick/types/repr.h"

#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>

#include "fmt/format.h"
#include "utf8proc.h"
#include "wick/source/unicode_version.h"
#include "wick/source/utf8.h"

namespace wick {
namespace {

// The fewest digits that read back as `value`, with no `.0`. fmt switches to an exponent where
// Python does.
void appendShortest(std::string& out, double value) {
  fmt::format_to(std::back_inserter(out), "{}", std::isnan(value) ? std::fabs(value) : value);
}

void appendEscape(std::string& out, uint32_t code) {
  const auto end = std::back_inserter(out);
  if (code == '\n') {
    out += "\\n";
  } else if (code == '\r') {
    out += "\\r";
  } else if (code == '\t') {
    out += "\\t";
  } else if (code <= 0xff) {
    fmt::format_to(end, "\\x{:02x}", code);
  } else if (code <= 0xffff) {
    fmt::format_to(end, "\\u{:04x}", code);
  } else {
    fmt::format_to(end, "\\U{:08x}", code);
  }
}

}  // namespace

void appendFloatRepr(std::string& out, double value) {
  const size_t start = out.size();
  appendShortest(out, value);
  if (out.find_first_not_of("-0123456789", start) == std::string::npos) out += ".0";
}

void appendComplexRepr(std::string& out, std::complex<double> value) {
  const bool shows_real = value.real() != 0 || std::signbit(value.real());
  if (shows_real) {
    out += '(';
    appendShortest(out, value.real());
    if (std::isnan(value.imag()) || !std::signbit(value.imag())) out += '+';
  }
  appendShortest(out, value.imag());
  out += shows_real ? "j)" : "j";
}

void appendStringRepr(std::string& out, std::string_view text) {
  const auto has = [text](char c) { return text.find(c) != std::string_view::npos; };
  const char quote = has('\'') && !has('"') ? '"' : '\'';
  out += quote;
  while (!text.empty()) {
    const Utf8Char next = decodeUtf8(text);
    if (next.valid && isPrintable(next.code_point)) {
      if (text[0] == quote || text[0] == '\\') out += '\\';
      out += text.substr(0, next.size);
    } else {
      appendEscape(out, next.code_point);
    }
    text.remove_prefix(next.size);
  }
  out += quote;
}

void appendBytesRepr(std::string& out, std::string_view bytes, bool is_array) {
  const auto has = [bytes](char c) { return bytes.find(c) != std::string_view::npos; };
  const char quote = has('\'') && !has('"') ? '"' : '\'';
  out += is_array ? "bytearray(b" : "b";
  out += quote;
  for (const char c : bytes) {
    if (c == quote || c == '\\' || (is_array && c == '\'')) out += '\\';
    if (c >= ' ' && c <= '~') {
      out += c;
    } else {
      appendEscape(out, static_cast<unsigned char>(c));
    }
  }
  out += quote;
  if (is_array) out += ')';
}

bool isPrintable(char32_t code_point) {
  if (code_point < 0x80) return code_point >= ' ' && code_point != 0x7f;
  switch (pythonCategoryOf(code_point)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_ZS:
      return false;
    default:
      return true;
  }
}

}  // namespace wick
