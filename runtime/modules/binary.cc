// What `binascii`, `struct` and `array` rest on.

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "absl/strings/escaping.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/heap.h"
#include "wick/runtime/objects/native.h"

namespace wick::runtime {
namespace {

Owned<Bytes> base64Encode(Vm& vm, const Bytes& data) {
  Reservation scratch(vm.heap());
  WICK_TRY(scratch.add(data.size + data.size / 3));
  return Bytes::make(vm, absl::Base64Escape(data.view()));
}

// `digits` has no padding.
Owned<Bytes> base64Decode(Vm& vm, const Bytes& digits) {
  Reservation scratch(vm.heap());
  WICK_TRY(scratch.add(digits.size));
  std::string data;
  if (!absl::Base64Unescape(digits.view(), &data)) return raiseValueError(vm, "invalid base64");
  return Bytes::make(vm, data);
}

// IEEE 754's binary16. Nothing if `x` is too large.
std::optional<uint64_t> halfBitsOf(double x) {
  const uint64_t sign = std::signbit(x) ? 0x8000 : 0;
  if (!std::isfinite(x)) return sign | (std::isnan(x) ? 0x7E00U : 0x7C00U);
  const int exponent = std::abs(x) < 0x1p-14 ? -14 : std::ilogb(x);
  // The leading bit, and any carry from rounding, add themselves to the exponent.
  const double bits =
      (exponent + 14) * 1024.0 + std::nearbyint(std::ldexp(std::abs(x), 10 - exponent));
  return bits < 0x7C00 ? std::optional(sign | static_cast<uint64_t>(bits)) : std::nullopt;
}

double fromHalfBits(uint64_t bits) {
  const auto exponent = static_cast<int>(bits >> 10U & 0x1FU);
  const auto fraction = static_cast<double>(bits & 0x3FFU);
  double size =
      exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 0x1F)
    size = fraction == 0 ? std::numeric_limits<double>::infinity()
                         : std::numeric_limits<double>::quiet_NaN();
  return (bits & 0x8000U) != 0 ? -size : size;
}

Failure raiseBadFloatSize(Vm& vm) { return raiseValueError(vm, "a float has 2, 4 or 8 bytes"); }

// None if `x` is too large for that size.
Owned<> packFloat(Vm& vm, double x, int64_t size, bool is_little) {
  std::optional<uint64_t> bits = std::bit_cast<uint64_t>(x);
  if (size == 2) {
    bits = halfBitsOf(x);
  } else if (size == 4) {
    // From here on, the nearest float is an infinity.
    if (std::isfinite(x) && std::abs(x) >= 0x1.FFFFFFp127) return vm.own(Boxed::none());
    bits = std::bit_cast<uint32_t>(static_cast<float>(x));
  } else if (size != 8) {
    return raiseBadFloatSize(vm);
  }
  if (!bits) return vm.own(Boxed::none());
  WICK_ASSIGN(Owned<Bytes> bytes, Bytes::allocate(vm, size, Bytes::Form::Fixed));
  for (int64_t i = 0; i < size; ++i)
    bytes->data[is_little ? i : size - 1 - i] = static_cast<char>(*bits >> (8 * i));
  return bytes;
}

Result<double> unpackFloat(Vm& vm, const Bytes& data, bool is_little) {
  if (data.size != 2 && data.size != 4 && data.size != 8) return raiseBadFloatSize(vm);
  uint64_t bits = 0;
  for (size_t i = 0; i < data.size; ++i)
    bits = bits << 8U | static_cast<uint64_t>(data[is_little ? data.size - 1 - i : i]);
  if (data.size == 2) return fromHalfBits(bits);
  return data.size == 4 ? double{std::bit_cast<float>(static_cast<uint32_t>(bits))}
                        : std::bit_cast<double>(bits);
}

}  // namespace

WICK_NATIVE(Base64Encode, base64Encode);
WICK_NATIVE(Base64Decode, base64Decode);
WICK_NATIVE(PackFloat, packFloat);
WICK_NATIVE(UnpackFloat, unpackFloat);

}  // namespace wick::runtime
