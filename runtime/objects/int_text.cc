#include "wick/runtime/objects/int_text.h"

#include <bit>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "wick/runtime/objects/big_arithmetic.h"
#include "wick/runtime/objects/number.h"

namespace wick::runtime {
namespace {

constexpr size_t kMostDigits = 4300;

Failure raiseTooManyDigits(Vm& vm, std::string_view detail = "") {
  return vm.raise(
      ExceptionKind::ValueError,
      absl::StrCat("Exceeds the limit (", kMostDigits, " digits) for integer string conversion",
                   detail, "; use sys.set_int_max_str_digits() to increase the limit"));
}

}  // namespace

Result<> spellInt(Vm& vm, Boxed integral, const FormatSpec& spec, NumberText& out) {
  const auto* big = integral.cast<BigInt>();
  if (big == nullptr) {
    out = intText(integral.asInt(), spec);
    return {};
  }
  const int base = baseOf(spec);
  // A decimal digit holds fewer than four bits.
  if (base == 10 && big->bitLength() > 4 * kMostDigits) return raiseTooManyDigits(vm);
  std::string digits;
  WICK_TRY(big::toDigits(vm, integral, base, digits));
  if (base == 10 && digits.size() > kMostDigits) return raiseTooManyDigits(vm);
  out = intText(big->is_negative, std::move(digits), spec);
  return {};
}

Owned<> readInt(Vm& vm, const IntSpelling& spelling) {
  const std::string digits = absl::StrReplaceAll(spelling.digits, {{"_", ""}});
  if (!std::has_single_bit(static_cast<unsigned>(spelling.base)) && digits.size() > kMostDigits) {
    return raiseTooManyDigits(vm, absl::StrCat(": value has ", digits.size(), " digits"));
  }
  return big::fromDigits(vm, digits, spelling.base, spelling.is_negative);
}

}  // namespace wick::runtime
