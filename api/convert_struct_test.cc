// Plain structs and times, which cross as copies.

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>
#include <vector>

#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick.h"

namespace wick {
namespace {

struct Stats {
  bool operator==(const Stats&) const = default;

  int health = 0;
  double speed = 0;
};

struct Squad {
  bool operator==(const Squad&) const = default;

  std::vector<Stats> members;
  std::optional<std::string> name;
};

}  // namespace

template <>
struct Convert<Stats> : ConvertStruct<Stats> {
  static constexpr std::string_view kName = "Stats";
  static constexpr std::tuple kFields = {StructField{"health", &Stats::health},
                                         StructField{"speed", &Stats::speed}};
};

template <>
struct Convert<Squad> : ConvertStruct<Squad> {
  static constexpr std::string_view kName = "Squad";
  static constexpr std::tuple kFields = {StructField{"members", &Squad::members},
                                         StructField{"name", &Squad::name}};
};

namespace {

using testing::HasSubstr;
using testing::StartsWith;

const Environment& squadEnvironment() {
  static const Environment built = [] {
    EnvironmentBuilder builder;
    builder.def("leader", [] { return Stats{7, 0.5}; });
    builder.def("power", [](const Stats& stats) { return stats.health * stats.speed; });
    builder.def("size", [](const Squad& squad) { return squad.members.size(); });
    builder.def("count", [](const std::vector<Stats>& all) { return all.size(); });
    builder.def("which", [](const std::variant<Stats, int>& either) { return either.index(); });
    builder.def("ticks", [](std::chrono::milliseconds time) { return time.count(); });
    builder.def("later",
                [](std::chrono::sys_seconds time) { return time + std::chrono::minutes(1); });
    return builder.build().value();
  }();
  return built;
}

constexpr const char* kSquadScript = R"(
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

@dataclass
class Unit:
    speed: float
    health: int

@dataclass
class Team:
    name: Optional[str]
    members: List[Unit]

class Row(TypedDict):
    health: int
    speed: float

class Pair(NamedTuple):
    health: int

@dataclass
class Odd:
    health: str
    speed: float

def heal(team: Team) -> Team:
    for unit in team.members:
        unit.health += 1
    return Team(repr(team.members[0]), team.members + [Unit(2, True)])

def slow(row: Row) -> Row:
    return {"health": row["health"], "speed": row["speed"] / 2}

def first(pair: Pair) -> Pair:
    return pair

def odd(value: Odd) -> Odd:
    return value
)";

TEST(ConvertStruct, CrossesAsTheRecordThatTheScriptDeclares) {
  const Program program = squadEnvironment().compile(kSquadScript).program().value();
  Instance instance(program);
  EXPECT_EQ(program.function<Squad(Squad)>("heal").value()(instance, {{{1, 0.5}}, {}}).value(),
            (Squad{{{2, 0.5}, {1, 2}}, "Unit(speed=0.5, health=2)"}));
  EXPECT_EQ(program.function<Stats(const Stats&)>("slow").value()(instance, {3, 1}).value(),
            (Stats{3, 0.5}));
  EXPECT_TRUE(program.function<void(Stats)>("first").value()(instance, {}).ok());
}

TEST(ConvertStruct, SaysWhichFieldDoesNotFit) {
  const Program program = squadEnvironment().compile(kSquadScript).program().value();
  EXPECT_THAT(messageOf(program.function<Stats(Stats)>("first")),
              HasSubstr("the script's `Pair` has no field `speed`"));
  EXPECT_THAT(messageOf(program.function<void(Stats)>("odd")),
              HasSubstr("the field `health` is `int` in the host, and `str` in the script"));
  EXPECT_EQ(evaluate(squadEnvironment(), "power({'health': 1, 'speed': 'x'})"),
            "TypeError: the field `speed` of `Stats` must be `float`, not `str`");
  EXPECT_EQ(evaluate(squadEnvironment(), "power({'health': 1})"),
            "TypeError: the field `speed` of `Stats` is missing");
  EXPECT_THAT(evaluate(squadEnvironment(), "power(Odd('', 1))", kSquadScript), StartsWith("error"));
}

TEST(ConvertStruct, HostFunctionsTakeRecordsAndGiveNamedTuples) {
  const auto show = [](const char* expression) {
    return evaluate(squadEnvironment(), expression, kSquadScript);
  };
  EXPECT_EQ(
      show("leader().health, power(leader()), power(Unit(2, 3)), power(Row(health=1, speed=4))"),
      "(7, 3.5, 6.0, 4.0)");
  EXPECT_EQ(
      show("size(Team(None, [Unit(1, 1)])), count([Unit(1, 1)] * 2), which(Unit(1, 1)), which(1)"),
      "(1, 2, 0, 1)");
  const auto from_stub =
      EnvironmentBuilder().declareStub({"host.pyi", squadEnvironment().stub()}).build();
  ASSERT_TRUE(from_stub.ok()) << from_stub.status();
  EXPECT_EQ(from_stub->check(kSquadScript, {.expression = "leader().health + size(Team('', []))"})
                .report(),
            "");
}

TEST(ConvertTime, IsSeconds) {
  EXPECT_EQ(evaluate(squadEnvironment(), "ticks(0.29), ticks(2), later(10)"), "(290, 2000, 70.0)");
  EXPECT_THAT(evaluate(squadEnvironment(), "ticks(1e30)"), StartsWith("OverflowError"));
  EXPECT_THAT(evaluate(squadEnvironment(), "ticks(float('nan'))"), StartsWith("ValueError"));
}

}  // namespace
}  // namespace wick
