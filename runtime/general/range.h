#pragma once

#include <cstdint>
#include <optional>

#include "wick/runtime/objects/views.h"

namespace wick::runtime {

std::optional<uint64_t> indexInRange(const Range& range, int64_t value);

// `range[index]`, for an int or a slice.
Owned<> subscriptRange(Vm& vm, const Range& range, Boxed index);

// The start, stop and step, each as None or as an int that is clamped to 64 bits.
Owned<Tuple> boundsOf(Vm& vm, const SliceObject& slice);

}  // namespace wick::runtime
