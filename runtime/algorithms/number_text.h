#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "wick/runtime/algorithms/format_spec.h"

namespace wick::runtime {

// A formatted number, in the pieces that padding and grouping treat differently. However large the
// spec's width and precision, it is small.
struct NumberText {
  std::string_view sign;
  std::string_view prefix;  // such as `0x`
  std::string whole;        // digits; empty for inf and nan
  std::string fraction;     // with its point
  size_t zeros = 0;         // how many more digits the precision asks for
  std::string suffix;       // the exponent, `%`, `inf` or `nan`
};

// `spec.type` is one of `bdoxX`; any other means `d`. `digits` are in the base that it asks for.
int baseOf(const FormatSpec& spec);
NumberText intText(bool is_negative, std::string digits, const FormatSpec& spec);
NumberText intText(int64_t n, const FormatSpec& spec);

// `spec.type` is 0 or one of `eEfFgGn%`. With type 0, `is_complex_part` drops the `.0`.
NumberText floatText(double x, const FormatSpec& spec, bool is_complex_part = false);

// `float.hex`.
std::string hexFloatText(double x);

}  // namespace wick::runtime
