#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "wick/frontend/check/decl/function_declaration.h"
#include "wick/frontend/check/decl/overload_stubs.h"
#include "wick/frontend/check/decl/signature.h"
#include "wick/frontend/check/decl/type_arguments.h"
#include "wick/frontend/check/infer/inference.h"
#include "wick/frontend/check/task.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/sugared_value.h"
#include "wick/types/class_type.h"

namespace wick::check {

// One specialisation of a FunctionDeclaration: its types, and the task that checks the body with
// them. A name stands for the first, which has the types as written. A call goes from there to the
// one that suits its arguments.
//
// function_signature.cc reads its types, specialization.cc chooses others, function_body.cc checks
// what is inside, function_override.cc compares it with a base's, script_function.cc emits calls of
// it, and function_value.cc makes it a value.
class ScriptFunction final : public Task, public SugaredValue {
 public:
  using Flavor = FunctionDeclaration::Flavor;
  using Variant = FunctionDeclaration::Variant;
  using Body = std::function<void(Context&)>;

  // These three make a declaration, and give its first specialisation.
  //
  // At the top level, or in the class `owner`. `index` is that of the top-level statement, and
  // `name` the one that it is found by.
  static ScriptFunction& declare(Module& module, const ast::FunctionDef& def, ScriptClass* owner,
                                 uint32_t index, std::string_view name);

  // A method whose `body` is written by the checker. `parameters` begin with `self`. A null
  // `result` is inferred.
  static ScriptFunction& synthesize(ScriptClass& owner, std::string_view name, SourceRange range,
                                    Flavor flavor, std::vector<Parameter> parameters,
                                    TypePtr result, Body body);
  // In a function's scope. It belongs to the current pass, and is checked as part of it.
  static ScriptFunction& declareNested(Context& context, const ast::FunctionDef& def);

  ScriptFunction(std::shared_ptr<FunctionDeclaration> declaration, Variant variant,
                 GraphFunction& function)
      : Task(declaration->module, function),
        declaration_(std::move(declaration)),
        variant_(std::move(variant)) {}

  FunctionDeclaration& declaration() const { return *declaration_; }
  const Variant& variant() const { return variant_; }

  std::string_view name() const { return declaration_->name; }
  // As its class looks it up.
  std::string lookupName() const {
    return std::string(name()) + (flavor() == Flavor::Setter ? "=" : "");
  }

  const ast::FunctionDef* def() const { return declaration_->def; }
  ScriptClass* owner() const { return variant_.owner; }
  Flavor flavor() const { return declaration_->flavor; }
  bool takesSelf() const { return declaration_->takesSelf(); }
  bool isAbstract() const { return declaration_->is_abstract; }

  // Their annotations are evaluated on first use. A class method has no `cls` here.
  Parameters parameters();
  Parameters parametersAfterSelf() { return parameters().subspan(takesSelf() ? 1 : 0); }
  // Whether a call may go to another specialisation.
  bool isTemplate();
  // Its type variables, its class's first, each bound to its placeholder.
  const TypeBindings& typeVariables() const { return variables_; }
  // The same variables, bound to the types of this specialisation.
  const TypeBindings& bindings() const { return bindings_; }
  // Its declared result, with placeholders for its type variables; null if it has none.
  const TypePtr& resultPattern() const { return result_pattern_; }
  // Whether some call has reached it or a copy of it, if it is a template.
  bool isCalled() const { return is_called_ || !copies_.empty(); }
  // What `Self` means; null outside a class.
  const TypePtr& selfType() const { return self_type_; }
  // A call gave it types that its annotations didn't say.
  bool isLoose() const { return is_loose_; }
  // Null if it is left to be inferred.
  const TypePtr& declaredResult();
  // Null if that is not known yet, as when the current pass has to wait for it.
  TypePtr knownResult();
  // The same, but with the error type in place of null.
  TypePtr result(Context& context);
  // Whether it is an operator's method that may give NotImplemented, besides its result.
  bool mayDecline();

  bool hasKnownSignature() const {
    return has_signature_ && (declared_result_ || state == State::Done);
  }
  // For a test against an interface. Its type is the error type while the result is not known.
  ClassType::Method asMethod();

  // `self` is null unless takesSelf(). With `dispatch`, a subclass's method may run instead.
  Operand invoke(Context& context, Value* self, const Call& call, bool dispatch = false);

  // A caller supplies the defaults and the types of the method that it sees. So where an override
  // differs in those, callers test for the object's class.
  void noteOverriding(ScriptFunction& inherited);
  // Once every result is known: reports one that callers of the overridden method don't expect.
  void checkResultOfOverride();
  // The tasks that together check the whole `def`: this one, or else one for each overload.
  absl::InlinedVector<ScriptFunction*, 1> versions();

  // The one that a host sees: this, or if no code uses it, the first that some does.
  const ScriptFunction& shownVersion() const;
  // The one that is run by a call through an interface, whose method has the type `wanted` or, if
  // that is null, takes anything. The first interface to ask decides.
  ScriptFunction& versionForInterface(const TypePtr& wanted);
  ScriptFunction& dispatchedVersion() {
    return dispatched_version_ != nullptr ? *dispatched_version_ : *this;
  }

  // Of a nested function: checks it, unless that has been done.
  void checkNested();
  // A template that no call has used is left alone, unless it may be TorchScript.
  bool isWorthChecking();
  bool isNested() const { return declaration_->enclosing != nullptr; }
  // Of a nested function, where its `def` stands: evaluates the defaults that are not constants.
  void evaluateDefaults(Context& context);
  // Likewise: notes what is known there of the variables that it sees and that are not assigned
  // again.
  void inheritNarrowing(Context& context);

  // Whether the call must be bound by the parameters of the method that it lands in.
  bool needsBindingByClass(const Call& call);
  // `other` may be run in its place. Notes whether it has other names or defaults for parameters.
  void compareBinding(const ScriptFunction& other);

  // Some call may land in a method that overrides this one.
  bool is_dispatched = false;
  // It is `__init__`, or is called by that.
  bool is_initializing = false;
  bool declares_attributes = false;

  void prefetch() const override;
  void check(Context& context) override;
  bool withdraw() override;

  std::string kind() const override;
  Role role() const override { return Role::Function; }
  std::string identity() const override;
  bool keepIdentity(absl::FunctionRef<SugaredValuePtr()> mark) override;
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  TypePtr valueType() const override;
  // The function itself, as its innermost decorator is given it.
  Value* undecoratedValue(Context& context, const TypePtr& expected);
  GraphFunction::Names closureNames() const;
  SugaredValuePtr member(std::string_view name) override;
  Operand attr(Emitter& emitter, std::string_view name) override;
  Operand call(Emitter& emitter, const Call& call) override;
  TypePtr parameterType(size_t position, std::string_view keyword) override;
  bool acceptsRest() const override { return true; }

 private:
  // What Python demands that a special method return; null for any other name.
  static TypePtr requiredResult(std::string_view method);
  // It only stands for the specialisations that its overloads get.
  bool isOverloaded() const {
    return variant_.overload == nullptr && !declaration_->overloads.empty();
  }
  ScriptFunction& overloadFor(const Call& call);
  Callee callee() const;
  // In alternatives.cc.
  Operand invokeAlternative(Context& context, Value* self, const Call& call, bool dispatch);
  bool suits(OwnedCall& call, bool has_self);
  // A decorated class method's value takes its class as an argument.
  Operand invokeForClassArgument(Context& context, const Call& spread);
  Value* boundToClass(Context& context, const TypePtr& type);

  // Whether a member of an IntEnum or its like is passed where its value's type is declared.
  bool isGivenEnumAsValue(const Value* self, const Call& call);
  void refuseReceiverAsKeyword(Context& context, const Call& call);
  Operand invokeTemplate(Context& context, Value* self, const Call& call);
  std::vector<TypePtr> inferVariables(Context& context, Value* self, Parameters formal,
                                      OwnedCall& call);
  TypePtr typeFromArgument(Context& context, const Parameter& parameter, Operand* argument);
  // `types` are as in a Variant.
  ScriptFunction& versionWith(std::vector<TypePtr> types);
  ScriptFunction& loosestVersion();
  void noteCallOf(ScriptFunction& version, bool is_by_entry);
  void supersede();
  void readSignature();
  void copySignature(ScriptFunction& written);
  TypePtr evaluate(const ast::Expr& annotation);
  Parameter readParameter(const ast::Parameter& written, const ast::Expr* annotation);
  TypePtr operandType(const ast::Parameter& written) const;
  void readDefault(Parameter& parameter, const ast::Expr& value);
  // The attributes that its body plainly sets to None.
  const std::vector<ast::Symbol>& clearedAttributes();
  bool mayDifferByCall() const;
  // A stub that only raises, or that no object can have.
  bool neverReturns() const;
  // Whether a call must test for the object's class, since no one signature serves for all.
  bool isCalledByClass();
  Operand invokeByClass(Context& context, Value* self, const Call& call);
  Operand invokeDecorated(Context& context, Value* self, const Call& call);
  Operand invokeUndecorated(Context& context, Value* self, const Call& call, bool dispatch);
  // The base's method that this one is run in place of, through a table; null if there is none.
  ScriptFunction* standsInFor();
  Operand invokeAsSeen(Context& context, Value* self, const Call& call, bool dispatch);
  void checkBody(Context& context);
  void checkEnd(Context& context);
  // As mayDecline(), for whichever method a call lands in.
  bool callMayDecline(bool dispatch);
  static TypePtr orNotImplemented(const TypePtr& result);
  // The result of the compiled function, but for NotImplemented.
  TypePtr checkedResult();
  TypePtr resultOfOverrides(Context& context);
  void checkOverride(Context& context);
  Hints::Key resultKey() const { return Hints::keyOf(function.range(), hint_version_); }

  std::shared_ptr<FunctionDeclaration> declaration_;
  Variant variant_;

  bool is_refused_ = false;  // the signature has been reported, so calls are poison
  std::optional<bool> may_decline_;
  bool has_signature_ = false;
  bool was_called_early_ = false;  // by itself, before its result was known

  std::vector<Parameter> parameters_;
  TypePtr declared_result_;
  TypePtr result_pattern_;
  TypePtr self_type_;
  TypeBindings variables_;
  TypeBindings bindings_;
  bool is_template_ = false;
  bool is_loose_ = false;
  bool is_called_ = false;
  uint32_t hint_version_ = 0;  // see Context::version
  std::vector<ScriptFunction*> copies_;
  std::unique_ptr<OverloadStubs> stubs_;
  ScriptFunction* dispatched_version_ = nullptr;
  std::vector<std::pair<ast::Symbol, TypePtr>> inherited_facts_;
  std::optional<std::vector<ast::Symbol>> cleared_attributes_;
  ScriptFunction* overridden_ = nullptr;
  std::vector<ScriptFunction*> overrides_of_stub_;
  bool has_unlike_override_ = false;
  bool has_renaming_substitute_ = false;
  bool has_substitute_with_other_defaults_ = false;
};

}  // namespace wick::check
