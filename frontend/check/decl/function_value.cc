// A function as a value. One that every call gives the same arguments is its own closure. Any other
// is wrapped in one that calls it: with the types that are wanted, or else with any arguments.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/access.h"
#include "wick/semantics/general.h"
#include "wick/semantics/simple_value.h"

namespace wick::check {
namespace {

// The Callable that is wanted, if its parameters are known.
TypePtr wantedCallable(const TypePtr& expected) {
  TypePtr wanted = expectedOfKind(expected, TypeKind::FunctionType);
  return wanted && std::ranges::none_of(wanted->expect<FunctionType>()->parameters(),
                                        &Type::hasFreeVariables)
             ? wanted
             : nullptr;
}

// Whether only a call can tell that a function of type `own` will do.
bool needsAdapting(const TypePtr& own, const TypePtr& wanted) {
  return wanted && !wanted->hasFreeVariables() && !own->isSubtypeOf(wanted) &&
         mayStandFor(own->containedTypes().back(), wanted->containedTypes().back()) &&
         std::ranges::equal(wanted->expect<FunctionType>()->parameters(),
                            own->expect<FunctionType>()->parameters(), mayStandFor);
}

}  // namespace

Value* ScriptFunction::asValue(Emitter& emitter, const TypePtr& expected) {
  if (declaration_->decorated == nullptr) return undecoratedValue(Context::of(emitter), expected);
  if (flavor() != Flavor::ClassMethod) return declaration_->decorated->asValue(emitter, expected);
  return boundToClass(Context::of(emitter),
                      AbstractType::create(Abstract::Callable, {UnknownType::ofResult()}));
}

Value* ScriptFunction::boundToClass(Context& context, const TypePtr& type) {
  return emitBoundClosure(
      context, type,
      {identity(),
       declaration_->decorated == nullptr ? closureNames()
                                          : GraphFunction::Names{std::string(name())},
       emitClassObject(context, &owner()->type())},
      [&](Emitter& inner, Value*, const Call& given) { return call(inner, given); });
}

GraphFunction::Names ScriptFunction::closureNames() const {
  GraphFunction::Names names =
      namesOf(def() != nullptr ? module.name(def()->name) : name(), parameters_);
  names.qualified = declaration_->qualifiedName();
  names.knows_doc = def() != nullptr && !module.options().is_library;
  names.is_scripts = names.knows_doc;
  if (names.knows_doc) names.doc = docstringOf(def()->body);
  return names;
}

Value* ScriptFunction::undecoratedValue(Context& context, const TypePtr& expected) {
  const TypePtr wanted = wantedCallable(expected);
  TypePtr own = callableType(parameters(), UnknownType::ofResult());
  if (is_refused_ || own->hasError()) return context.poison();
  if (flavor() == Flavor::ClassMethod && declaration_->decorated == nullptr) {
    const TypePtr declared = valueType();
    return boundToClass(context, declared && !needsAdapting(declared, wanted) ? declared
                                 : wanted                                     ? wanted
                                                                              : own);
  }
  const bool has_attributes =
      def() != nullptr && (isDecorated(module, *def()) || module.isGivenAttributes(*def()));
  const bool takes_class = flavor() == Flavor::ClassMethod;
  const bool is_unique = has_attributes || declaration_->is_made_in_place;
  // A closure that holds nothing is a constant.
  const bool needs_wrapper = has_attributes || declaration_->mark || (is_unique && !isNested());
  ValueList held;
  if (isNested()) held.push_back(environmentOf(context, *declaration_->enclosing));

  if (own->is<FunctionType>() && !isOverloaded() && !takesSelf() && variables_.all.empty() &&
      !declaration_->hasOpenParameters() && !needs_wrapper) {
    own = callableType(parameters_, result(context));
    if (own->hasError()) return context.poison();
    // A misfit is the caller's to report, which can then show both types.
    if (!needsAdapting(own, wanted)) {
      if (isNested()) is_reached = true;
      if (!isNested()) context.session.reach(*this, context.range());
      function.setClosureIdentity(
          {.id = context.session.unit().closureId(is_unique ? "" : identity())});
      function.setClosureNames(closureNames());
      return context.emit(Op::Closure, held, own, {.function = &function});
    }
  }

  if (declaration_->mark) held.push_back(declaration_->mark->asValue(context, nullptr));
  // Each closure keeps the defaults that its `def` gave it.
  std::vector<Parameter> seen = parameters_;
  const size_t first_default = held.size();
  for (const Parameter& parameter : parameters_) {
    if (owner() == nullptr && parameter.computed_default)
      held.push_back(openDefaultOf(context, parameter));
  }
  if (has_attributes) held.push_back(emitKeywordDict(context, {}, AnyType::get()));
  const auto body = [&](Emitter& emitter, Emitter::Inputs values, const Call& given) {
    Context& inner = Context::of(emitter);
    if (takes_class) return invokeForClassArgument(inner, given);
    if (has_attributes) values.remove_suffix(1);
    const auto call_it = [&](const Call& call) {
      return isOverloaded() || declaration_->hasAlternatives()
                 ? invoke(inner, nullptr, call)
                 : invokeUndecorated(inner, nullptr, call, false);
    };
    if (values.size() == first_default) return call_it(given);
    values.remove_prefix(first_default);
    for (Parameter& parameter : seen) {
      if (!parameter.computed_default) continue;
      parameter.computed_default = std::make_shared<SimpleValue>(values.front());
      values.remove_prefix(1);
    }
    Call spread = given;
    if (!spread.isSpread()) spread.keyword_rest = emitKeywordDict(inner, {}, AnyType::get());
    return resolveSpread(inner, callee(), seen, spread, call_it);
  };
  if (takes_class) own = AbstractType::create(Abstract::Callable, {UnknownType::ofResult()});
  // A decorator may call it by keyword or look at its types, so it keeps those that it declares.
  const bool is_as_wanted =
      wanted && !takes_class &&
      (!has_attributes || (own->is<FunctionType>() && declaration_->hasOpenParameters()));
  Value* closure =
      context.closure(is_as_wanted ? wanted : own, is_unique ? "" : identity(), held, body);
  if (definedBy(closure, Op::Closure) == nullptr) return closure;
  GraphFunction& wrapper = functionOf(*closure);
  GraphFunction::Names names = closureNames();
  names.has_attributes = has_attributes;
  wrapper.setClosureNames(std::move(names));
  if (has_attributes) wrapper.setForm(GraphFunction::Form::Adapter);
  return closure;
}

TypePtr ScriptFunction::valueType() const {
  const bool is_known = has_signature_ && declared_result_ && declaration_->decorated == nullptr;
  const TypePtr type = is_known ? callableType(parameters_, declared_result_) : nullptr;
  return type && type->is<FunctionType>() && variables_.all.empty() &&
                 !declaration_->hasOpenParameters()
             ? type
             : nullptr;
}

SugaredValuePtr ScriptFunction::member(std::string_view name) {
  if (def() == nullptr || declaration_->decorated != nullptr) return nullptr;
  if (name == "__name__") return std::make_shared<ConstantValue>(module.name(def()->name));
  if (name == "__qualname__") return std::make_shared<ConstantValue>(declaration_->qualifiedName());
  // The library writes `chain.from_iterable` as `_chain_from_iterable`.
  if (module.options().is_library)
    return module.ownMember(absl::StrCat("_", this->name(), "_", name));
  if (name != "__doc__") return nullptr;
  const std::optional<std::string_view> doc = docstringOf(def()->body);
  return std::make_shared<ConstantValue>(doc ? IValue(*doc) : IValue());
}

Operand ScriptFunction::attr(Emitter& emitter, std::string_view name) {
  if (declaration_->decorated == nullptr) return SugaredValue::attr(emitter, name);
  return emitGetAttr(emitter, declaration_->decorated->asValue(emitter, nullptr), name,
                     emitter.range());
}

}  // namespace wick::check
