#pragma once

#include <cstdint>
#include <vector>

#include "wick/ir/graph.h"

namespace wick {

// Finds the nodes, region outputs and loop parameters that can't affect what a function does, even
// those that feed each other round a loop. It changes nothing: whoever reads the graph skips them.
class DeadCode {
 public:
  // A CheckedCast is dead if its result is, unless it `keeps_checks`.
  explicit DeadCode(const Graph& graph, bool keeps_checks = false);

  // How many inputs of code that isn't dead are this value.
  uint32_t useCount(const Value& value) const { return use_counts_[value.id()]; }
  bool isDead(const Value& value) const { return useCount(value) == 0; }
  bool isDead(const Node& node) const;

 private:
  bool keeps_checks_;
  std::vector<uint32_t> use_counts_;
};

}  // namespace wick
