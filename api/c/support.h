#pragma once

#include <exception>
#include <utility>

#include "wick/types/ivalue.h"
#include "wick/wick_c.h"

// What the files of the C API share. A wick_value is an IValue under another name, so that a
// container's items can be handed out in place.
namespace wick::c_api {

inline const IValue& unwrap(const wick_value* value) {
  return *reinterpret_cast<const IValue*>(value);
}
inline const wick_value* view(const IValue& value) {
  return reinterpret_cast<const wick_value*>(&value);
}
inline wick_value* newValue(IValue value) {
  return reinterpret_cast<wick_value*>(new IValue(std::move(value)));
}

// No exception may reach C. After one there may be no memory to describe it, so `*error` is NULL.
template <typename Make>
auto orNull(wick_error** error, Make make) noexcept -> decltype(make()) {
  try {
    return make();
  } catch (const std::exception&) {
    if (error != nullptr) *error = nullptr;
    return nullptr;
  }
}

template <typename Make>
auto orNull(Make make) noexcept {
  return orNull(nullptr, make);
}

}  // namespace wick::c_api
