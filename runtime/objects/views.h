#pragma once

#include <cstddef>
#include <cstdint>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/record.h"

namespace wick::runtime {

// The objects that stand for items without holding them.

struct Range : HeapObject {
  static constexpr Kind kKind = Kind::Range;

  // A step of zero is a ValueError.
  static Owned<Range> make(Vm& vm, int64_t start, int64_t stop, int64_t step);

  uint64_t size() const { return rangeLength(start, stop, step); }
  // The sum may wrap on the way, but not in the end, if `index` is in range.
  int64_t operator[](uint64_t index) const {
    return static_cast<int64_t>(static_cast<uint64_t>(start) + index * static_cast<uint64_t>(step));
  }
  bool equals(const Range& other) const {
    return size() == other.size() &&
           (size() == 0 || (start == other.start && (size() == 1 || step == other.step)));
  }

  int64_t start;
  int64_t stop;
  int64_t step;
};

// Its items are its start, stop and step, which may be anything.
struct SliceObject : Record {
  static constexpr Kind kKind = Kind::Slice;
};

// `d.keys()`, `d.values()` or `d.items()`. Its one item is the dict.
struct View : Record {
  static constexpr Kind kKind = Kind::View;

  enum class Part : uint8_t { Keys, Values, Items };

  Part part() const { return static_cast<Part>(variant); }
  const Dict& dict() const { return (*this)[0].as<Dict>(); }

  // For a position that holds an entry.
  Owned<> itemAt(Vm& vm, int64_t position) const;
  Result<bool> contains(Vm& vm, Boxed item) const;
};

// A record of a kind that has no layout. Retains the items.
template <typename T>
Owned<T> makePlainRecord(Vm& vm, std::span<const Boxed> items) {
  WICK_ASSIGN(Owned<T> record, vm.allocate<T>(items.size_bytes(), /*tracked=*/true));
  record->layout = nullptr;
  record->size = items.size();
  std::ranges::transform(items, record->data(), retain);
  return record;
}

}  // namespace wick::runtime
