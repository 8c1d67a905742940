#include "wick/runtime/objects/set.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "wick/runtime/algorithms/hashing.h"
#include "wick/runtime/objects/plain_order.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

constexpr size_t kFewestSetSlots = 8;
constexpr int64_t kVacated = -1;
constexpr size_t kProbesPerStep = 8;

// Visits runs of neighbouring slots, with jumps between them that draw on the whole hash.
class ProbeSequence {
 public:
  ProbeSequence(int64_t hash, size_t slot_count)
      : mask_(slot_count - 1),
        unused_bits_(static_cast<size_t>(hash)),
        start_(unused_bits_ & mask_) {}

  size_t operator*() const { return start_ + offset_; }

  void advance() {
    if (offset_ < kNeighbours && start_ + kNeighbours <= mask_) {
      ++offset_;
      return;
    }
    unused_bits_ >>= 5U;
    start_ = (5 * start_ + 1 + unused_bits_) & mask_;
    offset_ = 0;
  }

 private:
  static constexpr size_t kNeighbours = 9;

  size_t mask_;
  size_t unused_bits_;
  size_t start_;
  size_t offset_ = 0;
};

bool isCrowded(size_t filled, size_t slot_count) {
  return 5 * filled >= 3 * (std::max(slot_count, kFewestSetSlots) - 1);
}

}  // namespace

Owned<Set> Set::make(Vm& vm, const Layout& layout) {
  WICK_ASSIGN(Owned<Set> set, vm.allocate<Set>(0, layout.tracked));
  set->layout = &layout;
  set->instance = Boxed::none();
  set->variant = layout.type && layout.type->kind() == TypeKind::AbstractType ? 1 : 0;
  set->size = 0;
  set->filled = 0;
  set->slot_count = 0;
  set->slots = nullptr;
  set->finger = 0;
  set->version = 0;
  return set;
}

[[gnu::always_inline]] inline Result<Set::Slot*> Set::findSlot(Vm& vm, Boxed item,
                                                               int64_t hash) const {
  const uint32_t version_before = version;
  Slot* vacated = nullptr;
  size_t probes = 0;
  for (ProbeSequence at(hash, slot_count);; at.advance()) {
    // A script can choose ints that collide, so a long search has its price.
    if (++probes % kProbesPerStep == 0) WICK_TRY(vm.charge(1));
    Slot& slot = slots[*at];
    if (slot.item == item) return &slot;
    if (slot.item.isUnset()) {
      if (slot.hash != kVacated) return vacated != nullptr ? vacated : &slot;
      vacated = &slot;
    } else if (slot.hash == hash) {
      if (plainOrder(slot.item, item) == Order::Equal) return &slot;
      WICK_ASSIGN(const bool same, isSameOrEqual(vm, vm.own(slot.item).get(), item));
      if (version != version_before) return nullptr;
      if (same) return &slot;
    }
  }
}

Result<bool> Set::contains(Vm& vm, Boxed item, int64_t hash) const {
  // Most searches end within a few slots, with no need to compare.
  ProbeSequence at(hash, slot_count);
  for (size_t probes = 1; size != 0 && probes < kProbesPerStep; ++probes, at.advance()) {
    const Slot& slot = slots[*at];
    if (slot.item == item) return true;
    if (slot.item.isUnset() && slot.hash != kVacated) return false;
    if (slot.hash == hash) break;
  }
  return search(vm, item, hash);
}

[[gnu::noinline]] Result<bool> Set::search(Vm& vm, Boxed item, int64_t hash) const {
  while (size != 0) {
    WICK_ASSIGN(const Slot* const slot, findSlot(vm, item, hash));
    if (slot != nullptr) return !slot->item.isUnset();
  }
  return false;
}

Result<int64_t> Set::hashOfItems(Vm& vm) const {
  WICK_TRY(chargeForWalk(vm));
  UnorderedHasher hasher;
  for (int64_t at = next(0); at >= 0; at = next(at + 1)) hasher.add(slots[at].hash);
  return hasher.finish();
}

Result<int64_t> Set::hashToFind(Vm& vm, Boxed item) {
  return item.is<Set>() && findMethod(vm, item, Special::Hash) == nullptr
             ? item.as<Set>().hashOfItems(vm)
             : hashOf(vm, item);
}

Result<> Set::add(Vm& vm, Boxed item, int64_t hash) {
  Slot* slot = nullptr;
  while (slot == nullptr) {
    // The table is crowded here only if it could not grow the last time.
    if (slots == nullptr || isCrowded(filled, slot_count)) WICK_TRY(rebuild(vm, roomToGrow()));
    WICK_ASSIGN(slot, findSlot(vm, item, hash));
  }
  if (!slot->item.isUnset()) return {};
  if (slot->hash != kVacated) ++filled;
  *slot = {hash, retain(item)};
  ++size;
  ++version;
  return isCrowded(filled, slot_count) ? rebuild(vm, roomToGrow()) : Result<>();
}

Result<> Set::add(Vm& vm, Boxed item) {
  WICK_ASSIGN(const int64_t hash, hashOf(vm, item));
  return add(vm, item, hash);
}

Result<> Set::update(Vm& vm, const Set& other) {
  if (this == &other || other.size == 0) return {};
  if (isCrowded(filled + other.size, slot_count)) {
    WICK_TRY(rebuild(vm, 2 * (size + other.size)));
  } else if (slots == nullptr) {
    WICK_TRY(rebuild(vm, 0));
  }
  if (filled != 0) {
    WICK_TRY(other.all(vm, [&](Boxed item, int64_t hash) -> Result<bool> {
      WICK_TRY(add(vm, item, hash));
      return true;
    }));
    return {};
  }
  WICK_TRY(vm.chargeBytes(other.slot_count * sizeof(Slot)));
  const bool keeps_places = slot_count == other.slot_count && other.filled == other.size;
  size_t probes = 0;
  for (int64_t at = other.next(0); at >= 0; at = other.next(at + 1)) {
    retain(other.itemAt(at));
    if (keeps_places) {
      slots[at] = other.slots[at];
    } else {
      probes += placeDistinct(other.slots[at]);
    }
  }
  size = other.size;
  filled = size;
  ++version;
  return vm.charge(probes / kProbesPerStep);
}

Result<bool> Set::discard(Vm& vm, Boxed item, int64_t hash) {
  while (size != 0) {
    WICK_ASSIGN(Slot* const slot, findSlot(vm, item, hash));
    if (slot == nullptr) continue;
    if (slot->item.isUnset()) break;
    vm.heap().release(vacate(*slot));
    return true;
  }
  return false;
}

Owned<> Set::pop(Vm& vm) {
  const size_t mask = slot_count - 1;
  size_t at = finger;
  while (slots[at & mask].item.isUnset()) ++at;
  WICK_TRY(vm.chargeBytes((at - finger) * sizeof(Slot)));
  finger = static_cast<uint32_t>((at & mask) + 1);
  return {vm.heap(), vacate(slots[at & mask])};
}

Result<> Set::tidy(Vm& vm) {
  if (slots == nullptr || filled - size <= (slot_count - 1) / 4) return {};
  return rebuild(vm, roomToGrow());
}

void Set::swapItems(Set& other) {
  std::swap(size, other.size);
  std::swap(filled, other.filled);
  std::swap(slot_count, other.slot_count);
  std::swap(slots, other.slots);
  ++version;
  ++other.version;
}

Result<bool> Set::isSubsetOf(Vm& vm, const Set& other) const {
  if (size > other.size) return false;
  return all(vm, [&](Boxed item, int64_t hash) { return other.contains(vm, item, hash); });
}

void Set::clear(Heap& heap) {
  const std::span<Slot> removed(std::exchange(slots, nullptr), std::exchange(slot_count, 0));
  size = 0;
  filled = 0;
  ++version;
  for (const Slot& slot : removed) heap.release(slot.item);
  heap.free(removed.data(), removed.size_bytes());
}

Boxed Set::vacate(Slot& slot) {
  --size;
  ++version;
  return std::exchange(slot, {kVacated, Boxed::unset()}).item;
}

size_t Set::placeDistinct(Slot slot) {
  ProbeSequence at(slot.hash, slot_count);
  size_t probes = 0;
  for (; !slots[*at].item.isUnset(); at.advance()) ++probes;
  slots[*at] = slot;
  return probes;
}

Result<> Set::rebuild(Vm& vm, size_t room) {
  const size_t count = std::max(kFewestSetSlots, std::bit_ceil(room + 1));
  WICK_TRY(vm.chargeBytes(count * sizeof(Slot)));
  void* block = vm.heap().allocate(count * sizeof(Slot));
  if (block == nullptr) return vm.outOfMemory();
  const std::span<Slot> old(std::exchange(slots, static_cast<Slot*>(block)),
                            std::exchange(slot_count, count));
  std::fill_n(slots, count, Slot{0, Boxed::unset()});
  size_t probes = 0;
  for (const Slot& slot : old) {
    if (!slot.item.isUnset()) probes += placeDistinct(slot);
  }
  filled = size;
  ++version;
  vm.heap().free(old.data(), old.size_bytes());
  return vm.charge(probes / kProbesPerStep);
}

}  // namespace wick::runtime
