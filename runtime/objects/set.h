#pragma once

#include <cstddef>
#include <cstdint>

#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

// Items are boxed and owned. A script sees them in the order of their slots, so the table is probed
// and grown just as CPython's is.
//
// What takes a Vm may run an item's `__hash__` or `__eq__`, which may change the set, so the
// caller keeps its arguments alive. Each `hash` is that of the item beside it.
struct Set : Derivable {
  static constexpr Kind kKind = Kind::Set;

  struct Slot {
    int64_t hash;  // without an item: 0 if it never had one, and otherwise -1
    Boxed item;    // or unset
  };

  // `layout` is the set's own, and says whether it is tracked and whether it is a frozenset.
  static Owned<Set> make(Vm& vm, const Layout& layout);

  bool isFrozen() const { return variant != 0; }
  // The hash of a frozenset with these items.
  Result<int64_t> hashOfItems(Vm& vm) const;
  // The hash under which `item` is looked for. A set stands for the frozenset that it equals.
  static Result<int64_t> hashToFind(Vm& vm, Boxed item);

  Result<bool> contains(Vm& vm, Boxed item, int64_t hash) const;
  Result<bool> contains(Vm& vm, Boxed item) const {
    WICK_ASSIGN(const int64_t hash, item.is<Set>() ? hashToFind(vm, item) : hashOf(vm, item));
    return contains(vm, item, hash);
  }
  // These retain what they keep.
  Result<> add(Vm& vm, Boxed item, int64_t hash);
  Result<> add(Vm& vm, Boxed item);
  Result<> update(Vm& vm, const Set& other);
  // Gives whether it was there.
  Result<bool> discard(Vm& vm, Boxed item, int64_t hash);
  // The set is not empty.
  Owned<> pop(Vm& vm);
  // Rebuilds the table if many of its slots have been vacated.
  Result<> tidy(Vm& vm);
  void swapItems(Set& other);

  Result<bool> isSubsetOf(Vm& vm, const Set& other) const;

  // The first position from `position` on that holds an item, or -1.
  int64_t next(int64_t position) const {
    for (; static_cast<size_t>(position) < slot_count; ++position) {
      if (!slots[position].item.isUnset()) return position;
    }
    return -1;
  }
  Boxed itemAt(int64_t position) const { return slots[position].item; }
  // For a walk over all the items. Removing items leaves the table as large as it was.
  Result<> chargeForWalk(Vm& vm) const { return vm.charge(size + slot_count / 8); }

  // Calls `visit(item, hash)`, which gives a Result<bool>, until it gives false. Gives whether it
  // never did. `visit` may run script code.
  template <typename Visit>
  Result<bool> all(Vm& vm, Visit visit) const {
    WICK_TRY(chargeForWalk(vm));
    for (int64_t at = next(0); at >= 0; at = next(at + 1)) {
      const Result<bool> result = visit(vm.own(itemAt(at)).get(), slots[at].hash);
      if (!result.ok() || !*result) return result;
    }
    return true;
  }

  // Releases the items and their memory. The heap calls it when `layout` is no longer valid.
  void clear(Heap& heap);

  size_t size;
  size_t filled;      // slots that hold an item, or once did
  size_t slot_count;  // a power of two, or 0 if there is no table
  Slot* slots;
  uint32_t finger;   // where pop() looks first
  uint32_t version;  // changes whenever the items do

 private:
  // The item's slot, or else the one that it would take. There is a table. Null if comparing
  // items changed the set, so that the search must start again.
  Result<Slot*> findSlot(Vm& vm, Boxed item, int64_t hash) const;
  // contains(), however long it takes.
  Result<bool> search(Vm& vm, Boxed item, int64_t hash) const;
  Boxed vacate(Slot& slot);
  // Gives how many slots it passed over.
  size_t placeDistinct(Slot slot);
  // Moves the items to a table of more than `room` slots.
  Result<> rebuild(Vm& vm, size_t room);
  size_t roomToGrow() const { return size > 50'000 ? 2 * size : 4 * size; }
};

}  // namespace wick::runtime
