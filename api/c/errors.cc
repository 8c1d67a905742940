#include <string>
#include <utility>

#include "absl/status/status.h"
#include "api/c/calls.h"
#include "api/c/objects.h"
#include "wick/wick.h"
#include "wick/wick_c.h"

namespace wick::c_api {

ExceptionKind exceptionNamed(const char* name) {
  using Kind = wick::ExceptionKind;
  const wick::ClassType* type = wick::findExceptionClass(name);
  for (auto kind = static_cast<int>(Kind::Exception);
       type != nullptr && kind <= static_cast<int>(Kind::UserWarning); ++kind) {
    if (wick::exceptionClass(static_cast<Kind>(kind)) == type) return static_cast<Kind>(kind);
  }
  return Kind::RuntimeError;
}

void reportFailure(wick_instance& instance, const absl::Status& status, wick_error** error) {
  instance.pending = status;
  if (error == nullptr) return;
  wick_error failure = {std::string(status.message())};
  if (wick::Instance::wasRaised(status)) {
    failure.class_name = instance.instance.error().class_name;
    failure.traceback = instance.instance.traceback();
  }
  *error = new wick_error(std::move(failure));
}

}  // namespace wick::c_api

const char* wick_error_message(const wick_error* error) { return error->message.c_str(); }
const char* wick_error_class(const wick_error* error) { return error->class_name.c_str(); }
const char* wick_error_traceback(const wick_error* error) { return error->traceback.c_str(); }
void wick_error_free(wick_error* error) { delete error; }
