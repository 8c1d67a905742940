// A module's variables, named and hidden: adding one, finding its type, reading and assigning it.

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

bool isImmutable(const TypePtr& type) {
  const TypeKindInfo::Holds immutable = infoOf(type->kind()).immutable;
  if (immutable == TypeKindInfo::Holds::Yes) return true;
  if (const auto* script_class = type->cast<ClassType>()) return script_class->isEnum();
  return immutable == TypeKindInfo::Holds::IfParts &&
         std::ranges::all_of(type->containedTypes(), isImmutable);
}

}  // namespace

TypePtr GlobalVariable::type(Context& context) {
  if (declared_type_) return declared_type_;
  if (definition_ != nullptr && definition_->binders.empty()) {
    context.error(Code::UndefinedName, absl::StrCat("no top-level statement sets `", name_, "`"))
        .help(absl::StrCat("give it a first value, or a type: `", name_, ": int`"));
    return ErrorType::get();
  }
  if (trial_ == nullptr) trial_ = &module_.topLevel().trialFor(*this);
  const Session::Readiness readiness = context.session.await(*trial_);
  if (readiness == Session::Readiness::Later) return ErrorType::get();
  if (inferred_type_) return inferred_type_;
  if (decorated_ != nullptr && readiness == Session::Readiness::Circular)
    return declared_type_ = AnyType::get();
  context.error(Code::CannotInfer, absl::StrCat("can't infer the type of `", name_, "`"))
      .label(range_, readiness == Session::Readiness::Circular ? "its value depends on that use"
                                                               : "this never gives it a value")
      .help(absl::StrCat("declare it, as in `", name_, ": int = ...`"));
  return ErrorType::get();
}

bool GlobalVariable::mayChange() const {
  if (definition_ != nullptr ? definition_->is_assigned_by_function : class_scope_ != nullptr) {
    return true;
  }
  const TypePtr& known = declared_type_ ? declared_type_ : is_used_ ? inferred_type_ : local_type_;
  return !known || !isImmutable(known);
}

std::optional<Exports::Variable> GlobalVariable::exported() const {
  const Global* held = last_type_ ? last_value_ : global_;
  if (held == nullptr || !held->type || is_erased_ != nullptr) return std::nullopt;
  const TypePtr& type = declared_type_ ? declared_type_ : last_type_ ? last_type_ : held->type;
  return Exports::Variable{name_, held, type, is_final_,
                           definition_->is_assigned_by_function || !isImmutable(type)};
}

Global& GlobalVariable::global(Context& context) {
  context.session.use(*this);
  if (global_ == nullptr) {
    global_ = &context.session.unit().addGlobal(name_, module_.topLevel().function());
  }
  return *global_;
}

Value* GlobalVariable::asValue(Emitter& emitter, const TypePtr&) {
  Context& context = Context::of(emitter);
  const TypePtr held = type(context);
  Value* value = context.emit(Op::LoadGlobal, {}, held, {.global = &global(context)});
  if (is_erased_ == nullptr) return value;
  context.ifThen(context.emit(Op::LoadGlobal, {}, BoolType::get(), {.global = is_erased_}), [&] {
    context.raise("NameError", context.string(absl::StrCat("name '", name_, "' is not defined")));
  });
  return value;
}

Operand GlobalVariable::checkHiddenValue(Context& context, const Expected& expected,
                                         Emitter::Body emit_defaults) const {
  if (compute_) return compute_(context);
  if (decorated_ == nullptr) return checkExpr(context, *hidden_value_, expected);
  std::vector<Operand> decorators =
      checkDecorators(context, decorated_->def()->decorators, decorated_);
  emit_defaults();
  return emitDecorated(context, *decorated_, std::move(decorators));
}

void GlobalVariable::reportFinal(SourceRange assignment) const {
  module_.session()
      .diagnostics()
      .error(Code::ReadOnly, assignment, absl::StrCat("can't assign to ", kind(), " again"))
      .label(range_, "it is declared `Final` here");
}

void GlobalVariable::store(Context& context, const Operand& value) {
  if (is_final_ && (context.script_function != nullptr || &context.module != &module_))
    return reportFinal(context.range());
  const TypePtr held = type(context);
  Value* converted = tryConvert(context, value, held, Leniency::Implicit);
  if (converted == nullptr && !declared_type_ && context.isLoose()) {
    declared_type_ = AnyType::get();
    return context.session.checkEverythingAgain();
  }
  if (converted == nullptr) {
    Diagnostic& error =
        reportMismatch(context, value, held, definition_ != nullptr ? kind() : name_);
    if (range_ != value.range)
      error.label(range_, declared_type_ ? "declared here" : "it takes its type from here");
    return;
  }
  context.perform(Op::StoreGlobal, {converted}, {.global = &global(context)});
  if (is_erased_ != nullptr)
    context.perform(Op::StoreGlobal, {context.boolean(false)}, {.global = is_erased_});
}

void GlobalVariable::erase(Context& context) {
  if (context.pass.task.isTrial()) return;
  if (is_erased_ == nullptr) {
    is_erased_ = &context.session.unit().addGlobal(name_, module_.topLevel().function());
    is_erased_->type = BoolType::get();
    context.session.checkEverythingAgain();
  }
  context.perform(Op::StoreGlobal, {context.boolean(true)}, {.global = is_erased_});
}

GlobalVariable& TopLevel::addVariable(const Definition& definition) {
  GlobalVariable& variable =
      variables_.emplace_back(module_, std::string(module_.name(definition.name)));
  variable.definition_ = &definition;
  variable.range_ = definition.name.range;
  if (!definition.binders.empty()) variable.index_ = definition.binders[0].index;
  for (const Definition::Binder& binder : definition.binders) {
    if (isFunctionOrClass(*binder.statement)) variable.declared_type_ = AnyType::get();
    const auto* annotated = binder.statement->dynCast<ast::AnnAssign>();
    if (annotated == nullptr || !annotated->target->is<ast::Name>() || variable.declared_type_ ||
        annotated->target->as<ast::Name>().symbol != definition.name.symbol) {
      continue;
    }
    variable.declared_type_ = evaluateDeclaredType(module_, *annotated->annotation);
    if (annotated->value != nullptr && definition.binders[0].statement == annotated &&
        isFinal(module_, *annotated->annotation)) {
      variable.is_final_ = true;
    }
  }
  if (variable.is_final_ && definition.binders.size() > 1)
    variable.reportFinal(definition.binders[1].statement->range);
  return variable;
}

GlobalVariable& TopLevel::addHiddenVariable(std::string name, const ast::Expr& value, TypePtr type,
                                            uint32_t index, ScriptClass* class_scope) {
  GlobalVariable& variable = variables_.emplace_back(module_, std::move(name));
  variable.range_ = value.range;
  variable.index_ = index;
  variable.hidden_value_ = &value;
  variable.class_scope_ = class_scope;
  variable.declared_type_ = std::move(type);
  hidden_by_offset_.emplace(value.range.begin, &variable);
  return variable;
}

GlobalVariable& TopLevel::addComputedVariable(std::string name, const ast::Expr& place,
                                              ScriptClass& class_scope,
                                              std::function<Operand(Context&)> compute) {
  GlobalVariable& variable =
      addHiddenVariable(std::move(name), place, nullptr, class_scope.index(), &class_scope);
  variable.compute_ = std::move(compute);
  return variable;
}

GlobalVariable& TopLevel::addDecorated(ScriptFunction& function) {
  const ast::FunctionDef& def = *function.def();
  GlobalVariable& variable = variables_.emplace_back(module_, function.function.name());
  variable.range_ = def.name.range;
  variable.index_ = function.declaration().index;
  variable.hidden_value_ = def.decorators.front();
  variable.class_scope_ = function.owner();
  variable.decorated_ = &function;
  // It comes after the defaults.
  hidden_by_offset_.emplace(def.range.end - 1, &variable);
  return variable;
}

}  // namespace wick::check
