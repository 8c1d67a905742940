#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "wick/api/convert.h"
#include "wick/runtime/linker.h"

// Numbers and bools cross between host and script as they are, with no IValue and no allocation.
namespace wick::internal {

using runtime::RawScalar;

template <typename T>
concept Scalar = Integer<std::remove_cvref_t<T>> || std::same_as<std::remove_cvref_t<T>, bool> ||
                 std::floating_point<std::remove_cvref_t<T>>;

template <typename Result, typename... Parameters>
concept RawSignature = (std::is_void_v<Result> || Scalar<Result>) && (Scalar<Parameters> && ...) &&
                       sizeof...(Parameters) <= runtime::ScalarOperator::kMaxParameters;

// Text and objects of bound classes cross with no copy in between.
template <typename T>
concept Text =
    std::same_as<std::decay_t<T>, std::string_view> || std::same_as<std::decay_t<T>, std::string> ||
    std::same_as<std::decay_t<T>, const char*>;

template <typename T>
inline constexpr bool kIsObjectPointer = false;
template <BoundClass T>
inline constexpr bool kIsObjectPointer<T*> = true;
template <BoundClass T>
inline constexpr bool kIsObjectPointer<std::shared_ptr<T>> = true;
template <BoundClass T>
inline constexpr bool kIsObjectPointer<std::unique_ptr<T>> = true;
template <BoundClass T>
inline constexpr bool kIsObjectPointer<Borrowed<T>> = true;

template <typename T>
concept CrossesAsObject = BoundClass<std::decay_t<T>> || kIsObjectPointer<std::decay_t<T>>;

template <Scalar T>
bool fitsRaw(T value) {
  if constexpr (Integer<T>) return std::in_range<int64_t>(value);
  return true;
}

template <Scalar T>
RawScalar toRaw(T value) {
  if constexpr (std::floating_point<T>) {
    return {.real = static_cast<double>(value)};
  } else {
    return {.integer = static_cast<int64_t>(value)};
  }
}

template <Scalar T>
bool rawFits(RawScalar raw) {
  if constexpr (Integer<T>) return std::in_range<T>(raw.integer);
  return true;
}

template <Scalar T>
T fromRaw(RawScalar raw) {
  if constexpr (std::floating_point<T>) {
    return static_cast<T>(raw.real);
  } else {
    return static_cast<T>(raw.integer);
  }
}

}  // namespace wick::internal
