#include "wick/semantics/derived_container.h"

#include <algorithm>
#include <memory>
#include <optional>

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/members/native_members.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operators.h"
#include "wick/semantics/text.h"

namespace wick {
namespace {

Operand initializeContainer(Emitter& emitter, Value* self, const Arguments& arguments) {
  Members& members = *builtinMembers(self->type());
  members.callMethod(emitter, self, "clear", {});
  const Call& call = arguments.call;
  if (call.positional.empty() && call.keywords.empty()) return emitter.none();
  return members.callMethod(emitter, self, self->type()->is<ListType>() ? "extend" : "update",
                            call);
}

// The special methods that a plain container has only as operations.
constexpr Method kInheritedSpecials[] = {
    {"__init__(source=(), /, **entries)", initializeContainer},
    {"__iter__()",
     [](Emitter& emitter, Value* self, const Arguments&) -> Operand {
       return emitIteratorValue(emitter, self);
     }},
    {"__reversed__()",
     [](Emitter& emitter, Value* self, const Arguments&) -> Operand {
       return emitter.refine(
           emitGeneral(emitter, Special::Reversed, {self}),
           AbstractType::create(Abstract::Iterator, {self->type()->containedType(0)}));
     }},
    {"__contains__(item, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       if (!self->type()->is<DictType>()) return emitContains(emitter, arguments[0], self);
       return emitter.emit(Op::DictContains, {self, asAny(emitter, arguments[0])}, BoolType::get());
     }},
    {"__getitem__(index, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       if (!self->type()->is<DictType>()) return emitGetItem(emitter, self, arguments[0]);
       return emitDictItem(emitter, self, arguments[0]);
     }},
    {"__setitem__(index, value, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       self->type()->is<DictType>() ? emitDictStore(emitter, self, arguments[0], arguments[1])
                                    : emitSetItem(emitter, self, arguments[0], arguments[1]);
       return emitter.none();
     }},
    {"__delitem__(index, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       self->type()->is<DictType>() ? emitDictDelete(emitter, self, arguments[0])
                                    : emitDelItem(emitter, self, arguments[0]);
       return emitter.none();
     }},
};

const Method* findInheritedSpecial(std::string_view name) {
  const auto* found = std::ranges::find(kInheritedSpecials, name,
                                        [](const Method& method) { return method.signature.name; });
  return found != std::end(kInheritedSpecials) ? found : nullptr;
}

}  // namespace

Operand asContainer(Emitter& emitter, const Operand& operand) {
  const TypePtr base = operand.value != nullptr ? containerBaseOf(*operand.value->type()) : nullptr;
  return base ? Operand(emitter.refine(operand.value, base), operand.range) : operand;
}

Operand asContainerUnless(Emitter& emitter, const Operand& operand, std::string_view method) {
  const bool is_kept = operand.value == nullptr || !containerBaseOf(*operand.value->type()) ||
                       hasSpecialMethod(emitter, operand.value->type(), method);
  return is_kept ? operand : asContainer(emitter, operand);
}

bool mayOverride(Emitter& emitter, const Operand& container, std::string_view method) {
  return (hasKind(container, TypeKind::ListType) || hasKind(container, TypeKind::DictType) ||
          hasKind(container, TypeKind::SetType)) &&
         !container.fresh && emitter.subclassMayDefine(container.value->type(), method);
}

Value* splitByClass(Emitter& emitter, const Operand& container, absl::FunctionRef<Value*()> plain,
                    absl::FunctionRef<Value*()> derived) {
  Value* is_derived = emitter.emit(Op::IsDerived, {container.value}, BoolType::get());
  TypePtr type;
  return emitter.select(
      emitter.emit(Op::Not, {is_derived}, BoolType::get()),
      [&] {
        Value* result = plain();
        type = result->type();
        return result;
      },
      [&] {
        if (isPoison(type)) return emitter.poison();
        return castResult(emitter, derived(), type, "the result of a subclass's method");
      });
}

bool inheritsMethod(const TypePtr& container, std::string_view name) {
  if (name == "__reversed__" || name.ends_with("item__")) {
    return !container->is<SetType>() && findInheritedSpecial(name) != nullptr;
  }
  return findInheritedSpecial(name) != nullptr ||
         builtinMembers(container)->hasMethod(container, name);
}

Operand callInherited(Emitter& emitter, Value* self, std::string_view name, const Call& call) {
  Value* container = asContainer(emitter, self).value;
  if (isPoison(container)) return container;
  if (name == "__repr__") {
    const Operand copy =
        builtinMembers(container->type())->callMethod(emitter, container, "copy", {});
    return emitter.emit(Op::Repr, {copy.value}, StringType::get());
  }
  const Method* special = findInheritedSpecial(name);
  if (special == nullptr)
    return builtinMembers(container->type())->callMethod(emitter, container, name, call);
  const std::optional<Arguments> arguments = bindArguments(emitter, special->signature, call);
  return arguments ? special->emit(emitter, container, *arguments) : emitter.poison();
}

}  // namespace wick
