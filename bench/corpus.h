#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace wick::bench {

// A script of at least `lines` lines that both Wick and TorchScript compile. It has small functions
// of many shapes, half of them over tensors, and differs with `seed`.
std::string generateCorpus(size_t lines, uint32_t seed);

}  // namespace wick::bench
