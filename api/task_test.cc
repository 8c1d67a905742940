#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/runtime/native/native_code.h"
#include "wick/runtime/test_peer.h"
#include "wick/wick.h"

namespace wick {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Gt;
using testing::HasSubstr;
using testing::Le;

class TaskTest : public testing::Test {
 protected:
  using State = Task::State;

  TaskTest() {
    builder_.def("wait", [] { return notYet(); });
    builder_.def("ask", [](int) -> absl::StatusOr<int64_t> { return notYet(); });
    builder_.def("fetch", []() -> absl::StatusOr<std::vector<std::string>> { return notYet(); });
    builder_.def("note", [this](std::string text) { notes_.push_back(std::move(text)); });
  }

  static Task start(Instance& instance, std::string_view name) {
    return Task::start(instance, instance.program().function<void()>(name).value()).value();
  }

  // Gives how many times it paused.
  static int finish(Instance& instance, const Task& task, uint64_t steps) {
    int pauses = 0;
    while (task.resume(instance, steps).value() != State::Finished) ++pauses;
    return pauses;
  }

  EnvironmentBuilder builder_;
  std::vector<std::string> notes_;
};

TEST_F(TaskTest, WaitsForAnswers) {
  Instance instance = instanceOf(builder_, R"(
def inner(n: int) -> int: return n + ask(n)
def main(n: int) -> str:
    wait()
    return f"{inner(n) + inner(1)} {fetch()}"
)");
  const auto main = instance.program().function<std::string(int)>("main").value();
  const Task task = Task::start(instance, main, 10).value();
  EXPECT_THAT(task.answer(instance, 1).message(), HasSubstr("not waiting"));
  EXPECT_EQ(task.resume(instance).value(), State::Waiting);
  EXPECT_EQ(task.resume(instance).value(), State::Waiting);
  EXPECT_THAT(messageOf(task.resume(instance)), HasSubstr("needs an answer for its call of `ask`"));
  EXPECT_THAT(task.answer(instance, "text").message(), HasSubstr("expected `int`"));
  for (const int64_t answer : {INT64_MIN, int64_t{200}}) {
    ASSERT_TRUE(task.answer(instance, answer).ok());
    instance.collectGarbage();
    EXPECT_EQ(task.resume(instance).value(), State::Waiting);
  }
  EXPECT_THAT(messageOf(task.value<std::string>(instance)), HasSubstr("has not returned"));
  ASSERT_TRUE(task.answer(instance, std::vector<std::string>{"a"}).ok());
  EXPECT_EQ(task.resume(instance).value(), State::Finished);
  EXPECT_EQ(task.value<std::string>(instance).value(), "-9223372036854775597 ['a']");
  EXPECT_THAT(messageOf(task.resume(instance)), HasSubstr("has ended"));
}

TEST_F(TaskTest, RaisesAFailureThatItIsAnswered) {
  Instance instance = instanceOf(builder_, R"(
def main() -> None:
    try: ask(1)
    except TimeoutError as e: note(str(e))
    finally: wait()
    ask(2)
)");
  const Task task = start(instance, "main");
  ASSERT_EQ(task.resume(instance).value(), State::Waiting);
  ASSERT_TRUE(task.answer(instance, scriptException(ExceptionKind::TimeoutError, "late")).ok());
  ASSERT_EQ(task.resume(instance).value(), State::Waiting);
  EXPECT_THAT(notes_, ElementsAre("late"));
  ASSERT_EQ(task.resume(instance).value(), State::Waiting);
  ASSERT_TRUE(task.answer(instance, absl::InternalError("lost")).ok());
  EXPECT_EQ(messageOf(task.resume(instance)), "RuntimeError: lost");
  EXPECT_THAT(instance.traceback(), HasSubstr("line 6, in main"));
  EXPECT_THAT(messageOf(task.resume(instance)), HasSubstr("has ended"));
}

constexpr const char* kBusyScript = R"(
class Key:
    def __init__(self, n: int) -> None: self.n = n
    def __lt__(self, other: "Key") -> bool: return sum(range(self.n)) < sum(range(other.n))
def fib(n: int) -> int: return n if n < 2 else fib(n - 1) + fib(n - 2)
def squares(n: int):
    for i in range(n): yield i * i
    return "end"
def relay(n: int):
    yield len((yield from squares(n)))
def main() -> str:
    big = 1
    for i in range(1, 40): big *= i
    keys = sorted([Key(n * 7 % 11) for n in range(11)])
    try: raise ValueError(fib(12))
    except ValueError as e: text = str(e) + "".join(str(x) for x in relay(5))
    anything: Any = fib
    return f"{big} {[key.n for key in keys]} {text} {anything(7)}"
)";

TEST_F(TaskTest, GivesTheSameResultWhereverItPauses) {
  Instance instance = instanceOf(builder_, kBusyScript);
  const std::string expected = instance.call("main").value().toStringRef();
  for (const uint64_t steps : {1, 2, 3, 7, 100}) {
    const Task task = start(instance, "main");
    int pauses = 0;
    for (; task.resume(instance, steps).value() == State::Paused; ++pauses) {
      instance.collectGarbage();
      ASSERT_TRUE(instance.call("fib", {3}).ok());
    }
    EXPECT_GT(pauses, static_cast<int>(200 / steps));
    EXPECT_EQ(task.value<std::string>(instance).value(), expected);
  }
}

TEST_F(TaskTest, FreesAllThatItHoldsWhereverItIsDropped) {
  Instance instance = instanceOf(builder_, kBusyScript);
  ASSERT_TRUE(instance.call("main").ok());
  finish(instance, start(instance, "main"), 1);
  instance.collectGarbage();
  const size_t at_rest = instance.bytesInUse();
  for (uint64_t steps = 0; steps < 1500; steps += 7) {
    ASSERT_TRUE(start(instance, "main").resume(instance, steps).ok());
    instance.collectGarbage();
    ASSERT_EQ(instance.bytesInUse(), at_rest) << steps;
  }
}

TEST_F(TaskTest, SurvivesEachFailedAllocation) {
  Instance instance = instanceOf(builder_, kBusyScript);
  const auto main = instance.program().function<void()>("main").value();
  for (uint64_t n = 1; n < 150; ++n) {
    runtime::TestPeer::failAllocation(instance, n);
    const absl::StatusOr<Task> task = Task::start(instance, main);
    absl::StatusOr<State> state = task.ok() ? task->resume(instance, 20) : task.status();
    while (state.ok() && *state == State::Paused) state = task->resume(instance, 20);
    EXPECT_TRUE(state.ok() || absl::IsResourceExhausted(state.status())) << state.status();
  }
}

TEST_F(TaskTest, KeepsToItsBudget) {
  Instance instance = instanceOf(builder_, "def spin() -> None:\n  while True: pass");
  const Task task = start(instance, "spin");
  for (const uint64_t steps : {1, 50, 10'000}) {
    EXPECT_EQ(task.resume(instance, steps).value(), State::Paused);
    EXPECT_EQ(instance.stepsTaken(), steps + 1);
  }
  instance.setLimits({.steps = 100});
  EXPECT_THAT(messageOf(task.resume(instance, 1000)), HasSubstr("StepLimitError"));
}

TEST_F(TaskTest, HoldsWhatOtherCallsLetGoOfWhileItIsPaused) {
  Instance instance = instanceOf(builder_, R"(
class Box:
    def __init__(self) -> None: self.items = [1] * 100
box = Box()
def total(box: Box) -> int:
    n = 0
    for x in box.items: n += x
    i = 0
    while i < len(items := box.items):
        n += items[i]
        i += 1
    return n
def main() -> int: return total(box)
def replace() -> None:
    box.items = [0] * 100
    box.items = [1] * 100
    junk = [[7] * 100 for i in range(4)]
    note(str(len(junk)))
)");
  const Task task = start(instance, "main");
  while (task.resume(instance, 3).value() == State::Paused)
    ASSERT_TRUE(instance.call("replace").ok());
  EXPECT_EQ(task.value<int>(instance).value(), 200);
}

TEST_F(TaskTest, EndsALoopOverWhatWasClearedWhileItWasPaused) {
  const char* const script = R"(
xs: List[int] = []
data = bytearray()
def fill() -> None:
    xs.extend(range(1, 100))
    data.extend(range(1, 100))
def clear() -> None:
    xs.clear()
    data.clear()
def items() -> int:
    last = 0
    for x in xs: last = x
    return last
def loose_items() -> int:
    anything: List[Any] = xs
    return sum(1 for x in anything)
def bytes_items() -> int:
    last = 0
    for x in data: last = x
    return last
def pops() -> int:
    n = 0
    while xs: n += xs.pop() > 0
    return n
)";
  for (const bool is_native : {false, true}) {
    builder_.setCodeGenerator(is_native ? nativeCode({.after_steps = 0}) : nullptr);
    Instance instance = instanceOf(builder_, script);
    ASSERT_TRUE(instance.call("clear").ok());
    for (const char* name : {"items", "loose_items", "bytes_items", "pops"}) {
      ASSERT_TRUE(instance.call("fill").ok());
      const Task task = start(instance, name);
      ASSERT_EQ(task.resume(instance, 20).value(), State::Paused) << name;
      ASSERT_TRUE(instance.call("clear").ok());
      const absl::StatusOr<State> state = task.resume(instance);
      ASSERT_TRUE(state.ok()) << name << ": " << state.status();
      EXPECT_THAT(task.value<int>(instance).value(), AllOf(Gt(5), Le(20))) << name;
    }
  }
}

TEST_F(TaskTest, SaysWhereItCannotWait) {
  builder_.def("call", [](Instance& caller, const Callback<void()>& body) { return body(caller); });
  builder_.setLoader(std::make_shared<MemorySourceLoader>(
      MemorySourceLoader::Files{{"lazy.py", "wait()\nx = [1]"}}));
  Instance instance = instanceOf(builder_, R"(
class Key:
    def __lt__(self, other: "Key") -> bool:
        wait()
        return True
def sort() -> None: [Key(), Key()].sort()
def nested() -> None: call(lambda: wait())
def imports() -> None:
    import lazy
def plain() -> None: wait()
)");
  EXPECT_EQ(messageOf(instance.call("plain")),
            "RuntimeError: `wait` has to wait, but this call is not a task");
  for (const char* name : {"sort", "nested"})
    EXPECT_THAT(messageOf(start(instance, name).resume(instance)), HasSubstr("while a builtin"));
  EXPECT_THAT(messageOf(start(instance, "imports").resume(instance)), HasSubstr("of an import"));
}

TEST_F(TaskTest, FinishesAnImportBeforeItPauses) {
  builder_.setLoader(std::make_shared<MemorySourceLoader>(MemorySourceLoader::Files{
      {"lazy.py", "note('start')\nxs = [i for i in range(5000)]\nnote('end')"}}));
  Instance instance =
      instanceOf(builder_, "def main() -> None:\n  import lazy\n  while True: pass");
  EXPECT_EQ(start(instance, "main").resume(instance, 10).value(), State::Paused);
  EXPECT_THAT(notes_, ElementsAre("start", "end"));
}

TEST_F(TaskTest, RunsInsideAnother) {
  std::vector<Task> spawned;
  builder_.def("spawn", [&](Instance& caller, const Callback<void()>& body) {
    spawned.push_back(Task::start(caller, body).value());
    return spawned.back().resume(caller).status();
  });
  builder_.def("again",
               [](Instance& caller) { return Task::current(caller)->resume(caller).status(); });
  Instance instance = instanceOf(builder_, R"(
def child() -> None:
    note("child")
    wait()
    note("child again")
def main() -> None:
    spawn(child)
    note("parent")
    try: again()
    except RuntimeError as e: note(str(e))
    wait()
)");
  const Task parent = start(instance, "main");
  EXPECT_EQ(parent.resume(instance).value(), State::Waiting);
  EXPECT_FALSE(Task::current(instance).has_value());
  EXPECT_EQ(spawned[0].resume(instance).value(), State::Finished);
  EXPECT_THAT(notes_, ElementsAre("child", "parent", "the task is already running", "child again"));
}

TEST_F(TaskTest, StepsAGenerator) {
  Instance instance = instanceOf(builder_, R"(
def count(n: int) -> Generator[int, None, str]:
    try:
        for i in range(n): yield i + ask(i)
    finally: note("closed")
    return "done"
def letters() -> Iterator[str]: return iter("ab")
)");
  const auto count = instance.program().function<Task(int)>("count").value();
  const Task task = count(instance, 2).value();
  for (const int expected : {10, 11}) {
    ASSERT_EQ(task.resume(instance).value(), State::Waiting);
    ASSERT_TRUE(task.answer(instance, 10).ok());
    ASSERT_EQ(task.resume(instance).value(), State::Yielded);
    EXPECT_EQ(task.value<int>(instance).value(), expected);
  }
  EXPECT_EQ(task.resume(instance).value(), State::Finished);
  EXPECT_EQ(task.value<std::string>(instance).value(), "done");
  EXPECT_THAT(notes_, ElementsAre("closed"));

  const Task letters = instance.program().function<Task()>("letters").value()(instance).value();
  ASSERT_EQ(letters.resume(instance).value(), State::Yielded);
  EXPECT_EQ(letters.value<std::string>(instance).value(), "a");
  EXPECT_EQ(finish(instance, letters, 10), 1);
}

TEST_F(TaskTest, CountsItsFramesAgainstTheDepth) {
  Instance instance = instanceOf(builder_, R"(
def down(n: int) -> int:
    wait()
    return down(n + 1) + 1
def main() -> None: down(0)
)",
                                 {.limits = {.depth = 50}});
  const Task task = start(instance, "main");
  absl::StatusOr<State> state = State::Waiting;
  int pauses = 0;
  for (; state.ok(); ++pauses) state = task.resume(instance);
  EXPECT_THAT(messageOf(state), HasSubstr("RecursionError"));
  EXPECT_LE(pauses, 100);
}

TEST_F(TaskTest, TenThousandSleepInLittleMemory) {
  Instance instance = instanceOf(builder_, R"(
awake = 0
def sleep(frames: int) -> None:
    for i in range(frames): wait()
def main(name: str) -> None:
    global awake
    sleep(2)
    awake += len(name)
)");
  const auto main = instance.program().function<void(std::string)>("main").value();
  std::vector<Task> tasks;
  for (int i = 0; i < 10'000; ++i) {
    tasks.push_back(Task::start(instance, main, "x").value());
    ASSERT_EQ(tasks.back().resume(instance).value(), State::Waiting);
  }
  EXPECT_LT(instance.bytesInUse(), size_t{4} << 20);
  for (const Task& task : tasks) finish(instance, task, Limits::kNone);
  EXPECT_EQ(instance.variable<int>("awake").value(), 10'000);
}

TEST_F(TaskTest, MovesBetweenThreadsAndOutlivesItsInstance) {
  std::optional<Instance> instance = instanceOf(builder_, kBusyScript);
  Task task = start(*instance, "main");
  for (int i = 0; i < 4; ++i)
    std::thread([&] { EXPECT_EQ(task.resume(*instance, 30).value(), State::Paused); }).join();
  Instance other(instance->program());
  EXPECT_THAT(messageOf(task.resume(other)), HasSubstr("ReferenceError"));
  EXPECT_THAT(messageOf(Task().resume(other)), HasSubstr("TypeError"));
  const std::jthread dropper([doomed = std::move(task)]() mutable { doomed = Task(); });
  instance.reset();
}

}  // namespace
}  // namespace wick
