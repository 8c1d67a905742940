#include "wick/ide/analysis.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/api/source_loader.h"
#include "wick/resolver/documentation.h"
#include "wick/wick.h"

namespace wick::ide {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::StartsWith;

constexpr char kStub[] = R"(from enum import Enum
class Tier(Enum):
    GOLD = 1
class Order:
    """A customer's basket."""
    total: int
    """In cents."""
    def add(self, note: str, *, urgent: bool = False) -> None: ...
class geo(ModuleType):
    @staticmethod
    def dist(a: float, b: float) -> float:
        """How far."""
def tax(net: float, rate: float = 0.2) -> float:
    """What is owed."""
class _TorchOps:
    class shop:
        def mix(x: Tensor) -> Annotated[Tensor, "shop::mix(Tensor x) -> Tensor"]:
            """Stirs it."""
)";

const Environment& host() {
  static const Environment kHost =
      EnvironmentBuilder().declareStub({"host.pyi", kStub}).build().value();
  return kHost;
}

CheckOptions withModules() {
  return {
      .loader = std::make_shared<MemorySourceLoader>(MemorySourceLoader::Files{
          {"util.py", "'Helpers.'\nLIMIT = 3\ndef twice(n: int):\n  'Doubles.'\n  return n * 2\n"},
          {"shapes/__init__.py", "from .square import Square\n"},
          {"shapes/square.py",
           "class Square:\n  def __init__(self, side: int):\n    self.side = side\n"},
          {"broken.py", "def f() -> int:\n  return 'a'\n"},
          {"round_a.py", "from round_b import x\n"},
          {"round_b.py", "from round_a import x\n"}})};
}

// A script in which `$` marks the cursor.
struct Marked {
  explicit Marked(std::string marked, const CheckOptions& options = withModules())
      : text(std::move(marked)) {
    const size_t mark = std::min(text.find('$'), text.size());
    text.erase(mark, 1);
    const std::vector<std::string_view> lines =
        absl::StrSplit(std::string_view(text).substr(0, mark), '\n');
    at = {static_cast<uint32_t>(lines.size() - 1), static_cast<uint32_t>(lines.back().size())};
    analysis = std::make_unique<Analysis>(Analysis::of(host(), {"main.py", text}, options).value());
  }

  std::string text;
  Position at;
  std::unique_ptr<Analysis> analysis;
};

std::string placeOf(Position position) { return absl::StrCat(position.line, ":", position.column); }

std::string hoverIn(std::string text) {
  const Marked script(std::move(text));
  const std::optional<Hover> hover = script.analysis->hover(script.at);
  if (!hover) return "nothing";
  return absl::StrCat(hover->declaration, hover->docstring.empty() ? "" : " | ", hover->docstring);
}

std::vector<std::string> offeredIn(std::string text) {
  const Marked script(std::move(text));
  std::vector<std::string> names;
  for (const Completion& item : script.analysis->complete(script.at).items)
    names.push_back(item.text);
  return names;
}

// The active signature, with its active parameter in angle brackets.
std::string signatureIn(std::string text) {
  const Marked script(std::move(text));
  const std::optional<SignatureHelp> help = script.analysis->signatureHelp(script.at);
  if (!help) return "nothing";
  CallSignature signature = help->signatures[help->active];
  if (!signature.active_parameter) return signature.label;
  const CallSignature::Parameter& parameter = signature.parameters[*signature.active_parameter];
  return signature.label.insert(parameter.end, ">").insert(parameter.begin, "<");
}

std::string definitionIn(std::string text) {
  const Marked script(std::move(text));
  const std::optional<Location> found = script.analysis->definition(script.at);
  return found ? absl::StrCat(found->file, ":", placeOf(found->range.begin)) : "nothing";
}

// The script after a rename, or why there is none.
std::string renamedIn(std::string text, std::string_view name = "NEW") {
  const Marked script(std::move(text));
  const std::optional<Target> target = script.analysis->target(script.at);
  if (!target) return "nothing";
  absl::StatusOr<std::vector<Range>> ranges = script.analysis->rename(*target, name);
  if (!ranges.ok()) return std::string(ranges.status().message());
  std::vector<std::string> lines = absl::StrSplit(script.text, '\n');
  std::ranges::reverse(*ranges);
  for (const auto& [begin, end] : *ranges)
    lines[begin.line].replace(begin.column, end.column - begin.column, name);
  return absl::StrJoin(lines, "\n");
}

std::string withHints(const std::string& text) {
  std::vector<std::string> lines = absl::StrSplit(text, '\n');
  std::vector<Hint> hints = Marked(text).analysis->hints({{0, 0}, {1000, 0}});
  std::ranges::reverse(hints);
  for (const auto& [at, hint] : hints)
    lines[at.line].insert(at.column, absl::StrCat("<", hint, ">"));
  return absl::StrJoin(lines, "\n");
}

// The script after the fix of its one problem.
std::string afterFix(const std::string& text) {
  const std::vector<Problem> problems = Marked(text).analysis->problems();
  if (problems.size() != 1 || !problems[0].fix) return "no fix";
  const auto& [range, replacement, description] = *problems[0].fix;
  std::vector<std::string> lines = absl::StrSplit(text, '\n');
  lines[range.begin.line].replace(range.begin.column, range.end.column - range.begin.column,
                                  replacement);
  return absl::StrJoin(lines, "\n");
}

TEST(Hover, ShowsTheTypeWhereTheNameStands) {
  EXPECT_EQ(hoverIn("def f(x: Optional[int]):\n  if $x is not None:\n    print(x)"),
            "x: Optional[int]");
  EXPECT_EQ(hoverIn("def f(x: Optional[int]):\n  if x is not None:\n    print($x)"), "x: int");
  EXPECT_EQ(hoverIn("def f():\n  $xs = []\n  xs.append('a')"), "xs: List[str]");
  EXPECT_EQ(hoverIn("ys = [$y for y in ['a']]"), "y: str");
  EXPECT_EQ(hoverIn("def f(x):\n  return $x\nf(1)\nf('a')"), "x: Union[int, str]");
  EXPECT_EQ(hoverIn("def f(x: int):\n  return 1\n  print($x)"), "x: int");
  EXPECT_EQ(hoverIn("if __name__ == '__main__':\n  $n = len('a')"), "n: int");
  EXPECT_EQ(hoverIn("class A:\n  def __init__(self):\n    self.$n: Optional[int] = None"),
            "n: Optional[int]");
  EXPECT_EQ(
      hoverIn("class A:\n  n: Optional[int] = None\n  def __init__(self):\n    self.n = None\n"
              "def f(a: A):\n  if a.n:\n    print(a.$n)"),
      "n: int");
  EXPECT_EQ(hoverIn("def f[T](x: T):\n  return $x"), "x: T");
  EXPECT_EQ(hoverIn("class A:\n  @classmethod\n  def m($cls): pass"), "cls: type[A]");
  EXPECT_EQ(hoverIn("$r = range(3)"), "r: range");
  EXPECT_EQ(hoverIn("x = 1 + $2"), "nothing");
  EXPECT_EQ(hoverIn("print($unknown)"), "nothing");
}

TEST(Hover, ShowsSignaturesAndDocstrings) {
  EXPECT_EQ(hoverIn("def f(a: int, /, *, b='x'):\n  '''One.\n\n  Two.\n  '''\n  return a\n$f(1)"),
            "def f(a: int, /, *, b='x') -> int | One.\n\nTwo.");
  EXPECT_EQ(
      hoverIn("class A:\n  'An A.'\n  def __init__(self, n: int): pass\ndef f(a: '$A'): pass"),
      "class A(n: int) | An A.");
  EXPECT_EQ(
      hoverIn(
          "from dataclasses import dataclass\n@dataclass\nclass P:\n  x: int\n  y: int = 2\n$P(1)"),
      "class P(x: int, y: int = 2)");
  EXPECT_EQ(hoverIn("class A:\n  @property\n  def p(self):\n    'Pi.'\n    return 3.1\nA().$p"),
            "p: float | Pi.");
  EXPECT_EQ(hoverIn("N = 4\n'Rows.'\nprint($N)"), "N: int = 4 | Rows.");
  EXPECT_EQ(hoverIn("Row = List[int]\ndef f(r: $Row): pass"), "type Row = List[int]");
  EXPECT_EQ(hoverIn("from util import twice as t\n$t(1)"), "def twice(n: int) -> int | Doubles.");
  EXPECT_EQ(hoverIn("import $util"), "module util | Helpers.");
  EXPECT_THAT(hoverIn("$sorted([1])"), StartsWith("def sorted(iterable, /, *, key=None"));
  EXPECT_EQ(hoverIn("[1].$append(2)"), "def append(item: int, /)");
  EXPECT_THAT(hoverIn("[1].$pop()"), HasSubstr(") -> int"));
  EXPECT_THAT(hoverIn("def f(t: Tensor):\n  t.$sum()"),
              HasSubstr("def sum(*, dtype: Optional[int] = None) -> Tensor"));
}

TEST(Hover, KnowsTheHost) {
  EXPECT_EQ(hoverIn("$tax(1.0)"),
            "def tax(net: float, rate: float = 0.2) -> float | What is owed.");
  EXPECT_EQ(hoverIn("def f(o: $Order): pass"), "class Order | A customer's basket.");
  EXPECT_EQ(hoverIn("def f(o: Order):\n  o.$total = 1"), "total: int | In cents.");
  EXPECT_EQ(hoverIn("from geo import $dist"), "def dist(a: float, b: float) -> float | How far.");
  EXPECT_EQ(hoverIn("def f(t: Tensor):\n  torch.ops.shop.$mix(t)"),
            "def mix(x: Tensor) -> Tensor | Stirs it.");
}

TEST(Completion, OffersMembersInALineThatDoesNotParse) {
  for (const char* line :
       {"o.$", "x = o.$", "return o.$", "if o.$", "if o.$:\n    pass", "print(1, o.$", "print(o.$)",
        "for x in o.$", "xs = [1, o.$\n  return 1", "f'{o.$}'", "[p.$ for p in [o]]", "[o][0].$",
        "x: int = (o).$", "x = 1 1 + o.$", "sorted([o], key=lambda p: p.$)",
        "print(\n    o.$\n  )"}) {
    EXPECT_THAT(offeredIn(absl::StrCat("def f(o: Order):\n  ", line)), ElementsAre("add", "total"))
        << line;
  }
  EXPECT_THAT(offeredIn("def f(o: Optional[Order]):\n  o.t$"), ElementsAre("total"));
  EXPECT_THAT(offeredIn("s = 'a'.strip()\ns.in$"), Contains("index"));
  EXPECT_THAT(offeredIn("xs = []\nxs.$"), Contains("append"));
  EXPECT_THAT(offeredIn("Tier.$"), ElementsAre("GOLD"));
  EXPECT_THAT(offeredIn("import json\njson.du$"), Contains("dumps"));
  EXPECT_THAT(offeredIn("def f(x: Any):\n  x.$"), IsEmpty());
}

TEST(Completion, KnowsClasses) {
  const std::string base =
      "class A:\n  K = 1\n  def __init__(self):\n    self.n = 1\n  def m(self): pass\n";
  EXPECT_THAT(offeredIn(base + "A().$"), ElementsAre("K", "m", "n"));
  EXPECT_THAT(offeredIn(base + "  def g(self):\n    self.$"),
              ElementsAre("K", "g", "m", "n", "__init__"));
  EXPECT_THAT(offeredIn(base + "class B(A):\n  def g(self):\n    super().$"),
              ElementsAre("K", "m", "__init__"));
  EXPECT_THAT(offeredIn(base + "  @classmethod\n  def g(cls):\n    cls.$"),
              IsSupersetOf({"K", "g"}));
  EXPECT_THAT(offeredIn(base + "  def g(self):\n    self.late = 1\n    self.l$"),
              ElementsAre("late"));
  EXPECT_THAT(offeredIn("class P(NamedTuple):\n  x: int\nP(1).$"), IsSupersetOf({"x", "count"}));
  EXPECT_THAT(offeredIn("from enum import Enum\nclass C(Enum):\n  RED = 1\nC.RED.$"),
              IsSupersetOf({"name", "value"}));
}

TEST(Completion, OffersTensorOperators) {
  EXPECT_THAT(offeredIn("def f(t: Tensor):\n  t.$"), IsSupersetOf({"relu", "shape", "view"}));
  EXPECT_THAT(offeredIn("def f(t):\n  return torch.matm$"), Contains("matmul"));
  EXPECT_THAT(offeredIn("import torch.nn.functional as F\nF.soft$"), Contains("softmax"));
  EXPECT_THAT(offeredIn("torch.ops.shop.$"), ElementsAre("mix"));
  EXPECT_THAT(offeredIn("def f(t: torch.Ten$"), Contains("Tensor"));
}

TEST(Completion, OffersTheNamesInScopeNearestFirst) {
  EXPECT_THAT(offeredIn("def tally(taken: int):\n  ta$"), ::testing::Truly([](const auto& names) {
                return names.size() > 3 && names[0] == "taken" && names[1] == "tally" &&
                       names[2] == "tax";
              }));
  EXPECT_THAT(offeredIn("def f(mine: int):\n  pass\n  $\n"),
              IsSupersetOf({"mine", "len", "while"}));
  EXPECT_THAT(offeredIn("def f(mine: int):\n  pass\n$"),
              AllOf(Not(Contains("mine")), Not(Contains("eval"))));
  EXPECT_THAT(offeredIn("from util import *\ntw$"), Contains("twice"));
  for (const char* text :
       {"# t$", "'t$'", "x = 't$", "1.$", "def t$", "def f(t$", "import json as t$"})
    EXPECT_THAT(offeredIn(text), IsEmpty()) << text;
}

TEST(Completion, OffersKeywordArgumentsThatAreNotGivenYet) {
  EXPECT_THAT(offeredIn("tax(1.0, $"), AllOf(Contains("rate="), Not(Contains("net="))));
  EXPECT_THAT(offeredIn("tax(rate=1.0, $)"), AllOf(Contains("net="), Not(Contains("rate="))));
  EXPECT_THAT(offeredIn("def f(o: Order):\n  o.add('a', ur$"), Contains("urgent="));
  EXPECT_THAT(offeredIn("sorted([1], re$"), Contains("reverse="));
  EXPECT_THAT(offeredIn("tax([1, $"), Not(Contains("rate=")));
}

TEST(Completion, OffersImports) {
  EXPECT_THAT(offeredIn("import $"),
              AllOf(IsSupersetOf({"util", "shapes", "geo", "json", "math", "torch"}),
                    Not(Contains("tax"))));
  EXPECT_THAT(offeredIn("from shapes.$"), ElementsAre("square"));
  EXPECT_THAT(offeredIn("import torch.nn.f$"), ElementsAre("functional"));
  EXPECT_THAT(offeredIn("from util import (LIMIT, $"), ElementsAre("LIMIT", "twice"));
  EXPECT_THAT(offeredIn("from shapes import $"), ElementsAre("Square", "square"));
  EXPECT_THAT(offeredIn("from util $"), ElementsAre("import"));
}

TEST(SignatureHelp, FollowsTheArguments) {
  EXPECT_EQ(signatureIn("tax($"), "tax(<net: float>, rate: float = 0.2) -> float");
  EXPECT_EQ(signatureIn("x = tax(max(1, 2), $\ny = 1"),
            "tax(net: float, <rate: float = 0.2>) -> float");
  EXPECT_EQ(signatureIn("tax(rate=1.0, net=[1, $2])"),
            "tax(<net: float>, rate: float = 0.2) -> float");
  EXPECT_EQ(signatureIn("def f(o: Order):\n  o.add('a, b$"),
            "add(<note: str>, *, urgent: bool = False) -> None");
  EXPECT_EQ(signatureIn("from shapes import Square\nSquare($)"), "Square(<side: int>)");
  EXPECT_EQ(signatureIn("def g(*xs: int): pass\ng(1, 2, $"), "g(<*xs: int>) -> None");
  EXPECT_EQ(signatureIn("def f(g: Callable[[int, str], bool]):\n  g(1, $"),
            "g(int, <str>) -> bool");
  EXPECT_THAT(signatureIn("def f(t: Tensor):\n  t.sum(keepdim=$"),
              HasSubstr("<keepdim: bool = False>"));
  EXPECT_EQ(signatureIn("tax(1.0)$"), "nothing");
  EXPECT_EQ(signatureIn("def tax($"), "nothing");
}

TEST(Definition, LeadsIntoImportsTheLibraryAndTheStub) {
  EXPECT_EQ(definitionIn("x = 1\ndef f(x: int):\n  return $x"), "main.py:1:6");
  EXPECT_EQ(definitionIn("x = 1\ndef f():\n  global x\n  $x = 2"), "main.py:0:0");
  EXPECT_EQ(definitionIn("import util\nutil.$LIMIT"), "util.py:1:0");
  EXPECT_EQ(definitionIn("from util import *\n$twice(1)"), "util.py:2:4");
  EXPECT_EQ(definitionIn("from util import twice\ntwice($n=1)"), "util.py:2:10");
  EXPECT_EQ(definitionIn("from shapes import Square\nSquare(1).$side"), "shapes/square.py:2:9");
  EXPECT_EQ(definitionIn("import shapes.$square"), "shapes/square.py:0:0");
  EXPECT_EQ(definitionIn("$tax(1.0)"), "host.pyi:12:4");
  EXPECT_EQ(definitionIn("def f(o: Order):\n  o.$add('')"), "host.pyi:7:8");
  EXPECT_THAT(definitionIn("import re\nre.$compile('a')"), StartsWith("<library re>:"));
  EXPECT_THAT(definitionIn("import torch.nn.functional as F\nF.$relu"),
              StartsWith("<library torch.nn.functional>:"));
  EXPECT_THAT(definitionIn("from round_a import $x"), StartsWith("round_"));
  EXPECT_EQ(definitionIn("$len('')"), "nothing");
}

TEST(Rename, FollowsPythonsScopes) {
  EXPECT_EQ(renamedIn("x = 1\ndef f($x: int):\n  return [x for x in [x]], lambda: f'{x}'\nf(x=x)"),
            "x = 1\ndef f(NEW: int):\n  return [x for x in [NEW]], lambda: f'{NEW}'\nf(NEW=x)");
  EXPECT_EQ(renamedIn("def f():\n  $n = 0\n  def g():\n    nonlocal n\n    n += 1"),
            "def f():\n  NEW = 0\n  def g():\n    nonlocal NEW\n    NEW += 1");
  EXPECT_EQ(
      renamedIn("class $A:\n  def m(self) -> List['A']: return []\ndef f(a: Literal['A']): A()"),
      "class NEW:\n  def m(self) -> List['NEW']: return []\ndef f(a: Literal['A']): NEW()");
  EXPECT_EQ(renamedIn("from util import twice as t\n$t(1)"),
            "from util import twice as NEW\nNEW(1)");
  EXPECT_EQ(renamedIn("from util import $twice as t\nt(1)"), "from util import NEW as t\nt(1)");
}

TEST(Rename, FollowsMembersByType) {
  EXPECT_EQ(renamedIn("class A:\n  def m(self): pass\nclass B(A):\n  def $m(self): super().m()\n"
                      "class C:\n  def m(self): pass\nA().m(); B().m(); C().m()"),
            "class A:\n  def NEW(self): pass\nclass B(A):\n  def NEW(self): super().NEW()\n"
            "class C:\n  def m(self): pass\nA().NEW(); B().NEW(); C().m()");
  EXPECT_EQ(renamedIn("class P(NamedTuple):\n  $x: int\nmatch P(x=1):\n  case P(x=x): P(x).x"),
            "class P(NamedTuple):\n  NEW: int\nmatch P(NEW=1):\n  case P(NEW=x): P(x).NEW");
}

TEST(Rename, RefusesWhatWouldChangeAMeaning) {
  EXPECT_THAT(renamedIn("def f($a: int, b: int): pass", "b"), HasSubstr("has a meaning already"));
  EXPECT_THAT(renamedIn("def f($a: str): return len(a)", "len"),
              HasSubstr("has a meaning already"));
  EXPECT_THAT(renamedIn("$a = 1\ndef f(b: int): return a", "b"),
              HasSubstr("has a meaning already"));
  EXPECT_THAT(renamedIn("class A:\n  k = 1\n  def $m(self): pass", "k"),
              HasSubstr("has a meaning already"));
  EXPECT_THAT(renamedIn("class A:\n  def $m(self): pass\nclass B(A):\n  def k(self): pass", "k"),
              HasSubstr("has a meaning already"));
  EXPECT_THAT(renamedIn("class A:\n  def $m(self): pass\nclass B:\n  def m(self): pass\n"
                        "def f(x: A | B): x.m()"),
              HasSubstr("also uses it for another class's"));
  EXPECT_THAT(renamedIn("$a = 1", "class"), HasSubstr("can't be a name"));
  EXPECT_THAT(renamedIn("$tax(1.0)"), HasSubstr("no script defines it"));
  EXPECT_THAT(renamedIn("from json import $dumps"), HasSubstr("Wick's own"));
  EXPECT_EQ(renamedIn("b = 1\ndef f($a: int): return a", "b"), "b = 1\ndef f(b: int): return b");
}

TEST(Rename, KnowsWhatTwoUnderscoresMean) {
  for (const char* name : {"__m", "__len__"}) {
    EXPECT_THAT(renamedIn("class A:\n  def $m(self): pass\nA().m()", name),
                HasSubstr("a meaning of its own"));
  }
  EXPECT_EQ(renamedIn("class A:\n  def $__m(self): self.__m()", "__k"),
            "class A:\n  def __k(self): self.__k()");
  EXPECT_THAT(renamedIn("class A:\n  def $__m(self): pass\nA()._A__m()", "__k"),
              HasSubstr("its class's name in front"));
}

TEST(Rename, FindsQuotedTypesOutsideAnnotations) {
  EXPECT_EQ(renamedIn("class $A: pass\ncast('List[A]', 'A')\nT = TypeVar('T', bound='A')"),
            "class NEW: pass\ncast('List[NEW]', 'A')\nT = TypeVar('T', bound='NEW')");
  EXPECT_THAT(renamedIn("class $A: pass\nAll = List['Optional[A]']"), HasSubstr("in a string"));
  EXPECT_THAT(renamedIn("from enum import Enum\nclass Color(Enum):\n  $RED = 1\nColor['RED']"),
              HasSubstr("in a string"));
  EXPECT_EQ(renamedIn("$a = {'a': 1}\na['a']"), "NEW = {'a': 1}\nNEW['a']");
}

TEST(Rename, TakesAParameterWithThoseOfOverridesAndOverloads) {
  EXPECT_EQ(renamedIn("class A:\n  def m(self, n: int): pass\n"
                      "class B(A):\n  def m(self, $n: int): print(n)\n  def k(self, n: int): pass\n"
                      "def f(a: A): a.m(n=1)"),
            "class A:\n  def m(self, NEW: int): pass\n"
            "class B(A):\n  def m(self, NEW: int): print(NEW)\n  def k(self, n: int): pass\n"
            "def f(a: A): a.m(NEW=1)");
  EXPECT_EQ(renamedIn("@overload\ndef f($n: int) -> None: ...\ndef f(n: object): pass\nf(n=1)"),
            "@overload\ndef f(NEW: int) -> None: ...\ndef f(NEW: object): pass\nf(NEW=1)");
  EXPECT_EQ(renamedIn("def f($key: int): return sorted([key], key=abs)"),
            "def f(NEW: int): return sorted([NEW], key=abs)");
}

TEST(Rename, RefusesIfItCannotSeeEveryUse) {
  EXPECT_THAT(renamedIn("class M(TypedDict):\n  $k: int\nM(k=1)['k']"), HasSubstr("`TypedDict`"));
  for (const char* script :
       {"def f($n: int): pass\ng = f\ng(n=1)",
        "from functools import partial\ndef f($n: int): pass\npartial(f, n=1)",
        "from dataclasses import *\n@dataclass\nclass P:\n  $x: int\nreplace(P(1), x=2)",
        "class A:\n  def __call__(self, $n: int): pass\nA()(n=1)",
        "class A:\n  def $m(self): pass\ndef f(a: Any): a.m()"}) {
    EXPECT_THAT(renamedIn(script), HasSubstr("the types there don't tell")) << script;
  }
  EXPECT_THAT(renamedIn("class A:\n  $k = 1\ngetattr(A(), 'k')"), HasSubstr("in a string"));
  EXPECT_THAT(renamedIn("__all__ = ['f']\ndef $f(): pass"), HasSubstr("in a string"));
  const std::string protocol = "class P(Protocol):\n  def m(self, n: int) -> None: ...\n";
  EXPECT_THAT(renamedIn(protocol + "class A:\n  def $m(self, n: int) -> None: pass\np: P = A()"),
              HasSubstr("the protocol `P`"));
  EXPECT_THAT(renamedIn(protocol + "class A:\n  def m(self, $n: int) -> None: pass\n"
                                   "def f(p: P): p.m(n=1)\nf(A())"),
              HasSubstr("another class's"));
}

TEST(Outline, ListsDefinitionsAsATree) {
  const std::vector<Symbol> symbols = Marked(
                                          "import json\nN = 1\nclass A:\n  x: int\n  def m(self, "
                                          "p: int):\n    y = 1\n    def g(): pass")
                                          .analysis->symbols();
  ASSERT_EQ(symbols.size(), 2);
  EXPECT_EQ(symbols[0].kind, Kind::Constant);
  ASSERT_EQ(symbols[1].children.size(), 2);
  const Symbol& method = symbols[1].children[1];
  EXPECT_EQ(method.kind, Kind::Method);
  EXPECT_EQ(placeOf(method.name_range.begin) + " " + placeOf(method.range.end), "4:6 6:17");
  ASSERT_EQ(method.children.size(), 1);
  EXPECT_EQ(method.children[0].name, "g");
}

TEST(Outline, HintsAtWhatIsNotObvious) {
  EXPECT_EQ(
      withHints(
          "def f(s: str = (')') ) :\n  n = 0\n  for w in s.split():\n    n = len(w)\n  return n"),
      "def f(s: str = (')') )< -> int> :\n  n = 0\n  for w<: str> in s.split():\n    n = len(w)\n  "
      "return n");
  EXPECT_EQ(
      withHints("class A:\n  def __init__(self, t):\n    self.xs = [t]\na = A(1.5)\nb: A = a"),
      "class A:\n  def __init__(self, t<: float>):\n    self.xs<: List[float]> = [t]\na = "
      "A(1.5)\nb: A = a");
}

TEST(Problems, OfAnImportStandAtWhatLeadsThere) {
  const std::vector<Problem> problems =
      Marked("import broken\ndef g():\n  broken.f()").analysis->problems();
  ASSERT_EQ(problems.size(), 1);
  EXPECT_THAT(problems[0].message, StartsWith("in broken.py, line 2: expected `int`"));
  EXPECT_EQ(problems[0].range.begin.line, 2);
  EXPECT_EQ(problems[0].labels[0].location.file, "broken.py");
}

TEST(Problems, OfABrokenLineAreOnlyItsSyntax) {
  const std::vector<Problem> problems =
      Marked("def f():\n  x = nobody(1 + 'a', [].").analysis->problems();
  ASSERT_EQ(problems.size(), 1);
  EXPECT_EQ(problems[0].code, Code::UnbalancedBracket);
}

TEST(Problems, LeaveOnlyWholeNodes) {
  EXPECT_EQ(hoverIn("xs = [1]\nprint($xs, [*x for x in xs])"), "xs: List[int]");
  EXPECT_EQ(hoverIn("xs = [1]\nprint($xs, x for x in xs)"), "xs: List[int]");
}

TEST(Problems, HaveFixes) {
  EXPECT_EQ(afterFix("taxx(1.0)"), "tax(1.0)");
  EXPECT_EQ(afterFix("if 1 > 0\n  pass"), "if 1 > 0:\n  pass");
  EXPECT_EQ(afterFix("x = True&&False"), "x = True and False");
  EXPECT_EQ(afterFix("x = 1\nx++"), "x = 1\nx += 1");
  EXPECT_EQ(afterFix("[1].push(2)"), "[1].append(2)");
  EXPECT_EQ(afterFix("x = !True"), "x = not True");
  EXPECT_EQ(afterFix("print 'a', 1 # b"), "print('a', 1) # b");
  EXPECT_EQ(afterFix("print(1 # b"), "print(1) # b");
  EXPECT_EQ(afterFix("x = 'a"), "x = 'a'");
  EXPECT_EQ(afterFix("'Doc.'\nheapq.heapify([1])"), "'Doc.'\nimport heapq\nheapq.heapify([1])");
  EXPECT_EQ(afterFix("n = 0\ndef f():\n  'Doc.'\n  n += 1"),
            "n = 0\ndef f():\n  'Doc.'\n  global n\n  n += 1");
}

TEST(Problems, CloseAStringInsideItsBrackets) {
  EXPECT_EQ(afterFix("print(\"abc)"), "print(\"abc\")");
  EXPECT_EQ(afterFix("print([f'a{1}])  "), "print([f'a{1}'])  ");
  EXPECT_EQ(afterFix("if len('a):\n  pass"), "if len('a'):\n  pass");
  EXPECT_EQ(afterFix("x = [\n  'a,\n]"), "x = [\n  'a',\n]");
  EXPECT_EQ(afterFix("x = 'a):"), "x = 'a):'");
}

TEST(Problems, HaveFixesThatAreSpeltAsTheScriptIs) {
  const std::string start = "class A:\n  def __init__(self):\n    self.__name = 1\n";
  EXPECT_EQ(afterFix(start + "  def m(self): return self.__nme"),
            start + "  def m(self): return self.__name");
  EXPECT_EQ(afterFix("heapq.heapify([1])\r\n"), "import heapq\r\nheapq.heapify([1])\r\n");
  EXPECT_EQ(afterFix("def f(o: Order): return getattr(o, 'totl')"), "no fix");
}

TEST(Positions, CountWhatTheEncodingDoes) {
  const std::string text = "\uFEFFs = 'é😀'; n = len(s)\r\nprint(n)";
  for (const auto& [encoding, column] :
       {std::pair(Encoding::Utf8, 17U), {Encoding::Utf16, 12U}, {Encoding::Utf32, 11U}}) {
    Analysis analysis = Analysis::of(host(), text, {}, encoding).value();
    EXPECT_EQ(analysis.definition({1, 6}).value_or(Location()).range.begin, (Position{0, column}));
    EXPECT_EQ(analysis.hover({0, column}).value_or(Hover()).declaration, "n: int");
    EXPECT_FALSE(analysis.hover({99, 99}));
  }
}

class Sensor final : public SugaredValue {
 public:
  std::string kind() const override { return "the sensor"; }
  Role role() const override { return Role::Module; }
  SugaredValuePtr member(std::string_view name) override {
    if (name == "faulty") throw std::runtime_error("no signal");
    return name == "heat" ? std::make_shared<ConstantValue>(IValue(21.5)) : nullptr;
  }
  std::vector<std::string> memberNames() override { return {"heat"}; }
  void document(Documentation& out) override { out.remark.docstring = "On the roof."; }
};

class SensorResolver final : public Resolver {
 public:
  SugaredValuePtr resolveValue(std::string_view name, GraphFunction&, SourceRange) override {
    return name == "sensor" ? std::make_shared<Sensor>() : nullptr;
  }
  TypePtr resolveType(std::string_view, SourceRange) override { return nullptr; }
};

TEST(OwnResolver, AnswersToo) {
  const CheckOptions options = {.resolver = std::make_shared<SensorResolver>()};
  const Marked script("print(sensor.$", options);
  const std::vector<Completion> items = script.analysis->complete(script.at).items;
  ASSERT_EQ(items.size(), 1);
  EXPECT_EQ(items[0].text + ": " + items[0].detail, "heat: float");
  EXPECT_EQ(script.analysis->hover({0, 7}).value_or(Hover()).docstring, "On the roof.");

  const Marked failing("print(sensor.$faulty)", options);
  EXPECT_THAT(failing.analysis->problems().at(0).message, HasSubstr("no signal"));
  EXPECT_FALSE(failing.analysis->hover(failing.at));
}

}  // namespace
}  // namespace wick::ide
