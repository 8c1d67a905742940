#include "wick/types/host_type.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "wick/types/types.h"

namespace wick {

TypePtr hostTypeOf(const TypePtr& type) {
  switch (type->kind()) {
    case TypeKind::ObjectType:
      return AnyType::get();
    case TypeKind::AbstractType: {
      const TypePtr container = containerFor(*type->expect<AbstractType>());
      return container && !container->hasError() ? hostTypeOf(container) : AnyType::get();
    }
    case TypeKind::DictType: {
      // A key must stay hashable.
      const TypePtr item = hostTypeOf(type->containedType(1));
      return item == type->containedType(1) ? type : dictOf(type->containedType(0), item);
    }
    case TypeKind::ListType:
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
    case TypeKind::OptionalType:
    case TypeKind::UnionType: {
      absl::InlinedVector<TypePtr, 4> parts;
      bool differs = false;
      for (const TypePtr& part : type->containedTypes())
        differs = parts.emplace_back(hostTypeOf(part)) != part || differs;
      return differs ? type->withContained(parts) : type;
    }
    default:
      if (const TypePtr container = containerBaseOf(*type)) return container;
      return type;
  }
}

bool isHandleType(const Type& type) {
  return type.is<ObjectType>() || type.is<FunctionType>() || isAbstract(type, Abstract::Iterator) ||
         isAbstract(type, Abstract::Generator) || isAbstract(type, Abstract::Callable) ||
         (type.is<ClassType>() && type.expect<ClassType>()->isInterface());
}

bool holdsHandles(const Type& type) {
  return isHandleType(type) || std::ranges::any_of(type.containedTypes(), [](const TypePtr& part) {
           return holdsHandles(*part);
         });
}

}  // namespace wick
