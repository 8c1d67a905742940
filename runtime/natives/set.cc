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
Result<bool> allItems(Vm& vm, const Set& set, Visit visit) {
  return set.all(vm, visit);
}
template <typename Visit>
Result<bool> allItems(Vm& vm, const List& list, Visit visit) {
  for (size_t i = 0; i < list.size; ++i) {
    WICK_TRY(vm.charge(1));
    WICK_ASSIGN(const Owned<> item, list.get(vm, i));
    WICK_ASSIGN(const int64_t hash, hashOf(vm, item.get()));
    const Result<bool> result = visit(item.get(), hash);
    if (!result.ok() || !*result) return result;
  }
  return true;
}

// The same, but it stops only at a Failure.
template <typename Other, typename Visit>
Result<> forEachItem(Vm& vm, const Other& other, Visit visit) {
  WICK_TRY(allItems(vm, other, [&](Boxed item, int64_t hash) -> Result<bool> {
    WICK_TRY(visit(item, hash));
    return true;
  }));
  return {};
}

template <typename Other>
Result<> update(Vm& vm, Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    return set.update(vm, other);
  } else {
    return forEachItem(vm, other,
                       [&](Boxed item, int64_t hash) { return set.add(vm, item, hash); });
  }
}

template <typename Other>
Owned<Set> collect(Vm& vm, const Layout& result, const Other& other) {
  WICK_ASSIGN(Owned<Set> set, Set::make(vm, result));
  WICK_TRY(update(vm, *set, other));
  return set;
}

// The items of `source` for which being in `filter` is as `wanted`.
template <typename Other>
Owned<Set> select(Vm& vm, const Layout& result, const Other& source, const Set& filter,
                  bool wanted) {
  WICK_ASSIGN(Owned<Set> selected, Set::make(vm, result));
  WICK_TRY(forEachItem(vm, source, [&](Boxed item, int64_t hash) -> Result<> {
    WICK_ASSIGN(const bool found, filter.contains(vm, item, hash));
    return found == wanted ? selected->add(vm, item, hash) : Result<>();
  }));
  return selected;
}

template <typename Other>
Owned<Set> unite(Vm& vm, const Layout& result, const Set& set, const Other& other) {
  WICK_ASSIGN(Owned<Set> united, collect(vm, result, set));
  if (Boxed(set) != Boxed(other)) WICK_TRY(update(vm, *united, other));
  return united;
}

template <typename Other>
Owned<Set> intersect(Vm& vm, const Layout& result, const Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    if (&set == &other) return collect(vm, result, set);
    if (set.size < other.size) return select(vm, result, set, other, /*wanted=*/true);
  }
  return select(vm, result, other, set, /*wanted=*/true);
}

template <typename Other>
Result<> intersectInPlace(Vm& vm, Set& set, const Other& other) {
  WICK_ASSIGN(const Owned<Set> common, intersect(vm, *set.layout, set, other));
  set.swapItems(*common);
  return {};
}

template <typename Other>
Result<> discardAll(Vm& vm, Set& set, const Other& other) {
  WICK_TRY(forEachItem(vm, other,
                       [&](Boxed item, int64_t hash) { return set.discard(vm, item, hash); }));
  return set.tidy(vm);
}

template <typename Other>
Result<> subtractInPlace(Vm& vm, Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    if (&set == &other) {
      set.clear(vm.heap());
      return {};
    }
    if (other.size / 8 > set.size) {
      WICK_ASSIGN(const Owned<Set> common, intersect(vm, *set.layout, set, other));
      return discardAll(vm, set, *common);
    }
  }
  return discardAll(vm, set, other);
}

template <typename Other>
Owned<Set> subtract(Vm& vm, const Layout& result, const Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    if (set.size / 4 <= other.size) return select(vm, result, set, other, /*wanted=*/false);
  }
  WICK_ASSIGN(Owned<Set> rest, collect(vm, result, set));
  WICK_TRY(subtractInPlace(vm, *rest, other));
  return rest;
}

Result<> toggleAll(Vm& vm, Set& set, const Set& other) {
  if (&set == &other) {
    set.clear(vm.heap());
    return {};
  }
  return forEachItem(vm, other, [&](Boxed item, int64_t hash) -> Result<> {
    WICK_ASSIGN(const bool found, set.discard(vm, item, hash));
    return found ? Result<>() : set.add(vm, item, hash);
  });
}

Result<> toggleAllListed(Vm& vm, Set& set, const List& list) {
  WICK_ASSIGN(const Owned<Set> other, collect(vm, *set.layout, list));
  return toggleAll(vm, set, *other);
}

template <typename Other>
Owned<Set> symmetricDifference(Vm& vm, const Layout& result, const Set& set, const Other& other) {
  WICK_ASSIGN(Owned<Set> toggled, collect(vm, result, other));
  WICK_TRY(toggleAll(vm, *toggled, set));
  return toggled;
}

Result<bool> isSubsetOfList(Vm& vm, const Set& set, const List& list) {
  WICK_ASSIGN(const Owned<Set> common, intersect(vm, *set.layout, set, list));
  return common->size == set.size;
}

template <typename Other>
Result<bool> isSuperset(Vm& vm, const Set& set, const Other& other) {
  return allItems(vm, other,
                  [&](Boxed item, int64_t hash) { return set.contains(vm, item, hash); });
}

template <typename Other>
Result<bool> isDisjoint(Vm& vm, const Set& set, const Other& other) {
  if constexpr (std::is_same_v<Other, Set>) {
    if (set.size < other.size) return isDisjoint(vm, other, set);
  }
  return allItems(vm, other, [&](Boxed item, int64_t hash) -> Result<bool> {
    WICK_ASSIGN(const bool found, set.contains(vm, item, hash));
    return !found;
  });
}

template <bool kMustExist>
Result<> setRemove(Vm& vm, Set& set, Boxed item) {
  WICK_ASSIGN(const int64_t hash, Set::hashToFind(vm, item));
  WICK_ASSIGN(const bool found, set.discard(vm, item, hash));
  if (kMustExist && !found) return vm.raise(ExceptionKind::KeyError, item);
  return {};
}

Owned<> setPop(Vm& vm, Set& set) {
  if (set.size == 0) return vm.raise(ExceptionKind::KeyError, "pop from an empty set");
  return set.pop(vm);
}

Failure raiseSetChanged(Vm& vm) {
  return vm.raise(ExceptionKind::RuntimeError, "Set changed size during iteration");
}

Result<int64_t> setNext(Vm& vm, const Set& set, int64_t position, int64_t size) {
  if (set.size != static_cast<size_t>(size)) return raiseSetChanged(vm);
  const int64_t found = set.next(position);
  const int64_t skipped = (found >= 0 ? found : static_cast<int64_t>(set.slot_count)) - position;
  if (skipped > 0) WICK_TRY(vm.chargeBytes(static_cast<size_t>(skipped) * sizeof(Set::Slot)));
  return found;
}

// A script may have run since `next` found the position.
Result<Boxed> itemAt(Vm& vm, const Set& set, int64_t position) {
  if (static_cast<size_t>(position) >= set.slot_count || set.itemAt(position).isUnset()) {
    return raiseSetChanged(vm);
  }
  return set.itemAt(position);
}

}  // namespace

WICK_NATIVE(SetLen, [](const Set& set) { return static_cast<int64_t>(set.size); });
WICK_NATIVE(SetContains, [](Vm& vm, const Set& set, Boxed item) { return set.contains(vm, item); });
WICK_NATIVE(SetNext, setNext);
WICK_NATIVE(SetItemAt, itemAt);

WICK_NATIVE(SetAdd, [](Vm& vm, Set& set, Boxed item) { return set.add(vm, item); });
WICK_NATIVE(SetRemove, setRemove</*kMustExist=*/true>);
WICK_NATIVE(SetDiscard, setRemove</*kMustExist=*/false>);
WICK_NATIVE(SetPop, setPop);
WICK_NATIVE(SetClear, [](Vm& vm, Set& set) { set.clear(vm.heap()); });
WICK_NATIVE(SetFreeze, [](Vm& vm, const Layout& result, Set& set) -> Owned<Set> {
  WICK_ASSIGN(Owned<Set> frozen, Set::make(vm, result));
  frozen->swapItems(set);
  return frozen;
});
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
WICK_NATIVE(SetIsSubset,
            [](Vm& vm, const Set& set, const Set& other) { return set.isSubsetOf(vm, other); });
WICK_NATIVE(SetIsSubsetList, isSubsetOfList);
WICK_NATIVE(SetIsSuperset, isSuperset<Set>);
WICK_NATIVE(SetIsSupersetList, isSuperset<List>);
WICK_NATIVE(SetIsDisjoint, isDisjoint<Set>);
WICK_NATIVE(SetIsDisjointList, isDisjoint<List>);

}  // namespace wick::runtime
