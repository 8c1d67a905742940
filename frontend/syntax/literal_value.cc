#include "wick/frontend/syntax/literal_value.h"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "wick/frontend/syntax/char_class.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/utf8.h"

namespace wick::ast {
namespace {

std::string_view withoutUnderscores(std::string_view text, std::string& storage) {
  if (std::ranges::find(text, '_') == text.end()) return text;
  std::ranges::remove_copy(text, std::back_inserter(storage), '_');
  return storage;
}

struct Escape {
  size_t size = 2;
  std::optional<char32_t> value = {};  // None for a backslash that joins two lines.
  std::string_view problem = {};
  bool is_valid_python = false;
};

// Reads up to `max_digits` digits from `text[first]` on.
Escape numericEscape(std::string_view text, size_t first, size_t max_digits, int base) {
  const std::string_view digits = text.substr(first, max_digits);
  uint32_t value = 0;
  const char* const end = std::from_chars(digits.begin(), digits.end(), value, base).ptr;
  return {static_cast<size_t>(end - text.data()), value};
}

Escape hexEscape(std::string_view text, size_t digits, std::string_view if_too_short) {
  Escape escape = numericEscape(text, 2, digits, 16);
  const char32_t value = escape.value.value_or(0);
  if (escape.size != 2 + digits) {
    escape.problem = if_too_short;
  } else if (value > 0x10FFFF) {
    escape.problem = "there is no such character: the last is `\\U0010FFFF`";
  } else if (value >= 0xD800 && value <= 0xDFFF) {
    escape.problem = "surrogates (`\\ud800` to `\\udfff`) in strings are not supported";
    escape.is_valid_python = true;
  }
  return escape;
}

Escape namedEscape(std::string_view text) {
  const size_t close = text.find('}');
  if (!text.starts_with("\\N{") || close == std::string_view::npos || close == 3) {
    return {.problem = "`\\N` must be followed by a character's name in braces"};
  }
  return {.size = close + 1,
          .problem =
              "`\\N{...}` escapes are not supported; write the character itself, or its "
              "number as `\\uXXXX`",
          .is_valid_python = true};
}

// `text` begins with a backslash.
Escape readEscape(std::string_view text, bool bytes) {
  constexpr std::string_view kLetters = "\\'\"abfnrtv";
  constexpr std::string_view kValues = "\\'\"\a\b\f\n\r\t\v";
  const char letter = text.size() > 1 ? text[1] : '\0';
  if (const size_t found = kLetters.find(letter); found != std::string_view::npos) {
    return {.value = static_cast<char32_t>(kValues[found])};
  }
  if (letter == '\n') return {};
  if (isIn(kOctalDigit, letter)) return numericEscape(text, 1, 3, 8);
  if (letter == 'x') return hexEscape(text, 2, "`\\x` must be followed by 2 hexadecimal digits");
  if (!bytes) {
    if (letter == 'u') return hexEscape(text, 4, "`\\u` must be followed by 4 hexadecimal digits");
    if (letter == 'U') return hexEscape(text, 8, "`\\U` must be followed by 8 hexadecimal digits");
    if (letter == 'N') return namedEscape(text);
  }
  return {.size = 1, .value = U'\\'};
}

}  // namespace

std::optional<uint64_t> integerValue(std::string_view text) {
  uint64_t value = 0;
  if (const auto plain = std::from_chars(text.begin(), text.end(), value);
      plain.ptr == text.end()) {
    return plain.ec == std::errc() ? std::optional(value) : std::nullopt;
  }
  int base = 10;
  if (text.size() > 2 && absl::ascii_isalpha(text[1])) {
    const char letter = absl::ascii_tolower(text[1]);
    base = letter == 'x' ? 16 : letter == 'o' ? 8 : 2;
    text.remove_prefix(2);
  }
  std::string storage;
  text = withoutUnderscores(text, storage);
  if (std::from_chars(text.begin(), text.end(), value, base).ec != std::errc()) return std::nullopt;
  return value;
}

double floatValue(std::string_view text) {
  if (absl::ascii_tolower(text.back()) == 'j') text.remove_suffix(1);
  std::string storage;
  double value = 0;
  return absl::SimpleAtod(withoutUnderscores(text, storage), &value) ? value : 0;
}

std::optional<StringProblem> appendStringValue(std::string_view body, StringStyle style,
                                               std::string& out) {
  std::optional<StringProblem> unsupported;
  for (size_t i = 0; i < body.size();) {
    const char c = body[i];
    if (style.bytes && isIn(kNonAscii, c)) {
      return StringProblem{i, decodeUtf8(body.substr(i)).size,
                           "a bytes literal may hold only ASCII characters", false};
    }
    if (c != '\\' || style.raw) {
      out += c;
      i += style.formatted && (c == '{' || c == '}') ? 2 : 1;
      continue;
    }
    const Escape escape = readEscape(body.substr(i), style.bytes);
    if (!escape.problem.empty()) {
      const StringProblem problem{i, escape.size, escape.problem, escape.is_valid_python};
      if (!problem.is_valid_python) return problem;
      if (!unsupported) unsupported = problem;
    } else if (escape.value && style.bytes) {
      out += static_cast<char>(*escape.value);
    } else if (escape.value) {
      appendUtf8(out, *escape.value);
    }
    i += escape.size;
  }
  return unsupported;
}

}  // namespace wick::ast
