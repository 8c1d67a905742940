#pragma once

#include <cstdint>

#include "absl/functional/function_ref.h"
#include "wick/runtime/objects/host_view.h"

// The items of a view of a host's container.
namespace wick::runtime {

inline bool isHostList(Boxed value) {
  return isHostView(value) && typeOfHostView(value).abstract() == Abstract::HostList;
}

// Of a list. The index is in range.
Owned<> hostItemAt(Vm& vm, Boxed view, int64_t index);

Result<bool> hostViewContains(Vm& vm, Boxed view, Boxed item);
Owned<> getHostItem(Vm& vm, Boxed view, Boxed index);
Result<> setHostItem(Vm& vm, Boxed view, Boxed index, Boxed value);
Result<> deleteHostItem(Vm& vm, Boxed view, Boxed index);

// Has `change` work on a copy, and gives the host the outcome.
Result<> changeHostView(Vm& vm, Boxed view, absl::FunctionRef<Result<>(Boxed copy)> change);

}  // namespace wick::runtime
