#include "wick/runtime/objects/special_method.h"

#include "wick/runtime/objects/record.h"
#include "wick/types/class_type.h"

namespace wick::runtime {
namespace {

const Function* ownMethod(const Layout& layout, Special protocol) {
  const Function* method = layout.method(protocol);
  return method != nullptr && layout.base != nullptr && layout.base->method(protocol) == method
             ? nullptr
             : method;
}

bool generates(const ClassType& type, Special protocol) {
  const ClassType::DataclassOptions& options = type.dataclassOptions();
  switch (protocol) {
    case Special::Eq:
      return options.eq;
    case Special::Lt:
    case Special::Le:
    case Special::Gt:
    case Special::Ge:
      return options.order;
    case Special::Hash:
      return options.eq && options.frozen;
    case Special::Repr:
      return type.isDataclass();
    default:
      return false;
  }
}

}  // namespace

SpecialMethod findSpecialMethod(Vm& vm, Boxed value, Special protocol) {
  const Layout* const start = value.is<Object>() ? value.as<Object>().layout : classOf(vm, value);
  for (const Layout* layout = start; layout != nullptr; layout = layout->base) {
    const auto* own = layout->type->cast<ClassType>();
    if (protocol == Special::Hash && own != nullptr && own->disablesHash())
      return {.is_disabled = true};
    if (const Function* method = ownMethod(*layout, protocol)) return {.function = method};
    if (own == nullptr) break;
    const ClassType& type = *own;
    if (generates(type, protocol)) return {.dataclass = &type};
    // A NamedTuple's methods are added to a finished class, which keeps its hash.
    if (protocol == Special::Hash && !type.isNamedTuple() &&
        (generates(type, Special::Eq) || ownMethod(*layout, Special::Eq) != nullptr)) {
      return {.is_disabled = true};
    }
  }
  return {};
}

}  // namespace wick::runtime
