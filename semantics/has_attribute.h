#pragma once

#include <string_view>

#include "absl/functional/function_ref.h"
#include "wick/resolver/emitter.h"

namespace wick {

// `hasattr` and `getattr` with a default, by the object's real class. As in Python, a property is
// read, and counts as missing if that raises AttributeError.

Value* emitHasAttr(Emitter& emitter, const Operand& object, std::string_view name);
Operand emitGetAttrOr(Emitter& emitter, const Operand& object, std::string_view name,
                      SourceRange name_range, const Operand& fallback);

// What `read` gives, or what `missing` does if that raises AttributeError.
Value* unlessMissing(Emitter& emitter, absl::FunctionRef<Value*()> read,
                     absl::FunctionRef<Value*()> missing);
Value* canRead(Emitter& emitter, Emitter::Body read);

// Whether an entry must answer `hasattr` for this type, and what it then gives.
bool offersMember(Emitter& emitter, const TypePtr& type, std::string_view name);
Value* testOfferedMember(Emitter& emitter, Value* self, std::string_view name);

}  // namespace wick
