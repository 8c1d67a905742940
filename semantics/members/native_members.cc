#include "wick/semantics/members/native_members.h"

#include <algorithm>

#include "wick/resolver/documentation.h"
#include "wick/semantics/access.h"
#include "wick/semantics/general.h"
#include "wick/semantics/members/native_function.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// Operators by the names of their methods, as in `key=scores.__getitem__`.
constexpr Method kContainerOperators[] = {
    {"__len__()",
     [](Emitter& emitter, Value* self, const Arguments&) -> Operand {
       return emitLen(emitter, self);
     }},
    {"__getitem__(index, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return emitGetItem(emitter, self, arguments[0]);
     }},
    {"__contains__(item, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       return emitContains(emitter, arguments[0], self);
     }},
};

template <Special kMethod>
Operand callSpecial(Emitter& emitter, Value* self, const Arguments&) {
  return emitGeneral(emitter, kMethod, {self});
}

constexpr Method kUniversalMethods[] = {
    {"__repr__()", callSpecial<Special::Repr>},
    {"__str__()", callSpecial<Special::Str>},
    {"__hash__()", callSpecial<Special::Hash>},
};

const Method* findIn(absl::Span<const Method> methods, std::string_view name) {
  const auto* found =
      std::ranges::find(methods, name, [](const Method& method) { return method.signature.name; });
  return found != methods.end() ? found : nullptr;
}

}  // namespace

const Method* NativeMembers::findMethod(const TypePtr& self, std::string_view name) const {
  if (const Method* method = findIn(methods_, name)) return method;
  // The runtime goes by the real class, which for these types may be one that is calling its base.
  const bool may_be_derived =
      self->is<ClassType>() || self->is<ListType>() || self->is<DictType>() || self->is<SetType>();
  if (const Method* method = may_be_derived ? nullptr : findIn(kUniversalMethods, name))
    return method;
  return isNumber(self) ? nullptr : findIn(kContainerOperators, name);
}

bool NativeMembers::hasMethod(const TypePtr& self, std::string_view name) {
  return findMethod(self, name) != nullptr ||
         (NativeFunction(owner_, name) && !hasAttribute(self, name));
}

Operand NativeMembers::callMethod(Emitter& emitter, Value* self, std::string_view name,
                                  const Call& call) {
  if (const Method* method = findMethod(self->type(), name)) {
    const std::optional<Arguments> arguments = bindArguments(emitter, method->signature, call);
    return arguments ? method->emit(emitter, self, *arguments) : emitter.poison();
  }
  const NativeFunction function(owner_, name);
  return function.call(emitter, function.isMethod() ? self : nullptr, call);
}

TypePtr NativeMembers::parameterType(const TypePtr& self, std::string_view method, size_t position,
                                     std::string_view keyword) {
  if (const Method* found = findMethod(self, method)) {
    const bool is_known = found->first_parameter != nullptr && position == 0 && keyword.empty();
    return is_known ? found->first_parameter(self) : nullptr;
  }
  const NativeFunction function(owner_, method);
  if (!function) return nullptr;
  return function.parameterType(function.isMethod() ? self : nullptr, position, keyword);
}

bool NativeMembers::acceptsRest(const TypePtr& self, std::string_view method) {
  // Only `format` can do something with a number of arguments that is not known.
  return owner_ == "str" && method == "format";
}

TypePtr NativeMembers::boundMethodType(const TypePtr& self, std::string_view method) {
  const NativeFunction function(owner_, method);
  return function ? function.valueType(self) : nullptr;
}

void NativeMembers::documentMember(const TypePtr& self, std::string_view name, Documentation& out) {
  if (const Method* method = findMethod(self, name)) {
    out.spelling = method->signature.text;
  } else {
    NativeFunction(owner_, name).document(out);
  }
}

std::vector<std::string> NativeMembers::names(const TypePtr& self) {
  std::vector<std::string> names;
  names.reserve(methods_.size() + nativeRowsOf(owner_).size());
  for (const Method& method : methods_) names.emplace_back(method.signature.name);
  for (const NativeRow& row : nativeRowsOf(owner_)) names.emplace_back(row.name);
  return names;
}

}  // namespace wick
