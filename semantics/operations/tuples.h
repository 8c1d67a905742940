#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "absl/types/span.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

// Tuples of all three sorts: of fixed length, of any length, and NamedTuple classes.
namespace wick {

bool isTuple(const TypePtr& type);
inline bool isTuple(const Operand& operand) {
  return operand.value != nullptr && isTuple(operand.value->type());
}

// Nothing unless `type` is a tuple of fixed length.
std::optional<size_t> tupleLength(const TypePtr& type);
// The join of the types of a tuple's elements.
TypePtr tupleItemType(const TypePtr& type);

// `tuple[index]`, for an index within a fixed length.
Value* emitTupleElement(Emitter& emitter, Value* tuple, size_t index);
// All that a tuple of fixed length holds, whatever methods its class has.
std::vector<Operand> emitTupleElements(Emitter& emitter, const Operand& tuple);
// A tuple display.
Value* emitTuple(Emitter& emitter, absl::Span<const Operand> elements);
// The positional arguments of a call, its rest included.
Value* emitArgumentTuple(Emitter& emitter, absl::Span<const Operand> positional, Value* rest);
Value* emitTupleConcat(Emitter& emitter, Value* left, Value* right);

}  // namespace wick
