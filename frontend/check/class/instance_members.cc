#include "wick/frontend/check/class/instance_members.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick::check {

bool InstanceMembers::isDispatched() const {
  const ClassType& type = class_.type();
  return !type.isEnum() && !type.isNamedTuple() && !type.is_module();
}

bool InstanceMembers::usesEntry(Context& context, const Value* self, std::string_view name) const {
  const bool may_differ =
      class_.needsEntryFor(name) || isLeftToSubclass(name, false) || isLeftToSubclass(name, true);
  return may_differ && !isOfExactClass(context, self);
}

bool InstanceMembers::isLeftToSubclass(std::string_view name, bool is_method) const {
  if (name.starts_with("__") || class_.type().isInterface()) return false;
  if (class_.hasMember(name)) return false;
  // Code that says no types may count on what any subclass adds.
  const bool is_loose =
      class_.module().session().inference().is_loose && !class_.module().session().isStrict();
  return std::ranges::any_of(
      is_loose ? class_.subclasses() : class_.subclassesWithMixins(), [&](ScriptClass* other) {
        return other->hasMember(name) &&
               (InstanceMembers(*other).method(name) != nullptr) == is_method;
      });
}

bool InstanceMembers::isLeftToHook(std::string_view name) const {
  const ScriptFunction* hook = class_.findMethod("__getattr__");
  return hook != nullptr && hook->module.options().is_library && !name.starts_with("__") &&
         !class_.hasMember(name);
}

ClassAttribute* InstanceMembers::slotOf(std::string_view name) const {
  return class_.type().isInterface() ? nullptr : class_.findAttribute(name);
}

ScriptFunction* InstanceMembers::property(std::string_view name) const {
  ScriptFunction* found = class_.findMethod(name);
  return found != nullptr && found->flavor() == ScriptFunction::Flavor::Getter ? found : nullptr;
}

ScriptFunction* InstanceMembers::method(std::string_view name) const {
  ScriptFunction* found = class_.findMethod(name);
  return found != nullptr && found->flavor() != ScriptFunction::Flavor::Getter ? found : nullptr;
}

// The value of a `Final` class variable that no object sees another version of; otherwise null.
const IValue* InstanceMembers::constant(std::string_view name) const {
  const ClassVariable* variable = class_.findVariable(name);
  if (variable == nullptr || !variable->final_value || class_.type().isInterface()) return nullptr;
  const auto keeps_it = [&](const ScriptClass* owner) {
    return owner->findMethod(name) == variable->owner->findOwnMethod(name);
  };
  return keeps_it(&class_) && std::ranges::all_of(class_.subclasses(), keeps_it)
             ? &*variable->final_value
             : nullptr;
}

// A static or a class method that no subclass has its own version of; otherwise null.
ScriptFunction* InstanceMembers::sameForEveryObject(std::string_view name) const {
  if (method(name) == nullptr || method(name)->takesSelf()) return nullptr;
  ScriptFunction* own = class_.methodOfClass(name);
  const auto has_it = [&](ScriptClass* subclass) { return subclass->methodOfClass(name) == own; };
  return std::ranges::all_of(class_.subclasses(), has_it) ? own : nullptr;
}

std::optional<Operand> InstanceMembers::get(Emitter& emitter, Value* self, std::string_view name) {
  Context& context = Context::of(emitter);
  if (ClassAttribute* attribute = slotOf(name)) {
    Value* value = attribute->load(context, self);
    const TypePtr narrower = class_.redeclaredType(name);
    return narrower ? assumeSubclass(context, value, narrower, attribute->name) : value;
  }
  if (isLeftToHook(name)) {
    const Operand key = context.string(name);
    return method("__getattr__")->invoke(context, self, {{&key, 1}});
  }
  if (ScriptClass* inner = class_.findInnerClass(name)) {
    const auto has_it = [&](const ScriptClass* other) {
      return other->findInnerClass(name) == inner && other->findAttribute(name) == nullptr;
    };
    if (isOfExactClass(context, self) || std::ranges::all_of(class_.subclasses(), has_it))
      return unowned(*inner);
    return emitSelector(context, {Selector::Use::Get, std::string(name)}, {self});
  }
  if (const IValue* value = constant(name)) return context.constant(*value);
  if (hasAttribute(nullptr, name) && usesEntry(context, self, name)) {
    return asResultOf(context,
                      emitSelector(context, {Selector::Use::Get, std::string(name)}, {self}),
                      property(name));
  }
  if (ScriptFunction* getter = property(name))
    return getter->invoke(context, self, {}, isDispatched());
  if (class_.isBroken() && class_.findMethod(name) == nullptr) return context.poison();
  ScriptFunction* unbound = sameForEveryObject(name);
  if (unbound == nullptr) {
    const bool is_of_class =
        method(name) != nullptr && !method(name)->takesSelf() && !class_.type().isInterface();
    if (is_of_class) return memberOfOwnClass(class_, *this, self, name);
    return std::nullopt;
  }
  if (class_.type().isInterface()) class_.assumeSameMember(name, context.range());
  return unowned(*unbound);
}

bool InstanceMembers::set(Emitter& emitter, Value* self, std::string_view name,
                          const Operand& value) {
  Context& context = Context::of(emitter);
  ClassAttribute* attribute = slotOf(name);
  if (isLeftToHook(name) && method("__setattr__") != nullptr) {
    const Operand arguments[] = {context.string(name), value};
    method("__setattr__")->invoke(context, self, {arguments});
  } else if (attribute == nullptr && (usesEntry(context, self, name) ||
                                      usesEntry(context, self, absl::StrCat(name, "=")))) {
    emitSelector(context, {Selector::Use::Set, std::string(name)}, {self, value});
  } else if (ScriptFunction* setter = attribute == nullptr
                                          ? class_.implementationOf(absl::StrCat(name, "="))
                                          : nullptr) {
    setter->invoke(context, self, {{&value, 1}}, isDispatched());
  } else if (!hasAttribute(nullptr, name) && class_.findMethod(name) == nullptr) {
    return false;
  } else if (attribute == nullptr || (class_.isFrozen(name) && !attribute->holds_anything)) {
    if (!class_.isBroken()) reportReadOnly(context, name);
  } else {
    attribute->store(context, self, value);
  }
  return true;
}

bool InstanceMembers::hasAttribute(const TypePtr&, std::string_view name) {
  return class_.findAttribute(name) != nullptr || property(name) != nullptr ||
         isLeftToSubclass(name, false) || isLeftToHook(name) ||
         class_.findInnerClass(name) != nullptr ||
         (class_.isBroken() && class_.findMethod(name) == nullptr && !name.starts_with("__"));
}

bool InstanceMembers::isProperty(std::string_view name) {
  const ScriptFunction* getter = property(name);
  const ClassAttribute* attribute = slotOf(name);
  // Only reading it tells whether the object or its class has a value.
  const bool may_be_in_class = attribute != nullptr && attribute->reads_class_until_set &&
                               class_.findVariable(name) == nullptr;
  if (isLeftToHook(name) || may_be_in_class) return true;
  return getter != nullptr && (getter->def() != nullptr || class_.type().isInterface());
}

Value* InstanceMembers::testAttribute(Emitter& emitter, Value* self, std::string_view name) {
  const ClassAttribute* attribute = slotOf(name);
  if (attribute == nullptr || !isDispatched() || attribute->isAlwaysSetIn(class_)) return nullptr;
  return attribute->testIsSet(Context::of(emitter), self);
}

bool InstanceMembers::hasMethod(const TypePtr&, std::string_view name) {
  return method(name) != nullptr || isLeftToSubclass(name, true);
}

Operand InstanceMembers::callMethod(Emitter& emitter, Value* self, std::string_view name,
                                    const Call& call) {
  Context& context = Context::of(emitter);
  ScriptFunction* found = method(name);
  if (usesEntry(context, self, name)) return callByEntry(context, self, name, call, found);
  if (found == nullptr) {
    context.error(Code::UnknownAttribute,
                  absl::StrCat("'", class_.name(), "' object has no attribute '", name, "'"));
    return context.poison();
  }
  // These have no place in a table of methods.
  const bool is_overloaded = found->versions()[0] != found;
  const bool is_fixed =
      name == "__init__" || is_overloaded || (!found->takesSelf() && class_.type().isInterface());
  const auto differs = [&](const ScriptClass* other) { return other->findMethod(name) != found; };
  if (is_overloaded) {
    // An entry could not choose among the overloads.
    class_.assumeSameMember(name, context.range());
  } else if (is_fixed && !isOfExactClass(context, self) &&
             (class_.type().isInterface() || std::ranges::any_of(class_.subclasses(), differs))) {
    return callByEntry(context, self, name, call, found);
  }
  if (!found->takesSelf()) return callThroughObject(context, self, name, call);
  if (found->needsBindingByClass(call) && !isOfExactClass(context, self))
    return callByEntry(context, self, name, call, found);
  return found->invoke(context, self, call, isDispatched() && !is_fixed);
}

// A static or a class method, which is that of the object's own class.
Operand InstanceMembers::callThroughObject(Context& context, Value* self, std::string_view name,
                                           const Call& call) const {
  const std::vector<ScriptClass*> subclasses = class_.subclasses();
  if (subclasses.empty()) return class_.methodOfClass(name)->invoke(context, nullptr, call);
  const Variable result = context.declare();
  context.scope([&](Emitter::Label& done) {
    for (ScriptClass* subclass : std::views::reverse(subclasses)) {
      ScriptFunction* own = subclass->methodOfClass(name);
      // Checking one that takes an object reports that it can't override this one.
      if (own->takesSelf()) context.session.reach(*own, context.range());
      if (own->owner() != subclass || own->takesSelf()) continue;
      const TypePtr type = &subclass->type();
      context.ifThen(testIsInstance(context, self, {}, {type}).condition, [&] {
        context.assign(result, own->invoke(context, nullptr, call).value);
        context.exit(done);
      });
    }
    context.assign(result, class_.methodOfClass(name)->invoke(context, nullptr, call).value);
  });
  return context.take(result);
}

TypePtr InstanceMembers::parameterType(const TypePtr&, std::string_view name, size_t position,
                                       std::string_view keyword) {
  ScriptFunction* found = method(name);
  if (found == nullptr || found->versions()[0] != found || found->declaration().hasAlternatives() ||
      found->declaration().decorated != nullptr)
    return nullptr;
  return parameterTypeAt(found->parametersAfterSelf(), position, keyword);
}

bool InstanceMembers::acceptsRest(const TypePtr&, std::string_view name) {
  return method(name) != nullptr && method(name)->acceptsRest();
}

TypePtr InstanceMembers::boundMethodType(const TypePtr&, std::string_view name) {
  ScriptFunction* found = method(name);
  if (found == nullptr) return nullptr;
  const TypePtr result = found->isTemplate() ? nullptr : found->knownResult();
  return callableType(found->parametersAfterSelf(), result ? result : UnknownType::ofResult());
}

std::vector<std::string> InstanceMembers::names(const TypePtr&) {
  std::vector<std::string> all = class_.memberNames();
  for (ScriptClass* owner : class_.lineage()) {
    for (const ClassAttribute& attribute : owner->attributes()) all.emplace_back(attribute.name);
  }
  return all;
}

void InstanceMembers::reportReadOnly(Context& context, std::string_view name) const {
  Diagnostic& error = context.error(
      Code::ReadOnly, absl::StrCat("can't assign to `", name, "` of `", class_.name(), "`"));
  const ScriptFunction* getter = property(name);
  if (class_.findVariable(name) != nullptr) {
    error.note("it is a class variable")
        .help(absl::StrCat("assign it on the class, or set `self.", name, "` in `__init__`"));
  } else if (getter != nullptr) {
    error.label(getter->function.range(), "this property has no setter")
        .help(absl::StrCat("add one, under `@", name, ".setter`"));
  } else if (class_.isFrozen(name)) {
    error.note("the dataclass is frozen");
  }
}

}  // namespace wick::check
