#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "wick/types/type.h"

namespace wick {

enum class Abstract : uint8_t {
#define WICK_ABSTRACT(id, ...) id,
#include "wick/types/abstract_type.def"
#undef WICK_ABSTRACT
};

// Whether `abstract` is `other`, or has all that `other` has.
bool derivesFrom(Abstract abstract, Abstract other);

enum class Variance : char { Covariant = '+', Contravariant = '-', Invariant = '=' };

// A type that says what a value can do and not how it is stored, such as `Sequence[int]`. A value
// has it as it is: a `str` that is passed for one stays that `str`. Each operation on it is chosen
// by its real class, and what that gives is checked against the type arguments.
class AbstractType final : public TypeOfKind<TypeKind::AbstractType> {
 public:
  // Arguments that are left out are `Any`.
  static TypePtr create(Abstract abstract, TypeArrayRef arguments = {});

  Abstract abstract() const { return abstract_; }
  std::string_view name() const;
  Variance varianceOf(size_t parameter) const;

  bool derivesFrom(Abstract other) const { return wick::derivesFrom(abstract_, other); }

 private:
  friend class TypeTable;
  AbstractType() = default;

  Abstract abstract_ = Abstract::Sized;
};

inline bool isAbstract(const Type& type, Abstract abstract) {
  return type.is<AbstractType>() && type.expect<AbstractType>()->abstract() == abstract;
}

inline bool isHostView(const Type& type) {
  return isAbstract(type, Abstract::HostList) || isAbstract(type, Abstract::HostDict) ||
         isAbstract(type, Abstract::HostSet);
}

// The `abstract` that `type` is, as `Mapping[str, int]` for `Dict[str, int]`; null if it is none. A
// class is one if it has the methods.
TypePtr seenAs(const Type& type, Abstract abstract);

// The list, dict or set as which a host passes or receives a value of this type; null if none.
TypePtr containerFor(const AbstractType& type);

}  // namespace wick
