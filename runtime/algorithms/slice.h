#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {

using OptionalInt = std::optional<int64_t>;

// `bound` as a position from 0 to `size`. A negative one counts from the end.
inline size_t clampBound(int64_t bound, size_t size) {
  const auto length = static_cast<int64_t>(size);
  return static_cast<size_t>(std::clamp<int64_t>(bound < 0 ? bound + length : bound, 0, length));
}

// `index` as the position of one of `size` items. A negative one counts from the end.
inline std::optional<size_t> resolveIndex(int64_t index, size_t size) {
  const size_t position = static_cast<size_t>(index) + (index < 0 ? size : 0);
  return position < size ? std::optional(position) : std::nullopt;
}

// The positions that `[start:stop:step]` selects.
struct Slice {
  int64_t start;
  int64_t step;
  size_t size;

  size_t operator[](size_t i) const {
    return static_cast<size_t>(start + static_cast<int64_t>(i) * step);
  }

  static Outcome<Slice> of(OptionalInt start, OptionalInt stop, OptionalInt step, size_t size) {
    const int64_t stride = step.value_or(1);
    if (stride == 0) return Fault{ExceptionKind::ValueError, "slice step cannot be zero"};
    const auto length = static_cast<int64_t>(size);
    const int64_t low = stride > 0 ? 0 : -1;
    const int64_t high = length + low;
    const auto place = [&](OptionalInt bound, int64_t otherwise) {
      return bound ? std::clamp(*bound < 0 ? *bound + length : *bound, low, high) : otherwise;
    };
    const int64_t first = place(start, stride > 0 ? low : high);
    const int64_t last = place(stop, stride > 0 ? high : low);
    if (stride == 1) {
      return Slice{first, 1, static_cast<size_t>(std::max<int64_t>(last - first, 0))};
    }
    return Slice{first, stride, rangeLength(first, last, stride)};
  }
};

}  // namespace wick::runtime
