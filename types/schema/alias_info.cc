#include "wick/types/schema/alias_info.h"

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace wick {

bool AliasInfo::isWildcardBefore() const { return std::ranges::count(before_sets, kWildcard) != 0; }

bool AliasInfo::isWildcardAfter() const { return std::ranges::count(after_sets, kWildcard) != 0; }

std::string AliasInfo::str() const {
  if (before_sets.empty()) return {};
  std::string text = absl::StrCat("(", absl::StrJoin(before_sets, "|"), is_write ? "!" : "");
  if (after_sets != before_sets) absl::StrAppend(&text, " -> ", absl::StrJoin(after_sets, "|"));
  return text + ")";
}

}  // namespace wick
