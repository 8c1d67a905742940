// `text % values`.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/format_spec.h"
#include "wick/runtime/algorithms/number_text.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/bytes_support.h"
#include "wick/runtime/natives/formatting.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/int_text.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

// A format that is bytes comes as a str with a code point for each, and so does its result.
class PercentFormatter {
 public:
  PercentFormatter(Vm& vm, const Str& text, Boxed values, bool is_bytes = false)
      : vm_(vm),
        is_bytes_(is_bytes),
        text_(text.view()),
        rest_(text_),
        values_(values),
        out_(vm),
        unused_(values.is<Tuple>() ? values.as<Tuple>().items() : std::span(&values_, 1)) {}

  Owned<Str> format() {
    WICK_TRY(vm_.chargeBytes(text_.size()));
    while (true) {
      const std::string_view literal = rest_.substr(0, rest_.find('%'));
      WICK_TRY(out_.append(literal));
      rest_.remove_prefix(literal.size());
      if (!consume("%")) break;
      WICK_TRY(consume("%") ? out_.append("%") : appendField());
    }
    // Python takes anything with subscripts for a mapping, which need not be used.
    if (!unused_.empty() && !values_.is<Dict>() && !values_.is<List>()) {
      return raiseTypeError(vm_, "not all arguments converted during ",
                            is_bytes_ ? "bytes" : "string", " formatting");
    }
    return out_.finish();
  }

 private:
  bool consume(std::string_view prefix) { return absl::ConsumePrefix(&rest_, prefix); }

  Result<Boxed> nextValue() {
    if (unused_.empty()) return raiseTypeError(vm_, "not enough arguments for format string");
    const Boxed value = unused_.front();
    unused_ = unused_.subspan(1);
    return value;
  }

  // `(key)`, of which the bracket has been read.
  Owned<> consumeKeyedValue() {
    if (!values_.is<Dict>()) return raiseTypeError(vm_, "format requires a mapping");
    size_t end = 0;
    for (size_t open = 1; end < rest_.size(); ++end) {
      if (rest_[end] == '(') ++open;
      if (rest_[end] == ')' && --open == 0) break;
    }
    if (end == rest_.size()) return raiseValueError(vm_, "incomplete format key");
    WICK_ASSIGN(const Owned<> key,
                is_bytes_ ? Owned<>(narrowText(vm_, rest_.substr(0, end), Bytes::Form::Fixed))
                          : Owned<>(Str::make(vm_, rest_.substr(0, end))));
    rest_.remove_prefix(end + 1);
    return values_.as<Dict>().subscript(vm_, key.get());
  }

  // Digits, or a `*` that stands for the next value.
  Result<int64_t> consumeAmount(std::string_view what, size_t most) {
    if (!consume("*")) {
      const size_t count = consumeCount(rest_).value_or(0);
      if (count > most) return raiseValueError(vm_, what, " too big");
      return static_cast<int64_t>(count);
    }
    WICK_ASSIGN(const Boxed value, nextValue());
    if (!isIntegral(value)) return raiseTypeError(vm_, "* wants int");
    if (magnitudeOf(clampToInt(value)) > most) return vm_.raise(kIntOverflow);
    return clampToInt(value);
  }

  Result<FormatSpec> consumeSpec() {
    const std::string_view flags = rest_.substr(0, rest_.find_first_not_of("-+ #0"));
    rest_.remove_prefix(flags.size());
    const auto has = [flags](char flag) { return absl::StrContains(flags, flag); };
    WICK_ASSIGN(const int64_t width, consumeAmount("width", std::numeric_limits<int64_t>::max()));
    FormatSpec spec = {.align = '>', .alternate = has('#'), .width = magnitudeOf(width)};
    if (has(' ')) spec.sign = ' ';
    if (has('+')) spec.sign = '+';
    if (has('0')) spec.align = '=';
    if (has('-') || width < 0) spec.align = '<';
    if (consume(".")) {
      WICK_ASSIGN(const int64_t precision,
                  consumeAmount("precision", std::numeric_limits<int32_t>::max()));
      spec.precision = std::max<int64_t>(precision, 0);
    }
    if (!rest_.empty() && absl::StrContains("hlL", rest_.front())) rest_.remove_prefix(1);
    if (rest_.empty()) return raiseValueError(vm_, "incomplete format");
    size_t size = 0;
    spec.type = utf8::next(rest_, size);
    rest_.remove_prefix(size);
    return spec;
  }

  Result<> appendField() {
    WICK_TRY(vm_.charge(1));
    Owned<> keyed = vm_.own(Boxed::none());
    if (consume("(")) {
      WICK_ASSIGN(keyed, consumeKeyedValue());
      keyed_ = keyed.get();
      unused_ = {&keyed_, 1};
    }
    WICK_ASSIGN(FormatSpec spec, consumeSpec());
    WICK_ASSIGN(const Boxed value, nextValue());
    if (std::u32string_view(is_bytes_ ? U"sracb" : U"srac").find(spec.type) !=
        std::u32string_view::npos) {
      if (spec.align == '=') spec.align = '>';
      if (is_bytes_) return appendAsBytes(value, spec);
      return spec.type == 'c' ? appendCharacter(value, spec) : appendText(value, spec);
    }
    if (spec.align == '=') spec.fill = '0';
    switch (spec.type) {
      case 'd':
      case 'i':
      case 'u':
      case 'o':
      case 'x':
      case 'X':
        return appendInt(value, spec);
      case 'e':
      case 'E':
      case 'f':
      case 'F':
      case 'g':
      case 'G':
        if (!isReal(value)) {
          return raiseTypeError(vm_, "must be real number, not ", typeName(value));
        }
        return appendFloat(value, spec);
      default:
        return raiseUnsupported(spec.type);
    }
  }

  Result<> appendFloat(Boxed real, const FormatSpec& spec) {
    WICK_ASSIGN(const double x, toFloat(vm_, real));
    return appendPadded(out_, floatText(x, spec), spec);
  }

  Result<> appendText(Boxed value, const FormatSpec& spec) {
    if (spec.type == 's' && spec.width == 0 && !spec.precision) return appendStr(out_, value);
    auto* convert = toStr;
    if (spec.type == 'r') convert = toRepr;
    if (spec.type == 'a') convert = toAscii;
    WICK_ASSIGN(const Owned<Str> text, convert(vm_, value));
    return appendPadded(out_, text->view(), spec);
  }

  Result<> appendAsBytes(Boxed value, FormatSpec spec) {
    if (spec.type == 'r' || spec.type == 'a') {
      spec.type = 'a';
      return appendText(value, spec);
    }
    const auto* bytes = value.cast<Bytes>();
    if (spec.type == 'c') {
      if (isIntegral(value) && (clampToInt(value) < 0 || clampToInt(value) > 0xFF))
        return vm_.raise(ExceptionKind::OverflowError, "%c arg not in range(256)");
      if (isIntegral(value)) return appendCharacter(value, spec);
      if (bytes == nullptr || bytes->size != 1)
        return raiseTypeError(vm_, "%c requires an integer in range(256) or a single byte");
      spec.precision.reset();
    }
    if (bytes == nullptr)
      return raiseTypeError(vm_, "%b requires a bytes-like object, not '", typeName(value), "'");
    WICK_ASSIGN(const Owned<Str> text, widenBytes(vm_, bytes->view()));
    return appendPadded(out_, text->view(), spec);
  }

  Result<> appendCharacter(Boxed value, FormatSpec spec) {
    spec.precision.reset();
    if (value.is<Str>() && value.as<Str>().length == 1) return appendText(value, spec);
    if (!isIntegral(value)) return raiseTypeError(vm_, "%c requires int or char");
    WICK_ASSIGN(const char32_t c, characterOf(vm_, clampToInt(value)));
    return appendPadded(out_, utf8::Encoded(c).view(), spec);
  }

  Result<> appendInt(Boxed value, const FormatSpec& spec) {
    const size_t least_digits = spec.precision.value_or(0);
    if (isIntegral(value)) {
      NumberText text;
      WICK_TRY(spellInt(vm_, value, spec, text));
      return appendPadded(out_, text, spec, least_digits);
    }
    const bool is_decimal = spec.type == 'd' || spec.type == 'i' || spec.type == 'u';
    if (!is_decimal || !value.isFloat()) {
      return raiseTypeError(vm_, "%", utf8::Encoded(spec.type).view(),
                            " format: ", is_decimal ? "a real number" : "an integer",
                            " is required, not ", typeName(value));
    }
    const double whole = std::trunc(value.asFloat());
    if (!std::isfinite(whole)) return vm_.raise(truncateToInt(whole).fault());
    const FormatSpec as_float = {
        .sign = spec.sign, .no_negative_zero = true, .precision = 0, .type = 'f'};
    return appendPadded(out_, floatText(whole, as_float), spec, least_digits);
  }

  Failure raiseUnsupported(char32_t code) {
    const size_t index = utf8::length(text_) - utf8::length(rest_) - 1;
    const utf8::Encoded shown(code >= ' ' && code < 0x7F ? code : '?');
    return raiseValueError(vm_, "unsupported format character '", shown.view(), "' (0x",
                           absl::Hex(uint32_t{code}), ") at index ", index);
  }

  Vm& vm_;
  bool is_bytes_;
  std::string_view text_;
  std::string_view rest_;
  Boxed values_;
  Boxed keyed_ = Boxed::none();  // the value that the field's key names
  TextBuilder out_;
  std::span<const Boxed> unused_;
};

}  // namespace

WICK_NATIVE(BytesPercent, [](Vm& vm, const Bytes& format, Boxed values) -> Owned<Bytes> {
  WICK_ASSIGN(const Owned<Str> text, widenBytes(vm, format.view()));
  WICK_ASSIGN(const Owned<Str> result,
              PercentFormatter(vm, *text, values, /*is_bytes=*/true).format());
  return narrowText(vm, result->view(), format.form());
});
WICK_NATIVE(StrPercent, [](Vm& vm, const Str& text, Boxed values) {
  return PercentFormatter(vm, text, values).format();
});

}  // namespace wick::runtime
