#include "wick/runtime/algorithms/number_text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/float_parts.h"
#include "wick/runtime/algorithms/format_spec.h"
#include "wick/types/repr.h"

namespace wick::runtime {
namespace {

// No float has a digit other than zero past this many places.
constexpr size_t kExactPlaces = 1100;
constexpr size_t kMostWholeDigits = 309;

std::string_view signText(bool negative, char option) {
  if (negative) return "-";
  if (option == '+') return "+";
  return option == ' ' ? " " : "";
}

NumberText split(std::string_view text) {
  const size_t exponent = std::min(text.find('e'), text.size());
  const size_t point = std::min(text.find('.'), exponent);
  return {.whole = std::string(text.substr(0, point)),
          .fraction = std::string(text.substr(point, exponent - point)),
          .suffix = std::string(text.substr(exponent))};
}

// `x * 10**places`, rounded half to even, if a word can hold that and `10**places`.
std::optional<uint64_t> scaledExactly(double x, size_t places) {
  const auto [mantissa, exponent] = decompose(x);
  if (places > 18 || exponent >= 0) return std::nullopt;
  // The product has at most 113 bits, so any longer shift leaves less than a half too.
  const auto shift = static_cast<unsigned>(std::min(-exponent, 120));
  __uint128_t product = mantissa;
  for (size_t i = 0; i < places; ++i) product *= 10;
  const __uint128_t half = __uint128_t{1} << (shift - 1);
  const __uint128_t rounded = (product + half - 1 + (product >> shift & 1U)) >> shift;
  if (rounded >> 64U != 0) return std::nullopt;
  return static_cast<uint64_t>(rounded);
}

// The text of `scaled / 10**places`.
NumberText withPoint(uint64_t scaled, size_t places) {
  std::array<char, 24> buffer;
  char* const end = buffer.data() + buffer.size();
  char* start = end;
  const auto addDigit = [&] {
    *--start = static_cast<char>('0' + std::exchange(scaled, scaled / 10) % 10);
  };
  for (size_t i = 0; i < places; ++i) addDigit();
  if (places != 0) *--start = '.';
  char* const point = start;
  while (start == point || scaled != 0) addDigit();
  return {.whole = std::string(start, point), .fraction = std::string(point, end)};
}

// `x` is not negative.
NumberText withPlaces(double x, std::chars_format format, size_t places) {
  if (format == std::chars_format::fixed) {
    if (const std::optional<uint64_t> scaled = scaledExactly(x, places))
      return withPoint(*scaled, places);
  }
  std::array<char, kMostWholeDigits + 1 + kExactPlaces> buffer;
  const size_t printed = std::min(places, kExactPlaces);
  const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), x, format,
                                  static_cast<int>(printed))
                        .ptr;
  NumberText text = split({buffer.data(), end});
  text.zeros = places - printed;
  return text;
}

// The `g` format. `spare_place` keeps a digit back for the `.0` that is to follow a whole number.
NumberText withSignificantDigits(double x, size_t digits, bool keep_zeros, bool spare_place) {
  const size_t places = std::max<size_t>(digits, 1) - 1;
  NumberText text = withPlaces(x, std::chars_format::scientific, places);
  int64_t exponent = 0;
  const std::string_view written =
      std::string_view(text.suffix).substr(text.suffix[1] == '+' ? 2 : 1);
  std::from_chars(written.data(), written.data() + written.size(), exponent);
  if (exponent >= -4 && exponent + spare_place <= static_cast<int64_t>(places)) {
    text = withPlaces(x, std::chars_format::fixed, places - static_cast<size_t>(exponent));
  }
  if (!keep_zeros) {
    text.fraction.erase(text.fraction.find_last_not_of(".0") + 1);
    text.zeros = 0;
  }
  return text;
}

NumberText finiteText(double x, const FormatSpec& spec, bool is_complex_part) {
  const size_t precision = spec.precision.value_or(6);
  switch (spec.type) {
    case 'e':
    case 'E':
      return withPlaces(x, std::chars_format::scientific, precision);
    case 'f':
    case 'F':
    case '%':
      return withPlaces(x, std::chars_format::fixed, precision);
    case 0:
      break;
    default:
      return withSignificantDigits(x, precision, spec.alternate, /*spare_place=*/false);
  }
  NumberText text;
  if (spec.precision) {
    text = withSignificantDigits(x, precision, spec.alternate, !is_complex_part);
  } else {
    std::string shortest;
    appendFloatRepr(shortest, x);
    text = split(shortest);
    if (text.fraction == ".0") text.fraction.clear();
  }
  if (!is_complex_part && text.fraction.empty() && text.suffix.empty()) text.fraction = ".0";
  return text;
}

bool isZero(const NumberText& text) {
  return text.whole == "0" && text.fraction.find_first_not_of(".0") == std::string::npos;
}

}  // namespace

int baseOf(const FormatSpec& spec) {
  if (spec.type == 'b') return 2;
  if (spec.type == 'o') return 8;
  return spec.type == 'x' || spec.type == 'X' ? 16 : 10;
}

NumberText intText(bool is_negative, std::string digits, const FormatSpec& spec) {
  NumberText text = {.sign = signText(is_negative, spec.sign), .whole = std::move(digits)};
  for (const std::string_view prefix : {"0b", "0o", "0x", "0X"}) {
    if (spec.alternate && spec.type == static_cast<char32_t>(prefix[1])) text.prefix = prefix;
  }
  if (spec.type == 'X') absl::AsciiStrToUpper(&text.whole);
  return text;
}

NumberText intText(int64_t n, const FormatSpec& spec) {
  std::array<char, 64> buffer;
  char* end =
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), magnitudeOf(n), baseOf(spec)).ptr;
  return intText(n < 0, std::string(buffer.data(), end), spec);
}

NumberText floatText(double x, const FormatSpec& spec, bool is_complex_part) {
  if (spec.type == '%') x *= 100;
  NumberText text = std::isfinite(x) ? finiteText(std::abs(x), spec, is_complex_part)
                                     : NumberText{.suffix = std::isnan(x) ? "nan" : "inf"};
  if (spec.alternate && std::isfinite(x) && text.fraction.empty()) text.fraction = ".";
  if (spec.type == '%') text.suffix += '%';
  if (spec.type >= 'E' && spec.type <= 'G') absl::AsciiStrToUpper(&text.suffix);
  const bool hides_sign = std::isnan(x) || (spec.no_negative_zero && isZero(text));
  text.sign = signText(std::signbit(x) && !hides_sign, spec.sign);
  return text;
}

std::string hexFloatText(double x) {
  if (std::isnan(x)) return "nan";
  const std::string_view sign = signText(std::signbit(x), 0);
  if (std::isinf(x)) return absl::StrCat(sign, "inf");
  if (x == 0) return absl::StrCat(sign, "0x0.0p+0");
  const uint64_t mantissa = std::bit_cast<uint64_t>(x) & ((uint64_t{1} << 52U) - 1);
  const int exponent = std::max(std::ilogb(x), -1022);
  return absl::StrCat(sign, std::isnormal(x) ? "0x1." : "0x0.",
                      absl::Hex(mantissa, absl::kZeroPad13), exponent < 0 ? "p" : "p+", exponent);
}

}  // namespace wick::runtime
