// `range` and `slice` as values.

#include "wick/runtime/general/range.h"

#include <algorithm>
#include <array>
#include <limits>

#include "wick/runtime/general/items.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/native.h"

namespace wick::runtime {
namespace {

using Bounds = std::array<int64_t, 3>;

// `slice.indices(size)`.
Result<> resolveSlice(Vm& vm, const SliceObject& slice, int64_t size, Bounds& out) {
  if (size < 0) return raiseValueError(vm, "length should not be negative");
  WICK_ASSIGN(const Owned<Tuple> given, boundsOf(vm, slice));
  const int64_t step = (*given)[2].isNone() ? 1 : (*given)[2].asInt();
  if (step == 0) return raiseValueError(vm, "slice step cannot be zero");
  // The step is a part of the result, so one that may have been clamped won't do.
  const bool is_extreme = magnitudeOf(step) >= uint64_t{std::numeric_limits<int64_t>::max()};
  if (is_extreme && !slice[2].isInt()) return vm.raise(kTooLargeFor64Bits);
  const int64_t low = step > 0 ? 0 : -1;
  const auto place = [&](Boxed bound, bool is_high) {
    if (bound.isNone()) return is_high ? size + low : low;
    return std::clamp(bound.asInt() < 0 ? bound.asInt() + size : bound.asInt(), low, size + low);
  };
  out = {place((*given)[0], step < 0), place((*given)[1], step > 0), step};
  return {};
}

Owned<Tuple> sliceIndices(Vm& vm, const SliceObject& slice, int64_t size) {
  Bounds bounds;
  WICK_TRY(resolveSlice(vm, slice, size, bounds));
  WICK_ASSIGN(const Owned<> start, vm.box(bounds[0]));
  WICK_ASSIGN(const Owned<> stop, vm.box(bounds[1]));
  WICK_ASSIGN(const Owned<> step, vm.box(bounds[2]));
  return Tuple::make(vm, std::array{start.get(), stop.get(), step.get()});
}

Result<int64_t> rangeIndex(Vm& vm, const Range& range, int64_t value) {
  if (const std::optional<uint64_t> index = indexInRange(range, value))
    return static_cast<int64_t>(*index);
  return raiseValueError(vm, value, " is not in range");
}

}  // namespace

std::optional<uint64_t> indexInRange(const Range& range, int64_t value) {
  const bool is_rising = range.step > 0;
  if (is_rising ? value < range.start || value >= range.stop
                : value > range.start || value <= range.stop) {
    return std::nullopt;
  }
  const uint64_t offset = static_cast<uint64_t>(value) - static_cast<uint64_t>(range.start);
  const uint64_t distance = is_rising ? offset : -offset;
  const uint64_t stride = magnitudeOf(range.step);
  return distance % stride == 0 ? std::optional(distance / stride) : std::nullopt;
}

Owned<> subscriptRange(Vm& vm, const Range& range, Boxed index) {
  if (const auto* slice = index.cast<SliceObject>()) {
    WICK_ASSIGN(const int64_t size, lengthOf(vm, range));
    Bounds bounds;
    WICK_TRY(resolveSlice(vm, *slice, size, bounds));
    for (size_t i = 0; i < bounds.size(); ++i) {
      if (__builtin_mul_overflow(bounds[i], range.step, &bounds[i]) ||
          __builtin_add_overflow(bounds[i], i < 2 ? range.start : 0, &bounds[i])) {
        return vm.raise(kIntOverflow);
      }
    }
    return Range::make(vm, bounds[0], bounds[1], bounds[2]);
  }
  WICK_ASSIGN(const Owned<> wanted, indexOf(vm, index));
  if (!wanted.get().isInt()) return vm.raise(kTooLargeFor64Bits);
  const int64_t offset = wanted.get().asInt();
  // Counting back past the start wraps to beyond the end.
  const uint64_t position = static_cast<uint64_t>(offset) + (offset < 0 ? range.size() : 0);
  if (position >= range.size())
    return vm.raise(ExceptionKind::IndexError, "range object index out of range");
  return vm.box(range[position]);
}

Owned<Tuple> boundsOf(Vm& vm, const SliceObject& slice) {
  WICK_ASSIGN(Owned<Tuple> bounds,
              Tuple::make(vm, std::array{Boxed::none(), Boxed::none(), Boxed::none()}));
  for (size_t i = 0; i < slice.size; ++i) {
    if (slice[i].isNone()) continue;
    if (!isIndex(vm, slice[i])) {
      return raiseTypeError(vm,
                            "slice indices must be integers or None or have an __index__ method");
    }
    WICK_ASSIGN(const int64_t bound, toIndex(vm, slice[i]));
    WICK_ASSIGN(Owned<> boxed, vm.box(bound));
    (*bounds)[i] = boxed.take();
  }
  return bounds;
}

WICK_NATIVE(MakeRange, Range::make);
WICK_NATIVE(RangeStart, [](const Range& range) { return range.start; });
WICK_NATIVE(RangeStop, [](const Range& range) { return range.stop; });
WICK_NATIVE(RangeStep, [](const Range& range) { return range.step; });
WICK_NATIVE(RangeIndex, rangeIndex);
WICK_NATIVE(RangeCount, [](const Range& range, int64_t value) {
  return int64_t{indexInRange(range, value).has_value()};
});
WICK_NATIVE(MakeSlice, [](Vm& vm, Boxed start, Boxed stop, Boxed step) {
  return makePlainRecord<SliceObject>(vm, std::array{start, stop, step});
});
WICK_NATIVE(SliceStart, [](const SliceObject& slice) { return slice[0]; });
WICK_NATIVE(SliceStop, [](const SliceObject& slice) { return slice[1]; });
WICK_NATIVE(SliceStep, [](const SliceObject& slice) { return slice[2]; });
WICK_NATIVE(SliceIndices, sliceIndices);

}  // namespace wick::runtime
