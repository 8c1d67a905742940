// What machine code computes is tested by the file tests, which all run both ways. These are about
// when it is made, and about limits and pauses, which must not be able to tell.

#include <cstdint>
#include <fstream>
#include <memory>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/runtime/native/native_code.h"
#include "wick/wick.h"

namespace wick {
namespace {

constexpr std::string_view kScript = R"(
class Shape:
    def area(self, scale: float) -> float:
        return scale

class Square(Shape):
    def __init__(self, side: float):
        self.side = side
    def area(self, scale: float) -> float:
        return self.side * self.side * scale

def depth(n: int) -> int:
    return 0 if n == 0 else depth(n - 1) + 1

def pairs(n: int) -> Iterator[tuple[int, str]]:
    for i in range(n):
        yield i, str(i)
    yield -1, ""

def work(n: int) -> int:
    shapes: list[Shape] = [Shape(), Square(2), Square(0.5)]
    kept: dict[str, list[int]] = {}
    total, grown, area = 0, 1, 0.0
    for i, name in pairs(n):
        kept[name] = [i] * 3
        grown *= 7
        for shape in shapes:
            area += shape.area(i)
        try:
            total += depth(i % 5) + 10 // (i % 4)
        except ZeroDivisionError:
            total += sorted(kept[name], key=lambda x: -x)[0]
        print(i, total, area)
        poke()
    return total + grown % 1000

def spin(n: int) -> int:
    total = 0
    for i in range(n):
        total += i % 3
    return total
)";

class NativeTest : public testing::Test {
 protected:
  void SetUp() override {
    if (nativeCode() == nullptr) GTEST_SKIP() << "Wick generates no code here";
  }

  Program compile(const std::shared_ptr<const runtime::CodeGenerator>& generator) {
    EnvironmentBuilder builder;
    builder.setCodeGenerator(generator).def("poke", [this](Instance& caller) {
      if (--pokes_until_cancel_ == 0) caller.cancel();
    });
    return builder.build().value().compile({"script.py", std::string(kScript)}).program().value();
  }
  Program interpreted() { return compile(nullptr); }
  Program native() { return compile(nativeCode({.after_steps = 0})); }

  // All that a host can see of a call.
  static std::string observe(const Program& program, std::string_view function, int argument,
                             const Limits& limits) {
    std::string seen;
    const auto print = [&](std::string_view text) {
      seen += text;
      return absl::OkStatus();
    };
    Instance instance(program, {.limits = limits, .print = print});
    const absl::StatusOr<IValue> result = instance.call(function, {argument});
    return absl::StrCat(seen, result.ok() ? absl::StrCat(result->toInt()) : instance.traceback(),
                        " after ", instance.stepsTaken(), " steps with ", instance.bytesInUse());
  }

  // The permissions of each mapping that has no file, and is executable.
  static std::vector<std::string> generatedPages() {
    std::vector<std::string> found;
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
      const std::vector<std::string> fields = absl::StrSplit(line, ' ', absl::SkipEmpty());
      if (fields.size() == 5 && absl::StrContains(fields[1], 'x')) found.push_back(fields[1]);
    }
    return found;
  }

  int pokes_until_cancel_ = -1;
};

TEST_F(NativeTest, CompilesOnlyWhatIsHotAndFreesItWithTheProgram) {
  {
    Instance instance(compile(nativeCode()));
    EXPECT_EQ(instance.call("spin", {100}).value().toInt(), 99);
    EXPECT_THAT(generatedPages(), testing::IsEmpty());
    EXPECT_EQ(instance.call("spin", {30'000}).value().toInt(), 30'000);
    EXPECT_THAT(generatedPages(), testing::ElementsAre("r-xp"));
  }
  EXPECT_THAT(generatedPages(), testing::IsEmpty());
}

TEST_F(NativeTest, InterpretsWhatPassesTheLimitOnCode) {
  const std::string expected = observe(interpreted(), "work", 40, {});
  const Program with_no_room = compile(nativeCode({.after_steps = 0, .max_bytes = 4000}));
  EXPECT_EQ(observe(with_no_room, "work", 40, {}), expected);
  EXPECT_THAT(generatedPages(), testing::IsEmpty());
  const Program with_some = compile(nativeCode({.after_steps = 0, .max_bytes = 20'000}));
  EXPECT_EQ(observe(with_some, "work", 40, {}), expected);
  EXPECT_THAT(generatedPages(), testing::Not(testing::IsEmpty()));
}

TEST_F(NativeTest, StopsAtTheSameStep) {
  const Program expected = interpreted();
  const Program actual = native();
  for (uint64_t steps = 1; steps < 400; ++steps) {
    ASSERT_EQ(observe(actual, "work", 12, {.steps = steps}),
              observe(expected, "work", 12, {.steps = steps}));
  }
}

TEST_F(NativeTest, RunsOutOfMemoryAtTheSameAllocation) {
  const Program expected = interpreted();
  const Program actual = native();
  for (uint64_t memory = 256; memory < 8000; memory += 48) {
    ASSERT_EQ(observe(actual, "work", 30, {.memory = memory}),
              observe(expected, "work", 30, {.memory = memory}));
  }
}

TEST_F(NativeTest, RecursesAsDeep) {
  const Program expected = interpreted();
  const Program actual = native();
  for (const int depth : {98, 99, 100, 5000}) {
    EXPECT_EQ(observe(actual, "depth", depth, {.depth = 100}),
              observe(expected, "depth", depth, {.depth = 100}));
  }
  // Far more than the thread's stack would hold.
  EXPECT_THAT(observe(actual, "depth", 2'000'000, {.depth = 3'000'000}),
              testing::StartsWith("2000000 after"));
}

TEST_F(NativeTest, IsCancelledAtTheSamePlace) {
  pokes_until_cancel_ = 7;
  const std::string expected = observe(interpreted(), "work", 30, {});
  EXPECT_THAT(expected, testing::HasSubstr("CancelledError"));
  pokes_until_cancel_ = 7;
  EXPECT_EQ(observe(native(), "work", 30, {}), expected);
}

TEST_F(NativeTest, PausesAtTheSamePlaces) {
  const auto history = [](const Program& program, uint64_t steps) {
    std::string seen;
    const auto print = [&](std::string_view text) {
      seen += text;
      return absl::OkStatus();
    };
    Instance instance(program, {.print = print});
    const Task task =
        Task::start(instance, program.function<int64_t(int)>("work").value(), 40).value();
    while (task.resume(instance, steps).value() != Task::State::Finished) seen += "|";
    return absl::StrCat(seen, task.value<int64_t>(instance).value());
  };
  const Program expected = interpreted();
  const Program actual = native();
  for (const uint64_t steps : {1, 2, 3, 7, 50})
    EXPECT_EQ(history(actual, steps), history(expected, steps));
}

TEST_F(NativeTest, IsSharedByThreads) {
  const Program program = compile(nativeCode({.after_steps = 50}));
  const auto call = [](const Program& called) {
    return observe(called, "depth", 300, {}) + observe(called, "spin", 5000, {});
  };
  std::vector<std::string> results(4);
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (std::string& result : results) threads.emplace_back([&] { result = call(program); });
  for (std::thread& thread : threads) thread.join();
  EXPECT_THAT(results, testing::Each(call(interpreted())));
}

}  // namespace
}  // namespace wick
