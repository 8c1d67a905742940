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
#include "wick/frontend/check/decl/signature.h"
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
// function_signature.cc reads its types, function_body.cc checks what is inside,
// function_override.cc compares it with a base's, and script_function.cc emits its uses.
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
        variant_(variant) {}

  FunctionDeclaration& declaration() const { return *declaration_; }
  const Variant& variant() const { return variant_; }

  std::string_view name() const { return declaration_->name; }
  // As its class looks it up.
  std::string lookupName() const {
    return std::string(name()) + (flavor() == Flavor::Setter ? "=" : "");
  }
  // As a CallMethod names it.
  std::string selector() const { return lookupName() + selector_suffix_; }
  const ast::FunctionDef* def() const { return declaration_->def; }
  ScriptClass* owner() const { return variant_.owner; }
  Flavor flavor() const { return declaration_->flavor; }
  bool takesSelf() const { return declaration_->takesSelf(); }
  bool isAbstract() const { return declaration_->is_abstract; }

  bool hasUnknownDecorators() const { return !declaration_->context_decorators.empty(); }

  // Their annotations are evaluated on first use. A class method has no `cls` here.
  Parameters parameters();
  Parameters parametersAfterSelf() { return parameters().subspan(takesSelf() ? 1 : 0); }
  // Null if it is left to be inferred.
  const TypePtr& declaredResult();
  // Null if that is not known yet, as when the current pass has to wait for it.
  TypePtr knownResult();
  // Whether it is an operator's method that may give NotImplemented, besides its result.
  bool mayDecline();
  // The error type in that case.
  TypePtr result(Context& context);

  bool hasKnownSignature() const {
    return has_signature_ && (declared_result_ || state == State::Done);
  }
  // For a test against an interface. Its type is the error type while the result is not known.
  ClassType::Method asMethod();

  // `self` is null unless takesSelf(). With `dispatch`, a subclass's method may run instead.
  Operand invoke(Context& context, Value* self, const Call& call, bool dispatch = false);

  // A caller supplies the defaults of the method that it sees. An override that has other defaults,
  // or more parameters, therefore gets a selector of its own, and callers test for its class.
  void noteOverriding(ScriptFunction& inherited);
  // Once every result is known: reports one that callers of the overridden method don't expect.
  void checkResultOfOverride();
  // What checking all of it means: itself, or one version for each overload.
  absl::InlinedVector<ScriptFunction*, 1> versions();

  // Of a nested function: checks it, unless that has been done.
  void checkNested();
  bool isNested() const { return declaration_->enclosing != nullptr; }
  // Of a nested function, where its `def` stands: evaluates the defaults that are not constants.
  void evaluateDefaults(Context& context);
  // Likewise: notes what is known there of the variables that it sees and that are not assigned
  // again.
  void inheritNarrowing(Context& context);

  // Some call may land in a method that overrides this one.
  bool is_dispatched = false;
  // It is `__init__`, or is called by that.
  bool is_initializing = false;
  bool declares_attributes = false;

  void prefetch() const override;
  void check(Context& context) override;

  std::string kind() const override;
  Role role() const override { return Role::Function; }
  std::string identity() const override;
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  TypePtr valueType() const override;
  Operand call(Emitter& emitter, const Call& call) override;
  TypePtr parameterType(size_t position, std::string_view keyword) override;
  bool acceptsRest() const override;

 private:
  // What Python demands that a special method return; null for any other name.
  static TypePtr requiredResult(std::string_view method);
  // It only stands for the specialisations that its overloads get.
  bool isOverloaded() const {
    return variant_.overload == nullptr && !declaration_->overloads.empty();
  }
  ScriptFunction& specializationFor(const Call& call);
  void readSignature();
  Parameter readParameter(const ast::Parameter& written, const ast::Expr* annotation);
  TypePtr operandType(const ast::Parameter& written) const;
  void readDefault(Parameter& parameter, const ast::Expr& value);
  // Those that its body plainly sets to None.
  const std::vector<ast::Symbol>& clearedAttributes();
  Operand invokeIrregular(Context& context, Value* self, const Call& call);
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
  Hints::Key resultKey() const { return Hints::keyOf(function.range()); }

  std::shared_ptr<FunctionDeclaration> declaration_;
  Variant variant_;

  bool is_refused_ = false;
  std::optional<bool> may_decline_;  // the signature has been reported, so calls are poison
  bool has_signature_ = false;
  bool was_called_early_ = false;  // by itself, before its result was known

  std::vector<Parameter> parameters_;
  TypePtr declared_result_;
  std::vector<std::pair<ast::Symbol, TypePtr>> inherited_facts_;
  std::optional<std::vector<ast::Symbol>> cleared_attributes_;
  ScriptFunction* overridden_ = nullptr;
  std::vector<ScriptFunction*> overrides_of_stub_;
  std::vector<ScriptFunction*> irregular_overrides_;
  std::string selector_suffix_;
};

}  // namespace wick::check
