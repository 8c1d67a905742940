// `text % values`.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/match.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/formatting.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// The letter of each field. It is empty unless each field takes the next value, and only that.
std::string lettersOfFields(std::string_view format) {
  std::string letters;
  for (size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
    if (format.substr(++at).starts_with('%')) continue;
    at = format.find_first_not_of("-+ #.0123456789hlL", at);
    if (at == std::string_view::npos || format[at] == '(' || format[at] == '*') return {};
    letters += format[at];
  }
  return letters;
}

// Null unless the field wants a number, and the value may be an object that can give one.
Value* numberForField(Emitter& emitter, char letter, const Operand& value) {
  if (absl::StrContains("diu", letter))
    return numberByMethod(emitter, value, "__int__", IntType::get());
  return absl::StrContains("eEfFgG", letter)
             ? numberByMethod(emitter, value, "__float__", FloatType::get())
             : nullptr;
}

Value* withNumbersForFields(Emitter& emitter, std::string_view letters, Value* values) {
  if (!values->type()->is<TupleType>()) {
    Value* number = letters.size() == 1 ? numberForField(emitter, letters[0], values) : nullptr;
    return number != nullptr ? number : values;
  }
  const TypeArrayRef types = values->type()->containedTypes();
  const auto is_plain = [](const TypePtr& type) {
    return type->numberRank() != NumberRank::None || type->is<StringType>();
  };
  if (types.size() != letters.size() || std::ranges::all_of(types, is_plain)) return values;
  std::vector<Operand> items = emitTupleElements(emitter, values);
  for (size_t i = 0; i < items.size(); ++i) {
    if (Value* number = numberForField(emitter, letters[i], items[i])) items[i] = number;
  }
  return emitTuple(emitter, items);
}

}  // namespace

Value* emitPercent(Emitter& emitter, Value* text, Value* values) {
  const std::string letters = lettersOfFields(constantString(text).value_or(""));
  return emitter.emit(Op::StrPercent,
                      {text, withNumbersForFields(emitter, letters, withoutAssumption(values))},
                      StringType::get());
}

}  // namespace wick
