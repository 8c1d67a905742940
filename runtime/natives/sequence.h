#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/vm.h"

// What lists and tuples share.
namespace wick::runtime {

// Appends the items of `more`, which may be `list` itself, or may store them in another way.
Result<> extend(Vm& vm, List& list, const List& more);
Owned<List> copyList(Vm& vm, const Layout& layout, const List& list);
// `position` is at most the size.
Result<> insertAt(Vm& vm, List& list, size_t position, Boxed value);

// `position` is that of an item.
inline Owned<> removeAt(Vm& vm, List& list, size_t position) {
  const std::span<Word> later = list.words().subspan(position + 1);
  WICK_TRY(vm.chargeBytes(later.size_bytes()));
  // The list's own reference is handed on.
  WICK_ASSIGN(Owned<> item, list.isBoxed() ? Owned<>(vm.heap(), list.items[position].boxed)
                                           : list.get(vm, position));
  if (!later.empty()) std::memmove(list.items + position, later.data(), later.size_bytes());
  --list.size;
  return item;
}

// Stable. If it fails, the list holds the same items in some order.
Result<> sortList(Vm& vm, List& list, bool reverse);

// The size of `size` items repeated, or a MemoryError.
inline Result<size_t> repeatedSize(Vm& vm, size_t size, int64_t count) {
  size_t total = 0;
  if (count > 0 && (__builtin_mul_overflow(size, count, &total) || total > Heap::kNoLimit)) {
    return vm.outOfMemory();
  }
  return total;
}

// Fills `whole` with copies of its first `period` elements.
template <typename T>
void repeatInto(std::span<T> whole, size_t period) {
  for (size_t done = period; done < whole.size(); done *= 2) {
    std::copy_n(whole.data(), std::min(done, whole.size() - done), whole.data() + done);
  }
}

}  // namespace wick::runtime
