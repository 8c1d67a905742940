#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick.h"

namespace wick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ReloadTest : public testing::Test {
 protected:
  // Runs `play()` of the first script, and reloads. Gives what `show()` of the second does.
  std::string reload(const std::string& before, const std::string& after) {
    const Environment environment = builder_.build().value();
    Instance old(environment.compile(before).program().value());
    EXPECT_TRUE(old.call("play").ok()) << old.traceback();
    instance_.emplace(environment.compile(after).program().value());
    const ReloadReport report = instance_->reloadFrom(old).value();
    old = Instance(old.program());
    kept_ = report.kept;
    dropped_.clear();
    for (const auto& [name, reason] : report.dropped)
      dropped_.push_back(absl::StrCat(name, ": ", reason));
    return instance_->call("show").value().toStringRef();
  }

  EnvironmentBuilder builder_;
  std::optional<Instance> instance_;
  std::vector<std::string> kept_;
  std::vector<std::string> dropped_;
};

TEST_F(ReloadTest, KeepsWhatStillFits) {
  EXPECT_EQ(reload(R"(
SPEED = 1
score = 0
level = 1
names: List[str] = []
gone = [1]
rate = 1
def play() -> None:
    global score, level, rate
    score, level, rate = 2 ** 70, 5, 3
    names.append("a")
)",
                   R"(
SPEED = 2
score = 0
level = "one"
names = ["first"]
rate: float = 0.5
def show() -> str:
    global score, level, rate
    return f"{SPEED} {score} {level} {names} {rate}"
)"),
            "2 1180591620717411303424 one ['a'] 3");
  EXPECT_THAT(kept_, ElementsAre("score", "names", "rate"));
  EXPECT_THAT(dropped_, ElementsAre("level: it must now be `str`, and was `int`",
                                    "gone: it is gone, or is now a constant"));
}

TEST_F(ReloadTest, DoesNotFillInANewFinal) {
  EXPECT_EQ(reload(R"(
items = [1]
def play() -> None:
    items.append(2)
)",
                   R"(
FIRST: Final = [1]
items = FIRST
def show() -> str:
    global items
    items = items
    return f"{FIRST} {items}"
)"),
            "[1] [1, 2]");
}

TEST_F(ReloadTest, KeepsAVariableThatAnEarlierOneHolds) {
  EXPECT_EQ(reload(R"(
class Player:
    def __init__(self) -> None:
        self.score = 0
team: List[Player] = []
player = Player()
def play() -> None:
    player.score = 4
    team.append(player)
)",
                   R"(
class Player:
    def __init__(self) -> None:
        self.score = 0
        self.lives = 3
team: List[Player] = []
player = Player()
def show() -> str:
    return f"{team[0] is player} {player.score} {player.lives}"
)"),
            "True 4 3");
  EXPECT_THAT(dropped_, IsEmpty());
}

TEST_F(ReloadTest, KeepsSharingCyclesAndLongChains) {
  const std::string script = R"(
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from enum import Enum
class Mood(Enum):
    CALM = 1
    ANGRY = 2
class Pair(NamedTuple):
    x: float
    mood: Mood
@dataclass(frozen=True)
class Cell:
    x: int
class Node:
    def __init__(self, next: Optional["Node"]) -> None: self.next = next
first = Node(None)
last = first
grid: Dict[Cell, Pair] = {}
seen: Set[Tuple[Cell, int]] = set()
numbers = [1.5]
queue: deque[int] = deque()
counts: Counter[str] = Counter()
groups: defaultdict[str, List[int]] = defaultdict(list)
def play() -> None:
    global last
    for i in range(20000): last = Node(last)
    first.next = last
    grid[Cell(1)] = Pair(1e300, Mood.ANGRY)
    seen.add((Cell(2), 3))
    numbers.extend([2 ** 70, 1e-300, True])
    queue.append(4)
    counts.update("aa")
    groups["a"].append(1)
def show() -> str:
    length, node = 1, last
    while node is not first and node.next is not None: length, node = length + 1, node.next
    groups["b"].append(2)
    return (f"{length} {first.next is last} {grid[Cell(1)]} {(Cell(2), 3) in seen} {numbers} "
            f"{queue} {counts} {dict(groups)}")
)";
  EXPECT_EQ(reload(script, script),
            "20001 True Pair(x=1e+300, mood=<Mood.ANGRY: 2>) True "
            "[1.5, 1180591620717411303424, 1e-300, True] deque([4]) Counter({'a': 2}) "
            "{'a': [1], 'b': [2]}");
  EXPECT_THAT(dropped_, IsEmpty());
}

TEST_F(ReloadTest, FillsInWhatTheTopLevelHasMade) {
  Callback<int()> listener;
  builder_.def("on", [&](Callback<int()> given) { listener = std::move(given); });
  const auto script = [](const char* attributes) {
    return absl::StrCat("class Hero:\n  def __init__(self) -> None: ", attributes, R"(
  def report(self) -> int: return self.health
hero = Hero()
crowd = [Hero()]
on(hero.report)
def play() -> None: hero.health = crowd[0].health = 3
)");
  };
  EXPECT_EQ(reload(script("self.health = 10; self.old = 1"),
                   script("self.armor = 2; self.health = 20") +
                       "def show() -> str: return f'{hero.health} {hero.armor} {crowd[0].health}'"),
            "3 2 20");
  EXPECT_EQ(listener(*instance_).value(), 3);
  EXPECT_THAT(dropped_, ElementsAre("crowd: `Hero` has a new attribute `armor`"));
}

TEST_F(ReloadTest, GivesFinalVariablesTheirNewValues) {
  const auto script = [](const char* speed) {
    return absl::StrCat(R"(
class Mode:
    def __init__(self, speed: int) -> None: self.speed = speed
WALK: Final = Mode(1)
RUN: Final = Mode()",
                        speed, R"()
mode = WALK
def play() -> None:
    global mode
    mode = RUN
def show() -> str: return f"{WALK.speed} {RUN.speed} {mode is RUN}"
)");
  };
  EXPECT_EQ(reload(script("2"), script("3")), "1 3 True");
  EXPECT_THAT(kept_, ElementsAre("mode"));
  EXPECT_THAT(dropped_, IsEmpty());
}

TEST_F(ReloadTest, DropsAVariableWholeOrNotAtAll) {
  EXPECT_EQ(reload(R"(
class Ghost: pass
class Save:
    def __init__(self) -> None: self.a, self.b = 1, 1
save = Save()
things: List[Any] = [1]
actions = [lambda: 1]
def play() -> None:
    save.a = 5
    things.append(Ghost())
    actions[0]()
)",
                   R"(
class Save:
    def __init__(self) -> None: self.a, self.b = 2, "b"
save = Save()
things: List[Any] = [2]
actions = [lambda: 2]
def show() -> str: return f"{save.a} {save.b} {things} {actions[0]()}"
)"),
            "2 b [2] 2");
  EXPECT_THAT(dropped_,
              ElementsAre("save: `Save.b` must now be `str`, and was `int`",
                          "things: there is no longer a `Ghost`",
                          "actions: it holds a 'function', which belongs to the old code"));
}

TEST_F(ReloadTest, ReportsAnAttributeThatLosesItsFunction) {
  const std::string script = R"(
def plain() -> str: return "plain"
class Guard:
    def __init__(self) -> None:
        self.health = 9
        self.state: Callable[[], str] = self.wait
        self.first: Callable[[], str] = self.wait
        self.other: Callable[[], str] = self.wait
        self.free: Callable[[], str] = plain
    def wait(self) -> str: return "wait"
    def flee(self) -> str: return "flee"
guard = Guard()
def play() -> None: guard.health, guard.state, guard.other = 1, guard.flee, Guard().wait
def show() -> str: return f"{guard.health} {guard.state()}"
)";
  EXPECT_EQ(reload(script, script), "1 wait");
  EXPECT_THAT(kept_, ElementsAre("guard"));
  EXPECT_THAT(dropped_, ElementsAre(HasSubstr("Guard.other: in `guard`, it holds a 'function'"),
                                    HasSubstr("Guard.state: in `guard`, it holds a 'function'")));
}

TEST_F(ReloadTest, KeepsTheVariablesOfImportedScripts) {
  builder_.setLoader(std::make_shared<MemorySourceLoader>(
      MemorySourceLoader::Files{{"state.py", "log: List[int] = []"}}));
  const std::string script = R"(
import state
def play() -> None: state.log.append(1)
def show() -> str: return str(state.log)
)";
  EXPECT_EQ(reload(script, script), "[1]");
  EXPECT_THAT(kept_, ElementsAre("state.log"));
}

TEST_F(ReloadTest, FailsAsACallDoes) {
  Instance old = instanceOf(builder_, "xs = ['x' * 100 + str(i) for i in range(10000)]");
  ASSERT_TRUE(old.initialize().ok());
  EXPECT_THAT(messageOf(instanceOf(builder_, "xs = [1 // 0]").reloadFrom(old)),
              HasSubstr("ZeroDivisionError"));
  EXPECT_THAT(
      messageOf(instanceOf(builder_, "xs = ['']", {.limits = {.memory = 100'000}}).reloadFrom(old)),
      HasSubstr("MemoryError"));
  EXPECT_TRUE(absl::IsFailedPrecondition(old.reloadFrom(old).status()));
  EXPECT_EQ(old.variable<std::vector<std::string>>("xs").value().size(), 10'000U);
}

}  // namespace
}  // namespace wick
