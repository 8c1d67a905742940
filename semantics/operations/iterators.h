#pragma once

#include <memory>
#include <vector>

#include "absl/functional/function_ref.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/iterator.h"
#include "wick/semantics/operations/dict_view.h"
#include "wick/types/exception_classes.h"

// The iterators over values.
namespace wick {

// Over anything that has a length and takes an int as an index.
std::unique_ptr<Iterator> iterateSequence(Emitter& emitter, Value* sequence);
// The same, from the item before `length` down to the first.
std::unique_ptr<Iterator> iterateBackwards(Emitter& emitter, Value* sequence, Value* length);
// Over a dict, or over a set, whose elements count as keys.
std::unique_ptr<Iterator> iterateTable(Emitter& emitter, Value* table, DictPart part);
// Asks an iterator for items until it has none.
std::unique_ptr<Iterator> iterateByNext(Emitter& emitter, Value* iterator);
// Calls `__getitem__` with 0, 1, 2... until it raises IndexError.
std::unique_ptr<Iterator> iterateByGetItem(Emitter& emitter, Value* object);

// The result of `fetch`, unless that raises `end`, which exits `exhausted`.
Value* fetchUntil(Emitter& emitter, ExceptionKind end, FlowBuilder::Label& exhausted,
                  absl::FunctionRef<Value*()> fetch);

// An int that a loop steps.
class Counter {
 public:
  Counter(Emitter& emitter, Value* first) : variable_(emitter.declare(first)) {}

  void addState(std::vector<FlowBuilder::Carried>& carried) const {
    carried.push_back({variable_});
  }
  Value* read(Emitter& emitter) const { return emitter.read(variable_); }
  void set(Emitter& emitter, Value* value) const { emitter.assign(variable_, value); }
  // It wraps, so the caller must not use a value past the largest or the smallest int.
  void step(Emitter& emitter, Value* by) const;

 private:
  Variable variable_;
};

// The type of the items, if it is known with no code emitted; otherwise null.
TypePtr itemTypeOf(const Operand& iterable);
bool isIterable(Emitter& emitter, const Operand& operand);

// Whether `test`, which gives a bool, holds of any item. It stops at the first.
Value* emitAny(Emitter& emitter, const Operand& iterable,
               absl::FunctionRef<Value*(const Operand& item)> test);

}  // namespace wick
