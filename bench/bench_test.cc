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

// A script, an argument for its `main`, and what CPython gives for that.
struct Case {
  std::string_view name;
  int64_t size;
  int64_t result;
};

void expectResult(std::string_view folder, const Case& script) {
  SCOPED_TRACE(script.name);
  std::stringstream text;
  text << std::ifstream(absl::StrCat(folder, "/", script.name, ".py")).rdbuf();
  for (const bool optimize : {false, true}) {
    const auto program = Environment().compile(text.str(), {}, {.optimize = optimize}).program();
    ASSERT_TRUE(program.ok()) << program.status();
    const auto result = Instance(*program).call("main", {script.size});
    ASSERT_TRUE(result.ok()) << result.status();
    EXPECT_EQ(*result, IValue(script.result));
  }
}

TEST(WorkloadTest, EachGivesCPythonsResult) {
  constexpr Case kCases[] = {
      {"collatz", 300, 128},     {"sieve", 1, 9592},      {"matrix", 12, 550},
      {"calls", 1000, 51199},    {"fibonacci", 15, 610},  {"words", 1, 1642365},
      {"strings", 20, 96080},    {"tuples", 20, 3914},    {"bodies", 50, 2486193},
      {"trees", 2, 1410},        {"sorting", 1, 99358},   {"errors", 500, 22407},
      {"generators", 1000, 259}, {"dynamic", 3, 1646030},
  };
  for (const Case& script : kCases) expectResult("bench/workloads", script);
}

TEST(ProgramTest, EachGivesCPythonsResult) {
  constexpr Case kCases[] = {
      {"calculator", 5, 567247},    {"concordance", 1, 766272410}, {"factory", 500, 757692413},
      {"orders", 1, 227061658},     {"particles", 20, 257426233},  {"pathfinding", 1, 722826537},
      {"pipeline", 500, 184124091}, {"puzzles", 1, 1685919},       {"raytracer", 12, 190958451},
      {"store", 2000, 93122712},
  };
  for (const Case& script : kCases) expectResult("bench/programs", script);
}

}  // namespace
}  // namespace wick::bench
