// The constructors of dataclasses and NamedTuples, and the methods that an interface requires.

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operators.h"
#include "wick/semantics/text.h"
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

Parameter ScriptClass::parameterFor(Field& field) {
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
      bool* flag = name == "init"      ? &field.is_parameter
                   : name == "repr"    ? &field.is_shown
                   : name == "compare" ? &field.is_compared
                                       : nullptr;
      if (flag != nullptr && option.value->is<ast::BoolLiteral>()) {
        *flag = option.value->as<ast::BoolLiteral>().value;
      } else if (name == "default") {
        value = option.value;
      } else if (name == "default_factory") {
        parameter.computed_default = std::make_shared<FactoryDefault>(
            synthesizeFactory(*field.owner, *option.value, parameter.type));
      } else {
        home.session()
            .diagnostics()
            .error(Code::Unsupported, option.range(), "Wick doesn't support this option of `field`")
            .note("it takes `default`, `default_factory`, `init`, `repr` and `compare`");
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
  if (!has_fields_) return synthesizeProtocols();
  bool follows_default = false;
  for (Field& field : fields_) {
    const Parameter& parameter = field_parameters_.emplace_back(parameterFor(field));
    if (!field.is_parameter) continue;
    if (std::exchange(follows_default, parameter.hasDefault()) && !parameter.hasDefault() &&
        !is_keyword_only_) {
      module_.session().diagnostics().error(
          Code::InvalidClass, field.range,
          absl::StrCat("`", field.name,
                       "` has no default, so it must come before the fields that do"));
    }
    if (type_->isNamedTuple()) type_->addAttribute(field.name, parameter.type);
  }
  if (!type_->isNamedTuple() && !method_by_name_.contains("__init__")) synthesizeInitializer();
  synthesizeProtocols();
}

void ScriptClass::synthesizeInitializer() {
  std::vector<Parameter> parameters = {selfParameter()};
  for (size_t i = 0; i < fields_.size(); ++i) {
    if (fields_[i].is_parameter) parameters.push_back(field_parameters_[i]);
  }
  const auto body = [this](Context& context) {
    const absl::Span<Value> inputs = context.graph().inputs();
    Value* next = inputs.data() + 1;
    for (size_t i = 0; i < fields_.size(); ++i) {
      const Parameter& field = field_parameters_[i];
      if (!fields_[i].is_parameter && !field.hasDefault()) continue;
      Value* value = fields_[i].is_parameter ? next++ : defaultOf(context, field);
      context.perform(Op::SetAttr, {inputs.data(), value},
                      {.integer = findAttribute(field.name)->slot});
    }
    if (ScriptFunction* finish = findMethod("__post_init__"))
      finish->invoke(context, inputs.data(), {}, true);
  };
  addMethod("__init__",
            ScriptFunction::synthesize(*this, "__init__", range_, ScriptFunction::Flavor::Method,
                                       std::move(parameters), NoneType::get(), body));
}

Value* ScriptClass::comparedFields(Context& context, Value* object) {
  ValueList values;
  for (const Field& field : fields_) {
    if (field.is_compared)
      values.push_back(emitGetAttr(context, object, field.name, field.range).value);
  }
  return context.tuple(values);
}

// The runtime prints, compares and hashes a dataclass by all its attributes. One whose fields are
// not just those gets methods of its own.
void ScriptClass::synthesizeProtocols() {
  const auto is_plain = [](const Field& field) { return field.is_shown && field.is_compared; };
  if (!type_->isDataclass() ||
      (std::cmp_equal(slot_count_, fields_.size()) && std::ranges::all_of(fields_, is_plain) &&
       (base_ == nullptr || !base_->has_own_protocols_))) {
    return;
  }
  has_own_protocols_ = true;
  const auto add = [&](std::string_view method, bool is_binary, const TypePtr& result,
                       ScriptFunction::Body body) {
    const ScriptFunction* existing = findMethod(method);
    if (existing != nullptr && (existing->owner() == this || !has_fields_)) return;
    std::vector<Parameter> parameters = {selfParameter()};
    if (is_binary)
      parameters.push_back({"other", range_, ast::ParameterKind::Normal, AnyType::get()});
    addMethod(std::string(method),
              ScriptFunction::synthesize(*this, method, range_, ScriptFunction::Flavor::Method,
                                         std::move(parameters), result, std::move(body)));
  };
  const auto compare = [this](Comparison op) {
    return [this, op](Context& context) {
      Value* self = context.graph().inputs().data();
      Value* other = self + 1;
      const auto name_of = [&](Value* object) {
        return context.emit(Op::TypeName, {object}, StringType::get());
      };
      Value* is_alike =
          context.emit(Op::BoolAnd,
                       {testIsInstance(context, other, {}, {type_}).condition,
                        context.emit(Op::StrEq, {name_of(self), name_of(other)}, BoolType::get())},
                       BoolType::get());
      context.ifThen(is_alike, [&] {
        Value* mine = comparedFields(context, self);
        context.emitReturn(emitComparison(context, op, mine,
                                          comparedFields(context, context.refine(other, type_))));
      });
      op == Comparison::Eq
          ? context.emitReturn(context.boolean(false))
          : context.raise("TypeError",
                          context.string("only objects of one dataclass can be ordered"));
    };
  };

  add("__repr__", false, StringType::get(), [this](Context& context) {
    Value* self = context.graph().inputs().data();
    ValueList parts = {context.emit(Op::TypeName, {self}, StringType::get()), context.string("(")};
    for (const Field& field : fields_) {
      if (!field.is_shown) continue;
      parts.push_back(context.string(absl::StrCat(parts.size() > 2 ? ", " : "", field.name, "=")));
      parts.push_back(emitFormatField(context, emitGetAttr(context, self, field.name, field.range),
                                      'r', nullptr));
    }
    parts.push_back(context.string(")"));
    context.emitReturn(context.emit(Op::StrConcat, parts, StringType::get()));
  });
  const ClassType::DataclassOptions& options = type_->dataclassOptions();
  if (options.eq) add("__eq__", true, BoolType::get(), compare(Comparison::Eq));
  if (options.eq && options.frozen) {
    add("__hash__", false, IntType::get(), [this](Context& context) {
      Value* fields = comparedFields(context, context.graph().inputs().data());
      context.emitReturn(context.emit(Op::Hash, {fields}, IntType::get()));
    });
  }
  if (!options.order) return;
  add("__lt__", true, BoolType::get(), compare(Comparison::Lt));
  add("__le__", true, BoolType::get(), compare(Comparison::Le));
  add("__gt__", true, BoolType::get(), compare(Comparison::Gt));
  add("__ge__", true, BoolType::get(), compare(Comparison::Ge));
}

}  // namespace wick::check
