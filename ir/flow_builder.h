#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/functional/function_ref.h"
#include "absl/types/span.h"
#include "wick/ir/builder.h"

namespace wick {

// A name for whichever value was last assigned on the path that is being built.
enum class Variable : uint32_t {};

// What is known of a variable at one point.
struct Binding {
  // Null if the variable holds no value there.
  Value* value = nullptr;
  // The value's type, or a narrower one that a test has proved. Alone, it is a fact about
  // something that lives elsewhere, such as an attribute.
  TypePtr type;
  // Non-zero if the variable stands for something that exists only while compiling. It is the
  // client's to interpret, and does not outlive the region in which it was bound.
  uint32_t token = 0;
  // There is no value, although some path to this point assigned one.
  bool set_on_some_paths = false;
  // `type` is what the value should have, which a use that relies on it checks.
  bool is_assumed = false;
};

// Builds structured control flow, and keeps it in SSA form as it goes: a variable that is assigned
// in a region becomes one of its outputs, whose type joins those of all the paths.
class FlowBuilder : public Builder {
 public:
  // An open region, which code inside it can leave.
  class Label;
  using Body = absl::FunctionRef<void()>;
  using LabelledBody = absl::FunctionRef<void(Label&)>;

  // A variable that a loop assigns. `type` must hold all its values; null means its type on entry.
  struct Carried {
    Variable variable;
    TypePtr type = nullptr;
  };

  explicit FlowBuilder(Graph& graph);

  Variable declare();
  Variable declare(Value* value);
  const Binding& binding(Variable variable) const { return state(variable).binding; }
  void bind(Variable variable, Binding binding);
  void assign(Variable variable, Value* value) { bind(variable, {value, value->type()}); }
  void narrow(Variable variable, TypePtr type, bool is_assumed = false);
  // The value, under its narrowed type. Where nothing is reachable it has the type Never.
  Value* read(Variable variable);
  // Reads a variable for the last time, so that no region around passes it on.
  Value* take(Variable variable);

  // None of these runs a body that can't be reached, as under a constant condition.
  void ifThen(Value* condition, Body then) {
    ifElse(condition, then, [] {});
  }
  void ifElse(Value* condition, Body then, Body otherwise);
  // `then() if condition else otherwise()`.
  Value* select(Value* condition, absl::FunctionRef<Value*()> then,
                absl::FunctionRef<Value*()> otherwise);
  // Runs `body` once.
  void scope(LabelledBody body);
  // Runs `body` until it exits; reaching its end repeats it. A variable that has a value on entry
  // and is assigned in the body must be in `carried`.
  void loop(absl::Span<const Carried> carried, LabelledBody body);
  // The handler starts from the bindings that held before the body.
  void tryCatch(Body body, absl::FunctionRef<void(Value* exception)> handler);

  void exit(Label& label);
  void exitIf(Value* condition, Label& label);
  void exitUnless(Value* condition, Label& label);
  void repeat(Label& loop);

  // How many regions are open.
  uint32_t depth() const { return depth_; }
  uint32_t loopDepth() const { return loop_depth_; }

  // The type of a value that is an `a` on one path and a `b` on another.
  virtual TypePtr join(const TypePtr& a, const TypePtr& b);

 protected:
  // One variable of one loop, named alike each time the function is built.
  struct LoopVariable {
    SourceRange loop;
    uint32_t loop_depth;
    uint32_t index;
  };

  // A loop's top is built before its end is seen, so the type there is a guess. A client that can
  // build the function again hears of a wrong guess, and answers better next time. A null type
  // means that the variable has no value.
  virtual TypePtr carriedType(LoopVariable variable, TypePtr on_entry) { return on_entry; }
  virtual void carriedTypeWasWrong(LoopVariable variable, const TypePtr& on_entry,
                                   const TypePtr& on_repeat) {}

  // Many paths that each change many variables take memory out of all proportion to their code. A
  // client that refuses it is giving up on the function, which is left incomplete.
  virtual bool affords(size_t bytes) { return true; }

 private:
  struct VariableState {
    Binding binding;
    uint32_t saved_in = 0;  // the serial of the region for which the trail has its old binding
    uint32_t mark = 0;      // scratch, for visiting each variable once
    uint32_t column = 0;    // scratch, while merging
  };
  struct Change {
    Variable variable;
    Binding binding;
    uint32_t saved_in = 0;
  };
  struct Edge {
    Node* exit;
    uint32_t first_change;
    uint32_t end_change;
  };

  VariableState& state(Variable variable) { return variables_[static_cast<uint32_t>(variable)]; }
  const VariableState& state(Variable variable) const {
    return variables_[static_cast<uint32_t>(variable)];
  }

  bool affordsLarge(size_t bytes) {
    constexpr size_t kNegligible = 1024;
    return bytes <= kNegligible || affords(bytes);
  }
  void open(Label& label, Op op, Inputs inputs);
  void enter(Label& label, size_t block_index);
  void leave(Label& label);
  void close(Label& label);
  void merge(Label& label);
  void mergeColumn(const Label& label, Variable variable,
                   absl::Span<const Binding* const> incoming);

  std::vector<VariableState> variables_;
  // The bindings to restore when the open regions' blocks end. Its length is that of the changes,
  // not of the variables, which keeps a function with many of both linear.
  std::vector<Change> trail_;
  uint32_t serial_ = 0;  // of the innermost open region
  uint32_t last_serial_ = 0;
  uint32_t last_mark_ = 0;
  uint32_t depth_ = 0;
  uint32_t loop_depth_ = 0;

  // Scratch space for merge().
  struct Merged {
    Variable variable;
    Binding binding;
    TypePtr output_type;  // null unless the region must give the value
  };
  std::vector<const Binding*> incoming_;
  std::vector<Merged> merged_;
};

class FlowBuilder::Label {
 private:
  friend class FlowBuilder;
  Label() = default;

  Node* node_ = nullptr;
  Block* outer_block_ = nullptr;
  uint32_t outer_serial_ = 0;
  uint32_t trail_size_ = 0;
  uint32_t first_value_ = 0;  // values from this id on are invisible after the region
  absl::InlinedVector<Edge, 2> edges_;
  // Each edge's bindings, where they differ from the entry's.
  absl::InlinedVector<Change, 4> changes_;
  // Of a loop: the variable of each parameter, and its index among the carried.
  absl::InlinedVector<std::pair<Variable, uint32_t>, 4> parameters_;
  uint32_t loop_depth_ = 0;
};

}  // namespace wick
