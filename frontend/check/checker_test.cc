#include "wick/frontend/check/checker.h"

#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/ir/verifier.h"
#include "wick/source/small_stack.h"
#include "wick/stdlib/builtin_resolver.h"

namespace wick {
namespace {

using ::testing::HasSubstr;

// The first error, or else what the verifier says; empty if neither has a complaint.
std::string complaint(std::string text, std::string_view only = "", CompileLimits limits = {}) {
  CompilationUnit unit;
  unit.budget().lowerTo(limits);
  Checker checker(unit, builtinResolver());
  Checker::Module& module =
      checker.addModule(*unit.sources().add("test.py", std::move(text)).value());
  only.empty() ? checker.requireAll(module) : void(checker.require(module, only));
  checker.run();
  if (unit.diagnostics().hasErrors()) return unit.diagnostics().sorted().front().message;
  return std::string(verify(unit).message());
}

std::string complaintOnSmallStack(const std::string& text, std::string_view only = "") {
  std::string result;
  onSmallStack([&] { result = complaint(text, only); });
  return result;
}

std::string repeated(std::string_view piece, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece;
  return text;
}

// `header`, nested `count` times in a function, with `footer` after each level.
std::string nested(std::string_view header, int count, std::string_view footer = "pass") {
  std::string text = "def f(a: int) -> None:\n";
  for (int i = 1; i <= count; ++i) absl::StrAppend(&text, std::string(i, ' '), header, "\n");
  absl::StrAppend(&text, std::string(count + 1, ' '), "a += 1\n");
  for (int i = count; i >= 1; --i) absl::StrAppend(&text, std::string(i, ' '), footer, "\n");
  return text;
}

TEST(CheckerTest, OnlyWhatIsReachedIsChecked) {
  const std::string text = "import nowhere\ndef bad(): return nowhere.x\ndef good(): return 1\n";
  EXPECT_EQ(complaint(text, "good"), "");
  EXPECT_THAT(complaint(text, "bad"), HasSubstr("`nowhere`"));
}

TEST(CheckerTest, AChainOfInferredResultsTakesNoStack) {
  std::string text;
  for (int i = 0; i < 3000; ++i) absl::StrAppend(&text, "def g", i, "(): return g", i + 1, "()\n");
  EXPECT_EQ(complaintOnSmallStack(text + "def g3000(): return 1\n", "g0"), "");
}

TEST(CheckerTest, SettlingATypeChecksOnlyItsReadersAgain) {
  // Each link takes a round, and the budget would not cover checking `large` in all of them.
  std::string text = "def large(a: int):\n" + repeated(" a += 1\n", 2000) + " return a\n";
  for (int i = 0; i < 40; ++i) {
    absl::StrAppend(&text, "G", i, " = []\ndef g", i, "(): G", i, ".append(G", i + 1,
                    "[0] + large(1))\n");
  }
  EXPECT_EQ(complaint(text + "G40 = [1]\n", "", {.max_steps = 150'000}), "");
}

TEST(CheckerTest, WhatASettledTypeLeavesUnreachedIsNotReported) {
  const std::string text = R"(
G = []
def bad() -> None: missing()
def f():
    if not isinstance(G[0], int): bad()
    G.append(1)
)";
  EXPECT_EQ(complaint(text, "f"), "");
}

TEST(CheckerTest, AChainOfAliasesIsRefusedPastItsLimit) {
  std::string text = "def f(x: T0) -> None: pass\n";
  for (int i = 0; i < 3000; ++i) absl::StrAppend(&text, "T", i, " = T", i + 1, "\n");
  EXPECT_THAT(complaintOnSmallStack(text + "T3000 = int\n", "f"), HasSubstr("other names"));
}

TEST(CheckerTest, TheDeepestSyntaxFitsASmallStack) {
  EXPECT_EQ(complaintOnSmallStack("def f(a: int): return " + repeated("abs(", 190) + "a" +
                                  repeated(")", 190)),
            "");
  EXPECT_EQ(complaintOnSmallStack(nested("for _ in range(a):", 97)), "");
  EXPECT_EQ(complaintOnSmallStack(nested("if a > 0 and (a < 5 or a > 9):", 97)), "");
  EXPECT_EQ(complaintOnSmallStack(nested("try:", 20, "finally: a += 1")), "");
}

TEST(CheckerTest, WhatWouldNestOrGrowTooFarIsRefused) {
  EXPECT_THAT(complaintOnSmallStack(nested("try:", 97, "finally: a += 1")),
              HasSubstr("nested more than"));
  EXPECT_THAT(complaintOnSmallStack(nested("def g() -> None:", 97, "a = 0")),
              HasSubstr("too deeply"));
  EXPECT_THAT(complaintOnSmallStack(nested("for _ in (1, 'a', 2.0):", 30)),
              HasSubstr("its budget"));
}

}  // namespace
}  // namespace wick
