#pragma once

#include "wick/types/leaf_types.h"
#include "wick/types/tensor_type.h"
#include "wick/types/type.h"

namespace wick {

// `List[T]`. It is invariant, since it can be changed through any name for it.
class ListType final : public TypeOfKind<TypeKind::ListType> {
 public:
  static TypePtr create(const TypePtr& element);

  static TypePtr ofInts() { return create(IntType::get()); }
  static TypePtr ofFloats() { return create(FloatType::get()); }
  static TypePtr ofBools() { return create(BoolType::get()); }
  static TypePtr ofStrings() { return create(StringType::get()); }
  static TypePtr ofTensors() { return create(TensorType::get()); }

  const TypePtr& getElementType() const { return parts()[0]; }

 private:
  friend class TypeTable;
  ListType() = default;
};

using ListTypePtr = TypeRef<const ListType>;

}  // namespace wick
