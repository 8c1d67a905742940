#pragma once

#include <cstddef>
#include <string_view>

// Like the `find` and `rfind` of std::string_view, which may take quadratic time as these do not.
namespace wick::runtime {

inline constexpr size_t kNotFound = std::string_view::npos;

// `from` is at most the size of `text`.
size_t findFirst(std::string_view text, std::string_view part, size_t from = 0);
size_t findLast(std::string_view text, std::string_view part);

}  // namespace wick::runtime
