#include "wick/ir/passes/rewriter.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "absl/types/span.h"
#include "wick/ir/passes/edges.h"

namespace wick {

void Rewriter::run() {
  const Graph& original = body_.graph();
  copies_.resize(original.valueCount());
  for (size_t id = 0; id < original.slotCount(); ++id) graph_->addSlot(original.slot(id).type);
  graph_->setParameters(graph_->body(), keptTypes(original.inputs()));
  rewriteInto(graph_->body(), original.body());
  body_.graph_ = graph_.get();
  body_.versions_.push_back(std::move(graph_));
  body_.inlined_nodes_ = std::move(inlined_nodes_);
}

Rewriter::Values Rewriter::copiesOf(absl::Span<Value* const> originals) const {
  Values copies;
  for (const Value* original : originals) copies.push_back(copyOf(original));
  return copies;
}

void Rewriter::replace(const Value& original, Value* value) {
  if (value->type() != original.type()) value = emit(Op::Refine, {value}, original.type());
  copies_[first_copy_ + original.id()] = value;
}

Node* Rewriter::append(Op op, absl::Span<Value* const> inputs, Payload payload) {
  Node* node = graph_->append(*block_, op, range_, inputs, payload);
  if (inlined_call_ != InlinedCall::kNone) inlined_nodes_[node] = inlined_call_;
  is_block_ended_ = isTerminator(op);
  return node;
}

Value* Rewriter::emit(Op op, absl::Span<Value* const> inputs, const TypePtr& type,
                      Payload payload) {
  Node* node = append(op, inputs, payload);
  graph_->setOutputs(*node, {&type, 1});
  return node->output();
}

void Rewriter::rewriteBlock(const Block& block) {
  for (const Node& node : block) {
    if (is_block_ended_) return;
    range_ = node.range();
    if (!is_inlining_) inlined_call_ = body_.inlinedCallOf(node);
    rewrite(node);
  }
}

void Rewriter::rewriteInto(Block& destination, const Block& block) {
  Block* outer = std::exchange(block_, &destination);
  bindReceivers(block.parameters(), destination.parameters());
  rewriteBlock(block);
  block_ = outer;
  is_block_ended_ = false;
}

void Rewriter::copy(const Node& node) {
  if (isRegion(node.op())) return copyRegion(node);
  if (node.op() == Op::Exit || node.op() == Op::Continue) return copyEdge(node);
  if (node.op() == Op::Return) return copyReturn(node);
  Payload payload = node.payload();
  if (node.op() == Op::LoadSlot || node.op() == Op::StoreSlot) {
    payload.slot = &graph_->slot(node.slot().id);
  }
  if (node.outputs().empty()) {
    append(node.op(), copiesOf(node.inputs()), payload);
  } else {
    replace(*node.output(),
            emit(node.op(), copiesOf(node.inputs()), node.output()->type(), payload));
  }
}

void Rewriter::copyRegion(const Node& region) {
  Node* copy =
      append(region.op(), region.op() == Op::Loop ? keptCopies(region) : copiesOf(region.inputs()));
  targets_.push_back({&region, copy});
  for (size_t i = 0; i < region.blocks().size(); ++i) {
    graph_->setParameters(copy->blocks()[i], keptTypes(region.blocks()[i].parameters()));
    rewriteInto(copy->blocks()[i], region.blocks()[i]);
  }
  targets_.pop_back();
  graph_->setOutputs(*copy, keptTypes(region.outputs()));
  bindReceivers(region.outputs(), copy->outputs());
}

void Rewriter::copyEdge(const Node& edge) {
  const auto target = std::find_if(targets_.rbegin(), targets_.rend(), [&](const Target& open) {
    return open.original == edge.target();
  });
  if (target->copy != nullptr) {
    append(edge.op(), keptCopies(edge), {.target = target->copy});
    return;
  }
  const absl::Span<Value> outputs = receiversOf(edge);
  for (size_t i = 0; i < outputs.size(); ++i) replace(outputs[i], copyOf(edge.input(i)));
}

void Rewriter::copyReturn(const Node& node) {
  Value* result = copyOf(node.input(0));
  if (!is_inlining_) {
    append(Op::Return, {result});
  } else if (return_target_ != nullptr) {
    append(Op::Exit, {result}, {.target = return_target_});
  } else {
    returned_ = result;
  }
}

void Rewriter::splice(const Node& region, const Block& block, bool needs_label) {
  Node* label = needs_label ? append(Op::Block, {}) : nullptr;
  targets_.push_back({&region, label});
  if (needs_label) {
    rewriteInto(label->blocks()[0], block);
    graph_->setOutputs(*label, keptTypes(region.outputs()));
    bindReceivers(region.outputs(), label->outputs());
  } else {
    rewriteBlock(block);
  }
  targets_.pop_back();
}

void Rewriter::inlineBody(const Node& call, const GraphFunction& callee, bool needs_label) {
  const Graph& graph = *callee.graph();
  const Values arguments = copiesOf(call.inputs());
  const size_t outer_first_copy = std::exchange(first_copy_, copies_.size());
  copies_.resize(first_copy_ + graph.valueCount());
  for (size_t i = 0; i < arguments.size(); ++i) replace(graph.inputs()[i], arguments[i]);

  Node* label = needs_label ? append(Op::Block, {}) : nullptr;
  const uint32_t outer_call = inlined_call_;
  inlined_call_ = static_cast<uint32_t>(body_.inlined_calls_.size());
  body_.inlined_calls_.push_back({&callee, call.range(), outer_call});
  const bool was_inlining = std::exchange(is_inlining_, true);
  Node* outer_return_target = std::exchange(return_target_, label);

  if (needs_label) {
    Block* outer = std::exchange(block_, &label->blocks()[0]);
    rewriteBlock(graph.body());
    block_ = outer;
    is_block_ended_ = false;
    graph_->setOutputs(*label, {&callee.resultType(), 1});
    returned_ = label->output();
  } else {
    rewriteBlock(graph.body());
  }

  return_target_ = outer_return_target;
  is_inlining_ = was_inlining;
  inlined_call_ = outer_call;
  copies_.resize(std::exchange(first_copy_, outer_first_copy));
  if (!is_block_ended_) replace(*call.output(), returned_);
}

Rewriter::Values Rewriter::keptCopies(const Node& edge) const {
  const absl::Span<Value> receivers = receiversOf(edge);
  Values copies;
  for (size_t i = 0; i < receivers.size(); ++i) {
    if (!omits(receivers[i])) copies.push_back(copyOf(edge.input(i)));
  }
  return copies;
}

absl::InlinedVector<TypePtr, 8> Rewriter::keptTypes(absl::Span<Value> receivers) const {
  absl::InlinedVector<TypePtr, 8> types;
  for (const Value& receiver : receivers) {
    if (!omits(receiver)) types.push_back(receiver.type());
  }
  return types;
}

void Rewriter::bindReceivers(absl::Span<Value> originals, absl::Span<Value> copies) {
  Value* next = copies.data();
  for (const Value& original : originals) {
    if (omits(original)) {
      replaceOmitted(original);
    } else {
      replace(original, next++);
    }
  }
}

}  // namespace wick
