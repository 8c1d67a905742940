#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wick {

// An alias annotation: the `(a!)` of `Tensor(a!)`, or the `(a -> *)` of `Tensor(a -> *)`. Values
// that share a set may share memory.
struct AliasInfo {
  // The set of everything that has escaped, into a container for example.
  static constexpr std::string_view kWildcard = "*";

  bool isWrite() const { return is_write; }
  bool isWildcardBefore() const;
  bool isWildcardAfter() const;

  // `(a|b! -> *)`; empty if only the contained types are annotated.
  std::string str() const;

  friend bool operator==(const AliasInfo&, const AliasInfo&) = default;

  // The sets that the value is in before the call, and after it.
  std::vector<std::string> before_sets;
  std::vector<std::string> after_sets;
  bool is_write = false;
  // The annotations of a list's or a tuple's elements: the `(a)` of `Tensor(a)[]`.
  std::vector<AliasInfo> contained;
};

}  // namespace wick
