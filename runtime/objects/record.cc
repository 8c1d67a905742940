#include "wick/runtime/objects/record.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>

#include "wick/runtime/objects/host_view.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/types/class_type.h"
#include "wick/types/tensor_type.h"

namespace wick::runtime {

Owned<Tuple> Tuple::make(Vm& vm, std::span<const Boxed> items, const Layout* layout) {
  const bool tracked = std::ranges::any_of(
      items, [](Boxed item) { return item.isPointer() && item.pointer()->tracking != 0; });
  WICK_ASSIGN(Owned<Tuple> tuple, vm.allocate<Tuple>(items.size_bytes(), tracked));
  tuple->layout = layout;
  tuple->size = items.size();
  std::ranges::transform(items, tuple->data(), retain);
  return tuple;
}

std::span<Boxed> Object::attributes() const {
  return items().first(layout->type->expect<ClassType>()->attributes().size());
}

Failure raiseUnset(Vm& vm, const Object& object, size_t slot) {
  const ClassType& type = *object.layout->type->expect<ClassType>();
  const std::string& name = type.attributes()[slot].name;
  if (type.name() == "<locals>") {
    return vm.raiseJoined(ExceptionKind::NameError,
                          {"cannot access free variable '", name,
                           "' where it is not associated with a value in enclosing scope"});
  }
  return vm.raiseJoined(ExceptionKind::AttributeError,
                        {"'", type.name(), "' object has no attribute '", name, "'"});
}

const Layout* classOf(Boxed value) {
  switch (value.kind()) {
    case Kind::Object:
      return value.as<Object>().layout;
    case Kind::List:
    case Kind::Dict:
    case Kind::Set: {
      const Boxed instance = static_cast<const Derivable*>(value.pointer())->instance;
      return instance.isNone() ? nullptr : instance.as<Object>().layout;
    }
    case Kind::EnumMember:
      return value.as<EnumMember>().layout;
    case Kind::Tuple: {
      const Layout* layout = value.as<Tuple>().layout;
      return layout != nullptr && layout->type->is<ClassType>() ? layout : nullptr;
    }
    default:
      return nullptr;
  }
}

const Layout* classOf(Vm& vm, Boxed value) {
  if (!value.is<Opaque>() || isHostView(value)) return classOf(value);
  const IValue& opaque = value.as<Opaque>().value;
  return &vm.layoutOf(opaque.isTensor() ? *TensorType::get() : *opaque.statedType());
}

bool isOfSubclass(Vm& vm, Boxed value, Boxed other) {
  const Layout* layout = classOf(vm, value);
  if (layout == nullptr) return false;
  const Layout* const wanted = classOf(vm, other);
  if (wanted == nullptr) return value.kind() == other.kind();
  do {
    layout = layout->base;
  } while (layout != nullptr && layout != wanted);
  return layout != nullptr;
}

}  // namespace wick::runtime
