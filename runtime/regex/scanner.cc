#include "wick/runtime/regex/scanner.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/unicode.h"
#include "wick/runtime/algorithms/utf8_text.h"

namespace wick::runtime::regex {
namespace {

bool isOctalDigit(char32_t c) { return c >= '0' && c <= '7'; }
bool isDecimalDigit(char32_t c) { return c >= '0' && c <= '9'; }

}  // namespace

Scanner::Scanner(std::string_view text) {
  for (size_t offset = 0; offset < text.size();) text_ += utf8::next(text, offset);
}

bool Scanner::take(char32_t c) {
  if (peek() != c) return false;
  ++at_;
  return true;
}

std::string Scanner::since(size_t start) const {
  std::string text;
  for (size_t i = start; i < at_; ++i) text += utf8::Encoded(text_[i]).view();
  return text;
}

void Scanner::refuse(std::string message, size_t position) {
  if (!refusal_) refusal_ = {std::move(message), position};
  at_ = text_.size();
}

void Scanner::refuseUnsupported(std::string_view what, size_t position) {
  if (!refusal_)
    refusal_ = {absl::StrCat("a regular expression with ", what, " is not supported"), position,
                true};
  at_ = text_.size();
}

std::optional<size_t> Scanner::readCount() {
  constexpr size_t kHuge = 1'000'000'000;
  if (!isDecimalDigit(peek())) return std::nullopt;
  size_t count = 0;
  while (isDecimalDigit(peek())) count = std::min((count * 10) + (next() - '0'), kHuge);
  return count;
}

char32_t Scanner::readHexEscape(size_t digits, size_t start) {
  char32_t value = 0;
  for (; digits > 0 && peek() < 0x80 && absl::ascii_isxdigit(static_cast<char>(peek())); --digits) {
    const char32_t digit = next();
    value = (value * 16) + (isDecimalDigit(digit) ? digit - '0' : (digit | 0x20U) - 'a' + 10);
  }
  if (digits > 0) refuse(absl::StrCat("incomplete escape ", since(start)), start);
  if (value > unicode::kMaxCodePoint) refuse(absl::StrCat("bad escape ", since(start)), start);
  return value;
}

char32_t Scanner::readOctalEscape(size_t start) {
  char32_t value = 0;
  for (int digits = 0; digits < 3 && isOctalDigit(peek()); ++digits)
    value = (value * 8) + (next() - '0');
  if (value > 0377)
    refuse(absl::StrCat("octal escape value ", since(start), " outside of range 0-0o377"), start);
  return value;
}

void Scanner::readEscape(CharSet& set, bool is_in_brackets) {
  const size_t start = at_ - 1;
  const auto add = [&](char32_t c) { set.ranges.emplace_back(c, c); };
  if (atEnd()) return refuse("bad escape (end of pattern)", start);
  if (isOctalDigit(peek()) &&
      (is_in_brackets || peek() == '0' || (isOctalDigit(peek(1)) && isOctalDigit(peek(2))))) {
    return add(readOctalEscape(start));
  }
  const char32_t c = next();
  constexpr std::u32string_view kLetters = U"abfnrtv";
  constexpr std::u32string_view kMeanings = U"\a\b\f\n\r\t\v";
  if (isOneOf(c, kLetters)) return add(kMeanings[kLetters.find(c)]);
  if (isOneOf(c, U"dDsSwW")) return set.categories.push_back(static_cast<char>(c));
  if (c == 'x') return add(readHexEscape(2, start));
  if (c == 'u') return add(readHexEscape(4, start));
  if (c == 'U') return add(readHexEscape(8, start));
  if (c == 'N') return refuseUnsupported("a named character", start);
  if (isDecimalDigit(c) && !is_in_brackets) return refuseUnsupported("a back-reference", start);
  if (c < 0x80 && absl::ascii_isalnum(static_cast<char>(c)))
    return refuse(absl::StrCat("bad escape ", since(start)), start);
  add(c);
}

// One character, or one category.
CharSet Scanner::readMember() {
  CharSet member;
  if (const char32_t c = next(); c == '\\') {
    readEscape(member, /*is_in_brackets=*/true);
  } else {
    member.ranges.emplace_back(c, c);
  }
  return member;
}

void Scanner::readBrackets(CharSet& set) {
  const size_t bracket = at_ - 1;
  set.is_negated = take('^');
  do {
    if (atEnd()) return refuse("unterminated character set", bracket);
    const size_t start = at_;
    CharSet member = readMember();
    if (peek() == '-' && peek(1) != ']' && peek(1) != kEnd) {
      next();
      const CharSet last = readMember();
      if (member.ranges.empty() || last.ranges.empty() || last.ranges[0] < member.ranges[0]) {
        return refuse(absl::StrCat("bad character range ", since(start)), start);
      }
      member.ranges[0].second = last.ranges[0].first;
    }
    set.categories += member.categories;
    set.ranges.insert(set.ranges.end(), member.ranges.begin(), member.ranges.end());
  } while (!take(']'));
}

}  // namespace wick::runtime::regex
