#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <ranges>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "absl/types/span.h"

namespace wick {

// A read-only view of consecutive elements, with libtorch's spelling. It owns nothing, so it must
// not outlive what it was made from; one made from a braced list is good only as an argument.
template <typename T>
class ArrayRef {
 public:
  using value_type = T;
  using size_type = size_t;
  using iterator = const T*;
  using const_iterator = const T*;

  constexpr ArrayRef() = default;
  constexpr ArrayRef(const T* data, size_t length) : span_(data, length) {}
  constexpr ArrayRef(const T* begin, const T* end) : span_(begin, end - begin) {}
  constexpr ArrayRef(const std::initializer_list<T>& list) : span_(std::data(list), list.size()) {}

  // From a vector, an array, a span, or any other contiguous range of `T`.
  template <std::ranges::contiguous_range Range>
    requires std::is_same_v<std::ranges::range_value_t<Range>, T>
  constexpr ArrayRef(const Range& range) : span_(std::data(range), std::size(range)) {}

  constexpr iterator begin() const { return span_.data(); }
  constexpr iterator end() const { return span_.data() + span_.size(); }
  constexpr iterator cbegin() const { return begin(); }
  constexpr iterator cend() const { return end(); }
  constexpr const T* data() const { return span_.data(); }
  constexpr size_t size() const { return span_.size(); }
  constexpr bool empty() const { return span_.empty(); }

  // An index out of range is a bug in the caller. Only `at` checks for it in every build.
  constexpr const T& front() const { return span_.front(); }
  constexpr const T& back() const { return span_.back(); }
  constexpr const T& operator[](size_t index) const { return span_[index]; }
  constexpr const T& at(size_t index) const { return span_.at(index); }

  // Without the first `start` elements, and then `length` long. As `at` does, and as in libtorch,
  // both throw std::out_of_range if they reach outside the view.
  constexpr ArrayRef slice(size_t start) const { return slice(start, size() - start); }
  constexpr ArrayRef slice(size_t start, size_t length) const {
    if (start > size() || length > size() - start) throw std::out_of_range("ArrayRef::slice");
    return span_.subspan(start, length);
  }

  constexpr bool equals(ArrayRef other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }
  friend constexpr bool operator==(ArrayRef a, ArrayRef b) { return a.equals(b); }

  std::vector<T> vec() const { return std::vector<T>(begin(), end()); }

 private:
  absl::Span<const T> span_;
};

}  // namespace wick
