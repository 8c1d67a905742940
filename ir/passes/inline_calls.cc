#include "wick/ir/passes/inline_calls.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "wick/ir/builder.h"
#include "wick/types/types.h"

namespace wick {
namespace {

constexpr int kMaxDepth = 4;
// A caller may grow by its own size and this many nodes.
constexpr int64_t kFreeGrowth = 2000;

// Whether running it a second time would go unnoticed.
bool onlyReads(const Block& block) {
  for (const Node& node : block) {
    if (effectsOf(node.op()) == Effects::Anything && node.op() != Op::Cast &&
        node.op() != Op::Return)
      return false;
  }
  return true;
}

bool isAmongFirstParameters(const Graph& graph, const Value& value) {
  const absl::Span<Value> first = graph.inputs().subspan(0, std::numeric_limits<uint32_t>::digits);
  return std::ranges::any_of(first, [&](const Value& parameter) { return &parameter == &value; });
}

}  // namespace

class Inliner::Pass final : public Rewriter {
 public:
  Pass(Inliner& inliner, Body& body)
      : Rewriter(body), inliner_(inliner), budget_(kFreeGrowth + body.graph().nodeCount()) {}

 private:
  void rewrite(const Node& node) override {
    const std::optional<Summary> summary = inliner_.summarizeCall(node);
    if (!summary || budget_ <= 0) return copy(node);
    const GraphFunction& callee = *inliner_.calleeOf(node);
    budget_ -= callee.graph()->nodeCount();
    Value* result =
        inlineBody(callee, copiesOf(node.inputs()), node.range(), summary->returns_early);
    if (result == nullptr) return;
    replace(*node.output(), node.op() == Op::Truth ? truthOfLength(node, result) : result);
  }

  // The general operation is left to raise for a length that can't be one.
  Value* truthOfLength(const Node& truth, Value* length) {
    const auto integer = [this](int64_t value) {
      return emit(Op::Constant, {}, IntType::get(), {.integer = value});
    };
    const TypePtr& boolean = BoolType::get();
    Value* high_bits = emit(Op::IntShiftRight, {length, integer(63)}, IntType::get());
    Node* choice = append(Op::If, {emit(Op::IntEq, {high_bits, integer(0)}, boolean)});
    writeInto(choice->blocks()[0], [&] {
      append(Op::Exit, {emit(Op::IntNe, {length, integer(0)}, boolean)}, {.target = choice});
    });
    writeInto(choice->blocks()[1], [&] {
      Value* any = emit(Op::Refine, copiesOf(truth.inputs()), AnyType::get());
      append(Op::Exit, {emit(Op::Truth, {any}, boolean)}, {.target = choice});
    });
    graph().setOutputs(*choice, {boolean});
    return choice->output();
  }

  Inliner& inliner_;
  int64_t budget_;
};

bool Inliner::run(Body& body) {
  if (!hasCandidate(body.graph().body())) return false;
  Pass(*this, body).run();
  return true;
}

const GraphFunction* Inliner::calleeOf(const Node& node) {
  if (node.op() == Op::CallFunction) return &node.function();
  if (node.op() == Op::Truth) return lengthForTruth(node);
  if (node.op() != Op::CallMethod) return nullptr;
  return hierarchy_.onlyMethod(*node.input(0)->type(), node.text());
}

const GraphFunction* Inliner::lengthForTruth(const Node& truth) {
  const auto* type = truth.input(0)->type()->cast<ClassType>();
  if (type == nullptr || type->flavor() != ClassFlavor::Object || type->containerBase() ||
      hierarchy_.anyHasMethod(*type, "__bool__")) {
    return nullptr;
  }
  const GraphFunction* length = hierarchy_.onlyMethod(*type, "__len__");
  const bool is_plain = length != nullptr && length->graph() != nullptr &&
                        length->graph()->inputs().size() == 1 &&
                        length->resultType()->is<IntType>() && onlyReads(length->graph()->body());
  return is_plain ? length : nullptr;
}

Inliner::Summary Inliner::summarize(const GraphFunction& function, int depth) {
  if (const auto known = summaries_.find(&function); known != summaries_.end()) {
    return known->second;
  }
  const Graph* graph = function.graph();
  if (depth == kMaxDepth || function.form() == GraphFunction::Form::Adapter || graph == nullptr ||
      graph->nodeCount() > kMaxCalleeSize || graph->slotCount() != 0) {
    return {};
  }
  // An empty summary says that a function is too large. A recursive call finds this one, so nothing
  // that is recursive is inlined.
  summaries_[&function] = {};
  Summary summary = {.size = graph->nodeCount()};
  measure(*graph, graph->body(), depth, summary);
  return summaries_[&function] = summary;
}

void Inliner::measure(const Graph& graph, const Block& block, int depth, Summary& summary) {
  for (const Node& node : block) {
    if (summary.size > kMaxCalleeSize) return;
    if (const GraphFunction* callee = calleeOf(node)) {
      const Summary inner = summarize(*callee, depth + 1);
      summary.size += inner.called_parameters == 0 ? inner.size : Summary().size;
    } else if (node.op() == Op::CallValue && isAmongFirstParameters(graph, *node.input(0))) {
      summary.called_parameters |= 1U << (node.input(0) - graph.inputs().data());
    } else if (node.op() == Op::CallMethod || node.op() == Op::CallValue ||
               node.op() == Op::UseMember || node.op() == Op::Try) {
      summary = {};
    } else if (node.op() == Op::Return) {
      summary.returns_early |= &block != &graph.body();
    } else if (isRegion(node.op())) {
      for (const Block& inner : node.blocks()) measure(graph, inner, depth, summary);
    }
  }
}

std::optional<Inliner::Summary> Inliner::summarizeCall(const Node& node) {
  const GraphFunction* callee = calleeOf(node);
  if (callee == nullptr) return std::nullopt;
  const Summary summary = summarize(*callee);
  if (summary.size > kMaxCalleeSize) return std::nullopt;
  for (uint32_t bits = summary.called_parameters; bits != 0; bits &= bits - 1) {
    const Node* closure = definedBy(withoutCasts(node.input(std::countr_zero(bits))), Op::Closure);
    const Summary called = closure != nullptr ? summarize(closure->function()) : Summary();
    if (called.size > kMaxCalleeSize || called.called_parameters != 0) return std::nullopt;
  }
  return summary;
}

bool Inliner::hasCandidate(const Block& block) {
  for (const Node& node : block) {
    if (summarizeCall(node)) return true;
    if (!isRegion(node.op())) continue;
    for (const Block& inner : node.blocks()) {
      if (hasCandidate(inner)) return true;
    }
  }
  return false;
}

}  // namespace wick
