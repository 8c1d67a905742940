// The methods of str that change its case or classify its characters.

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "wick/runtime/algorithms/unicode.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/repr.h"

namespace wick::runtime {
namespace {

using Predicate = bool (*)(char32_t);

constexpr char32_t kCapitalSigma = 0x3A3;
constexpr char32_t kFinalSigma = 0x3C2;

// Looking up a code point's properties costs about as much as a step.
Result<> chargeForLookups(Vm& vm, const Str& text) { return vm.charge(text.length); }

// A code point among its neighbours.
struct Letter {
  // Whether it follows a cased letter, and none follows it.
  bool endsWord() const {
    char32_t before = 0;
    for (size_t at = start; at > 0;) {
      if (before = utf8::previous(text, at); !unicode::isCaseIgnorable(before)) break;
      before = 0;
    }
    for (size_t at = end; at < text.size();) {
      const char32_t after = utf8::next(text, at);
      if (!unicode::isCaseIgnorable(after)) {
        return unicode::isCased(before) && !unicode::isCased(after);
      }
    }
    return unicode::isCased(before);
  }

  std::string_view text;
  size_t start = 0;
  size_t end = 0;
  char32_t code = 0;
  char32_t previous = 0;
};

unicode::CaseMapping lower(const Letter& letter) {
  if (letter.code == kCapitalSigma && letter.endsWord()) return {{kFinalSigma}};
  return unicode::toLower(letter.code);
}
unicode::CaseMapping upper(const Letter& letter) { return unicode::toUpper(letter.code); }
unicode::CaseMapping fold(const Letter& letter) { return unicode::foldCase(letter.code); }
unicode::CaseMapping swapCase(const Letter& letter) {
  if (unicode::isUpper(letter.code)) return lower(letter);
  return unicode::isLower(letter.code) ? upper(letter) : unicode::CaseMapping{{letter.code}};
}
unicode::CaseMapping capitalize(const Letter& letter) {
  return letter.start == 0 ? unicode::toTitle(letter.code) : lower(letter);
}
unicode::CaseMapping title(const Letter& letter) {
  return unicode::isCased(letter.previous) ? lower(letter) : unicode::toTitle(letter.code);
}

template <unicode::CaseMapping (*kMap)(const Letter&)>
Owned<Str> mapCase(Vm& vm, const Str& self) {
  WICK_TRY(chargeForLookups(vm, self));
  TextBuilder out(vm);
  for (Letter letter = {self.view()}; letter.end < self.size;) {
    letter.start = letter.end;
    letter.previous = std::exchange(letter.code, utf8::next(letter.text, letter.end));
    for (const char32_t c : kMap(letter)) WICK_TRY(out.appendCodePoint(c));
  }
  return out.finish();
}

// The same, for a mapping that needs no context if the text is ASCII.
template <unicode::CaseMapping (*kMap)(const Letter&), char (*kMapAscii)(unsigned char)>
Owned<Str> mapCaseQuickly(Vm& vm, const Str& self) {
  if (!self.isAscii()) return mapCase<kMap>(vm, self);
  if (self.size == 1) return vm.own(Str::ofAscii(kMapAscii(self.view().front())));
  WICK_ASSIGN(Owned<Str> text, Str::allocate(vm, self.size, self.size));
  std::ranges::transform(self.view(), text->data(), kMapAscii);
  return text;
}

// Capitalises the first letter of the text, or else of each word.
template <bool kEachWord>
Owned<Str> toTitleCase(Vm& vm, const Str& self) {
  if (!self.isAscii()) return mapCase<kEachWord ? title : capitalize>(vm, self);
  WICK_ASSIGN(Owned<Str> text, Str::allocate(vm, self.size, self.size));
  bool starts_word = true;
  char* out = text->data();
  for (const unsigned char c : self.view()) {
    *out++ = starts_word ? absl::ascii_toupper(c) : absl::ascii_tolower(c);
    starts_word = kEachWord && !absl::ascii_isalpha(c);
  }
  return text;
}

template <typename Test>
bool allOf(std::string_view text, Test test) {
  for (size_t at = 0; at < text.size();) {
    if (!test(utf8::next(text, at))) return false;
  }
  return true;
}

// Whether there are characters, and all are of a class.
template <Predicate kTest, bool (*kTestAscii)(unsigned char)>
Result<bool> consistsOf(Vm& vm, const Str& self) {
  WICK_TRY(chargeForLookups(vm, self));
  return self.size != 0 && allOf(self.view(), [](char32_t c) {
           return c < 0x80 ? kTestAscii(static_cast<unsigned char>(c)) : kTest(c);
         });
}

bool isAlphanumeric(char32_t c) { return unicode::isAlpha(c) || unicode::isNumeric(c); }
bool isAsciiSpace(unsigned char c) { return unicode::isSpace(c); }

// Whether there are cased characters, and all are in one case.
template <Predicate kHasCase>
Result<bool> isInCase(Vm& vm, const Str& self) {
  WICK_TRY(chargeForLookups(vm, self));
  bool found = false;
  return allOf(self.view(),
               [&](char32_t c) {
                 if (!kHasCase(c)) return !unicode::isCased(c);
                 found = true;
                 return true;
               }) &&
         found;
}

Result<bool> isTitled(Vm& vm, const Str& self) {
  WICK_TRY(chargeForLookups(vm, self));
  bool found = false;
  bool in_word = false;
  return allOf(self.view(),
               [&](char32_t c) {
                 const bool was_in_word = std::exchange(in_word, unicode::isCased(c));
                 found |= in_word;
                 return !in_word || unicode::isLower(c) == was_in_word;
               }) &&
         found;
}

Result<bool> isIdentifier(Vm& vm, const Str& self) {
  WICK_TRY(chargeForLookups(vm, self));
  size_t at = 0;
  return self.size != 0 && unicode::isIdentifierStart(utf8::next(self.view(), at)) &&
         allOf(self.view().substr(at), unicode::isIdentifierPart);
}

Result<bool> isAllPrintable(Vm& vm, const Str& self) {
  WICK_TRY(chargeForLookups(vm, self));
  return allOf(self.view(), isPrintable);
}

}  // namespace

WICK_NATIVE(StrLower, mapCaseQuickly<lower, absl::ascii_tolower>);
WICK_NATIVE(StrUpper, mapCaseQuickly<upper, absl::ascii_toupper>);
WICK_NATIVE(StrCaseFold, mapCaseQuickly<fold, absl::ascii_tolower>);
WICK_NATIVE(StrSwapCase, mapCase<swapCase>);
WICK_NATIVE(StrCapitalize, toTitleCase</*kEachWord=*/false>);
WICK_NATIVE(StrTitle, toTitleCase</*kEachWord=*/true>);

WICK_NATIVE(StrIsAlnum, consistsOf<isAlphanumeric, absl::ascii_isalnum>);
WICK_NATIVE(StrIsAlpha, consistsOf<unicode::isAlpha, absl::ascii_isalpha>);
WICK_NATIVE(StrIsDecimal, consistsOf<unicode::isDecimal, absl::ascii_isdigit>);
WICK_NATIVE(StrIsDigit, consistsOf<unicode::isDigit, absl::ascii_isdigit>);
WICK_NATIVE(StrIsNumeric, consistsOf<unicode::isNumeric, absl::ascii_isdigit>);
WICK_NATIVE(StrIsSpace, consistsOf<unicode::isSpace, isAsciiSpace>);
WICK_NATIVE(StrIsLower, isInCase<unicode::isLower>);
WICK_NATIVE(StrIsUpper, isInCase<unicode::isUpper>);
WICK_NATIVE(StrIsTitle, isTitled);
WICK_NATIVE(StrIsIdentifier, isIdentifier);
WICK_NATIVE(StrIsPrintable, isAllPrintable);
WICK_NATIVE(StrIsAscii, [](const Str& self) { return self.isAscii(); });

}  // namespace wick::runtime
