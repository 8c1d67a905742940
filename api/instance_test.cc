#include "wick/api/instance.h"

#include <malloc.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/api/source_loader.h"
#include "wick/wick.h"

namespace wick {
namespace {

using absl::StatusCode;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

struct Account {
  int64_t balance = 0;
};

constexpr const char* kScript = R"(
calls = 0
kept: Optional[Account] = None

def count() -> int:
    global calls
    calls += 1
    return calls

def divide(a: int, b: int = 2, *, scale: float = 1.0) -> float:
    return a / b * scale

def square(n: int) -> int:
    return n * n

def sizes(words: List[str]) -> Dict[str, Optional[int]]:
    return {word: len(word) if word else None for word in words}

def spin() -> None:
    started()
    while True:
        try:
            square(2)
        except BaseException:
            pass

def grow() -> None:
    text = "x"
    while len(text) < 1 << 30:
        text += text

def say(text: str) -> None:
    print(text, 1)

def ping(n: int) -> int:
    if n == -5:
        raise KeyError("deep")
    return 0 if n == 0 else pong(n) + 1

def guarded() -> str:
    try:
        ping(-1)
    except KeyError as e:
        return repr(e)
    return ""

def deposit(account: Account) -> None:
    global kept
    kept = account
    account.balance += 5

def peek() -> int:
    return kept.balance if kept is not None else -1

def give_back() -> Account:
    assert kept is not None
    return kept
)";

Environment makeEnvironment() {
  EnvironmentBuilder builder;
  builder.bindClass<Account>("Account").field("balance", &Account::balance);
  builder.def("pong", [](Instance& caller, int64_t n) -> absl::StatusOr<int64_t> {
    return caller.program().function<int64_t(int64_t)>("ping").value()(caller, n - 1);
  });
  builder.def("started", [](Instance& caller) {
    if (auto* flag = static_cast<std::atomic<bool>*>(caller.data())) {
      *flag = true;
      flag->notify_one();
    }
  });
  return builder.build().value();
}

// It outlives its environment.
const Program& program() {
  static const Program compiled = makeEnvironment().compile(kScript).program().value();
  return compiled;
}

template <typename Signature>
Function<Signature> function(std::string_view name) {
  return program().function<Signature>(name).value();
}

template <typename Signature>
std::string whyNot(std::string_view name) {
  return messageOf(program().function<Signature>(name));
}

TEST(Function, CallsWithCppValues) {
  Instance instance(program());
  EXPECT_EQ(function<int64_t(int64_t)>("square")(instance, 1 << 20).value(), int64_t{1} << 40);
  EXPECT_EQ(function<double(int)>("square")(instance, 3).value(), 9.0);
  EXPECT_EQ(function<double(int)>("divide")(instance, 3).value(), 1.5);
  EXPECT_TRUE(function<void(int)>("square")(instance, 3).ok());
  using Sizes = std::map<std::string, std::optional<int>>;
  EXPECT_EQ(function<Sizes(const std::vector<std::string>&)>("sizes")(instance, {"é", ""}).value(),
            (Sizes{{"é", 1}, {"", std::nullopt}}));

  EXPECT_THAT(messageOf(function<int8_t(int)>("square")(instance, 12)), HasSubstr("144"));
  EXPECT_THAT(messageOf(function<int(uint64_t)>("square")(instance, -1)), HasSubstr("range"));
}

TEST(Function, SaysWhyItDoesNotFit) {
  EXPECT_THAT(whyNot<int(int)>("sqare"), HasSubstr("did you mean `square`"));
  EXPECT_THAT(whyNot<int(double)>("square"), HasSubstr("`n: int`, but the host passes `float`"));
  EXPECT_THAT(whyNot<int()>("square"), HasSubstr("parameter `n`"));
  EXPECT_THAT(whyNot<int(int, int)>("square"), HasSubstr("has 1 parameter,"));
  EXPECT_THAT(whyNot<int(std::mutex&)>("square"), HasSubstr("doesn't bind"));
  EXPECT_THAT((whyNot<std::map<std::string, int>(std::vector<std::string>)>("sizes")),
              AllOf(HasSubstr("expects `Dict[str, int]`"), HasSubstr("value")));
}

TEST(Function, RefusesAnInstanceOfAnotherProgram) {
  Instance other(makeEnvironment().compile(kScript).program().value());
  EXPECT_EQ(function<int64_t(int64_t)>("square")(other, 1).status().code(),
            StatusCode::kFailedPrecondition);
}

TEST(Function, LendsAReferenceForOneCall) {
  Instance instance(program());
  Account account;
  ASSERT_TRUE(function<void(Account&)>("deposit")(instance, account).ok());
  EXPECT_EQ(account.balance, 5);
  EXPECT_THAT(messageOf(instance.call("peek")), HasSubstr("ReferenceError"));
  EXPECT_THAT(function<void(const Account&)>("deposit")(instance, account).message(),
              HasSubstr("read-only"));

  ASSERT_TRUE(function<void(Borrowed<Account>)>("deposit")(instance, {&account}).ok());
  EXPECT_EQ(instance.call("peek").value(), 10);
  EXPECT_THAT(messageOf(function<std::shared_ptr<Account>()>("give_back")(instance)),
              HasSubstr("only borrowed"));
}

TEST(Function, SharesOwnershipUntilTheInstanceEnds) {
  const auto account = std::make_shared<Account>();
  {
    Instance instance(program());
    ASSERT_TRUE(function<void(std::shared_ptr<Account>)>("deposit")(instance, account).ok());
    EXPECT_EQ(function<std::shared_ptr<Account>()>("give_back")(instance).value(), account);
    EXPECT_EQ(account.use_count(), 2);
  }
  EXPECT_EQ(account.use_count(), 1);
}

TEST(Instance, CallsByName) {
  Instance instance(program());
  EXPECT_EQ(instance.call("divide", {9}).value(), 4.5);
  EXPECT_EQ(instance.call("divide", {9}, {{"scale", 2}, {"b", 3}}).value(), 6.0);
  EXPECT_THAT(messageOf(instance.call("divide")), HasSubstr("needs a value for `a`"));
  EXPECT_THAT(messageOf(instance.call("divide", {1, 2, 3})), HasSubstr("at most 2"));
  EXPECT_THAT(messageOf(instance.call("divide", {1}, {{"a", 1}})), HasSubstr("two values"));
  EXPECT_THAT(messageOf(instance.call("divide", {1}, {{"c", 1}})), HasSubstr("no parameter `c`"));
  EXPECT_THAT(messageOf(instance.call("divide", {"1"})), HasSubstr("TypeError"));
  EXPECT_EQ(instance.run().status().code(), StatusCode::kFailedPrecondition);
}

TEST(Instance, HasItsOwnValuesAndSurvivesAFailure) {
  Instance first(program());
  Instance second(program());
  EXPECT_EQ(first.call("count").value(), 1);
  EXPECT_EQ(first.call("divide", {1, 0}).status().code(), StatusCode::kAborted);
  EXPECT_EQ(first.error().kind, ExceptionKind::ZeroDivisionError);
  EXPECT_THAT(first.traceback(), AllOf(HasSubstr("a / b * scale"), EndsWith("by zero\n")));
  EXPECT_EQ(first.call("count").value(), 2);
  EXPECT_EQ(second.call("count").value(), 1);

  Instance moved = std::move(first);
  EXPECT_EQ(moved.call("count").value(), 3);
  EXPECT_EQ(moved.call("ping", {3}).value(), 3);
}

TEST(Instance, AndHostCallEachOtherToABoundedDepth) {
  Instance instance(program());
  EXPECT_EQ(instance.call("ping", {10}).value(), 10);
  EXPECT_EQ(instance.call("guarded").value(), "KeyError('deep')");
  EXPECT_THAT(messageOf(instance.call("ping", {1'000'000})), HasSubstr("RecursionError"));
  EXPECT_EQ(instance.call("ping", {10}).value(), 10);
}

TEST(Instance, StopsAtItsLimits) {
  Instance instance(program(), {.limits = {.steps = 1000}});
  EXPECT_EQ(instance.call("spin").status().code(), StatusCode::kResourceExhausted);
  EXPECT_EQ(instance.error().class_name, "StepLimitError");
  instance.setLimits({.memory = 1 << 20});
  EXPECT_EQ(instance.call("grow").status().code(), StatusCode::kResourceExhausted);
  EXPECT_EQ(instance.error().class_name, "MemoryError");
  instance.setLimits({.time = std::chrono::milliseconds(1)});
  EXPECT_EQ(instance.call("spin").status().code(), StatusCode::kDeadlineExceeded);
  instance.setLimits({});
  EXPECT_EQ(instance.call("square", {3}).value(), 9);
}

TEST(Instance, IsCancelledFromAnotherThread) {
  std::atomic<bool> started = false;
  Instance instance(program(), {.data = &started});
  const std::jthread canceller([&] {
    started.wait(false);
    instance.cancel();
  });
  EXPECT_EQ(instance.call("spin").status().code(), StatusCode::kCancelled);
  EXPECT_EQ(instance.call("square", {3}).value(), 9);
}

TEST(Instance, PrintsToItsSink) {
  std::string printed;
  Instance instance(program());
  EXPECT_TRUE(instance.call("say", {"dropped"}).ok());
  instance.setPrintSink([&](std::string_view text) {
    if (printed.ends_with('\n')) throw std::runtime_error("full");
    printed += text;
    return absl::OkStatus();
  });
  EXPECT_TRUE(instance.call("say", {"a"}).ok());
  EXPECT_EQ(printed, "a 1\n");
  EXPECT_EQ(messageOf(instance.call("say", {"b"})), "OSError: full");
}

TEST(Environment, ReachesOnlyWhatTheHostGives) {
  constexpr const char* kImporter = "from shapes import SIDES";
  EXPECT_THAT(evaluate(Environment(), "SIDES", kImporter), HasSubstr("error: "));
  EXPECT_THAT(evaluate(Environment(), "open('/etc/passwd')"), HasSubstr("error: "));

  EnvironmentBuilder builder;
  builder.withoutTorch().setLoader(
      std::make_shared<MemorySourceLoader>(MemorySourceLoader::Files{{"shapes.py", "SIDES = 4"}}));
  EXPECT_EQ(evaluate(builder.build().value(), "SIDES", kImporter), "4");
  EXPECT_TRUE(Environment().check("x = torch.ones(1)").ok());
  EXPECT_FALSE(builder.build()->check("x = torch.ones(1)").ok());
}

TEST(Environment, ReportsWhatCannotRun) {
  const Environment environment;
  EXPECT_THAT(environment.compile("x = torch.ones(1)").report(), HasSubstr("wick-aten"));
  EXPECT_THAT(environment.compile("", {.keep = Keep::Schemas}).report(), HasSubstr("Keep::Graphs"));
  EXPECT_THAT(environment.check("def area(): pass", {.definitions = {"arae"}}).report(),
              HasSubstr("did you mean `area`"));
  EXPECT_THAT(messageOf(environment.compile({"rules.py", "x = y"}).program()),
              HasSubstr("rules.py:1:5"));
}

TEST(Environment, AsksResolversBeforeTheBuiltinsAndSurvivesTheirExceptions) {
  class Shadowing final : public Resolver {
    SugaredValuePtr resolveValue(std::string_view name, GraphFunction&, SourceRange) override {
      if (name == "boom") throw std::runtime_error("no such column");
      return name == "len" ? std::make_shared<ConstantValue>(3) : nullptr;
    }
    TypePtr resolveType(std::string_view name, SourceRange) override {
      return name == "Money" ? FloatType::get() : nullptr;
    }
  };
  const Environment environment =
      EnvironmentBuilder().addResolver(std::make_shared<Shadowing>()).build().value();
  EXPECT_EQ(evaluate(environment, "len + 1"), "4");
  EXPECT_THAT(evaluate(environment, "[x + boom for x in range(3)]"), HasSubstr("no such column"));
  EXPECT_EQ(environment.parseType("List[Money]").value(), ListType::ofFloats());
  EXPECT_FALSE(environment.parseType("int)): pass\ndef g(x: (int").ok());
}

// Each has a class and types of its own.
std::string distinctScript(int n) {
  return absl::StrCat("class Box", n, ":\n    def __init__(self):\n        self.next: List[Box", n,
                      "] = []\n        self.value = ", n, "\ndef value() -> int:\n",
                      "    return {'k", n, "': Box", n, "()}['k", n, "'].value + Box", n,
                      "().next.count(Box", n, "())\n");
}

TEST(Environment, CompilesRunsAndReplacesProgramsOnManyThreads) {
  constexpr int kThreads = 4;
  constexpr int kRounds = 25;
  const Environment environment = makeEnvironment();
  std::mutex mutex;
  std::pair<Program, int> latest = {environment.compile(distinctScript(0)).program().value(), 0};
  const auto ping = function<int64_t(int64_t)>("ping");

  std::vector<std::jthread> threads;
  threads.reserve(kThreads);
  for (int thread = 0; thread < kThreads; ++thread) {
    threads.emplace_back([&, thread] {
      for (int n = thread * kRounds; n < (thread + 1) * kRounds; ++n) {
        std::pair<Program, int> mine = {environment.compile(distinctScript(n)).program().value(),
                                        n};
        std::unique_lock lock(mutex);
        Instance old(latest.first);
        const int expected = std::exchange(latest, std::move(mine)).second;
        lock.unlock();
        EXPECT_EQ(old.call("value").value(), expected);

        Instance shared(program());
        EXPECT_EQ(ping(shared, 3).value(), 3);
        EXPECT_TRUE(environment.check("def f(x): return torch.nn.functional.relu(x + 1)").ok());
      }
    });
  }
}

// WICK_PROGRAMS=100000 makes it the full test.
TEST(Environment, DoesNotGrowAsProgramsComeAndGo) {
  const char* asked = std::getenv("WICK_PROGRAMS");
  const int count = asked != nullptr ? std::stoi(asked) : 1000;
  constexpr int kWarmUp = 100;
  const Environment environment = makeEnvironment();
  int64_t before = 0;
  for (int n = 0; n < kWarmUp + count; ++n) {
    if (n == kWarmUp) before = mallinfo().uordblks;
    Instance instance(environment.compile(distinctScript(n)).program().value());
    ASSERT_EQ(instance.call("value").value(), n);
    ASSERT_FALSE(environment.check(distinctScript(n) + "oops\n").ok());
  }
  // Less than the smallest allocation for each of a thousand programs.
  EXPECT_LT(mallinfo().uordblks - before, 24'000);
}

}  // namespace
}  // namespace wick
