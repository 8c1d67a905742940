#include "wick/frontend/check/class/protocol_members.h"

#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/session.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"

namespace wick::check {
namespace {

// The union of the host's classes that fit the protocol; null if none does.
TypePtr hostClassesUnder(Emitter& emitter, const TypePtr& protocol) {
  const Session& session = Context::of(emitter).session;
  session.budget().spend(session.hostClasses().size());
  std::vector<TypePtr> fitting;
  for (const TypePtr& type : session.hostClasses()) {
    if (type->expect<ClassType>()->isOpaque() && type->isSubtypeOf(protocol))
      fitting.push_back(type);
  }
  return fitting.empty() ? nullptr : unionOf(fitting);
}

// The protocol's own signature checks the use, and gives the result its type.
Value* eitherWay(Emitter& emitter, Value* self, const TypePtr& host_classes, std::string_view name,
                 absl::FunctionRef<Operand()> typed, absl::FunctionRef<Value*()> by_entry) {
  Value* is_hosts =
      emitter.emit(Op::IsInstance, {self}, BoolType::get(), emitter.graph().keep(host_classes));
  TypePtr type;
  return emitter.select(
      emitter.emit(Op::Not, {is_hosts}, BoolType::get()),
      [&] {
        Value* result = valueOf(emitter, typed());
        type = result->type();
        return result;
      },
      [&] {
        if (!type || isPoison(type)) return emitter.poison();
        return castResult(emitter, by_entry(), type, absl::StrCat("the result of `", name, "`"));
      });
}

}  // namespace

std::optional<Operand> ProtocolMembers::get(Emitter& emitter, Value* self, std::string_view name) {
  const TypePtr host_classes = isProperty(name) ? hostClassesUnder(emitter, self->type()) : nullptr;
  if (!host_classes) return InstanceMembers::get(emitter, self, name);
  return eitherWay(
      emitter, self, host_classes, name,
      [&] { return InstanceMembers::get(emitter, self, name).value_or(emitter.none()); },
      [&] { return emitSelector(emitter, {Selector::Use::Get, std::string(name)}, {self}); });
}

bool ProtocolMembers::set(Emitter& emitter, Value* self, std::string_view name,
                          const Operand& value) {
  const TypePtr host_classes = isProperty(name) ? hostClassesUnder(emitter, self->type()) : nullptr;
  if (!host_classes) return InstanceMembers::set(emitter, self, name, value);
  eitherWay(
      emitter, self, host_classes, name,
      [&] {
        InstanceMembers::set(emitter, self, name, value);
        return emitter.none();
      },
      [&] {
        return emitSelector(emitter, {Selector::Use::Set, std::string(name)}, {self, value});
      });
  return true;
}

Operand ProtocolMembers::callMethod(Emitter& emitter, Value* self, std::string_view name,
                                    const Call& call) {
  const auto typed = [&] { return InstanceMembers::callMethod(emitter, self, name, call); };
  const TypePtr host_classes = hostClassesUnder(emitter, self->type());
  if (!host_classes) return typed();
  return eitherWay(emitter, self, host_classes, name, typed,
                   [&] { return emitGeneralCall(emitter, self, name, call); });
}

}  // namespace wick::check
