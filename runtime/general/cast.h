#pragma once

#include <string_view>

#include "wick/runtime/objects/vm.h"
#include "wick/types/type.h"

namespace wick::runtime {

// The checked passage of a value to a type that the compiler could not prove it to have.
//
// A list, a dict or a set whose own type is looser than the one wanted has its items checked, and
// then takes that type for good. So it stays one object, and no other name for it can spoil it.

// The value, or a TypeError that names `place` and says why it doesn't fit.
Owned<> cast(Vm& vm, Boxed value, const Type& type, std::string_view place);

// Whether cast() would succeed. If so, it has had its effect.
Result<bool> tryCast(Vm& vm, Boxed value, const Type& type);

// What to store in a container that is seen under a looser type than its own. `part` is the index
// of the contained type that the value must have.
Owned<> admit(Vm& vm, const Container& container, size_t part, Boxed value);

// The same for all of a list, a dict or a set. It gives `source`, or else a copy.
Owned<> admitAll(Vm& vm, const Container& container, Boxed source);

// Keeps a container from taking another type while a native that may run a script works on it.
class Pin {
 public:
  Pin(Vm& vm, Boxed container) : vm_(vm) { vm.pinned().push_back(container); }
  Pin(const Pin&) = delete;
  Pin& operator=(const Pin&) = delete;
  ~Pin() { vm_.pinned().pop_back(); }

 private:
  Vm& vm_;
};

}  // namespace wick::runtime
