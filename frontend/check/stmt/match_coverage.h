#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "wick/frontend/check/context.h"

namespace wick::check {

// What the unguarded cases of a `match` have taken, where types can't keep track of it: enum
// members, bools, literals, and sequences and objects by their parts.
class Coverage {
 public:
  // `literals` are all the values that the subject is declared to have, or else empty.
  Coverage(Context& context, std::vector<IValue> literals)
      : context_(context), literals_(std::move(literals)), has_literals_(!literals_.empty()) {}

  void add(const ast::Pattern& pattern);
  // Without the enums and bools whose values are all taken.
  TypePtr whatIsLeft(const TypePtr& type) const;
  // Whether the patterns leave nothing of it. False too if that takes long to tell.
  bool takesAllOf(const TypePtr& type) const;
  void reportGaps(const TypePtr& left, SourceRange subject) const;

 private:
  // The values of `member` that are left, as a script writes them; nothing if they can't be listed.
  std::optional<std::vector<std::string>> missing(const TypePtr& member) const;

  Context& context_;
  std::vector<IValue> literals_;  // those that are left
  bool has_literals_;
  absl::flat_hash_set<std::pair<const Type*, size_t>> taken_;
  std::vector<const ast::Pattern*> structures_;
};

}  // namespace wick::check
