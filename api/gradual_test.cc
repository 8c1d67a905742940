// What hosts see of `Any`, `object` and the abstract types.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick.h"

namespace wick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Ints = std::vector<int64_t>;
using Table = std::map<std::string, Ints>;

struct Money {
  int64_t cents;
};

constexpr const char* kGradualScript = R"(
def total(xs: Iterable[int]) -> int: return sum(xs)
def size(xs: list) -> int: return len(xs)
def same(table: Mapping[str, Sequence[int]]) -> Mapping[str, Sequence[int]]: return table
def nested() -> Mapping[str, Sequence[int]]:
    table: Dict[str, Sequence[int]] = {"a": (1, 2), "b": range(1)}
    return table
def keys(d: Dict[int, int]): return d.keys()
def maybe(given: bool) -> Optional[Sequence[int]]: return (3, 4) if given else None
def squares(n: int) -> Iterator[int]:
    for i in range(n): yield i * i
def lies() -> Sequence[int]:
    items: List[Any] = [1, "two"]
    return items
def anything(value: object) -> object: return value
def emptied() -> Any:
    outer: List[Any] = []
    def empty() -> Iterator[int]:
        outer.clear()
        yield 1
    outer.extend([empty(), [str(2) * 70], range(2)])
    return outer
def tag(row: Any) -> Any:
    tags: list[str] = row["tags"]
    tags.append("new")
    row["score"] = 0.5
    return row
)";

class Gradual : public testing::Test {
 protected:
  template <typename Signature, typename... Arguments>
  auto call(std::string_view name, Arguments... arguments) {
    return program_.function<Signature>(name).value()(instance_, std::move(arguments)...);
  }

  Program program_ = *Environment().compile(kGradualScript).program();
  Instance instance_{program_};
};

TEST_F(Gradual, AbstractTypesMatchContainers) {
  EXPECT_EQ(call<int64_t(Ints)>("total", Ints{1, 2}).value(), 3);
  EXPECT_EQ(call<int64_t(Ints)>("size", Ints{1, 2}).value(), 2);
  const Table table = {{"a", {1, 2}}, {"b", {0}}};
  EXPECT_EQ(call<Table(Table)>("same", table).value(), table);
  EXPECT_EQ(call<Table()>("nested").value(), table);
  EXPECT_EQ(call<Ints(std::map<int, int>)>("keys", std::map<int, int>{{7, 8}}).value(), Ints{7});
  EXPECT_EQ(call<std::optional<Ints>(bool)>("maybe", true).value(), (Ints{3, 4}));
  EXPECT_EQ(call<std::optional<Ints>(bool)>("maybe", false).value(), std::nullopt);
  EXPECT_THAT(call<Ints(int)>("squares", 3).value(), ElementsAre(0, 1, 4));
  EXPECT_EQ(call<IValue(IValue)>("anything", IValue("a")).value(), IValue("a"));
}

TEST_F(Gradual, ItemsAreCheckedBeforeTheHostGetsThem) {
  EXPECT_THAT(messageOf(call<Ints()>("lies")), HasSubstr("TypeError: expected `int`"));
}

TEST_F(Gradual, AGeneratorMayEmptyTheResultThatHoldsIt) {
  EXPECT_EQ(call<IValue()>("emptied").value().repr(),
            "[[1], ['" + std::string(70, '2') + "'], [0, 1]]");
}

TEST_F(Gradual, UntypedDataMayHoldAnything) {
  const IValue row = IValue::dict({{"tags", IValue::list({})}});
  EXPECT_EQ(call<IValue(IValue)>("tag", row).value().repr(), "{'tags': ['new'], 'score': 0.5}");
}

TEST(GradualBindings, AFunctionThatReadsAContainerTakesAbstractTypes) {
  EnvironmentBuilder builder;
  builder.def("count", [](const Ints& xs) { return xs.size(); });
  builder.def("first", [](const Table& table) { return table.begin()->second; });
  builder.def("push", [](Ints& xs) { xs.push_back(1); });
  const Environment environment = builder.build().value();
  const char* script = R"(
def f(xs: Sequence[int], table: Mapping[str, Sequence[int]]):
    return count(xs), count(table["a"]), first(table), count({1: 2}.keys())
def g(xs: Sequence[int]): push(xs)
)";
  EXPECT_EQ(evaluate(environment, "f(range(3), {'a': (4, 5)})", script), "(3, 2, [4, 5], 1)");
  EXPECT_THAT(evaluate(environment, "g((1,))", script), HasSubstr("expected `List[int]`"));
}

TEST(GradualBindings, ABoundClassAnswersThroughAny) {
  EnvironmentBuilder builder;
  builder.bindClass<Money>("Money")
      .method("half", [](const Money& a) { return a.cents / 2; })
      .method("__eq__", [](const Money& a, const Money& b) { return a.cents == b.cents; })
      .method("__lt__", [](const Money& a, const Money& b) { return a.cents < b.cents; })
      .method("__hash__", [](const Money& a) { return a.cents; })
      .method("__repr__", [](const Money& a) { return std::to_string(a.cents) + "c"; });
  const CompileResult result = builder.build().value().compile(R"(
def f(a: Any, b: Any, c: Any) -> str:
    return f"{a.half()} {a in [b, c]} {sorted([a, b])} {len({a: 1, c: 2})}"
)");
  ASSERT_TRUE(result.ok()) << result.report();
  Instance instance(*result.program());
  const auto f = result.program()->function<std::string(Money, Money, Money)>("f").value();
  EXPECT_EQ(f(instance, Money{8}, Money{3}, Money{8}).value(), "4 True [3c, 8c] 1");
}

TEST(Strict, RefusesWhatIsLeftToRunTime) {
  const auto passes = [](const std::string& body) {
    const std::string script = "def f(a: Any, xs: Sequence[int]):\n    " + body + "\n";
    EXPECT_TRUE(Environment().check(script).ok()) << body;
    return Environment().check(script, {.strict = true}).ok();
  };
  for (const char* body :
       {"a.x", "a.x = 1", "a()", "a[0]", "a + 1", "-a", "a < 1", "len(a)", "1 in a", "n: int = a",
        "for x in a: pass", "p, q = a", "with a: pass", "for x in xs: pass\n    return x"}) {
    EXPECT_FALSE(passes(body)) << body;
  }
  for (const char* body : {"print(a)", "return a is None", "return sum(xs) + xs[0]",
                           "if isinstance(a, str): return a.upper()"}) {
    EXPECT_TRUE(passes(body)) << body;
  }
}

}  // namespace
}  // namespace wick
