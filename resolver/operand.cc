#include "wick/resolver/operand.h"

#include "wick/types/union_type.h"

namespace wick {

TypePtr expectedOfKind(const TypePtr& expected, TypeKind kind) {
  if (!expected) return nullptr;
  const TypePtr* found = nullptr;
  for (const TypePtr& member : alternativesOf(expected)) {
    if (member->kind() != kind) continue;
    if (found != nullptr) return nullptr;
    found = &member;
  }
  return found != nullptr ? *found : nullptr;
}

}  // namespace wick
