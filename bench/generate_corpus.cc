#include <cstddef>
#include <iostream>

#include "absl/strings/numbers.h"
#include "wick/bench/corpus.h"

int main(int argc, char** argv) {
  size_t lines = 0;
  if (argc != 2 || !absl::SimpleAtoi(argv[1], &lines)) {
    std::cerr << "usage: generate_corpus LINES\n";
    return 2;
  }
  return std::cout << wick::bench::generateCorpus(lines, /*seed=*/1) << std::flush ? 0 : 1;
}
