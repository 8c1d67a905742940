#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "wick/runtime/algorithms/search.h"
#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/text_builder.h"

// The searching that str and bytes share. A str is UTF-8, so both are searched as bytes. The caller
// charges for reading the text.
namespace wick::runtime {

// The end of a text that a method works from: `find` and `startswith` have the front.
enum class Edge : uint8_t { Front, Back };

// The offset of the `part` that is nearest to that edge, or kNotFound.
template <Edge kFrom>
size_t findNearest(std::string_view text, std::string_view part) {
  return kFrom == Edge::Front ? findFirst(text, part) : findLast(text, part);
}

// What a method's `start` and `end` select of `size` items. Nothing if they cross, as then not even
// an empty part is found.
inline std::optional<std::pair<size_t, size_t>> searchedRange(OptionalInt start, OptionalInt end,
                                                              size_t size) {
  const size_t first = start ? clampBound(*start, size) : 0;
  const size_t stop = end ? clampBound(*end, size) : size;
  if (first > stop || std::cmp_greater(start.value_or(0), size)) return std::nullopt;
  return std::pair(first, stop);
}

// How often `part`, which is not empty, occurs without overlapping.
inline int64_t countOccurrences(std::string_view text, std::string_view part) {
  if (part.size() == 1) return std::ranges::count(text, part.front());
  int64_t count = 0;
  for (size_t at = findFirst(text, part); at != kNotFound;
       at = findFirst(text, part, at + part.size())) {
    ++count;
  }
  return count;
}

// `text.replace(old, replacement, count)`, where the first `old` is at the offset `at`. An empty
// one is found before each character and at the end, and `width_of` gives a character's size in
// bytes from its first.
template <typename WidthOf>
Result<> appendReplaced(TextBuilder& out, std::string_view text, size_t at, std::string_view old,
                        std::string_view replacement, int64_t count, WidthOf width_of) {
  size_t copied = 0;
  // A negative count is no limit.
  for (auto left = static_cast<uint64_t>(count); left > 0 && at != kNotFound; --left) {
    WICK_TRY(out.append(text.substr(copied, at - copied), replacement));
    copied = at + old.size();
    if (copied == text.size()) break;
    at = old.empty() ? at + width_of(text[at]) : findFirst(text, old, copied);
  }
  return out.append(text.substr(copied));
}

// Cuts `text` at no more than `cuts` separators, and gives `add` each piece, nearest first.
template <Edge kFrom, typename Add>
Result<> splitAtSeparator(Vm& vm, std::string_view text, std::string_view separator, uint64_t cuts,
                          Add add) {
  if (separator.empty()) return raiseValueError(vm, "empty separator");
  for (; cuts > 0; --cuts) {
    const size_t at = findNearest<kFrom>(text, separator);
    if (at == kNotFound) break;
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at + separator.size());
    WICK_TRY(add(kFrom == Edge::Front ? before : after));
    text = kFrom == Edge::Front ? after : before;
  }
  return add(text);
}

}  // namespace wick::runtime
