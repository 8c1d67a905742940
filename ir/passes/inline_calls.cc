#include "wick/ir/passes/inline_calls.h"

#include <cstdint>

#include "wick/ir/builder.h"

namespace wick {
namespace {

constexpr int kMaxDepth = 4;
// A caller may grow by its own size and this many nodes.
constexpr int64_t kFreeGrowth = 2000;

}  // namespace

class Inliner::Pass final : public Rewriter {
 public:
  Pass(Inliner& inliner, Body& body)
      : Rewriter(body), inliner_(inliner), budget_(kFreeGrowth + body.graph().nodeCount()) {}

 private:
  void rewrite(const Node& node) override {
    const GraphFunction* callee = inliner_.calleeOf(node);
    if (callee == nullptr || budget_ <= 0) return copy(node);
    const Summary summary = inliner_.summarize(*callee);
    if (summary.size > kMaxCalleeSize) return copy(node);
    budget_ -= callee->graph()->nodeCount();
    inlineBody(node, *callee, summary.returns_early);
  }

  Inliner& inliner_;
  int64_t budget_;
};

Inliner::Inliner(const CompilationUnit& unit, ClassHierarchy& hierarchy) : hierarchy_(hierarchy) {}

void Inliner::run(Body& body) {
  if (hasCandidate(body.graph().body())) Pass(*this, body).run();
}

const GraphFunction* Inliner::calleeOf(const Node& node) {
  if (node.op() == Op::CallFunction) return &node.function();
  if (node.op() != Op::CallMethod) return nullptr;
  // A body that ignores its object would leave the cast unused, and so the assumption untested.
  if (definedBy(node.input(0), Op::CheckedCast) != nullptr) return nullptr;
  return hierarchy_.onlyMethod(*node.input(0)->type(), node.text());
}

Inliner::Summary Inliner::summarize(const GraphFunction& function, int depth) {
  if (const auto known = summaries_.find(&function); known != summaries_.end()) {
    return known->second;
  }
  const Graph* graph = function.graph();
  if (depth == kMaxDepth || graph == nullptr || graph->nodeCount() > kMaxCalleeSize ||
      graph->slotCount() != 0) {
    return {};
  }
  // A recursive call finds this, and is too large.
  summaries_[&function] = {};
  Summary summary = {.size = graph->nodeCount()};
  measure(graph->body(), /*is_body=*/true, depth, summary);
  return summaries_[&function] = summary;
}

void Inliner::measure(const Block& block, bool is_body, int depth, Summary& summary) {
  for (const Node& node : block) {
    if (summary.size > kMaxCalleeSize) return;
    if (const GraphFunction* callee = calleeOf(node)) {
      summary.size += summarize(*callee, depth + 1).size;
    } else if (node.op() == Op::CallMethod || node.op() == Op::CallValue ||
               node.op() == Op::UseMember || node.op() == Op::Try) {
      summary = {};
    } else if (node.op() == Op::Return) {
      summary.returns_early |= !is_body;
    } else if (isRegion(node.op())) {
      for (const Block& inner : node.blocks()) measure(inner, /*is_body=*/false, depth, summary);
    }
  }
}

bool Inliner::hasCandidate(const Block& block) {
  for (const Node& node : block) {
    const GraphFunction* callee = calleeOf(node);
    if (callee != nullptr && summarize(*callee).size <= kMaxCalleeSize) return true;
    if (!isRegion(node.op())) continue;
    for (const Block& inner : node.blocks()) {
      if (hasCandidate(inner)) return true;
    }
  }
  return false;
}

}  // namespace wick
