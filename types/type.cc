#include "wick/types/type.h"

#include "types/type_table.h"
#include "wick/types/types.h"

namespace wick {

static_assert(sizeof(TypePtr) == sizeof(void*));

void Type::destroy() const { TypeTable::destroy(this); }

bool Type::is_module() const {
  const auto* class_type = cast<ClassType>();
  return class_type != nullptr && class_type->flavor() == ClassFlavor::Module;
}

TypePtr Type::withContained(TypeArrayRef contained) const {
  return contained == containedTypes() ? TypePtr(this) : createWithContained(contained);
}

TypePtr Type::createWithContained(TypeArrayRef contained) const {
  if (contained.size() != containedTypeSize()) return ErrorType::get();
  switch (kind_) {
    case TypeKind::ListType:
      return ListType::create(contained[0]);
    case TypeKind::DictType:
      return dictOf(contained[0], contained[1]);
    case TypeKind::SetType:
      return setOf(contained[0]);
    case TypeKind::OptionalType:
      return OptionalType::create(contained[0]);
    case TypeKind::AbstractType:
      return AbstractType::create(expect<AbstractType>()->abstract(), contained);
    case TypeKind::UnionType:
      return unionOf(contained);
    case TypeKind::ClassType:
      return ClassType::apply(expect<ClassType>()->origin(), contained);
    case TypeKind::TupleType: {
      const auto* tuple = expect<TupleType>();
      return tuple->isNamed()
                 ? TupleType::createNamed(tuple->name(), tuple->fieldNames(), contained)
                 : TupleType::create(contained);
    }
    default:
      return contained.empty() ? TypePtr(this) : TypeTable::intern({kind_, contained});
  }
}

}  // namespace wick
