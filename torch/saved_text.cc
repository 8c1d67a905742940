#include "wick/torch/saved_text.h"

#include <optional>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/text.h"
#include "wick/torch/operators.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

Value* concatenate(Emitter& emitter, Builder::Inputs texts) {
  return emitter.emit(Op::StrConcat, texts, StringType::get());
}

Value* listOfTexts(Emitter& emitter, SugaredValue& library, Builder::Inputs values) {
  std::vector<Value*> texts;
  texts.reserve(values.size());
  for (Value* value : values) texts.push_back(emitSavedText(emitter, library, value));
  return emitter.emit(Op::ListConstruct, texts, ListType::create(StringType::get()));
}

Value* bracketed(Emitter& emitter, std::string_view open, Value* texts, std::string_view close) {
  Value* joined =
      emitMethodCall(emitter, emitter.string(", "), "join", {.positional = {texts}}).value;
  return concatenate(emitter, {emitter.string(open), joined, emitter.string(close)});
}

std::optional<std::vector<Value*>> tupleParts(Emitter& emitter, Value* value) {
  const std::optional<std::vector<Operand>> elements = staticElements(emitter, value);
  if (!elements) return std::nullopt;
  std::vector<Value*> parts;
  for (const Operand& element : *elements) parts.push_back(valueOf(emitter, element));
  return parts;
}

Value* containerText(Emitter& emitter, SugaredValue& library, Value* container) {
  const bool is_dict = container->type()->is<DictType>();
  Collector texts(emitter, TypeKind::ListType, ListType::create(StringType::get()));
  forEach(emitter, container, {}, [&](const Operand& item) {
    Value* text = emitSavedText(emitter, library, valueOf(emitter, item));
    if (is_dict) {
      Value* mapped = valueOf(emitter, emitGetItem(emitter, container, item));
      text = concatenate(emitter,
                         {text, emitter.string(": "), emitSavedText(emitter, library, mapped)});
    }
    texts.add(text);
  });
  return bracketed(emitter, is_dict ? "{" : "[", texts.finish(), is_dict ? "}" : "]");
}

}  // namespace

Value* callSaved(Emitter& emitter, SugaredValue& library, std::string_view name,
                 Builder::Inputs inputs) {
  const std::vector<Operand> operands(inputs.begin(), inputs.end());
  return valueOf(emitter, library.member(name)->call(emitter, {.positional = operands}));
}

Value* emitSavedText(Emitter& emitter, SugaredValue& library, Value* value) {
  const TypePtr& type = value->type();
  if (isPoison(type) || emitter.mustStop()) return emitter.poison();
  if (type->isUnionType()) {
    return forEachAlternative(
        emitter, value, [&](Value* member) { return emitSavedText(emitter, library, member); });
  }
  if (type->is<FloatType>()) return callSaved(emitter, library, "float_text", {value});
  if (type->isTop() || type->is<NumberType>() || type->is<ComplexType>()) {
    return callSaved(emitter, library, "any_text", {value});
  }
  if (type->is<TensorType>()) return callOperator(emitter, "wick::saved_text", {value});
  if (type->is<ListType>() || type->is<DictType>()) return containerText(emitter, library, value);
  if (const std::optional<std::vector<Value*>> parts = tupleParts(emitter, value)) {
    return bracketed(emitter, "(", listOfTexts(emitter, library, *parts),
                     parts->size() == 1 ? ",)" : ")");
  }
  if (const auto* as_class = type->cast<ClassType>(); as_class != nullptr && as_class->isEnum()) {
    return concatenate(emitter,
                       {emitter.string(absl::StrCat("Enum<", as_class->qualifiedName(), ".")),
                        emitGetAttr(emitter, value, "name", {}).value, emitter.string(">")});
  }
  return emitStr(emitter, value);
}

Value* emitSavedFormat(Emitter& emitter, SugaredValue& library, Builder::Inputs inputs) {
  return callSaved(emitter, library, "format_texts",
                   {inputs[0], listOfTexts(emitter, library, inputs.subspan(1))});
}

Value* emitSavedPercentFormat(Emitter& emitter, SugaredValue& library, Builder::Inputs inputs) {
  std::vector<Value*> values(inputs.begin() + 1, inputs.end());
  if (values.size() == 1) values = tupleParts(emitter, values[0]).value_or(values);
  const TypePtr number = OptionalType::create(FloatType::get());
  std::vector<Value*> numbers;
  for (Value* value : values) {
    const bool is_number = !value->type()->isTop() && fits(value, number, Leniency::Implicit);
    numbers.push_back(is_number ? tryConvert(emitter, value, number, Leniency::Implicit)
                                : emitter.none());
  }
  return callSaved(emitter, library, "format_percent",
                   {inputs[0], listOfTexts(emitter, library, values),
                    emitter.emit(Op::ListConstruct, numbers, ListType::create(number))});
}

}  // namespace wick::torch
