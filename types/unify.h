#pragma once

#include "wick/types/type.h"

namespace wick {

// The natural common supertype of `a` and `b`, or null: the wider of the two, an Optional if one
// may be None, tuples element by element, what two Tensors share, or the nearest common base class.
TypePtr unifyTypes(const TypePtr& a, const TypePtr& b);
// The same over a list; null for an empty one.
TypePtr unifyTypeList(TypeArrayRef types);

// `unifyTypes`, or else the union of the two. Never null.
TypePtr joinTypes(const TypePtr& a, const TypePtr& b);

}  // namespace wick
