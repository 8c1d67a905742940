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

struct Fold {
  // The total after the first item, and after each later one.
  absl::FunctionRef<Value*(const Operand& item)> first;
  absl::FunctionRef<Value*(Value* total, const Operand& item)> next;
  // The result if there are no items, given the type of the totals or null. It may raise instead.
  absl::FunctionRef<Value*(const TypePtr& total_type)> empty;
};

Value* emitFold(Emitter& emitter, const Operand& iterable, const Fold& fold);

// `start + a + b + ...`, for any operator. It is assumed to have the type that it has if there are
// items, so the 0 that is the sum of no objects can be shown or compared, but not used as one.
Value* emitTotal(Emitter& emitter, BinaryOperator op, const Operand& items, const Operand& start);

// A `default=` that stands in for an item of this type, which may be null.
Value* emitFallback(Emitter& emitter, const Operand& fallback, const TypePtr& item_type);

// Raises, and gives a value for the path that is then never taken.
Value* raiseInstead(Emitter& emitter, std::string_view exception_class, std::string_view message);

}  // namespace wick
