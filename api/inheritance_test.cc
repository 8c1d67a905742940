// Bound classes that derive from one another, and that fit a script's protocols.

#include <memory>
#include <string>

#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick.h"

namespace wick {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct Entity {
  virtual ~Entity() = default;
  virtual std::string sound() const { return "..."; }
  int health = 10;
};

// It makes the address of a Player differ from that of its Entity.
struct Scored {
  virtual ~Scored() = default;
  int score = 3;
};

struct Player : Scored, Entity {
  std::string sound() const override { return "hello"; }
};
struct Wizard : Player {};
struct UnboundWizard : Wizard {};
struct Rock : Entity {};

struct PlainBase {
  int base = 1;
};
struct PlainDerived : Scored, PlainBase {};

std::shared_ptr<Entity> spawn(const std::string& kind) {
  if (kind == "player") return std::make_shared<Player>();
  if (kind == "wizard") return std::make_shared<UnboundWizard>();
  return kind == "rock" ? std::make_shared<Rock>() : std::make_shared<Entity>();
}

const Environment& gameEnvironment() {
  static const Environment built = [] {
    EnvironmentBuilder builder;
    builder.bindClass<Wizard, Player>("Wizard").constructor().bindNamespace("Spells");
    builder.bindClass<Player, Entity>("Player")
        .constructor()
        .field("score", &Player::score)
        .method("title", [](const Player&) { return "player"; });
    builder.bindClass<Entity>("Entity")
        .field("health", &Entity::health)
        .method("sound", &Entity::sound)
        .method("title", [](const Entity&) { return "entity"; })
        .method("hurt", [](Entity& self, int by) { self.health -= by; }, {{"by", 1}})
        .constant("MAX", 99);
    builder.bindClass<Rock, Entity>("Rock")
        .method("__bool__", [](const Rock&) { return false; })
        .method("__eq__", [](const Rock&, const Rock&) { return true; })
        .method("__str__", [](const Rock&) { return "a rock"; });
    builder.bindClass<PlainBase>("PlainBase").field("base", &PlainBase::base);
    builder.bindClass<PlainDerived, PlainBase>("PlainDerived").constructor();
    builder.def("spawn", spawn);
    builder.def("same", [](std::shared_ptr<Entity> entity) { return entity; });
    builder.def("health_of", [](const Entity* entity) { return entity->health; });
    builder.def("score_of", [](const Player& player) { return player.score; });
    return builder.build().value();
  }();
  return built;
}

constexpr const char* kGameScript = R"(
from typing import Protocol, runtime_checkable

def score(e: Entity) -> int:
    e.hurt()
    return e.score if isinstance(e, Player) else -1

def kind(e: Entity) -> str:
    match e:
        case Wizard():
            return "wizard"
        case Player(score=n):
            return f"player {n}"
    return "other"

def is_itself() -> bool:
    p = Player()
    return same(p) is p and len({same(p), p}) == 1

@runtime_checkable
class Noisy(Protocol):
    health: int
    def sound(self) -> str: ...
    def hurt(self, amount: int) -> None: ...

class Dog:
    def __init__(self) -> None:
        self.health = 5
    def sound(self) -> str:
        return "woof"
    def hurt(self, amount: int) -> None:
        self.health -= amount

def poke(n: Noisy) -> str:
    n.hurt(2)
    n.health += 100
    return f"{n.sound()} {n.health}"

class Flier(Protocol):
    def fly(self) -> None: ...

def launch(f: Flier) -> None:
    f.fly()

def loosely(x: Any):
    return x.title(), x.health, isinstance(x, Entity), isinstance(x, Noisy)
)";

std::string play(const char* expression) {
  return evaluate(gameEnvironment(), expression, kGameScript);
}

TEST(Inheritance, ASubclassHasItsBasesMembersAndPassesForIt) {
  EXPECT_EQ(play("Wizard().health, Wizard().sound(), Wizard.MAX"), "(10, 'hello', 99)");
  EXPECT_EQ(play("health_of(Wizard()), score_of(Wizard()), PlainDerived().base"), "(10, 3, 1)");
  EXPECT_THAT(play("score_of(spawn('player'))"), StartsWith("error: expected `Player`"));
  EXPECT_THAT(play("spawn('player').score"), StartsWith("error: "));
}

TEST(Inheritance, AnObjectHasItsRealClass) {
  EXPECT_EQ(play("[type(spawn(k)).__name__ for k in ['', 'player', 'wizard', 'rock']]"),
            "['Entity', 'Player', 'Wizard', 'Rock']");
  EXPECT_EQ(play("score(spawn('wizard')), score(spawn('rock'))"), "(3, -1)");
  EXPECT_EQ(play("kind(spawn('wizard')), kind(Player()), kind(spawn(''))"),
            "('wizard', 'player 3', 'other')");
  EXPECT_EQ(play("is_itself(), issubclass(Wizard, Entity), issubclass(Entity, Rock)"),
            "(True, True, False)");
  EXPECT_EQ(play("loosely(spawn('wizard'))"), "('player', 10, True, True)");
}

TEST(Inheritance, WhatASubclassBindsOverridesItsBases) {
  EXPECT_EQ(play("spawn('wizard').title(), spawn('rock').title(), Entity.title(Player())"),
            "('player', 'entity', 'entity')");
  EXPECT_EQ(play("bool(spawn('rock')), bool(spawn('')), str(spawn('rock')), f'{spawn(\"rock\")}'"),
            "(False, True, 'a rock', 'a rock')");
  EXPECT_EQ(play("spawn('rock') == spawn('rock'), spawn('') == spawn('')"), "(True, False)");
  EXPECT_EQ(play("hasattr(spawn('player'), 'score'), hasattr(spawn(''), 'score')"),
            "(True, False)");
}

TEST(Inheritance, TheHostLendsASubclass) {
  const Program program = gameEnvironment().compile(kGameScript).program().value();
  Instance instance(program);
  Wizard wizard;
  EXPECT_EQ(program.function<int(Entity&)>("score").value()(instance, wizard).value(), 3);
  EXPECT_EQ(program.function<int(Wizard&)>("score").value()(instance, wizard).value(), 3);
  EXPECT_EQ(program.function<std::string(Player&)>("poke").value()(instance, wizard).value(),
            "hello 106");
  EXPECT_EQ(wizard.health, 106);
}

TEST(Inheritance, ABoundClassFitsAProtocol) {
  EXPECT_EQ(play("poke(Player()), poke(spawn('rock')), poke(Dog())"),
            "('hello 108', '... 108', 'woof 103')");
  EXPECT_THAT(gameEnvironment().check(kGameScript, {.expression = "launch(Player())"}).report(),
              HasSubstr("`fly`"));
}

TEST(Inheritance, AStubKeepsTheBases) {
  const std::string stub = gameEnvironment().stub();
  EXPECT_THAT(stub, HasSubstr("class Player(Entity):"));
  const auto from_stub = EnvironmentBuilder().declareStub({"host.pyi", stub}).build();
  ASSERT_TRUE(from_stub.ok()) << from_stub.status();
  EXPECT_EQ(from_stub->check(kGameScript, {.expression = "poke(Wizard())"}).report(), "");
}

TEST(Inheritance, TheBaseMustBeBound) {
  EnvironmentBuilder builder;
  builder.bindClass<Player, Entity>("Player");
  EXPECT_THAT(messageOf(builder.build()), HasSubstr("the base of `Player` is not bound"));
}

// It is no file test, since those verify that each value's own class fits its static type.
TEST(Inheritance, AProtocolRunsTheMethodsOfASubclassThatFitsOnlyThroughItsBase) {
  constexpr const char* kScript = R"(
def tenfold(f: Callable[..., int]) -> Callable[..., int]:
    return lambda *arguments: f(*arguments) * 10

class Stepper(Protocol):
    calls: int
    @property
    def label(self) -> str: ...
    def step(self, x: int) -> int: ...

class Plain:
    def __init__(self) -> None:
        self.calls = 0
    @property
    def label(self) -> str:
        return "plain"
    def step(self, x: int) -> int:
        return x

class WithDefault(Plain):
    @property
    def label(self) -> str:
        return "with a default"
    def step(self, x: int, by: int = 1) -> int:
        return x + by

class Gradual(Plain):
    def step(self, x: int) -> Any:
        return x + 2

class Decorated(Plain):
    @tenfold
    def step(self, x: int) -> int:
        return x + 3

class Leaping:
    def step(self, x: int, by: int = 4) -> int:
        return x + by

class Mixed(Leaping, Plain):
    pass

def use(stepper: Stepper) -> str:
    stepper.calls += 1
    bound = stepper.step
    return f"{stepper.label} {stepper.calls} {stepper.step(1)} {bound(2)}"

def use_all() -> list[str]:
    steppers: list[Plain] = [Plain(), WithDefault(), Gradual(), Decorated(), Mixed()]
    return [use(one) for one in steppers]
)";
  EXPECT_EQ(
      evaluate(gameEnvironment(), "use_all()", kScript),
      "['plain 1 1 2', 'with a default 1 2 3', 'plain 1 3 4', 'plain 1 40 50', 'plain 1 5 6']");
}

}  // namespace
}  // namespace wick
