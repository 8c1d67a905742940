#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

#include "wick/runtime/objects/vm.h"

// A native is a plain C++ function that implements one row of ir/natives.def:
//
//   Owned<List> split(Vm& vm, const Layout& result, const Str& self, const Str* sep,
//                     int64_t maxsplit);
//   WICK_NATIVE(StrSplit, split);
//
// It may start with a `Vm&`, and after that with a `const Layout&`, which is that of the
// node's output type. The rest of its parameters are the row's, and are borrowed:
//
//   int, float, bool      int64_t, double, bool
//   int?, float?, bool?   std::optional of those, or Boxed
//   any other type        Boxed; or `Str&`, `List&` and so on, or a pointer that is null for None
//
// It returns void, int64_t, double, bool, a Boxed that it has borrowed, a Result of one of those,
// or an Owned. Just as for parameters, a result is raw if the row says int, float or bool.
namespace wick::runtime {

struct Native {
  // The arguments are `registers[arguments[i]]`. A boxed result is owned.
  using Entry = Result<Word> (*)(Vm& vm, const Word* registers, const uint16_t* arguments,
                                 const Layout& result);

  Entry entry;
  std::span<const Storage> parameters;
  std::optional<Storage> result;  // nothing for `-> ()`
};

#define WICK_NATIVE_OP(id, ...) extern const Native kNative##id;
#include "wick/ir/natives.def"
#undef WICK_NATIVE_OP

namespace internal {

template <typename T>
constexpr Storage kStorageOf = std::is_same_v<T, int64_t>  ? Storage::Int
                               : std::is_same_v<T, double> ? Storage::Float
                               : std::is_same_v<T, bool>   ? Storage::Bool
                                                           : Storage::Boxed;
template <typename T>
constexpr std::optional<Storage> kResultStorageOf = kStorageOf<T>;
template <>
inline constexpr std::optional<Storage> kResultStorageOf<void> = std::nullopt;
template <typename T>
constexpr std::optional<Storage> kResultStorageOf<Result<T>> = kResultStorageOf<T>;

template <typename T>
T fromWord(Word word) {
  if constexpr (std::is_same_v<T, int64_t> || std::is_same_v<T, bool>) {
    return static_cast<T>(word.integer);
  } else if constexpr (std::is_same_v<T, double>) {
    return word.real;
  } else if constexpr (std::is_same_v<T, Boxed>) {
    return word.boxed;
  } else if constexpr (std::is_reference_v<T>) {
    return word.boxed.as<std::remove_reference_t<T>>();
  } else if constexpr (std::is_pointer_v<T>) {
    return static_cast<T>(word.boxed.pointer());
  } else {
    using Scalar = typename T::value_type;
    if (word.boxed.isNone()) return std::nullopt;
    return fromWord<Scalar>(unbox(word.boxed, kStorageOf<Scalar>));
  }
}

inline Result<Word> toWord(int64_t value) { return Word{.integer = value}; }
inline Result<Word> toWord(bool value) { return Word{.integer = value}; }
inline Result<Word> toWord(double value) { return Word{.real = value}; }
inline Result<Word> toWord(Boxed value) { return Word{.boxed = retain(value)}; }
inline Result<Word> toWord(Result<Word> result) { return result; }
inline Result<Word> toWord(Result<> result) { return result.ok() ? toWord(false) : Failure{}; }
template <typename T>
Result<Word> toWord(Result<T> result) {
  return result.ok() ? toWord(*result) : Failure{};
}
template <typename T>
Result<Word> toWord(Owned<T> value) {
  WICK_TRY(value);
  return Word{.boxed = value.take()};
}

// `kLeading` is how many of the vm and the layout the function takes.
template <auto kFunction, size_t kLeading, typename R, typename... Parameters>
struct NativeAdapter {
  static constexpr std::array<Storage, sizeof...(Parameters)> kParameters = {
      kStorageOf<Parameters>...};

  static R invoke(Vm& vm, const Layout& result, Parameters... arguments) {
    if constexpr (kLeading == 0) return kFunction(arguments...);
    if constexpr (kLeading == 1) return kFunction(vm, arguments...);
    if constexpr (kLeading == 2) return kFunction(vm, result, arguments...);
  }

  static Result<Word> enter(Vm& vm, const Word* registers, const uint16_t* arguments,
                            const Layout& result) {
    const auto run = [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
      if constexpr (std::is_void_v<R>) {
        invoke(vm, result, fromWord<Parameters>(registers[arguments[kIndex]])...);
        return toWord(false);
      } else {
        return toWord(invoke(vm, result, fromWord<Parameters>(registers[arguments[kIndex]])...));
      }
    };
    return vm.guard([&] { return run(std::index_sequence_for<Parameters...>()); });
  }

  static constexpr Native kNative = {enter, kParameters, kResultStorageOf<R>};
};

template <auto kFunction, typename Signature = std::remove_pointer_t<decltype(kFunction)>>
struct Adapt;
template <auto kFunction, typename R, typename... Parameters>
struct Adapt<kFunction, R(Parameters...)> : NativeAdapter<kFunction, 0, R, Parameters...> {};
template <auto kFunction, typename R, typename... Parameters>
struct Adapt<kFunction, R(Vm&, Parameters...)> : NativeAdapter<kFunction, 1, R, Parameters...> {};
template <auto kFunction, typename R, typename... Parameters>
struct Adapt<kFunction, R(Vm&, const Layout&, Parameters...)>
    : NativeAdapter<kFunction, 2, R, Parameters...> {};

}  // namespace internal
}  // namespace wick::runtime

// Makes a function, or a lambda without captures, the implementation of the row `id`. Write it in
// namespace wick::runtime, outside any unnamed one. A row without one is a link error.
#define WICK_NATIVE(id, ...) \
  extern constinit const Native kNative##id = internal::Adapt<+(__VA_ARGS__)>::kNative
