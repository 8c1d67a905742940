#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "wick/frontend/check/context.h"
#include "wick/types/ivalue.h"

namespace wick::check {

// The values that `Literal[...]` allows a local or an attribute of a local; empty unless it is
// declared so. Types don't keep them, so they are read from the annotation.
std::vector<IValue> literalValuesOf(Context& context, const ast::Expr& expr);
// The same for an attribute of the objects of a type.
std::vector<IValue> literalValuesOf(Context& context, const TypePtr& object, std::string_view name);

// The value of an expression that is a constant here, where a local may hide one of the module's.
std::optional<IValue> constantHere(Context& context, const ast::Expr& expr);
// Equality that tells `1` from `True` and from `1.0`.
inline bool isSameLiteral(const IValue& a, const IValue& b) { return a.tag() == b.tag() && a == b; }

// Whether the `if`s that end a function's body return or raise for each value of one enum or
// `Literal`. Nothing proves that the value stays the same between their tests.
bool endsByTestingEveryValue(Context& context, ast::Block body);

// `type`, which `expr` has, without its `bool`; null unless that was declared as `Literal[False]`.
// The declaration is that of a parameter, of a local's first binding, or of a callee's result.
TypePtr withoutLiteralFalse(Context& context, const ast::Expr& expr, const TypePtr& type);

}  // namespace wick::check
