#include "wick/runtime/natives/formatting.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

#include "absl/status/statusor.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/format_spec.h"
#include "wick/runtime/algorithms/number_text.h"
#include "wick/runtime/algorithms/unicode.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/int_text.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

bool isOneOf(char32_t type, std::u32string_view choices) {
  return choices.find(type) != std::u32string_view::npos;
}

size_t paddingBefore(size_t padding, char align) {
  if (align == '>') return padding;
  return align == '^' ? padding / 2 : 0;
}

size_t shortfall(size_t wanted, size_t present) { return wanted - std::min(wanted, present); }

// `whole`, with zeros before it to make `count` digits.
Result<> appendDigits(TextBuilder& out, std::string_view whole, size_t count, char separator,
                      size_t group) {
  if (separator == 0) {
    WICK_TRY(out.appendRepeated('0', count - whole.size()));
    return out.append(whole);
  }
  WICK_TRY(out.makeRoom(count));
  for (size_t left = count; left > 0; --left) {
    if (left != count && left % group == 0) WICK_TRY(out.appendCodePoint(separator));
    WICK_TRY(out.appendCodePoint(left > whole.size() ? '0' : whole[whole.size() - left]));
  }
  return {};
}

Failure raiseUnknownCode(Vm& vm, const FormatSpec& spec, Boxed value) {
  return raiseValueError(vm, "Unknown format code ", describeFormatCode(spec.type),
                         " for object of type '", typeName(value), "'");
}

Result<> formatText(TextBuilder& out, const Str& text, const FormatSpec& spec) {
  if (spec.type != 's') return raiseUnknownCode(out.vm(), spec, text);
  std::string_view refused;
  if (spec.align == '=') refused = "'=' alignment";
  if (spec.alternate) refused = "Alternate form (#)";
  if (spec.no_negative_zero) refused = "Negative zero coercion (z)";
  if (spec.sign != 0) refused = spec.sign == ' ' ? "Space" : "Sign";
  if (refused.empty()) return appendPadded(out, text.view(), spec);
  return raiseValueError(out.vm(), refused, " not allowed in string format specifier");
}

Result<> formatInt(TextBuilder& out, Boxed n, const FormatSpec& spec) {
  Vm& vm = out.vm();
  if (spec.precision || spec.no_negative_zero) {
    return raiseValueError(vm, spec.precision ? "Precision" : "Negative zero coercion (z)",
                           " not allowed in integer format specifier");
  }
  if (spec.type != 'c') {
    NumberText text;
    WICK_TRY(spellInt(vm, n, spec, text));
    return appendPadded(out, text, spec);
  }
  if (spec.sign != 0 || spec.alternate) {
    return raiseValueError(vm, spec.sign != 0 ? "Sign" : "Alternate form (#)",
                           " not allowed with integer format specifier 'c'");
  }
  WICK_ASSIGN(const char32_t c, characterOf(vm, clampToInt(n)));
  FormatSpec as_text = spec;
  if (spec.align == '=') as_text.align = '>';
  return appendPadded(out, utf8::Encoded(c).view(), as_text);
}

Result<> formatComplex(TextBuilder& out, ComplexNumber z, const FormatSpec& spec) {
  if (spec.fill == '0' || spec.align == '=') {
    return raiseValueError(out.vm(), spec.fill == '0' ? "Zero padding" : "'=' alignment flag",
                           " is not allowed in complex format specifier");
  }
  const bool shows_real = spec.type != 0 || z.real() != 0 || std::signbit(z.real());
  const bool is_bracketed = shows_real && spec.type == 0;
  FormatSpec part = spec;
  part.width = 0;
  TextBuilder text(out.vm());
  WICK_TRY(text.append(is_bracketed ? "(" : ""));
  if (shows_real) {
    WICK_TRY(appendPadded(text, floatText(z.real(), part, /*is_complex_part=*/true), part));
    part.sign = '+';
  }
  WICK_TRY(appendPadded(text, floatText(z.imag(), part, /*is_complex_part=*/true), part));
  WICK_TRY(text.append(is_bracketed ? "j)" : "j"));
  return appendPadded(out, text.view(),
                      {.fill = spec.fill, .align = spec.align, .width = spec.width});
}

Result<> formatNumber(TextBuilder& out, Boxed number, const FormatSpec& spec) {
  if (isIntegral(number) && isOneOf(spec.type, U"bcdnoxX")) {
    return formatInt(out, number, spec);
  }
  const bool is_known = isOneOf(spec.type, U"eEfFgGn") || (spec.type == '%' && isReal(number)) ||
                        (spec.type == 0 && !isIntegral(number));
  if (!is_known) return raiseUnknownCode(out.vm(), spec, number);
  if (spec.precision.value_or(0) > std::numeric_limits<int32_t>::max()) {
    return raiseValueError(out.vm(), "precision too big");
  }
  if (!isReal(number)) return formatComplex(out, number.as<Complex>().value, spec);
  WICK_ASSIGN(const double x, toFloat(out.vm(), number));
  return appendPadded(out, floatText(x, spec), spec);
}

Result<> formatByMethod(TextBuilder& out, const Function& method, Boxed value,
                        std::string_view spec) {
  Vm& vm = out.vm();
  WICK_ASSIGN(const Owned<Str> argument, Str::make(vm, spec));
  WICK_ASSIGN(const Owned<> result, vm.call(method, std::array{value, argument.get()}));
  if (result.get().is<Str>()) return out.append(result.get().as<Str>().view());
  return raiseTypeError(vm, "__format__ must return a str, not ", typeName(result.get()));
}

Owned<Str> format(Vm& vm, Boxed value, const Str& spec) {
  TextBuilder out(vm);
  WICK_TRY(appendFormatted(out, value, spec.view()));
  return out.finish();
}

}  // namespace

Result<> appendFormatted(TextBuilder& out, Boxed value, std::string_view spec) {
  Vm& vm = out.vm();
  if (const Function* method = findMethod(out.vm(), value, Special::Format)) {
    return formatByMethod(out, *method, value, spec);
  }
  if (spec.empty()) return appendStr(out, value);
  if (value.is<EnumMember>()) {
    WICK_ASSIGN(const Owned<Str> text, toStr(vm, value));
    return appendFormatted(out, text.get(), spec);
  }
  if (!value.is<Str>() && !isNumber(value)) {
    return raiseTypeError(vm, "unsupported format string passed to ", typeName(value),
                          ".__format__");
  }
  WICK_TRY(vm.chargeBytes(spec.size()));
  const absl::StatusOr<FormatSpec> parsed = parseFormatSpec(spec, builtinClassName(value));
  if (!parsed.ok()) return raiseValueError(vm, parsed.status().message());
  return value.is<Str>() ? formatText(out, value.as<Str>(), *parsed)
                         : formatNumber(out, value, *parsed);
}

Result<> appendPadded(TextBuilder& out, std::string_view text, const FormatSpec& spec) {
  if (spec.precision) text = utf8::prefix(text, *spec.precision);
  const size_t padding = spec.width == 0 ? 0 : shortfall(spec.width, utf8::length(text));
  const size_t before = paddingBefore(padding, spec.align);
  WICK_TRY(out.appendRepeated(spec.fill, before));
  WICK_TRY(out.append(text));
  return out.appendRepeated(spec.fill, padding - before);
}

Result<> appendPadded(TextBuilder& out, const NumberText& number, const FormatSpec& spec,
                      size_t least_digits) {
  const size_t others = number.sign.size() + number.prefix.size() + number.fraction.size() +
                        number.zeros + number.suffix.size();
  const char separator = number.whole.empty() ? '\0' : spec.grouping;
  const size_t group = isOneOf(spec.type, U"boxX") ? 4 : 3;
  size_t digits = std::max(number.whole.size(), least_digits);
  // Zeros that pad are grouped as digits are, even if that oversteps the width.
  if (separator != 0 && spec.fill == '0' && spec.align == '=' && spec.width > others) {
    const size_t room = spec.width - others;
    digits = std::max(digits, room - (room - 1) / (group + 1));
  }
  const size_t separators = separator != 0 ? (digits - 1) / group : 0;
  const size_t padding = shortfall(spec.width, others + digits + separators);
  const size_t before = paddingBefore(padding, spec.align);
  const size_t inside = spec.align == '=' ? padding : 0;

  WICK_TRY(out.appendRepeated(spec.fill, before));
  WICK_TRY(out.append(number.sign, number.prefix));
  WICK_TRY(out.appendRepeated(spec.fill, inside));
  WICK_TRY(appendDigits(out, number.whole, digits, separator, group));
  WICK_TRY(out.append(number.fraction));
  WICK_TRY(out.appendRepeated('0', number.zeros));
  WICK_TRY(out.append(number.suffix));
  return out.appendRepeated(spec.fill, padding - before - inside);
}

Result<char32_t> characterOf(Vm& vm, int64_t code) {
  if (code >= 0 && code <= unicode::kMaxCodePoint) return static_cast<char32_t>(code);
  return vm.raise(ExceptionKind::OverflowError, "%c arg not in range(0x110000)");
}

WICK_NATIVE(Format, format);

}  // namespace wick::runtime
