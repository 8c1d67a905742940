#pragma once

#include <cstdint>
#include <string_view>

#include "wick/runtime/algorithms/arithmetic.h"

// Python's `int(text, base)`, `float(text)`, `complex(text)` and `float.fromhex(text)`. They take
// ASCII with no space around it.
namespace wick::runtime {

enum class ParseStatus : uint8_t { Ok, Malformed, TooLarge };

template <typename T>
struct Parsed {
  ParseStatus status = ParseStatus::Malformed;
  T value = {};
};

// Too large for any base if `c` is no digit.
int digitValue(char c);

struct IntSpelling {
  std::string_view digits;  // with their underscores
  int base = 0;
  bool is_negative = false;
};

// `base` is 0, which leaves it to the text's prefix, or from 2 to 36. `spelling` is set unless the
// text is malformed.
Parsed<int64_t> parseInt(std::string_view text, int base, IntSpelling* spelling = nullptr);
Parsed<double> parseFloat(std::string_view text);
Parsed<ComplexNumber> parseComplex(std::string_view text);
Parsed<double> parseHexFloat(std::string_view text);

}  // namespace wick::runtime
