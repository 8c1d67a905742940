#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick.h"

namespace wick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CallbackTest : public testing::Test {
 protected:
  using Listener = Callback<int(int)>;

  CallbackTest() {
    builder_.def("on", [this](Listener listener) { listeners_.push_back(std::move(listener)); });
    builder_.def("off", [this](const Listener& listener) { std::erase(listeners_, listener); });
  }

  std::vector<int> fire(Instance& instance, int argument) {
    std::vector<int> results;
    for (const Listener& listener : std::vector(listeners_))
      results.push_back(listener(instance, argument).value());
    return results;
  }

  EnvironmentBuilder builder_;
  std::vector<Listener> listeners_;
};

TEST_F(CallbackTest, CannotBeCalledByADestructorThatTheScriptSetsOff) {
  struct Alarm {
    std::function<void()> ring;
    ~Alarm() { ring(); }
  };
  Instance* running = nullptr;
  absl::Status outcome;
  builder_.bindClass<Alarm>("Alarm");
  builder_.def("alarm", [&] {
    auto alarm = std::make_shared<Alarm>();
    alarm->ring = [&] { outcome = listeners_.front()(*running, 1).status(); };
    return alarm;
  });
  Instance instance(builder_.build()
                        ->compile(R"(
def f(n: int) -> int:
    on(lambda x: x + 1)
    alarms = [alarm()]
    alarms.clear()
    return n
)")
                        .program()
                        .value());
  running = &instance;
  EXPECT_EQ(instance.call("f", {7}).value().toInt(), 7);
  EXPECT_THAT(outcome.message(), HasSubstr("destructor"));
}

TEST_F(CallbackTest, TakesEveryKindOfFunction) {
  Instance instance = instanceOf(builder_, R"(
class Total:
    def __init__(self) -> None: self.n = 0
    def add(self, x: int) -> int:
        self.n += x
        return self.n
def double(x: int) -> int: return 2 * x
def untyped(x): return x + 1
def scaled(x: int, by: int = 10) -> int: return x * by
def adder(n: int):
    def add(x: int) -> int: return x + n
    return add
on(double); on(untyped); on(scaled); on(adder(100)); on(lambda x: -x); on(Total().add); on(abs)
)");
  ASSERT_TRUE(instance.initialize().ok());
  EXPECT_THAT(fire(instance, 3), ElementsAre(6, 4, 30, 103, -3, 3, 3));
  EXPECT_THAT(fire(instance, 4), ElementsAre(8, 5, 40, 104, -4, 7, 4));
}

TEST_F(CallbackTest, IsCheckedWhenTheScriptIsCompiled) {
  const Environment environment = builder_.build().value();
  EXPECT_THAT(environment.compile("def f(x: str) -> int: return 1\non(f)").report(),
              HasSubstr("expected `Callable[[int], int]`"));
  EXPECT_FALSE(environment.compile("on(lambda x: 'text')").ok());
  EXPECT_FALSE(environment.compile("on(3)").ok());
  EXPECT_THAT(environment.stub(), HasSubstr("import Callable"));
}

TEST_F(CallbackTest, EqualsWhatTheScriptFindsEqual) {
  Instance instance = instanceOf(builder_, R"(
class Echo:
    def __init__(self, n: int) -> None: self.n = n
    def hear(self, x: int) -> int: return self.n
def same(x: int) -> int: return x
a, b = Echo(1), Echo(2)
on(a.hear); on(b.hear); on(same)
off(a.hear); off(same)
)");
  ASSERT_TRUE(instance.initialize().ok());
  EXPECT_THAT(fire(instance, 0), ElementsAre(2));
}

TEST_F(CallbackTest, IsEqualWhetherTheHostOrTheScriptBoundIt) {
  Instance instance = instanceOf(builder_, R"(
class Echo:
    def hear(self, x: int) -> int: return 1
    def tell(self, x: int) -> int: return 2
def named(x: int) -> int: return x
def unnamed(x: int) -> int: return x
a, b = Echo(), Echo()
on(a.hear); on(named)
)");
  const auto method = [&](std::string_view object, std::string_view name) {
    return instance.variable<Object>(object)->method<int(int)>(instance, name).value();
  };
  const auto function = [&](std::string_view name) {
    return instance.variable<Listener>(name).value();
  };
  EXPECT_EQ(method("a", "tell"), method("a", "tell"));
  EXPECT_EQ(method("a", "hear"), listeners_[0]);
  EXPECT_NE(method("a", "hear"), method("a", "tell"));
  EXPECT_NE(method("a", "hear"), method("b", "hear"));
  EXPECT_EQ(function("unnamed"), function("unnamed"));
  EXPECT_EQ(function("named"), listeners_[1]);
  EXPECT_NE(function("named"), function("unnamed"));
}

TEST_F(CallbackTest, MayDropItselfWhileItRuns) {
  builder_.def("clear", [this] { listeners_.clear(); });
  Instance instance = instanceOf(builder_, R"(
def make(xs: List[int]):
    def once(x: int) -> int:
        clear()
        return sum(i for i in range(10000)) + xs[x]
    return once
on(make([5]))
)");
  ASSERT_TRUE(instance.initialize().ok());
  EXPECT_EQ(listeners_[0](instance, 0).value(), 49995005);
}

TEST_F(CallbackTest, WorksOnlyWithItsOwnInstance) {
  std::optional<Instance> first = instanceOf(builder_, "on(lambda x: x)");
  ASSERT_TRUE(first->initialize().ok());
  const Listener listener = listeners_[0];
  Instance second(first->program());
  EXPECT_FALSE(listener.belongsTo(second));
  EXPECT_THAT(messageOf(listener(second, 1)), HasSubstr("ReferenceError"));

  Instance moved = *std::move(first);
  EXPECT_EQ(listener(moved, 1).value(), 1);
  moved = Instance(second.program());
  EXPECT_THAT(messageOf(listener(moved, 1)), HasSubstr("another instance"));
  EXPECT_THAT(messageOf(Listener()(moved, 1)), HasSubstr("TypeError"));
}

TEST_F(CallbackTest, EndsWithATopLevelThatFails) {
  bool fails = true;
  builder_.def("fails", [&] { return std::exchange(fails, false); });
  Instance instance = instanceOf(builder_, "on(lambda x: x)\nassert not fails()");
  EXPECT_FALSE(instance.initialize().ok());
  ASSERT_TRUE(instance.initialize().ok());
  EXPECT_FALSE(listeners_[0].belongsTo(instance));
  EXPECT_THAT(messageOf(listeners_[0](instance, 1)), HasSubstr("ReferenceError"));
  listeners_.erase(listeners_.begin());
  EXPECT_THAT(fire(instance, 1), ElementsAre(1));
}

TEST_F(CallbackTest, IsDroppedOnAnyThread) {
  Instance instance = instanceOf(builder_, R"(
def add(count: int) -> None:
    for i in range(count):
        def make(xs: List[int]): return lambda x: xs[0]
        on(make([i] * 100))
)");
  ASSERT_TRUE(instance.call("add", {1}).ok());
  listeners_.clear();
  instance.collectGarbage();
  const size_t at_rest = instance.bytesInUse();
  {
    std::vector<std::jthread> droppers;
    for (int round = 0; round < 8; ++round) {
      ASSERT_TRUE(instance.call("add", {200}).ok());
      droppers.emplace_back([doomed = std::exchange(listeners_, {})]() mutable { doomed.clear(); });
    }
  }
  instance.collectGarbage();
  EXPECT_EQ(instance.bytesInUse(), at_rest);

  ASSERT_TRUE(instance.call("add", {200}).ok());
  const std::jthread last([doomed = std::exchange(listeners_, {})]() mutable { doomed.clear(); });
  instance = Instance(instance.program());
}

struct Beacon {
  bool is_lit = false;
};

TEST(Callback, ConvertsAsAFunctionDoes) {
  EnvironmentBuilder builder;
  builder.bindClass<Beacon>("Beacon").field("is_lit", &Beacon::is_lit);
  builder.def("visit", [](Instance& caller, const Callback<void(Beacon&)>& visitor) {
    Beacon beacon;
    const absl::Status status = visitor(caller, beacon);
    return status.ok() ? absl::StatusOr<bool>(beacon.is_lit) : status;
  });
  builder.def("maybe", [](Instance& caller, const std::optional<Callback<double()>>& get) {
    return get ? (*get)(caller) : -1.0;
  });
  builder.def("same", [](Callback<std::vector<std::string>(std::string)> given) { return given; });
  const Environment environment = builder.build().value();
  const char* script = R"(
def light(beacon: Beacon) -> int:
    beacon.is_lit = True
    return 0
def fail(beacon: Beacon) -> None: raise KeyError("x")
def caught() -> str:
    try: visit(fail)
    except KeyError as e: return repr(e)
    return ""
def split(s: str) -> List[str]: return s.split()
)";
  EXPECT_EQ(evaluate(environment, "visit(light), caught()", script), "(True, \"KeyError('x')\")");
  EXPECT_EQ(evaluate(environment, "maybe(None), maybe(lambda: 2)", script), "(-1.0, 2.0)");
  EXPECT_EQ(evaluate(environment, "same(split)('a b'), same(split) == split", script),
            "(['a', 'b'], True)");
}

TEST(Callback, PassesNumbersOfEverySize) {
  Instance instance = instanceOf({}, R"(
def square(x: int) -> int: return x * x
def same(x: int) -> int: return x
def pick(x: float, negate: bool) -> float: return -x if negate else 1
def text(x: int) -> str: return str(x) * 100
def functions() -> Tuple[Callable[[int], int], Callable[[int], int], Callable[[float, bool], float],
                         Callable[[int], object]]:
    return square, same, pick, text
)");
  using Functions = std::tuple<Callback<int8_t(int64_t)>, Callback<int64_t(int64_t)>,
                               Callback<double(double, bool)>, Callback<void(int)>>;
  const auto [square, same, pick, text] =
      instance.program().function<Functions()>("functions").value()(instance).value();
  EXPECT_EQ(square(instance, 11).value(), 121);
  EXPECT_THAT(messageOf(square(instance, 12)), HasSubstr("144 is out of range"));
  EXPECT_THAT(messageOf(square(instance, INT64_MAX)), HasSubstr("OverflowError"));
  EXPECT_EQ(same(instance, INT64_MIN).value(), INT64_MIN);
  EXPECT_EQ(pick(instance, 2.5, true).value(), -2.5);
  EXPECT_EQ(pick(instance, 2.5, false).value(), 1.0);
  const size_t before = instance.bytesInUse();
  EXPECT_TRUE(text(instance, 1).ok());
  EXPECT_EQ(instance.bytesInUse(), before);
}

TEST(Callback, ComesFromAResultOrAVariable) {
  Instance instance = instanceOf({}, R"(
def adder(n: int) -> Callable[[int], int]: return lambda x: x + n
def apply(f: Callable[[int], int]) -> int: return f(1)
table = {"two": adder(2)}
)");
  using Unary = Callback<int(int)>;
  const Program& program = instance.program();
  const Unary add = program.function<Unary(int)>("adder").value()(instance, 5).value();
  EXPECT_EQ(add(instance, 1).value(), 6);
  EXPECT_EQ(program.function<int(Unary)>("apply").value()(instance, add).value(), 6);
  const auto table = instance.variable<std::map<std::string, Unary>>("table").value();
  EXPECT_EQ(table.at("two")(instance, 1).value(), 3);
  EXPECT_EQ(instance.variable<Callback<int(Unary)>>("apply").value()(instance, add).value(), 6);
  EXPECT_THAT(messageOf(program.function<Callback<int(std::string)>(int)>("adder")),
              HasSubstr("but the host expects `Callable[[str], int]`"));
}

constexpr const char* kBestiary = R"(
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
def logged(method: Callable[[Any], int]) -> Callable[[Any], int]: return lambda self: method(self)

class Monster(ABC):
    kind = "monster"
    def __init__(self, name: str, health: int = 10) -> None:
        self.name = name
        self.health = health
        self.loot: List[str] = []
    def hit(self, damage: int = 1) -> int:
        self.health -= damage
        return self.health
    @property
    def is_dead(self) -> bool: return self.health <= 0
    @abstractmethod
    def roar(self) -> str: ...
class Orc(Monster):
    kind = "orc"
    def roar(self) -> str: return self.name + "!"
class Troll(Orc):
    def hit(self, damage: int = 2) -> int: return super().hit(damage // 2)
    @logged
    def secret(self) -> int: return 1

@dataclass
class Chest:
    gold: float
    items: List[str] = field(default_factory=list)
class Vague:
    def __init__(self, x): self.x = x

def health(monster: Monster) -> int: return monster.health
def same(monster: Monster) -> Monster: return monster
def horde() -> Sequence[Monster]: return (Orc("a"), Troll("b"))
)";

TEST(Object, IsMadeCalledAndRead) {
  Instance instance = instanceOf({}, kBestiary);
  const Program& program = instance.program();
  const Object orc = program.function<Object(std::string)>("Orc").value()(instance, "Ug").value();
  EXPECT_EQ(orc.type()->annotation_str(), "Orc");
  EXPECT_EQ(orc.method<int(int)>(instance, "hit").value()(instance, 3).value(), 7);
  EXPECT_EQ(orc.method<int()>(instance, "hit").value()(instance).value(), 6);
  EXPECT_EQ(orc.get<int>(instance, "health").value(), 6);
  EXPECT_EQ(orc.get<double>(instance, "health").value(), 6.0);
  EXPECT_EQ(orc.get<std::string>(instance, "kind").value(), "orc");
  EXPECT_FALSE(orc.get<bool>(instance, "is_dead").value());
  EXPECT_TRUE(orc.get<std::vector<std::string>>(instance, "loot").value().empty());
  EXPECT_EQ(program.function<int(Object)>("health").value()(instance, orc).value(), 6);
  EXPECT_EQ(program.function<Object(Object)>("same").value()(instance, orc).value(), orc);
}

TEST(Object, CallsTheMethodOfItsRealClass) {
  Instance instance = instanceOf({}, kBestiary);
  const auto horde =
      instance.program().function<std::vector<Object>()>("horde").value()(instance).value();
  EXPECT_NE(horde[0], horde[1]);
  EXPECT_EQ(horde[0].method<int(int)>(instance, "hit").value()(instance, 4).value(), 6);
  EXPECT_EQ(horde[1].method<int(int)>(instance, "hit").value()(instance, 4).value(), 8);
  EXPECT_EQ(horde[1].method<std::string()>(instance, "roar").value()(instance).value(), "b!");
}

TEST(Object, LeavesADefaultToTheScript) {
  Instance instance = instanceOf({}, kBestiary);
  using Items = std::vector<std::string>;
  const Object empty =
      instance.program().function<Object(int)>("Chest").value()(instance, 1).value();
  const Object full =
      instance.program().function<Object(int, Items)>("Chest").value()(instance, 1, {"x"}).value();
  EXPECT_EQ(empty.get<Items>(instance, "items").value(), Items());
  EXPECT_EQ(full.get<Items>(instance, "items").value(), Items{"x"});
  EXPECT_EQ(full.as<IValue>(instance).value().repr(), "Chest(gold=1, items=['x'])");
}

TEST(Object, SaysWhatIsWrong) {
  Instance instance = instanceOf({}, kBestiary);
  const Program& program = instance.program();
  EXPECT_THAT(messageOf(program.function<Object(std::string)>("Monster")), HasSubstr("abstract"));
  EXPECT_THAT(messageOf(program.function<Object(int)>("Vague")), HasSubstr("no annotation"));
  EXPECT_THAT(messageOf(program.function<Object(int)>("Orc")), HasSubstr("takes `name: str`"));

  const Object troll = program.function<Object(const char*)>("Troll").value()(instance, "").value();
  EXPECT_THAT(messageOf(troll.get<int>(instance, "helth")), HasSubstr("did you mean `health`?"));
  EXPECT_THAT(messageOf(troll.get<std::string>(instance, "health")),
              HasSubstr("the host expects `str`, but found a 'int'"));
  EXPECT_THAT(messageOf(troll.method<int(std::string)>(instance, "hit")),
              HasSubstr("takes `damage: int`, but the host passes `str`"));
  EXPECT_THAT(messageOf(troll.method<int()>(instance, "secret")), HasSubstr("decorated"));
  EXPECT_THAT(messageOf(troll.method<bool()>(instance, "is_dead")), HasSubstr("no method"));
  EXPECT_THAT(messageOf(Object().get<int>(instance, "health")), HasSubstr("`None"));

  const Object chest = program.function<Object(int)>("Chest").value()(instance, 1).value();
  EXPECT_THAT(messageOf(program.function<int(Object)>("health").value()(instance, chest)),
              HasSubstr("expected `Monster` but found `Chest`"));
  Instance other(program);
  EXPECT_THAT(messageOf(troll.get<int>(other, "health")), HasSubstr("ReferenceError"));
  EXPECT_THAT(messageOf(troll.method<int()>(other, "hit")), HasSubstr("ReferenceError"));
}

TEST(Object, KeepsAnyValueByIdentity) {
  Object kept;
  EnvironmentBuilder builder;
  builder.def("keep", [&](Object object) { kept = std::move(object); });
  builder.def("kept", [&] { return kept; });
  Instance instance = instanceOf(builder, R"(
def cycle() -> None:
    xs: List[Any] = [1]
    xs.append(xs)
    keep(xs)
def is_same() -> bool:
    xs = [1]
    keep(xs)
    xs.append(2)
    return kept() is xs
def number() -> None: keep(2 ** 40)
)");
  ASSERT_TRUE(instance.call("cycle").ok());
  instance.collectGarbage();
  EXPECT_EQ(kept.as<std::vector<Object>>(instance).value()[1], kept);
  EXPECT_EQ(instance.call("is_same").value(), true);
  EXPECT_THAT(kept.as<std::vector<int>>(instance).value(), ElementsAre(1, 2));
  ASSERT_TRUE(instance.call("number").ok());
  EXPECT_EQ(kept.as<int64_t>(instance).value(), int64_t{1} << 40);
}

struct Ticker : Object {};

class InterfaceTest : public testing::Test {
 protected:
  InterfaceTest() {
    builder_.bindInterface<Ticker>("Ticker").method<double(double)>("tick", {"seconds"});
    builder_.def("attach", [this](Ticker ticker) { tickers_.push_back(std::move(ticker)); });
    builder_.def("first", [this] { return tickers_.front(); });
  }

  EnvironmentBuilder builder_;
  std::vector<Ticker> tickers_;
};

TEST_F(InterfaceTest, IsImplementedWithOrWithoutABase) {
  builder_.setLoader(std::make_shared<MemorySourceLoader>(MemorySourceLoader::Files{
      {"far.py", "class Far:\n  def tick(self, t: float) -> float: return 4"}}));
  Instance instance = instanceOf(builder_, R"(
from far import Far
class Base(Ticker):
    def __init__(self) -> None:
        super().__init__()
        self.rate = 2
class Double(Base):
    def tick(self, seconds: float) -> float: return seconds * self.rate
class Loose:
    def tick(self, dt): return dt + 2
attach(Double()); attach(Loose()); attach(Far())
def through() -> float: return first().tick(seconds=5)
def test(x: object) -> bool: return isinstance(x, Ticker)
def tests() -> Tuple[bool, bool]: return test(Loose()), test(1)
)");
  ASSERT_TRUE(instance.initialize().ok());
  std::vector<double> results;
  for (const Ticker& ticker : std::vector(tickers_))
    results.push_back(ticker.method<double(double)>(instance, "tick").value()(instance, 1).value());
  EXPECT_THAT(results, ElementsAre(2, 3, 4));
  EXPECT_EQ(instance.call("through").value(), 10);
  EXPECT_EQ(instance.call("tests").value().repr(), "(True, False)");
  EXPECT_TRUE(instance.program().function<Ticker()>("Double").value()(instance).ok());
  EXPECT_THAT(messageOf(instance.program().function<Ticker()>("Base")), HasSubstr("tick"));
}

TEST_F(InterfaceTest, IsCheckedAlikeByItsStub) {
  const Environment bound = builder_.build().value();
  EXPECT_THAT(bound.stub(), HasSubstr("class Ticker(Protocol):\n"
                                      "    def tick(self, seconds: float, /) -> float: ..."));
  const Environment stubbed = EnvironmentBuilder().declareStub(bound.stub()).build().value();
  EXPECT_EQ(stubbed.stub(), bound.stub());
  for (const Environment& environment : {bound, stubbed}) {
    EXPECT_THAT(environment.check("class A(Ticker): pass").report(),
                HasSubstr("`A` doesn't implement the host's `Ticker`"));
    EXPECT_THAT(
        environment.check("class A:\n  def tick(self, s: str) -> float: return 1\nattach(A())")
            .report(),
        HasSubstr("expected `Ticker`"));
    EXPECT_FALSE(environment.check("Ticker()").ok());
  }
}

TEST_F(InterfaceTest, HasOnlyPlainMethods) {
  for (const char* member : {"x: int", "def f(self, x: int = 1): ...", "def __init__(self): ..."}) {
    EXPECT_THAT(messageOf(EnvironmentBuilder()
                              .declareStub(std::string("class P(Protocol):\n  ") + member)
                              .build()),
                HasSubstr("is in an interface"));
  }
}

TEST(Variable, IsReadWhateverKeepsIt) {
  EnvironmentBuilder builder;
  builder.setLoader(std::make_shared<MemorySourceLoader>(
      MemorySourceLoader::Files{{"settings.py", "sizes = [1, 2]"}}));
  Instance instance = instanceOf(builder, R"(
import settings
LIMIT = 3
score = 0
title = "a" * LIMIT
changes = 1
changes = str(changes)
loose: List[Any] = [1, 2]
later: int
def play() -> None:
    global score, later
    score += 1
    later = 1
    loose.append("x")
)");
  EXPECT_EQ(instance.variable<int>("LIMIT").value(), 3);
  EXPECT_EQ(instance.variable<std::string>("title").value(), "aaa");
  EXPECT_EQ(instance.variable<std::string>("changes").value(), "1");
  EXPECT_THAT(instance.variable<std::vector<int>>("settings.sizes").value(), ElementsAre(1, 2));
  EXPECT_THAT(instance.variable<std::vector<int>>("loose").value(), ElementsAre(1, 2));
  EXPECT_THAT(messageOf(instance.variable<int>("later")), HasSubstr("NameError"));
  ASSERT_TRUE(instance.call("play").ok());
  EXPECT_EQ(instance.variable<int>("score").value(), 1);
  EXPECT_THAT(messageOf(instance.variable<std::vector<int>>("loose")), HasSubstr("TypeError"));
  EXPECT_THAT(messageOf(instance.variable<int>("scor")), HasSubstr("did you mean `score`?"));
  EXPECT_THAT(messageOf(instance.variable<Beacon>("score")), HasSubstr("doesn't bind"));
}

constexpr const char* kStubborn = R"(
def main() -> int:
    for i in range(3):
        try: work()
        except BaseException: pass
    return 1
)";

TEST(HostFunctionLimits, ChargesSteps) {
  EnvironmentBuilder builder;
  int calls = 0;
  builder.def("work", [&](Instance& caller) {
    ++calls;
    return caller.chargeSteps(600);
  });
  Instance instance = instanceOf(builder, kStubborn, {.limits = {.steps = 1000}});
  EXPECT_TRUE(absl::IsResourceExhausted(instance.call("main").status()));
  EXPECT_EQ(instance.error().class_name, "StepLimitError");
  EXPECT_EQ(calls, 2);
  EXPECT_TRUE(absl::IsFailedPrecondition(instance.chargeSteps(1)));
}

TEST(HostFunctionLimits, ChargesMemoryUntilItIsDropped) {
  std::vector<std::shared_ptr<void>> charges;
  EnvironmentBuilder builder;
  builder.def("work", [&](Instance& caller) {
    absl::StatusOr<std::shared_ptr<void>> charge = caller.chargeMemory(300'000);
    if (charge.ok()) charges.push_back(*charge);
    return charge.status();
  });
  Instance instance = instanceOf(builder, kStubborn, {.limits = {.memory = 1'000'000}});
  EXPECT_TRUE(instance.call("main").ok());
  EXPECT_GT(instance.bytesInUse(), 900'000U);
  EXPECT_THAT(messageOf(instance.call("main")), HasSubstr("MemoryError"));
  charges.clear();
  EXPECT_TRUE(instance.call("main").ok());
}

TEST(HostFunctionLimits, AChargeThatWasDroppedLeavesRoomAtOnce) {
  EnvironmentBuilder builder;
  builder.def("work", [](Instance& caller) { return caller.chargeMemory(700'000).status(); });
  Instance instance = instanceOf(builder, "def main(n: int):\n  work()\n  return len('a' * n)",
                                 {.limits = {.memory = 1'000'000}});
  EXPECT_EQ(instance.call("main", {700'000}).value_or(0), 700'000);
}

TEST(HostFunctionLimits, EndsTheCallEvenIfItReturnsNoFailure) {
  EnvironmentBuilder builder;
  builder.def("work", [](Instance& caller) { caller.abort("the player left").IgnoreError(); });
  Instance instance = instanceOf(builder, kStubborn);
  const absl::Status status = instance.call("main").status();
  EXPECT_TRUE(absl::IsCancelled(status));
  EXPECT_EQ(status.message(), "CancelledError: the player left");
  EXPECT_THAT(instance.traceback(), HasSubstr("line 4, in main"));
}

}  // namespace
}  // namespace wick
