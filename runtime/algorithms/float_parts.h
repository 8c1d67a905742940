#pragma once

#include <bit>
#include <cstdint>

namespace wick::runtime {

// A magnitude of `mantissa * 2**exponent`, where the mantissa has at most 53 bits.
struct FloatParts {
  uint64_t mantissa;
  int exponent;
};

// `x` is finite.
inline FloatParts decompose(double x) {
  constexpr uint64_t kLeadingOne = uint64_t{1} << 52U;
  const auto bits = std::bit_cast<uint64_t>(x);
  const auto biased = static_cast<int>(bits >> 52U & 0x7FFU);
  const uint64_t fraction = bits % kLeadingOne;
  return biased == 0 ? FloatParts{fraction, -1074}
                     : FloatParts{kLeadingOne + fraction, biased - 1075};
}

}  // namespace wick::runtime
