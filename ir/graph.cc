#include "wick/ir/graph.h"

#include <new>
#include <utility>

#include "wick/types/ivalue.h"

namespace wick {
namespace {

size_t blockCount(Op op) {
  if (op == Op::If || op == Op::Try) return 2;
  return isRegion(op) ? 1 : 0;
}

// A leaf has no count to give back.
bool isMortal(const TypePtr& type) { return type->kind() > TypeKind::TensorType; }

}  // namespace

absl::Span<Block> Node::blocks() const {
  return isRegion(op_) ? absl::Span<Block>(payload_.blocks, blockCount(op_)) : absl::Span<Block>();
}

Graph::Graph() = default;
Graph::~Graph() { clear(); }

[[gnu::flatten]] Node* Graph::append(Block& block, Op op, SourceRange range,
                                     absl::Span<Value* const> inputs, Payload payload) {
  if (isRegion(op)) payload.blocks = arena_.makeArray<Block>(blockCount(op)).data();
  auto* node = new (arena_.allocate(sizeof(Node), alignof(Node))) Node(op, range, payload);
  setInputs(*node, inputs);
  (block.last_ != nullptr ? block.last_->next_ : block.first_) = node;
  block.last_ = node;
  ++node_count_;
  return node;
}

void Graph::setInputs(Node& node, absl::Span<Value* const> inputs) {
  auto* copy = static_cast<Value**>(arena_.allocate(inputs.size() * sizeof(void*), alignof(void*)));
  for (size_t i = 0; i < inputs.size(); ++i) copy[i] = inputs[i];
  node.inputs_ = copy;
  node.input_count_ = inputs.size();
}

[[gnu::flatten]] void Graph::setOutputs(Node& node, absl::Span<const TypePtr> types) {
  node.outputs_ = makeValues(types, &node);
  node.output_count_ = types.size();
}

void Graph::setParameters(Block& block, absl::Span<const TypePtr> types) {
  block.parameters_ = makeValues(types, nullptr);
  block.parameter_count_ = types.size();
}

Value* Graph::makeValues(absl::Span<const TypePtr> types, Node* node) {
  if (types.empty()) return nullptr;
  auto* values = static_cast<Value*>(arena_.allocate(types.size() * sizeof(Value), alignof(Value)));
  for (size_t i = 0; i < types.size(); ++i) {
    new (&values[i]) Value(types[i], node, value_count_++);
    if (isMortal(types[i])) values_with_mortal_types_.push_back(&values[i]);
  }
  return values;
}

void Graph::setType(Value& value, TypePtr type) {
  if (isMortal(type)) values_with_mortal_types_.push_back(&value);
  value.type_ = std::move(type);
}

Slot* Graph::addSlot(TypePtr type) {
  const auto id = static_cast<uint32_t>(slots_.size());
  return slots_.emplace_back(std::make_unique<Slot>(Slot{id, std::move(type)})).get();
}

Payload Graph::keep(std::string_view text) {
  return {.text = arena_.make<std::string_view>(arena_.copy(text))};
}

Payload Graph::keep(IValue constant) {
  return {.constant = constants_.emplace_back(std::make_unique<IValue>(std::move(constant))).get()};
}

Payload Graph::keep(TypePtr tested_type) {
  return {.tested_type = tested_types_.emplace_back(std::move(tested_type)).get()};
}

void Graph::clear() {
  for (Value* value : values_with_mortal_types_) value->type_ = nullptr;
  values_with_mortal_types_.clear();
  tested_types_.clear();
  constants_.clear();
  slots_.clear();
  arena_.reset();
  body_ = Block();
  value_count_ = 0;
  node_count_ = 0;
}

}  // namespace wick
