#include "wick/frontend/check/class/protocol_class.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"
#include "wick/types/why_not.h"

namespace wick::check {
namespace {

bool gathersAlike(const Parameter& required, const Parameter& offered) {
  return (required.kind == ast::ParameterKind::VarArgs) ==
         (offered.kind == ast::ParameterKind::VarArgs);
}

}  // namespace

void ProtocolClass::finishBody(const ast::ClassDef& def) {
  if (!module().options().is_archive_code) declareAssignedAttributes(*this, def);
  // Its methods store through setters, so no assignment gives an attribute a type.
  for (ClassAttribute& attribute : attributes())
    attribute.holds_anything = attribute.declarer != nullptr && attribute.annotation == nullptr;
  ScriptClass::finishBody(def);
}

void ProtocolClass::complete() {
  ScriptClass::complete();
  for (const ClassAttribute& attribute : attributes()) implementationOf(attribute.name);
  for (ScriptFunction* method : methods()) {
    if (method->takesSelf()) require(*method);
  }
  is_complete_ = true;
}

// The type of a requirement that is inferred is not known yet, so until settle() anything fits it.
void ProtocolClass::require(ScriptFunction& method) {
  type().addMethod(method.declaredResult()
                       ? signatureOf(method)
                       : ClassType::Method{method.lookupName(),
                                           {},
                                           ErrorType::get(),
                                           method.flavor() != ScriptFunction::Flavor::Method});
}

void ProtocolClass::settle() {
  for (ScriptFunction* method : methods()) {
    if (!method->takesSelf() || !method->hasKnownSignature()) continue;
    ClassType::Method signature = signatureOf(*method);
    if (signature.type->hasError() || signature.type->hasFreeVariables() ||
        !type().findMethod(signature.name)->type->is<ErrorType>())
      continue;
    type().addMethod(std::move(signature));
    module().session().checkEverythingAgain();
  }
}

void ProtocolClass::addMethod(ScriptFunction& method) {
  ScriptClass::addMethod(method);
  if (!is_complete_) return;
  require(method);
  module().session().checkEverythingAgain();
}

std::vector<ScriptFunction*> ProtocolClass::requirements() const {
  std::vector<ScriptFunction*> all;
  for (const ScriptClass* owner : lineage()) {
    for (ScriptFunction* method : owner->methods()) {
      if (method->takesSelf()) all.push_back(method);
    }
  }
  return all;
}

bool ProtocolClass::isRuntimeCheckable() const {
  return std::ranges::any_of(lineage(), [](const ScriptClass* owner) {
    const auto* protocol = dynamic_cast<const ProtocolClass*>(owner);
    return protocol != nullptr && protocol->is_runtime_checkable_;
  });
}

// The runtime tests an object by the signatures of its class, which must therefore be known.
void ProtocolClass::noteTest(SourceRange use) {
  tested_at_ = use;
  for (const ScriptFunction* method : requirements())
    module().session().dispatchThrough(type(), method->lookupName());
}

// Python asks the object for each attribute, and the runtime goes by its class.
void ProtocolClass::guardTest(Context& context, Value* value) const {
  for (const auto& doubtful : doubtful_attributes_) {
    const auto raise = [&] {
      context.raise(
          "NotImplementedError",
          context.string(absl::StrCat("Wick can't test for `", name(), "` while the object's `",
                                      doubtful.second, "` is unset")));
    };
    context.ifThen(doubtful.first->testIs(context, emitTypeOf(context, value)), [&] {
      context.ifElse(emitHasMember(context, value, doubtful.second), [] {}, raise);
    });
  }
}

void ProtocolClass::findDoubtfulAttributes() {
  if (!tested_at_.valid()) return;
  for (ScriptClass* other : substitutes()) {
    if (other->type().derivesFrom(type()) || other->type().isNamedTuple()) continue;
    for (const ScriptFunction* required : requirements()) {
      const ClassAttribute* attribute = other->findAttribute(required->name());
      if (attribute == nullptr || attribute->isAlwaysSetIn(*other)) continue;
      const std::pair<const ScriptClass*, std::string_view> doubtful(other, attribute->name);
      if (std::ranges::count(doubtful_attributes_, doubtful) != 0) continue;
      doubtful_attributes_.push_back(doubtful);
      module().session().checkEverythingAgain();
    }
  }
}

// A table of methods would run the base's method for such a class, or one with other parameters, or
// one without its decorators.
void ProtocolClass::findUnfitSubstitute() {
  if (has_unfit_substitute_ || std::ranges::none_of(requirements(), &ScriptFunction::is_dispatched))
    return;
  const std::vector<ScriptClass*> listed = substitutes();
  const absl::flat_hash_set<const ScriptClass*> fitting(listed.begin(), listed.end());
  const auto fits = [&](const ScriptClass* one) { return fitting.contains(one); };
  const std::vector<ScriptFunction*> required = requirements();
  has_unfit_substitute_ = std::ranges::any_of(module().session().classes(), [&](const auto& other) {
    const auto is_decorated = [&](const ScriptFunction* method) {
      const ScriptFunction* own = other->findOwnMethod(method->lookupName());
      return own != nullptr && own->declaration().decorated != nullptr;
    };
    return (!fits(other.get()) && std::ranges::any_of(other->lineage(), fits)) ||
           (!other->type().isInterface() && std::ranges::any_of(required, is_decorated));
  });
  if (has_unfit_substitute_) module().session().checkEverythingAgain();
}

std::vector<ScriptClass*> ProtocolClass::substitutes() const {
  std::vector<ScriptClass*> fitting;
  for (size_t i = 0; i < module().session().classes().size(); ++i) {
    ScriptClass& other = *module().session().classes()[i];
    if (!other.type().isInterface() && other.type().isSubtypeOf(type())) fitting.push_back(&other);
  }
  return fitting;
}

void ProtocolClass::forEachImplementation(
    absl::FunctionRef<void(ScriptFunction&, ScriptFunction&)> visit) {
  if (std::ranges::none_of(methods(), &ScriptFunction::is_dispatched)) return;
  for (const ScriptClass* other : substitutes()) {
    for (ScriptFunction* required : std::vector(methods())) {
      ScriptFunction* found =
          required->is_dispatched ? other->findMethod(required->lookupName()) : nullptr;
      if (found != nullptr && found != required) visit(*required, *found);
    }
  }
}

void ProtocolClass::checkCallsOf(ScriptFunction& required, ScriptFunction& implementation) const {
  const bool is_alike = std::ranges::equal(required.parametersAfterSelf(),
                                           implementation.parametersAfterSelf(), gathersAlike);
  // Calls already test for a subclass whose override differs.
  if (is_alike || implementation.owner()->type().derivesFrom(type())) return;
  module()
      .session()
      .diagnostics()
      .error(Code::InvalidOverride, implementation.function.range(),
             absl::StrCat("`", required.name(), "` must keep the parameters that it overrides"))
      .note(absl::StrCat("a method of this name is called through the interface `", name(), "`"));
}

// Python's test looks only at names, and what passes it is then trusted to fit.
void ProtocolClass::checkTestOf(const ClassType& other) const {
  const ScriptClass* own = module().session().classOf(&other);
  const auto is_there = [&](const ScriptFunction* method) {
    return own != nullptr ? own->hasMember(method->name())
                          : other.findMethod(method->name()).has_value();
  };
  if (other.isInterface() || !std::ranges::all_of(requirements(), is_there)) return;
  if (const std::optional<WhyNot> why = whyNotSubtype(other, type())) {
    module()
        .session()
        .diagnostics()
        .error(Code::Unsupported, tested_at_,
               absl::StrCat("`", other.name(), "` would pass this test, but doesn't fit `", name(),
                            "`"))
        .note(why->explain().reasons.front());
  }
}

// Its own methods run only in the classes that derive from it.
void ProtocolClass::addDispatchedMethods(std::vector<Task*>& tasks) {
  settle();
  findUnfitSubstitute();
  findDoubtfulAttributes();
  forEachImplementation(
      [](ScriptFunction& required, ScriptFunction& found) { required.compareBinding(found); });
  if (!subclasses().empty()) ScriptClass::addDispatchedMethods(tasks);
}

// Other classes were held to the first result that was inferred, so that must be the final one.
void ProtocolClass::checkIsSettled(ScriptFunction& method) {
  if (!method.is_dispatched || method.function.resultType()->hasError()) return;
  const TypePtr required = type().findMethod(method.lookupName())->type;
  const bool is_reported = required->hasError() && !required->is<ErrorType>();
  if (is_reported || required == signatureOf(method).type) return;
  error(Code::CannotInfer, method.function.range(),
        absl::StrCat("can't infer what the interface `", name(), "` requires of `", method.name(),
                     "`"))
      .help("declare its type");
}

void ProtocolClass::publish() {
  for (ScriptFunction* method : methods()) checkIsSettled(*method);
  for (size_t i = 0; tested_at_.valid() && i < module().session().classes().size(); ++i)
    checkTestOf(module().session().classes()[i]->type());
  for (const TypePtr& bound : module().session().hostClasses()) {
    if (tested_at_.valid()) checkTestOf(*bound->expect<ClassType>());
  }
  forEachImplementation(
      [&](ScriptFunction& required, ScriptFunction& found) { checkCallsOf(required, found); });
  ScriptClass::publish();
}

Operand ProtocolClass::call(Emitter& emitter, const Call&) {
  emitter.error(Code::NotCallable,
                absl::StrCat("`", name(), "` is an interface, and has no objects of its own"));
  return emitter.poison();
}

}  // namespace wick::check
