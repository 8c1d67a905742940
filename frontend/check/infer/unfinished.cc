#include "wick/frontend/check/infer/unfinished.h"

#include <algorithm>

namespace wick::check {
namespace {

bool isUnfinished(absl::Span<const Value> values) {
  return std::ranges::any_of(values, [](const Value& value) { return value.type()->hasError(); });
}

const Node* findIn(const Block& block) {
  for (const Node& node : block) {
    if (!isRegion(node.op())) {
      if (node.output() != nullptr && node.output()->type()->hasError()) return &node;
      continue;
    }
    for (const Block& inner : node.blocks()) {
      if (const Node* found = findIn(inner)) return found;
      if (isUnfinished(inner.parameters())) return &node;
    }
    if (isUnfinished(node.outputs())) return &node;
  }
  return nullptr;
}

}  // namespace

SourceRange findUnfinishedType(const GraphFunction& function, const Graph& graph) {
  if (const Node* node = findIn(graph.body())) {
    return node->range().valid() ? node->range() : function.range();
  }
  for (const auto& nested : function.nested()) {
    if (nested->graph() == nullptr) continue;
    if (const SourceRange found = findUnfinishedType(*nested, *nested->graph()); found.valid()) {
      return found;
    }
  }
  return isUnfinished(graph.inputs()) ? function.range() : SourceRange();
}

}  // namespace wick::check
