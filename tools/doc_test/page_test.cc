#include "wick/tools/doc_test/page.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace wick::doc_test {
namespace {

using testing::ElementsAre;

TEST(Page, FindsBlocksAndCommands) {
  const auto blocks =
      parsePage("Text.\n```python\n# a/b.py\n```\n```console\n$ a \\\n  b\nout\n```\n");
  ASSERT_EQ(blocks.size(), 5);
  EXPECT_EQ(fileNameOf(blocks[1]), "a/b.py");
  EXPECT_EQ(fileNameOf(blocks[3]), "");
  EXPECT_EQ(blocks[3].line, 6);
  const auto commands = parseTranscript(blocks[3].lines);
  ASSERT_EQ(commands.size(), 1);
  EXPECT_EQ(commands[0].text, "a \\\n  b");
  EXPECT_THAT(commands[0].output, ElementsAre("out"));
}

TEST(Page, ComparesLines) {
  EXPECT_TRUE(matches({"a", "...", "d"}, {"a", "b", "c", "d "}));
  EXPECT_FALSE(matches({"a", "...", "d"}, {"a", "d", "e"}));
  EXPECT_FALSE(matches({}, {"a"}));
  EXPECT_FALSE(matches({"a"}, {}));
  EXPECT_TRUE(isQuotedFrom({"a", "", "c"}, {"  a", "b", "  c"}));
  EXPECT_FALSE(isQuotedFrom({"c", "a"}, {"a", "b", "c"}));
}

}  // namespace
}  // namespace wick::doc_test
