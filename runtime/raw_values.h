#pragma once

#include <string_view>
#include <variant>

#include "wick/runtime/linker.h"
#include "wick/types/ivalue.h"

// Strs and the host's objects, as they cross in a RawScalar.
namespace wick::runtime {

// What these two give lasts as long as the call that passed the value.
std::string_view rawText(RawScalar text);
// Null for None.
const IValue* rawOpaque(RawScalar object);

// What a ScalarOperator gives for a result of such a type. If the instance has no room for it, the
// run ends when the operator returns.
RawScalar rawResult(Instance& caller, std::string_view text);
// The value is opaque, or None.
RawScalar rawResult(Instance& caller, IValue object);

// What the host passes to Instance::callRaw(). The IValue is as above.
using RawArgument = std::variant<RawScalar, std::string_view, IValue>;

}  // namespace wick::runtime
