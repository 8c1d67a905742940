#pragma once

#include <string>
#include <utility>
#include <vector>

namespace wick::runtime::regex {

// What one character of the subject may be: a literal, `.`, `\d` or `[...]`.
struct CharSet {
  bool contains(char32_t c) const;

  friend bool operator==(const CharSet&, const CharSet&) = default;
  template <typename H>
  friend H AbslHashValue(H state, const CharSet& set) {
    return H::combine(std::move(state), set.ranges, set.categories, set.is_negated, set.is_ascii,
                      set.ignores_case);
  }

  // Each includes both its ends.
  std::vector<std::pair<char32_t, char32_t>> ranges;
  // Of the letters in `dDsSwW`.
  std::string categories;
  bool is_negated = false;
  // Whether only ASCII characters have a category or a case.
  bool is_ascii = false;
  bool ignores_case = false;
};

// Whether `\w` matches it.
bool isWordCharacter(char32_t c, bool is_ascii);

}  // namespace wick::runtime::regex
