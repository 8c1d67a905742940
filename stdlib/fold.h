#pragma once

#include <string_view>

#include "absl/functional/function_ref.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"
#include "wick/semantics/operators.h"

namespace wick {

// A value that a loop keeps from one item to the next. Its type is known only once the loop's body
// is being emitted, too late for a Variable, so it lives in a slot.
class RunningValue {
 public:
  // `value` in the type of the slot, which the first call decides.
  Value* admit(Emitter& emitter, const Operand& value);
  void store(Emitter& emitter, Value* admitted) const;
  Value* load(Emitter& emitter) const;
  // Null until admit().
  TypePtr type() const { return slot_ != nullptr ? slot_->type : nullptr; }

 private:
  const Slot* slot_ = nullptr;
};

// `start + a + b + ...`, for any operator, over the items of a loop that the caller emits. It is
// assumed to have the type that it has if there are items, so the 0 that is the sum of no objects
// can be shown or compared, but not used as one.
class Total {
 public:
  Total(Emitter& emitter, BinaryOperator op, Operand start);

  // The loop must carry this.
  const FlowBuilder::Carried& state() const { return has_items_; }
  // In the loop's body.
  void add(const Operand& item);
  // After the loop. It gives `start` if add() was never called.
  Value* finish();

 private:
  Emitter& emitter_;
  BinaryOperator op_;
  Operand start_;
  FlowBuilder::Carried has_items_;
  RunningValue total_;
};

// The Total of an iterable. Each item is combined before the next is fetched.
Value* emitTotal(Emitter& emitter, BinaryOperator op, const Operand& items, const Operand& start);

// A `default=` that stands in for an item of this type, which may be null.
Value* emitFallback(Emitter& emitter, const Operand& fallback, const TypePtr& item_type);

// Raises, and gives a value for the path that is then never taken.
Value* raiseInstead(Emitter& emitter, std::string_view exception_class, std::string_view message);

}  // namespace wick
