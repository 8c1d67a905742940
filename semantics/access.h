#pragma once

#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "wick/ir/function.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

// Attributes, calls and subscripts, on any operands. A union is taken member by member, and one
// that holds None is reported as such.
namespace wick {

// `name_range` is where an unknown name is reported. A method comes back bound.
Operand emitGetAttr(Emitter& emitter, const Operand& object, std::string_view name,
                    SourceRange name_range);
void emitSetAttr(Emitter& emitter, const Operand& object, std::string_view name,
                 SourceRange name_range, const Operand& value);
bool hasAttr(Emitter& emitter, const Operand& object, std::string_view name);

bool hasMember(Emitter& emitter, const TypePtr& type, std::string_view name);

// Two methods that are bound to one object are equal if this is: see ClosureIdentity.
std::string boundMethodIdentity(std::string_view name);

// The builtin types' members, or else the emitter's. Null for a type that has none.
Members* findMembers(Emitter& emitter, const TypePtr& type);

// A closure that a script takes for a method bound to `self`. See Emitter::closure().
struct BoundClosure {
  std::string identity;
  GraphFunction::Names names;
  Value* self;
  // See SugaredValue::keepIdentity(). Without one, the closure is an object of its own.
  SugaredValuePtr mark = nullptr;
};
Value* emitBoundClosure(Emitter& emitter, const TypePtr& type, BoundClosure method,
                        absl::FunctionRef<Operand(Emitter&, Value* self, const Call&)> emit_body);

// A SugaredValue, a Callable, or an object with `__call__`.
Operand emitCall(Emitter& emitter, const Operand& callee, const Call& call);
// `object.name(...)`, without making the bound method.
Operand emitMethodCall(Emitter& emitter, const Operand& object, std::string_view name,
                       const Call& call);

// `index` may be a SliceValue or an IndexTupleValue.
Operand emitGetItem(Emitter& emitter, const Operand& container, const Operand& index);
void emitSetItem(Emitter& emitter, const Operand& container, const Operand& index,
                 const Operand& value);
void emitDelItem(Emitter& emitter, const Operand& container, const Operand& index);
Value* emitLen(Emitter& emitter, const Operand& container);

// Tests which member of its union `value` holds, emits `use` for each, and joins the results.
Value* forEachAlternative(Emitter& emitter, Value* value, absl::FunctionRef<Value*(Value*)> use);

// "this may be None", for an Optional used as `use` ("an operand of `+`"), with the cure.
void reportMaybeNone(Emitter& emitter, const Operand& operand, std::string_view use);

}  // namespace wick
