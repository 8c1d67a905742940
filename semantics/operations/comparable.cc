#include "wick/semantics/operations/comparable.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/adapter.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick {
namespace {

bool isUnknown(const TypePtr& type) { return isPoison(type) || type->isTop(); }

bool definesEqualityWith(Emitter& emitter, const TypePtr& type, const TypePtr& other) {
  if (!hasSpecialMethod(emitter, type, "__eq__")) return false;
  const TypePtr parameter = findMembers(emitter, type)->parameterType(type, "__eq__", 0, {});
  return !parameter || other->isSubtypeOf(parameter) || (isNumber(other) && isNumber(parameter));
}

bool ordersByFields(const ClassType* type) {
  return type != nullptr && (type->dataclassOptions().order || ordersByFields(type->base()));
}

// A NamedTuple can contain itself, so the walk through types needs an end.
bool couldOrder(Emitter& emitter, const TypePtr& a, const TypePtr& b, size_t depth) {
  if (isUnknown(a) || isUnknown(b) || depth > kMaxTypeDepth) return true;
  if (a->isUnionType()) {
    return std::ranges::all_of(alternativesOf(a), [&](const TypePtr& member) {
      return couldOrder(emitter, member, b, depth + 1);
    });
  }
  if (b->isUnionType()) {
    // Nested unions would make the walk exponential. What they hide is found as the script runs.
    return std::ranges::all_of(alternativesOf(b), [&](const TypePtr& member) {
      return couldOrder(emitter, a, member, std::max(depth + 1, kMaxTypeDepth));
    });
  }
  if (isNumber(a) && isNumber(b)) return !a->is<ComplexType>() && !b->is<ComplexType>();
  if (hasSpecialMethod(emitter, a, "__lt__") || hasSpecialMethod(emitter, b, "__gt__")) return true;
  if (const TypePtr container = containerBaseOf(*a))
    return couldOrder(emitter, container, b, depth + 1);
  if (const TypePtr container = containerBaseOf(*b))
    return couldOrder(emitter, a, container, depth + 1);
  if (isTuple(a) && isTuple(b)) {
    const auto first = [](const TypePtr& tuple) {
      return tupleLength(tuple) > 0U ? staticElementTypes(tuple)->front() : tupleItemType(tuple);
    };
    return couldOrder(emitter, first(a), first(b), depth + 1);
  }
  if (isBytesLike(*a) && isBytesLike(*b)) return true;
  if (a->kind() != b->kind()) return false;
  if (a->is<ListType>()) {
    return couldOrder(emitter, a->containedType(0), b->containedType(0), depth + 1);
  }
  if (const auto* type = a->cast<ClassType>()) {
    return ordersByFields(type) && (a->isSubtypeOf(b) || b->isSubtypeOf(a));
  }
  return a->is<StringType>() || a->is<SetType>() ||
         (isAbstract(*a, Abstract::FrozenSet) && isAbstract(*b, Abstract::FrozenSet));
}

}  // namespace

bool couldEqual(Emitter& emitter, const TypePtr& a, const TypePtr& b) {
  if (a == b || isUnknown(a) || isUnknown(b) || a->is<AbstractType>() || b->is<AbstractType>())
    return true;
  if (a->isUnionType()) {
    return std::ranges::any_of(
        alternativesOf(a), [&](const TypePtr& member) { return couldEqual(emitter, b, member); });
  }
  if (b->isUnionType()) return couldEqual(emitter, b, a);
  if ((mayBeAdapter(a) && mayHaveAdapter(emitter, b)) ||
      (mayBeAdapter(b) && mayHaveAdapter(emitter, a)))
    return true;
  if (const TypePtr container = containerBaseOf(*a))
    return couldEqual(emitter, b, container) || definesEqualityWith(emitter, a, b);
  if (containerBaseOf(*b)) return couldEqual(emitter, b, a);
  // Lists can both be empty, and objects can be of a subclass that defines equality.
  return a->kind() == b->kind() || (isBytesLike(*a) && isBytesLike(*b)) ||
         (isNumber(a) && isNumber(b)) || (isTuple(a) && isTuple(b)) || a->isSubtypeOf(b) ||
         b->isSubtypeOf(a) || definesEqualityWith(emitter, a, b) ||
         definesEqualityWith(emitter, b, a);
}

bool isSoughtAsItIs(Emitter& emitter, const Operand& sought, const TypePtr& held) {
  if (sought.value == nullptr) return false;
  const TypePtr& type = sought.value->type();
  if (type->is<AnyType>()) return true;
  // A Tensor is converted to a number, and what is not known yet is learnt from the conversion.
  if (type->is<TensorType>() || type->hasFreeVariables() || held->hasFreeVariables() ||
      type->isSubtypeOf(held))
    return false;
  const bool are_strangers = type->is<ClassType>() && held->is<ClassType>() &&
                             !(isTuple(type) && isTuple(held)) && !held->isSubtypeOf(type) &&
                             !definesEqualityWith(emitter, type, held) &&
                             !definesEqualityWith(emitter, held, type);
  return !are_strangers && couldEqual(emitter, type, held);
}

bool couldOrder(Emitter& emitter, const TypePtr& a, const TypePtr& b) {
  return couldOrder(emitter, a, b, 0);
}

bool requireOrder(Emitter& emitter, const TypePtr& type, SourceRange range) {
  if (type->hasError() || couldOrder(emitter, type, type)) return true;
  Diagnostic& diagnostic =
      emitter.error(Code::UnsupportedOperator, range,
                    absl::StrCat("values of type ", quoted(type), " can't be put in order"));
  diagnostic.note("they are compared with `<`, which doesn't work on them");
  const auto* class_type = type->cast<ClassType>();
  if (NoneType::get()->isSubtypeOf(type)) {
    diagnostic.help("leave out each None first: `[x for x in xs if x is not None]`");
  } else if (class_type != nullptr && class_type->isEnum()) {
    diagnostic.help("order the members by their values: `key=lambda member: member.value`");
  } else if (class_type != nullptr) {
    diagnostic.help(
        absl::StrCat("pass a `key=` that gives a number or a str, or define `__lt__` "
                     "in class `",
                     class_type->name(), "`"));
  } else {
    diagnostic.help("pass a `key=` that gives a number, a str, or a tuple of those");
  }
  return false;
}

}  // namespace wick
