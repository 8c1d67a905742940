#pragma once

#include "wick/types/type.h"

namespace wick {

// A handle to a value that is somewhere else, or not there yet.
template <TypeKind K>
class HandleType final : public TypeOfKind<K> {
 public:
  static TypePtr create(const TypePtr& element);

  const TypePtr& getElementType() const { return this->parts()[0]; }

 private:
  friend class TypeTable;
  HandleType() = default;
};

// `Future[T]` and `Await[T]` are covariant, and `RRef[T]` is invariant.
using FutureType = HandleType<TypeKind::FutureType>;
using AwaitType = HandleType<TypeKind::AwaitType>;
using RRefType = HandleType<TypeKind::RRefType>;

using FutureTypePtr = TypeRef<const FutureType>;
using AwaitTypePtr = TypeRef<const AwaitType>;
using RRefTypePtr = TypeRef<const RRefType>;

}  // namespace wick
