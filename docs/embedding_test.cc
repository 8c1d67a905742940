// Runs the examples of embedding.md and editors.md.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/ide/analysis.h"
#include "wick/runtime/native/native_code.h"
#include "wick/wick.h"

namespace {

using testing::HasSubstr;

enum class Unit : uint8_t { Metre, Foot };

struct Room {
  double area() const { return width * length; }
  double width;
  double length;
};

struct Cents {
  int64_t count;
};

struct Offer {
  std::string product;
  double price = 0;
};

struct Entity {
  virtual ~Entity() = default;
  std::vector<std::string> tags;
};

struct Player : Entity {
  int score = 7;
};

}  // namespace

template <>
struct wick::Convert<Offer> : ConvertStruct<Offer> {
  static constexpr std::string_view kName = "Offer";
  static constexpr std::tuple kFields = {StructField{"product", &Offer::product},
                                         StructField{"price", &Offer::price}};
};

template <>
struct wick::Convert<Cents> {
  static TypePtr type(const HostTypes&) { return IntType::get(); }
  static IValue toScript(Cents cents, Conversion&) { return cents.count; }
  static std::optional<Cents> fromScript(const IValue& value, Conversion&) {
    return Cents{value.toInt()};
  }
};

namespace {

TEST(Embedding, Editor) {
  wick::EnvironmentBuilder builder;
  builder.bindNamespace("units").constant("FEET_PER_METRE", 3.28).doc("Rounded.");
  const wick::Environment environment = builder.build().value();

  std::string offered;
  wick::ide::Analysis analysis = wick::ide::Analysis::of(environment, "print(units.").value();
  for (const wick::ide::Completion& item : analysis.complete({0, 12}).items) {
    offered += item.text + ": " + item.detail + ". " + item.docstring;
  }
  EXPECT_EQ(offered, "FEET_PER_METRE: float. Rounded.");
}

TEST(Embedding, Binding) {
  wick::EnvironmentBuilder builder;
  builder.def("scale", [](double x, double by) { return x * by; }, {"x", {"by", 2.0}});
  builder.bindNamespace("units")
      .constant("FEET_PER_METRE", 3.28)
      .bindEnum<Unit>("Unit", {{"METRE", Unit::Metre}, {"FOOT", Unit::Foot}});
  builder.bindClass<Room>("Room")
      .constructor<double, double>({"width", "length"})
      .field("width", &Room::width)
      .method("area", &Room::area);
  builder.def("stock", [](std::string_view product) -> absl::StatusOr<int> {
    if (product == "candle") return 12;
    return wick::scriptException(wick::ExceptionKind::KeyError, product);
  });
  builder.def("round_up", [](Cents cents) { return Cents{(cents.count + 99) / 100 * 100}; });
  const wick::Environment environment = builder.build().value();

  const wick::CompileResult result = environment.compile(
      "def f(): return scale(Room(2, 3).area()), units.Unit.FOOT, stock('candle'), round_up(1)");
  ASSERT_TRUE(result.ok()) << result.report();
  EXPECT_EQ(wick::Instance(*result.program()).call("f")->repr(), "(12.0, Unit.FOOT, 12, 100)");
  EXPECT_THAT(environment.stub(), HasSubstr("def scale(x: float, by: float = 2.0) -> float: ..."));
}

TEST(Embedding, Structs) {
  const wick::CompileResult result = wick::Environment().compile(R"(
from dataclasses import dataclass

@dataclass
class Deal:
    product: str
    price: float

def halve(deal: Deal) -> Deal:
    return Deal(deal.product, deal.price / 2)
)");
  wick::Instance instance(*result.program());
  const auto halve = instance.program().function<Offer(Offer)>("halve").value();
  EXPECT_EQ(halve(instance, {"candle", 3}).value().price, 1.5);
}

TEST(Embedding, SubclassesAndViews) {
  wick::EnvironmentBuilder builder;
  builder.bindClass<Entity>("Entity").field("tags", &Entity::tags);
  builder.bindClass<Player, Entity>("Player").field("score", &Player::score);
  // clang-format off
  const wick::Program program = *builder.build()->compile(R"(
from typing import MutableSequence

def reward(entity: Entity, scores: MutableSequence[int]) -> None:
    entity.tags.append("seen")
    if isinstance(entity, Player):
        scores[0] = entity.score
)").program();
  // clang-format on
  const auto reward = program.function<void(Entity&, std::span<int>)>("reward").value();

  wick::Instance instance(program);
  Player player;
  std::vector<int> scores = {0};
  ASSERT_TRUE(reward(instance, player, scores).ok());
  EXPECT_EQ(player.tags, std::vector<std::string>{"seen"});
  EXPECT_EQ(scores[0], 7);
}

TEST(Embedding, Calling) {
  const wick::Environment environment;
  const wick::CompileResult result = environment.compile({"stats.py", R"(
def mean(values: List[float], default: float = 0.0) -> float:
    return sum(values) / len(values) if values else default
)"});
  ASSERT_TRUE(result.ok()) << result.report();
  const wick::Program program = *result.program();

  wick::Instance instance(program);
  const auto mean = program.function<double(const std::vector<double>&)>("mean").value();
  EXPECT_EQ(mean(instance, {1, 2}).value(), 1.5);
  EXPECT_EQ(instance.call("mean", {wick::IValue::list({})}, {{"default", 7}}).value(), 7.0);

  EXPECT_THAT(program.function<double(std::vector<int>)>("mean").status().message(),
              HasSubstr("`mean` takes `values: List[float]`, but the host passes `List[int]`"));
}

TEST(Embedding, Limits) {
  const wick::Program program =
      *wick::Environment().compile("def main():\n  print('hi')\n  while True: pass").program();

  std::string output;
  wick::Instance instance(program, {.limits = {.steps = 1'000'000, .memory = 16 << 20},
                                    .print = [&](std::string_view text) {
                                      output += text;
                                      return absl::OkStatus();
                                    }});
  EXPECT_TRUE(absl::IsResourceExhausted(instance.call("main").status()));
  EXPECT_EQ(instance.error().class_name, "StepLimitError");
  EXPECT_EQ(output, "hi\n");
}

TEST(Embedding, MachineCode) {
  wick::EnvironmentBuilder builder;
  builder.setCodeGenerator(wick::nativeCode());
  const wick::CompileResult compiled =
      builder.build()->compile("def squares(n: int): return sum(i * i for i in range(n))");
  wick::Instance instance(compiled.program().value());
  EXPECT_EQ(instance.call("squares", {3000}).value().toInt(), 8'995'500'500);
}

}  // namespace
