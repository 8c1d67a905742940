#pragma once

#include <cstdint>
#include <vector>

#include "absl/types/span.h"
#include "wick/ir/graph.h"

// An edge is a node that passes its inputs on to receivers: an Exit to its region's outputs, and a
// Continue or a Loop to the loop's parameters.
namespace wick {

inline bool isEdge(Op op) { return op == Op::Exit || op == Op::Continue || op == Op::Loop; }

absl::Span<Value> receiversOf(const Node& edge);

// For each receiver, the values that edges pass to it.
class EdgeSources {
 public:
  explicit EdgeSources(const Graph& graph) : newest_(graph.valueCount(), kNone) {}

  void add(const Node& edge);

  template <typename Visit>
  void forEach(const Value& receiver, Visit visit) const {
    for (uint32_t at = newest_[receiver.id()]; at != kNone; at = sources_[at].previous) {
      visit(*sources_[at].value);
    }
  }

 private:
  static constexpr uint32_t kNone = ~uint32_t{0};

  struct Source {
    const Value* value;
    uint32_t previous;  // of the same receiver
  };

  std::vector<uint32_t> newest_;  // by the receivers' ids
  std::vector<Source> sources_;
};

}  // namespace wick
