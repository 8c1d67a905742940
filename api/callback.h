#pragma once

#include <array>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/api/handle.h"
#include "wick/api/raw_scalar.h"
#include "wick/types/types.h"

namespace wick {

template <typename Signature>
class Callback;

// A function, a lambda or a bound method of a script's, which the host may keep. Scripts see the
// type as a `Callable`, so what they pass is checked when they are compiled. If `R` is void, it may
// return anything. It is called like a Function, but only with the instance that it came from.
template <typename R, typename... Parameters>
class Callback<R(Parameters...)> : public internal::Handle {
 public:
  static_assert(!internal::kIsView<R>, "the result would point into a value that is gone");
  using Result = internal::ResultOf<R>;

  // To call an empty one is a TypeError.
  Callback() = default;
  explicit operator bool() const { return !value_.isNone(); }

  Result operator()(Instance& instance, Parameters... arguments) const {
    return internal::catchBadAlloc([&]() -> Result {
      if constexpr (internal::RawSignature<R, Parameters...>) {
        if (std::optional<Result> result = callRaw(instance, arguments...))
          return *std::move(result);
      }
      Conversion conversion(internal::HandleAccess::typesOf(instance), Conversion::Loans::Allowed);
      const std::array<IValue, sizeof...(Parameters)> values = {
          internal::passArgument<Parameters>(std::forward<Parameters>(arguments), conversion)...};
      if (!conversion.status().ok()) return conversion.status();

      // The call may make the host drop this callback.
      return internal::takeResult<R>(
          internal::HandleAccess::call(instance, value_, values, TypePtr(result_)), conversion);
    });
  }

 private:
  friend struct Convert<Callback>;
  friend class Object;
  friend class Task;

  Callback(IValue closure, const HostTypes& types)
      : Handle(std::move(closure)), result_(resultType(types)) {}

  template <typename T>
  static constexpr char kKind = std::is_void_v<T>             ? '-'
                                : std::is_floating_point_v<T> ? 'f'
                                : std::is_same_v<T, bool>     ? 'b'
                                                              : 'i';

  // Nothing unless the script's function takes and gives the very same numbers.
  std::optional<Result> callRaw(Instance& instance, const Parameters&... arguments) const {
    if (!(internal::fitsRaw(arguments) && ...)) return std::nullopt;
    static constexpr std::array kKinds = {kKind<std::decay_t<Parameters>>..., kKind<R>};
    const std::array<internal::RawScalar, sizeof...(Parameters)> raw = {
        internal::toRaw(arguments)...};
    internal::RawScalar result = {};
    std::optional<absl::Status> status = internal::HandleAccess::callScalar(
        instance, value_, {kKinds.data(), kKinds.size()}, raw.data(), result);
    if (!status) return std::nullopt;
    if constexpr (!std::is_void_v<R>) {
      if (status->ok() && internal::rawFits<R>(result)) return Result(internal::fromRaw<R>(result));
      if (status->ok()) status = internal::integerOverflow(result.integer);
    }
    return Result(*std::move(status));
  }

  static std::array<TypePtr, sizeof...(Parameters)> parameterTypes(
      [[maybe_unused]] const HostTypes& types) {
    return {internal::ConvertOf<Parameters>::type(types)...};
  }
  // Null for void.
  static TypePtr resultType([[maybe_unused]] const HostTypes& types) {
    if constexpr (!std::is_void_v<R>) return Convert<R>::type(types);
    return nullptr;
  }

  TypePtr result_;
};

template <typename Signature>
struct Convert<Callback<Signature>> {
  static TypePtr type(const HostTypes& types) {
    std::vector<TypePtr> parameters;
    // The class of an Object is checked as it is passed.
    for (const TypePtr& type : Callback<Signature>::parameterTypes(types))
      parameters.push_back(type->is<ObjectType>() ? AnyType::get() : type);
    const TypePtr result = Callback<Signature>::resultType(types);
    return FunctionType::create(parameters, result ? result : ObjectType::get());
  }
  static IValue toScript(const Callback<Signature>& callback, Conversion&) {
    return callback.value_;
  }
  static std::optional<Callback<Signature>> fromScript(const IValue& value,
                                                       Conversion& conversion) {
    return Callback<Signature>(value, conversion.types());
  }
};

}  // namespace wick
