#include "wick/types/gradual.h"

#include <algorithm>
#include <cstddef>

#include "absl/container/inlined_vector.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// An abstract type's items are checked as they are read, so nothing is checked here. As in mypy,
// they may be ints where floats are wanted.
bool mayPassAsAbstract(const Type& from, const AbstractType& to) {
  const TypePtr seen = seenAs(from, to.abstract());
  if (!seen) return false;
  for (size_t i = 0; i < to.containedTypeSize(); ++i) {
    const TypePtr& given = seen->containedType(i);
    const TypePtr& wanted = to.containedType(i);
    const auto is_promoted = [&](const TypePtr& part) {
      const bool is_int = part->is<IntType>() || part->is<BoolType>();
      return passageBetween(*part, *wanted) != Passage::Refused ||
             (is_int &&
              (FloatType::get()->isSubtypeOf(wanted) || IntType::get()->isSubtypeOf(wanted)));
    };
    switch (to.varianceOf(i)) {
      case Variance::Covariant:
        if (!std::ranges::all_of(alternativesOf(given), is_promoted)) return false;
        break;
      case Variance::Contravariant:
        if (passageBetween(*wanted, *given) == Passage::Refused) return false;
        break;
      case Variance::Invariant:
        if (!meetTypes(given, wanted)) return false;
    }
  }
  return true;
}

Passage passageBetweenTuples(const Type& from, const Type& to) {
  const bool is_open = from.is<VarTupleType>() && to.is<TupleType>();
  if (is_open && !from.containedType(0)->is<AnyType>()) return Passage::Refused;
  if (from.is<TupleType>() && to.is<TupleType>() && !areBuiltAlike(from, to))
    return Passage::Refused;
  Passage worst = is_open ? Passage::Checked : Passage::Free;
  for (size_t i = 0; i < from.containedTypeSize() && !is_open; ++i) {
    worst = std::max(worst, passageBetween(*from.containedType(i),
                                           *to.containedType(to.is<TupleType>() ? i : 0)));
  }
  return worst;
}

bool mayPassAsFunction(const Type& from, const FunctionType& to) {
  const auto may_pass = [](const TypePtr& a, const TypePtr& b) {
    return passageBetween(*a, *b) != Passage::Refused;
  };
  if (isAbstract(from, Abstract::Callable) || isAbstract(from, Abstract::Class))
    return may_pass(from.containedType(0), to.result());
  if (const TypePtr callable = from.is<ClassType>() ? seenAs(from, Abstract::Callable) : nullptr)
    return may_pass(callable->containedType(0), to.result());
  const auto* function = from.cast<FunctionType>();
  return function != nullptr && may_pass(function->result(), to.result()) &&
         std::ranges::equal(to.parameters(), function->parameters(), may_pass);
}

}  // namespace

bool areBuiltAlike(const Type& a, const Type& b) {
  if (a.kind() != b.kind() || a.containedTypeSize() != b.containedTypeSize()) return false;
  if (const auto* abstract = a.cast<AbstractType>()) return isAbstract(b, abstract->abstract());
  if (const auto* named = a.cast<ClassType>())
    return named->isApplication() && &named->origin() == &b.expect<ClassType>()->origin();
  return a.containedTypeSize() != 0;
}

bool refines(const Type& precise, const Type& loose) {
  if (&precise == &loose || loose.is<AnyType>()) return true;
  return loose.hasAny() && areBuiltAlike(precise, loose) && !loose.is<FunctionType>() &&
         std::ranges::equal(precise.containedTypes(), loose.containedTypes(),
                            [](const TypePtr& a, const TypePtr& b) { return refines(*a, *b); });
}

TypePtr meetTypes(const TypePtr& a, const TypePtr& b) {
  if (refines(*a, *b)) return a;
  if (refines(*b, *a)) return b;
  if (!a->hasAny() || !areBuiltAlike(*a, *b) || a->is<FunctionType>()) return nullptr;
  absl::InlinedVector<TypePtr, 4> parts;
  for (size_t i = 0; i < a->containedTypeSize(); ++i) {
    parts.push_back(meetTypes(a->containedType(i), b->containedType(i)));
    if (!parts.back()) return nullptr;
  }
  return a->createWithContained(parts);
}

Passage passageBetween(const Type& from, const Type& to) {
  if (from.isSubtypeOf(to)) return Passage::Free;
  if (from.is<AnyType>()) return Passage::Checked;
  if (const auto* alternatives = from.cast<UnionType>()) {
    Passage worst = Passage::Free;
    for (const TypePtr& one : alternatives->getTypes())
      worst = std::max(worst, passageBetween(*one, to));
    return worst;
  }
  const TypePtr container = containerBaseOf(from);
  if (container && container->kind() == to.kind()) return passageBetween(*container, to);
  switch (to.kind()) {
    case TypeKind::OptionalType:
    case TypeKind::UnionType: {
      Passage best = Passage::Refused;
      for (const TypePtr& one : to.expect<UnionType>()->getTypes()) {
        best = std::min(best, passageBetween(from, *one));
      }
      return best;
    }
    case TypeKind::ListType:
    case TypeKind::DictType:
    case TypeKind::SetType:
      if (refines(from, to)) return Passage::Free;
      return meetTypes(&from, &to) ? Passage::Checked : Passage::Refused;
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
      if (const auto* named = from.cast<ClassType>(); named != nullptr && named->isNamedTuple()) {
        return passageBetweenTuples(*named->attributeTuple(), to);
      }
      if (!from.is<TupleType>() && !from.is<VarTupleType>()) return Passage::Refused;
      return passageBetweenTuples(from, to);
    case TypeKind::ClassType:
      if (container && from.expect<ClassType>()->derivesFrom(*to.expect<ClassType>()))
        return meetTypes(container, containerBaseOf(to)) ? Passage::Checked : Passage::Refused;
      return from.is<ClassType>() && meetTypes(&from, &to) ? Passage::Free : Passage::Refused;
    case TypeKind::FunctionType:
      return mayPassAsFunction(from, *to.expect<FunctionType>()) ? Passage::Checked
                                                                 : Passage::Refused;
    case TypeKind::AbstractType:
      if (isAbstract(from, Abstract::Class) && isAbstract(to, Abstract::Class)) {
        return std::max(Passage::Checked,
                        passageBetween(*from.containedType(0), *to.containedType(0)));
      }
      return mayPassAsAbstract(from, *to.expect<AbstractType>()) ? Passage::Free : Passage::Refused;
    default:
      return Passage::Refused;
  }
}

}  // namespace wick
