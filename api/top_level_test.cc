// A script's top level, as a host sees it.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/api/source_loader.h"
#include "wick/wick.h"

namespace wick {
namespace {

using ::testing::HasSubstr;

constexpr const char* kBlockList = R"(
print("loading")
BLOCKED: Set[int] = set()
for i in range(10000):
    BLOCKED.add(i)

def allowed(id: int) -> bool:
    return id not in BLOCKED

def one() -> int:
    return 1
)";

constexpr const char* kImportsLater = R"(
import registry

def load() -> None:
    import plugin

def try_to_load() -> str:
    try:
        import plugin
    except Exception as e:
        return repr(e)
    return "loaded"

def count() -> int:
    return len(registry.ITEMS)
)";

constexpr const char* kPlugin = R"(
import registry
for i in range(10000):
    registry.ITEMS.append(i)
raise ValueError("broken")
)";

class TopLevel : public testing::Test {
 protected:
  Instance start(const char* script, CheckOptions options = {}) {
    options.loader = std::make_shared<MemorySourceLoader>(MemorySourceLoader::Files{
        {"registry.py", "ITEMS: List[int] = []"}, {"plugin.py", kPlugin}});
    const auto print = [this](std::string_view text) {
      printed += text;
      return absl::OkStatus();
    };
    return Instance(Environment().compile(script, options).program().value(), {.print = print});
  }

  std::string printed;
};

TEST_F(TopLevel, RunsOnceBeforeTheFirstCall) {
  Instance instance = start(kBlockList);
  const auto one = instance.program().function<int64_t()>("one").value();
  EXPECT_EQ(printed, "");
  EXPECT_EQ(one(instance).value(), 1);
  EXPECT_EQ(printed, "loading\n");
  EXPECT_TRUE(instance.initialize().ok());
  EXPECT_FALSE(instance.call("allowed", {9999}).value().toBool());
  EXPECT_EQ(printed, "loading\n");
}

TEST_F(TopLevel, RunsWhenTheHostChooses) {
  Instance instance = start(kBlockList, {.definitions = {"allowed"}});
  EXPECT_TRUE(instance.initialize().ok());
  EXPECT_EQ(printed, "loading\n");
  instance.setLimits({.steps = 100});
  EXPECT_FALSE(instance.call("allowed", {9999}).value().toBool());
}

TEST_F(TopLevel, StartsAfreshAfterALimit) {
  Instance instance = start(kBlockList);
  const auto allowed = instance.program().function<bool(int64_t)>("allowed").value();
  instance.setLimits({.steps = 100});
  EXPECT_THAT(messageOf(allowed(instance, 9999)), HasSubstr("StepLimitError"));
  EXPECT_THAT(messageOf(allowed(instance, 9999)), HasSubstr("StepLimitError"));
  EXPECT_THAT(messageOf(instance.call("allowed", {9999})), HasSubstr("StepLimitError"));
  instance.setLimits({.memory = 16 << 10});
  EXPECT_THAT(messageOf(allowed(instance, 9999)), HasSubstr("MemoryError"));
  instance.setLimits({});
  EXPECT_FALSE(allowed(instance, 9999).value());
}

TEST_F(TopLevel, StartsAfreshAfterACancellation) {
  Instance instance = start(kBlockList);
  instance.setPrintSink([&](std::string_view) {
    instance.cancel();
    return absl::OkStatus();
  });
  EXPECT_TRUE(absl::IsCancelled(instance.initialize()));
  instance.setPrintSink(nullptr);
  EXPECT_FALSE(instance.call("allowed", {9999}).value().toBool());
}

TEST_F(TopLevel, DropsTheWorkOfItsImportsToo) {
  Instance instance = start(R"(
import registry
registry.ITEMS.append(1)
raise ValueError(len(registry.ITEMS))
def one() -> int:
    return 1
)");
  EXPECT_EQ(messageOf(instance.call("one")), "ValueError: 1");
  EXPECT_EQ(messageOf(instance.call("one")), "ValueError: 1");
}

TEST_F(TopLevel, KeepsFailingAfterACallEndsInAnImport) {
  for (const Limits& limits : {Limits{.steps = 100}, Limits{}}) {
    Instance instance = start(kImportsLater);
    instance.setLimits(limits);
    EXPECT_EQ(instance.call("count").value().toInt(), 0);
    EXPECT_FALSE(instance.call("load").ok());
    EXPECT_THAT(messageOf(instance.call("count")), HasSubstr("in the middle of an import"));
  }
}

TEST_F(TopLevel, GoesOnAfterAFailedImportIsCaught) {
  Instance instance = start(kImportsLater);
  EXPECT_EQ(instance.call("try_to_load").value().toStringRef(), "ValueError('broken')");
  EXPECT_THAT(instance.call("try_to_load").value().toStringRef(), HasSubstr("ImportError"));
  EXPECT_EQ(instance.call("count").value().toInt(), 10000);
}

TEST_F(TopLevel, LeavesOutAStatementOnlyForAPartOfTheFile) {
  const char* script = "print(torch.ones(2))\nprint('ran')\ndef one() -> int:\n    return 1\n";
  EXPECT_THAT(Environment().compile(script).report(), HasSubstr("can't run here"));
  EXPECT_TRUE(start(script, {.definitions = {"one"}}).initialize().ok());
  EXPECT_EQ(printed, "ran\n");
}

// What is printed, and then what `f()` gives, with `statements` at the end of a small module.
std::string outcomeAfter(std::string_view statements) {
  const std::string script = absl::StrCat(R"(
import os
ITEMS = [1]
SIZE = len(ITEMS)
def add() -> None:
    ITEMS.append(2)
def f() -> int:
    return len(ITEMS) + SIZE
)",
                                          statements);
  const CompileResult result = Environment().compile(script, {.expression = "f()"});
  if (!result.ok()) return "error";
  std::string text;
  const auto print = [&](std::string_view piece) {
    text += piece;
    return absl::OkStatus();
  };
  const std::string value = Instance(*result.program(), {.print = print}).run().value();
  return text + value;
}

TEST(LeavingOut, SparesTheStatementsThatCanRun) {
  EXPECT_EQ(outcomeAfter("print(1)\nprint(os.sep)\nos.sync(SIZE)\nadd()"), "1\n3");
  EXPECT_EQ(outcomeAfter("def g() -> None:\n    os.sync()\ng()\nprint(1)\ng()"), "1\n2");
  EXPECT_EQ(outcomeAfter("class A(os.PathLike):\n    pass\nA()\nprint(1)"), "1\n2");
  EXPECT_EQ(outcomeAfter("@os.cache\ndef g(ITEMS: int = os.N): return ITEMS\nprint(1)"), "1\n2");
  EXPECT_EQ(outcomeAfter(R"(
class A:
    def good(self) -> int:
        return 1
    def bad(self) -> None:
        os.sync()
A().bad()
print(A().good())
A().bad()
)"),
            "1\n2");
}

TEST(LeavingOut, TakesTheStatementsThatWouldMissItsWork) {
  EXPECT_EQ(outcomeAfter("here = os.getcwd()\nprint(here)"), "2");
  EXPECT_EQ(outcomeAfter("a = [0]\nb = a\nprint(a)\nos.fill(b)\nprint(a)"), "[0]\n2");
}

TEST(LeavingOut, IsRefusedWhereAVariableInUseIsTouched) {
  EXPECT_EQ(outcomeAfter("ITEMS.append(os.getpid())"), "error");
  EXPECT_EQ(outcomeAfter("SIZE = os.getpid()"), "error");
  EXPECT_EQ(outcomeAfter("os.register(add)"), "error");
  EXPECT_EQ(outcomeAfter("alias = ITEMS\nos.fill(alias)"), "error");
  EXPECT_EQ(outcomeAfter("hooks = [add]\nos.run(hooks)"), "error");
  EXPECT_EQ(outcomeAfter("@os.hook\ndef g() -> None:\n    add()"), "error");
  EXPECT_EQ(outcomeAfter("ITEMS.append(int(torch.ones(1)))"), "error");
  EXPECT_EQ(outcomeAfter(R"(
class A:
    def __init_subclass__(cls) -> None:
        add()
        os.sync()
class B(A):
    pass
)"),
            "error");
}

TEST_F(TopLevel, FindsScriptedDefinitionsByWhatTheirDecoratorsMean) {
  const Instance instance = start(R"(
from torch.jit import script as s
from tools import script
jit = s

@s
def renamed() -> int:
    return helper()

@jit
def aliased() -> int:
    return 2

@script
def unrelated() -> int:
    return 3

def helper() -> int:
    return 1

def announce() -> None:
    print("ran")

announce()
)",
                                  {.scripted = true});
  std::string names;
  for (const GraphFunction* function : instance.program().functions()) {
    names += function->name() + " ";
  }
  EXPECT_EQ(names, "renamed aliased helper ");
}

}  // namespace
}  // namespace wick
