// What it takes for one method to stand in for another, and calls that may land in either.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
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

}  // namespace

// One that is waiting for this result is left out, and is then tested against it.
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

void ScriptFunction::noteOverriding(ScriptFunction& inherited) {
  if (inherited.declaration_->isStub() && !requiredResult(name())) {
    inherited.overrides_of_stub_.push_back(this);
    if (inherited.has_signature_ && !inherited.is_refused_) {
      inherited.declared_result_ = nullptr;
      module.session().checkEverythingAgain();
    }
  }
  if (flavor() != Flavor::Method || inherited.flavor() != Flavor::Method ||
      inherited.def() == nullptr || name().starts_with("__"))
    return;
  overridden_ = &inherited;
  selector_suffix_ = inherited.selector_suffix_;
  const auto has_same_default = [&](const ast::Parameter& mine, const ast::Parameter& theirs) {
    if (theirs.default_value == nullptr || mine.default_value == nullptr) return true;
    const std::optional<IValue> value = evaluateConstant(module, *mine.default_value);
    return value && value == evaluateConstant(inherited.module, *theirs.default_value);
  };
  if (std::ranges::equal(def()->params, inherited.def()->params, has_same_default)) return;
  // One that can't stand in at all is reported as that, and its callers are left alone.
  const size_t shared = inherited.def()->params.size();
  if (def()->params.size() < shared || std::ranges::count(def()->params.subspan(shared), nullptr,
                                                          &ast::Parameter::default_value) != 0) {
    return;
  }
  absl::StrAppend(&selector_suffix_, " of ", owner()->name());
  for (ScriptFunction* above = overridden_; above != nullptr; above = above->overridden_) {
    above->irregular_overrides_.push_back(this);
    if (above->is_dispatched) module.session().checkEverythingAgain();
  }
}

Operand ScriptFunction::invokeIrregular(Context& context, Value* self, const Call& call) {
  const Variable result = context.declare();
  context.scope([&](Emitter::Label& done) {
    for (ScriptFunction* other : irregular_overrides_) {
      const TypePtr type = &other->owner()->type();
      context.ifThen(testIsInstance(context, self, {}, {type}).condition, [&] {
        context.assign(result,
                       other->invoke(context, context.refine(self, type), call, true).value);
        context.exit(done);
      });
    }
    context.assign(result, invokeAsSeen(context, self, call, true).value);
  });
  return context.take(result);
}

// A call is checked against the method of the object's static class, so an override must be able to
// stand in for it.
void ScriptFunction::checkOverride(Context& context) {
  ScriptFunction* inherited = owner()->overriddenBy(*this);
  if (inherited == nullptr || is_refused_ || inherited->is_refused_) return;
  const auto report = [&](std::string why) { reportOverride(*this, *inherited, std::move(why)); };
  if (inherited->flavor() != flavor()) {
    report("one is a property, a static method or a class method, and the other is not the same");
    return;
  }
  if (!takesSelf()) return;
  const Parameters mine = parametersAfterSelf();
  const Parameters theirs = inherited->parametersAfterSelf();
  const bool is_regular = selector() == inherited->selector();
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
  if (inherited->overrides_of_stub_.empty()) inherited->knownResult();
}

void ScriptFunction::checkResultOfOverride() {
  ScriptFunction* inherited = owner()->overriddenBy(*this);
  if (inherited == nullptr || state != State::Done || !inherited->hasKnownSignature() ||
      is_refused_ || inherited->flavor() != flavor())
    return;
  const bool never_returns =
      declaration_->isStub() && overrides_of_stub_.empty() &&
      (owner()->enforcesAbstractMethods() ||
       !std::ranges::all_of(def()->body, [](const ast::Stmt* s) { return doesNothing(*s); }));
  const TypePtr promised = inherited->knownResult();
  if (never_returns ||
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
