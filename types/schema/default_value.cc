#include "types/schema/default_value.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "fmt/format.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// `container` is a list type or a tuple type.
std::optional<IValue> conformElements(ArrayRef<IValue> literals, const Type& container) {
  const bool is_fixed = container.is<TupleType>();
  if (is_fixed && container.containedTypeSize() != literals.size()) return std::nullopt;
  std::vector<IValue> values;
  for (size_t i = 0; i < literals.size(); ++i) {
    std::optional<IValue> value =
        conformLiteral(literals[i], container.containedType(is_fixed ? i : 0));
    if (!value) return std::nullopt;
    values.push_back(*std::move(value));
  }
  if (!container.is<ListType>()) return IValue::tuple(std::move(values));
  return IValue::list(std::move(values), container.containedType(0));
}

// A whole number keeps a bare point, and any other has 17 digits.
void appendFloat(std::string& out, double value) {
  if (std::fabs(value) < 0x1p63 && value == std::trunc(value)) {
    absl::StrAppend(&out, static_cast<int64_t>(value), ".");
  } else {
    fmt::format_to(std::back_inserter(out), "{:.17g}", value);
  }
}

void appendEscaped(std::string& out, std::string_view text) {
  constexpr std::string_view kSpecial = "\\'\"\a\b\f\n\r\t\v";
  constexpr std::string_view kLetters = "\\'\"abfnrtv";
  for (const char c : text) {
    if (const size_t special = kSpecial.find(c); special != std::string_view::npos) {
      out += {'\\', kLetters[special]};
    } else if (absl::ascii_isprint(c)) {
      out += c;
    } else {
      fmt::format_to(std::back_inserter(out), "\\{:03o}", static_cast<unsigned char>(c));
    }
  }
}

void appendValue(std::string& out, const IValue& value, size_t depth);

void appendElements(std::string& out, ArrayRef<IValue> elements, size_t depth) {
  for (const IValue& element : elements) {
    if (&element != elements.begin()) out += ", ";
    appendValue(out, element, depth + 1);
  }
}

// Strings have no quotes here, since PyTorch gives them none.
void appendValue(std::string& out, const IValue& value, size_t depth) {
  if (depth > kMaxTypeDepth) {
    out += "...";
  } else if (value.isDouble()) {
    appendFloat(out, value.toDouble());
  } else if (value.isComplexDouble()) {
    appendFloat(out, value.toComplexDouble().real());
    out += value.toComplexDouble().imag() < 0 ? '-' : '+';
    appendFloat(out, std::fabs(value.toComplexDouble().imag()));
    out += 'j';
  } else if (value.isString() || value.isDevice()) {
    appendEscaped(out, value.isString() ? value.toStringRef() : value.toDeviceName());
  } else if (value.isEnum()) {
    absl::StrAppend(&out, "Enum<", value.repr(), ">");
  } else if (value.isList()) {
    out += '[';
    appendElements(out, value.elements(), depth);
    out += ']';
  } else if (value.isTuple() || (value.isObject() && value.classType()->isNamedTuple())) {
    out += '(';
    appendElements(out, value.elements(), depth);
    out += value.elements().size() == 1 ? ",)" : ")";
  } else if (value.isDict()) {
    out += '{';
    for (const IValue::DictEntry& entry : value.toDictRef()) {
      if (&entry != value.toDictRef().begin()) out += ", ";
      appendValue(out, entry.first, depth + 1);
      out += ": ";
      appendValue(out, entry.second, depth + 1);
    }
    out += '}';
  } else {
    out += value.repr();
  }
}

bool repeatsOneInt(const IValue& value) {
  if (!value.isList() || value.elements().size() < 2) return false;
  const ArrayRef<IValue> elements = value.elements();
  return std::ranges::all_of(elements, [&](const IValue& each) { return each == elements[0]; });
}

}  // namespace

std::optional<IValue> conformLiteral(const IValue& literal, const TypePtr& type,
                                     std::optional<int32_t> n) {
  if (type->is<AnyType>() || type->is<VarType>()) return literal;
  const bool is_sequence = literal.isList() || literal.isTuple();
  if (!is_sequence && literal.type()->isSubtypeOf(type)) return literal;
  for (const TypePtr& member : alternativesOf(type)) {
    std::optional<IValue> value;
    if (member->is<ListType>() && !is_sequence && n) {
      value = conformElements(std::vector<IValue>(*n, literal), *member);
    } else if (is_sequence &&
               (member->is<ListType>() || member->is<TupleType>() || member->is<VarTupleType>())) {
      value = conformElements(literal.elements(), *member);
    } else if (member->is<DeviceObjType>() && literal.isString()) {
      value = IValue::device(literal.toStringRef());
    } else if ((member->is<FloatType>() && literal.isInt()) ||
               (member->is<ComplexType>() && (literal.isInt() || literal.isDouble()))) {
      value = literal;  // It stays as written, to print as written.
    }
    if (value) return value;
  }
  return std::nullopt;
}

void appendDefault(std::string& out, const Argument& argument) {
  const IValue& value = *argument.default_value();
  const TypePtr& type = argument.real_type();
  if (value.isString() && type->isSubtypeOf(OptionalType::create(StringType::get()))) {
    out += '"';
    appendEscaped(out, value.toStringRef());
    out += '"';
  } else if (type == ListType::ofInts() && repeatsOneInt(value)) {
    appendValue(out, value.elements()[0], 0);
  } else {
    appendValue(out, value, 0);
  }
}

}  // namespace wick
