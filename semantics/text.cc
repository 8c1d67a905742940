#include "wick/semantics/text.h"

#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/formatting.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// The letters that may end a format spec for this type. Null if the spec is for the runtime or the
// type itself to judge, and empty if the type takes no spec at all.
std::optional<std::string_view> presentationsOf(const TypePtr& type) {
  switch (type->kind()) {
    case TypeKind::StringType:
      return "s";
    case TypeKind::BoolType:
    case TypeKind::IntType:
      return "bcdoxXneEfFgG%";
    case TypeKind::FloatType:
      return "eEfFgGn%";
    case TypeKind::ComplexType:
      return "eEfFgGn";
    case TypeKind::BytesType:
    case TypeKind::ByteArrayType:
    case TypeKind::ListType:
    case TypeKind::DictType:
    case TypeKind::SetType:
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
      return "";
    default:
      return std::nullopt;
  }
}

bool checkSpec(Emitter& emitter, const Operand& operand, std::string_view spec) {
  if (mayBeNone(operand)) {
    reportMaybeNone(emitter, operand, "given a format spec");
    return false;
  }
  const std::optional<std::string_view> allowed = presentationsOf(operand.value->type());
  if (!allowed || isReported(operand)) return true;
  // A fill character is always followed by an alignment, so a last letter is the presentation.
  const char last = spec.back();
  const bool has_presentation = absl::ascii_isalpha(last) || last == '%';
  if (!allowed->empty() &&
      (!has_presentation || last == 'z' || absl::StrContains(*allowed, last))) {
    return true;
  }
  Diagnostic& diagnostic =
      emitter.error(Code::InvalidFormat, operand.range,
                    absl::StrCat("the format spec `", spec, "` doesn't suit ", describe(operand)));
  if (allowed->empty()) {
    diagnostic.help("to pad its text, put `!s` before the colon: `{value!s:>10}`");
  } else if (hasKind(operand, TypeKind::FloatType) && last == 'd') {
    diagnostic.help("`d` is for ints: `.0f` shows a float without its fraction");
  } else {
    diagnostic.note(absl::StrCat("a spec for ", describe(operand), " may end in ",
                                 allowed->size() == 1 ? "`" : "one of the letters `", *allowed,
                                 "`"));
  }
  return false;
}

Value* applyConversion(Emitter& emitter, const Operand& operand, char conversion) {
  if (conversion == 's') return emitStr(emitter, operand);
  if (conversion == 'r') return emitRepr(emitter, operand);
  return emitter.emit(Op::Ascii, {withoutAssumption(valueOf(emitter, operand))}, StringType::get());
}

Value* formatValue(Emitter& emitter, const Operand& operand, Value* spec) {
  const TypePtr& text = StringType::get();
  const bool has_spec = spec != nullptr && constantString(spec) != "";
  if (const auto method = SpecialMethod::find(emitter, operand, "__format__")) {
    return convert(emitter, method->call({has_spec ? spec : emitter.string("")}), text,
                   [] { return "the result of `__format__`"; });
  }
  const Operand value(withoutAssumption(valueOf(emitter, operand)), operand.range);
  if (!has_spec && !mayHaveMethod(emitter, value, "__format__")) return emitStr(emitter, value);
  return emitter.emit(Op::Format, {value.value, has_spec ? spec : emitter.string("")}, text);
}

}  // namespace

Value* emitStr(Emitter& emitter, const Operand& operand) {
  const TypePtr& text = StringType::get();

  Value* value = withoutAssumption(valueOf(emitter, operand));
  const TypePtr& type = value->type();
  if (type->is<StringType>()) return value;
  if (type->is<IntType>() || type->is<FloatType>())
    return emitter.emit(Op::NumberToStr, {value}, text);
  if (const auto method = SpecialMethod::find(emitter, value, "__str__")) {
    return method->callFor(text);
  }
  // The runtime can't call the methods that a host or a resolver supplies.
  if (type->is<OptionalType>() && hasSpecialMethod(emitter, type->containedType(0), "__str__")) {
    return forEachAlternative(emitter, value,
                              [&](Value* member) { return emitStr(emitter, member); });
  }
  return emitter.emit(Op::Str, {value}, text);
}

Value* emitRepr(Emitter& emitter, const Operand& operand) {
  const TypePtr& text = StringType::get();
  if (const auto method = SpecialMethod::find(emitter, operand, "__repr__")) {
    return method->callFor(text);
  }
  return emitter.emit(Op::Repr, {withoutAssumption(valueOf(emitter, operand))}, text);
}

Value* emitUncheckedField(Emitter& emitter, const Operand& operand, char conversion, Value* spec) {
  if (conversion == 0) return formatValue(emitter, operand, spec);
  return formatValue(emitter, applyConversion(emitter, operand, conversion), spec);
}

Value* emitFormatField(Emitter& emitter, const Operand& operand, char conversion, Value* spec) {
  const std::string_view constant = spec != nullptr ? constantString(spec).value_or("") : "";
  if (constant.empty()) return emitUncheckedField(emitter, operand, conversion, spec);
  const Operand shown(
      conversion != 0 ? applyConversion(emitter, operand, conversion) : valueOf(emitter, operand),
      operand.range);
  return checkSpec(emitter, shown, constant) ? formatValue(emitter, shown, spec) : emitter.poison();
}

Value* emitJoined(Emitter& emitter, Builder::Inputs pieces) {
  if (pieces.empty()) return emitter.string("");
  return pieces.size() == 1 ? pieces[0] : emitter.emit(Op::StrConcat, pieces, StringType::get());
}

}  // namespace wick
