#pragma once

#include "wick/frontend/check/module/module.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/intrinsic.h"

namespace wick::check {

struct Scope;
struct TypeBindings;

// The type that an annotation spells. A mistake is reported, and gives the error type. `self` is
// what `Self` means, and `scope` holds the local aliases; both may be null.
// A type variable means what `bindings` say, or a function round `scope`, or `self`, or else `Any`.
TypePtr evaluateAnnotation(Module& module, const ast::Expr& annotation,
                           const TypePtr& self = nullptr, const Scope* scope = nullptr,
                           TypeBindings* bindings = nullptr);

// The same for a variable, whose annotation may be a bare `Final`. That gives null.
TypePtr evaluateDeclaredType(Module& module, const ast::Expr& annotation,
                             const TypePtr& self = nullptr, const Scope* scope = nullptr);

// The `ClassVar` of `ClassVar` or `ClassVar[T]`, and so on; None for a plain type.
Intrinsic qualifierOf(Module& module, const ast::Expr& annotation);
inline bool isFinal(Module& module, const ast::Expr& annotation) {
  return qualifierOf(module, annotation) == Intrinsic::Final;
}
// Whether `expr` is a subscripted generic, or types joined by `|`.
bool looksLikeType(Module& module, const ast::Expr& expr);

// The 2 of `BroadcastingList2[int]`; zero for any other annotation.
int broadcastLength(Module& module, const ast::Expr& annotation);

}  // namespace wick::check
