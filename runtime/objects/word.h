#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

#include "wick/runtime/objects/value.h"

// Rare values in raw words. An `int` may hold a bool or an int of any size, and a `float` may hold
// any of those. The top 16 bits of such a word are a tag:
//
//   in an int     8000   the rest is a Boxed bool, or a pointer to a BigInt
//   in a float    7FFE   the same
//   in a float    7FFD   the rest is an int of 48 bits
//
// The first takes the place of the lowest ints, and the others are NaNs. So a fast instruction
// needs only to notice them, and can leave the work to the general operation. A word owns nothing:
// see LentInts.
namespace wick::runtime {

inline constexpr int kPayloadBits = 48;
inline constexpr int64_t kRareIntTag = std::numeric_limits<int64_t>::min();
inline constexpr int64_t kRareFloatTag = int64_t{0x7FFE} << kPayloadBits;
inline constexpr int64_t kShortIntTag = int64_t{0x7FFD} << kPayloadBits;
inline constexpr int64_t kPayloadMask = (int64_t{1} << kPayloadBits) - 1;

constexpr bool hasTag(Word word, int64_t tag) {
  return word.integer >> kPayloadBits == tag >> kPayloadBits;
}

// Whether this is not simply the int that its bits spell.
constexpr bool isRareInt(int64_t bits) { return bits <= kRareIntTag + kPayloadMask; }

// Whether a float's word holds an int in its own bits.
constexpr bool holdsShortInt(Word word) { return hasTag(word, kShortIntTag); }
constexpr int64_t shortIntOf(Word word) {
  return word.integer << (64 - kPayloadBits) >> (64 - kPayloadBits);
}
constexpr bool isShortInt(int64_t n) { return shortIntOf({.integer = n}) == n; }
constexpr Word shortIntWord(int64_t n) { return {.integer = kShortIntTag | (n & kPayloadMask)}; }

// A float's word as a double. It is a NaN if the word holds a bool or refers to a BigInt.
inline double widened(Word word) {
  return holdsShortInt(word) ? static_cast<double>(shortIntOf(word)) : word.real;
}

// Whether the word holds something other than a plain value of its storage.
inline bool isRare(Word word, Storage storage) {
  if (storage == Storage::Int) return isRareInt(word.integer);
  return storage == Storage::Float && std::isnan(word.real) &&
         (holdsShortInt(word) || hasTag(word, kRareFloatTag));
}

// A word of an int or a float for a bool or a BigInt, and the way back.
inline Word wordReferringTo(Boxed value, Storage storage) {
  assert((value.bits() & ~kPayloadMask) == 0);
  return {.integer = (storage == Storage::Int ? kRareIntTag : kRareFloatTag) | value.bits()};
}
constexpr Boxed referentOf(Word word) { return Boxed::fromBits(word.integer & kPayloadMask); }

// Every float from outside passes through this, so that no real NaN looks like a tagged word.
inline double withoutPayload(double x) {
  return std::isnan(x) ? std::copysign(std::numeric_limits<double>::quiet_NaN(), x) : x;
}

}  // namespace wick::runtime
