#include "wick/runtime/algorithms/search.h"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "absl/hash/hash.h"

namespace wick::runtime {
namespace {

// Up to this size of `part`, comparing it at every position is the fastest way.
constexpr size_t kShortPart = 16;

constexpr uint64_t kModulus = (uint64_t{1} << 61U) - 1;

uint64_t multiplyAdd(uint64_t a, uint64_t b, uint64_t c) {
  return static_cast<uint64_t>((__uint128_t{a} * b + c) % kModulus);
}

}  // namespace

size_t internal::findSequence(std::string_view text, std::string_view part, size_t from) {
  if (part.size() <= kShortPart) return text.find(part, from);
  const void* found = memmem(text.data() + from, text.size() - from, part.data(), part.size());
  return found == nullptr ? kNotFound
                          : static_cast<size_t>(static_cast<const char*>(found) - text.data());
}

// The method of Rabin and Karp: a hash of the window rolls leftwards.
size_t findLast(std::string_view text, std::string_view part) {
  if (part.size() <= kShortPart || part.size() > text.size()) return text.rfind(part);
  // A script that knew the radix could make every window collide.
  const uint64_t radix = absl::HashOf(part.size()) % kModulus;
  size_t start = text.size() - part.size();
  uint64_t wanted = 0;
  uint64_t window = 0;
  uint64_t leaving_weight = kModulus - 1;
  for (size_t i = part.size(); i-- > 0;) {
    wanted = multiplyAdd(wanted, radix, static_cast<unsigned char>(part[i]));
    window = multiplyAdd(window, radix, static_cast<unsigned char>(text[start + i]));
    leaving_weight = multiplyAdd(leaving_weight, radix, 0);
  }
  while (window != wanted || text.substr(start, part.size()) != part) {
    if (start-- == 0) return kNotFound;
    window = multiplyAdd(window, radix, static_cast<unsigned char>(text[start]));
    window =
        multiplyAdd(static_cast<unsigned char>(text[start + part.size()]), leaving_weight, window);
  }
  return start;
}

}  // namespace wick::runtime
