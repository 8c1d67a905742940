#include "wick/semantics/adapter.h"

#include <algorithm>

#include "wick/semantics/access.h"
#include "wick/types/types.h"

namespace wick {

bool mayBeAdapter(const TypePtr& type) {
  return std::ranges::any_of(alternativesOf(type), [](const TypePtr& member) {
    return member->is<FunctionType>() || member->isTop() || isAbstract(*member, Abstract::Callable);
  });
}

bool mayHaveAdapter(Emitter& emitter, const TypePtr& type) {
  return isAbstract(*type, Abstract::Class) ||
         (type->is<ClassType>() &&
          (hasMember(emitter, type, "__call__") || emitter.subclassMayDefine(type, "__call__")));
}

Value* unwrapFor(Emitter& emitter, Value* value, const TypePtr& wanted) {
  const auto may_be_wrapped = [&](const TypePtr& type) { return mayHaveAdapter(emitter, type); };
  if (!mayBeAdapter(value->type()) || definedBy(value, Op::WithoutAdapter) != nullptr ||
      std::ranges::none_of(alternativesOf(wanted), may_be_wrapped))
    return value;
  return emitter.emit(Op::WithoutAdapter, {value}, AnyType::get());
}

}  // namespace wick
