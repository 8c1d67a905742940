#include <cstdint>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "wick/bench/corpus.h"
#include "wick/wick.h"

namespace wick::bench {
namespace {

TEST(CorpusTest, Compiles) {
  for (uint32_t seed = 0; seed < 3; ++seed) {
    const CompileResult result =
        Environment().compile(generateCorpus(1000, seed), {}, {.allow_missing_operators = true});
    EXPECT_TRUE(result.ok()) << result.report();
  }
}

TEST(WorkloadTest, EachGivesCPythonsResult) {
  struct Case {
    std::string_view name;
    int64_t size;
    int64_t result;
  };
  constexpr Case kCases[] = {
      {"collatz", 300, 128},     {"sieve", 1, 9592},      {"matrix", 12, 550},
      {"calls", 1000, 51199},    {"fibonacci", 15, 610},  {"words", 1, 1642365},
      {"strings", 20, 96080},    {"tuples", 20, 3914},    {"bodies", 50, 2486193},
      {"trees", 2, 1410},        {"sorting", 1, 99358},   {"errors", 500, 22407},
      {"generators", 1000, 259}, {"dynamic", 3, 1646030},
  };
  for (const auto& [name, size, expected] : kCases) {
    std::stringstream text;
    text << std::ifstream(absl::StrCat("bench/workloads/", name, ".py")).rdbuf();
    for (const bool optimize : {false, true}) {
      const auto program = Environment().compile(text.str(), {}, {.optimize = optimize}).program();
      ASSERT_TRUE(program.ok()) << program.status();
      const auto result = Instance(*program).call("main", {size});
      ASSERT_TRUE(result.ok()) << result.status();
      EXPECT_EQ(*result, IValue(expected)) << name;
    }
  }
}

}  // namespace
}  // namespace wick::bench
