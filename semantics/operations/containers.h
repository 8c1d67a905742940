#pragma once

#include "absl/functional/function_ref.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"
#include "wick/semantics/operators.h"

// What the operators, the methods and the builtin functions on containers have in common.
namespace wick {

// `left op right` for strs, lists, tuples, dicts and sets. Null, with nothing emitted, if Python
// has no such operation.
Value* emitContainerOperator(Emitter& emitter, BinaryOperator op, const Operand& left,
                             const Operand& right, const TypePtr& expected);
// Whether `left op= right` changes `left` itself, and then that change.
bool changesInPlace(BinaryOperator op, const Operand& left, const Operand& right);
void updateInPlace(Emitter& emitter, BinaryOperator op, const Operand& left, const Operand& right);

// The operand as something to store in a list or a set, as a dict's key, or as a dict's value.
Value* asElementOf(Emitter& emitter, Value* container, const Operand& item);
Value* asKeyOf(Emitter& emitter, Value* dict, const Operand& key);
Value* asValueOf(Emitter& emitter, Value* dict, const Operand& value);

// `list.extend(items)`, `set.update(items)` and `dict.update(source)`, from any iterable.
void extendList(Emitter& emitter, Value* list, const Operand& items);
void updateSet(Emitter& emitter, Value* set, const Operand& items);
void updateDict(Emitter& emitter, Value* dict, const Operand& source);

// Emits `body` for each entry of a dict, or each pair of an iterable.
void forEachEntry(Emitter& emitter, const Operand& source,
                  absl::FunctionRef<void(const Operand& key, const Operand& value)> body);

// A new list or set of the items. `expected` is a hint for the container, or null.
Value* collect(Emitter& emitter, TypeKind kind, const Operand& iterable, const TypePtr& expected);

// `key(item)`, for `sorted`, `min` and the like.
Value* emitSortKey(Emitter& emitter, const Operand& key, const Operand& item);

// `list.sort(key=key, reverse=reverse)`. An argument that was left out is null.
void sortList(Emitter& emitter, const Operand& list, const Operand* key, const Operand* reverse);

}  // namespace wick
