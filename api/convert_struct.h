#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "wick/api/convert.h"
#include "wick/types/host_struct.h"

namespace wick {

template <typename Struct, typename T>
struct StructField {
  using Type = T;

  std::string_view name;
  T Struct::* member;
};
template <typename Struct, typename T>
StructField(const char*, T Struct::*) -> StructField<Struct, T>;

// Copies a plain struct to and from a script's dataclass, NamedTuple or TypedDict, field by field:
//
//   template <>
//   struct wick::Convert<Stats> : ConvertStruct<Stats> {
//     static constexpr std::string_view kName = "Stats";
//     static constexpr std::tuple kFields = {StructField{"health", &Stats::health},
//                                            StructField{"speed", &Stats::speed}};
//   };
//
// Where the script declares no type for it, it is a tuple with named fields. It can't hold itself.
template <typename T>
struct ConvertStruct {
  static TypePtr type(const HostTypes& types) {
    thread_local bool is_inside = false;
    if (is_inside) return ErrorType::get();
    struct Inside {
      Inside() { is_inside = true; }
      ~Inside() { is_inside = false; }
    } const inside;
    const auto make = [&]<typename... Fields>(const Fields&... fields) {
      return TupleType::createNamed(
          Convert<T>::kName, std::vector<std::string>{std::string(fields.name)...},
          std::vector<TypePtr>{Convert<typename Fields::Type>::type(types)...});
    };
    return std::apply(make, Convert<T>::kFields);
  }

  static IValue toScript(const T& value, Conversion& conversion) {
    const auto convert = [&]<typename... Fields>(const Fields&... fields) {
      return std::vector<IValue>{
          Convert<typename Fields::Type>::toScript(value.*fields.member, conversion)...};
    };
    return IValue::tuple(std::apply(convert, Convert<T>::kFields), type(conversion.types()));
  }

  static std::optional<T> fromScript(const IValue& value, Conversion& conversion) {
    std::string why_not;
    const std::optional<IValue> checked = structFor(value, type(conversion.types()), why_not);
    if (!checked) {
      conversion.fail(ExceptionKind::TypeError, why_not);
      return std::nullopt;
    }
    T result = {};
    const IValue* next = checked->elements().data();
    const auto take = [&]<typename Field>(const Field& field) {
      static_assert(!internal::kIsView<typename Field::Type>,
                    "this field would point into a script's value after that is gone");
      auto own = Convert<typename Field::Type>::fromScript(*next++, conversion);
      if (!own) return false;
      result.*field.member = *std::move(own);
      return true;
    };
    const auto take_all = [&](const auto&... fields) { return (take(fields) && ...); };
    if (!std::apply(take_all, Convert<T>::kFields)) return std::nullopt;
    return result;
  }
};

}  // namespace wick
