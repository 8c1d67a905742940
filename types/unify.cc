#include "wick/types/unify.h"

#include <cstddef>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/container/inlined_vector.h"
#include "wick/types/abstract_type.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// NamedTuples can nest without limit, so only the outermost are taken apart.
enum class NamedTuples : bool { StayWhole, CountAsTuples };

TypePtr unify(const TypePtr& a, const TypePtr& b, NamedTuples named_tuples);

TypePtr nearestCommonBase(const ClassType* a, const ClassType* b) {
  absl::flat_hash_set<const ClassType*> bases;
  for (; a != nullptr; a = a->base()) bases.insert(a);
  while (b != nullptr && !bases.contains(b)) b = b->base();
  return b;
}

TypePtr unifyTuples(const Type& a, const Type& b, NamedTuples named_tuples) {
  const TypeArrayRef left = a.containedTypes();
  const TypeArrayRef right = b.containedTypes();
  if (a.is<VarTupleType>() || b.is<VarTupleType>()) {
    TypePtr element = NeverType::get();
    for (const TypeArrayRef side : {left, right}) {
      for (const TypePtr& next : side) {
        element = unify(element, next, named_tuples);
        if (!element) return nullptr;
      }
    }
    return VarTupleType::create(element);
  }

  if (left.size() != right.size()) return nullptr;
  absl::InlinedVector<TypePtr, 8> elements;
  for (size_t i = 0; i < left.size(); ++i) {
    elements.push_back(unify(left[i], right[i], named_tuples));
    if (!elements.back()) return nullptr;
  }
  return TupleType::create(elements);
}

bool isTuple(const Type& type) { return type.is<TupleType>() || type.is<VarTupleType>(); }

TypePtr asPlainTuple(const TypePtr& type) {
  const auto* named = type->cast<ClassType>();
  return named != nullptr && named->isNamedTuple() ? named->attributeTuple() : type;
}

TypePtr unify(const TypePtr& a, const TypePtr& b, NamedTuples named_tuples) {
  if (a == b || a->is<ErrorType>() || (a->is<AnyType>() && !b->is<ErrorType>())) return a;
  if (a->isSubtypeOf(b)) return b;
  if (b->isSubtypeOf(a)) return a;

  const TypePtr& none = NoneType::get();
  if (none->isSubtypeOf(a) || none->isSubtypeOf(b)) {
    const TypePtr rest = unify(subtractTypes(a, {none}), subtractTypes(b, {none}), named_tuples);
    return rest ? OptionalType::create(rest) : nullptr;
  }
  if (a->is<TensorType>() && b->is<TensorType>()) {
    return a->expect<TensorType>()->merge(*b->expect<TensorType>());
  }
  if (isTuple(*a) && isTuple(*b)) return unifyTuples(*a, *b, named_tuples);
  if (a->kind() == b->kind() && (a->is<FutureType>() || a->is<AwaitType>())) {
    const TypePtr element = unify(a->containedType(0), b->containedType(0), named_tuples);
    return element ? a->withContained({element}) : nullptr;
  }
  if (isAbstract(*a, Abstract::Class) && isAbstract(*b, Abstract::Class)) {
    return a->withContained({joinTypes(a->containedType(0), b->containedType(0))});
  }
  if (a->is<ClassType>() && b->is<ClassType>()) {
    TypePtr base = nearestCommonBase(a->expect<ClassType>(), b->expect<ClassType>());
    if (base) return base;
  }
  if (named_tuples == NamedTuples::CountAsTuples) {
    const TypePtr left = asPlainTuple(a);
    const TypePtr right = asPlainTuple(b);
    if (isTuple(*left) && isTuple(*right)) {
      return unifyTuples(*left, *right, NamedTuples::StayWhole);
    }
  }
  return nullptr;
}

}  // namespace

TypePtr unifyTypes(const TypePtr& a, const TypePtr& b) {
  return unify(a, b, NamedTuples::CountAsTuples);
}

TypePtr unifyTypeList(TypeArrayRef types) {
  if (types.empty()) return nullptr;
  TypePtr unified = types.front();
  for (const TypePtr& type : types.slice(1)) {
    unified = unifyTypes(unified, type);
    if (!unified) break;
  }
  return unified;
}

TypePtr joinTypes(const TypePtr& a, const TypePtr& b) {
  TypePtr unified = unifyTypes(a, b);
  return unified ? std::move(unified) : unionOf({a, b});
}

}  // namespace wick
