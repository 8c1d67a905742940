#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <ranges>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wick {

// A bump allocator. What it hands out keeps its address, also when the arena is moved, until the
// arena is reset or destroyed. No destructor is run. For one thread at a time.
class Arena {
 public:
  Arena() = default;
  Arena(Arena&& other) noexcept { swap(other); }
  Arena& operator=(Arena&& other) noexcept {
    Arena(std::move(other)).swap(*this);
    return *this;
  }
  ~Arena();

  // Uninitialised memory. `alignment` is a power of two.
  void* allocate(size_t size, size_t alignment = alignof(std::max_align_t)) {
    const size_t padding = -reinterpret_cast<uintptr_t>(next_) & (alignment - 1);
    if (size + padding > static_cast<size_t>(end_ - next_)) [[unlikely]] {
      return allocateInNewBlock(size, alignment);
    }
    char* result = next_ + padding;
    next_ = result + size;
    return result;
  }

  template <typename T, typename... Args>
  T* make(Args&&... args) {
    static_assert(std::is_trivially_destructible_v<T>, "an arena runs no destructors");
    return new (allocate(sizeof(T), alignof(T))) T(std::forward<Args>(args)...);
  }

  // `count` value-initialised elements.
  template <typename T>
  std::span<T> makeArray(size_t count) {
    T* data = allocateArray<T>(count);
    std::uninitialized_value_construct_n(data, count);
    return {data, count};
  }

  // Copies a span, a vector or any other contiguous range that is not text.
  template <std::ranges::contiguous_range Range, typename T = std::ranges::range_value_t<Range>>
    requires(!std::is_convertible_v<const Range&, std::string_view>)
  std::span<T> copy(const Range& items) {
    const size_t count = std::ranges::size(items);
    T* data = allocateArray<T>(count);
    std::uninitialized_copy_n(std::ranges::data(items), count, data);
    return {data, count};
  }

  std::string_view copy(std::string_view text);

  // Frees everything, but keeps the current block for what is allocated next.
  void reset();

  // The size of all blocks together.
  size_t bytesReserved() const;

 private:
  struct Block;

  template <typename T>
  T* allocateArray(size_t count) {
    static_assert(std::is_trivially_destructible_v<T>, "an arena runs no destructors");
    return static_cast<T*>(allocate(count * sizeof(T), alignof(T)));
  }

  void* allocateInNewBlock(size_t size, size_t alignment);

  void swap(Arena& other) noexcept {
    std::swap(next_, other.next_);
    std::swap(end_, other.end_);
    std::swap(current_, other.current_);
  }

  char* next_ = nullptr;
  char* end_ = nullptr;
  Block* current_ = nullptr;
};

}  // namespace wick
