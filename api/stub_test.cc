#include <filesystem>
#include <fstream>
#include <memory>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/api/source_loader.h"
#include "wick/wick.h"

namespace wick {
namespace {

struct Lamp {
  double watts = 0;
};

Environment documentedEnvironment() {
  EnvironmentBuilder builder;
  builder.def("dim", [](double level) { return level; }, {"level"})
      .doc("Sets the \"level\".\n\n  As in C:\\lamps.");
  builder.def("dim", [](int64_t steps) { return std::to_string(steps); }, {"steps"});
  Binder house = builder.bindNamespace("house").doc("The rooms.");
  house.constant("ROOMS", 3).doc("How many.");
  house.bindNamespace("attic")
      .bindClass<Lamp>("Lamp")
      .doc("A light.")
      .constructor()
      .field("watts", &Lamp::watts)
      .doc("Its power.");
  builder
      .defDynamic("home::fill(float[](a!) xs, house.attic.Lamp from) -> ()",
                  [](Instance&, std::span<IValue>) { return IValue(); })
      .doc("Fills it.");
  return builder.build().value();
}

TEST(CompleteStub, HasDocstringsOperatorsAndOverloadsInOrderOfChoice) {
  EXPECT_EQ(documentedEnvironment().stub(), R"stub(# pyright: reportOverlappingOverload=false
from types import ModuleType
from typing import Annotated, Final, List, overload

class house(ModuleType):
    """The rooms."""

    class attic(ModuleType):
        class Lamp:
            """A light."""
            def __init__(self) -> None: ...
            watts: float
            """Its power."""

    ROOMS: Final[int] = 3
    """How many."""

@overload
def dim(steps: int) -> str:
    """Sets the \"level\".

    As in C:\\lamps."""
@overload
def dim(level: float) -> float: ...

class _TorchOps:
    class home:
        @staticmethod
        def fill(xs: List[float], from_: house.attic.Lamp) -> Annotated[None, 'home::fill(float[](a!) xs, house.attic.Lamp from) -> ()']:
            """Fills it."""
)stub");
}

TEST(CompleteStub, LosesNothingWhenItIsRead) {
  const Environment host = documentedEnvironment();
  const absl::StatusOr<Environment> read = EnvironmentBuilder().declareStub(host.stub()).build();
  ASSERT_TRUE(read.ok()) << read.status();
  EXPECT_EQ(read->stub(), host.stub());
  const char* script = R"(
def f() -> str:
    torch.ops.home.fill([dim(0.5)], house.attic.Lamp())
    return dim(1)
)";
  EXPECT_EQ(host.check(script).report(), "");
  EXPECT_EQ(read->check(script).report(), "");
}

TEST(CompleteStub, GivesEachNamespaceAModuleThatDoesNotHideIt) {
  const std::filesystem::path folder = ::testing::TempDir() + "saved_stubs";
  const Environment host = documentedEnvironment();
  ASSERT_TRUE(host.saveStubs(folder).ok());
  const auto contents = [&](const char* name) {
    return (std::ostringstream() << std::ifstream(folder / name).rdbuf()).str();
  };
  EXPECT_EQ(contents("__builtins__.pyi"), host.stub());
  EXPECT_THAT(contents("house/__init__.pyi"), ::testing::HasSubstr("\nROOMS = _host.ROOMS\n"));
  EXPECT_EQ(contents("house/attic.pyi"),
            "from __builtins__ import house as _host\n\nLamp = _host.attic.Lamp\n");

  const CheckOptions options = {.loader = std::make_shared<FileSourceLoader>(std::vector{folder})};
  EXPECT_EQ(host.check("from house.attic import Lamp\nfrom house import ROOMS", options).report(),
            "");
  EXPECT_FALSE(host.saveStubs(folder / "__builtins__.pyi").ok());
}

TEST(CompleteStub, RefusesADocstringOfNothing) {
  EnvironmentBuilder builder;
  builder.doc("Lost.");
  EXPECT_THAT(builder.build().status().message(), ::testing::HasSubstr("must follow"));
}

}  // namespace
}  // namespace wick
