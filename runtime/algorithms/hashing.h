#pragma once

#include <bit>
#include <cmath>
#include <complex>
#include <cstdint>

#include "wick/runtime/algorithms/float_parts.h"

// CPython's hash values. They decide the order of a set, which a script can see. A number's hash is
// its value modulo the prime 2**61 - 1, so equal numbers of any type hash alike.
namespace wick::runtime {

inline constexpr uint64_t kHashModulus = (uint64_t{1} << 61U) - 1;
inline constexpr int64_t kHashOfNone = 0xFCA86420;

// No hash is -1.
inline int64_t finishHash(uint64_t bits) {
  return bits == ~uint64_t{0} ? -2 : static_cast<int64_t>(bits);
}

inline int64_t hashInt(int64_t n) {
  const auto bits = static_cast<uint64_t>(n);
  if (bits < kHashModulus) return n;
  if (0 - bits < kHashModulus) return finishHash(bits);
  return finishHash(n > 0 ? bits % kHashModulus : 0 - (0 - bits) % kHashModulus);
}

inline int64_t hashFloat(double x) {
  if (std::isnan(x)) return 0;
  if (std::isinf(x)) return x > 0 ? 314159 : -314159;
  // |x| is `mantissa * 2**exponent`, and doubling modulo 2**61 - 1 rotates 61 bits.
  const auto [mantissa, exponent] = decompose(x);
  const auto turn = static_cast<unsigned>((exponent % 61 + 61) % 61);
  const uint64_t bits = ((mantissa << turn) & kHashModulus) | mantissa >> (61 - turn);
  return finishHash(x < 0 ? 0 - bits : bits);
}

inline int64_t hashComplex(std::complex<double> z) {
  return finishHash(static_cast<uint64_t>(hashFloat(z.real())) +
                    1000003 * static_cast<uint64_t>(hashFloat(z.imag())));
}

inline int64_t hashAddress(const void* address) {
  return finishHash(std::rotr(uint64_t{std::bit_cast<uintptr_t>(address)}, 4));
}

// Combines the hashes of a tuple's items, with one round of xxHash for each.
class TupleHasher {
 public:
  void add(int64_t item_hash) {
    state_ = std::rotl(state_ + static_cast<uint64_t>(item_hash) * kPrime2, 31) * kPrime1;
    ++size_;
  }

  int64_t finish() const {
    const auto hash = static_cast<int64_t>(state_ + (size_ ^ kPrime5 ^ 3527539U));
    return hash == -1 ? 1546275796 : hash;
  }

 private:
  static constexpr uint64_t kPrime1 = 11400714785074694791U;
  static constexpr uint64_t kPrime2 = 14029467366897019727U;
  static constexpr uint64_t kPrime5 = 2870177450012600261U;

  uint64_t state_ = kPrime5;
  uint64_t size_ = 0;
};

// Combines the hashes of a frozenset's items, so that their order doesn't matter.
class UnorderedHasher {
 public:
  void add(int64_t item_hash) {
    const auto bits = static_cast<uint64_t>(item_hash);
    state_ ^= (bits ^ 89869747U ^ bits << 16U) * 3644798167U;
    ++size_;
  }

  int64_t finish() const {
    const uint64_t sized = state_ ^ (size_ + 1) * 1927868237U;
    const auto hash =
        static_cast<int64_t>((sized ^ sized >> 11U ^ sized >> 25U) * 69069U + 907133923U);
    return hash == -1 ? 590923713 : hash;
  }

 private:
  uint64_t state_ = 0;
  uint64_t size_ = 0;
};

}  // namespace wick::runtime
