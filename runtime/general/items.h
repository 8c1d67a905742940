#pragma once

#include <cstdint>

#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

// The value as an int, where Python would call `__index__`.
Owned<> indexOf(Vm& vm, Boxed value);
// The same, clamped to 64 bits.
Result<int64_t> toIndex(Vm& vm, Boxed value);
// The same, but an OverflowError beyond 64 bits, as Python has it for a length or a count.
Result<int64_t> toCount(Vm& vm, Boxed value);
bool isIndex(Vm& vm, Boxed value);

Result<int64_t> lengthOf(Vm& vm, Boxed value);
Result<bool> containsItem(Vm& vm, Boxed container, Boxed item);
Owned<> getItem(Vm& vm, Boxed container, Boxed index);
Result<> setItem(Vm& vm, Boxed container, Boxed index, Boxed value);
Result<> deleteItem(Vm& vm, Boxed container, Boxed index);

}  // namespace wick::runtime
