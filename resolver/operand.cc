#include "wick/resolver/operand.h"

#include "wick/types/types.h"

namespace wick {

namespace {

// A container that is made to be an `Any` can hold anything.
TypePtr loosestOfKind(TypeKind kind) {
  const TypePtr& any = AnyType::get();
  if (kind == TypeKind::ListType) return ListType::create(any);
  if (kind == TypeKind::SetType) return setOf(any);
  return kind == TypeKind::DictType ? dictOf(any, any) : nullptr;
}

// The container of this kind that an abstract type suggests, or null.
TypePtr displayFor(const Type& type, TypeKind kind) {
  const auto* abstract = type.cast<AbstractType>();
  const TypePtr loosest = abstract != nullptr ? loosestOfKind(kind) : nullptr;
  if (!loosest || loosest->containedTypeSize() != type.containedTypeSize() ||
      !seenAs(*loosest, abstract->abstract()))
    return nullptr;
  TypePtr made = loosest->createWithContained(type.containedTypes());
  return made->is<ErrorType>() ? nullptr : made;
}

}  // namespace

TypePtr expectedOfKind(const TypePtr& expected, TypeKind kind) {
  if (!expected) return nullptr;
  if (expected->is<AnyType>()) return loosestOfKind(kind);
  TypePtr found;
  for (const TypePtr& member : alternativesOf(expected)) {
    TypePtr candidate = member->kind() == kind ? member : displayFor(*member, kind);
    if (!candidate) continue;
    if (found) return nullptr;
    found = std::move(candidate);
  }
  return found;
}

}  // namespace wick
