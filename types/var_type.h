#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "wick/types/type.h"

namespace wick {

// A type variable, such as the `t` of `aten::len.t(t[] a)`. Variables of one name are one type.
class VarType final : public TypeOfKind<TypeKind::VarType> {
 public:
  static TypePtr create(std::string_view name);

  const std::string& name() const { return name_; }

 private:
  friend class TypeTable;
  VarType() : TypeOfKind(kHasVariable) {}

  std::string name_;
};

using VarTypePtr = TypeRef<const VarType>;

// A type that the checker has yet to infer, such as that of the items of `[]`. Unknowns of one
// number are one type. None is left in code that runs.
class UnknownType final : public TypeOfKind<TypeKind::UnknownType> {
 public:
  static TypePtr create(uint32_t number);
  // For a result that the function's body will decide. Nothing is learned about this unknown.
  static TypePtr ofResult() { return create(0); }

  uint32_t number() const { return number_; }

 private:
  friend class TypeTable;
  UnknownType() : TypeOfKind(kHasVariable) {}

  uint32_t number_ = 0;
};

// Matches any type in a run-time test: `isinstance(x, list)` asks for a list of this. No value has
// a type that contains it.
class WildcardType final : public TypeOfKind<TypeKind::WildcardType> {
 public:
  static TypePtr get();

 private:
  friend class TypeTable;
  WildcardType() : TypeOfKind(kHasVariable) {}
};

// What type variables stand for. It allocates nothing for up to four.
class TypeEnv {
 public:
  // Null if `variable` is unbound.
  const Type* find(const Type& variable) const {
    for (const auto& [bound, type] : bindings_) {
      if (bound == &variable) return type.get();
    }
    return nullptr;
  }
  // Replaces an earlier binding.
  void bind(const Type& variable, TypePtr type);

  bool empty() const { return bindings_.empty(); }
  void clear() { bindings_.clear(); }

 private:
  absl::InlinedVector<std::pair<TypePtr, TypePtr>, 4> bindings_;
};

// Binds the variables of `formal` to the parts of `actual` in the same places. It fails if the
// shapes differ there, or if a variable's binding and its new part don't unify; the first binding
// is the one that stays. None against `Optional[t]` binds nothing, and a tuple matches `t[]`.
// Success doesn't make `actual` a subtype: test that against `substitute(formal, env)`.
bool matchTypeVariables(const TypePtr& formal, const TypePtr& actual, TypeEnv& env);

// `type` with its bound variables replaced. Unbound ones stay: see `hasFreeVariables`.
TypePtr substitute(const TypePtr& type, const TypeEnv& env);

}  // namespace wick
