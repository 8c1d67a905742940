#include "wick/api/instance.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/cord.h"
#include "absl/strings/str_cat.h"
#include "wick/api/out_of_memory.h"
#include "wick/runtime/handles.h"
#include "wick/runtime/program.h"
#include "wick/types/schema/function_schema.h"

namespace wick {
namespace {

// A value for each parameter, by Python's rules.
absl::StatusOr<std::vector<IValue>> bindArguments(const FunctionSchema& schema,
                                                  const std::vector<IValue>& arguments,
                                                  const std::vector<KeywordArgument>& keywords) {
  const auto refuse = [&](const auto&... text) {
    return absl::InvalidArgumentError(absl::StrCat("`", schema.name(), "` ", text...));
  };
  const std::vector<Argument>& parameters = schema.arguments();
  size_t positional = 0;
  while (positional < parameters.size() && !parameters[positional].kwarg_only()) ++positional;
  if (arguments.size() > positional) {
    return refuse("takes at most ", positional, " by position, but got ", arguments.size(),
                  " arguments");
  }

  std::vector<std::optional<IValue>> given(arguments.begin(), arguments.end());
  given.resize(parameters.size());
  for (const auto& [name, value] : keywords) {
    const std::optional<size_t> index = schema.argumentIndexWithName(name);
    if (!index) return refuse("has no parameter `", name, "`");
    if (given[*index]) return refuse("got two values for `", name, "`");
    given[*index] = value;
  }

  std::vector<IValue> values;
  values.reserve(parameters.size());
  for (size_t i = 0; i < parameters.size(); ++i) {
    const std::optional<IValue>& value = given[i] ? given[i] : parameters[i].default_value();
    if (!value) return refuse("needs a value for `", parameters[i].name(), "`");
    values.push_back(*value);
  }
  return values;
}

absl::StatusCode statusCodeOf(const RunError& error) {
  if (!error.is_limit) return absl::StatusCode::kAborted;
  switch (error.kind) {
    case ExceptionKind::TimeLimitError:
      return absl::StatusCode::kDeadlineExceeded;
    case ExceptionKind::CancelledError:
      return absl::StatusCode::kCancelled;
    default:
      return absl::StatusCode::kResourceExhausted;
  }
}

}  // namespace

Instance::Instance(Program program, InstanceOptions options)
    : runtime::Instance(program.code(), options.limits, std::move(options.print)),
      program_(std::move(program)) {
  setUserData(options.data);
  setWorld(std::move(options.world));
}

absl::Status Instance::initialize() {
  return runtime::Instance::initialize() ? absl::OkStatus() : failure();
}

absl::StatusOr<IValue> Instance::call(std::string_view name, const std::vector<IValue>& arguments,
                                      const std::vector<KeywordArgument>& keywords) {
  return internal::catchBadAlloc([&]() -> absl::StatusOr<IValue> {
    const absl::StatusOr<const GraphFunction*> function = program_.find(name);
    if (!function.ok()) return function.status();
    const absl::StatusOr<std::vector<IValue>> values =
        bindArguments(*(*function)->schema(), arguments, keywords);
    if (!values.ok()) return values.status();
    return call(**function, *values);
  });
}

absl::StatusOr<IValue> Instance::call(const GraphFunction& function,
                                      std::span<const IValue> arguments) {
  return internal::catchBadAlloc(
      [&] { return invoke(function, arguments, runtime::Sharing::Kept); });
}

absl::StatusOr<const runtime::Function*> Instance::codeOf(const GraphFunction& function) const {
  if (const runtime::Function* compiled = code().find(function)) return compiled;
  return absl::FailedPreconditionError(
      absl::StrCat("`", function.name(), "` is not compiled into this instance's program"));
}

absl::StatusOr<IValue> Instance::invoke(const GraphFunction& function,
                                        std::span<const IValue> arguments,
                                        runtime::Sharing sharing) {
  const absl::StatusOr<const runtime::Function*> compiled = codeOf(function);
  if (!compiled.ok()) return compiled.status();
  std::optional<IValue> result = runtime::Instance::call(**compiled, arguments, sharing);
  if (!result) return failure();
  return *std::move(result);
}

absl::StatusOr<std::string> Instance::run(std::span<const IValue> arguments) {
  return internal::catchBadAlloc([&]() -> absl::StatusOr<std::string> {
    const GraphFunction* entry = program_.entry();
    const runtime::Function* compiled = entry != nullptr ? code().find(*entry) : nullptr;
    if (compiled == nullptr) {
      return absl::FailedPreconditionError(
          "the program has no entry point: compile it with `main` or an `expression`");
    }
    std::optional<std::string> shown = callForDisplay(*compiled, arguments);
    if (!shown) return failure();
    return *std::move(shown);
  });
}

absl::Status Instance::chargeSteps(uint64_t steps) {
  runtime::Handles handles(*this);
  return internal::catchBadAlloc([&] {
    if (!handles.isRunning()) return absl::FailedPreconditionError("no call is in progress");
    return handles.charge(steps) ? absl::OkStatus() : failure();
  });
}

absl::StatusOr<std::shared_ptr<void>> Instance::chargeMemory(size_t bytes) {
  const std::optional<IValue> handle = runtime::Handles(*this).chargeMemory(bytes);
  if (!handle) return failure();
  return handle->toOpaque();
}

absl::Status Instance::abort(std::string reason) {
  runtime::Handles handles(*this);
  return internal::catchBadAlloc([&] {
    if (!handles.isRunning()) return absl::FailedPreconditionError("no call is in progress");
    handles.abort(std::move(reason));
    return failure();
  });
}

bool Instance::wasRaised(const absl::Status& status) {
  return absl::IsAborted(status) || absl::IsResourceExhausted(status) ||
         absl::IsDeadlineExceeded(status) || absl::IsCancelled(status);
}

std::string Instance::traceback() const { return error().traceback(program_.unit().sources()); }

absl::Status Instance::failure() const {
  return internal::catchBadAlloc([&]() -> absl::Status {
    absl::Status status(statusCodeOf(error()), error().summary());
    // By these the VM knows its own exception, if a host function passes it on.
    errorStatus().ForEachPayload(
        [&](std::string_view key, const absl::Cord& payload) { status.SetPayload(key, payload); });
    return status;
  });
}

}  // namespace wick
