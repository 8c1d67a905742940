#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "absl/functional/function_ref.h"
#include "absl/types/span.h"
#include "wick/ir/function.h"
#include "wick/ir/graph.h"
#include "wick/ir/passes/dead_code.h"

namespace wick {

// A call that was replaced by the callee's body. Tracebacks still show it.
struct InlinedCall {
  static constexpr uint32_t kNone = ~uint32_t{0};

  const GraphFunction* callee;
  SourceRange range;
  uint32_t parent;  // the inlined call whose body held this one
};

// A function's body on its way through the passes, which leave the unit's graphs as they are.
class Body {
 public:
  explicit Body(const Graph& graph) : graph_(&graph) {}

  const Graph& graph() const { return *graph_; }
  // A pass may rely on the type that a CheckedCast gives, and then make no more use of its value.
  // So the first pass leaves out those that the source didn't use, and all the rest are kept.
  bool keepsChecks() const { return !versions_.empty(); }
  DeadCode deadCode() const { return DeadCode(*graph_, keepsChecks()); }
  const std::vector<InlinedCall>& inlinedCalls() const { return inlined_calls_; }
  // The index of the innermost call that `node` was inlined for, or InlinedCall::kNone.
  uint32_t inlinedCallOf(const Node& node) const {
    const auto found = inlined_nodes_.find(&node);
    return found != inlined_nodes_.end() ? found->second : InlinedCall::kNone;
  }

 private:
  friend class Rewriter;

  const Graph* graph_;
  // Each pass's graph shares payloads with those before it.
  std::vector<std::unique_ptr<Graph>> versions_;
  std::vector<InlinedCall> inlined_calls_;
  absl::flat_hash_map<const Node*, uint32_t> inlined_nodes_;
};

// Whether the block has, at any depth, a node with one of these operations.
bool contains(const Block& block, std::initializer_list<Op> ops);

// The same object or number, from before it was given another type.
Value* withoutCasts(Value* value);

// The base of a pass. It copies a body into a new graph, and lets the pass write something else in
// the place of any node. A value's copy always has the same type as the original.
class Rewriter {
 public:
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;

  // Makes the copy the body's graph.
  void run();

 protected:
  using Values = absl::InlinedVector<Value*, 8>;

  explicit Rewriter(Body& body) : body_(body) {}
  ~Rewriter() = default;

  // Writes what stands for `node`, such as its copy().
  virtual void rewrite(const Node& node) = 0;
  // Whether a region's output or a loop's parameter is left out. The pass must then replace() it.
  virtual bool omits(const Value& receiver) const { return false; }
  // Is called for each of those, where it would have come into being.
  virtual void replaceOmitted(const Value& receiver) {}
  // What an edge passes on in the place of `original`.
  virtual Value* passedFor(const Value& original) { return copyOf(&original); }
  // Are called around each block of a region that is copied.
  virtual void enterBlock(const Node& region, const Block& block) {}
  virtual void leaveBlock(const Node& region, const Block& block) {}

  Graph& graph() const { return *graph_; }
  Value* copyOf(const Value* original) const {
    return copies_[source_.first_copy + original->id()];
  }
  Values copiesOf(absl::Span<Value* const> originals) const;
  // Makes `value`, of the new graph, stand for `original`.
  void replace(const Value& original, Value* value);

  void copy(const Node& node);
  // Appends a node with one output, at the source range of the node being rewritten.
  Value* emit(Op op, absl::Span<Value* const> inputs, const TypePtr& type, Payload payload = {});
  Node* append(Op op, absl::Span<Value* const> inputs, Payload payload = {});
  Value* load(const Slot& slot) { return emit(Op::LoadSlot, {}, slot.type, {.slot = &slot}); }
  void store(const Slot& slot, Value* value) { append(Op::StoreSlot, {value}, {.slot = &slot}); }
  // Rewrites `first`, and the rest of its block.
  void rewriteFrom(const Node* first);
  // Lets `write` fill a block of a region that the pass has appended.
  void writeInto(Block& destination, absl::FunctionRef<void()> write);
  // Appends a Block, which `write` fills, and whose outputs stand for `outputs`.
  void writeBlockFor(absl::Span<Value> outputs, absl::FunctionRef<void(Node& label)> write);
  // Writes one block of a region in the place of the region. If the region has an Exit other than
  // the terminators of its own blocks, it `needs_label`.
  void splice(const Node& region, const Block& block, bool needs_label);
  // Writes the callee's body, which has no slots, and gives its result; null if it never returns.
  // If it has a Return other than the terminator of its body, it `needs_label`.
  Value* inlineBody(const GraphFunction& callee, const Values& arguments, SourceRange call,
                    bool needs_label);
  bool isInlining() const { return source_.caller != nullptr; }
  // In the middle of an inlined body, lets `write` go on with its caller's nodes.
  void asCaller(absl::FunctionRef<void()> write);

 private:
  // What an Exit, a Continue or an inlined Return is to target; null if it just falls through.
  struct Target {
    const Node* original;
    Node* copy;
  };

  // The function whose nodes are being rewritten.
  struct Source {
    const Graph* graph = nullptr;
    // Where its values start in `copies_`.
    size_t first_copy = 0;
    uint32_t inlined_call = InlinedCall::kNone;
    // These three are for a function that is being inlined. Its Returns become Exits from
    // `return_target`; if that is null, it has just one, which leaves its value in `returned`.
    const Source* caller = nullptr;
    Node* return_target = nullptr;
    Value* returned = nullptr;
  };

  void rewriteInto(Block& destination, const Block& block);
  bool isUnusedCheck(const Node& node);
  void copyRegion(const Node& region);
  void copyEdge(const Node& edge);
  void copyReturn(const Node& node);
  Values keptCopies(const Node& edge);
  absl::InlinedVector<TypePtr, 8> keptTypes(absl::Span<Value> receivers) const;
  void bindReceivers(absl::Span<Value> originals, absl::Span<Value> copies);

  Body& body_;
  std::unique_ptr<Graph> graph_ = std::make_unique<Graph>();
  absl::flat_hash_map<const Node*, uint32_t> inlined_nodes_;
  // By the originals' ids.
  std::vector<Value*> copies_;
  std::vector<Target> targets_;
  Source source_;
  absl::flat_hash_map<const Graph*, DeadCode> dead_code_;  // of the sources that have checks

  Block* block_ = nullptr;
  bool is_block_ended_ = false;
  SourceRange range_;
};

}  // namespace wick
