#include "wick/tools/file_test/case_file.h"

#include <optional>

#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace wick::file_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(CaseFile, ReadsSourceAndDirectives) {
  const auto cases = parseCases(
      "A preamble.\n"
      "### first\n\nx = 1\ny = z  # <- error\n#: mentions `z`\n\n"
      "### second\npass\n#: tag tensors\n#: call f()\n#:   prints 'a\\n'\n#:   raises KeyError\n");
  ASSERT_TRUE(cases.ok());
  ASSERT_EQ(cases->size(), 2);
  EXPECT_EQ(cases->front().source, "x = 1\ny = z  # <- error\n");
  EXPECT_THAT(cases->front().error_lines, ElementsAre(2));
  EXPECT_THAT(cases->front().mentions, ElementsAre("`z`"));
  EXPECT_TRUE(cases->back().needs_tensors);
  EXPECT_EQ(cases->back().calls.at(0).prints, "'a\\n'");
  EXPECT_EQ(cases->back().calls.at(0).raises, "KeyError");
}

TEST(CaseFile, RefusesWhatWouldTestNothing) {
  EXPECT_THAT(parseCases("x = 1\n").status().message(), HasSubstr("###"));
  EXPECT_THAT(parseCases("### a\n#: cal f()\n").status().message(), HasSubstr("line 2"));
  EXPECT_THAT(parseCases("### a\n#: gives 1\n").status().message(), HasSubstr("misplaced"));
  EXPECT_THAT(parseCases("### a\n#: call f()\n").status().message(), HasSubstr("`gives`"));
}

TEST(SameRepr, ToleratesOnlyFloats) {
  EXPECT_TRUE(sameRepr("[0.30000000000000004, 1e-20]", "[0.3, 0.0]", 1e-12));
  EXPECT_FALSE(sameRepr("0.3001", "0.3", 1e-12));
  EXPECT_FALSE(sameRepr("1", "1.0", 1e-12));
  EXPECT_FALSE(sameRepr("'0.30000000000000004'", "'0.3'", 1e-12));
  EXPECT_FALSE(sameRepr("9007199254740993", "9007199254740992", 1e-12));
  EXPECT_FALSE(sameRepr("[1.0]", "[1.0, 2.0]", 1e-12));
}

}  // namespace
}  // namespace wick::file_test
