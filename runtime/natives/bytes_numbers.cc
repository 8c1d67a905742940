// Between bytes and ints, and between bytes and hexadecimal digits.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "absl/strings/ascii.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/natives/bytes_support.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/big_int.h"
#include "wick/runtime/objects/buffer.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/text_builder.h"

namespace wick::runtime {
namespace {

Result<bool> isLittleEndian(Vm& vm, const Str& order) {
  if (order.view() == "little" || order.view() == "big") return order.view() == "little";
  return raiseValueError(vm, "byteorder must be either 'little' or 'big'");
}

// Two's complement, of digits that start with the lowest.
template <typename Digit>
void negateDigits(std::span<Digit> digits) {
  bool carry = true;
  for (Digit& digit : digits) {
    digit = static_cast<Digit>(~digit + (carry ? 1U : 0U));
    carry = carry && digit == 0;
  }
}

Owned<Bytes> intToBytes(Vm& vm, Boxed self, int64_t length, const Str& order, bool is_signed) {
  WICK_ASSIGN(const bool is_little, isLittleEndian(vm, order));
  if (length < 0) return raiseValueError(vm, "length argument must be non-negative");
  const bool is_negative = clampToInt(self) < 0;
  if (is_negative && !is_signed)
    return vm.raise(ExceptionKind::OverflowError, "can't convert negative int to unsigned");
  const std::array narrow = {magnitudeOf(clampToInt(self))};
  const std::span<const uint64_t> limbs = self.is<BigInt>() ? self.as<BigInt>().limbs() : narrow;
  const auto byte_at = [&](size_t i) {
    return static_cast<unsigned char>(i < limbs.size_bytes() ? limbs[i / 8] >> (i % 8 * 8) : 0);
  };
  size_t needed = limbs.size_bytes();
  while (needed > 0 && byte_at(needed - 1) == 0) --needed;

  WICK_ASSIGN(Owned<Bytes> bytes, Bytes::allocate(vm, length, Bytes::Form::Fixed));
  const std::span digits(reinterpret_cast<unsigned char*>(bytes->data), bytes->size);
  for (size_t i = 0; i < digits.size(); ++i) digits[i] = byte_at(i);
  if (is_negative) negateDigits(digits);
  const bool has_wrong_sign = is_signed && length > 0 && (digits.back() >= 0x80) != is_negative;
  // Python fits -1, which is all sign, into no bytes.
  if ((needed > digits.size() && clampToInt(self) != -1) || has_wrong_sign)
    return vm.raise(ExceptionKind::OverflowError, "int too big to convert");
  if (!is_little) std::ranges::reverse(digits);
  return bytes;
}

Owned<Str> bytesToHex(Vm& vm, const Bytes& self, Boxed sep, int64_t bytes_per_sep) {
  std::string_view separator;
  if (!sep.isNone()) {
    separator = sep.is<Str>() ? sep.as<Str>().view() : sep.as<Bytes>().view();
    if ((sep.is<Str>() ? sep.as<Str>().length : separator.size()) != 1)
      return raiseValueError(vm, "sep must be length 1.");
    if (!absl::ascii_isascii(separator[0])) return raiseValueError(vm, "sep must be ASCII.");
  }
  const uint64_t group = magnitudeOf(bytes_per_sep);
  constexpr std::string_view kDigits = "0123456789abcdef";
  TextBuilder out(vm);
  for (size_t i = 0; i < self.size; ++i) {
    // Groups are counted from the end, unless their size is negative.
    if (i != 0 && group != 0 && (bytes_per_sep < 0 ? i : self.size - i) % group == 0)
      WICK_TRY(out.append(separator));
    WICK_TRY(out.append(kDigits.substr(self[i] / 16, 1), kDigits.substr(self[i] % 16, 1)));
  }
  return out.finish();
}

template <Bytes::Form kForm>
Owned<Bytes> bytesFromHex(Vm& vm, const Str& string) {
  WICK_TRY(vm.chargeBytes(string.size));
  const std::string_view text = string.view();
  const auto refuse = [&](size_t at) {
    return raiseValueError(vm, "non-hexadecimal number found in fromhex() arg at position ", at);
  };
  if (!string.isAscii())
    return refuse(std::ranges::find_if_not(text, absl::ascii_isascii) - text.begin());
  TextBuilder out(vm);
  for (size_t at = 0; at < text.size();) {
    if (absl::ascii_isspace(text[at])) {
      ++at;
      continue;
    }
    int value = 0;
    for (const size_t end = at + 2; at < end; ++at) {
      if (at == text.size() || !absl::ascii_isxdigit(text[at])) return refuse(at);
      value = value * 16 +
              (text[at] <= '9' ? text[at] - '0' : absl::ascii_tolower(text[at]) - 'a' + 10);
    }
    const auto byte = static_cast<char>(value);
    WICK_TRY(out.append({&byte, 1}));
  }
  return Bytes::make(vm, out.view(), kForm);
}

}  // namespace

Owned<> intFromBytes(Vm& vm, std::string_view bytes, const Str& order, bool is_signed) {
  WICK_ASSIGN(const bool is_little, isLittleEndian(vm, order));
  WICK_TRY(vm.chargeBytes(bytes.size()));
  const auto byte_at = [&](size_t i) -> uint64_t {
    return static_cast<unsigned char>(bytes[is_little ? i : bytes.size() - 1 - i]);
  };
  const bool is_negative = is_signed && !bytes.empty() && byte_at(bytes.size() - 1) >= 0x80;
  Buffer<uint64_t> buffer(vm);
  WICK_TRY(buffer.resize(bytes.size() / 8 + 1));
  std::span<uint64_t> limbs = buffer.span();
  std::ranges::fill(limbs, 0);
  const uint64_t extension = is_negative ? 0xFF : 0;
  for (size_t i = 0; i < limbs.size_bytes(); ++i)
    limbs[i / 8] |= (i < bytes.size() ? byte_at(i) : extension) << (i % 8 * 8);
  if (is_negative) negateDigits(limbs);
  while (limbs.size() > 1 && limbs.back() == 0) limbs = limbs.first(limbs.size() - 1);
  if (const Outcome<int64_t> narrow = withSign(limbs[0], is_negative);
      limbs.size() == 1 && narrow.ok())
    return vm.box(*narrow);
  return BigInt::make(vm, is_negative, limbs);
}

WICK_NATIVE(IntToBytes, intToBytes);
WICK_NATIVE(BytesHex, bytesToHex);
WICK_NATIVE(BytesFromHex, bytesFromHex<Bytes::Form::Fixed>);
WICK_NATIVE(ByteArrayFromHex, bytesFromHex<Bytes::Form::Array>);

}  // namespace wick::runtime
