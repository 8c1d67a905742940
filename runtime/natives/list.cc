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
Result<> splice(Context& context, List& list, size_t position, size_t removed, size_t added) {
  const size_t tail = removed == added ? 0 : list.size - position - removed;
  WICK_TRY(list.reserve(context, list.size - removed + added));
  WICK_TRY(context.chargeBytes((tail + removed + added) * sizeof(Word)));
  Word* const gap = list.items + position;
  if (list.isBoxed()) {
    for (const Word item : std::span(gap, removed)) context.heap().release(item.boxed);
  }
  if (tail != 0) std::memmove(gap + added, gap + removed, tail * sizeof(Word));
  list.size = list.size - removed + added;
  return {};
}

Owned<List> sliceOf(Context& context, const Layout& result, const List& list, OptionalInt start,
                    OptionalInt stop, OptionalInt step) {
  WICK_ASSIGN(const Slice slice, orRaise(context, Slice::of(start, stop, step, list.size)));
  WICK_ASSIGN(Owned<List> part, List::make(context, *list.layout, slice.size));
  if (slice.step == 1) {
    WICK_TRY(part->appendWords(context, list.words().subspan(slice[0], slice.size)));
  } else {
    WICK_TRY(context.chargeBytes(slice.size * sizeof(Word)));
    for (size_t i = 0; i < slice.size; ++i) {
      WICK_TRY(part->appendWord(context, list.items[slice[i]]));
    }
  }
  return &result == list.layout ? std::move(part) : copyList(context, result, *part);
}

Result<> setSlice(Context& context, List& list, OptionalInt start, OptionalInt stop,
                  OptionalInt step, const List& items) {
  WICK_ASSIGN(const Slice slice, orRaise(context, Slice::of(start, stop, step, list.size)));
  if (slice.step != 1 && slice.size != items.size) {
    return raiseValueError(context, "attempt to assign sequence of size ", items.size,
                           " to extended slice of size ", slice.size);
  }
  WICK_ASSIGN(const Owned<List> added, copyList(context, *list.layout, items));
  if (slice.step == 1) {
    WICK_TRY(splice(context, list, slice[0], slice.size, added->size));
    std::ranges::copy(added->words(), list.items + slice[0]);
    added->size = 0;
  } else {
    for (size_t i = 0; i < slice.size; ++i) std::swap(list.items[slice[i]], added->items[i]);
  }
  return {};
}

Result<> deleteSlice(Context& context, List& list, OptionalInt start, OptionalInt stop,
                     OptionalInt step) {
  WICK_ASSIGN(const Slice slice, orRaise(context, Slice::of(start, stop, step, list.size)));
  if (slice.size == 0) return {};
  const size_t first = std::min(slice[0], slice[slice.size - 1]);
  const size_t last = std::max(slice[0], slice[slice.size - 1]);
  const uint64_t stride = magnitudeOf(slice.step);
  // Gathers the doomed items into one run, which ends at the last of them.
  WICK_TRY(context.chargeBytes((last - first) * sizeof(Word)));
  size_t kept = first;
  for (size_t i = first; stride > 1 && i < last; ++i) {
    if ((i - first) % stride != 0) std::swap(list.items[kept++], list.items[i]);
  }
  return splice(context, list, kept, slice.size, 0);
}

Result<> deleteItem(Context& context, List& list, int64_t index) {
  const std::optional<size_t> position = resolveIndex(index, list.size);
  if (!position) {
    return context.raise(ExceptionKind::IndexError, "list assignment index out of range");
  }
  return splice(context, list, *position, 1, 0);
}

Owned<> pop(Context& context, List& list, int64_t index) {
  if (const std::optional<size_t> position = resolveIndex(index, list.size)) {
    return removeAt(context, list, *position);
  }
  return context.raise(ExceptionKind::IndexError,
                       list.size == 0 ? "pop from empty list" : "pop index out of range");
}

Owned<List> concatenate(Context& context, const Layout& result, const List& a, const List& b) {
  WICK_ASSIGN(Owned<List> list, List::make(context, result, a.size + b.size));
  WICK_TRY(extend(context, *list, a));
  WICK_TRY(extend(context, *list, b));
  return list;
}

Result<> repeatInPlace(Context& context, List& list, int64_t count) {
  WICK_ASSIGN(const size_t size, repeatedSize(context, list.size, count));
  if (size == 0) return splice(context, list, 0, list.size, 0);
  const size_t period = list.size;
  WICK_TRY(splice(context, list, period, 0, size - period));
  repeatInto(list.words(), period);
  if (list.isBoxed()) {
    for (const Word item : list.words().subspan(period)) retain(item.boxed);
  }
  return {};
}

Owned<List> repeat(Context& context, const Layout& result, const List& list, int64_t count) {
  WICK_ASSIGN(const size_t size, repeatedSize(context, list.size, count));
  WICK_ASSIGN(Owned<List> repeated, List::make(context, result, size));
  if (size == 0) return repeated;
  WICK_TRY(extend(context, *repeated, list));
  WICK_TRY(repeatInPlace(context, *repeated, count));
  return repeated;
}

// The first position from `start` up to `stop` whose item equals `value`, or kNotFound.
Result<size_t> findItem(Context& context, const List& list, Boxed value, size_t start,
                        size_t stop) {
  if (list.storage() == Storage::Int && value.isInt()) {
    stop = std::min(stop, list.size);
    const int64_t wanted = value.asInt();
    size_t at = start;
    while (at < stop && list.items[at].integer != wanted) ++at;
    WICK_TRY(context.chargeBytes((at - start) * sizeof(Word)));
    return at < stop ? at : kNotFound;
  }
  // Comparing an item may change the list.
  for (size_t at = start; at < stop && at < list.size; ++at) {
    WICK_TRY(context.charge(1));
    WICK_ASSIGN(const Owned<> item, list.get(context, at));
    WICK_ASSIGN(const bool same, isSameOrEqual(context, item.get(), value));
    if (same) return at;
  }
  return kNotFound;
}

Result<bool> contains(Context& context, const List& list, Boxed value) {
  WICK_ASSIGN(const size_t at, findItem(context, list, value, 0, kNotFound));
  return at != kNotFound;
}

Result<int64_t> countItems(Context& context, const List& list, Boxed value) {
  size_t start = 0;
  for (int64_t count = 0;; ++count) {
    WICK_TRY(context.charge(1));
    WICK_ASSIGN(const size_t at, findItem(context, list, value, start, kNotFound));
    if (at == kNotFound) return count;
    start = at + 1;
  }
}

Result<int64_t> indexOf(Context& context, const List& list, Boxed value, int64_t start,
                        int64_t stop) {
  WICK_ASSIGN(const size_t at, findItem(context, list, value, clampBound(start, list.size),
                                        clampBound(stop, list.size)));
  if (at == kNotFound) return raiseBadValue(context, "", value, " is not in list");
  return static_cast<int64_t>(at);
}

Result<> removeItem(Context& context, List& list, Boxed value) {
  WICK_ASSIGN(const size_t at, findItem(context, list, value, 0, kNotFound));
  if (at == kNotFound) return raiseValueError(context, "list.remove(x): x not in list");
  return at < list.size ? splice(context, list, at, 1, 0) : Result<>();
}

Result<> reverse(Context& context, List& list) {
  WICK_TRY(context.chargeBytes(list.words().size_bytes()));
  std::ranges::reverse(list.words());
  return {};
}

}  // namespace

Result<> extend(Context& context, List& list, const List& more) {
  WICK_TRY(list.reserve(context, list.size + more.size));
  if (list.storage() == more.storage()) return list.appendWords(context, more.words());
  WICK_TRY(context.charge(more.size));
  for (size_t i = 0; i < more.size; ++i) {
    WICK_ASSIGN(const Owned<> item, more.get(context, i));
    WICK_TRY(list.appendWord(context, toItem(list, item.get())));
  }
  return {};
}

Owned<List> copyList(Context& context, const Layout& layout, const List& list) {
  WICK_ASSIGN(Owned<List> copy, List::make(context, layout));
  WICK_TRY(extend(context, *copy, list));
  return copy;
}

Result<> insertAt(Context& context, List& list, size_t position, Boxed value) {
  WICK_TRY(splice(context, list, position, 0, 1));
  list.items[position] = toItem(list, list.isBoxed() ? retain(value) : value);
  return {};
}

Owned<> removeAt(Context& context, List& list, size_t position) {
  WICK_ASSIGN(Owned<> item, list.get(context, position));
  WICK_TRY(splice(context, list, position, 1, 0));
  return item;
}

WICK_NATIVE(ListSlice, sliceOf);
WICK_NATIVE(ListSetSlice, setSlice);
WICK_NATIVE(ListDeleteSlice, deleteSlice);
WICK_NATIVE(ListDeleteItem, deleteItem);
WICK_NATIVE(ListConcat, concatenate);
WICK_NATIVE(ListRepeat, repeat);
WICK_NATIVE(ListRepeatInPlace, repeatInPlace);
WICK_NATIVE(ListContains, contains);

WICK_NATIVE(ListExtend, extend);
WICK_NATIVE(ListInsert, [](Context& context, List& list, int64_t index, Boxed value) {
  return insertAt(context, list, clampBound(index, list.size), value);
});
WICK_NATIVE(ListPop, pop);
WICK_NATIVE(ListRemove, removeItem);
WICK_NATIVE(ListClear, [](Context& context, List& list) { list.clear(context.heap()); });
WICK_NATIVE(ListReverse, reverse);
WICK_NATIVE(ListCopy, copyList);
WICK_NATIVE(ListCount, countItems);
WICK_NATIVE(ListIndexOf, indexOf);

}  // namespace wick::runtime
