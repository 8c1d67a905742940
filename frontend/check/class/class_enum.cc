#include "wick/frontend/check/class/class_enum.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/semantics/operators.h"
#include "wick/semantics/text.h"
#include "wick/types/types.h"

namespace wick::check {

void EnumReader::error(Code code, SourceRange range, std::string message) {
  class_.is_broken_ = true;
  class_.module().session().diagnostics().error(code, range, std::move(message));
}

void EnumReader::readMember(std::string_view name, const ast::Expr& expr) {
  Module& module = class_.module();
  ClassType& type = class_.type();
  std::optional<IValue> value =
      class_.isNamedIn(expr) ? std::nullopt : evaluateConstant(module, expr);
  if (value) requireDefinedEarlier(module, expr);
  if (expr.is<ast::Call>() && intrinsicOf(module, calleeOf(expr)) == Intrinsic::Auto) {
    value = base_ == Intrinsic::StrEnum ? IValue(absl::AsciiStrToLower(name)) : IValue(next_auto_);
  } else if (const auto* other = expr.dynCast<ast::Name>()) {
    const auto found = class_.enum_index_by_name_.find(module.name(other->symbol));
    if (found != class_.enum_index_by_name_.end()) value = type.enumMembers()[found->second].value;
  }
  if (!value)
    return error(Code::InvalidClass, expr.range, "the value of an enum member must be a constant");
  if (value->isInt() && value->toInt() < INT64_MAX)
    next_auto_ = std::max(next_auto_, value->toInt() + 1);
  // A second name for a value is an alias of the first.
  const auto [first, is_new] =
      index_by_value_.try_emplace(value->repr(), type.enumMembers().size());
  if (!class_.enum_index_by_name_.try_emplace(name, first->second).second) {
    error(Code::DuplicateDefinition, expr.range,
          absl::StrCat("this enum already has a member `", name, "`"));
  } else if (is_new) {
    class_.value_type_ =
        class_.value_type_ ? joinTypes(class_.value_type_, value->type()) : value->type();
    type.addEnumMember(name, *std::move(value));
  }
}

void EnumReader::addMethod(std::string_view name, std::vector<Parameter> parameters,
                           const TypePtr& result, ScriptFunction::Body body) {
  if (class_.findMethod(name) != nullptr) return;
  class_.addMethod(
      std::string(name),
      ScriptFunction::synthesize(class_, name, class_.range_, ScriptFunction::Flavor::Method,
                                 std::move(parameters), result, std::move(body)));
}

// The runtime knows nothing of IntEnum and StrEnum, so their members get methods to print, compare
// and sort.
void EnumReader::finish() {
  if (!class_.value_type_) class_.value_type_ = NeverType::get();
  if (class_.findMethod("__init__") != nullptr) {
    error(Code::Unsupported, class_.range_, "Wick doesn't support an enum with `__init__`");
  }
  if (class_.type().enumMembers().empty()) return;
  const Parameter self = class_.selfParameter();
  const auto value_of = [type = class_.value_type_](Context& context, size_t parameter) {
    return context.emit(Op::EnumValue, {&context.graph().inputs()[parameter]}, type);
  };
  if (base_ != Intrinsic::Enum && class_.findMethod("__str__") == nullptr) {
    const Parameter spec{"spec", class_.range_, ast::ParameterKind::Normal, StringType::get()};
    addMethod("__format__", {self, spec}, StringType::get(), [=](Context& c) {
      c.emitReturn(emitFormatField(c, value_of(c, 0), 0, &c.graph().inputs()[1]));
    });
    addMethod("__str__", {self}, StringType::get(),
              [=](Context& c) { c.emitReturn(emitStr(c, value_of(c, 0))); });
  }
  if (!class_.acts_as_value_) return;
  addMethod("__hash__", {self}, IntType::get(),
            [=](Context& c) { c.emitReturn(c.emit(Op::Hash, {value_of(c, 0)}, IntType::get())); });
  const Parameter other{"other", class_.range_, ast::ParameterKind::Normal, AnyType::get()};
  addMethod("__eq__", {self, other}, BoolType::get(), [=](Context& c) {
    c.emitReturn(c.emit(Op::Equal, {value_of(c, 0), &c.graph().inputs()[1]}, BoolType::get()));
  });
  addMethod("__bool__", {self}, BoolType::get(),
            [=](Context& c) { c.emitReturn(emitTruth(c, value_of(c, 0))); });
  addMethod("__lt__", {self, self}, BoolType::get(), [=](Context& c) {
    c.emitReturn(emitComparison(c, Comparison::Lt, value_of(c, 0), value_of(c, 1)));
  });
}

}  // namespace wick::check
