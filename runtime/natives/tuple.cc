// Operators and methods of tuple.

#include <cstddef>
#include <cstdint>

#include "wick/runtime/algorithms/search.h"
#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/natives/sequence.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/buffer.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

// The tuple of `item(0)` up to `item(size - 1)`, which are borrowed.
template <typename Item>
Owned<Tuple> gather(Vm& vm, size_t size, Item item) {
  Buffer<Boxed> items(vm);
  WICK_TRY(items.resize(size));
  WICK_TRY(vm.chargeBytes(items.span().size_bytes()));
  for (size_t i = 0; i < size; ++i) items[i] = item(i);
  return Tuple::make(vm, items.span());
}

Owned<Tuple> fromList(Vm& vm, const List& list) {
  if (list.isBoxed()) {
    return gather(vm, list.size, [&](size_t i) { return list.items[i].boxed; });
  }
  WICK_ASSIGN(Owned<Tuple> tuple, gather(vm, list.size, [](size_t) { return Boxed::none(); }));
  for (size_t i = 0; i < list.size; ++i) {
    WICK_ASSIGN(Owned<> number, list.get(vm, i));
    (*tuple)[i] = number.take();
  }
  return tuple;
}

Owned<List> toList(Vm& vm, const Layout& result, const Tuple& tuple) {
  WICK_ASSIGN(Owned<List> list, List::make(vm, result, tuple.size));
  WICK_TRY(vm.chargeBytes(tuple.items().size_bytes()));
  for (const Boxed item : tuple.items()) WICK_TRY(list->append(vm, item));
  return list;
}

Owned<Tuple> tupleSlice(Vm& vm, const Tuple& tuple, OptionalInt start, OptionalInt stop,
                        OptionalInt step) {
  WICK_ASSIGN(const Slice slice, orRaise(vm, Slice::of(start, stop, step, tuple.size)));
  return gather(vm, slice.size, [&](size_t i) { return tuple[slice[i]]; });
}

Owned<Tuple> tupleConcat(Vm& vm, const Tuple& a, const Tuple& b) {
  return gather(vm, a.size + b.size, [&](size_t i) { return i < a.size ? a[i] : b[i - a.size]; });
}

Owned<Tuple> tupleRepeat(Vm& vm, const Tuple& tuple, int64_t count) {
  WICK_ASSIGN(const size_t size, repeatedSize(vm, tuple.size, count));
  return gather(vm, size, [&](size_t i) { return tuple[i % tuple.size]; });
}

// The first position from `start` up to `stop` whose item equals `value`, or kNotFound.
Result<size_t> tupleFind(Vm& vm, const Tuple& tuple, Boxed value, size_t start, size_t stop) {
  for (size_t at = start; at < stop; ++at) {
    WICK_TRY(vm.charge(1));
    WICK_ASSIGN(const bool same, isSameOrEqual(vm, tuple[at], value));
    if (same) return at;
  }
  return kNotFound;
}

Result<bool> tupleContains(Vm& vm, const Tuple& tuple, Boxed value) {
  WICK_ASSIGN(const size_t at, tupleFind(vm, tuple, value, 0, tuple.size));
  return at != kNotFound;
}

Result<int64_t> tupleCount(Vm& vm, const Tuple& tuple, Boxed value) {
  WICK_TRY(vm.charge(tuple.size));
  int64_t count = 0;
  for (const Boxed item : tuple.items()) {
    WICK_ASSIGN(const bool same, isSameOrEqual(vm, item, value));
    if (same) ++count;
  }
  return count;
}

Result<int64_t> tupleIndex(Vm& vm, const Tuple& tuple, Boxed value, int64_t start, int64_t stop) {
  WICK_ASSIGN(const size_t at, tupleFind(vm, tuple, value, clampBound(start, tuple.size),
                                         clampBound(stop, tuple.size)));
  if (at == kNotFound) return raiseValueError(vm, "tuple.index(x): x not in tuple");
  return static_cast<int64_t>(at);
}

}  // namespace

WICK_NATIVE(ListToTuple, fromList);
WICK_NATIVE(TupleToList, toList);
WICK_NATIVE(TupleSlice, tupleSlice);
WICK_NATIVE(TupleConcat, tupleConcat);
WICK_NATIVE(TupleRepeat, tupleRepeat);
WICK_NATIVE(TupleContains, tupleContains);
WICK_NATIVE(TupleCount, tupleCount);
WICK_NATIVE(TupleIndexOf, tupleIndex);

}  // namespace wick::runtime
