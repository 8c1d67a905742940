#pragma once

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
