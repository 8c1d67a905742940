#include <chrono>
#include <memory>
#include <string>
#include <utility>

#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace wick {
namespace {

// The expression's repr, or else the traceback.
std::string evaluateIn(InstanceOptions options, const char* script, std::string expression) {
  const CompileResult result = Environment().compile(script, {.expression = std::move(expression)});
  if (!result.ok()) return result.diagnostics().front().message;
  Instance instance(*result.program(), std::move(options));
  const absl::StatusOr<std::string> shown = instance.run();
  return shown.ok() ? *shown : instance.traceback();
}

TEST(StandardLibrary, TakesTheTimeFromTheWorld) {
  World world;
  world.wall_clock = [] { return std::chrono::system_clock::time_point(std::chrono::hours(25)); };
  world.local_zone = [](auto) { return LocalZone{std::chrono::hours(2), "EET"}; };
  EXPECT_EQ(evaluateIn({.world = world}, "from datetime import datetime",
                       "f'{datetime.now().astimezone():%F %R %Z}'"),
            "'1970-01-02 03:00 EET'");
}

TEST(StandardLibrary, TakesItsSeedFromTheWorld) {
  EXPECT_EQ(evaluateIn({.world = {.seed = [] { return 42; }}}, "import random", "random.random()"),
            "0.6394267984578837");
}

TEST(StandardLibrary, UsesTheWorldsStreams) {
  std::string errors;
  World world = {.arguments = {"script", "a"}, .read_line = [] { return "line\n"; }};
  world.write_error = [&](std::string_view text) {
    errors += text;
    return absl::OkStatus();
  };
  evaluateIn({.world = world}, "import sys", "print(input(), sys.argv[1], file=sys.stderr)");
  EXPECT_EQ(errors, "line a\n");
}

TEST(StandardLibrary, ASleepEndsAtTheLimitOnSteps) {
  EXPECT_THAT(evaluateIn({.limits = {.steps = 1000}, .world = {.sleep = [](auto) {}}},
                         "import time", "time.sleep(1e6)"),
              ::testing::HasSubstr("StepLimitError"));
}

TEST(StandardLibrary, SearchingCountsAgainstTheLimits) {
  constexpr char kScript[] = "import re\ntext = 'a' * 100_000\n";
  EXPECT_THAT(evaluateIn({.limits = {.steps = 50'000}}, kScript, "re.search('a{900}b', text)"),
              ::testing::HasSubstr("StepLimitError"));
  EXPECT_THAT(evaluateIn({.limits = {.memory = 1 << 20}}, kScript, "re.search('a{900}b', text)"),
              ::testing::HasSubstr("MemoryError"));
}

TEST(StandardLibrary, AScanPaysForWhatItReadsBeyondItsMatches) {
  constexpr char kScript[] = "import re\ntext = 'a' * 20_000\n";
  const auto count = [&](std::string expression) {
    return evaluateIn({.limits = {.steps = 1'000'000}}, kScript, std::move(expression));
  };
  EXPECT_THAT(count("len(re.findall('a.*b|a', text))"), ::testing::HasSubstr("StepLimitError"));
  EXPECT_EQ(count("len(re.findall('ab*|c', text))"), "20000");
  EXPECT_EQ(count("sum(not re.compile('b').match(text, i) for i in range(20_000))"), "20000");
}

TEST(StandardLibrary, JsonThatEndsInAnExceptionIsPaidFor) {
  constexpr char kScript[] = R"(
import json
text = "[" + " " * 64_000 + "NaN]"
def refuse(name: str): raise KeyError(name)
def read(times: int) -> int:
    for _ in range(times):
        try: json.loads(text, parse_constant=refuse)
        except KeyError: pass
    return times
)";
  EXPECT_EQ(evaluateIn({.limits = {.steps = 50'000}}, kScript, "read(10)"), "10");
  EXPECT_THAT(evaluateIn({.limits = {.steps = 50'000}}, kScript, "read(100)"),
              ::testing::HasSubstr("StepLimitError"));
}

TEST(StandardLibrary, AWarningForACallerNamesNoLineAsItsOwn) {
  std::string errors;
  World world;
  world.write_error = [&](std::string_view text) {
    errors += text;
    return absl::OkStatus();
  };
  evaluateIn({.world = world}, "import warnings\ndef f(): warnings.warn('old', stacklevel=2)",
             "f()");
  EXPECT_THAT(errors, ::testing::MatchesRegex("<a caller of .*:2>: UserWarning: old\n"));
}

TEST(StandardLibrary, StaysOutOfTracebacks) {
  const std::string traceback = evaluateIn({}, "import json", "json.loads('[')");
  EXPECT_THAT(traceback, ::testing::HasSubstr("JSONDecodeError: Expecting value"));
  EXPECT_THAT(traceback, ::testing::Not(::testing::HasSubstr("library")));
}

TEST(StandardLibrary, AHostCanLeaveAModuleOut) {
  const Environment environment = *EnvironmentBuilder().withoutModule("time").build();
  EXPECT_EQ(evaluate(environment, "time.time()", "import time"),
            "error: can't find the module `time`");
  EXPECT_EQ(
      evaluate(environment, "date(2000, 1, 2).timetuple().tm_yday", "from datetime import date"),
      "2");
}

TEST(StandardLibrary, AScriptsModuleHidesOneFromScriptsAlone) {
  const auto loader = std::make_shared<MemorySourceLoader>(
      MemorySourceLoader::Files{{"re.py", "OWN = 1"}, {"string/data.py", ""}});
  const Environment environment = *EnvironmentBuilder().setLoader(loader).build();
  EXPECT_EQ(evaluate(environment, "re.OWN, string.digits[2], date.fromisoformat('2000-01-03').day",
                     "import re, string\nfrom datetime import date"),
            "(1, '2', 3)");
}

}  // namespace
}  // namespace wick
