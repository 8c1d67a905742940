#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wick/api/binder.h"
#include "wick/api/object.h"

namespace wick {

// Says which methods a script's class needs in order to fit an interface.
class InterfaceBinder {
 public:
  // `method<void(double)>("update", {"seconds"})`. The names of the parameters are optional.
  template <typename Signature>
  InterfaceBinder& method(std::string_view name, const std::vector<std::string>& parameters = {}) {
    Params params;
    params.reserve(parameters.size());
    for (const std::string& parameter : parameters) params.emplace_back(parameter.c_str());
    scope_.add(internal::Purpose::Method, name, describe(static_cast<Signature*>(nullptr)),
               std::move(params));
    return *this;
  }

  // As Binder::doc().
  InterfaceBinder& doc(std::string_view text) {
    scope_.doc(text);
    return *this;
  }

 private:
  friend class Binder;

  InterfaceBinder(Binder scope, internal::TypeOf self) : scope_(std::move(scope)), self_(self) {}

  template <typename R, typename... Parameters>
  internal::HostFunction describe(R (*)(Parameters...)) const {
    return {{{self_}, {internal::ConvertOf<Parameters>::type}...}, internal::NoneTypeOr<R>::type};
  }

  Binder scope_;
  internal::TypeOf self_;
};

template <typename T>
InterfaceBinder Binder::bindInterface(std::string_view name) {
  static_assert(std::derived_from<T, Object> && !std::same_as<T, Object>,
                "an interface needs a type of its own: `struct Name : wick::Object {};`");
  return {addInterface(name, kTypeKey<T>), Convert<T>::type};
}

}  // namespace wick
