// That the limits on a run see all the work and memory that a script causes.

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick.h"

namespace wick {
namespace {

using ::testing::HasSubstr;
using Strings = std::vector<std::string>;

constexpr uint64_t kMiB = 1 << 20;

// Outlasts `kInstant`, however fast the machine is.
void dawdle() { std::this_thread::sleep_for(std::chrono::milliseconds(2)); }
constexpr Limits kInstant = {.time = std::chrono::milliseconds(1)};

Program programOf(const std::string& script) {
  EnvironmentBuilder builder;
  builder.def("count", [](const Strings& strings) { return strings.size(); });
  builder.def("many", [] { return std::vector<int>(1000); });
  builder.def("dawdle", dawdle);
  builder.def("dawdle_and_fail", [] {
    dawdle();
    return absl::UnknownError("late");
  });
  builder.def("cancel", [](Instance& caller) { caller.cancel(); });
  builder.def("relay", [](Instance& caller, const Strings&, int n) {
    return caller.call("f", {n}).status();
  });
  return builder.build()->compile(script).program().value();
}

// The class of what `f()` raises, or else the repr of its result.
std::string endOf(const std::string& script, const Limits& limits) {
  Instance instance(programOf(script), {.limits = limits});
  const absl::StatusOr<IValue> result = instance.call("f");
  return result.ok() ? result->repr() : instance.error().class_name;
}

TEST(RunLimits, AResultIsChargedAtItsCopiedSize) {
  const Program program = programOf(R"(
def texts(n: int) -> List[str]: return ["x" * 100000] * n
def rows(n: int) -> Dict[int, List[int]]: return dict.fromkeys(list(range(n)), [0] * 10000)
)");
  Instance instance(program, {.limits = {.memory = 4 * kMiB}});
  const auto texts = program.function<Strings(int)>("texts").value();
  EXPECT_EQ(texts(instance, 10).value().size(), 10);
  EXPECT_TRUE(absl::IsResourceExhausted(texts(instance, 10000).status()));
  const auto rows = program.function<std::map<int, std::vector<int>>(int)>("rows").value();
  EXPECT_TRUE(absl::IsResourceExhausted(rows(instance, 10000).status()));
  EXPECT_LT(instance.bytesInUse(), 10000);

  // An IValue holds the string once.
  const IValue shared = instance.call("texts", {10000}).value();
  EXPECT_TRUE(shared.elements().front().isAliasOf(shared.elements().back()));
}

TEST(RunLimits, AnArgumentIsChargedWhileTheHostHoldsIt) {
  const Limits limits = {.memory = 4 * kMiB};
  EXPECT_EQ(endOf("def f(): return count(['x' * 100000] * 10000)", limits), "MemoryError");
  EXPECT_EQ(endOf("def f(): return sum(count(['x' * 100000] * 10) for _ in range(20))", limits),
            "200");
  EXPECT_EQ(endOf("def f(n: int = 6) -> None:\n if n: relay(['x' * 100000] * 10, n - 1)", limits),
            "MemoryError");
}

TEST(RunLimits, ATracebackStaysWithinTheLimitOnMemory) {
  const std::string name(20000, 'g');
  Instance instance(programOf(absl::StrCat("def ", name, "(n: int) -> int: return ", name,
                                           "(n - 1) + 1 // n if n else 1 // n\ndef f(): return ",
                                           name, "(2000)")),
                    {.limits = {.memory = kMiB}});
  EXPECT_FALSE(instance.call("f").ok());
  EXPECT_EQ(instance.error().class_name, "ZeroDivisionError");
  EXPECT_LT(instance.error().frames.size() * name.size(), kMiB);
  EXPECT_EQ(instance.error().frames.size() + instance.error().omitted_frames, 2002);
  EXPECT_THAT(instance.traceback(), HasSubstr(" more frames]"));

  EXPECT_EQ(endOf(R"(
def fail(text: str, n: int) -> None:
    if n == 0: raise ValueError(text)
    try: fail(text, n - 1)
    except ValueError as cause: raise ValueError(text) from cause
def f(): fail("x" * 500000, 30)
)",
                  {.memory = 4 * kMiB}),
            "MemoryError");
}

TEST(RunLimits, WorkInBuiltinsTakesSteps) {
  struct Work {
    std::string_view setup;
    std::string_view statement;
  };
  constexpr std::string_view kEmptiedSet =
      "x = set(range(20000))\n for i in range(19999): x.remove(i)";
  constexpr std::string_view kEmptiedDict =
      "x = {i: i for i in range(20000)}\n for i in range(19999): del x[i]";
  constexpr std::string_view kColliding = "x = {i << 40 for i in range(1000)}";
  for (const auto& [setup, statement] : {
           Work{"x = 'a' * 100000", "x += 'b'; hash(x)"},
           {"x = 'a' * 100000; y = {'b'}", "x += 'b'; y.discard(x)"},
           {kEmptiedSet, "str(x)"},
           {kEmptiedSet, "list(x)"},
           {kEmptiedDict, "str(x)"},
           {kEmptiedDict, "list(x)"},
           {kColliding, "x.copy().update(x)"},
           {"pass", "many()"},
       }) {
    Instance instance(programOf(
        absl::StrCat("def f(n: int) -> None:\n ", setup, "\n for _ in range(n): ", statement)));
    ASSERT_TRUE(instance.call("f", {0}).ok());
    const uint64_t steps_to_set_up = instance.stepsTaken();
    ASSERT_TRUE(instance.call("f", {10}).ok());
    EXPECT_GE(instance.stepsTaken() - steps_to_set_up, 10 * 1000) << statement;
  }
}

TEST(RunLimits, TheClockIsReadAfterTheHostsCode) {
  EXPECT_EQ(endOf("def f(): dawdle()", kInstant), "TimeLimitError");
  EXPECT_EQ(endOf("def f():\n try: dawdle_and_fail()\n except Exception: pass", kInstant),
            "TimeLimitError");
  Instance instance(programOf("def f(): print()"), {.limits = kInstant});
  instance.setPrintSink([](std::string_view) {
    dawdle();
    return absl::OkStatus();
  });
  EXPECT_TRUE(absl::IsDeadlineExceeded(instance.call("f").status()));
}

TEST(RunLimits, CancellingEndsTheCallInProgressAndNoOther) {
  Instance instance(programOf(R"(
def from_function(): cancel()
def from_sink(): print()
def work(): return len([i for i in range(10000)])
)"));
  instance.setPrintSink([&](std::string_view) {
    instance.cancel();
    return absl::OkStatus();
  });
  for (const char* name : {"from_function", "from_sink"}) {
    EXPECT_TRUE(absl::IsCancelled(instance.call(name).status())) << name;
    EXPECT_EQ(instance.call("work").value(), 10000);
  }
  instance.cancel();
  EXPECT_EQ(instance.call("work").value(), 10000);
}

TEST(RunLimits, FreedBlocksServeOtherSizes) {
  // One string in each hundred stays, so that no chunk is ever empty.
  EXPECT_EQ(endOf(R"(
def fill(size: int) -> List[str]:
    return ['x' * size for _ in range(700_000 // (size + 64))][::100]
def f(): return len([fill(size) for size in range(20, 450, 20)])
)",
                  {.memory = kMiB}),
            "22");
}

TEST(RunLimits, DeadCyclesAreCollectedBeforeMemoryRunsOut) {
  EXPECT_EQ(endOf(R"(
class Doc:
    def __init__(self, n: int):
        self.me: 'Optional[Doc]' = self
        self.body = 'x' * n
def f():
    n = len(Doc(400_000).body)
    return n + len('y' * 800_000)
)",
                  {.memory = kMiB}),
            "1200000");
}

}  // namespace
}  // namespace wick
