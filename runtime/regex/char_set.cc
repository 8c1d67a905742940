#include "wick/runtime/regex/char_set.h"

#include <algorithm>

#include "absl/base/no_destructor.h"
#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "wick/runtime/algorithms/unicode.h"

namespace wick::runtime::regex {
namespace {

// Python takes two characters for one another if these are equal.
std::u32string caseKeyOf(char32_t c) {
  const unicode::CaseMapping upper = unicode::toUpper(*unicode::toLower(c).begin());
  return {upper.begin(), upper.end()};
}

// All that match `c` when case is ignored.
std::u32string casesOf(char32_t c, bool is_ascii) {
  if (c < 0x80) {
    const char lower = absl::ascii_tolower(static_cast<char>(c));
    std::u32string cases = {static_cast<char32_t>(lower),
                            static_cast<char32_t>(absl::ascii_toupper(lower))};
    if (!is_ascii && lower == 'i') cases += U"\u0130\u0131";
    if (!is_ascii && lower == 'k') cases += U"\u212A";
    if (!is_ascii && lower == 's') cases += U"\u017F";
    return cases;
  }
  if (is_ascii || !unicode::isCased(c)) return {c};
  static const absl::NoDestructor kCasesByKey([] {
    constexpr char32_t kEndOfCasedPlanes = 0x20000;
    absl::flat_hash_map<std::u32string, std::u32string> cases;
    for (char32_t other = 0; other < kEndOfCasedPlanes; ++other) {
      if (unicode::isCased(other)) cases[caseKeyOf(other)] += other;
    }
    return cases;
  }());
  const auto found = kCasesByKey->find(caseKeyOf(c));
  return found != kCasesByKey->end() ? found->second : std::u32string{c};
}

bool isInCategory(char32_t c, char category, bool is_ascii) {
  if (absl::ascii_isupper(category))
    return !isInCategory(c, absl::ascii_tolower(category), is_ascii);
  if (category == 'w') return isWordCharacter(c, is_ascii);
  if (is_ascii && c >= 0x80) return false;
  if (category == 'd') return unicode::isDecimal(c);
  return is_ascii ? absl::ascii_isspace(static_cast<char>(c)) : unicode::isSpace(c);
}

}  // namespace

bool isWordCharacter(char32_t c, bool is_ascii) {
  if (c < 0x80) return c == '_' || absl::ascii_isalnum(static_cast<char>(c));
  return !is_ascii && (unicode::isAlpha(c) || unicode::isNumeric(c));
}

bool CharSet::contains(char32_t c) const {
  const auto is_listed = [&](char32_t one) {
    return std::ranges::any_of(
        ranges, [&](const auto& range) { return range.first <= one && one <= range.second; });
  };
  const bool is_found =
      (ignores_case ? std::ranges::any_of(casesOf(c, is_ascii), is_listed) : is_listed(c)) ||
      std::ranges::any_of(categories,
                          [&](char category) { return isInCategory(c, category, is_ascii); });
  return is_found != is_negated;
}

}  // namespace wick::runtime::regex
