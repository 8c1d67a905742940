#pragma once

#include <memory>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/types/span.h"
#include "wick/ir/flow_builder.h"
#include "wick/resolver/operand.h"

namespace wick {

class Emitter;

// Emits the steps of one iteration, whose state is in variables. No object exists as it runs.
class Iterator {
 public:
  virtual ~Iterator() = default;

  // Adds the variables that next() and advance() assign.
  virtual void addState(std::vector<FlowBuilder::Carried>& carried) const = 0;
  // At the top of the loop: gives the item, or exits `exhausted`. Called once.
  virtual Value* next(Emitter& emitter, FlowBuilder::Label& exhausted) = 0;
  // Before each jump back to the top. It must use no value that next() made but through a variable.
  virtual void advance(Emitter& emitter) = 0;
};

// What the body of a loop over an iterable needs of it.
struct LoopSpec {
  // The variables that the body assigns. They also cover the jumps that the body makes to labels
  // outside the loop, which is how it stops early.
  absl::Span<const FlowBuilder::Carried> carried;
  // What the consumer wants of each item, or null. A hint.
  TypePtr expected;
};

// Emits the code for one item. It is called more than once if the loop is unrolled, and not at all
// if there can be no items.
using LoopBody = absl::FunctionRef<void(const Operand& item)>;

// Emits one loop, with `body` for each item.
void forEach(Emitter& emitter, Iterator& iterator, const LoopSpec& loop, LoopBody body);

// Gives poison, any number of times.
std::unique_ptr<Iterator> iteratePoison();

}  // namespace wick
