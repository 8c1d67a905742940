#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "wick/frontend/check/module/module.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/sugared_value.h"
#include "wick/types/ivalue.h"

// What can be known of an expression in a module's scope without emitting code. None of these
// reports anything about the expression.
namespace wick::check {

// What a name or a dotted name refers to; null for any other expression, or an unknown name.
SugaredValuePtr evaluateStatic(Module& module, const ast::Expr& expr);
Intrinsic intrinsicOf(Module& module, const ast::Expr& expr);

// An immutable value built from literals and other constants. Nothing if it is not that simple, or
// if working it out would raise. With `allow_lists`, a list display counts too.
std::optional<IValue> evaluateConstant(Module& module, const ast::Expr& expr,
                                       bool allow_lists = false);

// The constant, converted to fit `type`; nothing if it can't be.
std::optional<IValue> constantAs(const IValue& constant, const TypePtr& type);

// The value of `literal`, or of `-literal`, if it has 64 bits.
inline std::optional<int64_t> integerValue(const ast::IntLiteral& literal, bool negated) {
  const uint64_t largest = uint64_t{std::numeric_limits<int64_t>::max()} + (negated ? 1 : 0);
  if (literal.too_big || literal.magnitude > largest) return std::nullopt;
  return static_cast<int64_t>(negated ? -literal.magnitude : literal.magnitude);
}

}  // namespace wick::check
