#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/api/container_view.h"
#include "wick/api/convert.h"
#include "wick/api/host_error.h"
#include "wick/api/instance.h"
#include "wick/api/raw_scalar.h"
#include "wick/runtime/linker.h"
#include "wick/runtime/raw_values.h"

// Turns any C++ callable into something that the VM can call, and works out its signature.
namespace wick::internal {

using TypeOf = TypePtr (*)(const HostTypes&);

// A callable, with its C++ types erased. They become a script's types only in build(), so that
// classes and the functions that use them can be bound in any order.
struct HostFunction {
  struct Parameter {
    TypeOf type;
    bool is_written = false;
  };

  std::vector<Parameter> parameters;
  TypeOf result;
  // Makes the operator that the VM calls, which may keep a reference to the types. It is empty for
  // a method of an interface, which scripts implement.
  std::function<runtime::Operator(const HostTypes&)> link;
};

// The conversion of a result, for which void is None.
template <typename T>
using NoneTypeOr = ConvertOf<std::conditional_t<std::is_void_v<T>, std::monostate, T>>;

// What a result holds when all is well: the `T` of a StatusOr, and nothing for a Status.
template <typename R>
struct Success {
  using Type = R;
};
template <>
struct Success<absl::Status> {
  using Type = void;
};
template <typename T>
struct Success<absl::StatusOr<T>> {
  using Type = T;
};

template <typename P>
concept IsCaller = std::same_as<P, Instance&>;
template <typename P>
concept ObjectReference = std::is_lvalue_reference_v<P> && BoundClass<std::remove_reference_t<P>>;
template <typename P>
concept WritableReference =
    std::is_lvalue_reference_v<P> && !std::is_const_v<std::remove_reference_t<P>>;

// Holds one argument during a call.
template <typename P>
class HeldArgument {
 public:
  using T = std::decay_t<P>;
  static_assert(!WritableReference<P> || Sequence<T> || Map<T> || Set<T>,
                "a script can't see a change to this parameter: take it by value or as const");

  static void describe(std::vector<HostFunction::Parameter>& parameters) {
    parameters.push_back({Convert<T>::type, WritableReference<P>});
  }

  HeldArgument(Instance&, IValue*& next, Conversion& conversion)
      : source_(*next++), value_(Convert<T>::fromScript(source_, conversion)) {}

  P&& get() { return std::forward<P>(*value_); }

  // Lets the script see what the host did to a container.
  void writeBack(Conversion& conversion) {
    if constexpr (WritableReference<P>) {
      IValue changed = Convert<T>::toScript(*std::move(value_), conversion);
      if constexpr (Map<T>) {
        source_.mutableEntries() = std::move(changed.mutableEntries());
      } else {
        source_.mutableElements() = std::move(changed.mutableElements());
      }
    }
  }

 private:
  IValue& source_;
  std::optional<T> value_;
};

template <typename P>
  requires ObjectReference<P> && (!IsCaller<P>)
class HeldArgument<P> {
 public:
  static void describe(std::vector<HostFunction::Parameter>& parameters) {
    parameters.push_back({ConvertOf<P>::type, WritableReference<P>});
  }

  HeldArgument(Instance&, IValue*& next, Conversion& conversion)
      : address_(conversion.address(*next++, WritableReference<P>, kTypeKey<std::decay_t<P>>)) {}

  P get() { return *static_cast<std::remove_reference_t<P>*>(address_); }
  void writeBack(Conversion&) {}

 private:
  void* address_;
};

// A span is of a copy of the script's list.
template <typename P>
  requires kIsSpan<std::decay_t<P>>
class HeldArgument<P> {
  using Span = std::decay_t<P>;
  using Items = std::vector<typename Span::value_type>;
  using Held = HeldArgument<
      std::conditional_t<std::is_const_v<typename Span::element_type>, const Items&, Items&>>;
  static_assert(Span::extent == std::dynamic_extent, "a script's list may have any length");

 public:
  static void describe(std::vector<HostFunction::Parameter>& parameters) {
    Held::describe(parameters);
  }

  HeldArgument(Instance& caller, IValue*& next, Conversion& conversion)
      : held_(caller, next, conversion) {}

  Span get() { return held_.get(); }
  void writeBack(Conversion& conversion) { held_.writeBack(conversion); }

 private:
  Held held_;
};

// A parameter `Instance&` gets the caller, and takes none of the script's arguments.
template <>
class HeldArgument<Instance&> {
 public:
  static void describe(std::vector<HostFunction::Parameter>&) {}

  HeldArgument(Instance& caller, IValue*&, Conversion&) : caller_(caller) {}

  Instance& get() { return caller_; }
  void writeBack(Conversion&) {}

 private:
  Instance& caller_;
};

template <typename P>
concept UncopiedParameter =
    IsCaller<P> || ObjectReference<P> ||
    (!WritableReference<P> &&
     (Scalar<P> || CrossesAsObject<P> || std::same_as<std::decay_t<P>, std::string_view>));

// Whether a call needs no IValue to be made for an argument.
template <typename Result, typename... Parameters>
concept UncopiedSignature = (std::is_void_v<Result> || Scalar<Result> || CrossesAsObject<Result> ||
                             (Text<Result> && !std::is_pointer_v<std::decay_t<Result>>)) &&
                            (UncopiedParameter<Parameters> && ...) &&
                            sizeof...(Parameters) <= runtime::ScalarOperator::kMaxParameters;

// Takes the next argument of a call with an UncopiedSignature. It gives a pointer or an optional,
// which holds the argument unless `conversion` has failed.
template <typename P>
auto takeUncopied(Instance& caller, const RawScalar*& next, Conversion& conversion) {
  using T = std::decay_t<P>;
  if constexpr (IsCaller<P>) {
    return &caller;
  } else if constexpr (ObjectReference<P>) {
    return static_cast<std::remove_reference_t<P>*>(
        conversion.address(*runtime::rawOpaque(*next++), WritableReference<P>, kTypeKey<T>));
  } else if constexpr (Scalar<P>) {
    if (!rawFits<T>(*next)) conversion.fail(integerOverflow(next->integer));
    return std::optional(fromRaw<T>(*next++));
  } else if constexpr (Text<P>) {
    return std::optional(runtime::rawText(*next++));
  } else {
    const IValue* object = runtime::rawOpaque(*next++);
    return object != nullptr ? Convert<T>::fromScript(*object, conversion)
                             : Convert<T>::fromScript(IValue(), conversion);
  }
}

template <typename F, typename R, typename... Parameters>
class FunctionAdapter {
 public:
  static HostFunction adapt(F callable) {
    HostFunction function = {.result = NoneTypeOr<Result>::type};
    (HeldArgument<Parameters>::describe(function.parameters), ...);
    function.link = [shared = std::make_shared<F>(std::move(callable))](
                        const HostTypes& types) -> runtime::Operator {
      if constexpr (RawSignature<Result, Parameters...>) {
        return runtime::ScalarOperator{callRaw, shared};
      } else if constexpr (UncopiedSignature<Result, Parameters...>) {
        return runtime::ScalarOperator{callUncopied, std::make_shared<Linked>(shared, &types)};
      } else {
        return [shared, &types](runtime::Instance& caller, std::span<IValue> values) {
          Conversion conversion(types);
          return callHost([&] {
            return callConverting(*shared, Instance::of(caller), values.data(), conversion);
          });
        };
      }
    };
    return function;
  }

 private:
  using Result = typename Success<R>::Type;
  using Linked = std::pair<std::shared_ptr<F>, const HostTypes*>;

  static_assert(!(ObjectReference<Result> && WritableReference<Result>) &&
                    !BoundClass<std::conditional_t<std::is_pointer_v<Result>,
                                                   std::remove_pointer_t<Result>, void>>,
                "say who owns the object that this function returns: return it by value, or as a "
                "std::shared_ptr, a std::unique_ptr or a wick::Borrowed");

  static_assert(!kIsSpan<std::decay_t<Result>>,
                "a span can only be lent for a call: return a container, or bind it as a field");

  // Calls the host's function, and hands its result to `take` unless it has failed or has none.
  template <typename Take, typename... Arguments>
  static absl::Status invoke(F& callable, Take take, Arguments&&... arguments) {
    if constexpr (std::is_void_v<R>) {
      callable(std::forward<Arguments>(arguments)...);
      return absl::OkStatus();
    } else if constexpr (std::is_void_v<Result>) {
      return callable(std::forward<Arguments>(arguments)...);
    } else if constexpr (std::is_same_v<R, Result>) {
      return take(callable(std::forward<Arguments>(arguments)...));
    } else {
      R result = callable(std::forward<Arguments>(arguments)...);
      return result.ok() ? take(*std::move(result)) : std::move(result).status();
    }
  }

  static absl::Status callRaw(void* state, runtime::Instance&, const RawScalar* arguments,
                              RawScalar* result) {
    return [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
      [[maybe_unused]] size_t index = 0;
      if (!(rawFits<std::decay_t<Parameters>>(arguments[index = kIndex]) && ...)) [[unlikely]] {
        return integerOverflow(arguments[index].integer);
      }
      const auto take = [&](auto value) {
        *result = toRaw(value);
        return fitsRaw(value) ? absl::OkStatus() : integerOverflow(static_cast<uint64_t>(value));
      };
      return callHost([&] {
        return invoke(*static_cast<F*>(state), take,
                      fromRaw<std::decay_t<Parameters>>(arguments[kIndex])...);
      });
    }(std::index_sequence_for<Parameters...>());
  }

  static absl::Status callUncopied(void* state, runtime::Instance& caller,
                                   [[maybe_unused]] const RawScalar* next, RawScalar* result) {
    const Linked& linked = *static_cast<Linked*>(state);
    Conversion conversion(*linked.second);
    const auto take = [&]<typename T>(T&& value) {
      if constexpr (Scalar<T>) {
        *result = toRaw(value);
        if (!fitsRaw(value)) return integerOverflow(static_cast<uint64_t>(value));
      } else if constexpr (Text<T>) {
        *result = runtime::rawResult(caller, std::string_view(value));
      } else {
        *result =
            runtime::rawResult(caller, ConvertOf<T>::toScript(std::forward<T>(value), conversion));
      }
      return conversion.status();
    };
    const auto call = [&](auto&... held) {
      return invoke(*linked.first, take, std::forward<Parameters>(*held)...);
    };
    return callHost([&] {
      // Braces take the arguments from left to right.
      std::tuple<decltype(takeUncopied<Parameters>(Instance::of(caller), next, conversion))...>
          held{takeUncopied<Parameters>(Instance::of(caller), next, conversion)...};
      return conversion.status().ok() ? std::apply(call, held) : conversion.status();
    });
  }

  static absl::StatusOr<IValue> callConverting(F& callable, [[maybe_unused]] Instance& caller,
                                               [[maybe_unused]] IValue* next,
                                               Conversion& conversion) {
    // Braces run the constructors from left to right.
    std::tuple<HeldArgument<Parameters>...> held{
        HeldArgument<Parameters>(caller, next, conversion)...};
    if (!conversion.status().ok()) return conversion.status();

    IValue result;
    const auto take = [&]<typename T>(T&& value) {
      result = ConvertOf<T>::toScript(std::forward<T>(value), conversion);
      return absl::OkStatus();
    };
    std::apply(
        [&](auto&... argument) {
          conversion.fail(invoke(callable, take, argument.get()...));
          (argument.writeBack(conversion), ...);
        },
        held);
    if (!conversion.status().ok()) return conversion.status();
    return result;
  }
};

template <typename F, typename R, typename... Parameters>
HostFunction adaptAs(F callable, std::function<R(Parameters...)>*) {
  return FunctionAdapter<F, R, Parameters...>::adapt(std::move(callable));
}

// A function, or an object with one `operator()` that is no template.
template <typename F>
HostFunction adapt(F callable) {
  using Signature = decltype(std::function(std::declval<F>()));
  return adaptAs(std::move(callable), static_cast<Signature*>(nullptr));
}

// A member function of `T` or of one of its bases; or else a callable that takes a `T` first.
template <typename T, typename F>
HostFunction adaptMethod(F callable) {
  return adapt(std::move(callable));
}
template <typename T, typename R, typename Base, bool kNoexcept, typename... Parameters>
HostFunction adaptMethod(R (Base::*method)(Parameters...) noexcept(kNoexcept)) {
  return adapt([method](T& self, Parameters... arguments) -> R {
    return (self.*method)(std::forward<Parameters>(arguments)...);
  });
}
template <typename T, typename R, typename Base, bool kNoexcept, typename... Parameters>
HostFunction adaptMethod(R (Base::*method)(Parameters...) const noexcept(kNoexcept)) {
  return adapt([method](const T& self, Parameters... arguments) -> R {
    return (self.*method)(std::forward<Parameters>(arguments)...);
  });
}

}  // namespace wick::internal
