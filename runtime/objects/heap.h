#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

#include "absl/functional/function_ref.h"
#include "wick/runtime/objects/layout.h"
#include "wick/runtime/objects/result.h"
#include "wick/runtime/objects/value.h"

namespace wick::runtime {

class Vm;
struct Generator;
namespace native {
struct Bridge;
}

// An instance's memory. Small blocks come from a free list for each size, and the rest from malloc.
// Objects are freed when their counts reach zero, and cycles by collect(). Nothing here recurses.
// Allocating gives null past the limit; Vm has forms that also record the MemoryError.
//
// An allocation that would pass the limit first collects cycles, at the Vm's expense. So every
// tracked object must be in a state to be walked whenever anything is allocated.
class Heap {
 public:
  static constexpr size_t kNoLimit = std::numeric_limits<size_t>::max() / 4;

  Heap(Vm& vm, size_t limit);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  // Requires that only cycles are left.
  ~Heap();

  size_t bytesInUse() const { return used_; }
  size_t room() const { return used_ < limit_ ? limit_ - used_ : 0; }
  void setLimit(size_t limit);
  // For tests: refuses the `n`th allocation from now on, counting from 1.
  void failAllocation(uint64_t n);

  // Plain memory, aligned to 16. `size` is not zero.
  void* allocate(size_t size) {
    if (size <= kMaxSmallSize) {
      if (void* block = popFreeBlock(granulesFor(size))) [[likely]] {
        return block;
      }
    }
    return allocateSlowly(size);
  }
  // Takes the size that was asked for. `block` may be null.
  void free(void* block, size_t size) {
    if (block == nullptr) return;
    if (size > kMaxSmallSize) return freeToSystem(block, size);
    pushFreeBlock(block, granulesFor(size));
  }
  // If it fails, `block` is as it was. `block` may be null.
  void* reallocate(void* block, size_t old_size, size_t new_size);

  // An object of `size` bytes with a count of 1, and with nothing but its header set.
  HeapObject* allocateObject(Kind kind, size_t size, bool tracked) {
    if (size > kMaxSmallSize - sizeof(Link)) return allocateLargeObject(kind, size, tracked);
    const size_t granules = granulesFor(size) + (tracked ? 1 : 0);
    void* block = allocate(granules * kGranule);
    return block != nullptr ? initialize(block, kind, granules, tracked) : nullptr;
  }
  // How many bytes, from the header on, the object may use: at least as many as were asked for.
  static size_t capacityOf(const HeapObject& object);

  void release(Boxed value) {
    if (!value.isPointer()) return;
    HeapObject* object = value.pointer();
    if (object->count > 1) {
      --object->count;
    } else if (object->count == 1) {
      destroy(object);
    }
  }
  // Stores a reference that the caller owned, and releases the one that was there.
  void replace(Boxed& place, Boxed value) { release(std::exchange(place, value)); }

  bool isCollectionDue() const { return used_ > collect_at_; }
  // cycle_collector.cc. Takes a short step towards freeing cycles, and first calls the function if
  // the heap has grown so much that all of it is to be looked at.
  void collectSome(absl::FunctionRef<void()> before_whole_heap);
  // Frees the objects that only cycles keep alive. Gives how many objects and slots it looked at.
  size_t collect();
  // Goes on while that frees more, as when a cycle held an untracked object that held another.
  size_t collectAll();

  // Such a destructor runs in the middle of an instruction, where no script can.
  bool isInHostDestructor() const { return host_destructors_ != 0; }

  // dying.cc. While deaths are deferred, a tracked object that loses its last reference waits for
  // buryDying(), and so does a suspended generator that the collector finds in a dead cycle.
  void deferDeaths(bool defers) { defers_deaths_ = defers; }
  bool defersDeaths() const { return defers_deaths_; }
  bool hasDying() const { return !rings_[kDying].isAlone(); }
  // Has every suspended generator wait too, although it is still in use.
  void condemnGenerators();
  // Frees what waits, and first hands each suspended generator to `close`, which must finish it.
  void buryDying(absl::FunctionRef<void(Generator&)> close);

  // `visit` takes a `const Container&`, and neither allocates nor releases.
  template <typename Visit>
  void forEachTracked(Visit visit) const {
    for (const Link& ring : rings_) {
      for (const Link* link = ring.next; link != &ring; link = link->next) {
        visit(*reinterpret_cast<const Container*>(link + 1));
      }
    }
  }

 private:
  friend class Reservation;
  friend struct native::Bridge;
  class Survey;
  class Trial;
  struct SurveyDeleter {
    void operator()(Survey* survey) const;
  };

  static constexpr size_t kGranule = 16;
  static constexpr size_t kMaxSmallSize = 512;
#ifdef __SANITIZE_ADDRESS__
  static constexpr bool kPooled = false;
#else
  static constexpr bool kPooled = true;
#endif

  // Values of HeapObject::tracking.
  static constexpr uint8_t kTracked = 1;
  static constexpr uint8_t kOnTrial = 2;
  static constexpr uint8_t kSuspect = 3;  // by a trial
  static constexpr uint8_t kEnlisted = 4;
  static constexpr uint8_t kDoubted = 5;  // by the survey

  // Outside a trial, each tracked object is in one of these.
  enum Ring : uint8_t { kOld, kSurveyed, kSurveyedNext, kYoung, kDying, kRingCount };

  struct FreeBlock {
    FreeBlock* next;
  };
  // Free memory that is too long for a free list.
  struct FreeSpan {
    FreeSpan* next;
    size_t size;
  };
  // Small blocks are cut from what follows it. `size` counts that alone.
  struct alignas(kGranule) Chunk {
    char* data() { return reinterpret_cast<char*>(this + 1); }

    Chunk* next;
    size_t size;
  };
  // Lies just before a tracked object.
  struct Link {
    void insertBefore(Link& other) {
      previous = other.previous;
      next = &other;
      previous->next = this;
      other.previous = this;
    }
    void remove() const {
      previous->next = next;
      next->previous = previous;
    }

    void moveBefore(Link& other) {
      remove();
      insertBefore(other);
    }

    // These two are for the link that starts a ring, and has no object.
    bool isAlone() const { return next == this; }
    void moveAllBefore(Link& other) {
      if (isAlone()) return;
      next->previous = other.previous;
      other.previous->next = next;
      previous->next = &other;
      other.previous = previous;
      previous = next = this;
    }

    Link* previous = this;
    Link* next = this;
  };

  static constexpr size_t granulesFor(size_t size) { return (size + kGranule - 1) / kGranule; }
  static Link& linkOf(HeapObject& object) { return reinterpret_cast<Link*>(&object)[-1]; }

  static Container& objectOf(Link& link) { return *reinterpret_cast<Container*>(&link + 1); }

  void* popFreeBlock(size_t granules) {
    FreeBlock* block = free_lists_[granules];
    const size_t used = used_ + granules * kGranule;
    if (block == nullptr || used > quick_limit_) return nullptr;
    free_lists_[granules] = block->next;
    used_ = used;
    return block;
  }
  void pushFreeBlock(void* block, size_t granules) {
    if (!kPooled) return freeToSystem(block, granules * kGranule);
    free_lists_[granules] = new (block) FreeBlock{free_lists_[granules]};
    used_ -= granules * kGranule;
  }
  HeapObject* initialize(void* block, Kind kind, size_t granules, bool tracked) {
    if (tracked) {
      auto* link = new (block) Link;
      link->insertBefore(rings_[kYoung]);
      block = link + 1;
    }
    return new (block) HeapObject(headerFor(kind, granules, tracked));
  }
  static HeapObject headerFor(Kind kind, size_t granules, bool tracked) {
    return {.count = 1,
            .kind = kind,
            .variant = 0,
            .granules = static_cast<uint8_t>(granules),
            .tracking = tracked ? kTracked : uint8_t{0}};
  }

  bool admit(size_t size);
  void* allocateSlowly(size_t size);

  HeapObject* allocateLargeObject(Kind kind, size_t size, bool tracked);
  void freeToSystem(void* block, size_t size);
  void freeObject(HeapObject* object);
  void destroy(HeapObject* object);
  // The rest of destroy(), for an object that holds more than memory.
  void destroyOwner(HeapObject* object);
  void releaseContents(Container& container);
  void freeDying(Container& object);

  // cycle_collector.cc
  void scheduleSurvey(size_t live_bytes);
  void scheduleStep();
  void collectYoung();

  // dying.cc
  bool awaitsClosing(const Container& object) const;
  // The list takes over one reference.
  void addToDying(Container& object);

  // heap_chunks.cc
  void* carve(size_t size);
  bool findUnused(size_t size);
  void addFreeMemory(char* start, size_t size);
  void prepareToGrow(size_t size);
  void mergeFreeBlocks();

  size_t used_ = 0;
  size_t quick_limit_ = 0;  // `limit_`, or zero while allocations are being counted
  size_t limit_ = 0;
  size_t collect_at_ = 0;
  size_t used_after_step_ = 0;
  size_t survey_at_ = 0;  // during one, where the heap is collected at once instead
  uint64_t allocations_until_failure_ = 0;
  std::array<FreeBlock*, kMaxSmallSize / kGranule + 1> free_lists_ = {};

  Vm& vm_;

  Chunk* chunks_ = nullptr;
  FreeSpan* spans_ = nullptr;
  char* unused_ = nullptr;  // the rest of what blocks are being cut from
  char* unused_end_ = nullptr;
  size_t chunk_bytes_ = 0;
  size_t outside_bytes_ = 0;       // the part of `used_` that is in no chunk
  size_t peak_bytes_ = 0;          // of the chunks and what is outside them
  size_t settled_idle_bytes_ = 0;  // free bytes in chunks that merging would not help

  std::array<Link, kRingCount> rings_;
  std::unique_ptr<Survey, SurveyDeleter> survey_;
  Container* dead_ = nullptr;  // they wait to have their contents released
  uint32_t host_destructors_ = 0;
  bool is_destroying_ = false;
  bool is_collecting_ = false;
  bool defers_deaths_ = false;
};

// Counts memory that the host holds on a script's account against the heap's limit, until the end
// of its scope.
class Reservation {
 public:
  explicit Reservation(Heap& heap) : heap_(heap) {}
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() {
    heap_.used_ -= size_;
    heap_.outside_bytes_ -= size_;
  }

  size_t size() const { return size_; }
  // Also charges the steps for copying so much.
  Result<> add(size_t bytes);

 private:
  Heap& heap_;
  size_t size_ = 0;
};

// A reference that is released at the end of its scope, or else a Failure. `T` is a kind of heap
// object; without it, the value may be anything.
template <typename T = void>
class [[nodiscard]] Owned {
 public:
  Owned(Failure) : heap_(nullptr), value_(Boxed::unset()) {}
  // Takes over a reference that the caller owned. Vm::own() adds one.
  Owned(Heap& heap, Boxed value) : heap_(&heap), value_(value) {}
  Owned(Owned&& other) noexcept : heap_(other.heap_), value_(other.take()) {}
  template <typename U>
    requires(std::is_void_v<T> && !std::is_void_v<U>)
  Owned(Owned<U>&& other) : heap_(other.heap_), value_(other.take()) {}
  Owned& operator=(Owned other) noexcept {
    std::swap(heap_, other.heap_);
    std::swap(value_, other.value_);
    return *this;
  }
  ~Owned() {
    if (value_.isPointer()) heap_->release(value_);
  }

  bool ok() const { return !value_.isUnset(); }
  Boxed get() const { return value_; }
  T* operator->() const { return &value_.as<T>(); }
  std::add_lvalue_reference_t<T> operator*() const { return value_.as<T>(); }

  // Hands the reference to the caller.
  [[nodiscard]] Boxed take() { return std::exchange(value_, Boxed::unset()); }
  // The same reference, or Failure, under the type that it is known to have.
  template <typename U>
  Owned<U> as() && {
    return ok() ? Owned<U>(*heap_, take()) : Failure{};
  }

 private:
  template <typename U>
  friend class Owned;

  Heap* heap_;
  Boxed value_;
};

template <typename T>
Owned<T> unwrap(Owned<T> owned) {
  return owned;
}

}  // namespace wick::runtime
