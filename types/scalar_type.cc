#include "wick/types/scalar_type.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <ostream>
#include <string_view>
#include <utility>

namespace wick {
namespace {

using enum ScalarType;

// Ordered levels, which promoteTypes() compares.
enum class Family : uint8_t {
  // These promote with each other, to the later one.
  Bool,
  Integer,
  Floating,
  Complex,
  // These give way to a floating type, and promote with nothing else.
  WideUnsigned,
  TinyUnsigned,
  // These promote with nothing.
  TinyFloating,
  Quantized,
  Storage,
};

struct Facts {
  std::string_view name;
  std::string_view dtype_name;
  uint8_t size;
  Family family;
};

constexpr size_t kCount = static_cast<size_t>(Undefined);

constexpr Facts kFacts[] = {
    {"Byte", "uint8", 1, Family::Integer},
    {"Char", "int8", 1, Family::Integer},
    {"Short", "int16", 2, Family::Integer},
    {"Int", "int32", 4, Family::Integer},
    {"Long", "int64", 8, Family::Integer},
    {"Half", "float16", 2, Family::Floating},
    {"Float", "float32", 4, Family::Floating},
    {"Double", "float64", 8, Family::Floating},
    {"ComplexHalf", "complex32", 4, Family::Complex},
    {"ComplexFloat", "complex64", 8, Family::Complex},
    {"ComplexDouble", "complex128", 16, Family::Complex},
    {"Bool", "bool", 1, Family::Bool},
    {"QInt8", "qint8", 1, Family::Quantized},
    {"QUInt8", "quint8", 1, Family::Quantized},
    {"QInt32", "qint32", 4, Family::Quantized},
    {"BFloat16", "bfloat16", 2, Family::Floating},
    {"QUInt4x2", "quint4x2", 1, Family::Quantized},
    {"QUInt2x4", "quint2x4", 1, Family::Quantized},
    {"Bits1x8", "bits1x8", 1, Family::Storage},
    {"Bits2x4", "bits2x4", 1, Family::Storage},
    {"Bits4x2", "bits4x2", 1, Family::Storage},
    {"Bits8", "bits8", 1, Family::Storage},
    {"Bits16", "bits16", 2, Family::Storage},
    {"Float8_e5m2", "float8_e5m2", 1, Family::TinyFloating},
    {"Float8_e4m3fn", "float8_e4m3fn", 1, Family::TinyFloating},
    {"Float8_e5m2fnuz", "float8_e5m2fnuz", 1, Family::TinyFloating},
    {"Float8_e4m3fnuz", "float8_e4m3fnuz", 1, Family::TinyFloating},
    {"UInt16", "uint16", 2, Family::WideUnsigned},
    {"UInt32", "uint32", 4, Family::WideUnsigned},
    {"UInt64", "uint64", 8, Family::WideUnsigned},
    {"UInt1", "uint1", 1, Family::TinyUnsigned},
    {"UInt2", "uint2", 1, Family::TinyUnsigned},
    {"UInt3", "uint3", 1, Family::TinyUnsigned},
    {"UInt4", "uint4", 1, Family::TinyUnsigned},
    {"UInt5", "uint5", 1, Family::TinyUnsigned},
    {"UInt6", "uint6", 1, Family::TinyUnsigned},
    {"UInt7", "uint7", 1, Family::TinyUnsigned},
    {"Int1", "int1", 1, Family::Storage},
    {"Int2", "int2", 1, Family::Storage},
    {"Int3", "int3", 1, Family::Storage},
    {"Int4", "int4", 1, Family::Storage},
    {"Int5", "int5", 1, Family::Storage},
    {"Int6", "int6", 1, Family::Storage},
    {"Int7", "int7", 1, Family::Storage},
    {"Float8_e8m0fnu", "float8_e8m0fnu", 1, Family::TinyFloating},
    {"Float4_e2m1fn_x2", "float4_e2m1fn_x2", 1, Family::TinyFloating},
    {"Undefined", "undefined", 0, Family::Storage},
};
static_assert(std::size(kFacts) == kCount + 1);

constexpr std::pair<std::string_view, ScalarType> kAliases[] = {{"short", Short},
                                                                {"int", Int},
                                                                {"long", Long},
                                                                {"half", Half},
                                                                {"float", Float},
                                                                {"double", Double},
                                                                {"chalf", ComplexHalf},
                                                                {"cfloat", ComplexFloat},
                                                                {"cdouble", ComplexDouble},
                                                                {"bit", UInt1}};

// A number from a script or an archive may be out of range, and then counts as `Undefined`.
const Facts& factsOf(ScalarType type) {
  return kFacts[std::min(static_cast<size_t>(type), kCount)];
}

bool isUnsignedOnly(Family family) {
  return family == Family::WideUnsigned || family == Family::TinyUnsigned;
}

// Of two floating types.
ScalarType widerFloating(ScalarType a, ScalarType b) {
  if (a == b) return a;
  return a == Double || b == Double ? Double : Float;
}

// The type of a complex type's parts; any other type itself.
ScalarType realPart(ScalarType type) {
  return type == ComplexHalf     ? Half
         : type == ComplexFloat  ? Float
         : type == ComplexDouble ? Double
                                 : type;
}

ScalarType complexOf(ScalarType real) {
  return real == Half ? ComplexHalf : real == Float ? ComplexFloat : ComplexDouble;
}

}  // namespace

ScalarTypeArrayRef allScalarTypes() {
  static constexpr auto kAll = [] {
    std::array<ScalarType, kCount> all = {};
    for (size_t i = 0; i < kCount; ++i) all[i] = static_cast<ScalarType>(i);
    return all;
  }();
  return kAll;
}

std::string_view toString(ScalarType type) { return factsOf(type).name; }

std::ostream& operator<<(std::ostream& out, ScalarType type) { return out << toString(type); }

std::string_view dtypeName(ScalarType type) { return factsOf(type).dtype_name; }

std::optional<ScalarType> findScalarType(std::string_view dtype_name) {
  for (const ScalarType type : allScalarTypes()) {
    if (dtypeName(type) == dtype_name) return type;
  }
  for (const auto& [alias, type] : kAliases) {
    if (alias == dtype_name) return type;
  }
  return std::nullopt;
}

size_t elementSize(ScalarType type) { return factsOf(type).size; }

bool isIntegralType(ScalarType type, bool include_bool) {
  const Family family = factsOf(type).family;
  return family == Family::Integer || family == Family::WideUnsigned ||
         (include_bool && family == Family::Bool);
}

bool isFloatingType(ScalarType type) {
  const Family family = factsOf(type).family;
  return family == Family::Floating || family == Family::TinyFloating;
}

bool isComplexType(ScalarType type) { return factsOf(type).family == Family::Complex; }

bool isQIntType(ScalarType type) { return factsOf(type).family == Family::Quantized; }

ScalarType promoteTypes(ScalarType a, ScalarType b) {
  if (a == b) return a;
  if (factsOf(a).family > factsOf(b).family) std::swap(a, b);
  const Family lower = factsOf(a).family;
  const Family higher = factsOf(b).family;

  if (lower == Family::Floating && isUnsignedOnly(higher)) return a;
  if (isUnsignedOnly(lower) && b == Float4_e2m1fn_x2) return b;
  if (higher > Family::Complex) return Undefined;
  if (lower >= Family::Floating) {
    const ScalarType real = widerFloating(realPart(a), realPart(b));
    return higher == Family::Complex ? complexOf(real) : real;
  }
  if (lower != higher) return b;
  // Two integer types. If they are of one size, one is unsigned and neither holds the other.
  if (elementSize(a) == elementSize(b)) return Short;
  return elementSize(a) > elementSize(b) ? a : b;
}

ScalarType promoteTypes(ScalarTypeArrayRef types) {
  if (types.empty()) return Undefined;
  ScalarType promoted = types.front();
  for (const ScalarType type : types.slice(1)) promoted = promoteTypes(promoted, type);
  return promoted;
}

}  // namespace wick
