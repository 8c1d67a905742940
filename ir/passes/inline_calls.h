#pragma once

#include <cstdint>
#include <optional>

#include "absl/container/flat_hash_map.h"
#include "wick/ir/passes/class_hierarchy.h"
#include "wick/ir/passes/rewriter.h"

namespace wick {

// Replaces calls of small functions, and of methods that nothing overrides, by their bodies. It
// takes only callees whose own calls can all be inlined too, so a recursion is as deep as it was.
// One that calls a parameter is taken where that is a known closure, for the next run to inline.
class Inliner {
 public:
  // In nodes, with those of the callee's callees.
  static constexpr uint32_t kMaxCalleeSize = 80;

  explicit Inliner(ClassHierarchy& hierarchy) : hierarchy_(hierarchy) {}

  // Gives whether there was anything to do.
  bool run(Body& body);

 private:
  class Pass;

  struct Summary {
    uint32_t size = kMaxCalleeSize + 1;
    bool returns_early = false;
    uint32_t called_parameters = 0;  // a bit for each
  };

  // Null unless `node` is a call of one known function.
  const GraphFunction* calleeOf(const Node& node);
  // The `__len__` that decides the truth of an object, if that is known and has no effect.
  const GraphFunction* lengthForTruth(const Node& truth);
  Summary summarize(const GraphFunction& function, int depth = 0);
  void measure(const Graph& graph, const Block& block, int depth, Summary& summary);
  // Nothing unless `node` is a call to inline.
  std::optional<Summary> summarizeCall(const Node& node);
  bool hasCandidate(const Block& block);

  ClassHierarchy& hierarchy_;
  absl::flat_hash_map<const GraphFunction*, Summary> summaries_;
};

}  // namespace wick
