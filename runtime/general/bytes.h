#pragma once

#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/vm.h"

// What takes any index, or any iterable of ints, for bytes and bytearrays.
namespace wick::runtime {

inline bool isByteArray(Boxed value) { return value.is<Bytes>() && value.as<Bytes>().isArray(); }

// `bytes[index]`, where the index is no slice.
Owned<> byteAtIndex(Vm& vm, const Bytes& bytes, Boxed index);
Result<> storeInBytes(Vm& vm, Bytes& array, Boxed index, Boxed value);
Result<> deleteFromBytes(Vm& vm, Bytes& array, Boxed index);

}  // namespace wick::runtime
