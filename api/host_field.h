#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "absl/status/status.h"
#include "wick/api/container_view.h"
#include "wick/api/convert.h"
#include "wick/api/held_object.h"
#include "wick/api/host_function.h"
#include "wick/api/instance.h"
#include "wick/runtime/raw_values.h"

// Reads and assigns the data members of bound classes.
namespace wick {
namespace internal {

// An object whose field is about to be replaced, together with what the script holds it by.
template <typename T>
struct Whole {
  T* object;
  const HeldObject* held;
};
template <typename T>
inline constexpr bool kIsObjectPointer<Whole<T>> = true;

}  // namespace internal

template <typename T>
struct Convert<internal::Whole<T>> {
  static TypePtr type(const HostTypes& types) { return Convert<T>::type(types); }
  static std::optional<internal::Whole<T>> fromScript(const IValue& value, Conversion& conversion) {
    void* address = conversion.address(value, /*for_writing=*/true, kTypeKey<T>);
    if (address == nullptr) return std::nullopt;
    return internal::Whole<T>{static_cast<T*>(address),
                              static_cast<const internal::HeldObject*>(value.toOpaque().get())};
  }
};

namespace internal {

inline ptrdiff_t bytesBetween(const void* whole, const void* field) {
  return static_cast<const char*>(field) - static_cast<const char*>(whole);
}

// Gives a script the field itself, so that `a.b.c = 1` changes `a`. `Seen` is the field's type, and
// is const if it is read-only.
template <typename T, typename Seen, typename Member>
struct PartGetter {
  static absl::Status call(void* state, runtime::Instance& caller, const RawScalar* arguments,
                           RawScalar* result) {
    const PartGetter& getter = *static_cast<PartGetter*>(state);
    const IValue& object = *runtime::rawOpaque(arguments[0]);
    Conversion conversion(getter.types);
    auto* self = static_cast<T*>(conversion.address(object, /*for_writing=*/false, kTypeKey<T>));
    if (self == nullptr) return conversion.status();

    auto whole = std::static_pointer_cast<HeldObject>(object.toOpaque());
    const void* field = std::addressof(self->*getter.member);
    const ptrdiff_t offset = bytesBetween(whole->address(), field);
    HeldObject::Part part = {.whole = std::move(whole),
                             .kind = kFieldKind<Seen>,
                             .key = int64_t{bytesBetween(self, field)},
                             .offset = offset,
                             .is_const = std::is_const_v<Seen>,
                             .table = partsOf(Instance::of(caller))};
    *result =
        runtime::rawResult(caller, referToPart<Seen>(std::move(part), getter.type, conversion));
    return conversion.status();
  }

  Member member;
  const HostTypes& types;
  TypePtr type;
};

template <typename T, typename Seen, typename Field, typename Base>
HostFunction adaptGetter(Field Base::* member) {
  if constexpr (BoundClass<Field> || Viewable<Field>) {
    using Getter = PartGetter<T, Seen, Field Base::*>;
    const auto link = [member](const HostTypes& types) -> runtime::Operator {
      return runtime::ScalarOperator{
          Getter::call, std::make_shared<Getter>(Getter{member, types, typeOfPart<Seen>(types)})};
    };
    return {{{Convert<T>::type}}, typeOfPart<Seen>, link};
  } else {
    return adapt([member](const T& self) -> const Field& { return self.*member; });
  }
}

template <typename T, typename Field, typename Base>
HostFunction adaptSetter(Field Base::* member) {
  if constexpr (BoundClass<Field> || Viewable<Field>) {
    HostFunction setter = adapt([member](Instance& caller, Whole<T> self, Field value) {
      Field& field = self.object->*member;
      const void* address = std::addressof(field);
      partsOf(caller)->detach({*self.held, kFieldKind<Field>, address},
                              int64_t{bytesBetween(self.object, address)});
      field = std::move(value);
    });
    setter.parameters.front().is_written = true;
    return setter;
  } else {
    return adapt([member](T& self, Field value) { self.*member = std::move(value); });
  }
}

}  // namespace internal
}  // namespace wick
