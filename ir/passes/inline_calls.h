#pragma once

#include <cstdint>

#include "absl/container/flat_hash_map.h"
#include "wick/ir/compilation_unit.h"
#include "wick/ir/passes/class_hierarchy.h"
#include "wick/ir/passes/rewriter.h"

namespace wick {

// Replaces calls of small functions, and of methods that nothing overrides, by their bodies. It
// takes only callees whose own calls can all be inlined too, so a recursion is as deep as it was.
class Inliner {
 public:
  // In nodes, with those of the callee's callees.
  static constexpr uint32_t kMaxCalleeSize = 80;

  Inliner(const CompilationUnit& unit, ClassHierarchy& hierarchy);

  void run(Body& body);

 private:
  class Pass;

  struct Summary {
    uint32_t size = kMaxCalleeSize + 1;
    bool returns_early = false;
  };

  // Null unless `node` is a call of one known function.
  const GraphFunction* calleeOf(const Node& node);
  Summary summarize(const GraphFunction& function, int depth = 0);
  void measure(const Block& block, bool is_body, int depth, Summary& summary);
  bool hasCandidate(const Block& block);

  ClassHierarchy& hierarchy_;
  absl::flat_hash_map<const GraphFunction*, Summary> summaries_;
};

}  // namespace wick
