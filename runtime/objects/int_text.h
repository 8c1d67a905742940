#pragma once

#include "wick/runtime/algorithms/format_spec.h"
#include "wick/runtime/algorithms/number_parsing.h"
#include "wick/runtime/algorithms/number_text.h"
#include "wick/runtime/objects/vm.h"

// Between ints of any size and a script's text. As in Python, more than 4300 digits are a
// ValueError, unless the base is a power of two.
namespace wick::runtime {

Result<> spellInt(Vm& vm, Boxed integral, const FormatSpec& spec, NumberText& out);
Owned<> readInt(Vm& vm, const IntSpelling& spelling);

}  // namespace wick::runtime
