#pragma once

#include <chrono>
#include <cmath>
#include <complex>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "wick/api/host_values.h"
#include "wick/types/ivalue.h"
#include "wick/types/types.h"

namespace wick {

// How a C++ type crosses into a script and back. A host may specialise it, with these three:
//
//   static TypePtr type(const HostTypes&);
//   static IValue toScript(T value, Conversion&);
//   static std::optional<T> fromScript(const IValue& value, Conversion&);
//
// The value that fromScript() gets is known to have that type. Either function may call
// Conversion::fail(), and then gives None or nothing.
//
// With no specialisation, `T` is a class that bindClass() names, and a value of it is copied.
template <typename T>
struct Convert {
  static_assert(std::is_class_v<T>, "Wick has no conversion for this type: specialise Convert");
  static constexpr bool kIsBoundClass = true;

  static TypePtr type(const HostTypes& types) { return types.find(kTypeKey<T>); }
  static IValue toScript(T value, Conversion& conversion) {
    const auto owner = std::make_shared<T>(std::move(value));
    return conversion.wrap(kTypeKey<T>, {.address = owner.get(), .owner = owner});
  }
  static std::optional<T> fromScript(const IValue& value, Conversion& conversion) {
    const void* address = conversion.address(value, /*for_writing=*/false, kTypeKey<T>);
    if (address == nullptr) return std::nullopt;
    return *static_cast<const T*>(address);
  }
};

// An object that the host owns, and promises to keep alive as long as any instance may hold it.
template <typename T>
struct Borrowed {
  T* object;
};
template <typename T>
Borrowed(T*) -> Borrowed<T>;

namespace internal {

template <typename T>
using ConvertOf = Convert<std::decay_t<T>>;

template <typename T>
concept BoundClass =
    std::is_class_v<T> && requires { Convert<std::remove_cv_t<T>>::kIsBoundClass; };
template <typename T>
concept Integer = std::integral<T> && !std::same_as<T, bool> && !std::same_as<T, char>;
template <typename T>
concept Map = requires { typename T::mapped_type; } && requires(T map) { map.begin(); };
template <typename T>
concept Set = !Map<T> && requires { typename T::key_type; } && requires(T set) { set.begin(); };
template <typename T>
concept Sequence = !std::same_as<T, std::string> && requires(T list, typename T::value_type item) {
  typename T::allocator_type;
  list.push_back(std::move(item));
};

// Whether a C++ value of this type would point into the script's value that it was made from, and
// so must not outlive the call that it is passed to.
template <typename T>
inline constexpr bool kIsView = std::is_pointer_v<T> || std::is_reference_v<T>;
template <>
inline constexpr bool kIsView<std::string_view> = true;
template <typename T, size_t kExtent>
inline constexpr bool kIsView<std::span<T, kExtent>> = true;
template <template <typename...> typename Container, typename... Parts>
  requires(!BoundClass<Container<Parts...>>)
inline constexpr bool kIsView<Container<Parts...>> = (kIsView<Parts> || ...);

template <typename T>
void* erased(T* pointer) {
  return const_cast<std::remove_const_t<T>*>(pointer);
}

// A container's element as the container itself was passed: moved from a temporary, or else copied.
template <typename Container, typename Element>
decltype(auto) forwardElement(Element& element) {
  if constexpr (std::is_lvalue_reference_v<Container>) {
    return std::as_const(element);
  } else {
    return std::move(element);
  }
}

// What lists and sets have in common.
template <typename T>
struct ConvertElements {
  static constexpr bool kIsContainer = true;
  using Element = Convert<typename T::value_type>;

  template <typename Container>
  static std::vector<IValue> elementsOf(Container&& container, Conversion& conversion) {
    std::vector<IValue> elements;
    elements.reserve(container.size());
    for (auto&& element : container) {
      elements.push_back(Element::toScript(forwardElement<Container>(element), conversion));
    }
    return elements;
  }

  static std::optional<T> fromScript(const IValue& value, Conversion& conversion) {
    std::optional<T> container(std::in_place);
    for (const IValue& each : value.elements()) {
      auto element = Element::fromScript(each, conversion);
      if (!element) return std::nullopt;
      container->insert(container->end(), *std::move(element));
    }
    return container;
  }
};

template <typename T, typename... Elements>
struct ConvertTuple {
  static TypePtr type(const HostTypes& types) {
    return TupleType::create(std::vector<TypePtr>{Convert<Elements>::type(types)...});
  }
  static IValue toScript(T value, Conversion& conversion) {
    const auto convert = [&](Elements&... elements) {
      return std::vector<IValue>{Convert<Elements>::toScript(std::move(elements), conversion)...};
    };
    return IValue::tuple(std::apply(convert, value));
  }
  static std::optional<T> fromScript(const IValue& value, Conversion& conversion) {
    return [&]<size_t... kIndex>(std::index_sequence<kIndex...>) -> std::optional<T> {
      [[maybe_unused]] std::tuple<std::optional<Elements>...> parts{
          Convert<Elements>::fromScript(value.elements()[kIndex], conversion)...};
      if (!(std::get<kIndex>(parts) && ...)) return std::nullopt;
      return T(*std::move(std::get<kIndex>(parts))...);
    }(std::index_sequence_for<Elements...>());
  }
};

}  // namespace internal

template <>
struct Convert<IValue> {
  static TypePtr type(const HostTypes&) { return AnyType::get(); }
  static IValue toScript(IValue value, Conversion&) { return value; }
  static std::optional<IValue> fromScript(const IValue& value, Conversion&) { return value; }
};

template <>
struct Convert<std::monostate> {
  static TypePtr type(const HostTypes&) { return NoneType::get(); }
  static IValue toScript(std::monostate, Conversion&) { return {}; }
  static std::optional<std::monostate> fromScript(const IValue&, Conversion&) {
    return std::monostate();
  }
};

template <>
struct Convert<bool> {
  static TypePtr type(const HostTypes&) { return BoolType::get(); }
  static IValue toScript(bool value, Conversion&) { return value; }
  static std::optional<bool> fromScript(const IValue& value, Conversion&) { return value.toBool(); }
};

// A value that doesn't fit the other side is an OverflowError.
template <internal::Integer T>
struct Convert<T> {
  static TypePtr type(const HostTypes&) { return IntType::get(); }
  static IValue toScript(T value, Conversion& conversion) {
    if (std::in_range<int64_t>(value)) return value;
    conversion.fail(internal::integerOverflow(static_cast<uint64_t>(value)));
    return {};
  }
  static std::optional<T> fromScript(const IValue& value, Conversion& conversion) {
    if (std::in_range<T>(value.toInt())) return static_cast<T>(value.toInt());
    conversion.fail(internal::integerOverflow(value.toInt()));
    return std::nullopt;
  }
};

template <std::floating_point T>
struct Convert<T> {
  static TypePtr type(const HostTypes&) { return FloatType::get(); }
  static IValue toScript(T value, Conversion&) { return static_cast<double>(value); }
  static std::optional<T> fromScript(const IValue& value, Conversion&) {
    return static_cast<T>(value.toDouble());
  }
};

template <>
struct Convert<std::complex<double>> {
  static TypePtr type(const HostTypes&) { return ComplexType::get(); }
  static IValue toScript(std::complex<double> value, Conversion&) { return value; }
  static std::optional<std::complex<double>> fromScript(const IValue& value, Conversion&) {
    return value.toComplexDouble();
  }
};

// Text is UTF-8. A view or a pointer that a host function is given lasts until it returns.
template <typename T>
  requires std::same_as<T, std::string> || std::same_as<T, std::string_view>
struct Convert<T> {
  static TypePtr type(const HostTypes&) { return StringType::get(); }
  static IValue toScript(T value, Conversion&) { return std::move(value); }
  static std::optional<T> fromScript(const IValue& value, Conversion&) {
    return T(value.toStringRef());
  }
};

template <>
struct Convert<std::vector<std::byte>> {
  static TypePtr type(const HostTypes&) { return BytesType::get(); }
  static IValue toScript(const std::vector<std::byte>& value, Conversion&) {
    return IValue::bytes({reinterpret_cast<const char*>(value.data()), value.size()});
  }
  static std::optional<std::vector<std::byte>> fromScript(const IValue& value, Conversion&) {
    const auto* first = reinterpret_cast<const std::byte*>(value.toBytesRef().data());
    return std::vector<std::byte>(first, first + value.toBytesRef().size());
  }
};

template <>
struct Convert<const char*> {
  static TypePtr type(const HostTypes&) { return StringType::get(); }
  static IValue toScript(const char* value, Conversion& conversion) {
    if (value != nullptr) return value;
    conversion.fail(ExceptionKind::TypeError, "the host gave a null pointer for a `str`");
    return {};
  }
  static std::optional<const char*> fromScript(const IValue& value, Conversion&) {
    return value.toStringRef().c_str();
  }
};

// Seconds, as `time.time()` and `timedelta.total_seconds()` give them.
template <typename Count, typename Period>
struct Convert<std::chrono::duration<Count, Period>> {
  using Duration = std::chrono::duration<Count, Period>;

  static TypePtr type(const HostTypes&) { return FloatType::get(); }
  static IValue toScript(Duration value, Conversion&) {
    return std::chrono::duration<double>(value).count();
  }
  static std::optional<Duration> fromScript(const IValue& value, Conversion& conversion) {
    const std::chrono::duration<long double> seconds(value.toDouble());
    const long double count = std::chrono::duration<long double, Period>(seconds).count();
    if constexpr (std::is_floating_point_v<Count>) {
      return Duration(static_cast<Count>(count));
    } else {
      const long double nearest = std::round(count);
      if (nearest >= std::numeric_limits<Count>::min() &&
          nearest <= std::numeric_limits<Count>::max())
        return Duration(static_cast<Count>(nearest));
      conversion.fail(std::isnan(count) ? ExceptionKind::ValueError : ExceptionKind::OverflowError,
                      value.repr() + " seconds is out of range for the host's duration");
      return std::nullopt;
    }
  }
};

// Seconds since the clock's epoch.
template <typename Clock, typename Duration>
struct Convert<std::chrono::time_point<Clock, Duration>> {
  using Time = std::chrono::time_point<Clock, Duration>;

  static TypePtr type(const HostTypes&) { return FloatType::get(); }
  static IValue toScript(Time value, Conversion& conversion) {
    return Convert<Duration>::toScript(value.time_since_epoch(), conversion);
  }
  static std::optional<Time> fromScript(const IValue& value, Conversion& conversion) {
    const std::optional<Duration> since = Convert<Duration>::fromScript(value, conversion);
    return since ? std::optional(Time(*since)) : std::nullopt;
  }
};

// An enum that bindEnum() names.
template <typename T>
  requires std::is_enum_v<T>
struct Convert<T> {
  static TypePtr type(const HostTypes& types) { return types.find(kTypeKey<T>); }
  static IValue toScript(T value, Conversion& conversion) {
    return conversion.enumMember(kTypeKey<T>, static_cast<int64_t>(value));
  }
  static std::optional<T> fromScript(const IValue& value, Conversion&) {
    return static_cast<T>(value.classType()->enumMembers()[value.enumIndex()].value.toInt());
  }
};

template <typename T>
struct Convert<std::optional<T>> {
  static TypePtr type(const HostTypes& types) {
    return OptionalType::create(Convert<T>::type(types));
  }
  static IValue toScript(std::optional<T> value, Conversion& conversion) {
    return value ? Convert<T>::toScript(*std::move(value), conversion) : IValue();
  }
  static std::optional<std::optional<T>> fromScript(const IValue& value, Conversion& conversion) {
    std::optional<std::optional<T>> result(std::in_place);
    if (value.isNone()) return result;
    std::optional<T> held = Convert<T>::fromScript(value, conversion);
    if (!held) return std::nullopt;
    result->emplace(*std::move(held));
    return result;
  }
};

// A union. From a script, the first alternative that has the value's type is taken.
template <typename... Alternatives>
struct Convert<std::variant<Alternatives...>> {
  using Variant = std::variant<Alternatives...>;

  static TypePtr type(const HostTypes& types) {
    return unionOf(std::vector<TypePtr>{Convert<Alternatives>::type(types)...});
  }
  static IValue toScript(Variant value, Conversion& conversion) {
    return std::visit(
        [&]<typename T>(T& held) { return Convert<T>::toScript(std::move(held), conversion); },
        value);
  }
  template <size_t kIndex = 0>
  static std::optional<Variant> fromScript(const IValue& value, Conversion& conversion) {
    using Alternative = Convert<std::variant_alternative_t<kIndex, Variant>>;
    if constexpr (kIndex + 1 < sizeof...(Alternatives)) {
      if (!internal::isAlternative(value, Alternative::type(conversion.types()))) {
        return fromScript<kIndex + 1>(value, conversion);
      }
    }
    // The fields of a record may turn out to fit no struct.
    const bool may_be_record = value.isDict() || value.isObject();
    if (may_be_record && !internal::isAlternative(value, Alternative::type(conversion.types()))) {
      conversion.fail(ExceptionKind::TypeError, "this value fits no alternative of the host's");
      return std::nullopt;
    }
    auto held = Alternative::fromScript(value, conversion);
    if (!held) return std::nullopt;
    return Variant(std::in_place_index<kIndex>, *std::move(held));
  }
};

template <typename... Elements>
struct Convert<std::tuple<Elements...>>
    : internal::ConvertTuple<std::tuple<Elements...>, Elements...> {};
template <typename First, typename Second>
struct Convert<std::pair<First, Second>>
    : internal::ConvertTuple<std::pair<First, Second>, First, Second> {};

// Containers are copied. These take the standard library's, Abseil's and the like.
template <internal::Sequence T>
struct Convert<T> : internal::ConvertElements<T> {
  using Element = Convert<typename T::value_type>;

  static TypePtr type(const HostTypes& types) { return ListType::create(Element::type(types)); }
  template <typename List>
  static IValue toScript(List&& list, Conversion& conversion) {
    return IValue::list(Convert::elementsOf(std::forward<List>(list), conversion),
                        Element::type(conversion.types()));
  }
};

template <internal::Set T>
struct Convert<T> : internal::ConvertElements<T> {
  using Element = Convert<typename T::value_type>;

  static TypePtr type(const HostTypes& types) { return setOf(Element::type(types)); }
  static IValue toScript(const T& set, Conversion& conversion) {
    return IValue::set(Convert::elementsOf(set, conversion), Element::type(conversion.types()));
  }
};

template <internal::Map T>
struct Convert<T> {
  static constexpr bool kIsContainer = true;
  using Key = Convert<typename T::key_type>;
  using Mapped = Convert<typename T::mapped_type>;

  static TypePtr type(const HostTypes& types) {
    return dictOf(Key::type(types), Mapped::type(types));
  }
  template <typename Dict>
  static IValue toScript(Dict&& dict, Conversion& conversion) {
    std::vector<IValue::DictEntry> entries;
    entries.reserve(dict.size());
    for (auto&& [key, value] : dict) {
      entries.emplace_back(Key::toScript(key, conversion),
                           Mapped::toScript(internal::forwardElement<Dict>(value), conversion));
    }
    return IValue::dict(std::move(entries), Key::type(conversion.types()),
                        Mapped::type(conversion.types()));
  }
  static std::optional<T> fromScript(const IValue& value, Conversion& conversion) {
    std::optional<T> dict(std::in_place);
    for (const IValue::DictEntry& entry : value.toDictRef()) {
      auto key = Key::fromScript(entry.first, conversion);
      auto mapped = Mapped::fromScript(entry.second, conversion);
      if (!key || !mapped) return std::nullopt;
      dict->emplace(*std::move(key), *std::move(mapped));
    }
    return dict;
  }
};

// Host and script own the object together. It is never null.
template <typename T>
struct Convert<std::shared_ptr<T>> {
  static TypePtr type(const HostTypes& types) { return types.find(kTypeKey<std::remove_cv_t<T>>); }
  static IValue toScript(const std::shared_ptr<T>& object, Conversion& conversion) {
    void* address = internal::erased(object.get());
    return conversion.wrap(
        kTypeKey<std::remove_cv_t<T>>,
        {.address = address, .owner = {object, address}, .is_const = std::is_const_v<T>});
  }
  static std::optional<std::shared_ptr<T>> fromScript(const IValue& value, Conversion& conversion) {
    const std::shared_ptr<void> object =
        conversion.share(value, !std::is_const_v<T>, kTypeKey<std::remove_cv_t<T>>);
    if (!object) return std::nullopt;
    return std::static_pointer_cast<T>(object);
  }
};

// The script takes the object over. It goes in that direction only.
template <typename T>
struct Convert<std::unique_ptr<T>> {
  static TypePtr type(const HostTypes& types) { return Convert<std::shared_ptr<T>>::type(types); }
  static IValue toScript(std::unique_ptr<T> object, Conversion& conversion) {
    return Convert<std::shared_ptr<T>>::toScript(std::move(object), conversion);
  }
};

template <typename T>
struct Convert<Borrowed<T>> {
  static TypePtr type(const HostTypes& types) { return Convert<std::shared_ptr<T>>::type(types); }
  static IValue toScript(Borrowed<T> borrowed, Conversion& conversion) {
    return conversion.wrap(
        kTypeKey<std::remove_cv_t<T>>,
        {.address = internal::erased(borrowed.object), .is_const = std::is_const_v<T>});
  }
};

// As an argument, in either direction, a pointer lends its object for the call. Null is None.
template <internal::BoundClass T>
struct Convert<T*> {
  static TypePtr type(const HostTypes& types) {
    return OptionalType::create(Convert<std::shared_ptr<T>>::type(types));
  }
  static IValue toScript(T* object, Conversion& conversion) {
    if (object == nullptr) return {};
    return conversion.lend(kTypeKey<std::remove_cv_t<T>>, internal::erased(object),
                           std::is_const_v<T>);
  }
  static std::optional<T*> fromScript(const IValue& value, Conversion& conversion) {
    if (value.isNone()) return nullptr;
    void* address = conversion.address(value, !std::is_const_v<T>, kTypeKey<std::remove_cv_t<T>>);
    if (address == nullptr) return std::nullopt;
    return static_cast<T*>(address);
  }
};

}  // namespace wick
