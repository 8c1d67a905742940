#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>

#include "wick/types/array_ref.h"

namespace wick {

// A tensor's element type. The members and their numbers are PyTorch's: a script sees a dtype as
// this number, and archives store it.
enum class ScalarType : int8_t {
  Byte,
  Char,
  Short,
  Int,
  Long,
  Half,
  Float,
  Double,
  ComplexHalf,
  ComplexFloat,
  ComplexDouble,
  Bool,
  QInt8,
  QUInt8,
  QInt32,
  BFloat16,
  QUInt4x2,
  QUInt2x4,
  Bits1x8,
  Bits2x4,
  Bits4x2,
  Bits8,
  Bits16,
  Float8_e5m2,
  Float8_e4m3fn,
  Float8_e5m2fnuz,
  Float8_e4m3fnuz,
  UInt16,
  UInt32,
  UInt64,
  UInt1,
  UInt2,
  UInt3,
  UInt4,
  UInt5,
  UInt6,
  UInt7,
  Int1,
  Int2,
  Int3,
  Int4,
  Int5,
  Int6,
  Int7,
  Float8_e8m0fnu,
  Float4_e2m1fn_x2,
  Undefined,
  NumOptions,
};

using ScalarTypeArrayRef = ArrayRef<ScalarType>;

// Every member before `Undefined`, in order.
ScalarTypeArrayRef allScalarTypes();

// The enumerator's name, such as "Float".
std::string_view toString(ScalarType type);
std::ostream& operator<<(std::ostream& out, ScalarType type);

// The name after `torch.`, such as "float32". The search also knows aliases such as "long".
std::string_view dtypeName(ScalarType type);
std::optional<ScalarType> findScalarType(std::string_view dtype_name);

// Bytes in one element; 0 for `Undefined`.
size_t elementSize(ScalarType type);

bool isIntegralType(ScalarType type, bool include_bool);
bool isFloatingType(ScalarType type);
bool isComplexType(ScalarType type);
bool isQIntType(ScalarType type);

// The element type of arithmetic on an `a` and a `b`; `Undefined` where PyTorch refuses the pair.
ScalarType promoteTypes(ScalarType a, ScalarType b);
// The same over a list; `Undefined` for an empty one.
ScalarType promoteTypes(ScalarTypeArrayRef types);

}  // namespace wick
