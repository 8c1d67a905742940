// libFuzzer's entry points. The first argument is `--target=NAME`, which libFuzzer passes over.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/fuzz/mutate.h"
#include "wick/fuzz/target.h"
#include "wick/tools/file_test/support.h"

namespace {

const wick::fuzz::Target* target = nullptr;

const std::vector<std::string>& seeds() {
  static const absl::NoDestructor all(target->seeds());
  return *all;
}

std::string_view textOf(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

// If the second argument is a folder, that is the corpus, and the seeds are added to it.
int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  for (const wick::fuzz::Target* each : wick::fuzz::kTargets) {
    if (*argc > 1 && (*argv)[1] == absl::StrCat("--target=", each->name)) target = each;
  }
  if (target == nullptr) {
    std::cerr << "error: the first argument must be --target=NAME; fuzz/README.md has the names\n";
    std::exit(2);
  }
  const std::filesystem::path corpus = *argc > 2 ? (*argv)[2] : "";
  if (!std::filesystem::is_directory(corpus)) return 0;
  for (size_t i = 0; i < seeds().size(); ++i) {
    wick::file_test::writeFile(corpus / absl::StrCat("seed-", i), seeds()[i]);
  }
  return 0;
}

// libFuzzer's own changes are to bytes, and are guided by the comparisons that it has seen.
size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
  std::minstd_rand random(seed);
  if (random() % 3 == 0) return LLVMFuzzerMutate(data, size, capacity);
  const std::string& donor = seeds()[random() % seeds().size()];
  return wick::fuzz::mutate(textOf(data, size), donor, random)
      .copy(reinterpret_cast<char*>(data), capacity);
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  target->run(textOf(data, size));
  return 0;
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming)
