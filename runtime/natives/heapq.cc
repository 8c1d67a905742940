// The modules heapq and bisect. Comparing two items may change the list that holds them.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <type_traits>
#include <utility>

#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/natives/sequence.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/plain_order.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

// Whether `heap[i] < heap[j]`. If it succeeds, the list has kept its size and its storage.
[[gnu::noinline]] Result<bool> compareAt(Vm& vm, const List& heap, size_t i, size_t j) {
  const size_t size = heap.size;
  const Storage storage = heap.storage();
  WICK_ASSIGN(const bool less, isLess(vm, heap.items[i], heap.items[j], storage));
  if (heap.size == size && heap.storage() == storage) return less;
  return vm.raise(ExceptionKind::RuntimeError, "list changed size during iteration");
}

// The same, with no call for plain items.
template <Storage kStorage>
[[gnu::always_inline]] inline Result<bool> isLessAt(Vm& vm, const List& heap, size_t i, size_t j) {
  const Word a = heap.items[i];
  const Word b = heap.items[j];
  if constexpr (kStorage == Storage::Boxed) {
    const Order order = plainOrder(a.boxed, b.boxed);
    if (order != Order::Unknown) return order == Order::Less;
  } else if (!isRare(a, kStorage) && !isRare(b, kStorage)) {
    return kStorage == Storage::Float ? a.real < b.real : a.integer < b.integer;
  }
  return compareAt(vm, heap, i, j);
}

// Moves an item up past its larger parents, but not above `root`.
template <Storage kStorage>
Result<> riseIn(Vm& vm, List& heap, size_t at, size_t root) {
  while (at > root) {
    const size_t parent = (at - 1) / 2;
    WICK_ASSIGN(const bool less, isLessAt<kStorage>(vm, heap, at, parent));
    if (!less) break;
    std::swap(heap.items[at], heap.items[parent]);
    at = parent;
  }
  return {};
}

// Puts the item at `root` in its place. Like CPython it goes down to a leaf and then back up, which
// takes fewer comparisons, and decides where equal items end.
template <Storage kStorage>
Result<> sinkIn(Vm& vm, List& heap, size_t root) {
  const size_t size = heap.size;
  WICK_TRY(vm.charge(std::bit_width(size / 2) - std::bit_width(root / 2)));
  size_t at = root;
  for (size_t child = 2 * at + 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size) {
      WICK_ASSIGN(const bool less, isLessAt<kStorage>(vm, heap, child, child + 1));
      child += static_cast<size_t>(!less);
    }
    std::swap(heap.items[at], heap.items[child]);
    at = child;
  }
  return riseIn<kStorage>(vm, heap, at, root);
}

// Calls `run` with the list's storage as a constant. Bools are stored as ints are.
template <typename Run>
Result<> withStorageOf(const List& list, Run run) {
  if (list.isBoxed()) return run(std::integral_constant<Storage, Storage::Boxed>());
  if (list.storage() == Storage::Float)
    return run(std::integral_constant<Storage, Storage::Float>());
  return run(std::integral_constant<Storage, Storage::Int>());
}

Result<> sink(Vm& vm, List& heap, size_t root) {
  return withStorageOf(heap, [&](auto storage) { return sinkIn<storage()>(vm, heap, root); });
}

Failure raiseEmpty(Vm& vm) { return vm.raise(ExceptionKind::IndexError, "index out of range"); }

Result<> push(Vm& vm, List& heap, Boxed item) {
  WICK_TRY(heap.append(vm, item));
  return withStorageOf(heap,
                       [&](auto storage) { return riseIn<storage()>(vm, heap, heap.size - 1, 0); });
}

Owned<> heapPop(Vm& vm, List& heap) {
  if (heap.size == 0) return raiseEmpty(vm);
  std::swap(heap.items[0], heap.items[heap.size - 1]);
  WICK_ASSIGN(Owned<> least, removeAt(vm, heap, heap.size - 1));
  WICK_TRY(sink(vm, heap, 0));
  return least;
}

Owned<> replaceLeast(Vm& vm, List& heap, Boxed item) {
  if (heap.size == 0) return raiseEmpty(vm);
  WICK_ASSIGN(Owned<> least, heap.get(vm, 0));
  WICK_TRY(heap.set(vm, 0, item));
  WICK_TRY(sink(vm, heap, 0));
  return least;
}

Owned<> pushAndPop(Vm& vm, List& heap, Boxed item) {
  if (heap.size == 0) return vm.own(item);
  WICK_ASSIGN(const Owned<> least, heap.get(vm, 0));
  WICK_ASSIGN(const bool less, isLess(vm, least.get(), item));
  return less ? replaceLeast(vm, heap, item) : vm.own(item);
}

Result<> heapify(Vm& vm, List& heap) {
  for (size_t root = heap.size / 2; root-- > 0;) WICK_TRY(sink(vm, heap, root));
  return {};
}

template <bool kLargest>
Owned<List> extremes(Vm& vm, const Layout& result, int64_t count, const List& items) {
  WICK_ASSIGN(const Owned<List> sorted, copyList(vm, result, items));
  WICK_TRY(sortList(vm, *sorted, kLargest));
  WICK_ASSIGN(Owned<List> first, List::make(vm, result));
  WICK_TRY(first->appendWords(
      vm, sorted->words().first(clampBound(std::max<int64_t>(count, 0), sorted->size))));
  return first;
}

// Where a value goes among items that equal it.
enum class Tie : uint8_t { Left, Right };

template <Tie kTie>
Result<int64_t> bisect(Vm& vm, const List& list, Boxed value, int64_t low, OptionalInt limit) {
  if (low < 0) return raiseValueError(vm, "lo must be non-negative");
  // CPython takes -1 for no limit too.
  int64_t high = limit.value_or(-1) == -1 ? static_cast<int64_t>(list.size) : limit.value_or(0);
  while (low < high) {
    const int64_t middle = std::midpoint(low, high);
    if (static_cast<size_t>(middle) >= list.size) {
      return vm.raise(ExceptionKind::IndexError, "list index out of range");
    }
    WICK_TRY(vm.charge(1));
    WICK_ASSIGN(const Owned<> item, list.get(vm, static_cast<size_t>(middle)));
    WICK_ASSIGN(const bool less,
                kTie == Tie::Left ? isLess(vm, item.get(), value) : isLess(vm, value, item.get()));
    if (less == (kTie == Tie::Left)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

template <Tie kTie>
Result<> insertInOrder(Vm& vm, List& list, Boxed value, int64_t low, OptionalInt limit) {
  WICK_ASSIGN(const int64_t position, bisect<kTie>(vm, list, value, low, limit));
  return insertAt(vm, list, clampBound(position, list.size), value);
}

}  // namespace

WICK_NATIVE(HeapPush, push);
WICK_NATIVE(HeapPop, heapPop);
WICK_NATIVE(Heapify, heapify);
WICK_NATIVE(HeapPushPop, pushAndPop);
WICK_NATIVE(HeapReplace, replaceLeast);
WICK_NATIVE(HeapSmallest, extremes</*kLargest=*/false>);
WICK_NATIVE(HeapLargest, extremes</*kLargest=*/true>);

WICK_NATIVE(BisectLeft, bisect<Tie::Left>);
WICK_NATIVE(BisectRight, bisect<Tie::Right>);
WICK_NATIVE(InsortLeft, insertInOrder<Tie::Left>);
WICK_NATIVE(InsortRight, insertInOrder<Tie::Right>);

}  // namespace wick::runtime
