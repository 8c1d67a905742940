// Calls that land in a class through a base or an interface: what they run, and whether that is
// what the caller was promised.

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"
#include "wick/types/why_not.h"

namespace wick::check {
namespace {

using Flavor = ScriptFunction::Flavor;

ScriptFunction& addGetter(ScriptClass& owner, ClassAttribute& attribute) {
  const auto load = [&attribute](Context& context) {
    context.emitReturn(attribute.load(context, context.graph().inputs().data()));
  };
  return owner.synthesize(attribute.name, {},
                          attribute.annotation != nullptr ? attribute.declaredType() : nullptr,
                          load, Flavor::Getter);
}

// A type that is inferred may change after the signature is made, so then the value is tested.
ScriptFunction& addSetter(ScriptClass& owner, ClassAttribute& attribute) {
  const auto store = [&attribute](Context& context) {
    Value* self = context.graph().inputs().data();
    Value* value = context.emit(Op::CheckedCast, {self + 1}, attribute.resolveType(context),
                                context.graph().keep(attribute.name));
    attribute.store(context, self, value);
  };
  const TypePtr type = attribute.annotation != nullptr ? attribute.declaredType() : AnyType::get();
  return owner.synthesize(attribute.name, {owner.parameter("value", type)}, NoneType::get(), store,
                          Flavor::Setter);
}

// The `name` and `value` of an enum's members, and the `args` of an exception.
ScriptFunction* addBuiltinGetter(ScriptClass& owner, std::string_view name) {
  for (const std::string_view known : {"name", "value", "args"}) {
    if (known != name || owner.isBroken() ||
        !owner.instanceMembers()->hasAttribute(&owner.type(), name))
      continue;
    const auto get = [known](Context& context) {
      context.emitReturn(emitGetAttr(context, context.graph().inputs().data(), known, {}).value);
    };
    return &owner.synthesize(known, {}, nullptr, get, Flavor::Getter);
  }
  return nullptr;
}

}  // namespace

ScriptFunction* ScriptClass::overriddenBy(const ScriptFunction& method) const {
  if (method.name() == "__init__") return nullptr;
  ScriptFunction* inherited = base_ != nullptr ? base_->findMethod(method.lookupName()) : nullptr;
  return inherited != nullptr && (inherited->takesSelf() || method.takesSelf()) ? inherited
                                                                                : nullptr;
}

ScriptFunction* ScriptClass::implementationOf(std::string_view name) {
  ScriptFunction* method = findMethod(name);
  const bool is_setter = name.ends_with('=');
  ClassAttribute* attribute = findAttribute(name.substr(0, name.size() - (is_setter ? 1 : 0)));
  if (attribute == nullptr) return method != nullptr ? method : addBuiltinGetter(*this, name);
  if (method != nullptr && method->owner()->type().derivesFrom(attribute->owner.type()))
    return method;
  if (!is_setter) return &addGetter(*this, *attribute);
  return type_->isNamedTuple() || isFrozen(attribute->name) ? nullptr
                                                            : &addSetter(*this, *attribute);
}

// An attribute or a property hides the base's property of its name, setter and all.
void ScriptClass::overrideProperties() {
  for (const ClassAttribute& attribute : attributes_) {
    const ScriptFunction* inherited = findInheritedMethod(attribute.name);
    if (inherited == nullptr) continue;
    if (inherited->flavor() != Flavor::Getter) {
      error(Code::InvalidOverride, attribute.range,
            absl::StrCat("`", attribute.name, "` is a method of a base of this class"));
    }
    implementationOf(attribute.name);
    implementationOf(absl::StrCat(attribute.name, "="));
  }
  for (const ScriptFunction* method : std::vector(methods_)) {
    if (method->flavor() != Flavor::Getter) continue;
    const std::string setter = absl::StrCat(method->name(), "=");
    if (findOwnMethod(setter) != nullptr || findInheritedMethod(setter) == nullptr) continue;
    const auto raise = [message = absl::StrCat("property '", method->name(), "' of '", name(),
                                               "' object has no setter")](Context& context) {
      context.raise("AttributeError", context.string(message));
    };
    synthesize(method->name(), {parameter("value", AnyType::get())}, NoneType::get(), raise,
               Flavor::Setter);
  }
}

ClassType::Method ScriptClass::signatureOf(ScriptFunction& method) {
  ClassType::Method signature = method.asMethod();
  signature.is_accessor = method.flavor() != Flavor::Method;
  return signature;
}

std::optional<ClassType::Method> ScriptClass::offerMethod(std::string_view name,
                                                          const TypePtr& wanted) {
  ScriptFunction* method = implementationOf(name);
  if (method == nullptr || !method->takesSelf() || method->declaration().decorated != nullptr)
    return std::nullopt;
  ClassType::Method offered = signatureOf(method->versionForInterface(wanted));
  const ClassAttribute* attribute = findAttribute(method->name());
  if (method->flavor() == Flavor::Setter && attribute != nullptr && method->def() == nullptr) {
    const TypePtr held = implementationOf(attribute->name)->knownResult();
    offered.type = held ? TypePtr(FunctionType::create({held}, NoneType::get())) : ErrorType::get();
  }
  if (wanted && offered.type->is<ErrorType>() && !module_.session().isBlocked()) {
    assumed_signatures_.emplace_back(name, wanted);
  }
  return offered;
}

void ScriptClass::addDispatchedMethods(std::vector<Task*>& tasks) {
  for (ScriptFunction* method : methods_) {
    if (method->is_reached) continue;
    const auto dispatches = [&](const ScriptClass* base) {
      const ScriptFunction* inherited = base->findOwnMethod(method->lookupName());
      return inherited != nullptr && inherited->is_dispatched;
    };

    if (std::ranges::any_of(lineage_ | std::views::drop(1), dispatches)) tasks.push_back(method);
  }
}

void ScriptClass::addImplementation(const ClassType& interface, std::string_view method,
                                    std::vector<Task*>& tasks) {
  ScriptFunction* implementation = type_->isInterface() ? nullptr : implementationOf(method);
  if (implementation == nullptr || implementation->dispatchedVersion().is_reached ||
      !type_->isSubtypeOf(interface))
    return;
  const std::optional<ClassType::Method> wanted = interface.findMethod(method);
  tasks.push_back(&implementation->versionForInterface(wanted ? wanted->type : nullptr));
}

bool isOfExactClass(Context& context, const Value* object) {
  if (definedBy(object, Op::CreateObject) != nullptr) return true;
  // A class whose entry would differ from its base's has its own.
  const Node* refined = definedBy(object, Op::Refine);
  if (context.function().form() != GraphFunction::Form::Entry || refined == nullptr) return false;
  const Node* unwrapped = definedBy(refined->input(0), Op::WithoutAdapter);
  return (unwrapped != nullptr ? unwrapped : refined)->input(0) == context.graph().inputs().data();
}

Value* asResultOf(Context& context, Value* result, ScriptFunction* seen) {
  if (seen == nullptr || (seen->def() != nullptr && seen->def()->returns == nullptr)) return result;
  return castResult(context, result, seen->result(context),
                    absl::StrCat("the result of `", seen->name(), "`"));
}

Value* assumeSubclass(Context& context, Value* value, const TypePtr& promised,
                      std::string_view member) {
  const TypePtr& known = value->type();
  // Only these can be told by a test of the value's class.
  const auto is_testable = [&](const TypePtr& one) {
    return (one->is<ClassType>() && !one->expect<ClassType>()->isInterface()) ||
           std::ranges::count(alternativesOf(known), one) != 0;
  };
  if (promised == known || known->is<AnyType>() || known->hasError() || promised->hasError() ||
      known->hasFreeVariables() || promised->hasFreeVariables() || !promised->isSubtypeOf(known) ||
      !std::ranges::all_of(alternativesOf(promised), is_testable))
    return value;
  return context.emit(Op::CheckedCast, {withoutAssumption(value)}, promised,
                      context.graph().keep(member));
}

Value* callByEntry(Context& context, Value* receiver, std::string_view name, const Call& call,
                   ScriptFunction* seen) {
  return asResultOf(context, emitGeneralCall(context, receiver, name, call), seen);
}

void ScriptClass::assumeSameMember(std::string_view name, SourceRange use) {
  assumed_members_.emplace_back(name, use);
}

// A class may leave the methods to its subclasses.
void ScriptClass::checkPromises() {
  if (!subclasses_.empty() || isBroken()) return;
  for (const ScriptClass* owner : lineage_) {
    for (const ClassTypePtr& interface : owner->promised_) {
      const std::optional<WhyNot> why = whyNotSubtype(*type_, *interface);
      if (!why) continue;
      Diagnostic& report = error(
          Code::InvalidClass, range_,
          absl::StrCat("`", name(), "` doesn't implement the host's `", interface->name(), "`"));
      for (std::string& reason : why->explain().reasons) report.note(std::move(reason));
    }
  }
}

void ScriptClass::checkAssumptions() {
  Diagnostics& diagnostics = module_.session().diagnostics();
  for (ScriptFunction* method : std::vector(methods_)) {
    method->checkResultOfOverride();
  }
  for (const auto& [member, wanted] : std::exchange(assumed_signatures_, {})) {
    const std::optional<WhyNot> why = whyNotSubtype(offerMethod(member, nullptr)->type, wanted);
    if (!why) continue;
    const ScriptFunction& method = *implementationOf(member);
    diagnostics
        .error(Code::CannotInfer, method.function.range(),
               absl::StrCat("`", method.function.name(), "` doesn't fit an interface that `",
                            name(), "` is used as while its type is inferred"))
        .note(why->explain().reasons.front())
        .help("declare its type");
  }
  if (assumed_members_.empty()) return;
  const auto definition_of = [](const ScriptClass& owner, std::string_view member) {
    const ScriptFunction* method = owner.findMethod(member);
    return std::pair(owner.hasMember(member),
                     method != nullptr ? method->function.range().begin : 0);
  };
  for (const ScriptClass* other : substitutes()) {
    for (const auto& [member, use] : assumed_members_) {
      if (definition_of(*other, member) == definition_of(*this, member)) continue;
      diagnostics
          .error(Code::Unsupported, use,
                 absl::StrCat("`", member, "` differs in the subclass `", other->name(),
                              "`, so Wick can't use it in this way"))
          .help(hasMember(member)
                    ? absl::StrCat("call it on a class, as in `", name(), ".", member, "(...)`")
                    : absl::StrCat("test `isinstance(..., ", other->name(), ")`"));
    }
  }
}

}  // namespace wick::check
