#pragma once

#include <utility>

#include "absl/status/status.h"
#include "wick/runtime/linker.h"

// How failures cross between a host and a script.
namespace wick {

// `return scriptException(ExceptionKind::KeyError, "no such row")` raises that in the script.
using runtime::scriptException;

namespace internal {

// Runs a host's code, which gives a Status or a StatusOr, for the VM.
template <typename Body>
auto callHost(Body&& body) -> decltype(body()) {
#ifdef __cpp_exceptions
  try {
#endif
    return std::forward<Body>(body)();
#ifdef __cpp_exceptions
  } catch (...) {
    return runtime::statusOfCurrentException();
  }
#endif
}

}  // namespace internal
}  // namespace wick
