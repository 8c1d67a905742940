#include "wick/source/suggest.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source_range.h"

namespace wick {
namespace {

constexpr size_t kMaxNameSize = 64;
constexpr size_t kMaxEdits = 3;

// The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`,
// ignoring case. Gives some larger number as soon as it is known to be over `limit`.
size_t editDistance(std::string_view a, std::string_view b, size_t limit) {
  const auto same = [&](size_t i, size_t j) {
    return absl::ascii_tolower(a[i - 1]) == absl::ascii_tolower(b[j - 1]);
  };
  std::array<std::array<size_t, kMaxNameSize + kMaxEdits + 1>, 3> rows;
  for (size_t j = 0; j <= b.size(); ++j) rows[0][j] = j;
  for (size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    const auto& two_above = rows[(i + 1) % 3];
    size_t least = row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
      least = std::min(least, row[j]);
    }
    if (least > limit) return least;
  }
  return rows[a.size() % 3][b.size()];
}

// The `_Class` that the compiler has put before a private name that is written at `range`.
std::string_view manglingOf(std::string_view name, SourceRange range) {
  if (!range.valid() || range.size() >= name.size() || !name.starts_with('_')) return {};
  const size_t size = name.size() - range.size();
  return name.substr(size).starts_with("__") ? name.substr(0, size) : std::string_view();
}

}  // namespace

std::optional<std::string_view> closestName(std::string_view name,
                                            std::span<const std::string_view> candidates) {
  if (name.size() > kMaxNameSize) return std::nullopt;
  std::optional<std::string_view> best;
  size_t best_distance = kMaxEdits;
  for (const std::string_view candidate : candidates) {
    if (candidate == name) continue;
    if (absl::StartsWith(candidate, "__") && !absl::StartsWith(name, "_")) continue;
    const size_t longer = std::max(name.size(), candidate.size());
    const size_t shorter = std::min(name.size(), candidate.size());
    // One edit for every three characters: `x` is no misspelling of `y`, though it is of `xs`.
    const size_t limit =
        std::min(best_distance, std::max<size_t>(longer / 3, longer - shorter == 1));
    if (shorter == 0 || longer - shorter > limit) continue;
    const size_t distance = editDistance(name, candidate, limit);
    if (distance > limit) continue;
    if (!best || distance < best_distance || candidate < *best) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

void offerName(Diagnostic& diagnostic, SourceRange range, std::string_view name,
               std::string_view replacement, std::string advice) {
  diagnostic.help(advice);
  if (range.valid() && range.size() == name.size() &&
      name.find_first_of("\"'") == std::string_view::npos) {
    diagnostic.fix(range, std::string(replacement), std::move(advice));
  }
}

bool suggestName(Diagnostic& diagnostic, SourceRange name_range, std::string_view name,
                 std::span<const std::string_view> candidates) {
  const std::string_view prefix = manglingOf(name, name_range);
  std::vector<std::string_view> unmangled;
  if (!prefix.empty()) {
    name.remove_prefix(prefix.size());
    for (const std::string_view candidate : candidates) {
      const bool is_private = candidate.starts_with(absl::StrCat(prefix, "__"));
      unmangled.push_back(candidate.substr(is_private ? prefix.size() : 0));
    }
    candidates = unmangled;
  }
  const std::optional<std::string_view> closest = closestName(name, candidates);
  if (!closest) return false;
  offerName(diagnostic, name_range, name, *closest, absl::StrCat("did you mean `", *closest, "`?"));
  return true;
}

}  // namespace wick
