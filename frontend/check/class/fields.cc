#include "wick/frontend/check/class/fields.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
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
  // Any other expression is evaluated once, where the class stands.
  const SugaredValuePtr named = evaluateStatic(owner.module(), factory);
  const bool is_fixed =
      factory.is<ast::Lambda>() || (named && named->role() != SugaredValue::Role::Value);
  const SugaredValuePtr kept =
      is_fixed ? nullptr
               : unowned(owner.module().topLevel().addHiddenVariable(
                     "a default factory", factory, nullptr, owner.index(), &owner));
  return ScriptFunction::synthesize(
      owner, "<default_factory>", factory.range, ScriptFunction::Flavor::StaticMethod, {}, type,
      [&factory, type, kept](Context& context) {
        openFunctionScope(context, nullptr, {}, {}, {});
        Operand made =
            emitCall(context, kept ? kept : checkExpr(context, factory), {.expected = type});
        made = finishOperand(context, std::move(made), factory.range);
        context.emitReturn(convert(context, made, type, [] { return "this field"; }));
      });
}

Parameter readField(Field& field) {
  const std::string_view name = field.declaration.name;
  Module& home = field.owner->module();
  // If a base has the attribute and infers its type, the store tests the field against that.
  ClassAttribute* attribute = field.is_stored ? field.owner->findAttribute(name) : nullptr;
  Parameter parameter{
      name, field.declaration.range, ast::ParameterKind::Normal,
      attribute != nullptr && attribute->holds_anything ? AnyType::get()
      : attribute != nullptr && attribute->annotation != nullptr
          ? attribute->declaredType()
          : evaluateAnnotation(home, *field.declaration.annotation, &field.owner->type())};
  const ast::Expr* value = field.declaration.value;
  const auto* call = value != nullptr ? value->dynCast<ast::Call>() : nullptr;
  if (call != nullptr && intrinsicOf(home, *call->func) == Intrinsic::Field) {
    value = nullptr;
    for (const ast::Argument& option : call->args) {
      const std::string_view key = home.name(option.name);
      bool* flag = key == "init"      ? &field.is_parameter
                   : key == "repr"    ? &field.is_shown
                   : key == "compare" ? &field.is_compared
                   : key == "kw_only" ? &field.is_keyword_only
                                      : nullptr;
      if (flag != nullptr && option.value->is<ast::BoolLiteral>()) {
        *flag = option.value->as<ast::BoolLiteral>().value;
      } else if (key == "default") {
        value = option.value;
      } else if (key == "metadata") {
        if (!field.metadata)
          field.metadata = unowned(home.topLevel().addHiddenVariable(
              absl::StrCat("the metadata of `", name, "`"), *option.value, AnyType::get(),
              field.owner->index(), field.owner));
      } else if (key == "default_factory") {
        field.factory = option.value;
        parameter.computed_default = std::make_shared<FactoryDefault>(
            synthesizeFactory(*field.owner, *option.value, parameter.type));
      } else {
        home.session()
            .diagnostics()
            .error(Code::Unsupported, option.range(), "Wick doesn't support this option of `field`")
            .note(
                "it takes `default`, `default_factory`, `init`, `repr`, `compare`, `kw_only` and "
                "`metadata`");
      }
    }
  }
  if (value == nullptr) return parameter;
  if (const std::optional<IValue> constant = evaluateConstant(home, *value);
      constant && !field.owner->isNamedIn(*value)) {
    parameter.constant_default = constantAs(*constant, parameter.type);
  }
  if (parameter.constant_default) {
    requireDefinedEarlier(home, *value);
    return parameter;
  }
  if (field.owner->type().isDataclass() &&
      (value->is<ast::List>() || value->is<ast::Dict>() || value->is<ast::Set>())) {
    home.session()
        .diagnostics()
        .error(Code::InvalidClass, value->range, "every object would share this default")
        .help("write `field(default_factory=list)`, or `dict` or `set`");
  }
  parameter.computed_default =
      unowned(home.topLevel().addHiddenVariable(absl::StrCat("the default of `", name, "`"), *value,
                                                parameter.type, field.owner->index(), field.owner));
  return parameter;
}

// What the name of a field that has a default means in the rest of its class's body.
class FieldInBody final : public SugaredValue {
 public:
  FieldInBody(const std::vector<Field>& fields, size_t position, const ast::Expr& value)
      : fields_(fields), position_(position), value_(value) {}

  std::string kind() const override { return "a field"; }
  Role role() const override { return Role::Value; }
  Value* asValue(Emitter& emitter, const TypePtr&) override {
    Context& context = Context::of(emitter);
    const Field& field = fields_[position_];
    if (field.declaration.value == &value_ &&
        intrinsicOf(field.owner->module(), calleeOf(value_)) != Intrinsic::Field)
      return defaultOf(context, field.parameter);
    return context.unsupported(
        {}, "naming a `field()`, or a field that is declared again, in its class's body",
        "give the value a name outside the class");
  }

 private:
  const std::vector<Field>& fields_;
  size_t position_;
  const ast::Expr& value_;
};

}  // namespace

void declareField(ScriptClass& owner, std::vector<Field>& fields, const MemberDeclaration& member,
                  bool is_keyword_only) {
  const auto known = std::ranges::find(fields, member.name,
                                       [](const Field& field) { return field.declaration.name; });
  Field& field = known != fields.end() ? *known : fields.emplace_back();
  field = {&owner, member, is_keyword_only};
  // A field that is made by a call has no annotation, and its class has no body.
  if (member.value != nullptr && member.annotation != nullptr) {
    owner.bindInBody(member.name, member.value->range.end,
                     std::make_shared<FieldInBody>(fields, &field - fields.data(), *member.value));
  }
  field.is_stored = member.annotation == nullptr ||
                    qualifierOf(owner.module(), *member.annotation) != Intrinsic::InitVar;
  if (!field.is_stored) {
    field.is_shown = field.is_compared = false;
    return;
  }
  ClassAttribute& attribute = owner.declareAttribute(member.name, member.range);
  if (&attribute.owner == &owner && attribute.original == nullptr)
    attribute.annotation = member.annotation;
}

std::vector<Parameter> completeFields(std::vector<Field>& fields) {
  std::vector<Parameter> parameters;
  for (Field& field : fields) {
    field.parameter = readField(field);
    if (field.is_keyword_only) field.parameter.kind = ast::ParameterKind::KeywordOnly;
    if (!field.is_parameter || field.is_keyword_only) continue;
    if (!parameters.empty() && parameters.back().hasDefault() && !field.parameter.hasDefault()) {
      field.owner->module().session().diagnostics().error(
          Code::InvalidClass, field.declaration.range,
          absl::StrCat("`", field.declaration.name,
                       "` has no default, so it must come before the fields that do"));
    }
    parameters.push_back(field.parameter);
  }
  for (const Field& field : fields) {
    if (field.is_parameter && field.is_keyword_only) parameters.push_back(field.parameter);
  }
  return parameters;
}

std::vector<std::string_view> positionalNames(const std::vector<Field>& fields) {
  std::vector<std::string_view> names;
  for (const Field& field : fields) {
    if (field.is_parameter && !field.is_keyword_only) names.push_back(field.declaration.name);
  }
  return names;
}

}  // namespace wick::check
