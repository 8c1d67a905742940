#pragma once

#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "wick/types/array_ref.h"
#include "wick/types/type_ref.h"

namespace wick {

// Each kind has a class of the same name.
enum class TypeKind : uint8_t {
#define WICK_TYPE_KIND(id, ...) id,
#include "wick/types/type_kind.def"
#undef WICK_TYPE_KIND
};

// The numbers as ordered levels. Arithmetic on two of them is done at the later level.
enum class NumberRank : uint8_t { None, Bool, Int, Float, Complex, Scalar };

// A row of type_kind.def.
struct TypeKindInfo {
  // Whether the types of a kind have a property. `IfParts` asks it of all the contained types.
  enum class Holds : uint8_t { No, Yes, IfParts };

  const char* name;   // without the type's parts; empty if its spelling has no fixed word
  bool is_leaf;       // the kind has one type, a `LeafType`
  NumberRank number;  // `None` if it is no number
  Holds immutable;    // a script can't change a value, or tell it from a copy
  Holds hashable;     // a value can be a key of a dict
};

inline constexpr TypeKindInfo kTypeKinds[] = {
#define WICK_TYPE_KIND(id, name, is_leaf, number, immutable, hashable) \
  {name, is_leaf, NumberRank::number, TypeKindInfo::Holds::immutable,  \
   TypeKindInfo::Holds::hashable},
#include "wick/types/type_kind.def"
#undef WICK_TYPE_KIND
};

constexpr const TypeKindInfo& infoOf(TypeKind kind) {
  return kTypeKinds[static_cast<size_t>(kind)];
}

class Type;
using TypePtr = TypeRef<const Type>;
using TypeArrayRef = ArrayRef<TypePtr>;

// Renames types in `annotation_str`, at any depth. Nothing means the usual spelling.
using TypePrinter = std::function<std::optional<std::string>(const Type&)>;

// A factory that is asked for more gives `ErrorType::tooLarge()`, so code may recurse over a type.
inline constexpr size_t kMaxTypeSize = 10'000;
inline constexpr size_t kMaxTypeDepth = 64;

// A static type. Types are immutable (but see `ClassType`), canonical and interned: two are equal
// exactly when they are one object. Any thread may make, use and drop them.
class Type {
 public:
  Type(const Type&) = delete;
  Type& operator=(const Type&) = delete;

  TypeKind kind() const { return kind_; }
  NumberRank numberRank() const { return infoOf(kind_).number; }

  template <typename T>
  bool is() const {
    return T::hasKind(kind_);
  }
  // Null if this is not a `T`.
  template <typename T>
  const T* cast() const {
    return is<T>() ? static_cast<const T*>(this) : nullptr;
  }
  template <typename T>
  const T* expect() const {
    assert(is<T>());
    return static_cast<const T*>(this);
  }

  // As a signature spells it: `Dict(str, int[])?`.
  std::string str() const;
  // As a script spells it: `Optional[Dict[str, List[int]]]`.
  std::string annotation_str() const;
  std::string annotation_str(const TypePrinter& printer) const;
  // For messages: the annotation, with what it leaves out, such as a tensor's dtype.
  std::string repr_str() const;

  bool equals(const Type& other) const { return this == &other; }
  friend bool operator==(const Type& a, const Type& b) { return a.equals(b); }

  // Whether a value of this type may stand wherever a `super` is expected, with no conversion.
  bool isSubtypeOf(const Type& super) const { return this == &super || isOtherSubtypeOf(super); }
  bool isSubtypeOf(const Type* super) const { return isSubtypeOf(*super); }
  template <typename T>
  bool isSubtypeOf(const TypeRef<T>& super) const {
    return isSubtypeOf(*super);
  }

  // The same, but a refusal writes its reason to `why_not`, unless that is null.
  bool isSubtypeOfExt(const Type& super, std::ostream* why_not) const;
  template <typename T>
  bool isSubtypeOfExt(const TypeRef<T>& super, std::ostream* why_not) const {
    return isSubtypeOfExt(*super, why_not);
  }

  // The types that this one is built from. An Optional has one, and a class has none.
  TypeArrayRef containedTypes() const { return {parts_, containedTypeSize()}; }
  const TypePtr& containedType(size_t index) const { return containedTypes()[index]; }
  size_t containedTypeSize() const { return kind_ == TypeKind::OptionalType ? 1 : part_count_; }

  // This kind of type over other contained types, made canonical. The result is `ErrorType` if
  // they can't make one: too few or too many, or a dict key that has no hash.
  TypePtr createWithContained(TypeArrayRef contained) const;
  // The same, but without a look-up if nothing changes.
  TypePtr withContained(TypeArrayRef contained) const;

  // Whether it stands for some other type: it is a `VarType`, an `UnknownType` or the wildcard.
  bool isVariable() const { return hasFreeVariables() && part_count_ == 0; }
  // Whether it is or contains one of those.
  bool hasFreeVariables() const { return (flags_ & kHasVariable) != 0; }
  // Whether `ErrorType` occurs anywhere inside.
  bool hasError() const { return (flags_ & kHasError) != 0; }
  // Whether `Any` does: see gradual.h.
  bool hasAny() const { return (flags_ & kHasAny) != 0; }
  // `Any` or `object`.
  bool isTop() const { return kind_ == TypeKind::AnyType || kind_ == TypeKind::ObjectType; }
  // True for an Optional too.
  bool isUnionType() const {
    return kind_ == TypeKind::UnionType || kind_ == TypeKind::OptionalType;
  }
  bool is_module() const;
  // Whether it is or contains a Tensor that may require a gradient.
  bool requires_grad() const { return (flags_ & kMayRequireGrad) != 0; }

  // Whether it is never freed, so that references to it are not counted.
  bool isImmortal() const { return (flags_ & kImmortal) != 0; }

  // Of the type written out as a tree. A leaf or a class counts 1 in both.
  size_t size() const { return size_; }
  size_t depth() const { return depth_; }

 protected:
  static constexpr uint8_t kImmortal = 1;
  static constexpr uint8_t kHasVariable = 2;
  static constexpr uint8_t kHasError = 4;
  static constexpr uint8_t kMayRequireGrad = 8;
  static constexpr uint8_t kHasAny = 16;

  constexpr explicit Type(TypeKind kind, uint8_t flags = 0) : kind_(kind), flags_(flags) {}
  ~Type() = default;

  TypeArrayRef parts() const { return {parts_, part_count_}; }

 private:
  template <typename T>
  friend class TypeRef;
  friend class TypeTable;

  void retain() const {
    if (!isImmortal()) references_.fetch_add(1, std::memory_order_relaxed);
  }
  void release() const {
    if (!isImmortal() && references_.fetch_sub(1, std::memory_order_acq_rel) == 1) destroy();
  }
  void destroy() const;
  bool isOtherSubtypeOf(const Type& super) const;

  TypeKind kind_;
  uint8_t flags_;
  uint16_t depth_ = 1;
  uint16_t size_ = 1;
  uint16_t part_count_ = 0;
  mutable std::atomic<uint32_t> references_ = 1;
  uint32_t hash_ = 0;
  const TypePtr* parts_ = nullptr;
  // `List[this]` and `Optional[this]`, once made, if they are immortal.
  mutable std::atomic<const Type*> list_ = nullptr;
  mutable std::atomic<const Type*> optional_ = nullptr;
};

// The base of the class for kind `K`.
template <TypeKind K>
class TypeOfKind : public Type {
 public:
  static constexpr TypeKind Kind = K;
  static constexpr bool hasKind(TypeKind kind) { return kind == K; }

 protected:
  constexpr explicit TypeOfKind(uint8_t flags = 0) : Type(K, flags) {}
};

// Writes `str()`.
std::ostream& operator<<(std::ostream& out, const Type& type);

}  // namespace wick
