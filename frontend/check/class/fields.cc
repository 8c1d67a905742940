#include "wick/frontend/check/class/fields.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/dataclass.h"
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

// The call, if that is what the value of a dataclass's field is; otherwise null.
const ast::Call* fieldCallOf(const Field& field) {
  const ast::Expr* value = field.declaration.value;
  const auto* call = value != nullptr ? value->dynCast<ast::Call>() : nullptr;
  return call != nullptr && !field.owner->type().isNamedTuple() &&
                 intrinsicOf(field.owner->module(), *call->func) == Intrinsic::Field
             ? call
             : nullptr;
}

ScriptFunction& synthesizeFactory(ScriptClass& owner, const ast::Expr& factory,
                                  const TypePtr& type) {
  // A lambda, or a function or a class of the module, is called by its name. Any other expression
  // is evaluated once, where the class stands.
  const SugaredValuePtr named = evaluateStatic(owner.module(), factory);
  const bool is_global =
      named ? named->role() != SugaredValue::Role::Value : looksLikeType(owner.module(), factory);
  const bool is_fixed = factory.is<ast::Lambda>() || (is_global && !owner.isNamedIn(factory));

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

// Python refuses a default whose class has no hash.
bool isSurelyMutable(Module& home, const ast::Expr& value, const Type& declared) {
  if (value.is<ast::NoneLiteral>()) return false;
  if (value.is<ast::List>() || value.is<ast::Dict>() || value.is<ast::Set>() ||
      declared.is<ListType>() || declared.is<DictType>() || declared.is<SetType>())
    return true;
  const SugaredValuePtr callee =
      value.is<ast::Call>() ? evaluateStatic(home, calleeOf(value)) : nullptr;
  const auto* made = dynamic_cast<const Dataclass*>(callee.get());
  return made != nullptr && made->lacksHash();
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
  // A field that is declared again with no value keeps its default.
  if (value == nullptr) parameter.computed_default = field.owner->findFieldDefault(name);
  if (const ast::Call* call = fieldCallOf(field)) {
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
  if (field.owner->type().isDataclass() && field.is_stored &&
      isSurelyMutable(home, *value, *parameter.type)) {
    home.session()
        .diagnostics()
        .error(Code::InvalidClass, value->range, "every object would share this default")
        .help("write `field(default_factory=list)`, or name whatever else makes one");
  }
  parameter.computed_default =
      unowned(home.topLevel().addHiddenVariable(absl::StrCat("the default of `", name, "`"), *value,
                                                parameter.type, field.owner->index(), field.owner));
  return parameter;
}

// The default of one of `fields`, which is known only once the class is complete.
class DefaultOfField final : public SugaredValue {
 public:
  DefaultOfField(const std::vector<Field>& fields, const MemberDeclaration& member)
      : fields_(fields), name_(member.name), value_(member.value) {}

  std::string kind() const override { return "a field"; }
  Role role() const override { return Role::Value; }
  Value* asValue(Emitter& emitter, const TypePtr&) override {
    Context& context = Context::of(emitter);
    const Field& field = *findField(fields_, name_);
    const bool is_in_body = context.pass.class_scope == field.owner;
    if (field.declaration.value == value_ && !(is_in_body && fieldCallOf(field) != nullptr))
      return defaultOf(context, field.parameter);
    return context.unsupported(
        {}, "naming a `field()`, or a field that is declared again, in its class's body",
        "give the value a name outside the class");
  }

 private:
  const std::vector<Field>& fields_;
  std::string_view name_;
  const ast::Expr* value_;
};

// Whether Python leaves the field's value, or the `default` of its `field()`, in the class.
bool leavesDefaultInClass(const Field& field) {
  if (field.owner->type().isNamedTuple() || field.owner->hasSlots()) return false;
  const ast::Call* call = fieldCallOf(field);
  return call == nullptr || std::ranges::any_of(call->args, [&](const ast::Argument& option) {
           return field.owner->module().name(option.name) == "default";
         });
}

}  // namespace

const Field* findField(const std::vector<Field>& fields, std::string_view name) {
  const auto found =
      std::ranges::find(fields, name, [](const Field& field) { return field.declaration.name; });
  return found != fields.end() ? &*found : nullptr;
}

void declareField(ScriptClass& owner, std::vector<Field>& fields, const MemberDeclaration& member,
                  bool is_keyword_only) {
  const Field* known = findField(fields, member.name);
  Field& field = known != nullptr ? fields[known - fields.data()] : fields.emplace_back();
  if (known != nullptr && member.annotation == nullptr) {
    field.declaration.value = member.value;
  } else {
    field = {&owner, member, is_keyword_only};
  }
  // A field that is made by a call of `namedtuple` has no annotation, and its class has no body.
  const ast::Expr* annotation = field.declaration.annotation;
  if (member.value != nullptr && annotation != nullptr) {
    const auto value = std::make_shared<DefaultOfField>(fields, member);
    owner.bindInBody(member.name, member.value->range.end, value);
    if (leavesDefaultInClass(field)) owner.addFieldDefault(member.name, value);
  }
  field.is_stored =
      annotation == nullptr || qualifierOf(owner.module(), *annotation) != Intrinsic::InitVar;
  if (!field.is_stored) {
    field.is_shown = field.is_compared = false;
    return;
  }
  ClassAttribute& attribute = owner.declareAttribute(member.name, member.range);
  if (annotation != nullptr) owner.annotateAttribute(attribute, *annotation);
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
