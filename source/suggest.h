#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "wick/source/diagnostic.h"
#include "wick/source/source_range.h"

namespace wick {

// The candidate that `name` is most likely a misspelling of, if any is close. Never `name` itself.
// Ties go to the alphabetically first, so the order of the candidates doesn't matter. The cost for
// each candidate is bounded.
std::optional<std::string_view> closestName(std::string_view name,
                                            std::span<const std::string_view> candidates);

// Adds `advice` as help. If `range` holds just `name`, also adds a fix that replaces it. A name in
// a string has no range of its own, and so gets none.
void offerName(Diagnostic& diagnostic, SourceRange range, std::string_view name,
               std::string_view replacement, std::string advice);

// If a candidate is close, offers it with "did you mean `x`?" and returns true. A private name is
// given mangled, as its candidates are, and is offered as its class spells it.
bool suggestName(Diagnostic& diagnostic, SourceRange name_range, std::string_view name,
                 std::span<const std::string_view> candidates);

}  // namespace wick
