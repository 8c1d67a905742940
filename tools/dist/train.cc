// Usage: train FOLDER...
//
// Checks the scripts and the file tests under these folders, so that an instrumented compiler
// records which of its paths are common. It does the same work in the same order on every run.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/api/frontend.h"
#include "wick/tools/file_test/case_file.h"

namespace {

namespace fs = std::filesystem;

// The tests have far more mistakes than real scripts do, so one that has none counts for more.
constexpr int kRepeatsIfClean = 8;

std::string contentsOf(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

void train(const std::string& text, const fs::path& folder) {
  const wick::Frontend frontend(
      {.loader = std::make_shared<wick::FileSourceLoader>(std::vector{folder, folder / "lib"})});
  if (!frontend.check(text).ok()) return;
  for (int i = 0; i < kRepeatsIfClean; ++i) frontend.check(text, {.keep = wick::Keep::Diagnostics});
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<fs::path> files;
  for (int i = 1; i < argc; ++i) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(argv[i]))
      files.push_back(entry.path());
  }
  std::ranges::sort(files);
  for (const fs::path& file : files) {
    if (file.extension() == ".py") train(contentsOf(file), file.parent_path());
    if (file.extension() != ".txt" || file.filename() == "CMakeLists.txt") continue;
    const absl::StatusOr<std::vector<wick::file_test::Case>> cases =
        wick::file_test::parseCases(contentsOf(file));
    if (!cases.ok()) {
      std::cerr << "error: " << file.string() << ": " << cases.status().message() << "\n";
      return 1;
    }
    for (const wick::file_test::Case& one : *cases) train(one.source, file.parent_path());
  }
  return 0;
}
