#include "wick/ir/passes/dead_code.h"

#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/types/span.h"

namespace wick {
namespace {

bool isEdge(Op op) { return op == Op::Exit || op == Op::Continue || op == Op::Loop; }

bool isRemovable(const Node& node) { return effectsOf(node.op()) <= Effects::Reads; }

class Marker {
 public:
  explicit Marker(std::vector<uint32_t>& use_counts)
      : use_counts_(use_counts), last_source_(use_counts.size(), kNone) {}

  void run(const Block& body) {
    findRoots(body);
    while (!pending_.empty()) {
      const Value& value = *pending_.back();
      pending_.pop_back();
      if (value.node() != nullptr && isRemovable(*value.node())) useInputs(*value.node());
      for (uint32_t at = last_source_[value.id()]; at != kNone; at = sources_[at].previous) {
        use(*sources_[at].value);
      }
    }
  }

 private:
  static constexpr uint32_t kNone = ~uint32_t{0};

  // A value that an edge passes on, in a list of those for one receiver.
  struct Source {
    const Value* value;
    uint32_t previous;
  };

  void findRoots(const Block& block) {
    for (const Node& node : block) {
      if (isEdge(node.op())) {
        const absl::Span<Value> receivers = receiversOf(node);
        for (size_t i = 0; i < receivers.size(); ++i) {
          uint32_t& last = last_source_[receivers[i].id()];
          sources_.push_back({node.input(i), last});
          last = static_cast<uint32_t>(sources_.size() - 1);
        }
      } else if (!isRemovable(node)) {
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

  std::vector<uint32_t>& use_counts_;
  std::vector<uint32_t> last_source_;
  std::vector<Source> sources_;
  std::vector<const Value*> pending_;
};

}  // namespace

DeadCode::DeadCode(const Graph& graph) : use_counts_(graph.valueCount()) {
  Marker(use_counts_).run(graph.body());
}

bool DeadCode::isDead(const Node& node) const {
  return isRemovable(node) && (node.outputs().empty() || isDead(*node.output()));
}

absl::Span<Value> receiversOf(const Node& edge) {
  if (edge.op() == Op::Exit) return edge.target()->outputs();
  const Node& loop = edge.op() == Op::Loop ? edge : *edge.target();
  return loop.blocks()[0].parameters();
}

}  // namespace wick
