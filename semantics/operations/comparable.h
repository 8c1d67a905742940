#pragma once

#include "wick/resolver/emitter.h"
#include "wick/source/source_range.h"
#include "wick/types/type.h"

namespace wick {

// Whether some value of one type can be `==` to some value of the other.
bool couldEqual(Emitter& emitter, const TypePtr& a, const TypePtr& b);
// Whether `sought` is to be looked for as it is among items of type `held`, which it doesn't have
// but may be equal to.
bool isSoughtAsItIs(Emitter& emitter, const Operand& sought, const TypePtr& held);

// Whether `<` can work on values of these types. A tuple is judged by its first element, since
// Python looks at the others only if that is a tie.
bool couldOrder(Emitter& emitter, const TypePtr& a, const TypePtr& b);

// Reports at `range` unless values of this type can be sorted.
bool requireOrder(Emitter& emitter, const TypePtr& type, SourceRange range);

}  // namespace wick
