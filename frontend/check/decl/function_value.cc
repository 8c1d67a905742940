// A function as a value. One that every call gives the same arguments is its own closure. Any other
// is wrapped in one that calls it: with the types that are wanted, or else with any arguments.

#include <algorithm>

#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/module/top_level.h"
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
  if (declaration_->decorated != nullptr)
    return declaration_->decorated->asValue(emitter, expected);
  return undecoratedValue(Context::of(emitter), expected);
}

Value* ScriptFunction::undecoratedValue(Context& context, const TypePtr& expected) {
  const TypePtr wanted = wantedCallable(expected);
  TypePtr own = callableType(parameters(), UnknownType::ofResult());
  if (is_refused_ || own->hasError()) return context.poison();
  const std::string_view shown = def() != nullptr ? module.name(def()->name) : name();
  ValueList held;
  if (isNested()) held.push_back(environmentOf(context, *declaration_->enclosing));

  if (own->is<FunctionType>() && !isOverloaded() && !takesSelf() && variables_.all.empty() &&
      !declaration_->hasOpenParameters()) {
    own = callableType(parameters_, result(context));
    if (own->hasError()) return context.poison();
    // A misfit is the caller's to report, which can then show both types.
    if (!needsAdapting(own, wanted)) {
      if (isNested()) is_reached = true;
      if (!isNested()) context.session.reach(*this, context.range());
      function.setClosureIdentity({.id = context.session.unit().closureId(identity())});
      function.setClosureNames(namesOf(shown, parameters_));
      return context.emit(Op::Closure, held, own, {.function = &function});
    }
  }

  // Each closure keeps the defaults that its `def` gave it.
  std::vector<Parameter> seen = parameters_;
  const size_t first_default = held.size();
  for (const Parameter& parameter : parameters_) {
    if (owner() == nullptr && parameter.computed_default)
      held.push_back(openDefaultOf(context, parameter));
  }
  const auto body = [&](Emitter& emitter, Emitter::Inputs values, const Call& given) {
    Context& inner = Context::of(emitter);
    const auto call_it = [&](const Call& call) {
      return isOverloaded() ? invoke(inner, nullptr, call)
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
  Value* closure = context.closure(wanted ? wanted : own, identity(), held, body);
  nameClosure(context, closure, shown, parameters_);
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
  if (def() == nullptr || declaration_->decorated != nullptr || name != "__name__") return nullptr;
  return std::make_shared<ConstantValue>(module.name(def()->name));
}

}  // namespace wick::check
