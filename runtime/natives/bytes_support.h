#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/vm.h"

// What the natives of bytes and bytearrays share.
namespace wick::runtime {

inline Result<char> toByte(Vm& vm, int64_t value, std::string_view noun = "byte") {
  if (value < 0 || value > 0xFF) return raiseValueError(vm, noun, " must be in range(0, 256)");
  return static_cast<char>(value);
}

inline Result<size_t> positionInBytes(Vm& vm, const Bytes& bytes, int64_t index) {
  if (const std::optional<size_t> at = resolveIndex(index, bytes.size)) return *at;
  return vm.raise(ExceptionKind::IndexError,
                  bytes.isArray() ? "bytearray index out of range" : "index out of range");
}

Result<> setByte(Vm& vm, Bytes& array, int64_t index, int64_t value);

// `order` is "big" or "little".
Owned<> intFromBytes(Vm& vm, std::string_view bytes, const Str& order, bool is_signed);

// The str with one code point for each byte, and the way back.
Owned<Str> widenBytes(Vm& vm, std::string_view bytes);
Owned<Bytes> narrowText(Vm& vm, std::string_view text, Bytes::Form form);

}  // namespace wick::runtime
