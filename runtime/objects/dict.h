#pragma once

#include <cstddef>
#include <cstdint>

#include "wick/runtime/algorithms/hashing.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

// Keys and values are boxed and owned. They lie in an array of entries, in the order in which they
// were added, and an open-addressed table of slots finds them.
//
// What takes a Vm may run a key's `__hash__` or `__eq__`, which may change the dict, so the
// caller keeps its arguments alive. A pointer to an entry or a value lasts until the next change.
struct Dict : Derivable {
  static constexpr Kind kKind = Kind::Dict;

  struct Entry {
    int64_t hash;  // once it has been removed: a position before which first() need not look
    Boxed key;     // unset once it has been removed
    Boxed value;
  };

  // `layout` is the dict's own, and says whether it is tracked.
  static Owned<Dict> make(Vm& vm, const Layout& layout);

  // Whether it is an `OrderedDict`, which has its own class, repr and equality.
  bool isOrdered() const { return variant != 0; }

  // The place of a key's value, or null, in a dict whose keys are all strs or all ints.
  Boxed* findStr(const Str& key) const {
    const int64_t hash = key.hash();
    return valueOf(probe(hash, [&](const Entry& entry) {
      return entry.key == key || (entry.hash == hash && entry.key.as<Str>().equals(key));
    }));
  }
  Boxed* findInt(int64_t key) const {
    return valueOf(probe(hashInt(key), [&](const Entry& entry) {
      return (entry.key.isSmallInt() || entry.key.kind() != Kind::BigInt) &&
             entry.key.asInt() == key;
    }));
  }
  // Null if there is none. `hash` is the key's.
  Result<Entry*> find(Vm& vm, Boxed key, int64_t hash) const;
  Result<Entry*> find(Vm& vm, Boxed key) const;
  // The key's value, borrowed, or a KeyError.
  Result<Boxed> valueFor(Vm& vm, Boxed key) const;
  // The same, but that a derived class's `__missing__` may supply it.
  Owned<> valueOrMissing(Vm& vm, Boxed key) const;
  // `dict[key]`, whatever its class.
  Owned<> subscript(Vm& vm, Boxed key) const;

  // These retain what they keep. `insert` requires that `find` has just missed the key.
  Result<> set(Vm& vm, Boxed key, Boxed value);
  Result<> insert(Vm& vm, Boxed key, int64_t hash, Boxed value);
  Result<> update(Vm& vm, const Dict& other);
  void remove(Heap& heap, Entry& entry);
  // Makes it the newest entry, or else the oldest.
  Result<> move(Vm& vm, Entry& entry, bool to_last);

  // What a loop takes for a position also has, in its upper half, how many entries it has visited.
  static constexpr int64_t kOneVisit = int64_t{1} << 32;

  // The first position from `position` on that holds an entry, or -1.
  int64_t next(int64_t position) const {
    for (; position < used; ++position) {
      if (!entries[position].key.isUnset()) return position;
    }
    return -1;
  }
  Boxed keyAt(int64_t position) const { return entries[position].key; }
  Boxed valueAt(int64_t position) const { return entries[position].value; }
  // For a walk over all the entries, which also passes those that were removed.
  Result<> chargeForWalk(Vm& vm) const { return vm.charge(used); }
  // The oldest entry. The dict is not empty.
  Entry& first() const;
  // The newest entry. The dict is not empty.
  Entry& last() const { return entries[used - 1]; }

  // Releases the entries and their memory. The heap calls it when `layout` is no longer valid.
  void clear(Heap& heap);

  size_t size;
  Entry* entries;  // one block with the slots, or null
  // Each is empty, vacated, or a position plus 1 under the hash's bits above `mask`.
  uint32_t* slots;
  uint32_t mask;     // the number of slots, less 1
  uint32_t used;     // entries, with those that were removed before the last
  uint32_t spare;    // how many more may be added before the table is rebuilt
  uint32_t version;  // changes whenever the keys do

 private:
  static constexpr uint32_t kEmpty = 0;
  static constexpr uint32_t kVacated = ~uint32_t{0};

  static Boxed* valueOf(Entry* entry) { return entry != nullptr ? &entry->value : nullptr; }

  // The first slot to try comes straight from the hash, which keeps consecutive ints together. The
  // step to the others is scrambled, so that keys which share a first slot share no more.
  uint32_t stepFor(int64_t hash) const {
    const uint64_t seeded = static_cast<uint64_t>(hash) ^ reinterpret_cast<uintptr_t>(slots);
    const __uint128_t product = __uint128_t{seeded} * 0x9E3779B97F4A7C15;
    return static_cast<uint32_t>((product >> 64U) ^ (product >> 32U)) | 1U;
  }
  uint32_t tagOf(int64_t hash) const { return static_cast<uint32_t>(hash) & ~mask; }

  // The first entry that may have this hash and that `accept` takes, or null.
  template <typename Accept>
  Entry* probe(int64_t hash, Accept accept) const {
    for (auto at = static_cast<uint32_t>(hash); slots[at & mask] != kEmpty; at += stepFor(hash)) {
      const uint32_t position = (slots[at & mask] ^ tagOf(hash)) - 1;
      if (position < used && accept(entries[position])) return &entries[position];
    }
    return nullptr;
  }

  // find(), for keys that only compare() can tell apart.
  Result<Entry*> findByComparing(Vm& vm, Boxed key, int64_t hash) const;
  void reset();
  void place(const Entry& entry);
  Result<> rebuild(Vm& vm, size_t room);
};

}  // namespace wick::runtime
