#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/c/support.h"
#include "wick/types/ivalue.h"
#include "wick/wick.h"
#include "wick/wick_c.h"

using wick::IValue;
using wick::c_api::newValue;
using wick::c_api::orNull;
using wick::c_api::unwrap;
using wick::c_api::view;

namespace {

template <typename... Arguments>
wick_value* make(Arguments... arguments) {
  return orNull([&] { return newValue(IValue(arguments...)); });
}

bool hasElements(const IValue& value) {
  return value.isList() || value.isTuple() || value.isSet() || value.isObject();
}

}  // namespace

wick_value* wick_none() { return make(); }
wick_value* wick_bool(bool value) { return make(value); }
wick_value* wick_int(int64_t value) { return make(value); }
wick_value* wick_float(double value) { return make(value); }
wick_value* wick_str(const char* text, size_t size) { return make(std::string_view(text, size)); }
wick_value* wick_bytes(const void* data, size_t size) {
  return orNull([&] { return newValue(IValue::bytes({static_cast<const char*>(data), size})); });
}
wick_value* wick_value_copy(const wick_value* value) { return make(unwrap(value)); }
void wick_value_free(wick_value* value) { delete reinterpret_cast<IValue*>(value); }

wick_value* wick_container(wick_kind kind, const wick_value* const* items, size_t count) {
  return orNull([&]() -> wick_value* {
    if (kind == WICK_DICT && count % 2 == 0) {
      std::vector<IValue::DictEntry> entries;
      for (size_t i = 0; i < count; i += 2) {
        entries.emplace_back(unwrap(items[i]), unwrap(items[i + 1]));
      }
      return newValue(IValue::dict(std::move(entries)));
    }
    std::vector<IValue> elements;
    elements.reserve(count);
    for (size_t i = 0; i < count; ++i) elements.push_back(unwrap(items[i]));
    if (kind == WICK_LIST) return newValue(IValue::list(std::move(elements)));
    if (kind == WICK_SET) return newValue(IValue::set(std::move(elements)));
    return kind == WICK_TUPLE ? newValue(IValue::tuple(std::move(elements))) : nullptr;
  });
}

wick_kind wick_value_kind(const wick_value* value) {
  switch (unwrap(value).tag()) {
    case IValue::Tag::None:
      return WICK_NONE;
    case IValue::Tag::Bool:
      return WICK_BOOL;
    case IValue::Tag::Int:
      return WICK_INT;
    case IValue::Tag::Double:
      return WICK_FLOAT;
    case IValue::Tag::String:
      return WICK_STR;
    case IValue::Tag::Bytes:
      return WICK_BYTES;
    case IValue::Tag::List:
      return WICK_LIST;
    case IValue::Tag::Tuple:
      return WICK_TUPLE;
    case IValue::Tag::Set:
      return WICK_SET;
    case IValue::Tag::Dict:
      return WICK_DICT;
    case IValue::Tag::Object:
      return WICK_OBJECT;
    case IValue::Tag::Opaque:
      return wick::internal::HandleAccess::isHandle(unwrap(value)) ? WICK_HANDLE : WICK_POINTER;
    default:
      return WICK_OTHER;
  }
}

bool wick_value_bool(const wick_value* value) {
  return unwrap(value).isBool() && unwrap(value).toBool();
}

int64_t wick_value_int(const wick_value* value) {
  return unwrap(value).isInt() || unwrap(value).isBool() ? unwrap(value).toInt() : 0;
}

double wick_value_float(const wick_value* value) {
  const IValue& number = unwrap(value);
  const bool is_real = number.isDouble() || number.isInt() || number.isBigInt() || number.isBool();
  return is_real ? number.toDouble() : 0;
}

const char* wick_value_str(const wick_value* value, size_t* size) {
  const std::string* text = unwrap(value).isString() ? &unwrap(value).toStringRef() : nullptr;
  if (size != nullptr) *size = text != nullptr ? text->size() : 0;
  return text != nullptr ? text->c_str() : nullptr;
}

const void* wick_value_bytes(const wick_value* value, size_t* size) {
  const std::string* bytes = unwrap(value).isBytes() ? &unwrap(value).toBytesRef() : nullptr;
  if (size != nullptr) *size = bytes != nullptr ? bytes->size() : 0;
  return bytes != nullptr ? bytes->data() : nullptr;
}

size_t wick_value_size(const wick_value* value) {
  if (unwrap(value).isDict()) return unwrap(value).toDictRef().size();
  return hasElements(unwrap(value)) ? unwrap(value).elements().size() : 0;
}

const wick_value* wick_value_item(const wick_value* value, size_t index) {
  if (index >= wick_value_size(value)) return nullptr;
  const IValue& container = unwrap(value);
  return view(container.isDict() ? container.toDictRef()[index].second
                                 : container.elements()[index]);
}

const wick_value* wick_value_key(const wick_value* value, size_t index) {
  if (!unwrap(value).isDict() || index >= wick_value_size(value)) return nullptr;
  return view(unwrap(value).toDictRef()[index].first);
}

void* wick_value_pointer(const wick_value* value) {
  return wick_value_kind(value) == WICK_POINTER ? unwrap(value).toOpaque().get() : nullptr;
}

wick_value* wick_value_repr(const wick_value* value) {
  return orNull([&] { return newValue(unwrap(value).repr()); });
}
