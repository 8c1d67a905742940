#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <string_view>

#include "absl/status/status.h"
#include "api/c/calls.h"
#include "api/c/objects.h"
#include "api/c/support.h"
#include "wick/wick.h"
#include "wick/wick_c.h"

using wick::c_api::exceptionNamed;
using wick::c_api::orNull;
using wick::c_api::succeeds;
using wick::c_api::unwrapAll;
using wick::c_api::valueOrError;

namespace {

wick::Limits limitsOf(const wick_instance_options& options) {
  wick::Limits limits;
  if (options.max_steps != 0) limits.steps = options.max_steps;
  if (options.max_memory_bytes != 0) limits.memory = options.max_memory_bytes;
  if (options.max_depth != 0) limits.depth = options.max_depth;
  // Half the clock's range is centuries, and leaves room to add the present time.
  constexpr uint64_t kLongest = std::numeric_limits<int64_t>::max() / 2;
  limits.time = std::chrono::nanoseconds(std::min(options.max_nanoseconds, kLongest));
  return limits;
}

}  // namespace

wick_instance* wick_instance_new(const wick_program* program,
                                 const wick_instance_options* options) {
  if (!program->result.ok()) return nullptr;
  const wick_instance_options given = options != nullptr ? *options : wick_instance_options{};
  return orNull([&] {
    auto made = std::make_unique<wick_instance>(*program, limitsOf(given), given.data);
    if (given.print != nullptr) {
      made->instance.setPrintSink([print = given.print, data = given.data](std::string_view text) {
        print(data, text.data(), text.size());
        return absl::OkStatus();
      });
    }
    return made.release();
  });
}

void* wick_instance_data(const wick_instance* instance) { return instance->data; }
void wick_instance_cancel(wick_instance* instance) { instance->instance.cancel(); }
void wick_instance_free(wick_instance* instance) { delete instance; }

bool wick_instance_initialize(wick_instance* instance, wick_error** error) {
  return succeeds(instance, error, [](wick::Instance& own) { return own.initialize(); });
}

wick_value* wick_call(wick_instance* instance, const char* function,
                      const wick_value* const* arguments, size_t count, wick_error** error) {
  return valueOrError(instance, error, [&](wick::Instance& own) {
    return own.call(function, unwrapAll(arguments, count));
  });
}

wick_value* wick_raise(wick_instance* caller, const char* exception_class, const char* message) {
  return orNull([&]() -> wick_value* {
    caller->pending = wick::scriptException(exceptionNamed(exception_class), message);
    return nullptr;
  });
}
