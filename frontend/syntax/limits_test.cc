#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/printer.h"
#include "wick/frontend/syntax/test_support.h"
#include "wick/frontend/syntax/visitor.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/small_stack.h"

namespace wick::ast {
namespace {

std::string repeat(std::string_view text, size_t count) {
  std::string result;
  for (size_t i = 0; i < count; ++i) result += text;
  return result;
}

std::string nestBlocks(std::string_view header, size_t depth, std::string_view innermost) {
  std::string text;
  for (size_t i = 0; i < depth; ++i) absl::StrAppend(&text, std::string(i, ' '), header, "\n");
  return absl::StrCat(text, std::string(depth, ' '), innermost, "\n");
}

int heightOf(const Expr& expr) {
  int tallest = 0;
  forEachChild(expr, [&](const Expr& child) { tallest = std::max(tallest, heightOf(child)); });
  return tallest + 1;
}

// Parses, walks and prints the text, and returns whether it was refused as too complex.
bool isRefused(const std::string& text) {
  struct HeightCheck : Visitor {
    void visitExpr(const Expr& expr) override { EXPECT_LE(heightOf(expr), kMaxExpressionDepth); }
  };
  bool refused = false;
  onSmallStack([&] {
    const Parsed parsed(text);
    HeightCheck().visitBlock(parsed.ast->body());
    EXPECT_FALSE(printAst(*parsed.ast).empty());
    refused = parsed.diagnostics.hasErrors();
    if (refused) {
      EXPECT_EQ(parsed.diagnostics.size(), 1);
      EXPECT_EQ(parsed.diagnostics.all()[0].code, Code::TooComplex) << parsed.complaint();
    }
  });
  return refused;
}

struct Nesting {
  const char* before;
  const char* after;
  size_t deepest;  // That is accepted.
};

std::string nest(const Nesting& form, size_t depth) {
  return repeat(form.before, depth) + "a" + repeat(form.after, depth);
}

TEST(Limits, EachFormOfExpressionWithinTheDeepestBlock) {
  for (const Nesting& form : {Nesting{"(", ")", 199},
                              {"(", ",)", 199},
                              {"[", "]", 199},
                              {"[*", "]", 99},
                              {"{", "}", 199},
                              {"{a: ", "}", 199},
                              {"f(", ")", 199},
                              {"f(k=", ")", 199},
                              {"a[", "]", 199},
                              {"a[a, :", "]", 66},
                              {"-", "", 199},
                              {"not ", "", 199},
                              {"a ** ", "", 199},
                              {"", " + a", 199},
                              {"", ".b", 199},
                              {"", "()", 199},
                              {"", "[0]", 199},
                              {"a if a else ", "", 199},
                              {"lambda: ", "", 199},
                              {"lambda a=", ": a", 199},
                              {"(a := ", ")", 199},
                              {"(yield ", ")", 199},
                              {"await (", ")", 199},
                              {"(a or ", ")", 99},
                              {"[a for a in ", "]", 99},
                              {"f'{", "}'", 99}}) {
    SCOPED_TRACE(nest(form, 2));
    const auto module = [&](size_t depth) {
      return nestBlocks("if a:", kMaxBlockDepth, nest(form, depth));
    };
    EXPECT_FALSE(isRefused(module(form.deepest)));
    EXPECT_TRUE(isRefused(module(form.deepest + 1)));
    EXPECT_TRUE(isRefused(module(5000)));
  }
}

TEST(Limits, ClausesAndSpecsCountAsLevels) {
  EXPECT_TRUE(isRefused("[a" + repeat(" for a in a", 500) + "]"));
  EXPECT_TRUE(isRefused("[a for a in a" + repeat(" if a", 500) + "]"));
  EXPECT_TRUE(isRefused("f'" + repeat("{a:", 5000) + repeat("}", 5000) + "'"));
  EXPECT_TRUE(isRefused("with a" + repeat(", a", 500) + ": pass"));
  EXPECT_TRUE(isRefused(repeat("@a\n", 500) + "def f(): pass"));
}

TEST(Limits, Patterns) {
  for (const Nesting& form :
       {Nesting{"[", "]", 65}, {"(1 | ", " as b)", 65}, {"C(k=", ")", 65}, {"{1: ", "}", 65}}) {
    SCOPED_TRACE(nest(form, 2));
    EXPECT_FALSE(isRefused("match a:\n case " + nest(form, form.deepest) + ": pass"));
    EXPECT_TRUE(isRefused("match a:\n case " + nest(form, 5000) + ": pass"));
  }
}

TEST(Limits, Blocks) {
  for (const char* header :
       {"if a:", "while a:", "for a in a:", "with a:", "def f():", "class C:"}) {
    SCOPED_TRACE(header);
    EXPECT_FALSE(isRefused(nestBlocks(header, kMaxBlockDepth, "pass")));
    EXPECT_TRUE(isRefused(nestBlocks(header, kMaxBlockDepth + 1, "pass")));
    EXPECT_TRUE(isRefused(nestBlocks(header, 1000, "pass")));
  }
}

TEST(Limits, ATypeCommentHasALimitOfItsOwn) {
  const std::string deep = nest({"a[", "]", 0}, 5000);
  EXPECT_FALSE(isRefused(nestBlocks("def f():", kMaxBlockDepth, "x = 1  # type: " + deep)));
}

TEST(Limits, FlatFormsHaveNone) {
  constexpr size_t kLength = 10'000;
  EXPECT_FALSE(isRefused("if a: pass\n" + repeat("elif a: pass\n", kLength)));
  EXPECT_FALSE(isRefused("a" + repeat(" and a", kLength)));
  EXPECT_FALSE(isRefused("a" + repeat(" < a", kLength)));
  EXPECT_FALSE(isRefused("[" + repeat("a, ", kLength) + "]"));
  EXPECT_FALSE(isRefused(repeat("9", 100 * kLength)));
}

TEST(Limits, EachUnclosedBracketIsReported) {
  EXPECT_EQ(Parsed(repeat("x = f(1\n", 20'000)).diagnostics.size(), 20'000);
}

}  // namespace
}  // namespace wick::ast
