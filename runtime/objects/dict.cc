#include "wick/runtime/objects/dict.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "wick/runtime/objects/plain_order.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

constexpr size_t kFewestSlots = 8;
constexpr size_t kMostSlots = size_t{1} << 31U;

// The one slot of every dict that has no table. It is never written.
constexpr uint32_t kNoSlots = 0;

constexpr size_t entriesFor(size_t slots) { return slots * 2 / 3; }
constexpr size_t bytesFor(size_t slots) {
  return entriesFor(slots) * sizeof(Dict::Entry) + slots * sizeof(uint32_t);
}

}  // namespace

Owned<Dict> Dict::make(Vm& vm, const Layout& layout) {
  WICK_ASSIGN(Owned<Dict> dict, vm.allocate<Dict>(0, layout.tracked));
  dict->layout = &layout;
  dict->instance = Boxed::none();
  dict->version = 0;
  dict->reset();
  return dict;
}

void Dict::reset() {
  size = 0;
  entries = nullptr;
  slots = const_cast<uint32_t*>(&kNoSlots);
  mask = 0;
  used = 0;
  spare = 0;
  ++version;
}

Result<Dict::Entry*> Dict::find(Vm& vm, Boxed key, int64_t hash) const {
  // The first entry with this hash is nearly always the one.
  Entry* const likely =
      probe(hash, [&](const Entry& entry) { return entry.key == key || entry.hash == hash; });
  if (likely == nullptr || likely->key == key || plainOrder(likely->key, key) == Order::Equal)
    return likely;
  return findByComparing(vm, key, hash);
}

[[gnu::noinline]] Result<Dict::Entry*> Dict::findByComparing(Vm& vm, Boxed key,
                                                             int64_t hash) const {
  while (true) {
    const uint32_t version_before = version;
    bool failed = false;
    Entry* found = probe(hash, [&](const Entry& entry) {
      if (entry.key == key) return true;
      if (entry.hash != hash) return false;
      const Result<bool> same = isSameOrEqual(vm, vm.own(entry.key).get(), key);
      // A script can choose keys with one hash, so each that is passed over has its price.
      failed = !same.ok() || (!*same && !vm.charge(1).ok());
      return failed || *same || version != version_before;
    });
    if (failed) return Failure{};
    if (version == version_before) return found;
  }
}

Result<Dict::Entry*> Dict::find(Vm& vm, Boxed key) const {
  WICK_ASSIGN(const int64_t hash, hashOf(vm, key));
  return find(vm, key, hash);
}

Result<Boxed> Dict::valueFor(Vm& vm, Boxed key) const {
  WICK_ASSIGN(const Entry* const entry, find(vm, key));
  if (entry == nullptr) return vm.raise(ExceptionKind::KeyError, key);
  return entry->value;
}

Owned<> Dict::valueOrMissing(Vm& vm, Boxed key) const {
  WICK_ASSIGN(const Entry* const entry, find(vm, key));
  if (entry != nullptr) return vm.own(entry->value);
  const Function* supply = findMethod(vm, *this, Special::Missing);
  if (supply == nullptr) return vm.raise(ExceptionKind::KeyError, key);
  return vm.call(*supply, std::array{Boxed(*this), key});
}

Owned<> Dict::subscript(Vm& vm, Boxed key) const {
  const Function* own = findMethod(vm, *this, Special::GetItem);
  return own != nullptr ? vm.call(*own, std::array{Boxed(*this), key}) : valueOrMissing(vm, key);
}

Dict::Entry& Dict::first() const {
  if (!entries[0].key.isUnset()) return entries[0];
  return entries[entries[0].hash = next(entries[0].hash)];
}

Result<> Dict::set(Vm& vm, Boxed key, Boxed value) {
  WICK_ASSIGN(const int64_t hash, hashOf(vm, key));
  WICK_ASSIGN(Entry* const entry, find(vm, key, hash));
  if (entry == nullptr) return insert(vm, key, hash, value);
  vm.heap().replace(entry->value, retain(value));
  return {};
}

Result<> Dict::insert(Vm& vm, Boxed key, int64_t hash, Boxed value) {
  if (spare == 0) WICK_TRY(rebuild(vm, std::max<size_t>(2 * size, 1)));
  place({hash, retain(key), retain(value)});
  return {};
}

Result<> Dict::update(Vm& vm, const Dict& other) {
  if (this == &other || other.size == 0) return {};
  WICK_TRY(other.chargeForWalk(vm));
  if (size == 0) {
    WICK_TRY(rebuild(vm, other.size));
    for (const Entry& entry : std::span(other.entries, other.used)) {
      if (!entry.key.isUnset()) place({entry.hash, retain(entry.key), retain(entry.value)});
    }
    return {};
  }
  const uint32_t version_before = other.version;
  for (int64_t at = other.next(0); at >= 0; at = other.next(at + 1)) {
    const int64_t hash = other.entries[at].hash;
    const Owned<> key = vm.own(other.keyAt(at));
    Owned<> value = vm.own(other.valueAt(at));
    WICK_ASSIGN(Entry* const entry, find(vm, key.get(), hash));
    if (entry != nullptr) {
      vm.heap().replace(entry->value, value.take());
    } else {
      WICK_TRY(insert(vm, key.get(), hash, value.get()));
    }
    if (other.version != version_before) {
      return vm.raise(ExceptionKind::RuntimeError, "dict mutated during update");
    }
  }
  return {};
}

void Dict::remove(Heap& heap, Entry& entry) {
  const uint32_t slot = tagOf(entry.hash) | static_cast<uint32_t>(&entry - entries + 1);
  auto at = static_cast<uint32_t>(entry.hash);
  while (slots[at & mask] != slot) at += stepFor(entry.hash);
  slots[at & mask] = kVacated;
  const Entry removed = entry;
  entry.hash = 0;
  entry.key = Boxed::unset();
  while (used > 0 && last().key.isUnset()) --used;
  --size;
  ++version;
  heap.release(removed.key);
  heap.release(removed.value);
}

Result<> Dict::move(Vm& vm, Entry& entry, bool to_last) {
  const Entry moved = entry;
  if (&entry == (to_last ? &last() : &first())) return {};
  // All that can fail comes first.
  if (spare == 0 || !to_last) WICK_TRY(rebuild(vm, 2 * size));
  Entry& found = *probe(moved.hash, [&](const Entry& other) { return other.key == moved.key; });
  if (to_last) {
    retain(moved.key);
    retain(moved.value);
    remove(vm.heap(), found);
    place(moved);
    return {};
  }
  std::rotate(entries, &found, &found + 1);
  const uint32_t count = std::exchange(used, 0);
  size = 0;
  spare += count;
  std::fill_n(slots, size_t{mask} + 1, kEmpty);
  for (const Entry& kept : std::span(entries, count)) place(kept);
  return {};
}

void Dict::clear(Heap& heap) {
  const std::span<Entry> removed(entries, used);
  const size_t bytes = bytesFor(size_t{mask} + 1);
  reset();
  for (const Entry& entry : removed) {
    if (entry.key.isUnset()) continue;
    heap.release(entry.key);
    heap.release(entry.value);
  }
  heap.free(removed.data(), bytes);
}

void Dict::place(const Entry& entry) {
  auto at = static_cast<uint32_t>(entry.hash);
  while (slots[at & mask] != kEmpty && slots[at & mask] != kVacated) at += stepFor(entry.hash);
  entries[used++] = entry;
  slots[at & mask] = tagOf(entry.hash) | used;
  ++size;
  --spare;
  ++version;
}

// Moves the entries to a table with room for at least `room` in all.
Result<> Dict::rebuild(Vm& vm, size_t room) {
  const size_t slot_count = std::max(kFewestSlots, std::bit_ceil((3 * room + 1) / 2));
  WICK_TRY(vm.chargeBytes(used * sizeof(Entry)));
  void* block = slot_count <= kMostSlots ? vm.heap().allocate(bytesFor(slot_count)) : nullptr;
  if (block == nullptr) return vm.outOfMemory();
  const std::span<Entry> old(entries, used);
  const size_t old_bytes = bytesFor(size_t{mask} + 1);
  reset();
  entries = static_cast<Entry*>(block);
  spare = static_cast<uint32_t>(entriesFor(slot_count));
  slots = reinterpret_cast<uint32_t*>(entries + spare);
  mask = static_cast<uint32_t>(slot_count - 1);
  std::fill_n(slots, slot_count, kEmpty);
  for (const Entry& entry : old) {
    if (!entry.key.isUnset()) place(entry);
  }
  vm.heap().free(old.data(), old_bytes);
  return {};
}

}  // namespace wick::runtime
