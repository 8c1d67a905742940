#pragma once

#include <cstddef>
#include <string_view>

// Like the `find` and `rfind` of std::string_view, which may take quadratic time as these do not.
namespace wick::runtime {

inline constexpr size_t kNotFound = std::string_view::npos;

namespace internal {
size_t findSequence(std::string_view text, std::string_view part, size_t from);
}  // namespace internal

// `from` is at most the size of `text`.
inline size_t findFirst(std::string_view text, std::string_view part, size_t from = 0) {
  return part.size() == 1 ? text.find(part.front(), from)
                          : internal::findSequence(text, part, from);
}
size_t findLast(std::string_view text, std::string_view part);

}  // namespace wick::runtime
