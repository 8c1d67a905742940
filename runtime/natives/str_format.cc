// `str.format` and `str.format_map`.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "wick/runtime/algorithms/format_spec.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/formatting.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/class_type.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

// `{name!conversion:spec}`.
struct Field {
  std::string_view name;
  std::optional<char32_t> conversion;
  std::string_view spec;
};

std::optional<size_t> asCount(std::string_view text) {
  const std::optional<size_t> count = consumeCount(text);
  return text.empty() ? count : std::nullopt;
}

// Removes and gives all that comes before the first of `stops`.
std::string_view consumeUntil(std::string_view& text, std::string_view stops) {
  const std::string_view front = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(front.size());
  return front;
}

// `.name` in a field. It reaches data, not properties.
Owned<> attributeOf(Vm& vm, Boxed value, std::string_view name) {
  if (const auto* member = value.cast<EnumMember>()) {
    if (name == "name") return vm.own(*member->name);
    if (name == "value") return vm.own(member->value);
  } else if (const auto* complex = value.cast<Complex>()) {
    if (name == "real") return vm.box(complex->value.real());
    if (name == "imag") return vm.box(complex->value.imag());
  } else if (const Layout* layout = classOf(value)) {
    WICK_TRY(vm.charge(layout->type->expect<ClassType>()->attributes().size()));
    if (const auto slot = layout->type->expect<ClassType>()->findAttribute(name)) {
      if (value.is<Tuple>()) return vm.own(value.as<Tuple>()[*slot]);
      return readField(vm, value.as<Object>(), *slot);
    }
    return vm.raise(ExceptionKind::NotImplementedError,
                    absl::StrCat("'", name, "' is not stored in the '", typeName(value),
                                 "' object, so only a literal format can look for it"));
  }
  return vm.raise(ExceptionKind::AttributeError,
                  absl::StrCat("'", typeName(value), "' object has no attribute '", name, "'"));
}

// `[key]` in a field.
Owned<> itemOf(Vm& vm, Boxed value, std::string_view key) {
  const std::optional<size_t> index = asCount(key);
  if (index == kTooManyDigits) {
    return raiseValueError(vm, "Too many decimal digits in format string");
  }
  if (const auto* dict = value.cast<Dict>()) {
    WICK_ASSIGN(const Owned<> boxed,
                index ? vm.box(static_cast<int64_t>(*index)) : Owned<>(Str::make(vm, key)));
    return dict->subscript(vm, boxed.get());
  }
  const auto* list = value.cast<List>();
  const auto* tuple = value.cast<Tuple>();
  const auto* text = value.cast<Str>();
  if (list == nullptr && tuple == nullptr && text == nullptr) {
    return raiseTypeError(vm, "'", typeName(value), "' object is not subscriptable");
  }
  const std::string kind = text != nullptr ? "string" : typeName(value);
  if (!index) return raiseTypeError(vm, kind, " indices must be integers or slices, not str");
  if (list != nullptr && *index < list->size) return list->get(vm, *index);
  if (tuple != nullptr && *index < tuple->size) return vm.own((*tuple)[*index]);
  if (text != nullptr && *index < text->length) return text->item(vm, *index);
  return vm.raise(ExceptionKind::IndexError, absl::StrCat(kind, " index out of range"));
}

class Formatter {
 public:
  Formatter(Vm& vm, const Tuple& positional, const Tuple& names, const Tuple& values)
      : vm_(vm), positional_(positional.items()), names_(names.items()), values_(values.items()) {}
  Formatter(Vm& vm, const Dict& mapping) : vm_(vm), mapping_(&mapping) {}

  Owned<Str> format(const Str& text) {
    WICK_TRY(vm_.chargeBytes(text.size));
    TextBuilder out(vm_);
    WICK_TRY(expand(out, text.view(), 0));
    return out.finish();
  }

 private:
  enum class Numbering : uint8_t { Undecided, Automatic, Manual };

  Result<> expand(TextBuilder& out, std::string_view text, int depth) {
    if (depth > 1) return raiseValueError(vm_, "Max string recursion exceeded");
    while (true) {
      WICK_TRY(out.append(consumeUntil(text, "{}")));
      if (text.empty()) return {};
      const std::string_view brace = text.substr(0, 1);
      text.remove_prefix(1);
      if (absl::ConsumePrefix(&text, brace)) {
        WICK_TRY(out.append(brace));
      } else if (brace == "}" || text.empty()) {
        return raiseValueError(vm_, "Single '", brace, "' encountered in format string");
      } else {
        WICK_ASSIGN(const Field field, consumeField(text));
        WICK_TRY(appendField(out, field, depth));
      }
    }
  }

  // `text` starts after the opening brace.
  Result<Field> consumeField(std::string_view& text) {
    size_t end = text.find_first_of("{}[:!");
    while (end != std::string_view::npos && text[end] == '[') {
      end = text.find_first_of("{}[:!", text.find(']', end));
    }
    if (end == std::string_view::npos) {
      return raiseValueError(vm_, "expected '}' before end of string");
    }
    if (text[end] == '{') return raiseValueError(vm_, "unexpected '{' in field name");
    Field field = {.name = text.substr(0, end)};
    if (text[end] == '!') {
      if (++end == text.size()) {
        return raiseValueError(vm_, "end of string while looking for conversion specifier");
      }
      field.conversion = utf8::next(text, end);
      if (end < text.size() && text[end] != ':' && text[end] != '}') {
        return raiseValueError(vm_, "expected ':' after conversion specifier");
      }
    }
    const size_t spec = end + (end < text.size() && text[end] == ':' ? 1 : 0);
    for (size_t open = 1; end < text.size(); ++end) {
      if (text[end] == '{') ++open;
      if (text[end] != '}' || --open != 0) continue;
      field.spec = text.substr(spec, end - spec);
      text.remove_prefix(end + 1);
      return field;
    }
    return raiseValueError(vm_, "unmatched '{' in format spec");
  }

  Result<> appendField(TextBuilder& out, const Field& field, int depth) {
    WICK_TRY(vm_.charge(1));
    WICK_ASSIGN(Owned<> value, evaluate(field.name));
    if (field.conversion) {
      WICK_ASSIGN(value, convert(value.get(), *field.conversion));
    }
    if (!absl::StrContains(field.spec, '{')) return appendFormatted(out, value.get(), field.spec);
    TextBuilder spec(vm_);
    WICK_TRY(expand(spec, field.spec, depth + 1));
    return appendFormatted(out, value.get(), spec.view());
  }

  Owned<Str> convert(Boxed value, char32_t conversion) {
    if (conversion == 's') return toStr(vm_, value);
    if (conversion == 'r') return toRepr(vm_, value);
    if (conversion == 'a') return toAscii(vm_, value);
    const std::string quoted = describeFormatCode(conversion);
    return raiseValueError(vm_, "Unknown conversion specifier ",
                           quoted.substr(1, quoted.size() - 2));
  }

  // A name such as `0.x[key]`.
  Owned<> evaluate(std::string_view name) {
    const std::string_view first = consumeUntil(name, ".[");
    const std::optional<size_t> index = asCount(first);
    WICK_ASSIGN(Owned<> value, first.empty() || index ? byPosition(index) : byName(first));
    while (!name.empty()) {
      const bool is_attribute = absl::ConsumePrefix(&name, ".");
      if (!is_attribute && !absl::ConsumePrefix(&name, "[")) {
        return raiseValueError(vm_, "Only '.' or '[' may follow ']' in format field specifier");
      }
      const std::string_view key = consumeUntil(name, is_attribute ? ".[" : "]");
      if (!is_attribute) absl::ConsumePrefix(&name, "]");
      if (key.empty()) return raiseValueError(vm_, "Empty attribute in format string");
      WICK_ASSIGN(
          value, is_attribute ? attributeOf(vm_, value.get(), key) : itemOf(vm_, value.get(), key));
    }
    return value;
  }

  Owned<> byPosition(std::optional<size_t> given) {
    if (given == kTooManyDigits) {
      return raiseValueError(vm_, "Too many decimal digits in format string");
    }
    const Numbering numbering = given ? Numbering::Manual : Numbering::Automatic;
    if (numbering_ != Numbering::Undecided && numbering_ != numbering) {
      constexpr std::string_view kManual = "manual field specification";
      constexpr std::string_view kAutomatic = "automatic field numbering";
      return raiseValueError(vm_, "cannot switch from ", given ? kAutomatic : kManual, " to ",
                             given ? kManual : kAutomatic);
    }
    numbering_ = numbering;
    if (mapping_ != nullptr) {
      return raiseValueError(vm_, "Format string contains positional fields");
    }
    const size_t index = given ? *given : next_index_++;
    if (index < positional_.size()) return vm_.own(positional_[index]);
    return vm_.raise(
        ExceptionKind::IndexError,
        absl::StrCat("Replacement index ", index, " out of range for positional args tuple"));
  }

  Owned<> byName(std::string_view name) {
    WICK_TRY(vm_.charge(names_.size()));
    for (size_t i = 0; i < names_.size(); ++i) {
      if (names_[i].as<Str>().view() == name) return vm_.own(values_[i]);
    }
    WICK_ASSIGN(const Owned<Str> key, Str::make(vm_, name));
    if (mapping_ == nullptr) return vm_.raise(ExceptionKind::KeyError, key.get());
    return mapping_->subscript(vm_, key.get());
  }

  Vm& vm_;
  std::span<const Boxed> positional_;
  std::span<const Boxed> names_;
  std::span<const Boxed> values_;
  const Dict* mapping_ = nullptr;
  Numbering numbering_ = Numbering::Undecided;
  size_t next_index_ = 0;
};

}  // namespace

WICK_NATIVE(StrFormat, [](Vm& vm, const Str& text, const Tuple& positional, const Tuple& names,
                          const Tuple& values) {
  return Formatter(vm, positional, names, values).format(text);
});
WICK_NATIVE(StrFormatMap, [](Vm& vm, const Str& self, const Dict& mapping) {
  return Formatter(vm, mapping).format(self);
});

}  // namespace wick::runtime
