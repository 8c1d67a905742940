// Operators and methods of set. Each builds its result in the steps that CPython takes, because
// they decide the order of the items. `Other` is a Set or a List.

#include "wick/runtime/objects/set.h"

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

// Calls `visit(item, hash)`, which gives a Result<bool>, until it gives false.
template <typename Visit>
Result<bool> allItems(Context& context, const Set& set, Visit visit) {
  return set.all(context, visit);
}
template <typename Visit>
Result<bool> allItems(Context& context, const List& list, Visit visit) {
  for (size_t i = 0; i < list.size; ++i) {
    WICK_TRY(context.charge(1));
    WICK_ASSIGN(const Owned<> item, list.get(context, i));
    WICK_ASSIGN(const int64_t hash, hashOf(context, item.get()));
    const Result<bool> result = visit(item.get(), hash);
    if (!result.ok() || !*result) return result;
  }
  return true;
}

// The same, but it stops only at a Failure.
template <typename Other, typename Visit>
Result<> forEachItem(Context& context, const Other& other, Visit visit) {
  WICK_TRY(allItems(context, other, [&](Boxed item, int64_t hash) -> Result<bool> {
    WICK_TRY(visit(item, hash));
    return true;
  }));
  return {};
}

template <typename Other>
Result<> update(Context& context, Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    return set.update(context, other);
  } else {
    return forEachItem(context, other,
                       [&](Boxed item, int64_t hash) { return set.add(context, item, hash); });
  }
}

template <typename Other>
Owned<Set> collect(Context& context, const Layout& result, const Other& other) {
  WICK_ASSIGN(Owned<Set> set, Set::make(context, result));
  WICK_TRY(update(context, *set, other));
  return set;
}

// The items of `source` for which being in `filter` is as `wanted`.
template <typename Other>
Owned<Set> select(Context& context, const Layout& result, const Other& source, const Set& filter,
                  bool wanted) {
  WICK_ASSIGN(Owned<Set> selected, Set::make(context, result));
  WICK_TRY(forEachItem(context, source, [&](Boxed item, int64_t hash) -> Result<> {
    WICK_ASSIGN(const bool found, filter.contains(context, item, hash));
    return found == wanted ? selected->add(context, item, hash) : Result<>();
  }));
  return selected;
}

template <typename Other>
Owned<Set> unite(Context& context, const Layout& result, const Set& set, const Other& other) {
  WICK_ASSIGN(Owned<Set> united, collect(context, result, set));
  if (Boxed(set) != Boxed(other)) WICK_TRY(update(context, *united, other));
  return united;
}

template <typename Other>
Owned<Set> intersect(Context& context, const Layout& result, const Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    if (&set == &other) return collect(context, result, set);
    if (set.size < other.size) return select(context, result, set, other, /*wanted=*/true);
  }
  return select(context, result, other, set, /*wanted=*/true);
}

template <typename Other>
Result<> intersectInPlace(Context& context, Set& set, const Other& other) {
  WICK_ASSIGN(const Owned<Set> common, intersect(context, *set.layout, set, other));
  set.swapItems(*common);
  return {};
}

template <typename Other>
Result<> discardAll(Context& context, Set& set, const Other& other) {
  WICK_TRY(forEachItem(context, other,
                       [&](Boxed item, int64_t hash) { return set.discard(context, item, hash); }));
  return set.tidy(context);
}

template <typename Other>
Result<> subtractInPlace(Context& context, Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    if (&set == &other) {
      set.clear(context.heap());
      return {};
    }
    if (other.size / 8 > set.size) {
      WICK_ASSIGN(const Owned<Set> common, intersect(context, *set.layout, set, other));
      return discardAll(context, set, *common);
    }
  }
  return discardAll(context, set, other);
}

template <typename Other>
Owned<Set> subtract(Context& context, const Layout& result, const Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    if (set.size / 4 <= other.size) return select(context, result, set, other, /*wanted=*/false);
  }
  WICK_ASSIGN(Owned<Set> rest, collect(context, result, set));
  WICK_TRY(subtractInPlace(context, *rest, other));
  return rest;
}

Result<> toggleAll(Context& context, Set& set, const Set& other) {
  if (&set == &other) {
    set.clear(context.heap());
    return {};
  }
  return forEachItem(context, other, [&](Boxed item, int64_t hash) -> Result<> {
    WICK_ASSIGN(const bool found, set.discard(context, item, hash));
    return found ? Result<>() : set.add(context, item, hash);
  });
}

Result<> toggleAllListed(Context& context, Set& set, const List& list) {
  WICK_ASSIGN(const Owned<Set> other, collect(context, *set.layout, list));
  return toggleAll(context, set, *other);
}

template <typename Other>
Owned<Set> symmetricDifference(Context& context, const Layout& result, const Set& set,
                               const Other& other) {
  WICK_ASSIGN(Owned<Set> toggled, collect(context, result, other));
  WICK_TRY(toggleAll(context, *toggled, set));
  return toggled;
}

Result<bool> isSubsetOfList(Context& context, const Set& set, const List& list) {
  WICK_ASSIGN(const Owned<Set> common, intersect(context, *set.layout, set, list));
  return common->size == set.size;
}

template <typename Other>
Result<bool> isSuperset(Context& context, const Set& set, const Other& other) {
  return allItems(context, other,
                  [&](Boxed item, int64_t hash) { return set.contains(context, item, hash); });
}

template <typename Other>
Result<bool> isDisjoint(Context& context, const Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    if (set.size < other.size) return isDisjoint(context, other, set);
  }
  return allItems(context, other, [&](Boxed item, int64_t hash) -> Result<bool> {
    WICK_ASSIGN(const bool found, set.contains(context, item, hash));
    return !found;
  });
}

template <bool kMustExist>
Result<> removeItem(Context& context, Set& set, Boxed item) {
  WICK_ASSIGN(const int64_t hash, hashOf(context, item));
  WICK_ASSIGN(const bool found, set.discard(context, item, hash));
  if (kMustExist && !found) return context.raise(ExceptionKind::KeyError, item);
  return {};
}

Owned<> pop(Context& context, Set& set) {
  if (set.size == 0) return context.raise(ExceptionKind::KeyError, "pop from an empty set");
  return set.pop(context);
}

Failure raiseChanged(Context& context) {
  return context.raise(ExceptionKind::RuntimeError, "Set changed size during iteration");
}

Result<int64_t> next(Context& context, const Set& set, int64_t position, int64_t size) {
  if (set.size != static_cast<size_t>(size)) return raiseChanged(context);
  const int64_t found = set.next(position);
  const int64_t skipped = (found >= 0 ? found : static_cast<int64_t>(set.slot_count)) - position;
  if (skipped > 0) WICK_TRY(context.chargeBytes(static_cast<size_t>(skipped) * sizeof(Set::Slot)));
  return found;
}

// A script may have run since `next` found the position.
Result<Boxed> itemAt(Context& context, const Set& set, int64_t position) {
  if (static_cast<size_t>(position) >= set.slot_count || set.itemAt(position).isUnset()) {
    return raiseChanged(context);
  }
  return set.itemAt(position);
}

}  // namespace

WICK_NATIVE(SetLen, [](const Set& set) { return static_cast<int64_t>(set.size); });
WICK_NATIVE(SetContains, [](Context& context, const Set& set, Boxed item) {
  return set.contains(context, item);
});
WICK_NATIVE(SetNext, next);
WICK_NATIVE(SetItemAt, itemAt);

WICK_NATIVE(SetAdd, [](Context& context, Set& set, Boxed item) { return set.add(context, item); });
WICK_NATIVE(SetRemove, removeItem</*kMustExist=*/true>);
WICK_NATIVE(SetDiscard, removeItem</*kMustExist=*/false>);
WICK_NATIVE(SetPop, pop);
WICK_NATIVE(SetClear, [](Context& context, Set& set) { set.clear(context.heap()); });
WICK_NATIVE(SetCopy, collect<Set>);
WICK_NATIVE(SetUnion, unite<Set>);
WICK_NATIVE(SetUnionList, unite<List>);
WICK_NATIVE(SetIntersection, intersect<Set>);
WICK_NATIVE(SetIntersectionList, intersect<List>);
WICK_NATIVE(SetDifference, subtract<Set>);
WICK_NATIVE(SetDifferenceList, subtract<List>);
WICK_NATIVE(SetSymmetricDifference, symmetricDifference<Set>);
WICK_NATIVE(SetSymmetricDifferenceList, symmetricDifference<List>);
WICK_NATIVE(SetUpdate, update<Set>);
WICK_NATIVE(SetUpdateList, update<List>);
WICK_NATIVE(SetIntersectionUpdate, intersectInPlace<Set>);
WICK_NATIVE(SetIntersectionUpdateList, intersectInPlace<List>);
WICK_NATIVE(SetDifferenceUpdate, subtractInPlace<Set>);
WICK_NATIVE(SetDifferenceUpdateList, subtractInPlace<List>);
WICK_NATIVE(SetSymmetricDifferenceUpdate, toggleAll);
WICK_NATIVE(SetSymmetricDifferenceUpdateList, toggleAllListed);
WICK_NATIVE(SetIsSubset, [](Context& context, const Set& set, const Set& other) {
  return set.isSubsetOf(context, other);
});
WICK_NATIVE(SetIsSubsetList, isSubsetOfList);
WICK_NATIVE(SetIsSuperset, isSuperset<Set>);
WICK_NATIVE(SetIsSupersetList, isSuperset<List>);
WICK_NATIVE(SetIsDisjoint, isDisjoint<Set>);
WICK_NATIVE(SetIsDisjointList, isDisjoint<List>);

}  // namespace wick::runtime
