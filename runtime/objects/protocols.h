#pragma once

#include "wick/runtime/objects/context.h"
#include "wick/runtime/objects/str.h"

// Python's protocols, for values of any type. They may run a script's methods.
namespace wick::runtime {

Owned<Str> toStr(Context& context, Boxed value);
Owned<Str> toRepr(Context& context, Boxed value);

// As Python's messages name it: "int", "NoneType", "Point".
std::string typeName(Boxed value);

}  // namespace wick::runtime
