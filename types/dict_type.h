#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "wick/types/type.h"

namespace wick {

class DictType;
class SetType;
using DictTypePtr = TypeRef<const DictType>;
using SetTypePtr = TypeRef<const SetType>;

// Whether `type` may be a dict's key or a set's element.
bool isHashable(const Type& type);
inline bool isHashable(const TypePtr& type) { return isHashable(*type); }

// `Dict[K, V]`, invariant in both.
class DictType final : public TypeOfKind<TypeKind::DictType> {
 public:
  // Fails if the key is not hashable, or the type would be too large.
  static absl::StatusOr<DictTypePtr> create(const TypePtr& key, const TypePtr& value);
  // The same. libtorch keeps one type for each `identifier`; here every type is kept once anyway.
  static absl::StatusOr<DictTypePtr> get(std::string_view identifier, const TypePtr& key,
                                         const TypePtr& value);

  const TypePtr& getKeyType() const { return parts()[0]; }
  const TypePtr& getValueType() const { return parts()[1]; }

 private:
  friend class TypeTable;
  DictType() = default;
};

// `Set[T]`, invariant.
class SetType final : public TypeOfKind<TypeKind::SetType> {
 public:
  // Fails if the element is not hashable, or the type would be too large.
  static absl::StatusOr<SetTypePtr> create(const TypePtr& element);

  const TypePtr& getElementType() const { return parts()[0]; }

 private:
  friend class TypeTable;
  SetType() = default;
};

// For callers that test `isHashable` themselves: where `create` fails, these give
// `ErrorType::get()` or `ErrorType::tooLarge()`.
TypePtr dictOf(const TypePtr& key, const TypePtr& value);
TypePtr setOf(const TypePtr& element);

}  // namespace wick
