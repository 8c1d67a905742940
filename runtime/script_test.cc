#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/runtime/instance.h"
#include "wick/runtime/program.h"
#include "wick/runtime/test_peer.h"
#include "wick/wick.h"

namespace wick::runtime {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view kSignatures = R"(
test::halve(int x) -> int
test::push(int[](a!) items) -> int[](a!)
test::lie() -> int
test::call_back(int x) -> int
test::absent() -> int
)";

class TestLinker final : public Linker {
 public:
  absl::StatusOr<Operator> link(const FunctionSchema& schema) const override {
    if (schema.name() == "test::halve") return ScalarOperator{.call = halve};
    if (schema.name() == "test::push") return GeneralOperator(push);
    if (schema.name() == "test::call_back") return GeneralOperator(callBack);
    if (schema.name() == "test::lie") return GeneralOperator([](auto&&...) { return "text"; });
    return absl::NotFoundError("nobody wrote it");
  }

 private:
  static absl::Status halve(void*, Instance&, const RawScalar* arguments, RawScalar* result) {
    if (arguments[0].integer % 2 != 0) return scriptException(ExceptionKind::ValueError, "odd");
    result->integer = arguments[0].integer / 2;
    return absl::OkStatus();
  }
  static IValue push(Instance&, std::span<IValue> arguments) {
    arguments[0].mutableElements().emplace_back(9);
    return arguments[0];
  }
  static absl::StatusOr<IValue> callBack(Instance& caller, std::span<IValue> arguments) {
    const auto result = caller.call(*static_cast<const Function*>(caller.userData()), arguments);
    if (!result) return caller.errorStatus();
    return *result;
  }
};

// A script that is compiled, with one instance.
class Subject {
 public:
  explicit Subject(const std::string& text, const Limits& limits = {}, bool optimize = true) {
    const auto environment =
        EnvironmentBuilder().declareOperators(std::string(kSignatures)).build();
    checked_ = std::make_shared<CheckResult>(environment->check(text));
    EXPECT_TRUE(checked_->ok()) << checked_->report();
    if (!checked_->ok()) return;
    program_ = Program::create({checked_, &checked_->unit()},
                               {.optimize = optimize, .linker = std::make_shared<TestLinker>()},
                               diagnostics_);
    if (program_ != nullptr) instance_.emplace(program_, limits);
  }

  Instance& instance() { return instance_.value(); }
  const std::shared_ptr<const Program>& program() const { return program_; }
  const Diagnostics& diagnostics() const { return diagnostics_; }
  const RunError& error() { return instance().error(); }

  const Function& find(std::string_view name) {
    const auto* function = *std::ranges::find(checked_->functions(), name, &GraphFunction::name);
    return *instance().program().find(*function);
  }
  std::optional<IValue> call(std::string_view name, const std::vector<IValue>& arguments = {}) {
    Instance& ready = instance();
    return ready.call(find(name), arguments);
  }
  // The result's repr, or else the last line of the traceback.
  std::string show(std::string_view name, const std::vector<IValue>& arguments = {}) {
    const std::optional<IValue> result = call(name, arguments);
    return result ? result->repr() : error().summary();
  }
  // Each frame of the last error, as `function:line`.
  std::vector<std::string> frames() {
    std::vector<std::string> lines;
    for (const auto& [function, range] : error().frames) {
      lines.push_back(
          absl::StrCat(function, ":", checked_->sources().find(range)->line(range.begin)));
    }
    return lines;
  }

 private:
  std::shared_ptr<CheckResult> checked_;
  Diagnostics diagnostics_;
  std::shared_ptr<const Program> program_;
  std::optional<Instance> instance_;
};

std::string bytecodeOf(const std::string& text) {
  return Subject(text).instance().program().disassemble();
}

TEST(BytecodeTest, ALoopHasNoMovesAndTestsAtItsEnd) {
  EXPECT_EQ(bytecodeOf(R"(
def f(xs: List[int]) -> int:
    total = 0
    for x in xs:
        if x % 3 == 0 and x > 10:
            total += x
    return total
)"),
            R"(f: parameters 1, registers 5, owning 0
   0  Load r1, 0
   1  Load r2, 0
   2  JumpIfPastList r2, r0, @9
   3  ListItem r3, r0, r2
   4  ModImm r4, r3, 3
   5  JumpIfNeImm r4, 0, @8
   6  JumpIfLtImm r3, 11, @8
   7  Add r1, r1, r3
   8  StepIfInList r2, r0, @3
   9  ReturnRaw r1
)");
}

TEST(BytecodeTest, ALoadIsBorrowedUnlessSomethingCouldFreeIt) {
  const std::string head = "def f(rows: List[List[int]]) -> int:\n    row = rows[0]\n";
  EXPECT_THAT(bytecodeOf(head + "    return row[0]"), Not(HasSubstr("Owned")));
  EXPECT_THAT(bytecodeOf(head + "    rows[0] = []\n    return row[0]"), HasSubstr("ListItemOwned"));
}

TEST(BytecodeTest, AStringThatNothingElseNeedsGrowsInPlace) {
  EXPECT_THAT(bytecodeOf(R"(
def f(n: int) -> str:
    text = ""
    for i in range(n):
        if i % 2 == 0:
            text += "ab"
    return text
)"),
              HasSubstr("Append"));
}

TEST(BytecodeTest, DisplaysMayHaveMoreElementsThanThereAreRegisters) {
  std::string text = "def f(a: int):\n    return [";
  for (int i = 0; i < 66'000; ++i) text += "-a,";
  EXPECT_EQ(Subject(text + "][-1]").show("f", {3}), "-3");
}

TEST(BytecodeTest, AFunctionThatNeedsTooManyRegistersIsRefused) {
  std::string text = "def f(a: int):\n";
  std::string uses;
  for (int i = 0; i < 66'000; ++i) {
    absl::StrAppend(&text, "    v", i, " = -a\n");
    absl::StrAppend(&uses, "    -v", i, "\n");
  }
  const Subject subject(text + uses);
  ASSERT_EQ(subject.diagnostics().size(), 1);
  EXPECT_EQ(subject.diagnostics().all()[0].code, Code::TooComplex);
}

// Each has a `main`, which uses some part of the heap or of the calling conventions.
struct Sample {
  std::string_view name;
  std::string text;
  std::string_view result;
};

const Sample kSamples[] = {
    {"BigScalars", R"(
class Box:
    def __init__(self, n: int, x: float):
        self.n = n
        self.x = x
def main():
    box = Box(2 ** 62, 1e300)
    box.n += 1
    maybe: Optional[int] = box.n
    table = {box.n: box.x}
    return maybe, (box.x, -box.n), table[2 ** 62 + 1]
)",
     "(4611686018427387905, (1e+300, -4611686018427387905), 1e+300)"},
    {"AdaptedCalls", R"(
def widen(x: Optional[int]) -> int:
    return 7 if x is None else x
def nothing(x: Any) -> None:
    pass
class Base:
    def get(self, x: float) -> Optional[float]:
        return None
class Heir(Base):
    def get(self, x: Optional[float]) -> float:
        return 1e300 if x is None else x
def main():
    functions: List[Callable[[int], Optional[int]]] = [widen, nothing]
    objects: List[Base] = [Base(), Heir()]
    return [f(2 ** 62) for f in functions], [o.get(1e200) for o in objects]
)",
     "([4611686018427387904, None], [None, 1e+200])"},
    {"Cycles", R"(
class Node:
    def __init__(self):
        self.links: List[Node] = []
        self.extra: Dict[str, Any] = {}
def main():
    a, b = Node(), Node()
    a.links.append(b)
    b.links.append(a)
    b.extra["self"] = (b, 1)
    def count(n: int) -> int:
        return len(a.links) if n == 0 else count(n - 1)
    return count(20)
)",
     "1"},
    {"Exceptions", R"(
class Oops(Exception):
    pass
def fail(n: int) -> int:
    words = [str(n) * 2]
    if n == 0:
        raise Oops(words[0])
    return fail(n - 1) + len(words)
def main():
    log = ""
    try:
        try:
            fail(30)
        finally:
            log += "finally "
    except Oops as error:
        log += str(error)
    return log
)",
     "'finally 00'"},
    {"ScriptsCalledByBuiltins", R"(
class Key:
    def __init__(self, n: int):
        self.n = n
    def __hash__(self) -> int:
        return deep(200) + self.n % 2
    def __eq__(self, other: "Key") -> bool:
        return self.n == other.n
    def __lt__(self, other: "Key") -> bool:
        return self.n < other.n
    def __repr__(self) -> str:
        return f"K{self.n}"
def deep(n: int) -> int:
    return 0 if n == 0 else deep(n - 1)
def main():
    return repr(sorted({Key(3), Key(1), Key(3), Key(2)})), len({Key(1): 1, Key(1): 2})
)",
     "('[K1, K2, K3]', 1)"},
    {"Operators", R"(
def main():
    items = [1]
    same = torch.ops.test.push(items)
    same.append(torch.ops.test.halve(8))
    try:
        torch.ops.test.halve(3)
    except ValueError:
        items.append(0)
    return items
)",
     "[1, 9, 4, 0]"},
};

class SampleTest : public testing::TestWithParam<Sample> {};

TEST_P(SampleTest, GivesItsResultWithAndWithoutOptimisation) {
  for (const bool optimize : {false, true}) {
    EXPECT_EQ(Subject(GetParam().text, {}, optimize).show("main"), GetParam().result);
  }
}

TEST_P(SampleTest, FailingAnyAllocationIsAMemoryErrorAndLeaksNothing) {
  Subject subject(GetParam().text);
  ASSERT_TRUE(subject.call("main"));
  subject.instance().collectGarbage();
  const size_t idle_bytes = subject.instance().bytesInUse();
  for (uint64_t n = 1;; ++n) {
    TestPeer::failAllocation(subject.instance(), n);
    const std::string shown = subject.show("main");
    subject.instance().collectGarbage();
    ASSERT_EQ(subject.instance().bytesInUse(), idle_bytes) << "allocation " << n;
    if (shown == GetParam().result) break;
    ASSERT_EQ(subject.error().class_name, "MemoryError") << "allocation " << n;
  }
}

INSTANTIATE_TEST_SUITE_P(All, SampleTest, testing::ValuesIn(kSamples),
                         [](const auto& info) { return std::string(info.param.name); });

TEST(HeapTest, CyclesAreCollectedWithinASmallLimit) {
  Subject subject(R"(
def f(n: int) -> int:
    for _ in range(n):
        ring: List[Any] = ["x" * 1000]
        ring.append(ring)
    return n
)",
                  {.memory = 200'000});
  EXPECT_EQ(subject.show("f", {5000}), "5000");
}

TEST(TracebackTest, ShowsInlinedCallsAndSurvivesFinally) {
  const std::string text = R"(
def inner(n: int) -> int:
    return 1 // n
def outer(n: int) -> int:
    return inner(n) + 1
def f(n: int) -> int:
    try:
        return outer(n)
    finally:
        print("bye")
)";
  for (const bool optimize : {false, true}) {
    Subject subject(text, {}, optimize);
    EXPECT_EQ(subject.show("f", {0}), "ZeroDivisionError: integer division or modulo by zero");
    EXPECT_THAT(subject.frames(), ElementsAre("f:8", "outer:5", "inner:3"));
  }
}

TEST(TracebackTest, HasTheCauseAndTheNearestBuiltinClass) {
  Subject subject(R"(
class Bad(ValueError):
    pass
def f() -> int:
    try:
        return {"a": 1}["b"]
    except KeyError as error:
        raise Bad("no b") from error
)");
  EXPECT_EQ(subject.show("f"), "Bad: no b");
  EXPECT_EQ(subject.error().kind, ExceptionKind::ValueError);
  ASSERT_NE(subject.error().cause, nullptr);
  EXPECT_EQ(subject.error().cause->summary(), "KeyError: 'b'");
}

TEST(TracebackTest, OnlyAnIntOrNoneIsAnExitStatus) {
  Subject subject("def f(status: Any):\n    raise SystemExit(status)");
  const std::pair<IValue, std::optional<int64_t>> cases[] = {
      {3, 3}, {true, 1}, {IValue(), 0}, {"3", std::nullopt}};
  for (const auto& [argument, status] : cases) {
    EXPECT_FALSE(subject.call("f", {argument}));
    EXPECT_EQ(subject.error().exit_status, status) << argument;
  }
}

constexpr char kRunaways[] = R"(
def spin() -> int:
    while True:
        try:
            while True:
                pass
        except BaseException:
            print("caught")
        finally:
            print("finally")
def grow() -> int:
    items = [0]
    while True:
        items.append(0)
def depth(n: int) -> int:
    try:
        return depth(n + 1)
    except RecursionError:
        return n
class Loop:
    def __repr__(self) -> str:
        return repr([self])
def through_builtins() -> str:
    return repr(Loop())
def fine() -> int:
    return 1
)";

TEST(LimitTest, NoHandlerSeesALimitAndTheInstanceLivesOn) {
  const std::pair<Limits, std::string_view> cases[] = {
      {{.steps = 10'000}, "StepLimitError"},
      {{.time = std::chrono::milliseconds(1)}, "TimeLimitError"},
  };
  for (const auto& [limits, class_name] : cases) {
    Subject subject(kRunaways, limits);
    subject.instance().setPrintSink([](std::string_view text) {
      ADD_FAILURE() << text;
      return absl::OkStatus();
    });
    EXPECT_FALSE(subject.call("spin"));
    EXPECT_EQ(subject.error().class_name, class_name);
    EXPECT_TRUE(subject.error().is_limit);
    EXPECT_EQ(subject.show("fine"), "1");
  }
}

TEST(LimitTest, WorkWithinOneInstructionTakesSteps) {
  Subject subject(R"(
def compare(n: int):
    a, b = "x" * n, "x" * n
    return [a == b for _ in range(100)]
def look_up(n: int):
    table, key = {"x" * n: 1}, "x" * n
    return [table[key] for _ in range(100)]
def test_type(n: int):
    x: Any = 1
    for _ in range(5):
        x = (x, x, x, x, x, x, x)
    return isinstance(x, Tuple[Tuple[Tuple[Tuple[Tuple[int, ...], ...], ...], ...], ...])
)",
                  {.steps = 10'000});
  for (const char* name : {"compare", "look_up", "test_type"}) {
    EXPECT_THAT(subject.show(name, {64'000}), HasSubstr("StepLimitError")) << name;
  }
}

TEST(LimitTest, Memory) {
  Subject subject(kRunaways, {.memory = 100'000});
  EXPECT_EQ(subject.show("grow"),
            "MemoryError: the script needs more than its limit of 100000 bytes");
  EXPECT_LT(subject.instance().bytesInUse(), 2000);
}

constexpr char kAppends[] = R"(
log = ""
class Buffer:
    def __init__(self):
        self.text = ""
        self.lines = [""]
        self.named = {"a": ""}
        self.numbered = {1: ""}
    def write(self, n: int):
        global log
        self.text += "x" * n
        self.lines[-1] += "x" * n
        self.named["a"] += "x" * n
        self.numbered[1] = self.numbered.get(1, "") + "x" * n
        log += "x" * n
buffer = Buffer()
def sizes():
    return len(buffer.text), len(buffer.lines[0]), len(buffer.named["a"]), len(buffer.numbered[1]), len(log)
def write(n: int, times: int):
    for _ in range(times):
        buffer.write(n)
)";

TEST(LimitTest, AppendingToAStoredStringTakesLinearTime) {
  Subject subject(kAppends, {.steps = 100'000});
  EXPECT_EQ(subject.show("write", {64, 2000}), "None");
  EXPECT_EQ(subject.show("sizes"), "(128000, 128000, 128000, 128000, 128000)");
}

TEST(LimitTest, AnAppendThatPassesALimitLeavesTheString) {
  Subject subject(kAppends, {.memory = 100'000});
  EXPECT_EQ(subject.show("write", {3, 1}), "None");
  EXPECT_THAT(subject.show("write", {60'000, 1}), HasSubstr("MemoryError"));
  EXPECT_EQ(subject.show("sizes"), "(3, 3, 3, 3, 3)");
}

TEST(LimitTest, RecursionErrorCanBeCaught) {
  Subject subject(kRunaways, {.depth = 50});
  EXPECT_EQ(subject.show("depth", {1}), "50");
  subject.instance().setLimits({});
  EXPECT_THAT(subject.show("through_builtins"), HasSubstr("RecursionError"));
}

TEST(LimitTest, AnotherThreadCancels) {
  Subject subject(kRunaways);
  const std::jthread canceller([&](const std::stop_token& token) {
    while (!token.stop_requested()) subject.instance().cancel();
  });
  EXPECT_EQ(subject.show("spin"), "CancelledError: the run was cancelled");
}

TEST(InstanceTest, ThreadsShareAProgramButNotItsVariables) {
  Subject subject(R"(
NAMES = {"a": "é" * 300}
calls = 0
def f() -> int:
    global calls
    calls += len(NAMES["a"][250]) + len(("constant", 1e300)[0])
    return calls
)");
  const Function& function = subject.find("f");
  std::vector<std::jthread> threads;
  threads.reserve(3);
  for (int i = 0; i < 3; ++i) {
    threads.emplace_back([&] {
      Instance instance(subject.program());
      for (int call = 1; call <= 200; ++call) ASSERT_EQ(instance.call(function), IValue(9 * call));
    });
  }
}

constexpr char kConversions[] = R"(
class Link:
    def __init__(self, next: Optional["Link"]):
        self.next = next
def chain(n: int) -> Optional[Link]:
    head: Optional[Link] = None
    for _ in range(n):
        head = Link(head)
    return head
def length(head: Optional[Link]) -> int:
    n = 0
    while head is not None:
        head, n = head.next, n + 1
    return n
def ring() -> Link:
    link = Link(None)
    link.next = link
    return link
def share(a: List[float], b: List[float]):
    a.append(0.5)
    return a, b
def echo(x: Union[List[int], Dict[str, Any], None]):
    return x
)";

TEST(ConversionTest, KeepsSharingAndTheClassesOfNumbers) {
  const IValue list = std::vector<int>{1};
  const IValue result = Subject(kConversions).call("share", {list, list}).value();
  EXPECT_EQ(result.repr(), "([1, 0.5], [1, 0.5])");
  EXPECT_TRUE(result.elements()[0].isAliasOf(result.elements()[1]));
}

TEST(ConversionTest, ChecksTypes) {
  Subject subject(kConversions);
  EXPECT_EQ(subject.show("echo", {IValue::dict({{"k", IValue::tuple({1, "s"})}})}),
            "{'k': (1, 's')}");
  EXPECT_EQ(subject.show("echo", {IValue::list({1, "s"})}),
            "TypeError: in argument 1 of `echo`, expected `int` but found `str`");
  EXPECT_EQ(subject.show("echo"), "TypeError: `echo` takes 1 argument, but was given 0");
}

TEST(ConversionTest, TakesLongChainsAndRefusesCycles) {
  Subject subject(kConversions);
  EXPECT_EQ(subject.show("length", {subject.call("chain", {20'000}).value()}), "20000");
  EXPECT_EQ(subject.show("ring"),
            "ValueError: a 'Link' that contains itself can't be passed to the host");
}

TEST(OperatorTest, AMissingOneIsReportedWithTheLinkersReason) {
  const Subject subject("def f():\n    return torch.ops.test.absent()");
  ASSERT_EQ(subject.diagnostics().size(), 1);
  EXPECT_EQ(subject.diagnostics().all()[0].code, Code::MissingOperator);
  EXPECT_EQ(subject.diagnostics().all()[0].notes.at(0).text, "nobody wrote it");
}

TEST(OperatorTest, AResultOfTheWrongTypeIsATypeError) {
  EXPECT_EQ(Subject("def f():\n    return torch.ops.test.lie()").show("f"),
            "TypeError: in the result of `test::lie`, expected `int` but found `str`");
}

TEST(OperatorTest, HostAndScriptCallEachOtherToABoundedDepth) {
  Subject subject(R"(
class Bottom(Exception):
    pass
def down(n: int) -> int:
    if n == 0:
        raise Bottom()
    return torch.ops.test.call_back(n - 1)
def f(n: int) -> str:
    try:
        return str(down(n))
    except Bottom:
        return "bottom"
)");
  subject.instance().setUserData(const_cast<Function*>(&subject.find("down")));
  EXPECT_EQ(subject.show("f", {3}), "'bottom'");
  EXPECT_THAT(subject.show("f", {1'000'000}), HasSubstr("RecursionError"));
  subject.instance().setLimits({.steps = 4});
  EXPECT_THAT(subject.show("f", {10}), HasSubstr("StepLimitError"));
}

TEST(ExportTest, AnObjectThatDerivesFromAContainerIsCopiedAsThatContainer) {
  Subject subject(R"(
from collections import Counter
class Stack(List[str]):
    def __init__(self) -> None: self.limit = 3
def stack() -> Stack:
    made = Stack()
    made.extend("ab")
    return made
def counts() -> Any: return Counter("aab")
)");
  EXPECT_EQ(subject.show("stack"), "['a', 'b']");
  EXPECT_EQ(subject.show("counts"), "{'a': 2, 'b': 1}");
}

}  // namespace
}  // namespace wick::runtime
