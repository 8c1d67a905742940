#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "wick/ir/op.h"
#include "wick/source/arena.h"
#include "wick/source/source_range.h"
#include "wick/types/type.h"

namespace wick {

class Block;
class GraphFunction;
class IValue;
class Node;
struct Global;

// An SSA value: a node's output or a block's parameter. It is visible from its definition to the
// end of its block.
class Value {
 public:
  const TypePtr& type() const { return type_; }
  // The node that gives it; null for a parameter.
  Node* node() const { return node_; }
  // Dense within the graph, in order of creation.
  uint32_t id() const { return id_; }

 private:
  friend class Graph;
  Value(TypePtr type, Node* node, uint32_t id) : type_(std::move(type)), node_(node), id_(id) {}

  TypePtr type_;
  Node* node_;
  uint32_t id_;
};

// A variable of the frame, for what an exception handler must see.
struct Slot {
  uint32_t id;
  TypePtr type;
};

// What a node holds besides its inputs. Its Op says which member is meant.
union Payload {
  int64_t integer = 0;
  double real;
  const std::string_view* text;
  const IValue* constant;
  const Type* tested_type;
  const GraphFunction* function;
  const FunctionSchema* schema;
  const Global* global;
  const Slot* slot;
  Node* target;
  Block* blocks;
};

class Node {
 public:
  Op op() const { return op_; }
  SourceRange range() const { return range_; }
  Node* next() const { return next_; }

  absl::Span<Value* const> inputs() const { return {inputs_, input_count_}; }
  Value* input(size_t index) const { return inputs_[index]; }
  // Only a region can have more than one.
  absl::Span<Value> outputs() const { return {outputs_, output_count_}; }
  Value* output() const { return outputs_; }
  absl::Span<Block> blocks() const;

  Payload payload() const { return payload_; }
  int64_t integer() const { return payload_.integer; }
  double real() const { return payload_.real; }
  std::string_view text() const { return *payload_.text; }
  const IValue& constant() const { return *payload_.constant; }
  const Type& testedType() const { return *payload_.tested_type; }
  const GraphFunction& function() const { return *payload_.function; }
  const FunctionSchema& schema() const { return *payload_.schema; }
  const Global& global() const { return *payload_.global; }
  const Slot& slot() const { return *payload_.slot; }
  Node* target() const { return payload_.target; }

 private:
  friend class Graph;
  Node(Op op, SourceRange range, Payload payload) : op_(op), range_(range), payload_(payload) {}

  Op op_;
  uint32_t input_count_ = 0;
  uint32_t output_count_ = 0;
  SourceRange range_;
  Payload payload_;
  Node* next_ = nullptr;
  Value** inputs_ = nullptr;
  Value* outputs_ = nullptr;
};

// A run of nodes that ends in a terminator.
class Block {
 public:
  class Iterator {
   public:
    explicit Iterator(Node* node) : node_(node) {}
    Node& operator*() const { return *node_; }
    Iterator& operator++() {
      node_ = node_->next();
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    Node* node_;
  };

  absl::Span<Value> parameters() const { return {parameters_, parameter_count_}; }
  Iterator begin() const { return Iterator(first_); }
  Iterator end() const { return Iterator(nullptr); }
  Node* first() const { return first_; }
  Node* last() const { return last_; }

 private:
  friend class Graph;

  Node* first_ = nullptr;
  Node* last_ = nullptr;
  Value* parameters_ = nullptr;
  uint32_t parameter_count_ = 0;
};

// A function's body in typed, structured SSA form. It owns its nodes, values and blocks, which
// stay where they are until clear(). Build one through a Builder.
class Graph {
 public:
  Graph();
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;
  ~Graph();

  Block& body() { return body_; }
  const Block& body() const { return body_; }
  absl::Span<Value> inputs() const { return body_.parameters(); }
  uint32_t valueCount() const { return value_count_; }
  uint32_t nodeCount() const { return node_count_; }
  // About what it takes up.
  size_t bytes() const { return bytes_; }
  size_t slotCount() const { return slots_.size(); }
  const Slot& slot(size_t id) const { return *slots_[id]; }

  // Adds a node with no outputs yet to the end of `block`. A region gets its empty blocks.
  Node* append(Block& block, Op op, SourceRange range, absl::Span<Value* const> inputs,
               Payload payload = {});
  // Adds a node that is no region and has one output, and gives that.
  Value* appendValue(Block& block, Op op, SourceRange range, absl::Span<Value* const> inputs,
                     TypePtr&& type, Payload payload);
  void setInputs(Node& node, absl::Span<Value* const> inputs);
  void setOutputs(Node& node, absl::Span<const TypePtr> types);
  void setParameters(Block& block, absl::Span<const TypePtr> types);
  // For a container whose elements' type is known only after the loop that fills it.
  void setType(Value& value, TypePtr type);
  Slot* addSlot(TypePtr type);

  // Payloads that live as long as the graph.
  Payload keep(std::string_view text);
  // The text of a string, which is shared and not copied if it is long.
  Payload keepText(const IValue& string);
  Payload keep(IValue constant);
  Payload keep(TypePtr tested_type);

  // Empties the graph, and keeps some memory for the next use.
  void clear();

 private:
  Node* makeNode(Block& block, Op op, SourceRange range, absl::Span<Value* const> inputs,
                 Payload payload);
  Value* makeValue(void* memory, TypePtr&& type, Node* node);
  Value* makeValues(absl::Span<const TypePtr> types, Node* node);

  Arena arena_;
  Block body_;
  uint32_t value_count_ = 0;
  uint32_t node_count_ = 0;
  size_t bytes_ = 0;
  // The arena runs no destructors, so these have their types released by hand.
  std::vector<Value*> values_with_mortal_types_;
  std::vector<TypePtr> tested_types_;
  std::vector<std::unique_ptr<IValue>> constants_;
  std::vector<std::unique_ptr<Slot>> slots_;
};

}  // namespace wick
