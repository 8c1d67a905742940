#include "wick/runtime/algorithms/format_spec.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/utf8_text.h"

namespace wick::runtime {
namespace {

// The first character of `text` if it is among the choices, or else 0.
template <char... kChoices>
char consumeOneOf(std::string_view& text) {
  if (text.empty() || ((text.front() != kChoices) && ...)) return 0;
  const char c = text.front();
  text.remove_prefix(1);
  return c;
}

char consumeAlign(std::string_view& text) { return consumeOneOf<'<', '>', '=', '^'>(text); }

// Gives whether there was a fill.
bool consumeAlignment(std::string_view& text, FormatSpec& spec) {
  if (text.empty()) return false;
  size_t fill_size = 0;
  const char32_t fill = utf8::next(text, fill_size);
  std::string_view rest = text.substr(fill_size);
  spec.align = consumeAlign(rest);
  if (spec.align == 0) {
    spec.align = consumeAlign(text);
    return false;
  }
  spec.fill = fill;
  text = rest;
  return true;
}

bool allowsGrouping(char32_t type, char grouping) {
  const std::u32string_view types = grouping == '_' ? U"deEfFgG%boxX" : U"deEfFgG%";
  return type == 0 || types.find(type) != std::u32string_view::npos;
}

}  // namespace

std::optional<size_t> consumeCount(std::string_view& text) {
  std::optional<size_t> count;
  for (; !text.empty() && absl::ascii_isdigit(text.front()); text.remove_prefix(1)) {
    const __uint128_t next = __uint128_t{count.value_or(0)} * 10 + (text.front() - '0');
    count = next < kTooManyDigits ? static_cast<size_t>(next) : kTooManyDigits;
  }
  return count;
}

std::string describeFormatCode(char32_t type) {
  if (type > ' ' && type < 0x80) return {'\'', static_cast<char>(type), '\''};
  return absl::StrCat("'\\x", absl::Hex(uint32_t{type}), "'");
}

absl::StatusOr<FormatSpec> parseFormatSpec(std::string_view text, std::string_view type_name) {
  const bool is_text = type_name == "str";
  FormatSpec spec;
  if (is_text) spec.type = 's';
  if (type_name == "int" || type_name == "bool") spec.type = 'd';

  std::string_view rest = text;
  const bool has_fill = consumeAlignment(rest, spec);
  spec.sign = consumeOneOf<'+', '-', ' '>(rest);
  spec.no_negative_zero = consumeOneOf<'z'>(rest) != 0;
  spec.alternate = consumeOneOf<'#'>(rest) != 0;
  if (!has_fill && consumeOneOf<'0'>(rest) != 0) {
    spec.fill = '0';
    if (spec.align == 0 && !is_text) spec.align = '=';
  }
  if (spec.align == 0) spec.align = is_text ? '<' : '>';
  spec.width = consumeCount(rest).value_or(0);
  spec.grouping = consumeOneOf<',', '_'>(rest);
  if (spec.grouping != 0 && rest.starts_with(spec.grouping == ',' ? '_' : ',')) {
    return absl::InvalidArgumentError("Cannot specify both ',' and '_'.");
  }
  if (consumeOneOf<'.'>(rest) != 0) {
    spec.precision = consumeCount(rest);
    if (!spec.precision) return absl::InvalidArgumentError("Format specifier missing precision");
  }
  if (spec.width == kTooManyDigits || spec.precision == kTooManyDigits) {
    return absl::InvalidArgumentError("Too many decimal digits in format string");
  }

  size_t end = 0;
  if (!rest.empty()) spec.type = utf8::next(rest, end);
  if (end != rest.size()) {
    return absl::InvalidArgumentError(
        absl::StrCat("Invalid format specifier '", text, "' for object of type '", type_name, "'"));
  }
  if (spec.grouping != 0 && !allowsGrouping(spec.type, spec.grouping)) {
    return absl::InvalidArgumentError(absl::StrCat("Cannot specify '",
                                                   std::string_view(&spec.grouping, 1), "' with ",
                                                   describeFormatCode(spec.type), "."));
  }
  return spec;
}

}  // namespace wick::runtime
