#include "wick/ir/passes/edges.h"

#include <cstddef>
#include <cstdint>

#include "absl/types/span.h"

namespace wick {

absl::Span<Value> receiversOf(const Node& edge) {
  if (edge.op() == Op::Exit) return edge.target()->outputs();
  const Node& loop = edge.op() == Op::Loop ? edge : *edge.target();
  return loop.blocks()[0].parameters();
}

void EdgeSources::add(const Node& edge) {
  const absl::Span<Value> receivers = receiversOf(edge);
  for (size_t i = 0; i < receivers.size(); ++i) {
    uint32_t& newest = newest_[receivers[i].id()];
    sources_.push_back({edge.input(i), newest});
    newest = static_cast<uint32_t>(sources_.size() - 1);
  }
}

}  // namespace wick
