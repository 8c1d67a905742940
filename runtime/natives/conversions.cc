// Between numbers and text.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/number_parsing.h"
#include "wick/runtime/algorithms/number_text.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/algorithms/unicode.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/int_text.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"
#include "wick/types/repr.h"

namespace wick::runtime {
namespace {

// A str, or bytes, as the number parsers take it, using `storage` if it is not ASCII.
Result<std::string_view> toPlainDigits(Boxed spelling, TextBuilder& storage) {
  if (const auto* bytes = spelling.cast<Bytes>()) {
    WICK_TRY(storage.vm().chargeBytes(bytes->size));
    return absl::StripAsciiWhitespace(bytes->view());
  }
  const Str& text = spelling.as<Str>();
  WICK_TRY(storage.vm().chargeBytes(text.size));
  if (text.isAscii()) return absl::StripAsciiWhitespace(text.view());
  for (size_t at = 0; at < text.size;) {
    char32_t c = utf8::next(text.view(), at);
    if (c >= 0x80) {
      const std::optional<int> digit = unicode::decimalValue(c);
      if (digit) c = static_cast<char32_t>('0' + *digit);
      if (unicode::isSpace(c)) c = ' ';
    }
    WICK_TRY(storage.appendCodePoint(c));
  }
  return absl::StripAsciiWhitespace(storage.view());
}

Owned<> strToInt(Vm& vm, Boxed text, int64_t base) {
  if (base != 0 && (base < 2 || base > 36)) {
    return raiseValueError(vm, "int() base must be >= 2 and <= 36, or 0");
  }
  TextBuilder storage(vm);
  WICK_ASSIGN(const std::string_view digits, toPlainDigits(text, storage));
  IntSpelling spelling;
  const Parsed<int64_t> parsed = parseInt(digits, static_cast<int>(base), &spelling);
  if (parsed.status == ParseStatus::Ok) return vm.box(parsed.value);
  if (parsed.status == ParseStatus::TooLarge) return readInt(vm, spelling);
  // Python shows a bytearray as bytes here.
  WICK_ASSIGN(const Owned<> shown,
              text.is<Str>() ? vm.own(text) : Owned<>(Bytes::make(vm, text.as<Bytes>().view())));
  WICK_ASSIGN(const Owned<Str> quoted, toRepr(vm, shown.get()));
  return raiseValueError(vm, "invalid literal for int() with base ", base, ": ",
                         utf8::prefix(quoted->view(), 200));
}

Result<double> strToFloat(Vm& vm, Boxed text) {
  TextBuilder storage(vm);
  WICK_ASSIGN(const std::string_view digits, toPlainDigits(text, storage));
  const Parsed<double> parsed = parseFloat(digits);
  if (parsed.status == ParseStatus::Ok) return parsed.value;
  return raiseBadValue(vm, "could not convert string to float: ", text);
}

Owned<Complex> strToComplex(Vm& vm, const Str& text) {
  TextBuilder storage(vm);
  WICK_ASSIGN(const std::string_view digits, toPlainDigits(text, storage));
  const Parsed<ComplexNumber> parsed = parseComplex(digits);
  if (parsed.status == ParseStatus::Ok) return Complex::make(vm, parsed.value);
  return raiseValueError(vm, "complex() arg is a malformed string");
}

Result<double> floatFromHex(Vm& vm, const Str& text) {
  WICK_TRY(vm.chargeBytes(text.size));
  const Parsed<double> parsed = parseHexFloat(absl::StripAsciiWhitespace(text.view()));
  if (parsed.status == ParseStatus::Ok) return parsed.value;
  if (parsed.status == ParseStatus::TooLarge) {
    return vm.raise(ExceptionKind::OverflowError,
                    "hexadecimal value too large to represent as a float");
  }
  return raiseValueError(vm, "invalid hexadecimal floating-point string");
}

Owned<Str> numberToStr(Vm& vm, Boxed number) {
  if (number.isInt()) return Str::copyAscii(vm, absl::AlphaNum(number.asInt()).Piece());
  if (!number.isFloat()) return toRepr(vm, number);
  std::string text;
  appendFloatRepr(text, number.asFloat());
  return Str::copyAscii(vm, text);
}

Owned<Str> floatHex(Vm& vm, Boxed real) {
  if (real.isFloat()) return Str::copyAscii(vm, hexFloatText(real.asFloat()));
  return vm.raiseJoined(ExceptionKind::AttributeError,
                        {"'", typeName(real), "' object has no attribute 'hex'"});
}

template <char32_t kType>
Owned<Str> withPrefix(Vm& vm, Boxed n) {
  NumberText text;
  WICK_TRY(spellInt(vm, n, {.alternate = true, .type = kType}, text));
  return Str::copyAscii(vm, absl::StrCat(text.sign, text.prefix, text.whole));
}

Owned<Str> chr(Vm& vm, int64_t code) {
  if (code != static_cast<int32_t>(code)) return vm.raise(kTooLargeForCInt);
  if (code < 0 || code > unicode::kMaxCodePoint) {
    return raiseValueError(vm, "chr() arg not in range(0x110000)");
  }
  return Str::copy(vm, utf8::Encoded(static_cast<char32_t>(code)).view(), 1);
}

Result<int64_t> ord(Vm& vm, const Str& text) {
  if (text.length != 1) {
    return raiseTypeError(vm, "ord() expected a character, but string of length ", text.length,
                          " found");
  }
  size_t at = 0;
  return int64_t{utf8::next(text.view(), at)};
}

}  // namespace

WICK_NATIVE(NumberToStr, numberToStr);
WICK_NATIVE(StrToInt, strToInt);
WICK_NATIVE(StrToFloat, strToFloat);
WICK_NATIVE(BytesToInt, strToInt);
WICK_NATIVE(BytesToFloat, strToFloat);
WICK_NATIVE(StrToComplex, strToComplex);
WICK_NATIVE(FloatHex, floatHex);
WICK_NATIVE(FloatFromHex, floatFromHex);
WICK_NATIVE(Hex, withPrefix<'x'>);
WICK_NATIVE(Bin, withPrefix<'b'>);
WICK_NATIVE(Oct, withPrefix<'o'>);
WICK_NATIVE(Chr, chr);
WICK_NATIVE(Ord, ord);

}  // namespace wick::runtime
