#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/c/objects.h"
#include "api/c/support.h"

// How a function of the C API does something to an instance, and reports a failure.
namespace wick::c_api {

// RuntimeError unless `name` is that of Exception or of a builtin subclass.
ExceptionKind exceptionNamed(const char* name);

// Sets `*error`, unless `error` is null. The instance keeps the status too, to raise it if a
// callback goes on to give NULL.
void reportFailure(wick_instance& instance, const absl::Status& status, wick_error** error);

// Hands over the value that `make` gives for the instance, or else reports its Status.
template <typename Make>
wick_value* valueOrError(wick_instance* instance, wick_error** error, Make make) {
  return orNull(error, [&]() -> wick_value* {
    absl::StatusOr<IValue> result = make(instance->instance);
    if (result.ok()) return newValue(*std::move(result));
    reportFailure(*instance, result.status(), error);
    return nullptr;
  });
}

// The same for an `act` that gives only a Status.
template <typename Act>
bool succeeds(wick_instance* instance, wick_error** error, Act act) {
  return orNull(error, [&]() -> wick_instance* {
           const absl::Status status = act(instance->instance);
           if (status.ok()) return instance;
           reportFailure(*instance, status, error);
           return nullptr;
         }) != nullptr;
}

inline std::vector<IValue> unwrapAll(const wick_value* const* values, size_t count) {
  std::vector<IValue> all;
  all.reserve(count);
  for (size_t i = 0; i < count; ++i) all.push_back(unwrap(values[i]));
  return all;
}

}  // namespace wick::c_api
