// Runs the examples of handles.md.

#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "gtest/gtest.h"
#include "wick/wick.h"

namespace {

wick::Instance instanceFor(const wick::EnvironmentBuilder& builder, const char* script) {
  return wick::Instance(builder.build().value().compile(script).program().value());
}

TEST(Handles, Callbacks) {
  wick::EnvironmentBuilder builder;
  std::vector<wick::Callback<int(int)>> listeners;
  builder.def("on_hit", [&](wick::Callback<int(int)> f) { listeners.push_back(std::move(f)); });
  wick::Instance instance = instanceFor(builder, "on_hit(lambda damage: damage // 2)");

  ASSERT_TRUE(instance.initialize().ok());
  EXPECT_EQ(listeners[0](instance, 10).value(), 5);
}

TEST(Handles, Objects) {
  wick::Instance instance = instanceFor({}, R"(
LIMIT = 99
class Orc:
    def __init__(self, health: int) -> None: self.health = health
    def hit(self, damage: int) -> None: self.health -= damage
)");
  const auto make = instance.program().function<wick::Object(int)>("Orc").value();
  const wick::Object orc = make(instance, 10).value();
  const wick::Callback<void(int)> hit = orc.method<void(int)>(instance, "hit").value();

  ASSERT_TRUE(hit(instance, 3).ok());
  EXPECT_EQ(orc.get<int>(instance, "health").value(), 7);
  EXPECT_EQ(instance.variable<int>("LIMIT").value(), 99);
}

TEST(Handles, Interfaces) {
  wick::EnvironmentBuilder builder;
  struct Behaviour : wick::Object {};
  std::vector<Behaviour> behaviours;
  builder.bindInterface<Behaviour>("Behaviour").method<void(double)>("update", {"seconds"});
  builder.def("attach", [&](Behaviour behaviour) { behaviours.push_back(std::move(behaviour)); });
  wick::Instance instance = instanceFor(builder, R"(
class Spin(Behaviour):
    angle = 0.0
    def update(self, seconds: float) -> None: self.angle += seconds
attach(Spin())
)");

  ASSERT_TRUE(instance.initialize().ok());
  ASSERT_TRUE(behaviours[0].method<void(double)>(instance, "update").value()(instance, 2).ok());
  EXPECT_EQ(behaviours[0].get<double>(instance, "angle").value(), 2);
}

TEST(Handles, Tasks) {
  wick::EnvironmentBuilder builder;
  builder.def("ask", [](const std::string&) -> absl::StatusOr<int> { return wick::notYet(); });
  wick::Instance instance = instanceFor(builder, "def main() -> int: return ask('age?') + 1");
  const auto main = instance.program().function<int()>("main").value();

  const wick::Task task = wick::Task::start(instance, main).value();
  EXPECT_EQ(task.resume(instance).value(), wick::Task::State::Waiting);
  ASSERT_TRUE(task.answer(instance, 41).ok());
  EXPECT_EQ(task.resume(instance, 1000).value(), wick::Task::State::Finished);
  EXPECT_EQ(task.value<int>(instance).value(), 42);
}

TEST(Handles, Reloading) {
  wick::Instance instance = instanceFor({}, "scores = [3]\nnames = [1]");
  ASSERT_TRUE(instance.initialize().ok());

  wick::Instance next = instanceFor({}, "scores = [0]\nnames = ['Ada']");
  const absl::StatusOr<wick::ReloadReport> report = next.reloadFrom(instance);
  if (report.ok()) instance = std::move(next);
  EXPECT_EQ(report->kept[0], "scores");
  EXPECT_EQ(report->dropped[0].reason, "it must now be `List[str]`, and was `List[int]`");
}

}  // namespace
