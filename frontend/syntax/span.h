#pragma once

#include <cassert>
#include <cstddef>
#include <cstring>
#include <span>
#include <type_traits>

#include "wick/source/arena.h"

namespace wick::ast {

// A read-only array in an arena. It is one pointer wide, because the size is stored before the
// elements. It converts to std::span<const T>.
template <typename T>
class Span {
 public:
  using value_type = T;

  Span() = default;

  // Copies `count` elements from `bytes`, which need not be aligned.
  static Span copy(Arena& arena, const void* bytes, size_t count) {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(size_t));
    Span result;
    if (count == 0) return result;
    auto* header =
        static_cast<size_t*>(arena.allocate(sizeof(size_t) + count * sizeof(T), alignof(size_t)));
    *header = count;
    // Most lists have one element, and a copy of known size needs no call.
    count == 1 ? std::memcpy(header + 1, bytes, sizeof(T))
               : std::memcpy(header + 1, bytes, count * sizeof(T));
    result.header_ = header;
    return result;
  }

  bool empty() const { return header_ == nullptr; }
  size_t size() const { return empty() ? 0 : *header_; }
  const T* data() const { return empty() ? nullptr : reinterpret_cast<const T*>(header_ + 1); }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size(); }

  const T& operator[](size_t index) const {
    assert(index < size());
    return data()[index];
  }
  const T& front() const { return (*this)[0]; }
  const T& back() const { return (*this)[size() - 1]; }
  std::span<const T> subspan(size_t first) const { return {begin() + first, end()}; }

 private:
  const size_t* header_ = nullptr;
};

}  // namespace wick::ast
