#include <cstdlib>
#include <filesystem>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "gtest/gtest.h"
#include "wick/fuzz/mutate.h"
#include "wick/fuzz/target.h"
#include "wick/tools/file_test/support.h"

namespace wick::fuzz {
namespace {

namespace fs = std::filesystem;

// A target that finds a fault aborts, so each input is saved first, among the test's outputs.
void run(const Target& target, std::string_view input) {
  if (const char* outputs = std::getenv("TEST_UNDECLARED_OUTPUTS_DIR")) {
    file_test::writeFile(fs::path(outputs) / "last_input", input);
  }
  target.run(input);
}

class FuzzTest : public testing::TestWithParam<const Target*> {};

TEST_P(FuzzTest, SurvivesItsRegressionInputs) {
  const Target& target = *GetParam();
  const std::vector<fs::path> files = file_test::filesIn(fs::path("fuzz/testdata") / target.name);
  ASSERT_FALSE(files.empty());
  for (const fs::path& file : files) run(target, file_test::contentsOf(file));
}

TEST_P(FuzzTest, SurvivesDamagedSeeds) {
  constexpr int kInputs = 2000;
  const Target& target = *GetParam();
  const std::vector<std::string> seeds = target.seeds();
  ASSERT_FALSE(seeds.empty());
  std::minstd_rand random(1);
  for (int i = 0; i < kInputs; ++i) {
    const std::string& seed = seeds[random() % seeds.size()];
    const std::string& donor = seeds[random() % seeds.size()];
    run(target, mutate(seed, donor, random));
  }
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzTest, testing::ValuesIn(kTargets),
                         [](const auto& test) { return std::string(test.param->name); });

}  // namespace
}  // namespace wick::fuzz
