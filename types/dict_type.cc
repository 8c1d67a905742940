#include "wick/types/dict_type.h"

#include <algorithm>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "types/type_table.h"
#include "wick/types/leaf_types.h"

namespace wick {
namespace {

// The `T` that `type` is, or why there is none. `key` is its part that needs a hash.
template <typename T>
absl::StatusOr<TypeRef<const T>> checked(const TypePtr& type, const Type& key,
                                         std::string_view role) {
  if (const T* made = type->cast<T>()) return TypeRef<const T>(made);
  if (type == ErrorType::tooLarge()) {
    return absl::ResourceExhaustedError("the type is too large, or nested too deeply");
  }
  return absl::InvalidArgumentError(
      absl::StrCat("`", key.annotation_str(), "` can't be ", role, ", because it has no hash"));
}

}  // namespace

bool isHashable(const Type& type) {
  const TypeKindInfo::Holds hashable = infoOf(type.kind()).hashable;
  return hashable != TypeKindInfo::Holds::No &&
         (hashable == TypeKindInfo::Holds::Yes ||
          std::ranges::all_of(type.containedTypes(),
                              [](const TypePtr& part) { return isHashable(*part); }));
}

TypePtr dictOf(const TypePtr& key, const TypePtr& value) {
  if (!isHashable(key)) return ErrorType::get();
  return TypeTable::intern({TypeKind::DictType, {key, value}});
}

TypePtr setOf(const TypePtr& element) {
  if (!isHashable(element)) return ErrorType::get();
  return TypeTable::intern({TypeKind::SetType, {&element, 1}});
}

absl::StatusOr<DictTypePtr> DictType::create(const TypePtr& key, const TypePtr& value) {
  return checked<DictType>(dictOf(key, value), *key, "a dict's key");
}

absl::StatusOr<DictTypePtr> DictType::get(std::string_view /*identifier*/, const TypePtr& key,
                                          const TypePtr& value) {
  return create(key, value);
}

absl::StatusOr<SetTypePtr> SetType::create(const TypePtr& element) {
  return checked<SetType>(setOf(element), *element, "a set's element");
}

}  // namespace wick
