// Scripts at and past the limits, taken from source to result on a small stack.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/source/small_stack.h"
#include "wick/wick.h"

namespace wick {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

// The report if the script doesn't compile, and otherwise what `f(3)` gives or raises.
std::string outcome(const std::string& script,
                    const Limits& limits = {.steps = 10'000'000, .memory = 16 << 20}) {
  std::string text;
  onSmallStack([&] {
    const CompileResult compiled = Environment().compile(script, {.expression = "f(3)"});
    text = compiled.report();
    if (!compiled.ok()) return;
    Instance instance(*compiled.program(), {.limits = limits});
    const absl::StatusOr<std::string> result = instance.run();
    text = result.ok() ? *result : result.status().message();
  });
  return text;
}

// `count` copies of `piece`, in which $0 counts from 0, and $1 from 1.
std::string numbered(std::string_view piece, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) absl::SubstituteAndAppend(&text, piece, i, i + 1);
  return text;
}

std::string function(std::string_view body) { return absl::StrCat("def f(n: int):\n ", body); }

TEST(ScriptLimits, EachDepthOfAnExpressionRunsOrIsRefused) {
  struct Form {
    std::string_view before;
    std::string_view after;
  };
  for (const auto& [before, after] : {Form{"-", ""},
                                      {"", " + n"},
                                      {"", ".real"},
                                      {"0 if n < 0 else ", ""},
                                      {"(n > 0 and ", " > 0) + 0"},
                                      {"[", "][0]"},
                                      {"{1: ", "}[1]"},
                                      {"(", ",)"},
                                      {"max(0, ", ")"},
                                      {"torch.jit.annotate(int, ", ")"},
                                      {"math.floor(", ")"},
                                      {"f(", ") if n < 0 else n"},
                                      {"len(f'{", "}')"},
                                      {"'a'.count('a', ", ")"},
                                      {"sum(", " for _ in range(1))"},
                                      {"[", " for _ in range(1)][0]"},
                                      {"(lambda: ", ")()"},
                                      {"min([1], key=lambda _: ", ")"}}) {
    for (const int depth : {20, 32, 48, 64, 98, 196, 400}) {
      const std::string expression = numbered(before, depth) + "n" + numbered(after, depth);
      EXPECT_THAT(outcome(absl::StrCat("import math\ndef f(n: int) -> int:\n x = ", expression,
                                       "\n return 7")),
                  testing::AnyOf("7", HasSubstr("error[too-complex]")))
          << before << "n" << after << ", " << depth << " deep";
    }
  }
}

TEST(ScriptLimits, TheDeepestExpressionInTheDeepestBlockRunsOrIsRefused) {
  for (const std::string_view header : {"if n:", "for _ in range(1):", "while n:"}) {
    std::string blocks = "def f(n: int) -> int:\n";
    for (int depth = 1; depth <= 98; ++depth) {
      absl::StrAppend(&blocks, std::string(depth, ' '), header, "\n");
    }
    for (const std::string_view call : {"abs(", "cast(int, ", "(0 if n < 0 else "}) {
      EXPECT_THAT(outcome(absl::StrCat(blocks, std::string(99, ' '), "return ", numbered(call, 196),
                                       "n", numbered(")", 196), "\n return 0")),
                  testing::AnyOf("3", HasSubstr("error[too-complex]")))
          << header << " and " << call;
    }
  }
}

TEST(ScriptLimits, ATypeCannotGrowWithoutEnd) {
  for (const std::string& body :
       {"t0 = n\n" + numbered(" t$1 = t$0, t$0\n", 40), "t0 = n\n" + numbered(" t$1 = [t$0]\n", 99),
        "t: " + numbered("List[", 99) + "int" + numbered("]", 99) + " = []"}) {
    EXPECT_THAT(outcome(function(body)), HasSubstr("error[too-complex]"));
  }
}

// Every diagnostic, on a line of its own.
std::string complaints(const std::string& script, CompileLimits budget = {}) {
  const CompileResult compiled = Environment().compile(script, {.budget = budget});
  std::string text;
  for (const Diagnostic& found : compiled.diagnostics())
    absl::StrAppend(&text, found.message, "\n");
  return text;
}

auto isOnlyOverBudget(std::string_view unit) {
  return testing::MatchesRegex(
      absl::StrCat("compiling takes more than its budget of [0-9]+ ", unit, "\n"));
}

TEST(CompileBudget, CountsWorkThatEmitsNothing) {
  std::string loops = function("t = (1, 'a', 1, 'a', 1, 'a', 1, 'a')\n");
  for (int depth = 1; depth <= 12; ++depth)
    absl::StrAppend(&loops, std::string(depth, ' '), "for x in t:\n");
  EXPECT_THAT(complaints(loops + std::string(13, ' ') + "pass"), isOnlyOverBudget("[a-z]+"));
  const std::string lambdas =
      "l0 = lambda x: x\n" + numbered("l$1 = lambda x: l$0(l$0(l$0(l$0(x))))\n", 15);
  EXPECT_THAT(complaints(lambdas + function("return l15(n)")), isOnlyOverBudget("[a-z]+"));
}

TEST(CompileBudget, IsSharedByAllFunctions) {
  const std::string lambdas =
      "l0 = lambda x: x + 1\n" + numbered("l$1 = lambda x: l$0(l$0(x))\n", 12);
  const auto users = [&](int count) {
    return lambdas + numbered("def g$0(n: int): return l12(n)\n", count);
  };
  EXPECT_EQ(complaints(users(1)), "");
  EXPECT_THAT(complaints(users(200)), isOnlyOverBudget("[a-z]+"));
}

TEST(CompileBudget, CountsWhatIsCopiedForPathsCallsAndSubclasses) {
  for (const std::string& script :
       {function("while n:\n") + numbered("  v$0 = n\n  if n == $0: break\n", 3000),
        "def g(" + numbered("p$0: int = 0, ", 1000) + "): pass\n" +
            function(numbered("g()\n ", 1000)),
        "from dataclasses import dataclass\n@dataclass\nclass B:\n" +
            numbered(" a$0: int = 0\n", 1000) +
            numbered("@dataclass\nclass C$0(B): pass\n", 1000)}) {
    EXPECT_THAT(complaints(script), isOnlyOverBudget("bytes")) << script.substr(0, 60);
  }
}

TEST(CompileBudget, AHostCanLowerIt) {
  const std::string script = function(numbered("n += $0\n ", 500) + "return n");
  EXPECT_EQ(complaints(script), "");
  EXPECT_EQ(complaints(script, {.max_steps = 3000}),
            "compiling takes more than its budget of 3000 steps\n");
  EXPECT_EQ(complaints(script, {.max_memory = 1000}),
            "compiling takes more than its budget of 1000 bytes\n");
}

TEST(CompileBudget, MayRunOutAnywhere) {
  const std::string script = R"(
from dataclasses import dataclass
SEEN = []
@dataclass
class Point:
    x: int = 0
    def double(self): return Point(2 * self.x)
def f(n: int):
    def add(p: Point): SEEN.append(p.double().x)
    for i, p in enumerate(zip(map(Point, range(n)), (k for k in 'abc'))):
        try: add(p[0])
        finally: n += next(iter(sorted(SEEN, key=lambda v: -v)), i)
    return max(x for x in (n, 1)), {k: [k] for k in SEEN}
)";
  uint64_t steps = 0;
  for (; !complaints(script, {.max_steps = steps}).empty(); steps += 7) {
    ASSERT_THAT(complaints(script, {.max_steps = steps}), isOnlyOverBudget("steps"));
  }
  EXPECT_GT(steps, 100);
}

TEST(ScriptLimits, AChainOfIteratorsRunsOrIsRefused) {
  for (const std::string_view link :
       {"map(abs, g)", "filter(None, g)", "iter(g)", "(x for x in g)",
        "(x for _, x in enumerate(g))", "(lambda h: map(abs, h))(g)"}) {
    const auto chain = [&](int length) {
      return outcome(function("g = map(abs, [n])\n" +
                              numbered(absl::StrCat(" g = ", link, "\n"), length) +
                              " return sum(x for x, _ in zip(g, [0]))"));
    };
    EXPECT_EQ(chain(10), "3") << link;
    EXPECT_THAT(chain(95), testing::AnyOf("3", HasSubstr("error[too-complex]"))) << link;
    EXPECT_THAT(chain(5000), testing::AnyOf("3", HasSubstr("RecursionError"))) << link;
  }
  const std::string nested = numbered("map(abs, ", 101) + "[n]" + numbered(")", 101);
  EXPECT_THAT(outcome(function("return sum(" + nested + ")")),
              HasSubstr("a chain of more than 100 iterators"));
}

TEST(ScriptLimits, ALongStringIsNotCopiedForEachUse) {
  const std::string constants =
      absl::StrCat("S0 = '", std::string(40'000, 'x'), "'\n",
                   numbered("S$1 = S$0, S$0, S$0, S$0, S$0, S$0, S$0, S$0\n", 4));
  EXPECT_EQ(outcome(constants + function("return len(S4[7][7][7][7])")), "40000");
}

TEST(ScriptLimits, AReportStaysShort) {
  const std::string wide = "t0 = n\n" + numbered(" t$1 = t$0, t$0\n", 12) + " x: int = t12";
  const std::string report = outcome(function(wide));
  EXPECT_THAT(report, HasSubstr("`int`"));
  EXPECT_LT(report.size(), 4000);
  EXPECT_THAT(outcome(function("pass\n" + numbered(" print(unknown$0)\n", 2100))),
              HasSubstr("2000 more"));
}

TEST(ScriptLimits, LongFlatScriptsRun) {
  constexpr int kCount = 2000;
  for (const std::string& script : {
           numbered("def g$1(n: int) -> int: return g$0(n)\n", kCount) +
               "def g0(n: int) -> int: return n + 1\n" + function("return g2000(n)"),
           numbered("class C$0:\n def __init__(self): self.v = $0\n", kCount) +
               function("return C4().v"),
           function("pass\n" + numbered(" n = n * 6 % 5\n", kCount) + " return n + 1"),
           function("pass\n" + numbered(" if n == $0: return $1\n", kCount) + " return 0"),
           function("if n < 0: pass\n" + numbered(" elif n == $0: n = $1\n", kCount) + " return n"),
           function("pass\n" + numbered(" v$0 = n\n", kCount) +
                    numbered(" if n > $0: v$0 += 1\n", kCount) + " return v2"),
           function("return [" + numbered("$1, ", kCount) + "][n]"),
           function("return {" + numbered("$0: $1, ", kCount) + "}[n]"),
       }) {
    EXPECT_EQ(outcome(script), "4") << script.substr(0, 80);
  }
}

TEST(ScriptLimits, ARunawayEndsWithItsError) {
  struct Runaway {
    std::string_view body;
    std::string_view error;
  };
  for (const auto& [body, error] : {
           Runaway{"while n: pass", "StepLimitError"},
           {"xs = [n]\n while n: xs += xs", "MemoryError"},
           {"s = 'ab'\n while s: s += s", "MemoryError"},
           {"print([n] * (n << 40))", "MemoryError"},
           {"print('ab' * (n << 40))", "MemoryError"},
           {"print([n, n, n, n] * (1 << 62))", "MemoryError"},
           {"while n: n *= n", "StepLimitError"},
           {"while n: n += n", "StepLimitError"},
           {"print(n << (n << 70))", "OverflowError"},
           {"print(n ** (n << 40))", "MemoryError"},
           {"print((2 - n << 63) % (2 - n) % (3 - n))", "ZeroDivisionError"},
           {"f(n)", "RecursionError"},
           {"print(sorted([n, n], key=g))\ndef g(n: int) -> int:\n f(n)\n return n",
            "RecursionError"},
       }) {
    EXPECT_THAT(outcome(absl::StrCat("def f(n: int) -> None:\n ", body)), StartsWith(error))
        << body;
  }
}

TEST(ScriptLimits, GenericsCannotMultiplyWithoutEnd) {
  // Each runs, with copies that are shared, or is refused for its size.
  const auto ends_well = testing::AnyOf("3", HasSubstr("error[too-complex]"));
  for (const std::string& script : {
           "def g[T](x: T, n: int) -> int: return g([x], n - 1) + 1 if n else 0\n" +
               function("return g(n, n)"),
           "def g(x, n: int) -> int: return g((x, x), n - 1) + 1 if n else 0\n" +
               function("return g(n, n)"),
           "class Box[T]:\n def __init__(self, x: T): self.x = x\n"
           " def wrap(self) -> 'Box[Box[T]]': return Box(self)\n" +
               function("Box(n)" + numbered(".wrap()", 90) + "\n return n"),
           numbered("def g$0[T](x: T) -> int: return g$1([x]) & g$1((x, 1))\n", 12) +
               "def g12[T](x: T) -> int: return 3\n" + function("return g0(n)"),
       }) {
    EXPECT_THAT(outcome(script), ends_well) << script.substr(0, 80);
  }
}

// What `f(3)` gives or raises under limits that are soon reached.
std::string outcomeUnderLowLimits(std::string_view prelude, std::string_view body) {
  return outcome(absl::StrCat(prelude, "\n", function(body)),
                 {.steps = 300'000, .memory = 4 << 20});
}

auto reachesALimit() {
  return testing::AnyOf(StartsWith("StepLimitError"), StartsWith("MemoryError"));
}

TEST(ScriptLimits, GeneratorsStayWithinThem) {
  constexpr std::string_view kGenerators = R"(
def endless() -> Iterator[int]:
 while True: yield 1
def deeper() -> Iterator[int]: yield from deeper()
def relay(items: Iterator[int]) -> Iterator[int]:
 for item in items: yield item
def stubborn() -> Iterator[int]:
 try: yield 1
 finally:
  while True: pass
def chain() -> Iterator[int]:
 items = endless()
 for _ in range(10_000): items = relay(items)
 return items
)";
  for (const std::string_view body :
       {"return sum(endless())", "return list(endless())", "return 2 in endless()",
        "return [endless() for _ in endless()]", "g = stubborn()\n next(g)"}) {
    EXPECT_THAT(outcomeUnderLowLimits(kGenerators, body), reachesALimit()) << body;
  }
  for (const std::string_view body : {"return next(deeper())", "return next(chain())"})
    EXPECT_THAT(outcomeUnderLowLimits(kGenerators, body), StartsWith("RecursionError")) << body;
  EXPECT_EQ(outcomeUnderLowLimits(kGenerators, "chain()\n return n"), "3");
}

TEST(ScriptLimits, BigIntsStayWithinThem) {
  for (const std::string_view body :
       {"return n ** 10**9", "return n << 10**10", "return math.factorial(10**8)",
        "return math.comb(10**9, 10**8)", "return math.isqrt((n << 10**7) - 1)",
        "x = (n << 10**5) - 1\n return pow(n, x, x)", "x = (n << 10**7) - 1\n return x * x",
        "x = (n << 10**7) - 1\n return x // (x >> 5 * 10**6)",
        "return [(n << 10**5) + i for i in range(10**4)]"}) {
    EXPECT_THAT(outcomeUnderLowLimits("", body), reachesALimit()) << body;
  }
  for (const std::string_view body : {"return str(n << 10**6)", "return int('1' * 10**6)"})
    EXPECT_THAT(outcomeUnderLowLimits("", body), StartsWith("ValueError")) << body;
}

TEST(ScriptLimits, RegularExpressionsStayWithinThem) {
  EXPECT_EQ(outcomeUnderLowLimits("import re", "return bool(re.match('(a+)+$', 'a' * 99 + 'b'))"),
            "False");
  for (const std::string_view body : {"return re.sub('', 'a' * 10**4, 'b' * 10**4)",
                                      "for i in range(10**6): re.compile('a' * 500 + str(i))",
                                      "return re.match('(a)' * 10**5, 'a')"}) {
    EXPECT_THAT(outcomeUnderLowLimits("import re", body), reachesALimit()) << body;
  }
  for (const std::string_view body : {"return re.compile('(' * 10**4 + ')' * 10**4)",
                                      "return re.compile('(' * n + 'a' + '{900})' * n)"}) {
    EXPECT_THAT(outcomeUnderLowLimits("import re", body),
                testing::AnyOf(StartsWith("RecursionError"), StartsWith("NotImplementedError")))
        << body;
  }
}

TEST(ScriptLimits, ALongChainOfObjectsIsFreed) {
  EXPECT_EQ(outcome("class Link:\n def __init__(self, rest: 'Optional[Link]'): self.rest = rest\n" +
                    function("chain = Link(None)\n for _ in range(100_000): chain = Link(chain)\n"
                             " return n")),
            "3");
}

}  // namespace
}  // namespace wick
