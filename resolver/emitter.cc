#include "wick/resolver/emitter.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/ir/compilation_unit.h"
#include "wick/resolver/sugared_value.h"
#include "wick/types/types.h"

namespace wick {

Diagnostic& Emitter::error(Code code, SourceRange range, std::string message) {
  return function().unit().diagnostics().error(code, range.valid() ? range : this->range(),
                                               std::move(message));
}

Value* Emitter::poison() { return emit(Op::Constant, {}, ErrorType::get()); }

void Emitter::raise(std::string_view exception_class, Value* message) {
  Value* exception = emit(Op::CreateObject, {}, findExceptionClass(exception_class));
  perform(Op::SetAttr, {exception, message != nullptr ? tuple({message}) : tuple({})});
  terminate(Op::Raise, {exception});
}

std::string quoted(const TypePtr& type) {
  constexpr size_t kLongest = 400;
  std::string text = type->annotation_str();
  if (text.size() > kLongest) {
    // Cut at a comma, which is never inside a character.
    text.resize(std::min(text.size(), text.find(',', kLongest)));
    text += ", ...";
  }
  return absl::StrCat("`", text, "`");
}

std::string describe(const Operand& operand) {
  return operand.value != nullptr ? quoted(operand.value->type()) : operand.sugar->kind();
}

}  // namespace wick
