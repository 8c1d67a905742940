#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "wick/source/diagnostic.h"
#include "wick/source/source_range.h"

namespace wick {

// The candidate that `name` is most likely a misspelling of, if any is close. Never `name` itself.
// Ties go to the alphabetically first, so the order of the candidates doesn't matter. The cost for
// each candidate is bounded.
std::optional<std::string_view> closestName(std::string_view name,
                                            std::span<const std::string_view> candidates);

// If a candidate is close, adds "did you mean `x`?" as help and returns true. If `name_range` is
// valid, also adds a fix that replaces it.
bool suggestName(Diagnostic& diagnostic, SourceRange name_range, std::string_view name,
                 std::span<const std::string_view> candidates);

}  // namespace wick
