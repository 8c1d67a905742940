#include "wick/fuzz/mutate.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace wick::fuzz {
namespace {

constexpr auto kEdgeValues = std::to_array<std::string_view>({"0",
                                                              "-1",
                                                              "256",
                                                              "65536",
                                                              "2147483648",
                                                              "4611686018427387904",
                                                              "9223372036854775807",
                                                              "(-9223372036854775807 - 1)",
                                                              "1e308",
                                                              "5e-324",
                                                              "-0.0",
                                                              "1e999",
                                                              "(1e999 * 0)",
                                                              "2j",
                                                              "None",
                                                              "True",
                                                              "''",
                                                              "'\\U0001f56f\\xdf'",
                                                              "[]",
                                                              "{}",
                                                              "()"});

bool isInWord(char c) { return absl::ascii_isalnum(c) || c == '_'; }
bool isInLine(char c) { return c != '\n'; }

// Picks places in a text. Each piece is a view of it, and may be empty.
class Picker {
 public:
  explicit Picker(std::minstd_rand& random) : random_(random) {}

  size_t below(size_t count) { return random_() % count; }

  std::string_view bytes(std::string_view text, size_t most) {
    const size_t begin = below(text.size() + 1);
    return text.substr(begin, 1 + below(most));
  }
  std::string_view word(std::string_view text) { return run(text, isInWord); }
  std::string_view symbol(std::string_view text) {
    return run(text, [](char c) { return absl::ascii_ispunct(c) && !isInWord(c); });
  }
  // Without its indentation.
  std::string_view line(std::string_view text) {
    return absl::StripLeadingAsciiWhitespace(run(text, isInLine));
  }

 private:
  std::string_view run(std::string_view text, bool (*belongs)(char)) {
    auto begin = std::find_if(text.begin() + below(text.size() + 1), text.end(), belongs);
    while (begin != text.begin() && belongs(begin[-1])) --begin;
    return {begin, std::find_if_not(begin, text.end(), belongs)};
  }

  std::minstd_rand& random_;
};

}  // namespace

std::string mutate(std::string_view input, std::string_view donor, std::minstd_rand& random) {
  Picker pick(random);
  const std::string_view source = pick.below(2) == 0 ? input : donor;
  std::string_view old;
  std::string replacement;
  switch (pick.below(12)) {
    case 0:
      old = pick.bytes(input, 1);
      replacement = static_cast<char>(random());
      break;
    case 1:
      old = pick.bytes(input, 16);
      replacement = pick.bytes(source, 32);
      break;
    case 2:  // Long chains and deep nesting.
      old = pick.bytes(input, 12);
      for (size_t n = pick.below(300); n > 0; --n) replacement += old;
      break;
    case 3:
      old = pick.symbol(input);
      replacement = pick.symbol(source);
      break;
    case 4:
    case 5:
      old = pick.word(input);
      replacement = kEdgeValues[pick.below(kEdgeValues.size())];
      break;
    case 6:
      old = pick.line(input);
      replacement = pick.line(source);
      break;
    case 7:
    case 8: {  // One more line, at the same depth.
      old = pick.line(input);
      const std::string_view before(input.begin(), old.begin());
      replacement =
          absl::StrCat(pick.line(source), "\n", before.substr(before.rfind('\n') + 1), old);
      break;
    }
    default:
      old = pick.word(input);
      replacement = pick.word(source);
  }
  return std::string(input).replace(old.data() - input.data(), old.size(), replacement);
}

}  // namespace wick::fuzz
