#pragma once

#include <memory>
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
namespace wick::internal {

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
    const ptrdiff_t offset = reinterpret_cast<const char*>(std::addressof(self->*getter.member)) -
                             static_cast<const char*>(whole->address());
    HeldObject::Part part = {.whole = std::move(whole),
                             .kind = kFieldKind<Seen>,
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
  return adapt([member]([[maybe_unused]] Instance& caller, T& self, Field value) {
    if constexpr (BoundClass<Field> || Viewable<Field>)
      partsOf(caller)->detach(std::addressof(self.*member), kFieldKind<Field>);
    self.*member = std::move(value);
  });
}

}  // namespace wick::internal
