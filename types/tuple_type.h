#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wick/types/array_ref.h"
#include "wick/types/type.h"

namespace wick {

// `Tuple[A, B]`, covariant.
class TupleType final : public TypeOfKind<TypeKind::TupleType> {
 public:
  static TypePtr create(TypeArrayRef elements);
  // An operator's named results: a subtype of the plain tuple. `name` may be empty. The result is
  // `ErrorType` unless there is a field name for each element. (A script's own NamedTuple is a
  // `ClassType`.)
  static TypePtr createNamed(std::string_view name, ArrayRef<std::string> field_names,
                             TypeArrayRef elements);

  TypeArrayRef elements() const { return parts(); }

  bool isNamed() const { return !labels_.empty(); }
  // Both are empty for a plain tuple.
  std::string_view name() const { return isNamed() ? labels_[0] : std::string_view(); }
  ArrayRef<std::string> fieldNames() const {
    return ArrayRef<std::string>(labels_).slice(labels_.empty() ? 0 : 1);
  }
  std::optional<size_t> findField(std::string_view field_name) const;

 private:
  friend class TypeTable;
  TupleType() = default;

  std::vector<std::string> labels_;  // The name, then the field names.
};

// `Tuple[T, ...]`, covariant. A fixed tuple whose elements all fit is a subtype.
class VarTupleType final : public TypeOfKind<TypeKind::VarTupleType> {
 public:
  static TypePtr create(const TypePtr& element);

  const TypePtr& getElementType() const { return parts()[0]; }

 private:
  friend class TypeTable;
  VarTupleType() = default;
};

using TupleTypePtr = TypeRef<const TupleType>;
using VarTupleTypePtr = TypeRef<const VarTupleType>;

}  // namespace wick
