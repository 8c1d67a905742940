#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "wick/types/type.h"

namespace wick {

class UnionType;
class OptionalType;
using UnionTypePtr = TypeRef<const UnionType>;
using OptionalTypePtr = TypeRef<const OptionalType>;

// The canonical union of `types`: flat, ordered, and without members that others cover. One member
// gives itself, none gives `Never`, `T` and None give an Optional, int, float and complex together
// give `number`, and a member that has an error gives `ErrorType`.
TypePtr unionOf(TypeArrayRef types);

// `Union[A, B]`, with at least two members. `cast<UnionType>()` accepts an Optional too.
class UnionType : public Type {
 public:
  static constexpr TypeKind Kind = TypeKind::UnionType;
  static constexpr bool hasKind(TypeKind kind) {
    return kind == Kind || kind == TypeKind::OptionalType;
  }

  // `unionOf`, but it fails if what is left is no union.
  static absl::StatusOr<UnionTypePtr> create(TypeArrayRef types);

  // In TorchScript's order; an Optional has its element, then None.
  TypeArrayRef getTypes() const { return parts(); }

  bool canHoldType(const Type& type) const { return type.isSubtypeOf(*this); }
  // What is left without the members that are subtypes of one of `types`, if anything is.
  std::optional<TypePtr> subtractTypeSet(TypeArrayRef types) const;
  // This type, if it can hold None.
  std::optional<TypePtr> toOptional() const;

 protected:
  explicit UnionType(TypeKind kind = Kind) : Type(kind) {}

 private:
  friend class TypeTable;
};

// `Optional[T]`: a union of None and exactly one other member.
class OptionalType final : public UnionType {
 public:
  static constexpr TypeKind Kind = TypeKind::OptionalType;
  static constexpr bool hasKind(TypeKind kind) { return kind == Kind; }

  // The union of `element` and None. That is an `OptionalType` unless `element` is None, `Any`,
  // `Never` or a union of several types besides None.
  static TypePtr create(const TypePtr& element);
  static TypePtr get(const TypePtr& element) { return create(element); }
  static TypePtr ofTensor();

  const TypePtr& getElementType() const { return parts()[0]; }

 private:
  friend class TypeTable;
  OptionalType() : UnionType(Kind) {}
};

// A union's members, or else `type` itself. The view may point at `type`, so it can't outlive it.
inline TypeArrayRef alternativesOf(const TypePtr& type) {
  const auto* as_union = type->cast<UnionType>();
  return as_union != nullptr ? as_union->getTypes() : TypeArrayRef(&type, 1);
}

// `type` without the members that are subtypes of one of `removed`; `Never` if none is left.
// `number` counts as int, float and complex.
TypePtr subtractTypes(const TypePtr& type, TypeArrayRef removed);

}  // namespace wick
