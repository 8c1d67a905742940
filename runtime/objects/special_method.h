#pragma once

#include "wick/runtime/objects/record.h"
#include "wick/types/class_type.h"

namespace wick::runtime {

// What a value's class, or the nearest base that says anything, does for a protocol. If all is
// unset, the value behaves as any other of its kind.
struct SpecialMethod {
  const Function* function = nullptr;    // the script's own
  const ClassType* dataclass = nullptr;  // the method is generated from this class's fields
  bool is_disabled = false;              // as `__hash__` is by an `__eq__`
};

SpecialMethod findSpecialMethod(Vm& vm, Boxed value, Special protocol);

}  // namespace wick::runtime
