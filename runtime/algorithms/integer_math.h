#pragma once

#include <cstdint>

#include "wick/runtime/algorithms/outcome.h"

// The functions of Python's `math` that work on ints. Each takes at most 64 rounds.
namespace wick::runtime {

Outcome<int64_t> factorial(int64_t n);
Outcome<int64_t> permutations(int64_t n, int64_t k);
Outcome<int64_t> combinations(int64_t n, int64_t k);
Outcome<int64_t> integerSquareRoot(int64_t n);
Outcome<int64_t> leastCommonMultiple(int64_t a, int64_t b);

}  // namespace wick::runtime
