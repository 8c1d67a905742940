#pragma once

#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/text_builder.h"

// How the builtin exception classes show their objects.
namespace wick::runtime {

// `str(exception)`.
Result<> appendMessage(TextBuilder& out, const Object& exception);

// The arguments that `repr(exception)` lists.
Owned<Tuple> shownArgumentsOf(Vm& vm, const Object& exception);

}  // namespace wick::runtime
