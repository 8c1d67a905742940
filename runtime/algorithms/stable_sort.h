#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>

namespace wick::runtime {

// Shorter inputs need no scratch space.
inline constexpr size_t kShortestMergedSort = 64;

// A merge sort that finds the runs already in order. Unlike std::stable_sort it leaves a
// permutation of the items whatever `less` answers, so a script may supply the order. A short input
// sees the very comparisons that CPython makes, and so ends in the same order even if it holds
// nans.
template <typename T, typename Less>
class StableSort {
 public:
  // `scratch` has room for as many items.
  StableSort(std::span<T> items, T* scratch, Less less)
      : items_(items), scratch_(scratch), less_(less) {}

  void run() {
    const size_t least = items_.size() < kShortestMergedSort ? items_.size() : kShortestRun;
    T* const end = items_.data() + items_.size();
    // Each pending run is more than twice as long as the next, so there are few.
    std::array<T*, 66> bounds;
    size_t runs = 0;
    bounds[0] = items_.data();
    while (bounds[runs] != end) {
      T* const start = bounds[runs];
      T* const ordered = findRun(start, end);
      T* const stop = std::max(ordered, start + std::min<ptrdiff_t>(least, end - start));
      insertInto(start, ordered, stop);
      bounds[++runs] = stop;
      while (runs > 1 && (stop == end ||
                          bounds[runs - 1] - bounds[runs - 2] <= 2 * (stop - bounds[runs - 1]))) {
        merge(bounds[runs - 2], bounds[runs - 1], stop);
        bounds[--runs] = stop;
      }
    }
  }

 private:
  static constexpr size_t kShortestRun = 16;

  // The end of the run at `start`. One that strictly descends is reversed.
  T* findRun(T* start, T* end) {
    T* next = start + 1;
    if (next == end) return end;
    const bool descends = less_(*next, *start);
    ++next;
    while (next != end && less_(*next, next[-1]) == descends) ++next;
    if (descends) std::reverse(start, next);
    return next;
  }

  // Extends the run from `start` to `next` as far as `stop`.
  void insertInto(T* start, T* next, T* stop) {
    for (; next != stop; ++next) {
      const T item = *next;
      T* low = start;
      for (T* high = next; low < high;) {
        T* const middle = low + (high - low) / 2;
        const bool before = less_(item, *middle);
        high = before ? middle : high;
        low = before ? low : middle + 1;
      }
      // So few items move that a call of memmove would cost more.
      for (T carried = item; low <= next; ++low) std::swap(carried, *low);
    }
  }

  void merge(T* out, T* right, T* right_end) {
    if (!less_(*right, right[-1])) return;
    T* left = scratch_;
    T* const left_end = std::copy(out, right, left);
    // There is no branch on the order, which a processor could not predict.
    while (left != left_end && right != right_end) {
      const bool from_right = less_(*right, *left);
      *out++ = *(from_right ? right : left);
      right += from_right;
      left += !from_right;
    }
    std::copy(left, left_end, out);
  }

  std::span<T> items_;
  T* scratch_;
  Less less_;
};

}  // namespace wick::runtime
