#include "wick/runtime/objects/list.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace wick::runtime {

Owned<List> List::make(Vm& vm, const Layout& layout, size_t capacity) {
  // LentInts must be able to find a list of raw numbers.
  const bool holds_numbers =
      layout.item_storage == Storage::Int || layout.item_storage == Storage::Float;
  WICK_ASSIGN(Owned<List> list, vm.allocate<List>(0, layout.tracked || holds_numbers));
  list->layout = &layout;
  list->instance = Boxed::none();
  list->variant = static_cast<uint8_t>(layout.item_storage);
  list->size = 0;
  list->capacity = 0;
  list->items = nullptr;
  WICK_TRY(list->reserve(vm, capacity));
  return list;
}

Result<> List::set(Vm& vm, size_t index, Boxed value) {
  if (isBoxed()) {
    vm.heap().replace(items[index].boxed, retain(value));
  } else {
    WICK_ASSIGN(items[index], vm.unbox(value, storage()));
  }
  return {};
}

Result<> List::grow(Vm& vm, size_t wanted) {
  if (wanted > Heap::kNoLimit / sizeof(Word)) return vm.outOfMemory();
  const size_t roomy = capacity < 64 ? 2 * capacity : capacity + capacity / 2;
  const size_t grown = std::max({wanted, roomy, size_t{4}});
  Heap& heap = vm.heap();
  void* memory = items == nullptr
                     ? heap.allocate(grown * sizeof(Word))
                     : heap.reallocate(items, capacity * sizeof(Word), grown * sizeof(Word));
  if (memory == nullptr) return vm.outOfMemory();
  items = static_cast<Word*>(memory);
  capacity = grown;
  return {};
}

Result<> List::appendWords(Vm& vm, std::span<const Word> more) {
  WICK_TRY(reserve(vm, size + more.size()));
  WICK_TRY(vm.chargeBytes(more.size_bytes()));
  if (isBoxed()) {
    for (const Word item : more) retain(item.boxed);
  }
  std::ranges::copy(more, items + size);
  size += more.size();
  return {};
}

void List::clear(Heap& heap) {
  if (isBoxed()) {
    for (size_t i = size; i-- > 0;) heap.release(items[i].boxed);
  }
  size = 0;
  heap.free(std::exchange(items, nullptr), std::exchange(capacity, 0) * sizeof(Word));
}

}  // namespace wick::runtime
