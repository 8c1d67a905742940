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

#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"

namespace wick::runtime {
namespace {

constexpr size_t kFirstChunkSize = 1024;
constexpr size_t kMaxChunkSize = 64 << 10;
constexpr size_t kMinCollectionGap = 256 << 10;

// Starts the block of an object whose size doesn't fit in its header.
struct alignas(16) LargePrefix {
  size_t block_size;
};

}  // namespace

struct alignas(16) Heap::Chunk {
  Chunk* next;
};

Heap::Heap(size_t limit) { setLimit(limit); }

Heap::~Heap() {
  collectAll();
  assert(used_ == 0);
  while (chunks_ != nullptr) std::free(std::exchange(chunks_, chunks_->next));
}

void Heap::setLimit(size_t limit) {
  limit_ = std::min(limit, kNoLimit);
  failAllocation(allocations_until_failure_);
  scheduleCollection();
}

void Heap::failAllocation(uint64_t n) {
  allocations_until_failure_ = n;
  quick_limit_ = n == 0 ? limit_ : 0;
}

// When the heap has doubled, or has used half of the room that is left.
void Heap::scheduleCollection() {
  const size_t room = limit_ - std::min(limit_, used_);
  collect_at_ =
      used_ + std::min(std::max(used_, kMinCollectionGap), std::max(room / 2, used_ / 32));
}

bool Heap::admit(size_t size) {
  if (allocations_until_failure_ != 0) {
    failAllocation(allocations_until_failure_ - 1);
    if (allocations_until_failure_ == 0) return false;
  }
  return size <= limit_ && used_ + size <= limit_;
}

void* Heap::allocateSlowly(size_t size) {
  const bool is_small = size <= kMaxSmallSize;
  if (is_small) size = granulesFor(size) * kGranule;
  if (!admit(size)) return nullptr;
  void* block = is_small && kPooled ? carve(size) : std::malloc(size);
  if (block != nullptr) used_ += size;
  return block;
}

void* Heap::carve(size_t size) {
  if (FreeBlock*& head = free_lists_[size / kGranule]; head != nullptr) {
    return std::exchange(head, head->next);
  }
  if (size > static_cast<size_t>(unused_end_ - unused_)) {
    // A free block serves only its own size, so a script could otherwise hold the limit many times.
    if (chunk_bytes_ > 3 * limit_) return nullptr;
    const size_t chunk_size = std::clamp(chunk_bytes_, kFirstChunkSize, kMaxChunkSize);
    void* memory = std::malloc(chunk_size);
    if (memory == nullptr) return nullptr;
    chunks_ = new (memory) Chunk{chunks_};
    chunk_bytes_ += chunk_size;
    unused_ = static_cast<char*>(memory) + sizeof(Chunk);
    unused_end_ = static_cast<char*>(memory) + chunk_size;
  }
  return std::exchange(unused_, unused_ + size);
}

void Heap::freeToSystem(void* block, size_t size) {
  std::free(block);
  used_ -= size;
}

void* Heap::reallocate(void* block, size_t old_size, size_t new_size) {
  if (old_size > kMaxSmallSize && new_size > old_size) {
    void* grown = admit(new_size - old_size) ? std::realloc(block, new_size) : nullptr;
    if (grown != nullptr) used_ += new_size - old_size;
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

void Heap::releaseContents(Container& container) {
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

void Heap::destroy(HeapObject* object) {
  if (!isContainer(object->kind)) {
    if (object->kind == Kind::Opaque) std::destroy_at(&static_cast<Opaque*>(object)->value);
    return freeObject(object);
  }
  auto* container = static_cast<Container*>(object);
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

}  // namespace wick::runtime
