#include "wick/ir/passes/dead_code.h"

#include <cstdint>
#include <vector>

#include "wick/ir/passes/edges.h"

namespace wick {
namespace {

bool isRemovable(const Node& node, bool keeps_checks) {
  return node.op() == Op::CheckedCast ? !keeps_checks : effectsOf(node.op()) <= Effects::Reads;
}

class Marker {
 public:
  Marker(const Graph& graph, bool keeps_checks, std::vector<uint32_t>& use_counts)
      : keeps_checks_(keeps_checks), use_counts_(use_counts), sources_(graph) {}

  void run(const Block& body) {
    findRoots(body);
    while (!pending_.empty()) {
      const Value& value = *pending_.back();
      pending_.pop_back();
      if (value.node() != nullptr && isRemovable(*value.node(), keeps_checks_))
        useInputs(*value.node());
      sources_.forEach(value, [&](const Value& source) { use(source); });
    }
  }

 private:
  void findRoots(const Block& block) {
    for (const Node& node : block) {
      if (isEdge(node.op())) {
        sources_.add(node);
      } else if (!isRemovable(node, keeps_checks_)) {
        useInputs(node);
      }
      if (!isRegion(node.op())) continue;
      for (const Block& inner : node.blocks()) findRoots(inner);
    }
  }

  void useInputs(const Node& node) {
    for (const Value* input : node.inputs()) use(*input);
  }

  void use(const Value& value) {
    if (use_counts_[value.id()]++ == 0) pending_.push_back(&value);
  }

  const bool keeps_checks_;
  std::vector<uint32_t>& use_counts_;
  EdgeSources sources_;
  std::vector<const Value*> pending_;
};

}  // namespace

DeadCode::DeadCode(const Graph& graph, bool keeps_checks)
    : keeps_checks_(keeps_checks), use_counts_(graph.valueCount()) {
  Marker(graph, keeps_checks, use_counts_).run(graph.body());
}

bool DeadCode::isDead(const Node& node) const {
  return isRemovable(node, keeps_checks_) && (node.outputs().empty() || isDead(*node.output()));
}

}  // namespace wick
