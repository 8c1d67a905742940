#pragma once

#include "wick/types/type.h"

namespace wick {

// `Callable[[A, B], R]`: contravariant in its positional parameters, covariant in its result.
class FunctionType final : public TypeOfKind<TypeKind::FunctionType> {
 public:
  static TypePtr create(TypeArrayRef parameters, const TypePtr& result);

  TypeArrayRef parameters() const { return parts().slice(0, parts().size() - 1); }
  const TypePtr& result() const { return parts().back(); }

 private:
  friend class TypeTable;
  FunctionType() = default;
};

using FunctionTypePtr = TypeRef<const FunctionType>;

}  // namespace wick
