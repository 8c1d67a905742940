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

// There are too few of them to be worth a call of memcpy.
void copyInputs(absl::Span<Value* const> inputs, Value** to) {
  for (size_t i = 0; i < inputs.size(); ++i) to[i] = inputs[i];
}

}  // namespace

absl::Span<Block> Node::blocks() const {
  return isRegion(op_) ? absl::Span<Block>(payload_.blocks, blockCount(op_)) : absl::Span<Block>();
}

Graph::Graph() = default;
Graph::~Graph() { clear(); }

// A node is followed by its inputs.
[[gnu::always_inline]] inline Node* Graph::makeNode(Block& block, Op op, SourceRange range,
                                                    absl::Span<Value* const> inputs,
                                                    Payload payload) {
  const size_t size = sizeof(Node) + (inputs.size() * sizeof(void*));
  bytes_ += size;
  void* memory = arena_.allocate(size, alignof(Node));
  auto* node = new (memory) Node(op, range, payload);
  node->inputs_ = reinterpret_cast<Value**>(node + 1);
  node->input_count_ = inputs.size();
  copyInputs(inputs, node->inputs_);
  (block.last_ != nullptr ? block.last_->next_ : block.first_) = node;
  block.last_ = node;
  ++node_count_;
  return node;
}

[[gnu::always_inline]] inline Value* Graph::makeValue(void* memory, TypePtr&& type, Node* node) {
  auto* value = new (memory) Value(std::move(type), node, value_count_++);
  bytes_ += sizeof(Value) + value->type()->size();
  if (!value->type()->isImmortal()) values_with_mortal_types_.push_back(value);
  return value;
}

Node* Graph::append(Block& block, Op op, SourceRange range, absl::Span<Value* const> inputs,
                    Payload payload) {
  if (isRegion(op)) payload.blocks = arena_.makeArray<Block>(blockCount(op)).data();
  return makeNode(block, op, range, inputs, payload);
}

Value* Graph::appendValue(Block& block, Op op, SourceRange range, absl::Span<Value* const> inputs,
                          TypePtr&& type, Payload payload) {
  Node* node = makeNode(block, op, range, inputs, payload);
  node->outputs_ = makeValue(arena_.allocate(sizeof(Value), alignof(Value)), std::move(type), node);
  node->output_count_ = 1;
  return node->outputs_;
}

void Graph::setInputs(Node& node, absl::Span<Value* const> inputs) {
  auto* copy = static_cast<Value**>(arena_.allocate(inputs.size() * sizeof(void*), alignof(void*)));
  copyInputs(inputs, copy);
  bytes_ += inputs.size() * sizeof(void*);
  node.inputs_ = copy;
  node.input_count_ = inputs.size();
}

void Graph::setOutputs(Node& node, absl::Span<const TypePtr> types) {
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
  for (size_t i = 0; i < types.size(); ++i) makeValue(&values[i], TypePtr(types[i]), node);
  return values;
}

void Graph::setType(Value& value, TypePtr type) {
  if (!type->isImmortal()) values_with_mortal_types_.push_back(&value);
  value.type_ = std::move(type);
}

Slot* Graph::addSlot(TypePtr type) {
  const auto id = static_cast<uint32_t>(slots_.size());
  return slots_.emplace_back(std::make_unique<Slot>(Slot{id, std::move(type)})).get();
}

Payload Graph::keep(std::string_view text) {
  bytes_ += text.size();
  return {.text = arena_.make<std::string_view>(arena_.copy(text))};
}

Payload Graph::keepText(const IValue& string) {
  constexpr size_t kLongestCopied = 64;
  const std::string_view text = string.toStringView();
  if (text.size() <= kLongestCopied) return keep(text);
  // Later stages still read all of it for each use, so its length counts for something.
  bytes_ += text.size() / kLongestCopied;
  return {.text = arena_.make<std::string_view>(keep(string).constant->toStringView())};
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
  bytes_ = 0;
}

}  // namespace wick
