// Sorting a list in place.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "wick/runtime/algorithms/rank_sort.h"
#include "wick/runtime/algorithms/stable_sort.h"
#include "wick/runtime/natives/sequence.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/buffer.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/plain_order.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/str.h"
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

// A key's *rank* is a word that is in the same order as the key, or as its first part. These give
// nothing for a value that has no such rank, such as a NaN or a big int.
std::optional<uint64_t> rankOfRaw(Word word, Storage storage) {
  if (storage == Storage::Float)
    return std::isnan(word.real) ? std::nullopt : std::optional(rankOfFloat(word.real));
  return isRareInt(word.integer) ? std::nullopt : std::optional(rankOfInt(word.integer));
}

std::optional<uint64_t> rankAmongInts(Boxed value) {
  return isNarrowInt(value) ? std::optional(rankOfInt(value.asInt())) : std::nullopt;
}

std::optional<uint64_t> rankAmongFloats(Boxed value) {
  if (value.isFloat()) return rankOfRaw({.real = value.asFloat()}, Storage::Float);
  if (!isNarrowInt(value) || !isShortInt(value.asInt())) return std::nullopt;
  return rankOfFloat(static_cast<double>(value.asInt()));
}

// The rank of a str from an offset on is its next seven bytes, and then a byte that counts how many
// it has left, up to eight. So a count of eight says that the rank doesn't hold all of the str.
constexpr size_t kBytesInRank = 7;

std::optional<uint64_t> rankAmongStrs(Boxed value, size_t offset) {
  if (!value.is<Str>()) return std::nullopt;
  const size_t left = value.as<Str>().size - offset;
  return value.as<Str>().bytesAt(offset, std::min(left, kBytesInRank)) |
         std::min(left, kBytesInRank + 1);
}

struct RankedKey {
  uint64_t rank;
  size_t position;
};

// Puts keys in order. While they are numbers, strs or tuples of those, it sorts them by the ranks
// of their first parts, and then those that tie by the next. It compares whatever has no rank.
class KeySorter {
 public:
  // `scratch` is as for StableSort.
  KeySorter(Vm& vm, std::span<const Word> keys, Storage storage, RankedKey* scratch)
      : vm_(vm),
        keys_(keys),
        storage_(storage),
        scratch_(scratch),
        are_tuples_(storage == Storage::Boxed && keys[0].boxed.is<Tuple>()) {}

  // Where a rank is taken from. The keys at hand agree in all that comes before it.
  struct Part {
    size_t item = 0;    // of a tuple
    size_t offset = 0;  // in a str
    int depth = 0;      // how many parts come before it
  };

  Result<> sort(std::span<RankedKey> group, Part part) {
    const Ranks ranks = part.depth < kMostParts ? assignRanks(group, part) : Ranks::None;
    if (ranks == Ranks::None) {
      for (RankedKey& key : group) key.rank = 0;
    }
    // Keys of one rank may yet differ, unless they are plain numbers.
    const bool may_tie = ranks != Ranks::OfNumbers || are_tuples_;
    // A script's `__lt__` can watch a short list being sorted, so that must go as in CPython.
    if (ranks == Ranks::None || (may_tie && group.size() < kShortestMergedSort))
      return sortByComparing(group);

    sortByRank(group, scratch_, [](const RankedKey& key) { return key.rank; });
    for (size_t start = 0, end = 0; may_tie && start < group.size(); start = end) {
      const uint64_t rank = group[start].rank;
      while (end < group.size() && group[end].rank == rank) ++end;
      const bool str_goes_on = ranks == Ranks::OfStrs && static_cast<uint8_t>(rank) > kBytesInRank;
      if (end - start == 1 || (!str_goes_on && !are_tuples_)) continue;
      WICK_TRY(sort(group.subspan(start, end - start),
                    str_goes_on ? Part{part.item, part.offset + kBytesInRank, part.depth + 1}
                                : Part{part.item + 1, 0, part.depth + 1}));
    }
    return {};
  }

 private:
  enum class Ranks : uint8_t { None, OfNumbers, OfStrs };
  static constexpr int kMostParts = 8;

  // A key that is no tuple is its own item. A missing item gives None, which has no rank.
  Boxed itemOf(Word key, size_t item) const {
    if (!are_tuples_) return key.boxed;
    const Tuple* tuple = asPlainTuple(key.boxed);
    return tuple != nullptr && item < tuple->size ? (*tuple)[item] : Boxed::none();
  }

  Ranks assignRanks(std::span<RankedKey> group, Part part) const {
    const auto rankAll = [&](auto rank_of) {
      for (RankedKey& key : group) {
        const std::optional<uint64_t> rank = rank_of(keys_[key.position]);
        if (!rank) return false;
        key.rank = *rank;
      }
      return true;
    };
    if (storage_ != Storage::Boxed) {
      return rankAll([&](Word key) { return rankOfRaw(key, storage_); }) ? Ranks::OfNumbers
                                                                         : Ranks::None;
    }
    if (rankAll([&](Word key) { return rankAmongStrs(itemOf(key, part.item), part.offset); }))
      return Ranks::OfStrs;
    const bool are_numbers =
        rankAll([&](Word key) { return rankAmongInts(itemOf(key, part.item)); }) ||
        rankAll([&](Word key) { return rankAmongFloats(itemOf(key, part.item)); });
    return are_numbers ? Ranks::OfNumbers : Ranks::None;
  }

  // Ranks decide where they differ, and the keys themselves only where they tie.
  Result<> sortByComparing(std::span<RankedKey> group) {
    StableSort(group, scratch_, [&](const RankedKey& a, const RankedKey& b) {
      return a.rank != b.rank ? a.rank < b.rank : comesBefore(keys_[a.position], keys_[b.position]);
    }).run();
    return has_failed_ ? Failure{} : Result<>();
  }

  [[gnu::noinline]] bool comesBefore(Word a, Word b) {
    if (has_failed_) return false;
    const Result<bool> less =
        storage_ == Storage::Boxed ? isLess(vm_, a.boxed, b.boxed) : isLess(vm_, a, b, storage_);
    has_failed_ = !less.ok();
    return less.ok() && *less;
  }

  Vm& vm_;
  std::span<const Word> keys_;
  Storage storage_;
  RankedKey* scratch_;
  bool are_tuples_;
  bool has_failed_ = false;
};

Result<> chargeToSort(Vm& vm, size_t size) {
  return vm.charge(size * static_cast<size_t>(std::bit_width(size)));
}

// `keys` may be the items themselves. If it fails, they are as they were.
Result<> sortItems(Vm& vm, std::span<Word> items, std::span<const Word> keys, Storage storage,
                   bool reverse) {
  const size_t size = items.size();
  if (size < 2) return {};
  WICK_TRY(chargeToSort(vm, size));
  Buffer<RankedKey> memory(vm);
  WICK_TRY(memory.resize(size < kShortestMergedSort ? size : 2 * size));
  const std::span<RankedKey> order = memory.span().first(size);
  // Reversing before and after keeps equal items in their order.
  const auto mirrored = [&](size_t i) { return reverse ? size - 1 - i : i; };
  for (size_t i = 0; i < size; ++i) order[i].position = mirrored(i);
  WICK_TRY(KeySorter(vm, keys, storage, memory.data() + size).sort(order, {}));
  // The ranks are no longer needed, so their words hold the items while those are reordered.
  for (RankedKey& key : order) key.rank = std::bit_cast<uint64_t>(items[key.position]);
  for (size_t i = 0; i < size; ++i) items[mirrored(i)] = std::bit_cast<Word>(order[i].rank);
  return {};
}

// Raw numbers that all have ranks are sorted where they lie.
Result<> sortNumbers(Vm& vm, std::span<Word> numbers, Storage storage, bool reverse) {
  WICK_TRY(chargeToSort(vm, numbers.size()));
  Buffer<Word> scratch(vm);
  if (numbers.size() >= kShortestMergedSort) WICK_TRY(scratch.resize(numbers.size()));
  if (reverse) std::ranges::reverse(numbers);
  if (storage == Storage::Float) {
    sortByRank(numbers, scratch.data(), [](Word word) { return rankOfFloat(word.real); });
  } else {
    sortByRank(numbers, scratch.data(), [](Word word) { return rankOfInt(word.integer); });
  }
  if (reverse) std::ranges::reverse(numbers);
  return {};
}

Failure raiseModified(Vm& vm) { return raiseValueError(vm, "list modified during sort"); }

Result<> sortByKeys(Vm& vm, List& list, List& keys, bool reverse) {
  if (&list == &keys) return sortList(vm, list, reverse);
  if (list.size != keys.size) return raiseModified(vm);
  const LentInts::Hold hold(vm.lentInts());
  const DetachedItems items(vm.heap(), list);
  const DetachedItems detached_keys(vm.heap(), keys);
  WICK_TRY(sortItems(vm, items.words(), detached_keys.words(), keys.storage(), reverse));
  return items.wasListModified() ? raiseModified(vm) : Result<>();
}

}  // namespace

Result<> sortList(Vm& vm, List& list, bool reverse) {
  const Storage storage = list.storage();
  const auto has_rank = [&](Word word) { return rankOfRaw(word, storage).has_value(); };
  if (!list.isBoxed() && std::ranges::all_of(list.words(), has_rank))
    return sortNumbers(vm, list.words(), storage, reverse);
  const DetachedItems items(vm.heap(), list);
  WICK_TRY(sortItems(vm, items.words(), items.words(), storage, reverse));
  return items.wasListModified() ? raiseModified(vm) : Result<>();
}

WICK_NATIVE(ListSort, sortList);
WICK_NATIVE(ListSortByKeys, sortByKeys);

}  // namespace wick::runtime
