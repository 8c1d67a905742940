#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "wick/runtime/objects/heap.h"

namespace wick::runtime {

// An int of any size. Its limbs follow it in memory, lowest first, and the highest is not zero.
// One that fits in 64 bits is made only for a raw word to refer to, and is never a Boxed value.
// Arithmetic is in big_arithmetic.h.
struct BigInt : HeapObject {
  static constexpr Kind kKind = Kind::BigInt;
  static constexpr size_t kLimbBits = 64;

  static Owned<BigInt> make(Vm& vm, bool is_negative, std::span<const uint64_t> limbs);

  // Fills in all but the header of one that has room for the limbs.
  void assign(bool negative, std::span<const uint64_t> magnitude);

  std::span<const uint64_t> limbs() const {
    return {reinterpret_cast<const uint64_t*>(this + 1), size};
  }
  uint64_t bitLength() const;
  uint64_t bitCount() const;
  int64_t hash() const;

  std::optional<int64_t> toInt() const;
  // The nearest float to `*this / 2**scale`, or an infinity.
  double toFloat(uint64_t scale = 0) const;

  std::strong_ordering compare(const BigInt& other) const;
  std::partial_ordering compare(double other) const;

  BigInt* next_lent;  // LentInts', as is `variant`
  size_t size;
  bool is_negative;
  bool has_low_bits;  // in a limb below the highest two

 private:
  uint64_t leadingBits() const;
};

}  // namespace wick::runtime
