#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <type_traits>

#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

// A native's scratch vector. It counts against the memory limit, and owns no references.
template <typename T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  explicit Buffer(Vm& vm) : vm_(vm) {}
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { vm_.heap().free(data_, capacity_ * sizeof(T)); }

  T* data() const { return data_; }
  size_t size() const { return size_; }
  T& operator[](size_t index) const { return data_[index]; }
  std::span<T> span() const { return {data_, size_}; }

  // New elements are not initialised.
  Result<> resize(size_t size) {
    if (size > capacity_) WICK_TRY(grow(size));
    size_ = size;
    return {};
  }
  Result<> push(T element) {
    WICK_TRY(resize(size_ + 1));
    data_[size_ - 1] = element;
    return {};
  }
  Result<> append(std::span<const T> elements) {
    WICK_TRY(resize(size_ + elements.size()));
    std::ranges::copy(elements, data_ + size_ - elements.size());
    return {};
  }

 private:
  Result<> grow(size_t size) {
    if (size > Heap::kNoLimit / sizeof(T)) return vm_.outOfMemory();
    const size_t capacity = std::max({size, capacity_ + capacity_ / 2, 64 / sizeof(T)});
    void* data = vm_.heap().reallocate(data_, capacity_ * sizeof(T), capacity * sizeof(T));
    if (data == nullptr) return vm_.outOfMemory();
    data_ = static_cast<T*>(data);
    capacity_ = capacity;
    return {};
  }

  Vm& vm_;
  T* data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace wick::runtime
