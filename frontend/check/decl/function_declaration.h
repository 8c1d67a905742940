#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/operand.h"

namespace wick::check {

class Context;
class GlobalVariable;
class Module;
class ScriptClass;
class ScriptFunction;
struct Scope;

// What is true of a function whatever types it is used with: its syntax, its decorators and where
// it stands. It has no code. Each set of types gets a specialisation, a ScriptFunction, which is
// checked and compiled by itself. Those share the ownership of their declaration.
class FunctionDeclaration : public std::enable_shared_from_this<FunctionDeclaration> {
 public:
  enum class Flavor : uint8_t { Function, Method, StaticMethod, ClassMethod, Getter, Setter };
  // Whether its form is right. If it is not, that has been reported.
  enum class Standing : uint8_t { Fine, HasBadParameters, Unsupported };

  // All that tells one specialisation from another.
  struct Variant {
    // The class that `cls` and `Self` mean. For an inherited class method it is the subclass.
    ScriptClass* owner = nullptr;
    // The `@overload` that supplies the annotations, or null.
    const ast::FunctionDef* overload = nullptr;
    // Empty for the types as written. Otherwise those of its type variables, and then of its
    // parameters.
    std::vector<TypePtr> types = {};

    bool operator==(const Variant&) const = default;
    template <typename State>
    friend State AbslHashValue(State state, const Variant& variant) {
      return State::combine(std::move(state), variant.owner, variant.overload, variant.types);
    }
  };

  // `def` is null for a method that the checker writes.
  FunctionDeclaration(Module& module, const ast::FunctionDef* def, ScriptClass* owner,
                      std::string_view name, SourceRange range);

  // Made on first use, and checked only once something reaches it.
  ScriptFunction& specialize(const Variant& variant);
  // An earlier definition of the same name, which counts if it is an `@overload`.
  void addOverload(const ast::FunctionDef& stub);

  // In the standard library an `@overload` that has a body is a function of its own, which a call
  // goes to if it suits the arguments. These are in the order in which they are tried.
  const std::vector<ScriptFunction*>& alternatives();
  bool hasAlternatives() const { return !alternative_defs_.empty(); }
  Standing standing();
  std::string qualifiedName() const;
  // Whether its unannotated parameters take the types of their arguments. In what is known to be
  // TorchScript, or is a signature for others to fit, they are Tensors.
  bool hasOpenParameters() const;
  // It has no annotation at all, and nothing says that it is TorchScript.
  bool isUnannotated() const;
  // Whether it is a method such as `__add__`. As in Python, its operand is whatever it is given,
  // whatever its annotation.
  bool isOperator() const;
  bool takesSelf() const {
    return flavor == Flavor::Method || flavor == Flavor::Getter || flavor == Flavor::Setter;
  }
  // An unannotated method that only raises, or an abstract one that does nothing. Its result is
  // whatever its overrides give.
  bool isStub() const;
  // The module's variable that holds a default which is not a constant. As in Python, there is one
  // object, however many specialisations take it as this type.
  SugaredValuePtr computedDefault(std::string_view parameter, const ast::Expr& value,
                                  const TypePtr& type);

  Module& module;
  const ast::FunctionDef* const def;
  ScriptClass* const owner;
  const std::string_view name;  // that it is found by
  const SourceRange range;
  uint32_t index = 0;          // of its top-level statement
  Scope* enclosing = nullptr;  // of a nested function
  std::function<void(Context&)> synthesized_body;

  Flavor flavor;
  bool is_abstract = false;
  bool is_cached = false;  // of a getter
  bool is_unused = false;
  bool is_scripted = false;
  // It is a method that is checked apart from its class, so its first parameter is an `Any`.
  bool takes_any_object = false;
  // Its one value is made where its `def` stands, and a variable holds that.
  bool is_made_in_place = false;
  // Of a nested function in a loop: tells apart what each turn makes. See markAsBound().
  SugaredValuePtr mark;
  // Holds what its decorators gave, if it has any of the script's own and is not nested.
  GlobalVariable* decorated = nullptr;
  std::vector<const ast::Expr*> context_decorators;
  // If the implementation has unannotated parameters, its `@overload`s are in `overloads`, and each
  // gives its types to a copy of the body. Otherwise they are in `stubs`: see OverloadStubs.
  std::vector<const ast::FunctionDef*> overloads;
  std::vector<const ast::FunctionDef*> stubs;

 private:
  void readDecorators();
  Standing checkForm();
  bool hasReceiver() const;

  std::optional<Standing> standing_;
  std::vector<const ast::FunctionDef*> alternative_defs_;
  std::vector<ScriptFunction*> alternatives_;
  uint32_t count_ = 0;
  ScriptFunction* first_ = nullptr;  // most have no other
  absl::flat_hash_map<Variant, ScriptFunction*> others_;
  absl::flat_hash_map<std::pair<const ast::Expr*, TypePtr>, SugaredValuePtr> defaults_;
};

}  // namespace wick::check
