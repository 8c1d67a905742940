#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "wick/api/binder.h"
#include "wick/api/object.h"

namespace wick {

// Says which methods a script's class needs in order to fit an interface.
class InterfaceBinder {
 public:
  // `method<void(double)>("update", {"seconds"})`. The names of the parameters are optional.
  template <typename Signature>
  InterfaceBinder& method(std::string_view name, std::vector<std::string> parameters = {}) {
    return require(name, typesOf(static_cast<Signature*>(nullptr)), std::move(parameters));
  }

  // As Binder::doc().
  InterfaceBinder& doc(std::string_view text) {
    scope_.doc(text);
    return *this;
  }

 private:
  friend class Binder;

  InterfaceBinder(const Binder& outer, std::string_view name, TypeKey key);

  // The result comes last.
  template <typename R, typename... Parameters>
  static std::vector<internal::TypeOf> typesOf(R (*)(Parameters...)) {
    return {internal::ConvertOf<Parameters>::type...,
            Convert<std::conditional_t<std::is_void_v<R>, std::monostate, R>>::type};
  }
  InterfaceBinder& require(std::string_view name, std::vector<internal::TypeOf> types,
                           std::vector<std::string> parameters);

  Binder scope_;
  TypeKey key_;
};

template <typename T>
InterfaceBinder Binder::bindInterface(std::string_view name) {
  static_assert(std::derived_from<T, Object> && !std::same_as<T, Object>,
                "an interface needs a type of its own: `struct Name : wick::Object {};`");
  return {*this, name, kTypeKey<T>};
}

}  // namespace wick
