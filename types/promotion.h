#pragma once

#include "wick/types/ivalue.h"
#include "wick/types/type.h"

// As in Python's typing, a bool may stand where an `int` is declared, either where a `float` is,
// any of those where a `complex` is, and a `bytearray` where `bytes` is. That is a promotion. It is
// no subtyping, and changes no value.
namespace wick {

// The narrowest alternative of `type` to which a `number`, or a bytearray, is promoted, or null.
TypePtr promotionIn(const TypePtr& type, const Type& number);

// For C++, which knows no promotion: gives each number in `value` the very class that `type` says,
// in copies of the containers that change. False if an int is too large for that.
bool convertNumbers(IValue& value, const TypePtr& type);

}  // namespace wick
