#include "wick/runtime/objects/big_int.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <ranges>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/hashing.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

// `x * 2**exponent`, for an exponent of any size.
double scaled(uint64_t x, int64_t exponent) {
  return std::ldexp(static_cast<double>(x), static_cast<int>(std::min<int64_t>(exponent, 4096)));
}

}  // namespace

Owned<BigInt> BigInt::make(Vm& vm, bool is_negative, std::span<const uint64_t> limbs) {
  WICK_ASSIGN(Owned<BigInt> big, vm.allocate<BigInt>(limbs.size_bytes()));
  big->assign(is_negative, limbs);
  return big;
}

void BigInt::assign(bool negative, std::span<const uint64_t> magnitude) {
  next_lent = nullptr;
  size = magnitude.size();
  is_negative = negative;
  has_low_bits = size > 2 && std::ranges::any_of(magnitude.first(size - 2),
                                                 [](uint64_t limb) { return limb != 0; });
  std::ranges::copy(magnitude, reinterpret_cast<uint64_t*>(this + 1));
}

uint64_t BigInt::bitLength() const { return size * kLimbBits - std::countl_zero(limbs().back()); }

uint64_t BigInt::bitCount() const {
  uint64_t count = 0;
  for (const uint64_t limb : limbs()) count += std::popcount(limb);
  return count;
}

int64_t BigInt::hash() const {
  uint64_t remainder = 0;
  for (const uint64_t limb : std::views::reverse(limbs())) {
    remainder = static_cast<uint64_t>((__uint128_t{remainder} << kLimbBits | limb) % kHashModulus);
  }
  return finishHash(is_negative ? 0 - remainder : remainder);
}

std::optional<int64_t> BigInt::toInt() const {
  const Outcome<int64_t> value = withSign(limbs()[0], is_negative);
  return size == 1 && value.ok() ? std::optional(*value) : std::nullopt;
}

// The highest 64 bits of the magnitude. The last is also set if any bit below them is.
uint64_t BigInt::leadingBits() const {
  const std::span<const uint64_t> all = limbs();
  __uint128_t top = __uint128_t{all.back()} << kLimbBits | (size > 1 ? all[size - 2] : 0);
  top <<= std::countl_zero(all.back());
  const bool has_more = static_cast<uint64_t>(top) != 0 || has_low_bits;
  return static_cast<uint64_t>(top >> kLimbBits) | static_cast<uint64_t>(has_more);
}

double BigInt::toFloat(uint64_t scale) const {
  const double magnitude =
      scaled(leadingBits(), static_cast<int64_t>(bitLength() - scale - kLimbBits));
  return is_negative ? -magnitude : magnitude;
}

std::strong_ordering BigInt::compare(const BigInt& other) const {
  if (is_negative != other.is_negative) return other.is_negative <=> is_negative;
  const std::span<const uint64_t> a = (is_negative ? other : *this).limbs();
  const std::span<const uint64_t> b = (is_negative ? *this : other).limbs();
  if (a.size() != b.size()) return a.size() <=> b.size();
  return std::lexicographical_compare_three_way(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

std::partial_ordering BigInt::compare(double other) const {
  if (!std::isfinite(other)) return 0.0 <=> other;
  // Cutting off the bits that no float holds keeps order, so only a tie needs a closer look.
  constexpr uint64_t kSpare =
      (uint64_t{1} << (kLimbBits - std::numeric_limits<double>::digits)) - 1;
  const uint64_t bits = leadingBits();
  const double sign = is_negative ? -1 : 1;
  const double cut = sign * scaled(bits & ~kSpare, static_cast<int64_t>(bitLength() - kLimbBits));
  return cut != other || (bits & kSpare) == 0 ? cut <=> other : sign <=> 0.0;
}

}  // namespace wick::runtime
