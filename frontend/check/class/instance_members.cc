#include "wick/frontend/check/class/instance_members.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/types/types.h"

namespace wick::check {

bool InstanceMembers::isDispatched() const {
  const ClassType& type = class_.type();
  return !type.isEnum() && !type.isNamedTuple() && !type.is_module();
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
  if (ClassAttribute* attribute = slotOf(name)) return attribute->load(context, self);
  if (const IValue* value = constant(name)) return context.constant(*value);
  if (ScriptFunction* getter = property(name))
    return getter->invoke(context, self, {}, isDispatched());
  if (class_.isBroken() && class_.findMethod(name) == nullptr) return context.poison();
  ScriptFunction* unbound = sameForEveryObject(name);
  if (unbound == nullptr) return std::nullopt;
  class_.assumeSameMember(name, context.range());
  return unowned(*unbound);
}

bool InstanceMembers::set(Emitter& emitter, Value* self, std::string_view name,
                          const Operand& value) {
  Context& context = Context::of(emitter);
  ClassAttribute* attribute = slotOf(name);
  if (ScriptFunction* setter =
          attribute == nullptr ? class_.implementationOf(absl::StrCat(name, "=")) : nullptr) {
    setter->invoke(context, self, {{&value, 1}}, isDispatched());
  } else if (!hasAttribute(nullptr, name) && class_.findMethod(name) == nullptr) {
    return false;
  } else if (attribute == nullptr || class_.type().dataclassOptions().frozen) {
    if (!class_.isBroken()) reportReadOnly(context, name);
  } else {
    attribute->store(context, self, value);
  }
  return true;
}

bool InstanceMembers::hasAttribute(const TypePtr&, std::string_view name) {
  return class_.findAttribute(name) != nullptr || property(name) != nullptr ||
         (class_.isBroken() && class_.findMethod(name) == nullptr && !name.starts_with("__"));
}

bool InstanceMembers::isProperty(std::string_view name) {
  const ScriptFunction* getter = property(name);
  return getter != nullptr && (getter->def() != nullptr || class_.type().isInterface());
}

Value* InstanceMembers::testAttribute(Emitter& emitter, Value* self, std::string_view name) {
  const ClassAttribute* attribute = slotOf(name);
  if (!class_.hasMember(name)) class_.assumeSameMember(name, emitter.range());
  if (attribute == nullptr || attribute->is_always_set || !isDispatched()) return nullptr;
  const Variable is_set = emitter.declare(emitter.boolean(true));
  const auto read = [&] {
    emitter.emit(Op::GetAttr, {self}, AnyType::get(), {.integer = attribute->slot});
  };
  emitter.tryCatch(read, [&](Value*) { emitter.assign(is_set, emitter.boolean(false)); });
  return emitter.take(is_set);
}

bool InstanceMembers::hasMethod(const TypePtr&, std::string_view name) {
  return method(name) != nullptr;
}

Operand InstanceMembers::callMethod(Emitter& emitter, Value* self, std::string_view name,
                                    const Call& call) {
  Context& context = Context::of(emitter);
  ScriptFunction* found = method(name);
  // These are called directly, whatever the object's class.
  const bool is_fixed = name == "__init__" || found->versions()[0] != found ||
                        (!found->takesSelf() && class_.type().isInterface());
  if (is_fixed) class_.assumeSameMember(name, context.range());
  if (!found->takesSelf()) return callThroughObject(context, self, name, call);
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
  if (found == nullptr || found->versions()[0] != found) return nullptr;
  return parameterTypeAt(found->parametersAfterSelf(), position, keyword);
}

bool InstanceMembers::acceptsRest(const TypePtr&, std::string_view name) {
  return method(name) != nullptr && method(name)->acceptsRest();
}

TypePtr InstanceMembers::boundMethodType(const TypePtr&, std::string_view name) {
  ScriptFunction* found = method(name);
  if (found == nullptr) return nullptr;
  const TypePtr result = found->knownResult();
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
  } else if (class_.type().dataclassOptions().frozen) {
    error.note("the dataclass is frozen");
  }
}

}  // namespace wick::check
