#include "wick/runtime/algorithms/number_parsing.h"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/charconv.h"
#include "absl/strings/match.h"
#include "absl/strings/strip.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/outcome.h"

namespace wick::runtime {
namespace {

bool isSign(char c) { return c == '+' || c == '-'; }

// Gives whether it was a minus.
bool consumeSign(std::string_view& text) {
  if (text.empty() || !isSign(text.front())) return false;
  const bool negative = text.front() == '-';
  text.remove_prefix(1);
  return negative;
}

// 0 if there is no prefix.
int baseOfPrefix(std::string_view text) {
  if (text.size() < 2 || text[0] != '0') return 0;
  const char letter = absl::ascii_tolower(static_cast<unsigned char>(text[1]));
  if (letter == 'x') return 16;
  if (letter == 'o') return 8;
  return letter == 'b' ? 2 : 0;
}

// Drops the underscores, using `storage` if there are any. Each must stand between two digits.
bool dropUnderscores(std::string_view& text, std::string& storage) {
  if (!absl::StrContains(text, '_')) return true;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '_') {
      storage += text[i];
    } else if (i == 0 || i + 1 == text.size() || !absl::ascii_isdigit(text[i - 1]) ||
               !absl::ascii_isdigit(text[i + 1])) {
      return false;
    }
  }
  text = storage;
  return true;
}

// Reads an unsigned number from the front of `text`. One that is too large becomes infinite.
std::optional<double> consumeMagnitude(std::string_view& text, absl::chars_format format) {
  // from_chars would take these, but Python does not.
  if (text.empty() || isSign(text.front()) || absl::StartsWithIgnoreCase(text, "nan(") ||
      baseOfPrefix(text) == 16) {
    return std::nullopt;
  }
  double value = 0;
  const auto [end, error] = absl::from_chars(text.data(), text.data() + text.size(), value, format);
  if (error == std::errc::invalid_argument) return std::nullopt;
  if (error == std::errc::result_out_of_range && value > 1) {
    value = std::numeric_limits<double>::infinity();
  }
  text.remove_prefix(static_cast<size_t>(end - text.data()));
  return value;
}

struct Term {
  double value;
  bool is_imaginary;
};

// Such as `-1.5`, `+2j` or `j`.
std::optional<Term> consumeTerm(std::string_view& text) {
  const bool negative = consumeSign(text);
  const std::optional<double> magnitude = consumeMagnitude(text, absl::chars_format::general);
  const bool is_imaginary = absl::ConsumePrefix(&text, "j") || absl::ConsumePrefix(&text, "J");
  if (!magnitude && !is_imaginary) return std::nullopt;
  return Term{negative ? -magnitude.value_or(1) : magnitude.value_or(1), is_imaginary};
}

}  // namespace

int digitValue(char c) {
  if (absl::ascii_isdigit(c)) return c - '0';
  const char lower = absl::ascii_tolower(static_cast<unsigned char>(c));
  return lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : 36;
}

Parsed<int64_t> parseInt(std::string_view text, int base, IntSpelling* spelling) {
  const bool negative = consumeSign(text);
  const int prefix_base = baseOfPrefix(text);
  if (prefix_base != 0 && (base == 0 || base == prefix_base)) {
    base = prefix_base;
    text.remove_prefix(2);
    absl::ConsumePrefix(&text, "_");
  } else if (base == 0) {
    if (text.starts_with('0') && text.find_first_not_of("0_") != std::string_view::npos) return {};
    base = 10;
  }
  uint64_t magnitude = 0;
  bool overflowed = false;
  bool after_digit = false;
  for (const char c : text) {
    if (c == '_' && after_digit) {
      after_digit = false;
      continue;
    }
    const int digit = digitValue(c);
    if (digit >= base) return {};
    overflowed |= __builtin_mul_overflow(magnitude, base, &magnitude);
    overflowed |= __builtin_add_overflow(magnitude, digit, &magnitude);
    after_digit = true;
  }
  if (!after_digit) return {};
  if (spelling != nullptr) *spelling = {text, base, negative};
  const Outcome<int64_t> value = withSign(magnitude, negative);
  if (overflowed || !value.ok()) return {ParseStatus::TooLarge};
  return {ParseStatus::Ok, *value};
}

Parsed<double> parseFloat(std::string_view text) {
  std::string storage;
  if (!dropUnderscores(text, storage)) return {};
  const std::optional<Term> term = consumeTerm(text);
  if (!term || term->is_imaginary || !text.empty()) return {};
  return {ParseStatus::Ok, term->value};
}

Parsed<ComplexNumber> parseComplex(std::string_view text) {
  std::string storage;
  if (!dropUnderscores(text, storage)) return {};
  if (absl::ConsumePrefix(&text, "(")) {
    if (!absl::ConsumeSuffix(&text, ")")) return {};
    text = absl::StripAsciiWhitespace(text);
  }
  const std::optional<Term> first = consumeTerm(text);
  if (!first) return {};
  if (text.empty()) {
    return {ParseStatus::Ok, first->is_imaginary ? ComplexNumber(0, first->value) : first->value};
  }
  if (first->is_imaginary || !isSign(text.front())) return {};
  const std::optional<Term> second = consumeTerm(text);
  if (!second || !second->is_imaginary || !text.empty()) return {};
  return {ParseStatus::Ok, {first->value, second->value}};
}

Parsed<double> parseHexFloat(std::string_view text) {
  const bool negative = consumeSign(text);
  const bool has_prefix = baseOfPrefix(text) == 16;
  if (has_prefix) text.remove_prefix(2);
  const bool is_word =
      absl::StartsWithIgnoreCase(text, "inf") || absl::StartsWithIgnoreCase(text, "nan");
  const std::optional<double> magnitude = consumeMagnitude(text, absl::chars_format::hex);
  if (!magnitude || !text.empty() || (is_word && has_prefix)) return {};
  if (std::isinf(*magnitude) && !is_word) return {ParseStatus::TooLarge};
  return {ParseStatus::Ok, negative ? -*magnitude : *magnitude};
}

}  // namespace wick::runtime
