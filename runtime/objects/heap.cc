#include "wick/runtime/objects/heap.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>
#include <utility>

#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

// Starts the block of an object whose size doesn't fit in its header.
struct alignas(16) LargePrefix {
  size_t block_size;
};

}  // namespace

Heap::Heap(Vm& vm, size_t limit) : vm_(vm) { setLimit(limit); }

Heap::~Heap() {
  collectAll();
  assert(used_ == 0);
  while (chunks_ != nullptr) std::free(std::exchange(chunks_, chunks_->next));
}

void Heap::setLimit(size_t limit) {
  limit_ = std::min(limit, kNoLimit);
  failAllocation(allocations_until_failure_);
  scheduleSurvey(used_);
}

void Heap::failAllocation(uint64_t n) {
  allocations_until_failure_ = n;
  quick_limit_ = n == 0 ? limit_ : 0;
}

bool Heap::admit(size_t size) {
  if (allocations_until_failure_ != 0) {
    failAllocation(allocations_until_failure_ - 1);
    if (allocations_until_failure_ == 0) return false;
  }
  if (size <= room()) return true;
  // The destructor of a host's object may be what is allocating.
  if (size > limit_ || is_destroying_ || is_collecting_) return false;
  vm_.refundCharges();
  if (size <= room()) return true;
  // Near the limit this can happen at every allocation, so it has to be paid for.
  const size_t work = collectAll();
  vm_.refundCharges();
  return size <= room() && vm_.charge(work).ok();
}

void* Heap::allocateSlowly(size_t size) {
  const bool is_small = size <= kMaxSmallSize;
  if (is_small) size = granulesFor(size) * kGranule;
  if (!admit(size)) return nullptr;
  const bool is_carved = is_small && kPooled;
  if (!is_carved) prepareToGrow(size);
  void* block = is_carved ? carve(size) : std::malloc(size);
  if (block == nullptr) return nullptr;
  used_ += size;
  if (!is_carved) outside_bytes_ += size;
  return block;
}

[[gnu::noinline]] void Heap::freeToSystem(void* block, size_t size) {
  std::free(block);
  used_ -= size;
  outside_bytes_ -= size;
}

void* Heap::reallocate(void* block, size_t old_size, size_t new_size) {
  if (old_size > kMaxSmallSize && new_size > old_size) {
    const size_t added = new_size - old_size;
    if (!admit(added)) return nullptr;
    prepareToGrow(added);
    void* grown = std::realloc(block, new_size);
    if (grown == nullptr) return nullptr;
    used_ += added;
    outside_bytes_ += added;
    return grown;
  }
  void* moved = allocate(new_size);
  if (moved != nullptr && block != nullptr) {
    std::memcpy(moved, block, std::min(old_size, new_size));
    free(block, old_size);
  }
  return moved;
}

HeapObject* Heap::allocateLargeObject(Kind kind, size_t size, bool tracked) {
  const size_t block_size = sizeof(LargePrefix) + (tracked ? sizeof(Link) : 0) + size;
  void* block = allocateSlowly(block_size);
  if (block == nullptr) return nullptr;
  return initialize(new (block) LargePrefix{block_size} + 1, kind, 0, tracked);
}

size_t Heap::capacityOf(const HeapObject& object) {
  const size_t link_size = object.tracking != 0 ? sizeof(Link) : 0;
  if (object.granules != 0) return object.granules * kGranule - link_size;
  const char* start = reinterpret_cast<const char*>(&object) - link_size;
  return reinterpret_cast<const LargePrefix*>(start)[-1].block_size - sizeof(LargePrefix) -
         link_size;
}

inline void Heap::freeObject(HeapObject* object) {
  void* block = object;
  if (object->tracking != 0) {
    linkOf(*object).remove();
    block = &linkOf(*object);
  }
  if (object->granules != 0) return pushFreeBlock(block, object->granules);
  LargePrefix* prefix = static_cast<LargePrefix*>(block) - 1;
  freeToSystem(prefix, prefix->block_size);
}

void Heap::freeDying(Container& object) { freeObject(&object); }

void Heap::releaseContents(Container& container) {
  if (isDerivable(container.kind))
    replace(static_cast<Derivable&>(container).instance, Boxed::none());
  switch (container.kind) {
    case Kind::List:
      return static_cast<List&>(container).clear(*this);
    case Kind::Dict:
      return static_cast<Dict&>(container).clear(*this);
    case Kind::Set:
      return static_cast<Set&>(container).clear(*this);
    default:
      auto& record = static_cast<Record&>(container);
      for (const Boxed item : record.items()) release(item);
      record.size = 0;
  }
}

// Most of what dies is a str, or a tuple or an object whose death ends nothing else.
void Heap::destroy(HeapObject* object) {
  if (object->kind == Kind::Str) return freeObject(object);
  if ((object->kind != Kind::Tuple && object->kind != Kind::Object) || defers_deaths_)
    return destroyOwner(object);
  for (Boxed& item : static_cast<Record*>(object)->items()) {
    if (!item.isPointer()) continue;
    HeapObject& held = *item.pointer();
    if (held.isUnshared()) return destroyOwner(object);
    if (!held.isImmortal()) --held.count;
    item = Boxed::none();
  }
  freeObject(object);
}

[[gnu::noinline]] void Heap::destroyOwner(HeapObject* object) {
  if (!isContainer(object->kind)) {
    if (object->kind == Kind::Opaque) {
      ++host_destructors_;
      std::destroy_at(&static_cast<Opaque*>(object)->value);
      --host_destructors_;
    }
    if (object->kind == Kind::Bytes) {
      const auto& bytes = *static_cast<Bytes*>(object);
      if (bytes.capacity != 0) free(bytes.data, bytes.capacity);
    }
    return freeObject(object);
  }
  auto* container = static_cast<Container*>(object);
  if (defers_deaths_ && container->tracking != 0 && container->tracking != kSuspect) [[unlikely]] {
    return addToDying(*container);
  }
  if (is_destroying_) {
    container->next_dead = std::exchange(dead_, container);
    return;
  }
  is_destroying_ = true;
  while (true) {
    releaseContents(*container);
    freeObject(container);
    if (dead_ == nullptr) break;
    container = std::exchange(dead_, dead_->next_dead);
  }
  is_destroying_ = false;
}

Result<> Reservation::add(size_t bytes) {
  if (!heap_.admit(bytes)) return heap_.vm_.outOfMemory();
  size_ += bytes;
  heap_.used_ += bytes;
  heap_.outside_bytes_ += bytes;
  return heap_.vm_.chargeBytes(bytes);
}

}  // namespace wick::runtime
