// The constructors of dataclasses and NamedTuples, and the methods that an interface requires.

#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/annotation.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/script_class.h"
#include "wick/frontend/check/static_value.h"
#include "wick/frontend/check/top_level.h"
#include "wick/resolver/access.h"
#include "wick/resolver/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// `field(default_factory=f)`: each use calls `f`.
class FactoryDefault final : public SugaredValue {
 public:
  explicit FactoryDefault(ScriptFunction& factory) : factory_(factory) {}

  std::string kind() const override { return "a default"; }
  Value* asValue(Emitter& emitter, const TypePtr&) override {
    return factory_.call(emitter, {}).value;
  }

 private:
  ScriptFunction& factory_;
};

ScriptFunction& synthesizeFactory(ScriptClass& owner, const ast::Expr& factory,
                                  const TypePtr& type) {
  return ScriptFunction::synthesize(
      owner, "<default_factory>", factory.range, ScriptFunction::Flavor::StaticMethod, {}, type,
      [&factory, type](Context& context) {
        openFunctionScope(context, nullptr, {}, {}, {});
        Operand made = emitCall(context, checkExpr(context, factory), {.expected = type});
        made = finishOperand(context, std::move(made), factory.range);
        context.emitReturn(convert(context, made, type, [] { return "this field"; }));
      });
}

}  // namespace

Parameter ScriptClass::parameterFor(const Field& field) {
  Attribute& attribute = *findAttribute(field.name);
  if (!attribute.type) {
    attribute.type =
        attribute.annotation != nullptr
            ? evaluateAnnotation(attribute.owner->module_, *attribute.annotation, type_)
            : AnyType::get();
  }
  Parameter parameter{
      field.name, field.range,
      is_keyword_only_ ? ast::ParameterKind::KeywordOnly : ast::ParameterKind::Normal,
      attribute.type};
  Module& home = field.owner->module_;
  const ast::Expr* value = field.value;
  const auto* call = value != nullptr ? value->dynCast<ast::Call>() : nullptr;
  if (call != nullptr && intrinsicOf(home, *call->func) == Intrinsic::Field) {
    value = nullptr;
    for (const ast::Argument& option : call->args) {
      const std::string_view name = home.name(option.name);
      if (name == "default") {
        value = option.value;
      } else if (name == "default_factory") {
        parameter.computed_default = std::make_shared<FactoryDefault>(
            synthesizeFactory(*field.owner, *option.value, parameter.type));
      } else {
        home.session()
            .diagnostics()
            .error(Code::Unsupported, option.range(), "Wick doesn't support this option of `field`")
            .note("it takes `default` and `default_factory`");
      }
    }
  }
  if (value == nullptr) return parameter;
  if (const std::optional<IValue> constant = evaluateConstant(home, *value)) {
    parameter.constant_default = constantAs(*constant, parameter.type);
  }
  if (parameter.constant_default) return parameter;
  if (type_->isDataclass() &&
      (value->is<ast::List>() || value->is<ast::Dict>() || value->is<ast::Set>())) {
    home.session()
        .diagnostics()
        .error(Code::InvalidClass, value->range, "every object would share this default")
        .help("write `field(default_factory=list)`, or `dict` or `set`");
  }
  parameter.computed_default = unowned(
      home.topLevel().addHiddenVariable(absl::StrCat("the default of `", field.name, "`"), *value,
                                        parameter.type, field.owner->index_, field.owner));
  return parameter;
}

void ScriptClass::complete() {
  if (type_->isInterface()) {
    for (ScriptFunction* method : methods_) {
      if (method->takesSelf()) type_->addMethod(method->asMethod());
    }
  }
  // The objects that an archive holds are read before any code is checked.
  if (module_.options().is_archive_code && !type_->isNamedTuple()) {
    type_->clearAttributes();
    for (Attribute& attribute : attributes_) {
      attribute.type = evaluateAnnotation(module_, *attribute.annotation, type_);
      type_->addAttribute(attribute.name, attribute.type);
    }
  }
  if (!has_fields_) return;
  for (const Field& field : fields_) {
    const bool follows_default =
        !field_parameters_.empty() && field_parameters_.back().hasDefault();
    const Parameter& parameter = field_parameters_.emplace_back(parameterFor(field));
    if (follows_default && !parameter.hasDefault() && !is_keyword_only_) {
      module_.session().diagnostics().error(
          Code::InvalidClass, field.range,
          absl::StrCat("`", field.name,
                       "` has no default, so it must come before the fields that do"));
    }
    if (type_->isNamedTuple()) type_->addAttribute(field.name, parameter.type);
  }
  if (!type_->isNamedTuple() && !method_by_name_.contains("__init__")) synthesizeInitializer();
}

void ScriptClass::synthesizeInitializer() {
  std::vector<Parameter> parameters = {selfParameter()};
  parameters.insert(parameters.end(), field_parameters_.begin(), field_parameters_.end());
  const auto body = [this](Context& context) {
    const absl::Span<Value> inputs = context.graph().inputs();
    for (size_t i = 0; i < fields_.size(); ++i) {
      context.perform(Op::SetAttr, {inputs.data(), &inputs[i + 1]},
                      {.integer = findAttribute(fields_[i].name)->slot});
    }
    if (ScriptFunction* finish = findMethod("__post_init__"))
      finish->invoke(context, inputs.data(), {}, true);
  };
  addMethod("__init__",
            ScriptFunction::synthesize(*this, "__init__", range_, ScriptFunction::Flavor::Method,
                                       std::move(parameters), NoneType::get(), body));
}

}  // namespace wick::check
