#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/api/container_view.h"
#include "wick/api/convert.h"
#include "wick/api/instance.h"
#include "wick/api/out_of_memory.h"
#include "wick/api/program.h"
#include "wick/api/raw_scalar.h"
#include "wick/runtime/raw_values.h"

namespace wick {
namespace internal {

// Whether the host may call a function with these types, and if not, why not. `result` is null if
// the host ignores it.
absl::Status checkSignature(const FunctionSchema& schema, std::span<const TypePtr> arguments,
                            const TypePtr& result);

// The part of a Function that doesn't depend on its C++ types.
class FunctionHandle {
 public:
  // `result` is null if the host ignores it.
  static absl::StatusOr<FunctionHandle> find(const Program& program, std::string_view name,
                                             std::span<const TypePtr> arguments,
                                             const TypePtr& result);

  const HostTypes& types() const { return program_.types(); }
  const GraphFunction& function() const { return *function_; }

  // Whether callRaw() may be used, which converts nothing. For that the host's types must be the
  // script's own, and the instance must be of this program.
  bool canCallRaw(const Instance& instance) const { return &instance.code() == raw_program_; }
  static absl::Status failure(const Instance& instance) { return instance.failure(); }
  std::optional<RawScalar> callRaw(Instance& instance, const RawScalar* arguments) const {
    return instance.callScalar(*code_, arguments);
  }

  bool callRaw(Instance& instance, std::span<runtime::RawArgument> arguments,
               absl::FunctionRef<void(RawScalar)> take) const {
    return instance.callRaw(*code_, arguments, take);
  }
  // Adds the defaults of the parameters that the host leaves out.
  absl::StatusOr<IValue> call(Instance& instance, std::span<const IValue> arguments,
                              runtime::Sharing sharing) const;

 private:
  FunctionHandle(Program program, const GraphFunction& function);

  Program program_;
  const GraphFunction* function_;
  const runtime::Function* code_;
  const runtime::Program* raw_program_ = nullptr;
  TypePtr result_;  // as the host has it, or null
  bool gives_handles_ = false;
};

template <typename P>
IValue passArgument(P&& argument, Conversion& conversion) {
  using T = std::remove_reference_t<P>;
  if constexpr (std::is_lvalue_reference_v<P> && BoundClass<T>) {
    return Convert<T*>::toScript(&argument, conversion);
  } else {
    static_assert(!std::is_lvalue_reference_v<P> || std::is_const_v<T>,
                  "the script gets a copy of this argument: pass it by value or as const");
    return ConvertOf<P>::toScript(std::forward<P>(argument), conversion);
  }
}

// The arguments as a script gets them. They mean nothing if `conversion` has failed.
template <typename... Parameters>
std::array<IValue, sizeof...(Parameters)> passArguments(
    [[maybe_unused]] Conversion& conversion, std::type_identity_t<Parameters>&&... arguments) {
  return {passArgument<Parameters>(std::forward<Parameters>(arguments), conversion)...};
}

template <typename... Parameters>
std::array<TypePtr, sizeof...(Parameters)> parameterTypes([[maybe_unused]] const HostTypes& types) {
  return {ConvertOf<Parameters>::type(types)...};
}

// Null for void.
template <typename R>
TypePtr resultType([[maybe_unused]] const HostTypes& types) {
  if constexpr (!std::is_void_v<R>) return Convert<R>::type(types);
  return nullptr;
}

template <typename R>
using ResultOf = std::conditional_t<std::is_void_v<R>, absl::Status, absl::StatusOr<R>>;

// What a script has given, or how it has failed, as the host's `R`.
template <typename R>
ResultOf<R> takeResult(const absl::StatusOr<IValue>& value,
                       [[maybe_unused]] Conversion& conversion) {
  if constexpr (std::is_void_v<R>) {
    return value.status();
  } else {
    if (!value.ok()) return value.status();
    std::optional<R> result = Convert<R>::fromScript(*value, conversion);
    if (!result) return conversion.status();
    return ResultOf<R>(*std::move(result));
  }
}

// The number that a script has returned, as the host's `R`.
template <typename R>
ResultOf<R> takeRawResult([[maybe_unused]] RawScalar number) {
  if constexpr (std::is_void_v<R>) {
    return absl::OkStatus();
  } else {
    if (!rawFits<R>(number)) return catchBadAlloc([&] { return integerOverflow(number.integer); });
    return fromRaw<R>(number);
  }
}

}  // namespace internal

// A script's function, whose signature has been checked against a C++ one. Program::function()
// makes it. It is immutable, and works with any instance of its program, on any thread.
//
// An object that is passed by reference or by pointer is lent for the call. If the script keeps it,
// a later use raises ReferenceError.
template <typename R, typename... Parameters>
class Function<R(Parameters...)> {
 public:
  static_assert(!internal::kIsView<R>, "the result would point into a value that is gone");
  using Result = internal::ResultOf<R>;

  Result operator()(Instance& instance, Parameters... arguments) const {
    if constexpr (internal::RawSignature<R, Parameters...>) {
      if (handle_.canCallRaw(instance) && (internal::fitsRaw(arguments) && ...)) [[likely]] {
        const std::array<internal::RawScalar, sizeof...(Parameters)> raw = {
            internal::toRaw(arguments)...};
        const std::optional<internal::RawScalar> number = handle_.callRaw(instance, raw.data());
        if (!number) [[unlikely]] {
          return internal::FunctionHandle::failure(instance);
        }
        return internal::takeRawResult<R>(*number);
      }
    }
    return internal::catchBadAlloc([&] {
      if constexpr (kIsUncopied) {
        if (handle_.canCallRaw(instance))
          return callUncopied(instance, std::forward<Parameters>(arguments)...);
      }
      return callConverting(instance, std::forward<Parameters>(arguments)...);
    });
  }

 private:
  friend class Program;
  friend class Task;

  // Whether each argument, and the result, can cross with no IValue made for a copy of it.
  static constexpr bool kIsUncopied =
      (std::is_void_v<R> || internal::Scalar<R> || std::is_same_v<R, std::string>) &&
      ((internal::Scalar<Parameters> || internal::Text<Parameters> ||
        internal::CrossesAsObject<Parameters> || internal::kIsSpan<std::decay_t<Parameters>>) &&
       ...);

  explicit Function(internal::FunctionHandle handle) : handle_(std::move(handle)) {}

  static absl::StatusOr<Function> find(const Program& program, const HostTypes& types,
                                       std::string_view name) {
    auto handle = internal::FunctionHandle::find(program, name,
                                                 internal::parameterTypes<Parameters...>(types),
                                                 internal::resultType<R>(types));
    if (!handle.ok()) return handle.status();
    return Function(*std::move(handle));
  }

  template <typename P>
  static runtime::RawArgument passUncopied(P&& argument, Conversion& conversion) {
    if constexpr (internal::Scalar<P>) {
      if (internal::fitsRaw(argument)) return internal::toRaw(argument);
    } else if constexpr (std::is_same_v<std::decay_t<P>, const char*>) {
      if (argument != nullptr) return std::string_view(argument);
    }
    if constexpr (internal::Text<P> && !std::is_pointer_v<std::decay_t<P>>) {
      return std::string_view(argument);
    } else {
      return internal::passArgument<P>(std::forward<P>(argument), conversion);
    }
  }

  Result callUncopied(Instance& instance, Parameters&&... arguments) const {
    Conversion conversion(handle_.types(), Conversion::Loans::Allowed);
    std::array<runtime::RawArgument, sizeof...(Parameters)> values = {
        passUncopied<Parameters>(std::forward<Parameters>(arguments), conversion)...};
    if (!conversion.status().ok()) return conversion.status();
    if constexpr (std::is_same_v<R, std::string>) {
      std::optional<std::string> text;
      const auto take = [&](internal::RawScalar result) { text.emplace(runtime::rawText(result)); };
      if (!handle_.callRaw(instance, values, take) || !text)
        return internal::FunctionHandle::failure(instance);
      return *std::move(text);
    } else {
      internal::RawScalar number = {};
      const auto take = [&](internal::RawScalar result) { number = result; };
      if (!handle_.callRaw(instance, values, take))
        return internal::FunctionHandle::failure(instance);
      return internal::takeRawResult<R>(number);
    }
  }

  Result callConverting(Instance& instance, Parameters&&... arguments) const {
    Conversion conversion(handle_.types(), Conversion::Loans::Allowed);
    const auto values =
        internal::passArguments<Parameters...>(conversion, std::forward<Parameters>(arguments)...);
    if (!conversion.status().ok()) return conversion.status();
    constexpr bool kIsCopied = !std::is_void_v<R> && !std::is_same_v<R, IValue>;
    return internal::takeResult<R>(
        handle_.call(instance, values, kIsCopied ? runtime::Sharing::Lost : runtime::Sharing::Kept),
        conversion);
  }

  internal::FunctionHandle handle_;
};

template <typename Signature>
absl::StatusOr<Function<Signature>> Program::function(std::string_view name) const {
  return internal::catchBadAlloc([&] { return Function<Signature>::find(*this, types(), name); });
}

}  // namespace wick
