#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "wick/api/callback.h"
#include "wick/api/handle.h"
#include "wick/types/types.h"

namespace wick {

// A script's value, held by identity and not copied. Scripts see the type as `object`. A class that
// derives from this and adds no data stands for an interface: see Binder::bindInterface().
//
// `program.function<Object(int)>("Enemy")` makes them.
class Object : public internal::Handle {
 public:
  // It holds None.
  Object() = default;

  // The class of an object that has one of the script's.
  TypePtr type() const { return value_.type(); }

  // An attribute, a property or a class variable. One that is no `T` is a TypeError.
  template <typename T>
  absl::StatusOr<T> get(Instance& instance, std::string_view name) const {
    return internal::receive<T>(instance, [&](const TypePtr& type) {
      return internal::HandleAccess::attribute(instance, value_, name, type);
    });
  }

  // The method that the object's real class has, bound to the object. If its signature doesn't fit
  // this one, InvalidArgument says why not.
  template <typename Signature>
  absl::StatusOr<Callback<Signature>> method(Instance& instance, std::string_view name) const {
    using Method = Callback<Signature>;
    return internal::catchBadAlloc([&]() -> absl::StatusOr<Method> {
      const HostTypes& types = internal::HandleAccess::typesOf(instance);
      absl::StatusOr<IValue> bound = internal::HandleAccess::method(
          instance, value_, name, Method::parameterTypes(types), Method::resultType(types));
      if (!bound.ok()) return bound.status();
      return Method(*std::move(bound), types);
    });
  }

  // The value itself, as a copy or as another kind of handle.
  template <typename T>
  absl::StatusOr<T> as(Instance& instance) const {
    return internal::receive<T>(instance, [&](const TypePtr& type) {
      return internal::HandleAccess::read(instance, value_, type);
    });
  }

 private:
  template <typename T>
  friend struct Convert;
};

template <std::derived_from<Object> T>
struct Convert<T> {
  static TypePtr type([[maybe_unused]] const HostTypes& types) {
    if constexpr (std::same_as<T, Object>) return ObjectType::get();
    return types.find(kTypeKey<T>);
  }
  static IValue toScript(const Object& object, Conversion&) { return object.value_; }
  static std::optional<T> fromScript(const IValue& value, Conversion&) {
    std::optional<T> object = T();
    static_cast<Object&>(*object).value_ = value;
    return object;
  }
};

}  // namespace wick
