#include "wick/runtime/objects/record.h"

#include <algorithm>
#include <span>

#include "wick/runtime/objects/leaves.h"
#include "wick/types/class_type.h"

namespace wick::runtime {

Owned<Tuple> Tuple::make(Context& context, std::span<const Boxed> items, const Layout* layout) {
  const bool tracked = std::ranges::any_of(
      items, [](Boxed item) { return item.isPointer() && item.pointer()->tracking != 0; });
  WICK_ASSIGN(Owned<Tuple> tuple, context.allocate<Tuple>(items.size_bytes(), tracked));
  tuple->layout = layout;
  tuple->size = items.size();
  std::ranges::transform(items, tuple->data(), retain);
  return tuple;
}

std::span<Boxed> Object::attributes() const {
  return items().first(layout->type->expect<ClassType>()->attributes().size());
}

const Layout* classOf(Boxed value) {
  switch (value.kind()) {
    case Kind::Object:
      return value.as<Object>().layout;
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

}  // namespace wick::runtime
