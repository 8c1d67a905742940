#include "wick/runtime/objects/special_method.h"

#include "wick/runtime/objects/record.h"
#include "wick/types/class_type.h"

namespace wick::runtime {
namespace {

const Function* ownMethod(const Layout& layout, Protocol protocol) {
  const Function* method = layout.method(protocol);
  return layout.base != nullptr && layout.base->method(protocol) == method ? nullptr : method;
}

bool generates(const ClassType& type, Protocol protocol) {
  const ClassType::DataclassOptions& options = type.dataclassOptions();
  switch (protocol) {
    case Protocol::Eq:
      return options.eq;
    case Protocol::Lt:
    case Protocol::Le:
    case Protocol::Gt:
    case Protocol::Ge:
      return options.order;
    case Protocol::Hash:
      return options.eq && options.frozen;
    case Protocol::Repr:
      return type.isDataclass();
    default:
      return false;
  }
}

}  // namespace

SpecialMethod findSpecialMethod(Boxed value, Protocol protocol) {
  for (const Layout* layout = classOf(value); layout != nullptr; layout = layout->base) {
    if (const Function* method = ownMethod(*layout, protocol)) return {.function = method};
    const ClassType& type = *layout->type->expect<ClassType>();
    if (generates(type, protocol)) return {.dataclass = &type};
    // A NamedTuple's methods are added to a finished class, which keeps its hash.
    if (protocol == Protocol::Hash && !type.isNamedTuple() &&
        (generates(type, Protocol::Eq) || ownMethod(*layout, Protocol::Eq) != nullptr)) {
      return {.is_disabled = true};
    }
  }
  return {};
}

}  // namespace wick::runtime
