#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "wick/runtime/algorithms/format_spec.h"
#include "wick/runtime/algorithms/number_text.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

// Python's `format(value, spec)`.
Result<> appendFormatted(TextBuilder& out, Boxed value, std::string_view spec);

// Both fill up to the spec's width. Text is first cut to its precision.
Result<> appendPadded(TextBuilder& out, std::string_view text, const FormatSpec& spec);
Result<> appendPadded(TextBuilder& out, const NumberText& number, const FormatSpec& spec,
                      size_t least_digits = 0);

// The code point that the format code `c` makes of an int.
Result<char32_t> characterOf(Vm& vm, int64_t code);

}  // namespace wick::runtime
