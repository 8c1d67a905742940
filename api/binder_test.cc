#include "wick/api/binder.h"

#include <complex>
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick.h"

namespace wick {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

enum class Color : uint8_t { Red = 1, Green = 2, Unnamed = 4 };

struct Point {
  double x = 0;
  double y = 0;
};

struct Named {
  std::string label() const noexcept { return "<" + name + ">"; }
  std::string name;
};

struct Line : Named {
  void shift(double by) { start.x += by; }
  Point start;
  Point end;
  int id = 7;
};

double half(double x) { return x / 2; }

template <typename T>
void defEcho(Binder& binder, std::string_view name) {
  binder.def(name, [](T value) { return value; });
}

void bindFunctions(Binder& top) {
  top.def("half", half);
  top.def("scale", [](double x, double by) { return x * by; }, {"x", {"by", 2}});
  top.def("kind", [](int64_t) { return "int"; });
  top.def("kind", [](const std::string&) { return "str"; });
  top.def("owned", [held = std::make_unique<int>(3)] { return *held; });
  top.def("huge", [] { return std::numeric_limits<uint64_t>::max(); });
  top.def("push", [](std::vector<int>& list) { list.push_back(9); });
  top.def("put", [](std::map<std::string, int>& dict) { dict["z"] = 1; });
  top.def("which", [](const std::variant<int, std::string, std::vector<double>>& value) {
    return value.index();
  });
  top.defDynamic(
      "count(int[] items, *, int extra=0) -> int", [](Instance&, std::span<IValue> values) {
        return IValue(static_cast<int64_t>(values[0].elements().size()) + values[1].toInt());
      });
  top.defDynamic("demo::twice(int n) -> int",
                 [](Instance&, std::span<IValue> values) { return IValue(2 * values[0].toInt()); });
  top.defDynamic("lie() -> int", [](Instance&, std::span<IValue>) { return IValue("text"); });
  defEcho<int8_t>(top, "byte");
  defEcho<bool>(top, "flag");
  defEcho<std::string_view>(top, "view");
  defEcho<std::complex<double>>(top, "wave");
  defEcho<std::optional<uint8_t>>(top, "maybe");
  defEcho<std::vector<bool>>(top, "flags");
  defEcho<std::deque<std::pair<std::string, float>>>(top, "pairs");
  defEcho<std::vector<std::byte>>(top, "raw");
  defEcho<std::set<int>>(top, "ints");
  defEcho<absl::flat_hash_map<std::string, std::vector<int>>>(top, "table");
  defEcho<std::tuple<int, std::variant<std::monostate, bool, std::string>>>(top, "mixed");
  defEcho<IValue>(top, "anything");
}

void bindFailures(Binder& top) {
  top.def("checked", [](int n) -> absl::StatusOr<int> {
    if (n < 0) return scriptException(ExceptionKind::ValueError, "negative");
    if (n == 0) return absl::InternalError("zero");
    return n;
  });
  top.def("require", [](const std::string& text) {
    return text.empty() ? absl::NotFoundError("empty") : absl::OkStatus();
  });
  top.def("throws", [](int how) {
    if (how == 0) throw std::out_of_range("too far");
    if (how == 1) throw std::runtime_error("broken");
    throw how;
  });
  top.def("throws", [](const std::string& text) { throw std::invalid_argument(text); });
}

void bindValues(Binder& top) {
  top.constant("LIMIT", 10).constant("NAME", "wick").constant("ORIGIN", Point{});
  top.constant("PRIMES", std::vector<int>{2, 3}).constant("CAP", std::optional<int>(5));
  top.variable("ticket", [next = 0]() mutable { return ++next % 2; });
  top.def("paint", [](Color color) { return color; }, {{"color", Color::Green}});
  top.def("unnamed", [] { return Color::Unnamed; });
  top.bindEnum<Color>("Color", {{"RED", Color::Red}, {"GREEN", Color::Green}});
  top.bindNamespace("units").constant("KM", 1000.0).bindNamespace("old").def("half", half);
}

void bindClasses(Binder& top) {
  top.bindNamespace("geo")
      .bindClass<Point>("Point")
      .constructor<double, double>({"x", {"y", 0.0}})
      .field("x", &Point::x)
      .property(
          "y", [](const Point& self) { return self.y; }, [](Point& self, double y) { self.y = y; })
      .method("__add__", [](const Point& a, const Point& b) { return Point{a.x + b.x, a.y + b.y}; })
      .def("unit", [] { return std::make_unique<Point>(Point{1, 1}); });
  top.bindClass<Line>("Line")
      .constructor()
      .field("name", &Line::name)
      .field("start", &Line::start)
      .readOnlyField("end", &Line::end)
      .readOnlyField("id", &Line::id)
      .method("label", &Line::label)
      .method("shift", &Line::shift, {"by"});
  top.bindClass<Named>("Sealed");
  top.def("x_or", [](const Point* point) { return point != nullptr ? point->x : -1; });
  top.def("y_of", [](const Point& point) { return point.y; }, {{"point", Point{0, 4}}});
  top.def("nothing", [] { return std::shared_ptr<Point>(); });
}

const Environment& environment() {
  static const Environment built = [] {
    EnvironmentBuilder builder;
    bindFunctions(builder);
    bindFailures(builder);
    bindValues(builder);
    bindClasses(builder);
    return builder.build().value();
  }();
  return built;
}

constexpr const char* kBindingsScript = R"(
from units.old import half as imported

def pushed():
    items = [1]
    push(items)
    counts = {"a": 0}
    put(counts)
    return items, counts

def caught(n: int) -> str:
    try:
        return str(checked(n))
    except ValueError as e:
        return f"caught {e}"

def edited():
    line = Line()
    line.name = "a"
    line.start.x = 1
    line.start.y += 2
    line.shift(by=0.5)
    start = line.start
    line = Line()
    return start.x, start.y

def renamed(name: str):
    line = Line()
    line.name = name
    return line

def move(point: geo.Point):
    point.x = 1

def renumber():
    Line().id = 1

def is_warm(color: Color) -> bool:
    return color == Color.RED
)";

struct Row {
  const char* expression;
  testing::Matcher<std::string> expected;
};

void expectRows(const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    EXPECT_THAT(evaluate(environment(), row.expression, kBindingsScript), row.expected)
        << row.expression;
  }
}

testing::Matcher<std::string> isRefused(const char* mention) {
  return AllOf(StartsWith("error: "), HasSubstr(mention));
}

TEST(Binder, DerivesSignatures) {
  expectRows({
      {"half(3)", "1.5"},
      {"scale(3), scale(by=3, x=2)", "(6.0, 6.0)"},
      {"kind(1), kind('a'), owned()", "('int', 'str', 3)"},
      {"list(map(half, [1.0, 2.0]))", "[0.5, 1.0]"},
      {"count([1, 2], extra=5), torch.ops.demo.twice(4)", "(7, 8)"},
      {"half('a')", isRefused("str")},
      {"scale(1, times=2)", isRefused("times")},
      {"kind(1.5)", isRefused("kind")},
  });
}

TEST(Binder, ConvertsValues) {
  expectRows({
      {"byte(-128), flag(True), view('é'), wave(2j)", "(-128, True, 'é', 2j)"},
      {"raw(b'a\\xff'), raw(bytearray(b'b'))", "(b'a\\xff', b'b')"},
      {"anything(bytearray(b'a')), anything(frozenset([1]))", "(bytearray(b'a'), frozenset({1}))"},
      {"ints(frozenset([1]))", "{1}"},
      {"maybe(None), maybe(255)", "(None, 255)"},
      {"flags([True, False]), flags([])", "([True, False], [])"},
      {"pairs([('a', 0.5)]), sorted(ints({2, 1}))", "([('a', 0.5)], [1, 2])"},
      {"table({'k': [1]})", "{'k': [1]}"},
      {"mixed((1, None)), mixed((2, 's')), mixed((3, True))", "((1, None), (2, 's'), (3, True))"},
      {"which(1), which('a'), which([0.5])", "(0, 1, 2)"},
      {"anything([1])", "[1]"},
      {"pushed()", "([1, 9], {'a': 0, 'z': 1})"},
      {"byte(128)", StartsWith("OverflowError: 128")},
      {"maybe(-1)", StartsWith("OverflowError: -1")},
      {"table({'k': [1 << 40]})", StartsWith("OverflowError")},
      {"huge()", StartsWith("OverflowError: 18446744073709551615")},
      {"lie()", StartsWith("TypeError")},
  });
}

TEST(Binder, TurnsFailuresIntoExceptions) {
  expectRows({
      {"checked(2), require('a'), caught(-1)", "(2, None, 'caught negative')"},
      {"checked(0)", "RuntimeError: zero"},
      {"require('')", "RuntimeError: empty"},
      {"throws(0)", "IndexError: too far"},
      {"throws(1)", "RuntimeError: broken"},
      {"throws(2)", StartsWith("RuntimeError")},
      {"throws('bad')", "ValueError: bad"},
  });
}

TEST(Binder, BindsConstantsEnumsAndNamespaces) {
  expectRows({
      {"LIMIT, NAME, PRIMES, ORIGIN.x", "(10, 'wick', [2, 3], 0.0)"},
      {"ticket + ticket", "1"},
      {"units.KM, units.old.half(1), imported(3)", "(1000.0, 0.5, 1.5)"},
      {"paint()", "Color.GREEN"},
      {"is_warm(paint(Color.RED)), paint().name, paint().value", "(True, 'GREEN', 2)"},
      {"[color.name for color in Color], Color(2) is Color.GREEN", "(['RED', 'GREEN'], True)"},
      {"unnamed()", "ValueError: 4 is not a valid Color"},
      {"paint(1)", isRefused("Color")},
      {"Color.REED", isRefused("REED")},
      {"CAP + 1", isRefused("None")},
  });
}

TEST(Binder, BindsClasses) {
  expectRows({
      {"(geo.Point(1) + geo.Point.unit()).x", "2.0"},
      {"edited()", "(1.5, 2.0)"},
      {"renamed('a').label(), Line.label(Line()), Line().id", "('<a>', '<>', 7)"},
      {"x_or(None), x_or(geo.Point(3)), y_of()", "(-1.0, 3.0, 4.0)"},
      {"move(ORIGIN)", "TypeError: this `Point` is read-only"},
      {"move(Line().end)", "TypeError: this `Point` is read-only"},
      {"nothing()", StartsWith("TypeError")},
      {"renumber()", isRefused("`Line.id` can't be assigned to")},
      {"Sealed()", isRefused("can't make a `Sealed`")},
      {"Line().lable()", isRefused("lable")},
  });
}

TEST(Binder, SuggestsBoundNames) {
  EXPECT_THAT(environment().check("x = scael(1)").report(), HasSubstr("`scale`"));
}

TEST(Binder, ReportsMistakesInBuild) {
  const std::vector<std::pair<std::function<void(Binder&)>, const char*>> mistakes = {
      {[](Binder& b) { b.def("class", half); }, "`class` is not a name"},
      {[](Binder& b) { b.def("a.b", half); }, "not inside a namespace"},
      {[](Binder& b) { b.def("f", half).def("f", half); }, "same parameter types"},
      {[](Binder& b) { b.def("f", half).constant("f", 1); }, "`f` is declared twice"},
      {[](Binder& b) { b.def("f", half, {"a", "b"}); }, "2 parameter names"},
      {[](Binder& b) { b.def("f", half, {{"a", "text"}}); }, "which is no `float`"},
      {[](Binder& b) { b.def("f", [](int, int) {}, {{"a", 1}, "b"}); }, "with no default"},
      {[](Binder& b) { b.def("f", [](const std::vector<Point>&) {}); }, "`bindClass`"},
      {[](Binder& b) { b.constant("C", Color::Red); }, "`bindEnum`"},
      {[](Binder& b) { b.variable("v", half); }, "no arguments"},
      {[](Binder& b) { b.bindClass<Point>("P").method("m", half); }, "object of its class"},
      {[](Binder& b) { b.bindClass<Point>("P").bindClass<Point>("Q"); }, "already bound as `P`"},
      {[](Binder& b) { b.bindEnum<Color>("E", {}); }, "no members"},
      {[](Binder& b) { b.defDynamic("f(int", nullptr); }, "in `f(int`"},
  };
  for (const auto& [bind, mention] : mistakes) {
    EnvironmentBuilder builder;
    bind(builder);
    EXPECT_THAT(messageOf(builder.build()), HasSubstr(mention));
  }
}

TEST(Stub, ChecksScriptsAsTheHostDoes) {
  const absl::StatusOr<Environment> from_stub =
      EnvironmentBuilder().declareStub({"host.pyi", environment().stub()}).build();
  ASSERT_TRUE(from_stub.ok()) << from_stub.status();
  EXPECT_EQ(from_stub->check(kBindingsScript).report(),
            environment().check(kBindingsScript).report());
  for (const char* expression :
       {"scale(1)", "scale('a')", "kind(1) + kind('a')", "CAP + 1", "PRIMES[0] + LIMIT + ticket",
        "paint().value", "y_of()", "(geo.Point(1) + ORIGIN).z", "Sealed()", "count([], 1)",
        "mixed((1, None))", "geo.Point.unit().y", "units.old.half(units.KM)"}) {
    const CheckOptions options = {.expression = expression};
    EXPECT_EQ(from_stub->check("", options).report(), environment().check("", options).report());
  }
  EXPECT_THAT(evaluate(*from_stub, "half(1)"), isRefused("half"));
}

TEST(Stub, IsPlainPython) {
  EnvironmentBuilder builder;
  builder.def("paint", [](Color, const std::optional<std::string>&) {},
              {{"color", Color::Red}, {"label", std::nullopt}});
  builder.bindEnum<Color>("Color", {{"RED", Color::Red}});
  builder.bindNamespace("geo")
      .constant("PI", 3.0)
      .bindClass<Point>("Point")
      .constructor()
      .field("x", &Point::x)
      .readOnlyField("y", &Point::y);
  EXPECT_EQ(builder.build()->stub(), R"(from enum import Enum
from types import ModuleType
from typing import Final, Optional

class Color(Enum):
    RED = 1

class geo(ModuleType):
    class Point:
        def __init__(self) -> None: ...
        x: float
        @property
        def y(self) -> float: ...

    PI: Final[float] = 3.0

def paint(color: Color = Color.RED, label: Optional[str] = None) -> None: ...
)");
}

TEST(Stub, ReportsMistakesWithTheirPlaces) {
  const std::vector<std::pair<const char*, const char*>> mistakes = {
      {"def f(x: Lisst[int]) -> None: ...", "host.pyi:1:10"},
      {"def f(x) -> None: ...", "without an annotation"},
      {"def f(*x: int) -> None: ...", "`*args`"},
      {"class A(B): ...", "a base"},
      {"class E(Enum):\n  A = f()", "host.pyi:2:3"},
      {"@property\ndef f() -> int: ...", "`f`"},
      {"x: int\nx: str", "declared twice"},
      {"while True: pass", "declares nothing"},
      {"def f(", "host.pyi:1:"},
  };
  for (const auto& [stub, mention] : mistakes) {
    EXPECT_THAT(messageOf(EnvironmentBuilder().declareStub({"host.pyi", stub}).build()),
                HasSubstr(mention));
  }
}

}  // namespace
}  // namespace wick
