#pragma once

#include <string_view>

#include "absl/functional/function_ref.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

namespace wick {

// A class that derives from `list`, `dict` or `set`. Each of its objects is a container of that
// kind as it runs, so it passes for one unchanged. In return, a typed operation on a container asks
// for its class first, if some class of the program has that operation of its own.

// The operand as a plain container, if its class derives from one. Otherwise it is unchanged.
Operand asContainer(Emitter& emitter, const Operand& operand);
// The same, unless its class or a subclass defines `method`.
Operand asContainerUnless(Emitter& emitter, const Operand& operand, std::string_view method);

// Whether it has the type of a plain container, and may yet have a `method` of its own.
bool mayOverride(Emitter& emitter, const Operand& container, std::string_view method);
// Emits `plain` for the builtin class, and `derived` for the rest, whose result must then fit.
Value* splitByClass(Emitter& emitter, const Operand& container, absl::FunctionRef<Value*()> plain,
                    absl::FunctionRef<Value*()> derived);

// `dict[key]` as `dict` itself defines it, which asks `__missing__` but no `__getitem__`.
Value* emitDictItem(Emitter& emitter, Value* dict, const Operand& key);
// `dict[key] = value`, likewise.
void emitDictStore(Emitter& emitter, Value* dict, const Operand& key, const Operand& value);
void emitDictDelete(Emitter& emitter, Value* dict, const Operand& key);

// Whether a class that derives from `container` has this method from it.
bool inheritsMethod(const TypePtr& container, std::string_view name);
// Calls that method, and never one that overrides it.
Operand callInherited(Emitter& emitter, Value* self, std::string_view name, const Call& call);

}  // namespace wick
