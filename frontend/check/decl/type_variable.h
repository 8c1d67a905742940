#pragma once

#include <memory>
#include <string>
#include <vector>

#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/sugared_value.h"
#include "wick/types/abstract_type.h"

namespace wick::check {

class Module;

// The `T` of `T = TypeVar("T")` or of `def f[T]`.
struct TypeVariable final : SugaredValue {
  TypeVariable(Module& module, const ast::Identifier& name) : module(module), name(name) {}

  std::string kind() const override;
  // It stands for this variable in a pattern.
  TypePtr placeholder() const;

  Module& module;
  ast::Identifier name;
  bool is_local = false;  // it is written in brackets, and no module knows its name
  bool stands_for_parameters = false;
  Variance variance = Variance::Invariant;
  const ast::Expr* bound = nullptr;
  std::vector<const ast::Expr*> constraints;
};

// What some type variables stand for.
struct TypeBindings {
  struct Binding {
    std::shared_ptr<const TypeVariable> variable;
    TypePtr type;
  };

  // Each of these binds a variable to its placeholder.
  void add(std::shared_ptr<const TypeVariable> variable);
  void addWritten(Module& module, ast::Span<ast::TypeParam> parameters);

  std::vector<TypePtr> types() const;
  // The same variables, bound to the first of `types`.
  TypeBindings with(TypeArrayRef types) const;
  // The pattern, with each placeholder replaced by what its variable is bound to.
  TypePtr apply(const TypePtr& pattern) const;

  std::vector<Binding> all;
  // An annotation that is evaluated with these adds the variables that nothing binds.
  bool is_open = false;
};

// What a `type` statement or `NewType` makes. It names a type, but to Python it is no class, so it
// can't be tested for or derived from.
class TypeName : public SugaredValue {
 public:
  explicit TypeName(TypePtr type) : type_(std::move(type)) {}

  std::string kind() const override;
  TypePtr asType() override { return type_; }

 protected:
  TypePtr type_;
};

// What `TypeVar(...)`, `ParamSpec(...)` or `NewType(...)` gives; null for any other expression.
SugaredValuePtr declareTypeByCall(Module& module, const ast::Identifier& name,
                                  const ast::Expr& value);

// An alias that has type variables, such as `Pair = tuple[T, T]`. Bare, they are all `Any`.
struct GenericAlias final : SugaredValue {
  GenericAlias(TypeBindings variables, TypePtr pattern)
      : variables(std::move(variables)), pattern(std::move(pattern)) {}

  std::string kind() const override { return "a generic alias"; }
  TypePtr asType() override { return variables.with({}).apply(pattern); }

  TypeBindings variables;
  TypePtr pattern;
};

// What a module's name for the type `value` means.
SugaredValuePtr declareAlias(Module& module, const ast::Expr& value,
                             ast::Span<ast::TypeParam> parameters = {});

}  // namespace wick::check
