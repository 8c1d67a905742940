#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

#include "wick/runtime/algorithms/stable_sort.h"

// Sorting by ranks: unsigned words that are in the order of what they stand for.
namespace wick::runtime {

inline constexpr uint64_t kMiddleRank = uint64_t{1} << 63U;

inline uint64_t rankOfInt(int64_t n) { return static_cast<uint64_t>(n) ^ kMiddleRank; }

// `x` is no NaN. Both zeros have one rank.
inline uint64_t rankOfFloat(double x) {
  const auto bits = std::bit_cast<uint64_t>(x);
  return bits < kMiddleRank ? kMiddleRank + bits : 0 - bits;
}

// A stable sort that takes one pass for each byte in which the ranks differ.
template <typename T, typename RankOf>
void radixSort(std::span<T> items, T* scratch, RankOf rank_of) {
  uint64_t least = ~uint64_t{0};
  for (const T& item : items) least = std::min(least, rank_of(item));
  uint64_t varying = 0;
  for (const T& item : items) varying |= rank_of(item) - least;

  std::span<T> from = items;
  std::span<T> to(scratch, items.size());
  for (unsigned shift = 0; shift < 64; shift += 8) {
    if (static_cast<uint8_t>(varying >> shift) == 0) continue;
    const auto digitOf = [&](const T& item) {
      return static_cast<uint8_t>((rank_of(item) - least) >> shift);
    };
    std::array<size_t, 256> places = {};
    for (const T& item : from) ++places[digitOf(item)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), size_t{0});
    for (const T& item : from) to[places[digitOf(item)]++] = item;
    std::swap(from, to);
  }
  if (from.data() != items.data()) std::ranges::copy(from, items.begin());
}

// Stable. `scratch` is as for StableSort.
template <typename T, typename RankOf>
void sortByRank(std::span<T> items, T* scratch, RankOf rank_of) {
  constexpr size_t kShortestRadixSort = 128;
  const auto less = [&](const T& a, const T& b) { return rank_of(a) < rank_of(b); };
  if (items.size() >= kShortestRadixSort) {
    // Merging is the quicker if most items are in long runs, whichever way those go.
    size_t descents = 0;
    for (size_t i = 1; i < items.size(); ++i) descents += less(items[i], items[i - 1]) ? 1 : 0;
    if (std::min(descents, items.size() - descents) > items.size() / 64 + 1) {
      return radixSort(items, scratch, rank_of);
    }
  }
  StableSort(items, scratch, less).run();
}

}  // namespace wick::runtime
