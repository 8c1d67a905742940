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
      const auto values = internal::passArguments<Parameters...>(
          conversion, std::forward<Parameters>(arguments)...);
      if (!conversion.status().ok()) return conversion.status();

      // The result's type is copied, because the call may make the host drop this callback.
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

  // The letter by which HandleAccess::callScalar() knows a type.
  template <typename T>
  static constexpr char kKind = std::is_void_v<T>             ? '-'
                                : std::is_floating_point_v<T> ? 'f'
                                : std::is_same_v<T, bool>     ? 'b'
                                                              : 'i';

  // Makes the call with no IValue. It gives nothing, and calls nothing, unless the script's
  // function declares the very same kinds of number.
  std::optional<Result> callRaw(Instance& instance, const Parameters&... arguments) const {
    if (!(internal::fitsRaw(arguments) && ...)) return std::nullopt;
    static constexpr std::array kKinds = {kKind<std::decay_t<Parameters>>..., kKind<R>};
    const std::array<internal::RawScalar, sizeof...(Parameters)> raw = {
        internal::toRaw(arguments)...};
    internal::RawScalar result = {};
    std::optional<absl::Status> status = internal::HandleAccess::callScalar(
        instance, value_, {kKinds.data(), kKinds.size()}, raw.data(), result);
    if (!status) return std::nullopt;
    if (!status->ok()) return Result(*std::move(status));
    return internal::takeRawResult<R>(result);
  }

  static auto parameterTypes(const HostTypes& types) {
    return internal::parameterTypes<Parameters...>(types);
  }
  static TypePtr resultType(const HostTypes& types) { return internal::resultType<R>(types); }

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
