#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "absl/types/span.h"
#include "wick/ir/graph.h"

namespace wick {

// Appends nodes to a graph, each at the current source range.
class Builder {
 public:
  using Inputs = absl::Span<Value* const>;

  explicit Builder(Graph& graph) : graph_(graph), block_(&graph.body()) {}
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  virtual ~Builder() = default;

  Graph& graph() const { return graph_; }
  SourceRange range() const { return range_; }
  void setRange(SourceRange range) { range_ = range; }

  // False after a terminator. What is emitted then is thrown away.
  bool reachable() const { return block_ != &discarded_; }

  // A node with one output, of this type.
  Value* emit(Op op, Inputs inputs, TypePtr type, Payload payload = {});
  // A node with no output.
  void perform(Op op, Inputs inputs, Payload payload = {});
  // Return, Raise, Reraise or Unreachable.
  void terminate(Op op, Inputs inputs = {});

  Value* none();
  Value* boolean(bool value);
  Value* integer(int64_t value);
  // An int of any size, as Python writes it.
  Value* bigInteger(std::string_view literal);
  Value* real(double value);
  Value* string(std::string_view text);
  // Any constant. A list or a dict is built anew; `type` says what an empty one holds.
  Value* constant(const IValue& value, const TypePtr& type = nullptr);
  Value* tuple(Inputs elements);

  // A number as one of `type`, if that takes a promotion; otherwise as it is.
  Value* promote(Value* number, const TypePtr& type);
  // The value under another type: a wider one, or a narrower one that it is known to have.
  Value* refine(Value* value, const TypePtr& type) {
    return value->type() == type ? value : emit(Op::Refine, {value}, type);
  }

 protected:
  Block& block() const { return *block_; }
  void setBlock(Block& block) { block_ = &block; }
  void becomeUnreachable() { block_ = &discarded_; }

 private:
  Graph& graph_;
  Block* block_;
  Block discarded_;
  SourceRange range_;
};

// Sets a builder's source range until the end of the scope.
class RangeScope {
 public:
  RangeScope(Builder& builder, SourceRange range) : builder_(builder), saved_(builder.range()) {
    builder.setRange(range);
  }
  RangeScope(const RangeScope&) = delete;
  RangeScope& operator=(const RangeScope&) = delete;
  ~RangeScope() { builder_.setRange(saved_); }

 private:
  Builder& builder_;
  SourceRange saved_;
};

// The node that gives `value`, if it is an `op`.
inline Node* definedBy(const Value* value, Op op) {
  Node* node = value->node();
  return node != nullptr && node->op() == op ? node : nullptr;
}

inline const Node* constantOfKind(const Value* value, TypeKind kind) {
  return value->type()->kind() == kind ? definedBy(value, Op::Constant) : nullptr;
}

inline std::optional<int64_t> constantInt(const Value* value) {
  const Node* node = constantOfKind(value, TypeKind::IntType);
  return node != nullptr ? std::optional(node->integer()) : std::nullopt;
}

inline std::optional<bool> constantBool(const Value* value) {
  const Node* node = constantOfKind(value, TypeKind::BoolType);
  return node != nullptr ? std::optional(node->integer() != 0) : std::nullopt;
}

inline std::optional<std::string_view> constantString(const Value* value) {
  const Node* node = constantOfKind(value, TypeKind::StringType);
  return node != nullptr ? std::optional(node->text()) : std::nullopt;
}

}  // namespace wick
