#include "wick/source/source.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/source/arena.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"
#include "wick/source/suggest.h"
#include "wick/source/terminal_text.h"

namespace wick {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Source, NormalisesLineEndsAndCountsCodePoints) {
  SourceMap sources;
  const Source& source = **sources.add("a.py", "\xEF\xBB\xBFx\r\né世y\r\r\nz");
  EXPECT_EQ(source.text(), "x\né世y\n\nz");
  EXPECT_EQ(source.lineCount(), 4);
  EXPECT_EQ(source.text(source.lineRange(2)), "é世y");
  EXPECT_EQ(source.lineColumn(source.base() + 7), (LineColumn{2, 3}));
  EXPECT_EQ(source.lineColumn(source.range().end), (LineColumn{4, 2}));
}

TEST(SourceMap, ARangeNamesItsSource) {
  SourceMap sources;
  const Source* first = *sources.add("a.py", "abc");
  const Source* empty = *sources.add("b.py", "");
  const Source* last = *sources.add("c.py", "xyz");
  EXPECT_EQ(sources.find({first->range().end, first->range().end}), first);
  EXPECT_EQ(sources.find(empty->range()), empty);
  EXPECT_EQ(sources.text({last->base() + 1, last->base() + 99}), "yz");
  EXPECT_EQ(sources.find({}), nullptr);
  EXPECT_EQ(sources.find({99, 100}), nullptr);
}

TEST(SourceMap, RefusesAnOversizedSource) {
  SourceMap sources;
  const auto added = sources.add("big.py", std::string(SourceMap::kMaxSourceBytes + 1, ' '));
  EXPECT_THAT(added.status().message(), HasSubstr("256 MiB"));
  EXPECT_EQ(sources.size(), 0);
}

TEST(Arena, AllocationsAreAlignedAndSurviveGrowthAndMoves) {
  Arena arena;
  std::vector<std::pair<std::string, std::string_view>> copies;
  for (size_t size = 0; size < 200'000; size = 2 * size + 1) {
    const std::string text(size, static_cast<char>('a' + copies.size()));
    copies.emplace_back(text, arena.copy(text));
    EXPECT_EQ(reinterpret_cast<uintptr_t>(arena.allocate(size, 64)) % 64, 0);
  }
  const std::span<int> numbers = arena.copy(std::vector{1, 2, 3});
  const Arena moved = std::move(arena);
  for (const auto& [text, copy] : copies) EXPECT_EQ(copy, text);
  EXPECT_THAT(numbers, ElementsAre(1, 2, 3));
}

TEST(Arena, ResetKeepsOneBlock) {
  Arena arena;
  for (int i = 0; i < 100'000; ++i) arena.make<int>(i);
  const size_t grown = arena.bytesReserved();
  arena.reset();
  const size_t kept = arena.bytesReserved();
  EXPECT_LT(kept, grown / 2);
  EXPECT_EQ(*arena.make<int>(7), 7);
  EXPECT_EQ(arena.bytesReserved(), kept);
}

TEST(Code, NamesLeadBackToTheirCodes) {
  for (const Code code : allCodes()) EXPECT_EQ(codeFromName(codeName(code)), code);
  EXPECT_EQ(codeName(Code::UndefinedName), "undefined-name");
  EXPECT_EQ(codeFromName("undefined"), std::nullopt);
}

TEST(Diagnostics, CanBeSetAside) {
  Diagnostics diagnostics;
  diagnostics.error(Code::MaybeNone, {1, 2}, "kept");
  diagnostics.warning(Code::RevealedType, {1, 2}, "taken");
  diagnostics.error(Code::MaybeNone, {3, 4}, "taken too");
  EXPECT_EQ(diagnostics.errorCount(), 2);
  const std::vector<Diagnostic> taken = diagnostics.takeFrom(1);
  ASSERT_EQ(taken.size(), 2);
  EXPECT_EQ(taken[1].message, "taken too");
  EXPECT_EQ(diagnostics.errorCount(), 1);
  diagnostics.truncate(0);
  EXPECT_FALSE(diagnostics.hasErrors());
}

TEST(Diagnostics, SortingDropsRepeats) {
  Diagnostics diagnostics;
  diagnostics.error(Code::MaybeNone, {5, 6}, "c");
  diagnostics.error(Code::ReadOnly, {5, 6}, "d");
  diagnostics.error(Code::MaybeNone, {5, 6}, "repeat");
  diagnostics.error(Code::HostError, {}, "a");
  diagnostics.error(Code::HostError, {}, "b");
  std::string order;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) order += diagnostic.message;
  EXPECT_EQ(order, "abcd");
}

TEST(Suggest, FindsLikelyMisspellingsOnly) {
  const std::vector<std::string_view> names = {"append", "length", "len", "List",
                                               "xs",     "y",      "cat", "car"};
  for (const auto& [name, expected] : {std::pair("apend", "append"),
                                       {"lenght", "length"},
                                       {"lne", "len"},
                                       {"LIST", "List"},
                                       {"x", "xs"},
                                       {"cab", "car"},
                                       {"z", ""},
                                       {"extend", ""},
                                       {"append", ""},
                                       {"", ""}}) {
    EXPECT_EQ(closestName(name, names).value_or(""), expected) << name;
  }
  EXPECT_EQ(closestName(std::string(1000, 'a'), names), std::nullopt);

  Diagnostic diagnostic;
  EXPECT_TRUE(suggestName(diagnostic, {1, 6}, "apend", names));
  EXPECT_EQ(diagnostic.notes.at(0).text, "did you mean `append`?");
  EXPECT_EQ(diagnostic.suggested_fix.value_or(Diagnostic::Fix()).replacement, "append");
}

TEST(TerminalText, SpellsOutWhatIsUnsafe) {
  EXPECT_EQ(escapeForTerminal("é世\x1b[0m\n\x7f\xC2\x9B\xE2\x80\xAE\xFF"),  // NOLINT: on purpose.
            R"(é世\x1b[0m\n\x7f\u009b\u202e\xff)");
  EXPECT_EQ(terminalWidth("e\u0301世"), 3);
}

}  // namespace
}  // namespace wick
