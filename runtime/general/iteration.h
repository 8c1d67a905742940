#pragma once

#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

// `iter(value)`.
Owned<> iterate(Vm& vm, Boxed value);

// The iterator's next item, which the caller owns, or Unset if it is exhausted.
Result<Word> nextItem(Vm& vm, Boxed iterator);
// `iterator.close()`.
Result<> closeGenerator(Vm& vm, Boxed iterator);

// Calls `visit`, which gives a Result<bool>, with each item until it gives false. Gives whether it
// never did.
template <typename Visit>
Result<bool> allItemsOf(Vm& vm, Boxed iterable, Visit visit) {
  WICK_ASSIGN(const Owned<> iterator, iterate(vm, iterable));
  while (true) {
    WICK_TRY(vm.charge(1));
    WICK_ASSIGN(const Word word, nextItem(vm, iterator.get()));
    if (word.boxed.isUnset()) return true;
    const Owned<> item(vm.heap(), word.boxed);
    const Result<bool> goes_on = visit(item.get());
    if (!goes_on.ok() || !*goes_on) return goes_on;
  }
}

// `list(iterable)` and `set(iterable)`.
Owned<List> listOfItems(Vm& vm, Boxed iterable);
Owned<> setOfItems(Vm& vm, Boxed iterable);

}  // namespace wick::runtime
