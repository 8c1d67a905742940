#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/api/convert.h"
#include "wick/api/host_field.h"
#include "wick/api/host_function.h"
#include "wick/api/instance.h"
#include "wick/api/purpose.h"
#include "wick/types/class_type.h"

namespace wick {

class Bindings;
class InterfaceBinder;
template <typename T>
class ClassBinder;

namespace internal {

// A C++ value that becomes an IValue once the environment's classes and enums are known.
using LateValue = std::function<IValue(Conversion&)>;

template <typename T>
LateValue late(T value) {
  if constexpr (std::is_same_v<T, std::nullopt_t> || std::is_null_pointer_v<T>) {
    return [](Conversion&) { return IValue(); };
  } else if constexpr (BoundClass<T>) {
    // Every instance sees this one object.
    return [value = std::move(value)](Conversion& conversion) {
      return Convert<std::shared_ptr<const T>>::toScript(std::make_shared<T>(value), conversion);
    };
  } else {
    return [value = std::move(value)](Conversion& conversion) {
      return Convert<T>::toScript(value, conversion);
    };
  }
}

}  // namespace internal

// A parameter's name, and perhaps its default: `{"net", {"rate", 0.2}}` makes two.
struct Param {
  Param(const char* name) : name(name) {}
  template <typename T>
  Param(const char* name, T default_value)
      : name(name), default_value(internal::late(std::move(default_value))) {}

  std::string name;
  internal::LateValue default_value;
};
using Params = std::vector<Param>;

// Implements a function whose signature is known only at run time. It gets a value of the right
// type for each parameter.
using DynamicFunction = std::function<absl::StatusOr<IValue>(Instance&, std::span<IValue>)>;

// Gives C++ things names in one scope of the scripts': the top level, a namespace or a class. A
// mistake is reported by EnvironmentBuilder::build(). Instances call what is bound on their own
// threads, so it must be thread-safe if they run at the same time.
class Binder {
 public:
  // Binds any callable, with the signature that its C++ types give; see convert.h. It may return a
  // Status or a StatusOr, or throw, and the script gets an exception. A parameter `Instance&` is
  // the caller. Binding a name again adds an overload.
  template <typename F>
  Binder& def(std::string_view name, F callable, Params params = {}) {
    add(internal::Purpose::Function, name, internal::adapt(std::move(callable)), std::move(params));
    return *this;
  }

  // The same with a signature in PyTorch's notation: `tax(float net, float rate=0.2) -> float`.
  // A name like `ns::name` is the operator `torch.ops.ns.name`.
  Binder& defDynamic(std::string signature, DynamicFunction function);

  template <typename T>
  Binder& constant(std::string_view name, T value) {
    // An IValue has the type of what it holds.
    addConstant(name, std::is_same_v<T, IValue> ? nullptr : Convert<T>::type,
                internal::late(std::move(value)));
    return *this;
  }

  // A name whose value is asked of `getter` each time a script reads it.
  template <typename F>
  Binder& variable(std::string_view name, F getter) {
    add(internal::Purpose::Variable, name, internal::adapt(std::move(getter)), {});
    return *this;
  }

  // The docstring of what was bound last, for editors: `def("tax", tax).doc("In cents.")`.
  Binder& doc(std::string_view text);

  // Scripts can use `name.member` at once, or import it.
  Binder bindNamespace(std::string_view name);

  template <typename E>
    requires std::is_enum_v<E>
  Binder& bindEnum(std::string_view name, const std::vector<std::pair<std::string, E>>& members) {
    std::vector<ClassType::EnumMember> converted;
    converted.reserve(members.size());
    for (const auto& [member, value] : members) {
      converted.push_back({member, static_cast<int64_t>(value)});
    }
    addEnum(name, kTypeKey<E>, std::move(converted));
    return *this;
  }

  // With a `Base`, which must be bound too, it is a subclass and inherits what that binds. If the
  // base has a virtual function, an object that is passed as one has its real class in the script.
  template <internal::BoundClass T, typename Base = void>
  ClassBinder<T> bindClass(std::string_view name) {
    internal::BaseLink link;
    if constexpr (!std::is_void_v<Base>) link = internal::linkToBase<T, Base>();
    return ClassBinder<T>(addClass(name, kTypeKey<T>, link));
  }

  // A protocol that scripts' classes can fit, and may name as a base. `T` derives from Object, and
  // holds one of their objects. It is defined in interface.h.
  template <typename T>
  InterfaceBinder bindInterface(std::string_view name);

 protected:
  friend class InterfaceBinder;

  Binder(std::shared_ptr<Bindings> bindings, std::string scope)
      : bindings_(std::move(bindings)), scope_(std::move(scope)) {}

  const Bindings& bindings() const { return *bindings_; }
  // `name` is inside this scope. It is empty for a constructor, which has its class's name.
  void add(internal::Purpose purpose, std::string_view name, internal::HostFunction function,
           Params params);

 private:
  void addConstant(std::string_view name, internal::TypeOf type, internal::LateValue value);
  void addEnum(std::string_view name, TypeKey key, std::vector<ClassType::EnumMember> members);
  Binder addClass(std::string_view name, TypeKey key, const internal::BaseLink& link);
  Binder addInterface(std::string_view name, TypeKey key);

  std::shared_ptr<Bindings> bindings_;
  std::string scope_;
};

// Says what scripts can do with objects of a C++ class. Binder's methods add static members.
template <typename T>
class ClassBinder : public Binder {
 public:
  // Lets scripts make objects, which they then own.
  template <typename... Parameters>
  ClassBinder& constructor(Params params = {}) {
    const auto make = [](Parameters... arguments) {
      return std::make_shared<T>(std::forward<Parameters>(arguments)...);
    };
    add(Purpose::Constructor, "", internal::adapt(make), std::move(params));
    return *this;
  }

  // A member function, or a callable that takes a `T&` or a `const T&` first. As in Python, names
  // such as `__add__`, `__len__` and `__getitem__` give the class operators.
  template <typename F>
  ClassBinder& method(std::string_view name, F callable, Params params = {}) {
    add(Purpose::Method, name, internal::adaptMethod<T>(std::move(callable)), std::move(params));
    return *this;
  }

  ClassBinder& doc(std::string_view text) {
    Binder::doc(text);
    return *this;
  }

  // A data member that scripts can read and assign to. A container is read as a live view.
  template <typename Field, typename Base>
  ClassBinder& field(std::string_view name, Field Base::* member) {
    static_assert(!internal::kIsView<Field>,
                  "this field would point into a script's value after that is gone: bind it with "
                  "`readOnlyField`");
    add(Purpose::Getter, name, internal::adaptGetter<T, Field>(member), {});
    add(Purpose::Setter, name, internal::adaptSetter<T>(member), {"value"});
    return *this;
  }

  template <typename Field, typename Base>
  ClassBinder& readOnlyField(std::string_view name, Field Base::* member) {
    add(Purpose::Getter, name, internal::adaptGetter<T, const Field>(member), {});
    return *this;
  }

  // A field that is computed, by what method() takes.
  template <typename Getter>
  ClassBinder& property(std::string_view name, Getter getter) {
    add(Purpose::Getter, name, internal::adaptMethod<T>(std::move(getter)), {});
    return *this;
  }
  template <typename Getter, typename Setter>
  ClassBinder& property(std::string_view name, Getter getter, Setter setter) {
    property(name, std::move(getter));
    add(Purpose::Setter, name, internal::adaptMethod<T>(std::move(setter)), {"value"});
    return *this;
  }

 private:
  friend class Binder;
  using Purpose = internal::Purpose;

  explicit ClassBinder(Binder scope) : Binder(std::move(scope)) {}
};

}  // namespace wick
