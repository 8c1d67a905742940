// What it takes for one method to stand in for another, and calls that may land in either.

#include <algorithm>
#include <optional>
#include <ranges>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/decl/type_arguments.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::check {

namespace {

Diagnostic& reportOverride(const ScriptFunction& method, const ScriptFunction& inherited,
                           std::string why) {
  return method.module.session()
      .diagnostics()
      .error(Code::InvalidOverride, method.function.range(),
             absl::StrCat("`", method.function.name(), "` can't override `",
                          inherited.function.name(), "`"))
      .label(inherited.function.range(), "overridden here")
      .note(std::move(why));
}

bool haveSameDefault(Module& home, const ast::Parameter& one, Module& other_home,
                     const ast::Parameter& other) {
  if (one.default_value == nullptr || other.default_value == nullptr) return false;
  const std::optional<IValue> first = evaluateConstant(home, *one.default_value);
  const std::optional<IValue> second = evaluateConstant(other_home, *other.default_value);
  return first && second && first->repr() == second->repr();
}

// Whether the override is valid only because `Any`, `*args` or `**kwargs` fit anything, or an int
// may stand for a float. It goes by the syntax, as the classes are still being declared. A wrong
// yes only makes calls slower.
bool fitsOnlyGradually(const ScriptFunction& method, const ScriptFunction& inherited) {
  using Flavor = ScriptFunction::Flavor;
  if (method.flavor() != Flavor::Method || inherited.flavor() != Flavor::Method ||
      method.def() == nullptr || inherited.def() == nullptr)
    return false;
  const auto text = [](const ScriptFunction& where, const ast::Expr* annotation) {
    return annotation != nullptr ? where.module.ast().source().text(annotation->range)
                                 : std::string_view();
  };
  const auto says_any = [&](const ScriptFunction& where, const ast::Expr* annotation) {
    return text(where, annotation).ends_with("Any");
  };
  const ast::FunctionDef& own = *method.def();
  const ast::FunctionDef& base = *inherited.def();
  for (const auto kind : {ast::ParameterKind::VarArgs, ast::ParameterKind::KwArgs}) {
    if (std::ranges::count(own.params, kind, &ast::Parameter::kind) !=
        std::ranges::count(base.params, kind, &ast::Parameter::kind))
      return true;
  }
  for (size_t i = 1; i < std::min(own.params.size(), base.params.size()); ++i) {
    const ast::Expr* mine = own.params[i].annotation;
    const ast::Expr* theirs = base.params[i].annotation;
    if ((says_any(inherited, theirs) && !says_any(method, mine)) ||
        (text(inherited, theirs) == "int" && text(method, mine) == "float"))
      return true;
  }
  return says_any(method, own.returns) && base.returns != nullptr &&
         !says_any(inherited, base.returns);
}

// Whether the override changes a default, or adds parameters that have one. One that lacks a
// parameter gives false, and is reported by checkOverride().
bool hasOtherDefaults(const ScriptFunction& method, const ScriptFunction& inherited) {
  using Flavor = ScriptFunction::Flavor;
  if (method.flavor() != Flavor::Method || inherited.flavor() != Flavor::Method ||
      inherited.def() == nullptr)
    return false;
  const auto has_same_default = [&](const ast::Parameter& mine, const ast::Parameter& theirs) {
    return theirs.default_value == nullptr || mine.default_value == nullptr ||
           haveSameDefault(method.module, mine, inherited.module, theirs);
  };
  const ast::Span<ast::Parameter> own = method.def()->params;
  const size_t shared = inherited.def()->params.size();
  return !std::ranges::equal(own, inherited.def()->params, has_same_default) &&
         own.size() >= shared &&
         std::ranges::count(own.subspan(shared), nullptr, &ast::Parameter::default_value) == 0;
}

}  // namespace

// The result of a stub is the join of its overrides'. An override that is itself waiting for the
// stub's result is left out, and is later tested against it.
TypePtr ScriptFunction::resultOfOverrides(Context& context) {
  TypePtr joined;
  for (ScriptFunction* method : overrides_of_stub_) {
    const TypePtr result = method->declaration_->isStub() && method->overrides_of_stub_.empty()
                               ? nullptr
                               : method->knownResult();
    if (result) joined = joined ? context.join(joined, result) : result;
  }
  return joined ? joined : NoneType::get();
}

// It goes by the syntax, so that it can be asked while the class is being declared.
bool ScriptFunction::mayDifferByCall() const {
  return declaration_->hasOpenParameters() || declaration_->isOperator() ||
         declaration_->decorated != nullptr ||
         (def() != nullptr && (!def()->type_params.empty() || declaration_->owner->isGeneric()));
}

bool ScriptFunction::isCalledByClass() {
  // An interface has no list of its classes. But no value has the type of a generic one.
  if (has_unlike_override_) return true;
  if (owner()->type().isInterface() && !owner()->isGeneric()) return false;
  return isTemplate() || mayDifferByCall();
}

void ScriptFunction::compareBinding(const ScriptFunction& other) {
  if (def() == nullptr || other.def() == nullptr || flavor() != Flavor::Method) return;
  const auto note = [&](bool& flag) {
    if (!std::exchange(flag, true) && is_dispatched) module.session().checkEverythingAgain();
  };
  for (size_t i = 1; i < std::min(def()->params.size(), other.def()->params.size()); ++i) {
    const ast::Parameter& mine = def()->params[i];
    const ast::Parameter& theirs = other.def()->params[i];
    if (mine.kind == ast::ParameterKind::Normal &&
        (theirs.kind != mine.kind || module.name(mine.name) != other.module.name(theirs.name)))
      note(has_renaming_substitute_);
    // A subclass's own defaults are reached by a test for its class.
    if (owner()->type().isInterface() && !other.owner()->type().derivesFrom(owner()->type()) &&
        mine.default_value != nullptr && !haveSameDefault(module, mine, other.module, theirs))
      note(has_substitute_with_other_defaults_);
  }
}

bool ScriptFunction::needsBindingByClass(const Call& call) {
  if (has_renaming_substitute_ && (!call.keywords.empty() || call.keyword_rest != nullptr))
    return true;
  return has_substitute_with_other_defaults_ &&
         (call.isSpread() ||
          call.positional.size() + call.keywords.size() < parametersAfterSelf().size());
}

void ScriptFunction::noteOverriding(ScriptFunction& inherited) {
  overridden_ = &inherited;
  for (ScriptFunction* above = overridden_; above != nullptr; above = above->overridden_)
    above->compareBinding(*this);
  if (inherited.declaration_->isStub() && !requiredResult(name()) && !mayDifferByCall() &&
      !inherited.mayDifferByCall()) {
    inherited.overrides_of_stub_.push_back(this);
    if (inherited.has_signature_ && !inherited.is_refused_) {
      inherited.declared_result_ = nullptr;
      module.session().checkEverythingAgain();
    }
  }
  if (!mayDifferByCall() && !hasOtherDefaults(*this, inherited) &&
      !fitsOnlyGradually(*this, inherited))
    return;
  for (ScriptFunction* above = overridden_; above != nullptr; above = above->overridden_) {
    above->has_unlike_override_ = true;
    if (std::exchange(above->is_dispatched, false)) module.session().checkEverythingAgain();
  }
}

Operand ScriptFunction::invokeByClass(Context& context, Value* self, const Call& call) {
  const bool is_open_ended = owner()->type().isInterface() && !owner()->isGeneric();
  const auto invoke_own = [&] {
    return is_open_ended ? invokeUndecorated(context, self, call, true)
                         : invoke(context, self, call);
  };
  // Each comes before its bases.
  std::vector<std::pair<TypePtr, ScriptFunction*>> cases;
  for (ScriptClass* subclass : std::views::reverse(owner()->subclasses())) {
    ScriptFunction* method = subclass->implementationOf(lookupName());
    if (method != nullptr && method != subclass->lineage()[1]->implementationOf(lookupName()))
      cases.emplace_back(subclass->instanceType({}), method);
  }
  if (cases.empty()) return invoke_own();

  const Variable result = context.declare();
  TypePtr promised = NeverType::get();
  context.scope([&](Emitter::Label& done) {
    const auto finish = [&](const ScriptFunction& method, const Operand& given) {
      // What a placeholder gives must not widen the result.
      if (method.neverReturns()) return context.raise("NotImplementedError", nullptr);
      Value* value = valueOf(context, given);
      promised = context.join(promised, value->type());
      context.assign(result, withoutAssumption(value));
      context.exit(done);
    };
    const TypePtr seen = owner()->asInstance(self->type());
    for (const auto& [type, method] : cases) {
      if (!context.reachable()) return;
      context.ifThen(testIsInstance(context, self, {}, {type}).condition, [&] {
        // Objects don't know their type arguments, so one of this subclass can still get here.
        const TypePtr actual = owner()->asInstance(type);
        if (seen && !seen->hasFreeVariables() && !mayStandFor(actual, seen)) {
          return context.raise("TypeError", context.string(absl::StrCat("expected ", quoted(seen),
                                                                        ", found ", quoted(type))));
        }
        finish(*method,
               method->invoke(context,
                              self->type()->isSubtypeOf(type) ? self : context.refine(self, type),
                              call));
      });
    }
    if (context.reachable()) finish(*this, invoke_own());
  });
  // As for a single call, NotImplemented is there only for those who look.
  Value* value = context.take(result);
  return value->type()->isSubtypeOf(promised)
             ? value
             : context.emit(Op::CheckedCast, {value}, promised, context.graph().keep(name()));
}

bool ScriptFunction::neverReturns() const {
  return declaration_->isStub() && overrides_of_stub_.empty() &&
         (owner()->enforcesAbstractMethods() ||
          !std::ranges::all_of(def()->body, [](const ast::Stmt* s) { return doesNothing(*s); }));
}

ScriptFunction* ScriptFunction::standsInFor() {
  if (!variant_.types.empty()) return nullptr;
  ScriptFunction* inherited = owner()->overriddenBy(*this);
  // Each call of those is checked against the method that it runs.
  while (inherited != nullptr && takesSelf() && inherited->isCalledByClass() &&
         (mayDifferByCall() || inherited->mayDifferByCall() || inherited->isTemplate() ||
          fitsOnlyGradually(*this, *inherited))) {
    inherited = inherited->owner()->overriddenBy(*inherited);
  }
  return inherited;
}

// A call is checked against the method of the object's static class, so an override must be able to
// stand in for it.
void ScriptFunction::checkOverride(Context& context) {
  ScriptFunction* inherited = standsInFor();
  if (inherited == nullptr || is_refused_ || inherited->is_refused_) return;
  const auto report = [&](std::string why) { reportOverride(*this, *inherited, std::move(why)); };
  if (inherited->flavor() != flavor()) {
    report("one is a property, a static method or a class method, and the other is not the same");
    return;
  }
  if (!takesSelf()) return;
  const Parameters mine = parametersAfterSelf();
  const Parameters theirs = inherited->parametersAfterSelf();
  const bool is_regular = !inherited->has_unlike_override_;
  if (mine.size() < theirs.size() || (is_regular && mine.size() > theirs.size()) ||
      !std::ranges::all_of(mine.subspan(theirs.size()), &Parameter::hasDefault)) {
    report(absl::StrCat("it takes ", mine.size(),
                        " parameters after `self`, and the original takes ", theirs.size()));
    return;
  }
  for (size_t i = 0; i < theirs.size(); ++i) {
    if (!theirs[i].type->isSubtypeOf(mine[i].type)) {
      report(absl::StrCat("a caller may pass ", quoted(theirs[i].type), " for `", mine[i].name,
                          "`, which takes only ", quoted(mine[i].type)));
      return;
    }
    if (mine[i].isPositional() != theirs[i].isPositional() ||
        (mine[i].name != theirs[i].name &&
         (!mine[i].isPositional() ||
          std::ranges::count(mine, theirs[i].name, &Parameter::name) != 0))) {
      report(
          absl::StrCat("its parameter `", mine[i].name, "` doesn't match `", theirs[i].name, "`"));
      return;
    }
    const bool differs =
        theirs[i].computed_default || mine[i].constant_default != theirs[i].constant_default;
    if (theirs[i].hasDefault() && (!mine[i].hasDefault() || (is_regular && differs))) {
      report(absl::StrCat("`", mine[i].name, "` must keep its default"));
      return;
    }
  }
  // An inferred result has to be known by the time that checkResultOfOverride() asks.
  const TypePtr promised =
      inherited->overrides_of_stub_.empty() ? inherited->knownResult() : nullptr;
  // An int stays one where it stands for a float, but callers must get it in a float's form.
  const TypePtr& own = function.resultType();
  if (promised == FloatType::get() && (own->is<IntType>() || own->is<BoolType>())) {
    declared_result_ = promised;
    module.session().checkEverythingAgain();
  }
}

void ScriptFunction::checkResultOfOverride() {
  if (state != State::Done) return;
  ScriptFunction* inherited = standsInFor();
  if (inherited == nullptr || !inherited->hasKnownSignature() || is_refused_ ||
      inherited->flavor() != flavor())
    return;

  const TypePtr promised = inherited->knownResult();
  if (neverReturns() ||
      function.resultType()->isSubtypeOf(mayDecline() ? orNotImplemented(promised) : promised))
    return;
  Diagnostic& error = reportOverride(*this, *inherited,
                                     absl::StrCat("it gives ", quoted(function.resultType()),
                                                  ", and callers expect ", quoted(promised)));
  if (inherited->def() != nullptr && inherited->def()->returns == nullptr) {
    error.help(absl::StrCat("declare the result of `", inherited->function.name(), "`"));
  }
}

}  // namespace wick::check
