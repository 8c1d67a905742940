#pragma once

#include <complex>
#include <string>
#include <string_view>

namespace wick {

// Each of these appends exactly what Python's `repr` gives.

// `1.0`, `1e-05`, `inf`.
void appendFloatRepr(std::string& out, double value);
// `2j`, `(1+2j)`.
void appendComplexRepr(std::string& out, std::complex<double> value);
// `'a\n'`, `"it's"`. `text` is UTF-8; a byte that is not is shown as `\xNN`.
void appendStringRepr(std::string& out, std::string_view text);

// `b'a\xff'`, `bytearray(b'a')`.
void appendBytesRepr(std::string& out, std::string_view bytes, bool is_array);

// Python's `str.isprintable`, for one code point.
bool isPrintable(char32_t code_point);

}  // namespace wick
