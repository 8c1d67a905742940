// Sorting a list in place.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <utility>

#include "wick/runtime/algorithms/stable_sort.h"
#include "wick/runtime/natives/sequence.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/buffer.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

// Takes the items out of a list while they are sorted. A script's `__lt__` then finds the list
// empty, as in CPython, and neither it nor the cycle collector can meet an item half moved.
class DetachedItems {
 public:
  DetachedItems(Heap& heap, List& list)
      : heap_(heap),
        list_(list),
        items_(std::exchange(list.items, nullptr), std::exchange(list.size, 0)),
        capacity_(std::exchange(list.capacity, 0)) {}
  DetachedItems(const DetachedItems&) = delete;
  DetachedItems& operator=(const DetachedItems&) = delete;
  ~DetachedItems() {
    list_.clear(heap_);
    list_.items = items_.data();
    list_.size = items_.size();
    list_.capacity = capacity_;
  }

  std::span<Word> words() const { return items_; }
  bool wasListModified() const { return list_.items != nullptr; }

 private:
  Heap& heap_;
  List& list_;
  std::span<Word> items_;
  size_t capacity_;
};

struct KeyedItem {
  Word key;
  Word item;
};

Word keyOf(Word item) { return item; }
Word keyOf(const KeyedItem& item) { return item.key; }

template <typename T>
Result<> sortAscending(Vm& vm, std::span<T> items, Storage keys) {
  Buffer<T> scratch(vm);
  if (items.size() >= kShortestMergedSort) WICK_TRY(scratch.resize(items.size()));
  const auto sort = [&](auto less) { StableSort(items, scratch.data(), less).run(); };
  bool failed = false;
  const bool are_plain = keys != Storage::Boxed && std::ranges::none_of(items, [&](const T& item) {
                           return isRare(keyOf(item), keys);
                         });
  if (are_plain && keys == Storage::Float) {
    sort([](const T& a, const T& b) { return keyOf(a).real < keyOf(b).real; });
  } else if (are_plain) {
    sort([](const T& a, const T& b) { return keyOf(a).integer < keyOf(b).integer; });
  } else {
    sort([&](const T& a, const T& b) {
      if (failed) return false;
      const Result<bool> less = keys == Storage::Boxed ? isLess(vm, keyOf(a).boxed, keyOf(b).boxed)
                                                       : isLess(vm, keyOf(a), keyOf(b), keys);
      failed = !less.ok();
      return !failed && *less;
    });
  }
  return failed ? Failure{} : Result<>();
}

template <typename T>
Result<> sortItems(Vm& vm, std::span<T> items, Storage keys, bool reverse) {
  WICK_TRY(vm.charge(items.size() * static_cast<size_t>(std::bit_width(items.size()))));
  // Reversing before and after keeps equal items in their order.
  if (reverse) std::ranges::reverse(items);
  const Result<> result = sortAscending(vm, items, keys);
  if (reverse) std::ranges::reverse(items);
  return result;
}

Failure raiseModified(Vm& vm) { return raiseValueError(vm, "list modified during sort"); }

Result<> sortByKeys(Vm& vm, List& list, List& keys, bool reverse) {
  if (&list == &keys) return sortList(vm, list, reverse);
  if (list.size != keys.size) return raiseModified(vm);
  Buffer<KeyedItem> keyed(vm);
  WICK_TRY(keyed.resize(list.size));
  for (size_t i = 0; i < list.size; ++i) keyed[i] = {keys.items[i], list.items[i]};
  const LentInts::Hold hold(vm.lentInts());
  const DetachedItems items(vm.heap(), list);
  const DetachedItems kept_alive(vm.heap(), keys);
  WICK_TRY(sortItems(vm, keyed.span(), keys.storage(), reverse));
  std::ranges::transform(keyed.span(), items.words().begin(), &KeyedItem::item);
  return items.wasListModified() ? raiseModified(vm) : Result<>();
}

}  // namespace

Result<> sortList(Vm& vm, List& list, bool reverse) {
  const DetachedItems items(vm.heap(), list);
  WICK_TRY(sortItems(vm, items.words(), list.storage(), reverse));
  return items.wasListModified() ? raiseModified(vm) : Result<>();
}

WICK_NATIVE(ListSort, sortList);
WICK_NATIVE(ListSortByKeys, sortByKeys);

}  // namespace wick::runtime
