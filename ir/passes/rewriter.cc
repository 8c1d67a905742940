#include "wick/ir/passes/rewriter.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "absl/types/span.h"
#include "wick/ir/builder.h"
#include "wick/ir/passes/edges.h"

namespace wick {

bool contains(const Block& block, std::initializer_list<Op> ops) {
  for (const Node& node : block) {
    if (std::ranges::count(ops, node.op()) != 0) return true;
    if (!isRegion(node.op())) continue;
    for (const Block& inner : node.blocks()) {
      if (contains(inner, ops)) return true;
    }
  }
  return false;
}

Value* withoutCasts(Value* value) {
  while (definedBy(value, Op::Refine) != nullptr || definedBy(value, Op::CheckedCast) != nullptr)
    value = value->node()->input(0);
  return value;
}

void Rewriter::run() {
  const Graph& original = body_.graph();
  source_.graph = &original;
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
  copies_[source_.first_copy + original.id()] = value;
}

Node* Rewriter::append(Op op, absl::Span<Value* const> inputs, Payload payload) {
  Node* node = graph_->append(*block_, op, range_, inputs, payload);
  if (source_.inlined_call != InlinedCall::kNone) inlined_nodes_[node] = source_.inlined_call;
  is_block_ended_ = isTerminator(op);
  return node;
}

Value* Rewriter::emit(Op op, absl::Span<Value* const> inputs, const TypePtr& type,
                      Payload payload) {
  Node* node = append(op, inputs, payload);
  graph_->setOutputs(*node, {&type, 1});
  return node->output();
}

void Rewriter::rewriteFrom(const Node* first) {
  for (const Node* node = first; node != nullptr && !is_block_ended_; node = node->next()) {
    range_ = node->range();
    if (!isInlining()) source_.inlined_call = body_.inlinedCallOf(*node);
    rewrite(*node);
  }
}

void Rewriter::writeInto(Block& destination, absl::FunctionRef<void()> write) {
  Block* outer = std::exchange(block_, &destination);
  write();
  block_ = outer;
  is_block_ended_ = false;
}

void Rewriter::rewriteInto(Block& destination, const Block& block) {
  writeInto(destination, [&] {
    bindReceivers(block.parameters(), destination.parameters());
    rewriteFrom(block.first());
  });
}

void Rewriter::writeBlockFor(absl::Span<Value> outputs, absl::FunctionRef<void(Node&)> write) {
  Node& label = *append(Op::Block, {});
  writeInto(label.blocks()[0], [&] { write(label); });
  graph_->setOutputs(label, keptTypes(outputs));
  bindReceivers(outputs, label.outputs());
}

void Rewriter::copy(const Node& node) {
  if (isRegion(node.op())) return copyRegion(node);
  if (node.op() == Op::Exit || node.op() == Op::Continue) return copyEdge(node);
  if (node.op() == Op::Return) return copyReturn(node);
  if (isUnusedCheck(node)) return replace(*node.output(), copyOf(node.input(0)));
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

bool Rewriter::isUnusedCheck(const Node& node) {
  if (node.op() != Op::CheckedCast || (body_.keepsChecks() && !isInlining())) return false;
  return dead_code_.try_emplace(source_.graph, *source_.graph).first->second.isDead(node);
}

void Rewriter::copyRegion(const Node& region) {
  Node* copy =
      append(region.op(), region.op() == Op::Loop ? keptCopies(region) : copiesOf(region.inputs()));
  targets_.push_back({&region, copy});
  for (size_t i = 0; i < region.blocks().size(); ++i) {
    graph_->setParameters(copy->blocks()[i], keptTypes(region.blocks()[i].parameters()));
    enterBlock(region, region.blocks()[i]);
    rewriteInto(copy->blocks()[i], region.blocks()[i]);
    leaveBlock(region, region.blocks()[i]);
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
  if (!isInlining()) {
    append(Op::Return, {result});
  } else if (source_.return_target != nullptr) {
    append(Op::Exit, {result}, {.target = source_.return_target});
  } else {
    source_.returned = result;
  }
}

void Rewriter::splice(const Node& region, const Block& block, bool needs_label) {
  const auto write = [&](Node* label) {
    targets_.push_back({&region, label});
    rewriteFrom(block.first());
    targets_.pop_back();
  };
  if (!needs_label) return write(nullptr);
  writeBlockFor(region.outputs(), [&](Node& label) { write(&label); });
}

Value* Rewriter::inlineBody(const GraphFunction& callee, const Values& arguments, SourceRange call,
                            bool needs_label) {
  const Graph& graph = *callee.graph();
  const Source caller = source_;
  source_.first_copy = copies_.size();
  copies_.resize(source_.first_copy + graph.valueCount());
  for (size_t i = 0; i < arguments.size(); ++i) replace(graph.inputs()[i], arguments[i]);

  Node* label = needs_label ? append(Op::Block, {}) : nullptr;
  source_ = {.graph = &graph,
             .first_copy = source_.first_copy,
             .inlined_call = static_cast<uint32_t>(body_.inlined_calls_.size()),
             .caller = &caller,
             .return_target = label};
  body_.inlined_calls_.push_back({&callee, call, caller.inlined_call});
  if (needs_label) {
    writeInto(label->blocks()[0], [&] { rewriteFrom(graph.body().first()); });
    graph_->setOutputs(*label, {&callee.resultType(), 1});
    source_.returned = label->output();
  } else {
    rewriteFrom(graph.body().first());
  }

  Value* result = is_block_ended_ ? nullptr : source_.returned;
  copies_.resize(source_.first_copy);
  source_ = caller;
  range_ = call;
  return result;
}

void Rewriter::asCaller(absl::FunctionRef<void()> write) {
  const Source callee = std::exchange(source_, *source_.caller);
  write();
  source_ = callee;
}

Rewriter::Values Rewriter::keptCopies(const Node& edge) {
  const absl::Span<Value> receivers = receiversOf(edge);
  Values copies;
  for (size_t i = 0; i < receivers.size(); ++i) {
    if (!omits(receivers[i])) copies.push_back(passedFor(*edge.input(i)));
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
