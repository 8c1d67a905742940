#pragma once

#include <cstddef>
#include <iterator>

#include "wick/types/type.h"

namespace wick {

namespace internal {

// The immortal types that need no making, by kind: the leaves, the error and the plain Tensor, with
// null for the other kinds. The too-large error comes last. It is a union so that nothing destroys
// them at exit.
union LeafTable {
  static constexpr size_t kTooLarge = std::size(kTypeKinds);

  constexpr ~LeafTable() {}
  const TypePtr& operator[](TypeKind kind) const { return types[static_cast<size_t>(kind)]; }

  TypePtr types[kTooLarge + 1];
};
extern constinit const LeafTable kLeafTable;

// Holds the objects that the table points to.
struct Leaves;

}  // namespace internal

// A kind with exactly one type.
template <TypeKind K>
class LeafType final : public TypeOfKind<K> {
 public:
  static const TypePtr& get() { return internal::kLeafTable[K]; }

 private:
  friend struct internal::Leaves;
  constexpr LeafType()
      : TypeOfKind<K>(Type::kImmortal | (K == TypeKind::AnyType ? Type::kHasAny : 0)) {}
};

using NoneType = LeafType<TypeKind::NoneType>;
// Not a subtype of `int`.
using BoolType = LeafType<TypeKind::BoolType>;
using IntType = LeafType<TypeKind::IntType>;
using FloatType = LeafType<TypeKind::FloatType>;
using ComplexType = LeafType<TypeKind::ComplexType>;
// `number` in a script and `Scalar` in a signature: the union of int, float and complex.
using NumberType = LeafType<TypeKind::NumberType>;
using StringType = LeafType<TypeKind::StringType>;
// A `bytearray` may stand where `bytes` is declared: see promotion.h.
using BytesType = LeafType<TypeKind::BytesType>;
using ByteArrayType = LeafType<TypeKind::ByteArrayType>;
inline bool isBytesLike(const Type& type) {
  return type.is<BytesType>() || type.is<ByteArrayType>();
}
// Each is a supertype of every type. What is done with an `Any` is resolved as the script runs,
// while an `object` must be narrowed first.
using AnyType = LeafType<TypeKind::AnyType>;
using ObjectType = LeafType<TypeKind::ObjectType>;
using NotImplementedType = LeafType<TypeKind::NotImplementedType>;
// The subtype of every type. It has no values.
using NeverType = LeafType<TypeKind::NeverType>;
using DeviceObjType = LeafType<TypeKind::DeviceObjType>;
using GeneratorType = LeafType<TypeKind::GeneratorType>;
using StreamObjType = LeafType<TypeKind::StreamObjType>;
using StorageType = LeafType<TypeKind::StorageType>;
using QSchemeType = LeafType<TypeKind::QSchemeType>;
using QuantizerType = LeafType<TypeKind::QuantizerType>;
using CapsuleType = LeafType<TypeKind::CapsuleType>;
using PyObjectType = LeafType<TypeKind::PyObjectType>;

// The supertypes of all lists, of all tuples, of all objects and of all enums.
using AnyListType = LeafType<TypeKind::AnyListType>;
using AnyTupleType = LeafType<TypeKind::AnyTupleType>;
using AnyClassType = LeafType<TypeKind::AnyClassType>;
using AnyEnumType = LeafType<TypeKind::AnyEnumType>;

// Spellings in a signature of what a script sees as int, float or bool.
using SymIntType = LeafType<TypeKind::SymIntType>;
using SymFloatType = LeafType<TypeKind::SymFloatType>;
using SymBoolType = LeafType<TypeKind::SymBoolType>;
using ScalarTypeType = LeafType<TypeKind::ScalarTypeType>;
using LayoutType = LeafType<TypeKind::LayoutType>;
using MemoryFormatType = LeafType<TypeKind::MemoryFormatType>;

// The type of something already reported as wrong. It is a subtype and a supertype of everything,
// even inside a List, so one mistake gives one diagnostic.
class ErrorType final : public TypeOfKind<TypeKind::ErrorType> {
 public:
  static const TypePtr& get() { return internal::kLeafTable[Kind]; }

  // What a factory gives for a type past `kMaxTypeSize` or `kMaxTypeDepth`, or for one that would
  // contain this. Whoever asked for the type has yet to report it.
  static const TypePtr& tooLarge() {
    return internal::kLeafTable.types[internal::LeafTable::kTooLarge];
  }

 private:
  friend struct internal::Leaves;
  constexpr ErrorType() : TypeOfKind(kImmortal | kHasError) {}
};

}  // namespace wick
