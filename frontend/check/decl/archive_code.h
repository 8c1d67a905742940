#pragma once

#include <optional>

#include "wick/frontend/check/module/module.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"
#include "wick/types/class_type.h"

// What only the code that torch.jit.save writes can say.
namespace wick::check {

class Context;

// `uninitialized(T)`, for a path on which a variable is never looked at. Nothing proves that, so it
// is a real value of the type.
Value* emitUninitialized(Emitter& emitter, const TypePtr& type);

// `C.__new__`, which makes an object with no attribute set.
SugaredValuePtr allocatorOf(const ClassTypePtr& type);

// `modules[key]`, for a ModuleList or a ModuleDict. Its type is the union of the submodules'.
Value* emitSubmoduleLookup(Emitter& emitter, Value* modules, const Operand& key);

// `container[index]`. For a str that is TorchScript's operator, which counts bytes.
Operand emitSavedSubscript(Context& context, const Operand& container, const Operand& index);

// The calls by which a default is written: `torch.device("cpu")` and `annotate(T, constant)`.
std::optional<IValue> evaluateSavedConstant(Module& module, const ast::Call& call,
                                            bool allow_lists);

}  // namespace wick::check
