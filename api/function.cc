#include "wick/api/function.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/handle.h"
#include "wick/runtime/program.h"
#include "wick/types/gradual.h"
#include "wick/types/host_struct.h"
#include "wick/types/host_type.h"
#include "wick/types/promotion.h"
#include "wick/types/types.h"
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

// Whether the two sides' types agree. What a handle holds is checked as it passes.
bool mayPass(const TypePtr& host, const TypePtr& script, bool is_argument) {
  if (!holdsHandles(*host)) {
    return host == hostTypeOf(script) ||
           !(is_argument ? misfit(host, script) : misfit(hostTypeOf(script), host));
  }
  if (host->is<ObjectType>() || script->is<AnyType>()) return true;
  if (host->isUnionType() || script->isUnionType()) {
    return std::ranges::all_of(alternativesOf(is_argument ? host : script), [&](const auto& given) {
      return std::ranges::any_of(alternativesOf(is_argument ? script : host), [&](const auto& one) {
        return is_argument ? mayPass(given, one, true) : mayPass(one, given, false);
      });
    });
  }
  if (isHandleType(*host))
    return script->isSubtypeOf(host) || (is_argument && host->isSubtypeOf(script));
  const TypePtr container =
      script->is<AbstractType>() ? containerFor(*script->expect<AbstractType>()) : script;
  return container && areBuiltAlike(*host, *container) &&
         std::ranges::equal(host->containedTypes(), container->containedTypes(),
                            [&](const TypePtr& own, const TypePtr& part) {
                              return mayPass(own, part, is_argument);
                            });
}

}  // namespace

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
    std::string disagreement;
    const TypePtr given =
        withRecordsOf(arguments[i], parameter.type(), Towards::Script, &disagreement);
    if (mayPass(given, parameter.type(), /*is_argument=*/true)) continue;
    if (const std::optional<std::string> reasons = misfit(given, parameter.type())) {
      if (!disagreement.empty()) return refuse("can't take the host's struct: ", disagreement);
      return refuse("takes `", parameter.name(), ": ", parameter.type()->annotation_str(),
                    "`, but the host passes `", arguments[i]->annotation_str(), "`", *reasons);
    }
  }
  if (!result) return absl::OkStatus();
  if (result->hasError()) return unbound();
  std::string disagreement;
  const TypePtr wanted = withRecordsOf(result, schema.resultType(), Towards::Host, &disagreement);
  if (mayPass(wanted, schema.resultType(), /*is_argument=*/false)) return absl::OkStatus();
  if (!disagreement.empty()) return refuse("can't give the host's struct: ", disagreement);
  return refuse("returns `", schema.resultType()->annotation_str(), "`, but the host expects `",
                result->annotation_str(), "`",
                misfit(hostTypeOf(schema.resultType()), result).value_or(""));
}

namespace {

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
  const absl::StatusOr<const GraphFunction*> function = program.findCallee(name, arguments.size());
  if (!function.ok()) return function.status();
  const FunctionSchema& schema = *(*function)->schema();
  if (absl::Status status = checkSignature(schema, arguments, result); !status.ok()) return status;

  FunctionHandle handle(program, **function);
  handle.result_ = result;
  handle.gives_handles_ = result && holdsHandles(*result);
  if (handle.code_ != nullptr && isExactly(schema, arguments, result)) {
    handle.raw_program_ = program.code().get();
  }
  return handle;
}

absl::StatusOr<IValue> FunctionHandle::call(Instance& instance, std::span<const IValue> arguments,
                                            runtime::Sharing sharing) const {
  if (gives_handles_) return HandleAccess::call(instance, *function_, arguments, result_);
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
