// Properties that hold for any input. The file tests compare particular results with CPython's.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <random>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/byte_words.h"
#include "wick/runtime/algorithms/hashing.h"
#include "wick/runtime/algorithms/integer_math.h"
#include "wick/runtime/algorithms/number_parsing.h"
#include "wick/runtime/algorithms/number_text.h"
#include "wick/runtime/algorithms/rank_sort.h"
#include "wick/runtime/algorithms/search.h"
#include "wick/runtime/algorithms/stable_sort.h"
#include "wick/runtime/algorithms/summation.h"
#include "wick/runtime/algorithms/unicode.h"
#include "wick/runtime/algorithms/utf8_text.h"

namespace wick::runtime {
namespace {

class AlgorithmsTest : public testing::Test {
 protected:
  size_t below(size_t limit) { return random_() % limit; }
  // Of any size, and of either sign.
  int64_t anyInt() { return static_cast<int64_t>(random_()) >> below(64); }
  double anyFiniteFloat() {
    const auto x = std::bit_cast<double>(random_());
    return std::isfinite(x) ? x : 0;
  }
  std::string mostlyAs(size_t size) {
    std::string text(size, 'a');
    for (char& c : text) c = below(12) == 0 ? 'b' : 'a';
    return text;
  }

  std::mt19937_64 random_{2024};
};

TEST_F(AlgorithmsTest, SortIsStable) {
  for (const size_t size : {0, 1, 2, 63, 64, 65, 300, 2000}) {
    std::vector<std::pair<size_t, size_t>> items(size);
    for (size_t i = 0; i < size; ++i) items[i] = {i % 200 < 100 ? below(20) : size - i, i};
    auto expected = items;
    std::ranges::sort(expected);
    auto scratch = items;
    StableSort(std::span(items), scratch.data(), [](auto a, auto b) {
      return a.first < b.first;
    }).run();
    EXPECT_EQ(items, expected);
  }
}

TEST_F(AlgorithmsTest, SortByRankIsStable) {
  for (const size_t size : {0, 1, 127, 128, 1000}) {
    for (const unsigned shift : {0, 20, 40, 61}) {
      std::vector<std::pair<int64_t, size_t>> items(size);
      for (size_t i = 0; i < size; ++i) items[i] = {anyInt() >> shift, i};
      auto expected = items;
      std::ranges::sort(expected);
      auto scratch = items;
      sortByRank(std::span(items), scratch.data(), [](auto item) { return rankOfInt(item.first); });
      EXPECT_EQ(items, expected);
    }
  }
}

TEST_F(AlgorithmsTest, RanksAreInTheOrderOfFloats) {
  EXPECT_EQ(rankOfFloat(-0.0), rankOfFloat(0.0));
  for (int round = 0; round < 2000; ++round) {
    const double x = anyFiniteFloat();
    const double y = anyFiniteFloat();
    ASSERT_EQ(rankOfFloat(x) < rankOfFloat(y), x < y) << x << " " << y;
  }
}

TEST_F(AlgorithmsTest, TextOfEverySizeIsCopiedAndScanned) {
  for (size_t size = 0; size < 40; ++size) {
    std::string text(size, ' ');
    std::iota(text.begin(), text.end(), '!');
    std::string copy(size + 1, '\n');
    ASSERT_EQ(copyBytes(text, copy.data()), &copy.back());
    ASSERT_EQ(copy, text + '\n');
    ASSERT_EQ(countAsciiFrom('!', text), size);
    ASSERT_EQ(countAsciiFrom('!', text + " abcdefgh"), size);
    ASSERT_EQ(countAsciiFrom(0, text + "é"), size);
    ASSERT_EQ(utf8::length(text + "é and more"), size + 10);
  }
}

TEST_F(AlgorithmsTest, FixedPlacesAgreeWithTheStandardLibrary) {
  for (int round = 0; round < 20'000; ++round) {
    // Small multiples of a power of two are often halfway between two results.
    const double x =
        std::abs(std::ldexp(anyInt(), -static_cast<int>(below(round % 2 == 0 ? 12 : 190))));
    const size_t places = below(21);
    std::array<char, 64> buffer;
    char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), x,
                              std::chars_format::fixed, static_cast<int>(places))
                    .ptr;
    const NumberText text = floatText(x, {.precision = places, .type = 'f'});
    ASSERT_EQ(text.whole + text.fraction, std::string(buffer.data(), end));
  }
}

TEST_F(AlgorithmsTest, SortKeepsEveryItemUnderAnOrderThatLies) {
  std::vector<int> expected(1000);
  std::iota(expected.begin(), expected.end(), 0);
  std::vector<int> items = expected;
  std::vector<int> scratch(items.size());
  StableSort(std::span(items), scratch.data(), [&](int, int) { return below(2) == 0; }).run();
  std::ranges::sort(items);
  EXPECT_EQ(items, expected);
}

TEST_F(AlgorithmsTest, SearchAgreesWithTheStandardLibrary) {
  for (int round = 0; round < 2000; ++round) {
    const std::string text = mostlyAs(below(120));
    const std::string part = mostlyAs(below(30));
    const size_t from = below(text.size() + 1);
    ASSERT_EQ(findFirst(text, part, from), text.find(part, from)) << part << " in " << text;
    ASSERT_EQ(findLast(text, part), text.rfind(part)) << part << " in " << text;
  }
}

TEST_F(AlgorithmsTest, CodePointsSurviveEncoding) {
  for (char32_t c = 0; c <= unicode::kMaxCodePoint; c += c < 0x900 ? 1 : 97) {
    const std::string text(utf8::Encoded(c).view());
    size_t offset = 0;
    ASSERT_EQ(utf8::next(text, offset), c);
    ASSERT_EQ(offset, text.size());
    ASSERT_EQ(utf8::previous(text, offset), c);
    ASSERT_EQ(utf8::length(text), 1);
  }
}

TEST_F(AlgorithmsTest, EqualNumbersHashAlike) {
  for (int round = 0; round < 2000; ++round) {
    const auto x = static_cast<double>(anyInt() >> 1);
    ASSERT_EQ(hashFloat(x), hashInt(static_cast<int64_t>(x))) << x;
    ASSERT_EQ(hashComplex(x), hashFloat(x)) << x;
  }
}

TEST_F(AlgorithmsTest, ExactDivisionAgreesWhereFloatsAreExact) {
  for (int round = 0; round < 2000; ++round) {
    const auto a = static_cast<double>(anyInt() >> 1);
    const auto b = static_cast<double>(anyInt() >> 1 | 1);
    ASSERT_EQ(divideExactly(static_cast<int64_t>(a), static_cast<int64_t>(b)), a / b);
  }
}

TEST_F(AlgorithmsTest, SquareRootIsExactBesideEverySquare) {
  for (int round = 0; round < 2000; ++round) {
    const auto root = static_cast<int64_t>(below(3'037'000'499) + 1);
    ASSERT_EQ(*integerSquareRoot(root * root), root);
    ASSERT_EQ(*integerSquareRoot(root * root - 1), root - 1);
  }
}

TEST_F(AlgorithmsTest, NumbersSurviveText) {
  for (int round = 0; round < 2000; ++round) {
    const int64_t n = round == 0 ? std::numeric_limits<int64_t>::min() : anyInt();
    const NumberText digits = intText(n, {.alternate = true, .type = U"bodxX"[below(5)]});
    ASSERT_EQ(parseInt(absl::StrCat(digits.sign, digits.prefix, digits.whole), 0).value, n);
    const double x = anyFiniteFloat();
    const NumberText text = floatText(x, {});
    ASSERT_EQ(parseFloat(absl::StrCat(text.sign, text.whole, text.fraction, text.suffix)).value, x);
    ASSERT_EQ(parseHexFloat(hexFloatText(x)).value, x);
  }
}

TEST_F(AlgorithmsTest, ExactSumLosesNothing) {
  std::vector<double> terms = {0.1};
  for (int i = 0; i < 500; ++i) {
    terms.push_back(anyFiniteFloat() / 1024);
    terms.push_back(-terms.back());
  }
  std::ranges::shuffle(terms, random_);
  ExactSum sum;
  for (const double term : terms) sum.add(term);
  EXPECT_EQ(*sum.total(), 0.1);
}

}  // namespace
}  // namespace wick::runtime
