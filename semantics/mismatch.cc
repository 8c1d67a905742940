// The report of a value that doesn't fit a type, with advice on what to write instead.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/resolver/sugared_value.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"
#include "wick/types/why_not.h"

namespace wick {
namespace {

// Whether `int(...)` or `float(...)` could read this str.
bool maySpellNumber(const Value* text) {
  const std::optional<std::string_view> known = constantString(text);
  return !known || std::ranges::any_of(*known, absl::ascii_isdigit);
}

// What to type so that a value fits; empty if nothing comes to mind.
std::string conversionAdvice(const Value* value, const TypePtr& to) {
  const TypePtr& from = value->type();
  const auto convert_with = [](std::string_view function) {
    return absl::StrCat("convert it with `", function, "(...)`");
  };
  const auto is_enum = [](const TypePtr& type) {
    return type->is<ClassType>() && type->expect<ClassType>()->isEnum();
  };
  const bool is_number = isNumber(from) || from->isSubtypeOf(NumberType::get());
  const bool wants_number = isNumber(to) && !to->is<NumberType>();
  if (from->is<NoneType>()) {
    return absl::StrCat("to allow None, declare it as ", quoted(OptionalType::create(to)));
  }
  if (from->is<FloatType>() && to->is<IntType>()) {
    return "convert it with `int(...)` or `round(...)`; to divide ints and get an int, use `//`";
  }
  if (from->is<StringType>() && to->is<BytesType>()) return "encode it, with `.encode()`";
  if (isBytesLike(*from) && to->is<StringType>()) return "decode it, with `.decode()`";
  if (is_number && to->is<BoolType>()) return "compare it, as in `x != 0`";
  if (is_number && (to->is<StringType>() || to->is<IntType>())) {
    return convert_with(to->annotation_str());
  }
  if (wants_number && !to->is<BoolType>() && from->is<StringType>() && maySpellNumber(value)) {
    return absl::StrCat("if it spells a number, ", convert_with(to->annotation_str()));
  }
  if (from->is<TensorType>() && wants_number) return convert_with(to->annotation_str());
  if (is_enum(from) && (to->is<IntType>() || to->is<StringType>())) {
    return "an enum member is not its value: write `.value` or `.name` after it";
  }
  if (is_enum(to) && (is_number || from->is<StringType>())) {
    return absl::StrCat("name a member, or find one by its value with `", to->repr_str(), "(...)`");
  }
  if (from->is<FutureType>() && from->containedType(0)->isSubtypeOf(to)) {
    return "call `.wait()` to get its result";
  }
  if (to->is<ListType>() && (from->is<TupleType>() || from->is<SetType>())) {
    return convert_with("list");
  }
  if (from->is<ListType>() && to->is<VarTupleType>()) return convert_with("tuple");
  if (from->is<ListType>() && to->is<TupleType>()) {
    return "a list's length isn't known: unpack it first, as in `a, b = ...`";
  }
  if (from->is<TupleType>() && from->containedTypeSize() > 0 && from->containedType(0) == to) {
    return "take one element, as with `[0]`, or unpack it";
  }
  if (to->is<TupleType>() && to->containedTypeSize() == 1 && to->containedType(0) == from) {
    return "a tuple of one element needs a comma: `(x,)`";
  }
  if (from->is<ObjectType>()) return "test it with `isinstance` first";
  if (to->is<ListType>() && seenAs(*from, Abstract::Iterable) && from->is<AbstractType>())
    return convert_with("list");
  return {};
}

}  // namespace

Diagnostic& reportMismatch(Emitter& emitter, const Operand& operand, const TypePtr& to,
                           std::string_view place, Code code) {
  const TypePtr from = operand.value != nullptr ? operand.value->type() : nullptr;
  const bool only_none_misfits =
      from && from->isUnionType() && NoneType::get()->isSubtypeOf(from) &&
      typeFits(subtractTypes(from, {NoneType::get()}), to, Leniency::Implicit);
  Diagnostic& error = emitter.error(
      only_none_misfits ? Code::MaybeNone : code, operand.range,
      absl::StrCat("expected ", quoted(to), " for ", place, ", found ", describe(operand)));
  if (!from) {
    const SugaredValue::Role role = operand.sugar->role();
    if (role == SugaredValue::Role::Function) error.help("to call it, add `(...)`");
    if (role == SugaredValue::Role::Sequence || role == SugaredValue::Role::Iterator ||
        role == SugaredValue::Role::View) {
      error.help("to keep its items, convert it with `list(...)`");
    }
    return error;
  }
  error.label(error.range, absl::StrCat("this is ", quoted(from)));
  const std::string_view name = testableName(emitter, operand);
  std::string cure = conversionAdvice(operand.value, to);
  const std::optional<WhyNot> why = whyNotSubtype(from, to);
  // Where the whole types are simply different, the message has said it all.
  if (why && (!why->path.empty() ||
              (why->rule != WhyNot::Rule::Unrelated && why->rule != WhyNot::Rule::NoMemberFits))) {
    WhyNot::Explanation explanation = why->explain(name);
    for (std::string& reason : explanation.reasons) error.note(std::move(reason));
    if (cure.empty()) cure = std::move(explanation.cure);
  }
  const bool wants_container = to->is<ListType>() || to->is<SetType>() || to->is<DictType>();
  if (from->is<NoneType>() && wants_container && operand.range.valid() && name != "None" &&
      name != "return") {
    error.note("a method that changes a container in place, like `sort` or `append`, gives None");
    cure = "call it on a line of its own, and then use the container";
  }
  if (!cure.empty()) error.help(std::move(cure));
  emitter.explainType(error, operand);
  return error;
}

}  // namespace wick
