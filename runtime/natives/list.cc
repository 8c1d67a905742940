// Operators and methods of list, but for sorting.

#include "wick/runtime/objects/list.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/search.h"
#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/natives/sequence.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

// Replaces `removed` items from `position` on by a gap of `added` words, for the caller to fill.
Result<> splice(Vm& vm, List& list, size_t position, size_t removed, size_t added) {
  const size_t tail = removed == added ? 0 : list.size - position - removed;
  WICK_TRY(list.reserve(vm, list.size - removed + added));
  WICK_TRY(vm.chargeBytes((tail + removed + added) * sizeof(Word)));
  Word* const gap = list.items + position;
  if (list.isBoxed()) {
    for (const Word item : std::span(gap, removed)) vm.heap().release(item.boxed);
  }
  if (tail != 0) std::memmove(gap + added, gap + removed, tail * sizeof(Word));
  list.size = list.size - removed + added;
  return {};
}

Owned<List> listSlice(Vm& vm, const Layout& result, const List& list, OptionalInt start,
                      OptionalInt stop, OptionalInt step) {
  WICK_ASSIGN(const Slice slice, orRaise(vm, Slice::of(start, stop, step, list.size)));
  WICK_ASSIGN(Owned<List> part, List::make(vm, *list.layout, slice.size));
  if (slice.step == 1) {
    WICK_TRY(part->appendWords(vm, list.words().subspan(slice[0], slice.size)));
  } else {
    WICK_TRY(vm.chargeBytes(slice.size * sizeof(Word)));
    for (size_t i = 0; i < slice.size; ++i) {
      WICK_TRY(part->appendWord(vm, list.items[slice[i]]));
    }
  }
  return &result == list.layout ? std::move(part) : copyList(vm, result, *part);
}

Result<> setSlice(Vm& vm, List& list, OptionalInt start, OptionalInt stop, OptionalInt step,
                  const List& items) {
  WICK_ASSIGN(const Slice slice, orRaise(vm, Slice::of(start, stop, step, list.size)));
  if (slice.step != 1 && slice.size != items.size) {
    return raiseValueError(vm, "attempt to assign sequence of size ", items.size,
                           " to extended slice of size ", slice.size);
  }
  WICK_ASSIGN(const Owned<List> added, copyList(vm, *list.layout, items));
  if (slice.step == 1) {
    WICK_TRY(splice(vm, list, slice[0], slice.size, added->size));
    std::ranges::copy(added->words(), list.items + slice[0]);
    added->size = 0;
  } else {
    for (size_t i = 0; i < slice.size; ++i) std::swap(list.items[slice[i]], added->items[i]);
  }
  return {};
}

Result<> deleteSlice(Vm& vm, List& list, OptionalInt start, OptionalInt stop, OptionalInt step) {
  WICK_ASSIGN(const Slice slice, orRaise(vm, Slice::of(start, stop, step, list.size)));
  if (slice.size == 0) return {};
  const size_t first = std::min(slice[0], slice[slice.size - 1]);
  const size_t last = std::max(slice[0], slice[slice.size - 1]);
  const uint64_t stride = magnitudeOf(slice.step);
  // Gathers the doomed items into one run, which ends at the last of them.
  WICK_TRY(vm.chargeBytes((last - first) * sizeof(Word)));
  size_t kept = first;
  for (size_t i = first; stride > 1 && i < last; ++i) {
    if ((i - first) % stride != 0) std::swap(list.items[kept++], list.items[i]);
  }
  return splice(vm, list, kept, slice.size, 0);
}

Result<> listDelete(Vm& vm, List& list, int64_t index) {
  const std::optional<size_t> position = resolveIndex(index, list.size);
  if (!position) {
    return vm.raise(ExceptionKind::IndexError, "list assignment index out of range");
  }
  return splice(vm, list, *position, 1, 0);
}

Owned<> listPop(Vm& vm, List& list, int64_t index) {
  if (const std::optional<size_t> position = resolveIndex(index, list.size)) {
    return removeAt(vm, list, *position);
  }
  return vm.raise(ExceptionKind::IndexError,
                  list.size == 0 ? "pop from empty list" : "pop index out of range");
}

Owned<List> listConcat(Vm& vm, const Layout& result, const List& a, const List& b) {
  WICK_ASSIGN(Owned<List> list, List::make(vm, result, a.size + b.size));
  WICK_TRY(extend(vm, *list, a));
  WICK_TRY(extend(vm, *list, b));
  return list;
}

Result<> repeatInPlace(Vm& vm, List& list, int64_t count) {
  WICK_ASSIGN(const size_t size, repeatedSize(vm, list.size, count));
  if (size == 0) return splice(vm, list, 0, list.size, 0);
  const size_t period = list.size;
  WICK_TRY(splice(vm, list, period, 0, size - period));
  repeatInto(list.words(), period);
  if (list.isBoxed()) {
    for (const Word item : list.words().subspan(period)) retain(item.boxed);
  }
  return {};
}

Owned<List> listRepeat(Vm& vm, const Layout& result, const List& list, int64_t count) {
  WICK_ASSIGN(const size_t size, repeatedSize(vm, list.size, count));
  WICK_ASSIGN(Owned<List> repeated, List::make(vm, result, size));
  if (size == 0) return repeated;
  WICK_TRY(extend(vm, *repeated, list));
  WICK_TRY(repeatInPlace(vm, *repeated, count));
  return repeated;
}

// The first position from `start` up to `stop` whose item equals `value`, or kNotFound.
Result<size_t> listFind(Vm& vm, const List& list, Boxed value, size_t start, size_t stop) {
  if (list.storage() == Storage::Int && value.isSmallInt()) {
    // Only a rare word needs a closer look.
    const size_t end = std::min(stop, list.size);
    const int64_t wanted = value.asInt();
    size_t at = start;
    while (at < end && list.items[at].integer != wanted && !isRareInt(list.items[at].integer)) ++at;
    WICK_TRY(vm.chargeBytes((at - start) * sizeof(Word)));
    if (at >= end) return kNotFound;
    if (list.items[at].integer == wanted) return at;
    start = at;
  }
  // Comparing an item may change the list.
  for (size_t at = start; at < stop && at < list.size; ++at) {
    WICK_TRY(vm.charge(1));
    WICK_ASSIGN(const Owned<> item, list.get(vm, at));
    WICK_ASSIGN(const bool same, isSameOrEqual(vm, item.get(), value));
    if (same) return at;
  }
  return kNotFound;
}

Result<bool> listContains(Vm& vm, const List& list, Boxed value) {
  WICK_ASSIGN(const size_t at, listFind(vm, list, value, 0, kNotFound));
  return at != kNotFound;
}

Result<int64_t> listCount(Vm& vm, const List& list, Boxed value) {
  size_t start = 0;
  for (int64_t count = 0;; ++count) {
    WICK_TRY(vm.charge(1));
    WICK_ASSIGN(const size_t at, listFind(vm, list, value, start, kNotFound));
    if (at == kNotFound) return count;
    start = at + 1;
  }
}

Result<int64_t> listIndex(Vm& vm, const List& list, Boxed value, int64_t start, int64_t stop) {
  WICK_ASSIGN(const size_t at,
              listFind(vm, list, value, clampBound(start, list.size), clampBound(stop, list.size)));
  if (at == kNotFound) return raiseBadValue(vm, "", value, " is not in list");
  return static_cast<int64_t>(at);
}

Result<> listRemove(Vm& vm, List& list, Boxed value) {
  WICK_ASSIGN(const size_t at, listFind(vm, list, value, 0, kNotFound));
  if (at == kNotFound) return raiseValueError(vm, "list.remove(x): x not in list");
  return at < list.size ? splice(vm, list, at, 1, 0) : Result<>();
}

Result<> reverse(Vm& vm, List& list) {
  WICK_TRY(vm.chargeBytes(list.words().size_bytes()));
  std::ranges::reverse(list.words());
  return {};
}

}  // namespace

Result<> extend(Vm& vm, List& list, const List& more) {
  WICK_TRY(list.reserve(vm, list.size + more.size));
  if (list.storage() == more.storage()) return list.appendWords(vm, more.words());
  WICK_TRY(vm.charge(more.size));
  for (size_t i = 0; i < more.size; ++i) {
    WICK_ASSIGN(const Owned<> item, more.get(vm, i));
    WICK_TRY(list.append(vm, item.get()));
  }
  return {};
}

Owned<List> copyList(Vm& vm, const Layout& layout, const List& list) {
  WICK_ASSIGN(Owned<List> copy, List::make(vm, layout));
  WICK_TRY(extend(vm, *copy, list));
  return copy;
}

Result<> insertAt(Vm& vm, List& list, size_t position, Boxed value) {
  WICK_ASSIGN(const Word word, vm.unbox(value, list.storage()));
  WICK_TRY(splice(vm, list, position, 0, 1));
  if (list.isBoxed()) retain(value);
  list.items[position] = word;
  return {};
}

WICK_NATIVE(ListSlice, listSlice);
WICK_NATIVE(ListSetSlice, setSlice);
WICK_NATIVE(ListDeleteSlice, deleteSlice);
WICK_NATIVE(ListDeleteItem, listDelete);
WICK_NATIVE(ListConcat, listConcat);
WICK_NATIVE(ListRepeat, listRepeat);
WICK_NATIVE(ListRepeatInPlace, repeatInPlace);
WICK_NATIVE(ListContains, listContains);

WICK_NATIVE(ListExtend, extend);
WICK_NATIVE(ListInsert, [](Vm& vm, List& list, int64_t index, Boxed value) {
  return insertAt(vm, list, clampBound(index, list.size), value);
});
WICK_NATIVE(ListPop, listPop);
WICK_NATIVE(ListRemove, listRemove);
WICK_NATIVE(ListClear, [](Vm& vm, List& list) { list.clear(vm.heap()); });
WICK_NATIVE(ListReverse, reverse);
WICK_NATIVE(ListCopy, copyList);
WICK_NATIVE(ListCount, listCount);
WICK_NATIVE(ListIndexOf, listIndex);

}  // namespace wick::runtime
