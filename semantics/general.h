#pragma once

#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/types/span.h"
#include "wick/ir/selector.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/members.h"
#include "wick/resolver/operand.h"
#include "wick/types/abstract_type.h"
#include "wick/types/leaf_types.h"

namespace wick {

// The general operations, which go by a value's real class as the script runs. They are Python's
// definition of each operation. Typed code uses a quicker one only where that is sure to do the
// same.

inline bool isAny(const Operand& operand) {
  return operand.value != nullptr && operand.value->type()->is<AnyType>();
}

// Whether only general operations work on it: an `Any`, or a value of an abstract type.
inline bool isGeneral(const Operand& operand) {
  return isAny(operand) || (operand.value != nullptr && operand.value->type()->is<AbstractType>());
}

// Whether the value has this type as the script runs.
Value* emitIsInstance(Emitter& emitter, Value* value, const TypePtr& type);

// The operand as an argument of a general operation.
Value* asAny(Emitter& emitter, const Operand& operand);

// The value under `type`, checked as it runs if need be. passageBetween() must not refuse it.
// `place` is as for convert().
Value* emitCast(Emitter& emitter, Value* value, const TypePtr& type,
                absl::FunctionRef<std::string()> place);

// The same for what a general operation gave, which the static types say is a `type`.
Value* castResult(Emitter& emitter, Value* result, const TypePtr& type, std::string_view what);

// Gives an `Any`. `inputs` are the receiver and the arguments.
Value* emitSelector(Emitter& emitter, const Selector& selector, absl::Span<const Operand> inputs);
// All the keywords of a call, in a new dict.
Value* emitKeywordDict(Emitter& emitter, const Call& call, const TypePtr& value_type);
Value* emitGeneralCall(Emitter& emitter, Value* receiver, std::string_view method,
                       const Call& call);
// The methods behind `getattr` and `setattr` with a computed name. Only entries have them.
inline constexpr std::string_view kGetByName = "__getattribute__";
inline constexpr std::string_view kSetByName = "__setattr__";
Value* emitHasMember(Emitter& emitter, Value* receiver, std::string_view name);
// These two give a class only to be compared or named: see Emitter::noteClassValue().
Value* emitTypeOf(Emitter& emitter, Value* value);
Value* emitClassObject(Emitter& emitter, const TypePtr& instances);

Value* emitIsCallable(Emitter& emitter, Value* value);

// The operation behind a special method, with all of Python's protocol: `Add` also tries
// `__radd__`, and `Contains` iterates if it must. It gives an `Any`, unless the result is always of
// one type.
Value* emitGeneral(Emitter& emitter, Special method, absl::Span<const Operand> operands);

// `self.name(...)`: the operation behind a special method of that name, or else a general call.
Value* callGenerally(Emitter& emitter, Value* self, std::string_view name, const Call& call);

// Emits `known` for an `Any` that holds one of `types`, and `otherwise` for the rest.
Value* splitAny(Emitter& emitter, const Operand& operand, TypeArrayRef types,
                absl::FunctionRef<Value*(const Operand&)> known,
                absl::FunctionRef<Value*()> otherwise);

Members& anyMembers();
Members& abstractMembers();

}  // namespace wick
