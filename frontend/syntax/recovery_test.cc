#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/frontend/syntax/printer.h"
#include "wick/frontend/syntax/test_support.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"

namespace wick::ast {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

struct Mistake {
  const char* text;
  uint32_t line;
  const char* complaint;
};

// Each text gives one error, and what follows it is parsed as usual.
void expectMistakes(Code code, std::initializer_list<Mistake> mistakes) {
  for (const auto& [text, line, complaint] : mistakes) {
    SCOPED_TRACE(text);
    const Parsed parsed(absl::StrCat(text, "\nafter = 1\n"));
    EXPECT_THAT(parsed.complaint(), HasSubstr(complaint));
    EXPECT_THAT(parsed.tree(), EndsWith(" (assign after 1)"));
    EXPECT_EQ(parsed.diagnostics.size(), 1);
    for (const Diagnostic& diagnostic : parsed.diagnostics.all()) {
      EXPECT_EQ(codeName(diagnostic.code), codeName(code));
      EXPECT_EQ(parsed.source->line(diagnostic.range.begin), line);
    }
  }
}

TEST(Recovery, Expressions) {
  expectMistakes(Code::InvalidSyntax, {
                                          {"y = x *  # why", 1, "expected an expression after `*`"},
                                          {"x = [\n a,\n b c,\n]", 3, "put a comma"},
                                          {"x = [\n a\n b,\n]", 2, "put a comma"},
                                          {"f(a=1, 2)", 1, "positional argument can't follow"},
                                          {"f(a, b for b in c)", 1, "parentheses of its own"},
                                          {"f(a.b=1)", 1, "write `==`"},
                                          {"x = a if b", 1, "expected `else`"},
                                          {"x = a && b", 1, "write `and`"},
                                          {"x++", 1, "write `+= 1`"},
                                          {"x = !a", 1, "write `not`"},
                                          {"x = a == not b", 1, "`not` needs parentheses"},
                                          {"x = *a", 1, "add a comma"},
                                          {"x = [*a for a in b]", 1, "second `for`"},
                                          {"x = {a: 1, b}", 1, "after the dict's key"},
                                          {"x := 1", 1, "needs parentheses"},
                                          {"x = a.class", 1, "`class` is a keyword"},
                                          {"x = f'{}'", 1, "expected an expression"},
                                          {"x = f'{a!z}'", 1, "`!r`, `!s` or `!a`"},
                                          {"x = 'a' b'b'", 1, "can't be joined"},
                                          {"x = a \\ b", 1, "backslash"},
                                      });
}

TEST(Recovery, Statements) {
  expectMistakes(Code::InvalidSyntax,
                 {
                     {"if x > 0\n a\nelse:\n b", 1, "add a colon"},
                     {"if x = 1:\n a", 1, "write `==`"},
                     {"if x === 1:\n a", 1, "no `===`"},
                     {"if x =< 1:\n a", 1, "write `<=`"},
                     {"if a and\n   b:\n c", 1, "after `and`"},
                     {"if a: b\nelse if c:\n d\nelse:\n e", 2, "write `elif`"},
                     {"if a: b\nelseif c:\n d\nelse:\n e", 2, "did you mean `elif`?"},
                     {"a\nelse:\n b", 2, "belongs to no `if`"},
                     {"retrun x", 1, "did you mean `return`?"},
                     {"print 'a'", 1, "print(...)"},
                     {"// note", 1, "begins with `#`"},
                     {"import a from b", 1, "from module import name"},
                     {"for x of y:\n a", 1, "expected `in`"},
                     {"try:\n a", 1, "no `except` or `finally`"},
                     {"try: a\nexcept A, e: b", 2, "need parentheses"},
                     {"try: a\nexcept: b\nexcept A: c", 2, "must come last"},
                     {"try: a\nexcept A: b\nexcept* B: c", 3, "both"},
                     {"def f:\n a", 1, "needs parentheses"},
                     {"def f(a=1, b): c", 1, "without a default"},
                     {"def f(*): c", 1, "bare `*`"},
                     {"def f(**a, b): c", 1, "no parameter may follow"},
                     {"@a", 1, "followed by `def` or `class`"},
                     {"match a:\n case b + 1: c\n case _: d", 2, "expected `:`"},
                     {"match a:\n case [*b, *c]: d", 2, "only one `*`"},
                     {"match a:\n b = 1", 2, "expected `case`"},
                     {"match a:\n case R: b\n case G: c\n case B: d", 2, "`Color.R`"},
                     {"match a:\n case (1 | _) as b: c\n case 2: d", 2, "to the end"},
                     {"for (i = 0; i < 3; i++):\n a", 1, "range(n)"},
                     {"def f() => int:\n a", 1, "`def f() -> int:`"},
                     {"if a {}", 1, "no braces"},
                     {"int z = 3", 1, "`z: int = ...`"},
                     {"throw a", 1, "write `raise`"},
                 });
}

TEST(Recovery, Targets) {
  expectMistakes(Code::InvalidTarget, {
                                          {"len(a) = 3", 1, "can't assign to a function call"},
                                          {"a, (b, 1) = c", 1, "can't assign to a number"},
                                          {"*a, *b = c", 1, "only one target"},
                                          {"a, b += 1", 1, "can't update a tuple"},
                                          {"a, b: int", 1, "can't annotate a tuple"},
                                          {"del f()", 1, "can't delete"},
                                          {"for None in a: b", 1, "`None`"},
                                          {"with a as b + c: d", 1, "operator"},
                                      });
}

TEST(Recovery, Brackets) {
  expectMistakes(Code::UnbalancedBracket, {
                                              {"x = [a, b)", 1, "doesn't match"},
                                              {"x = [f(a, b]\ny = 2", 1, "doesn't match"},
                                              {"x = a)", 1, "closes nothing"},
                                              {"x = f(a,\n  b\ny = (2\n)", 1, "never closed"},
                                              {"def f(a:\n b = 1\n return b", 1, "never closed"},
                                              {"x = f'{a'", 1, "`{` in an f-string"},
                                              {"x = f'{a:3'", 1, "`{` in an f-string"},
                                              {"x = f'a}'", 1, "write `}}`"},
                                          });
}

TEST(Recovery, Indentation) {
  expectMistakes(Code::BadIndentation,
                 {
                     {"a\n  b\n  c", 2, "unexpected indentation"},
                     {"if a:\n    b\n  c\n  d", 3, "matches no open block"},
                     {"if a:\n    b\n  else:\n    c", 3, "no open block"},
                     {"if a:\n        b\n\tc", 3, "tabs and spaces"},
                     {"if a:\n\tif b:\n        c", 3, "mix tabs and spaces"},
                     {"match a:\ncase 1:\n b\ncase 2:\n c", 2, "after `match`"},
                     {"def f():\nb", 2, "indented block after `def`"},
                 });
}

TEST(Recovery, LiteralsAndCharacters) {
  expectMistakes(
      Code::UnterminatedString,
      {{"x = 'a", 1, "closing quote"}, {"f(\"a)", 1, "add `\"`"}, {"f'{a}", 1, "quote"}});
  expectMistakes(Code::InvalidLiteral, {
                                           {"x = 012", 1, "`0o`"},
                                           {"x = 0b12", 1, "0 and 1"},
                                           {"x = 1__0", 1, "between two digits"},
                                           {"x = 2y", 1, "can't begin with a digit"},
                                           {"x = 'C:\\Users'", 1, "put `r` before"},
                                           {"x = b'é'", 1, "only ASCII"},
                                       });
  expectMistakes(Code::InvalidCharacter, {
                                             {"x = “a”", 1, "curly quote"},
                                             {"x =\u00a00", 1, "no-break space"},
                                             {"if a:\n\u00a0b\n c", 2, "no-break space"},
                                             {"x = a€", 1, "U+20AC"},
                                             {"x = $a", 1, "`$`"},
                                         });
}

TEST(Recovery, AFileThatIsNotTextGivesOneError) {
  using std::string_literals::operator""s;
  for (const auto& [text, complaint] :
       {std::pair("\xFF\xFEx\0=\0"s, "UTF-16"), std::pair("x\0=\0y\0"s, "UTF-16"),
        std::pair("a\n# caf\xE9\n("s, "Latin-1"), std::pair("a = 1\n\0\n("s, "NUL"),
        std::pair("x = '''a\n(\n"s, "add `'''`")}) {
    const Parsed parsed(text);
    EXPECT_EQ(parsed.diagnostics.size(), 1) << complaint;
    EXPECT_THAT(parsed.complaint(), HasSubstr(complaint));
  }
}

TEST(Recovery, BrokenStatementsKeepTheirNames) {
  EXPECT_EQ(Parsed("a, b = c = d +\ne: int = ]\nf(g) = 1\nfrom m import h i").tree(),
            "(error a b c) (error e) (error) (error h i)");
  EXPECT_EQ(Parsed("def f(a b): pass\nclass C(: pass\ndfe g():\n pass").tree(),
            "(error f) (error C) (error g)");
  EXPECT_EQ(Parsed("def f(a)\n for b in +:\n  pass").tree(),
            "(def f (param a) (for b (error) (pass)))");
}

TEST(Recovery, BrokenLinesKeepTheirValues) {
  const Parsed parsed("x = f(a, b.\nif c.:\n pass");
  const Exprs values = parsed.stmt(0).as<ErrorStmt>().unfinished;
  ASSERT_EQ(values.size(), 1);
  const auto& call = values[0]->as<Call>();
  ASSERT_EQ(call.args.size(), 2);
  const auto& attribute = call.args[1].value->as<Attribute>();
  EXPECT_FALSE(attribute.attr);
  EXPECT_EQ(attribute.attr.range.begin, attribute.value->range.end + 1);
  EXPECT_TRUE(parsed.stmt(1).as<If>().arms[0].test->as<ErrorExpr>().unfinished->is<Attribute>());
  EXPECT_TRUE(Parsed(std::string(300, '-') + "a.").stmt(0).as<ErrorStmt>().unfinished.empty());
}

TEST(Recovery, IndependentMistakesAreAllReported) {
  const Parsed parsed("def f(a b):\n x = (1\n y = 2 +\n z = 3\n   w\n return 'a\nif b\n 1 = c\n");
  std::vector<uint32_t> lines;
  for (const Diagnostic& diagnostic : parsed.diagnostics.sorted()) {
    lines.push_back(parsed.source->line(diagnostic.range.begin));
  }
  EXPECT_THAT(lines, ElementsAre(1, 2, 3, 5, 6, 7, 8));
}

TEST(Recovery, AnyTokensGiveATreeAndErrorsWithinTheSource) {
  const std::vector<std::string_view> pieces = absl::StrSplit(
      "a~1~'s'~f'~f'''~'~'''~{~}~(~)~[~]~:~,~=~*~**~.~!~:=~;~@~\\~\n~\n ~\n  ~\n\t~ ~é~# type: (~"
      "if ~else~for ~ in ~def ~class ~lambda ~match ~case ~try~except~with ~ as ~not ~yield ~"
      "async ~import ~from ~type ~del ",
      '~');
  std::mt19937 random(1);  // NOLINT: the same cases on every run.
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (size_t count = random() % 14; count > 0; --count) text += pieces[random() % pieces.size()];
    const Parsed parsed(text);
    ASSERT_EQ(parsed.ast->flags().has_error, parsed.diagnostics.hasErrors()) << text;
    ASSERT_THAT(printAst(*parsed.ast), ::testing::StartsWith("(module")) << text;
    for (const Diagnostic& diagnostic : parsed.diagnostics.all()) {
      ASSERT_LE(diagnostic.range.begin, diagnostic.range.end) << text;
      ASSERT_TRUE(parsed.source->contains(diagnostic.range.begin)) << text;
      ASSERT_TRUE(parsed.source->contains(diagnostic.range.end)) << text;
    }
  }
}

}  // namespace
}  // namespace wick::ast
