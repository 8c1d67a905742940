#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

#include "wick/runtime/objects/number.h"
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
//   int, float, bool      int64_t, double, bool; or Boxed, to see a number's real class and size
//   int?                  std::optional<int64_t>, or Boxed
//   any other type        Boxed; or `Str&`, `List&` and so on, or a pointer that is null for None
//
// It returns void, int64_t, double, bool, a Boxed that it has borrowed, a Result of one of those,
// or an Owned. An int that is too large for an int64_t or a double is an OverflowError, but an
// optional one, being a bound, is clamped.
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
[[gnu::always_inline]] inline T fromWord(Word word) {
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
    static_assert(std::is_same_v<T, std::optional<int64_t>>);
    return word.boxed.isNone() ? T() : T(clampToInt(word.boxed));
  }
}

inline Result<Word> toWord(Vm& vm, int64_t value) { return vm.intWord(value); }
inline Result<Word> toWord(Vm&, bool value) { return Word{.integer = value}; }
inline Result<Word> toWord(Vm&, double value) { return Word{.real = withoutPayload(value)}; }
inline Result<Word> toWord(Vm&, Boxed value) { return Word{.boxed = retain(value)}; }
inline Result<Word> toWord(Vm&, Result<Word> result) { return result; }
inline Result<Word> toWord(Vm& vm, Result<> result) {
  return result.ok() ? toWord(vm, false) : Failure{};
}

template <typename T>
Result<Word> toWord(Vm& vm, Result<T> result) {
  return result.ok() ? toWord(vm, *result) : Failure{};
}

template <typename T>
Result<Word> toWord(Vm&, Owned<T> value) {
  WICK_TRY(value);
  return Word{.boxed = value.take()};
}

// Gives false if it has raised.
template <Storage kStorage>
bool makePlain(Vm& vm, Word& word) {
  if (!isRare(word, kStorage)) [[likely]]
    return true;
  const Result<Word> plain = vm.plainWord(word, kStorage);
  if (plain.ok()) word = *plain;
  return plain.ok();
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
    const auto run = [&]<size_t... kIndex>(std::index_sequence<kIndex...>) -> Result<Word> {
      [[maybe_unused]] std::array<Word, sizeof...(Parameters)> words = {
          registers[arguments[kIndex]]...};
      if (!(makePlain<kStorageOf<Parameters>>(vm, words[kIndex]) && ...)) return Failure{};
      if constexpr (std::is_void_v<R>) {
        invoke(vm, result, fromWord<Parameters>(words[kIndex])...);
        return toWord(vm, false);
      } else {
        return toWord(vm, invoke(vm, result, fromWord<Parameters>(words[kIndex])...));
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
