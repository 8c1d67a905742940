#include "wick/types/var_type.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "types/type_table.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Types = absl::InlinedVector<TypePtr, 8>;

// The members without variables take their share of `actual`, and one of the others the rest.
bool matchUnion(const UnionType& formal, const TypePtr& actual, TypeEnv& env) {
  Types closed;
  Types open;
  for (const TypePtr& member : formal.getTypes()) {
    (member->hasFreeVariables() ? open : closed).push_back(member);
  }
  const TypePtr rest = subtractTypes(actual, closed);
  if (rest->is<NeverType>()) return true;
  return std::ranges::any_of(open, [&](const TypePtr& member) {
    TypeEnv trial = env;
    if (!matchTypeVariables(member, rest, trial)) return false;
    env = std::move(trial);
    return true;
  });
}

// `formal` is a list or a tuple of either kind, and `actual` a tuple of another kind.
bool matchTuple(const Type& formal, const Type& actual, TypeEnv& env) {
  if (formal.is<TupleType>()) return false;
  TypePtr element = NeverType::get();
  if (formal.is<ListType>()) {
    element = unifyTypeList(actual.containedTypes());
  } else {
    for (const TypePtr& next : actual.containedTypes()) element = joinTypes(element, next);
  }
  return element && matchTypeVariables(formal.containedType(0), element, env);
}

}  // namespace

TypePtr VarType::create(std::string_view name) {
  return TypeTable::intern({.kind = Kind, .name = name});
}

TypePtr UnknownType::create(uint32_t number) {
  return TypeTable::intern({.kind = Kind, .number = number});
}

TypePtr WildcardType::get() { return TypeTable::intern({.kind = Kind}); }

void TypeEnv::bind(const Type& variable, TypePtr type) {
  for (auto& [bound, bound_type] : bindings_) {
    if (bound == &variable) {
      bound_type = std::move(type);
      return;
    }
  }
  bindings_.emplace_back(&variable, std::move(type));
}

bool matchTypeVariables(const TypePtr& formal, const TypePtr& actual, TypeEnv& env) {
  if (actual->is<AnyType>() && !formal->is<VarType>()) {
    return std::ranges::all_of(formal->containedTypes(), [&](const TypePtr& part) {
      return matchTypeVariables(part, actual, env);
    });
  }
  if (!formal->hasFreeVariables()) return true;
  if (formal->is<VarType>()) {
    if (const Type* bound = env.find(*formal)) return unifyTypes(bound, actual) != nullptr;
    env.bind(*formal, actual);
    return true;
  }

  const auto match = [&env](const TypePtr& a, const TypePtr& b) {
    return matchTypeVariables(a, b, env);
  };
  if (actual->is<ErrorType>() || actual->is<NeverType>()) {
    // These fit any shape, and pass for each of its parts.
    return std::ranges::all_of(formal->containedTypes(),
                               [&](const TypePtr& part) { return match(part, actual); });
  }
  if (const auto* members = formal->cast<UnionType>()) return matchUnion(*members, actual, env);
  if (formal->kind() == actual->kind()) {
    return std::ranges::equal(formal->containedTypes(), actual->containedTypes(), match);
  }

  if (!formal->is<ListType>() && !formal->isSubtypeOf(AnyTupleType::get())) return false;
  if (const auto* named = actual->cast<ClassType>()) {
    return named->isNamedTuple() && match(formal, named->attributeTuple());
  }
  return actual->isSubtypeOf(AnyTupleType::get()) && matchTuple(*formal, *actual, env);
}

TypePtr substitute(const TypePtr& type, const TypeEnv& env) {
  if (!type->hasFreeVariables()) return type;
  if (type->is<VarType>()) {
    const Type* bound = env.find(*type);
    return bound != nullptr ? bound : type.get();
  }
  Types parts;
  for (const TypePtr& part : type->containedTypes()) parts.push_back(substitute(part, env));
  return type->withContained(parts);
}

}  // namespace wick
