#include "wick/api/function.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/program.h"
#include "wick/types/gradual.h"
#include "wick/types/host_type.h"
#include "wick/types/promotion.h"
#include "wick/types/why_not.h"

namespace wick::internal {
namespace {

// What is wrong with giving a `from` where a `to` is wanted, a line for each reason.
std::optional<std::string> misfit(const TypePtr& from, const TypePtr& to) {
  if (from == IntType::get() && to == FloatType::get()) return std::nullopt;
  if (passageBetween(*from, *to) == Passage::Free) return std::nullopt;
  const std::optional<WhyNot> why_not = whyNotSubtype(from, to);
  if (!why_not) return std::nullopt;
  std::string reasons;
  for (const std::string& line : why_not->describe()) absl::StrAppend(&reasons, "\n  ", line);
  return reasons;
}

absl::Status checkSignature(const FunctionSchema& schema, std::span<const TypePtr> arguments,
                            const TypePtr& result) {
  const auto refuse = [&](const auto&... pieces) {
    return absl::InvalidArgumentError(absl::StrCat("`", schema.name(), "` ", pieces...));
  };
  const auto unbound = [&] {
    return refuse("is asked for with a C++ class or enum that the environment doesn't bind");
  };
  const std::vector<Argument>& parameters = schema.arguments();
  if (arguments.size() > parameters.size()) {
    return refuse("has ", parameters.size(), parameters.size() == 1 ? " parameter" : " parameters",
                  ", but the host passes ", arguments.size());
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Argument& parameter = parameters[i];
    if (i >= arguments.size()) {
      if (parameter.default_value()) continue;
      return refuse("has a parameter `", parameter.name(), "` that the host doesn't pass");
    }
    if (arguments[i]->hasError()) return unbound();
    if (arguments[i] == hostTypeOf(parameter.type())) continue;
    if (const std::optional<std::string> reasons = misfit(arguments[i], parameter.type())) {
      return refuse("takes `", parameter.name(), ": ", parameter.type()->annotation_str(),
                    "`, but the host passes `", arguments[i]->annotation_str(), "`", *reasons);
    }
  }
  if (!result) return absl::OkStatus();
  if (result->hasError()) return unbound();
  if (const std::optional<std::string> reasons = misfit(hostTypeOf(schema.resultType()), result)) {
    return refuse("returns `", schema.resultType()->annotation_str(), "`, but the host expects `",
                  result->annotation_str(), "`", *reasons);
  }
  return absl::OkStatus();
}

bool isExactly(const FunctionSchema& schema, std::span<const TypePtr> arguments,
               const TypePtr& result) {
  if (arguments.size() != schema.arguments().size()) return false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const TypePtr& wanted = schema.arguments()[i].type();
    // A number lies in a register as its declared type says. An object is the same under any.
    const bool is_number = arguments[i]->numberRank() != NumberRank::None;
    if (is_number ? arguments[i] != wanted : !arguments[i]->isSubtypeOf(wanted)) return false;
  }
  return schema.resultType() == (result ? result : NoneType::get());
}

}  // namespace

FunctionHandle::FunctionHandle(Program program, const GraphFunction& function)
    : program_(std::move(program)), function_(&function), code_(program_.code()->find(function)) {}

absl::StatusOr<FunctionHandle> FunctionHandle::find(const Program& program, std::string_view name,
                                                    std::span<const TypePtr> arguments,
                                                    const TypePtr& result) {
  const absl::StatusOr<const GraphFunction*> function = program.find(name);
  if (!function.ok()) return function.status();
  const FunctionSchema& schema = *(*function)->schema();
  if (absl::Status status = checkSignature(schema, arguments, result); !status.ok()) return status;

  FunctionHandle handle(program, **function);
  handle.result_ = result;
  if (handle.code_ != nullptr && isExactly(schema, arguments, result)) {
    handle.raw_program_ = program.code().get();
  }
  return handle;
}

absl::StatusOr<IValue> FunctionHandle::call(Instance& instance, std::span<const IValue> arguments,
                                            runtime::Sharing sharing) const {
  const std::vector<Argument>& parameters = function_->schema()->arguments();
  std::vector<IValue> all;
  if (arguments.size() != parameters.size()) {
    all.assign(arguments.begin(), arguments.end());
    while (all.size() < parameters.size()) all.push_back(*parameters[all.size()].default_value());
    arguments = all;
  }
  absl::StatusOr<IValue> result = instance.invoke(*function_, arguments, sharing);
  if (!result.ok() || !result_ || convertNumbers(*result, result_)) return result;
  return runtime::scriptException(ExceptionKind::OverflowError,
                                  "the result has an int that is too large for the host");
}

}  // namespace wick::internal
