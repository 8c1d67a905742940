#include "wick/ir/flow_builder.h"

#include <algorithm>
#include <optional>

#include "wick/types/promotion.h"
#include "wick/types/types.h"

namespace wick {

namespace {

// A test can show that a `float` is an int. Where paths meet again, it is just a `float`.
TypePtr withinType(const TypePtr& known, const TypePtr& whole) {
  if (!known->isUnionType() || known->isSubtypeOf(whole)) return known;
  std::vector<TypePtr> members;
  for (const TypePtr& member : alternativesOf(known)) {
    const TypePtr wider = member->isSubtypeOf(whole) ? nullptr : promotionIn(whole, *member);
    members.push_back(wider ? wider : member);
  }
  return unionOf(members);
}

}  // namespace

FlowBuilder::FlowBuilder(Graph& graph) : Builder(graph) {
  // Enough for most functions, which would otherwise grow each of these several times.
  constexpr size_t kUsualCount = 16;
  variables_.reserve(kUsualCount);
  trail_.reserve(kUsualCount);
  incoming_.reserve(kUsualCount);
  merged_.reserve(kUsualCount);
}

Variable FlowBuilder::declare() {
  variables_.emplace_back();
  return static_cast<Variable>(variables_.size() - 1);
}

Variable FlowBuilder::declare(Value* value) {
  const Variable variable = declare();
  assign(variable, value);
  return variable;
}

void FlowBuilder::bind(Variable variable, Binding binding) {
  VariableState& current = state(variable);
  if (current.saved_in != serial_) {
    trail_.push_back({variable, std::move(current.binding), current.saved_in});
    current.saved_in = serial_;
  }
  current.binding = std::move(binding);
}

void FlowBuilder::narrow(Variable variable, TypePtr type, bool is_assumed) {
  const Binding& current = binding(variable);
  is_assumed |= current.is_assumed;
  if (current.type != type || current.is_assumed != is_assumed) {
    bind(variable, {.value = current.value, .type = std::move(type), .is_assumed = is_assumed});
  }
}

Value* FlowBuilder::read(Variable variable) {
  const Binding& current = binding(variable);
  if (current.value == nullptr) return emit(Op::Constant, {}, NeverType::get());
  if (current.is_assumed && !current.value->type()->isSubtypeOf(current.type)) {
    return emit(Op::CheckedCast, {current.value}, current.type,
                graph().keep(std::string_view("this variable")));
  }
  return refine(current.value, current.type);
}

Value* FlowBuilder::take(Variable variable) {
  Value* value = read(variable);
  bind(variable, {});
  return value;
}

TypePtr FlowBuilder::join(const TypePtr& a, const TypePtr& b) { return joinTypes(a, b); }

void FlowBuilder::ifElse(Value* condition, Body then, Body otherwise) {
  if (!reachable()) return;
  if (const std::optional<bool> known = constantBool(condition)) {
    *known ? then() : otherwise();
    return;
  }
  Label label;
  open(label, Op::If, {condition});
  enter(label, 0);
  then();
  leave(label);
  enter(label, 1);
  otherwise();
  leave(label);
  close(label);
}

Value* FlowBuilder::select(Value* condition, absl::FunctionRef<Value*()> then,
                           absl::FunctionRef<Value*()> otherwise) {
  const Variable result = declare();
  ifElse(condition, [&] { assign(result, then()); }, [&] { assign(result, otherwise()); });
  return take(result);
}

void FlowBuilder::scope(LabelledBody body) {
  if (!reachable()) return;
  Label label;
  open(label, Op::Block, {});
  enter(label, 0);
  body(label);
  leave(label);
  close(label);
}

void FlowBuilder::loop(absl::Span<const Carried> carried, LabelledBody body) {
  if (!reachable()) return;
  Label label;
  label.loop_depth_ = loop_depth_++;
  absl::InlinedVector<Value*, 4> inputs;
  absl::InlinedVector<TypePtr, 4> types;
  absl::InlinedVector<Variable, 4> unset;
  const uint32_t mark = ++last_mark_;
  for (uint32_t index = 0; index < carried.size(); ++index) {
    const auto& [variable, declared] = carried[index];
    if (std::exchange(state(variable).mark, mark) == mark) continue;
    TypePtr type;
    if (binding(variable).value != nullptr) {
      type = carriedType({range(), label.loop_depth_, index},
                         declared ? declared : binding(variable).type);
    }
    if (!type) {
      unset.push_back(variable);
      continue;
    }
    inputs.push_back(read(variable));
    types.push_back(std::move(type));
    label.parameters_.emplace_back(variable, index);
  }

  open(label, Op::Loop, inputs);
  enter(label, 0);
  graph().setParameters(block(), types);
  for (size_t i = 0; i < types.size(); ++i) {
    assign(label.parameters_[i].first, &block().parameters()[i]);
  }
  for (const Variable variable : unset) bind(variable, {.set_on_some_paths = true});
  body(label);
  repeat(label);
  leave(label);
  close(label);
  --loop_depth_;
}

void FlowBuilder::tryCatch(Body body, absl::FunctionRef<void(Value*)> handler) {
  if (!reachable()) return;
  Label label;
  open(label, Op::Try, {});
  enter(label, 0);
  body();
  leave(label);
  enter(label, 1);
  graph().setParameters(block(), {exceptionClass(ExceptionKind::BaseException)});
  handler(&block().parameters()[0]);
  leave(label);
  close(label);
}

void FlowBuilder::exit(Label& label) {
  if (!reachable()) return;
  if (!affordsLarge((trail_.size() - label.trail_size_) * sizeof(Change))) {
    return terminate(Op::Unreachable);
  }
  const auto first_change = static_cast<uint32_t>(label.changes_.size());
  const uint32_t mark = ++last_mark_;
  for (size_t i = label.trail_size_; i < trail_.size(); ++i) {
    VariableState& current = state(trail_[i].variable);
    if (std::exchange(current.mark, mark) == mark) continue;
    label.changes_.push_back({trail_[i].variable, current.binding});
  }
  Node* node = graph().append(block(), Op::Exit, range(), {}, {.target = label.node_});
  label.edges_.push_back({node, first_change, static_cast<uint32_t>(label.changes_.size())});
  becomeUnreachable();
}

void FlowBuilder::exitIf(Value* condition, Label& label) {
  ifThen(condition, [&] { exit(label); });
}

void FlowBuilder::exitUnless(Value* condition, Label& label) {
  ifElse(condition, [] {}, [&] { exit(label); });
}

void FlowBuilder::repeat(Label& loop) {
  if (!reachable()) return;
  const absl::Span<Value> parameters = loop.node_->blocks()[0].parameters();
  absl::InlinedVector<Value*, 4> inputs;
  for (size_t i = 0; i < parameters.size(); ++i) {
    const auto [variable, index] = loop.parameters_[i];
    const Binding& current = binding(variable);
    const TypePtr& wanted = parameters[i].type();
    if (current.value == nullptr || !current.type->isSubtypeOf(wanted)) {
      carriedTypeWasWrong({loop.node_->range(), loop.loop_depth_, index}, wanted,
                          current.value != nullptr ? current.type : nullptr);
      inputs.push_back(&parameters[i]);
    } else {
      inputs.push_back(current.value->type()->isSubtypeOf(wanted) ? current.value : read(variable));
    }
  }
  perform(Op::Continue, inputs, {.target = loop.node_});
  becomeUnreachable();
}

void FlowBuilder::open(Label& label, Op op, Inputs inputs) {
  label.node_ = graph().append(block(), op, range(), inputs);
  label.outer_block_ = &block();
  label.outer_serial_ = serial_;
  label.trail_size_ = trail_.size();
  label.first_value_ = graph().valueCount();
  ++depth_;
}

void FlowBuilder::enter(Label& label, size_t block_index) {
  setBlock(label.node_->blocks()[block_index]);
  serial_ = ++last_serial_;
}

void FlowBuilder::leave(Label& label) {
  exit(label);
  while (trail_.size() > label.trail_size_) {
    Change& change = trail_.back();
    state(change.variable).binding = std::move(change.binding);
    state(change.variable).saved_in = change.saved_in;
    trail_.pop_back();
  }
}

void FlowBuilder::close(Label& label) {
  --depth_;
  serial_ = label.outer_serial_;
  setBlock(*label.outer_block_);
  setRange(label.node_->range());
  if (label.edges_.empty()) {
    terminate(Op::Unreachable);
  } else if (!label.changes_.empty()) {
    merge(label);
  }
}

// Lays out a table with a column for each variable that changed and a row for each edge.
void FlowBuilder::merge(Label& label) {
  const size_t rows = label.edges_.size();
  const uint32_t mark = ++last_mark_;
  absl::InlinedVector<Variable, 8> columns;
  incoming_.clear();
  for (size_t row = 0; row < rows; ++row) {
    for (uint32_t i = label.edges_[row].first_change; i < label.edges_[row].end_change; ++i) {
      const Change& change = label.changes_[i];
      VariableState& entry = state(change.variable);
      if (std::exchange(entry.mark, mark) != mark) {
        entry.column = columns.size();
        if (!affordsLarge(rows * sizeof(void*))) return terminate(Op::Unreachable);
        columns.push_back(change.variable);
        incoming_.insert(incoming_.end(), rows, &entry.binding);
      }
      incoming_[(entry.column * rows) + row] = &change.binding;
    }
  }

  merged_.clear();
  absl::InlinedVector<TypePtr, 4> output_types;
  for (size_t column = 0; column < columns.size(); ++column) {
    mergeColumn(label, columns[column], {&incoming_[column * rows], rows});
    if (merged_.back().output_type) output_types.push_back(merged_.back().output_type);
  }

  graph().setOutputs(*label.node_, output_types);
  absl::InlinedVector<Value*, 4> inputs;
  for (size_t row = 0; row < rows && !output_types.empty(); ++row) {
    inputs.clear();
    for (size_t column = 0; column < columns.size(); ++column) {
      if (merged_[column].output_type) inputs.push_back(incoming_[(column * rows) + row]->value);
    }
    graph().setInputs(*label.edges_[row].exit, inputs);
  }

  Value* output = label.node_->output();
  for (Merged& merged : merged_) {
    if (merged.output_type) merged.binding.value = output++;
    const Binding& before = binding(merged.variable);
    const Binding& after = merged.binding;
    if (before.value != after.value || before.type != after.type || before.token != after.token ||
        before.set_on_some_paths != after.set_on_some_paths ||
        before.is_assumed != after.is_assumed) {
      bind(merged.variable, std::move(merged.binding));
    }
  }
}

void FlowBuilder::mergeColumn(const Label& label, Variable variable,
                              absl::Span<const Binding* const> incoming) {
  const auto all = [&](auto holds) { return std::ranges::all_of(incoming, holds); };
  const auto fold = [&](auto type_of, auto combine) {
    TypePtr result = type_of(incoming[0]);
    for (const Binding* binding : incoming.subspan(1)) {
      if (type_of(binding) != result) result = combine(result, type_of(binding));
    }
    return result;
  };
  const auto known_type = [](const Binding* b) -> const TypePtr& { return b->type; };
  const auto value_type = [](const Binding* b) -> const TypePtr& { return b->value->type(); };
  const auto joined = [this](const TypePtr& a, const TypePtr& b) { return join(a, b); };
  const auto either = [](const TypePtr& a, const TypePtr& b) { return unionOf({a, b}); };

  Merged& merged = merged_.emplace_back(Merged{variable, {}, nullptr});
  Value* first = incoming[0]->value;
  const uint32_t token = binding(variable).token;
  if (token != 0 && all([&](const Binding* b) { return b->token == token; })) {
    merged.binding.token = token;
  } else if (all([&](const Binding* b) { return b->value == first && b->type; }) &&
             (first == nullptr || first->id() < label.first_value_)) {
    const TypePtr known = fold(known_type, either);
    merged.binding = {first, first != nullptr ? withinType(known, first->type()) : known};
  } else if (all([](const Binding* b) { return b->value != nullptr; })) {
    merged.output_type = fold(value_type, joined);
    const bool narrowed = !all([](const Binding* b) { return b->type == b->value->type(); });
    const TypePtr known =
        narrowed ? withinType(fold(known_type, joined), merged.output_type) : merged.output_type;
    merged.binding.type = known->isSubtypeOf(merged.output_type) ? known : merged.output_type;
  } else {
    merged.binding.set_on_some_paths = !all([](const Binding* b) {
      return b->value == nullptr && b->token == 0 && !b->set_on_some_paths;
    });
  }
  merged.binding.is_assumed = !all([](const Binding* b) { return !b->is_assumed; }) &&
                              merged.binding.value != nullptr &&
                              merged.binding.type != merged.binding.value->type();
}

}  // namespace wick
