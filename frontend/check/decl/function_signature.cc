// Gives one specialisation the types of its parameters, their defaults, and its declared result.

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/scan.h"
#include "wick/types/types.h"

namespace wick::check {

Parameters ScriptFunction::parameters() {
  if (!has_signature_) readSignature();
  return parameters_;
}

const TypePtr& ScriptFunction::declaredResult() {
  if (!has_signature_) readSignature();
  return declared_result_;
}

TypePtr ScriptFunction::requiredResult(std::string_view method) {
  if (!method.starts_with("__")) return nullptr;
  if (method == "__init__") return NoneType::get();
  if (method == "__bool__") return BoolType::get();
  if (method == "__len__" || method == "__hash__") return IntType::get();
  return method == "__str__" || method == "__repr__" || method == "__format__" ? StringType::get()
                                                                               : nullptr;
}

TypePtr ScriptFunction::evaluate(const ast::Expr& annotation) {
  return evaluateAnnotation(module, annotation, self_type_, declaration_->enclosing, &variables_);
}

void ScriptFunction::readSignature() {
  has_signature_ = true;
  const Session::Declaring declaring(module.session());
  Diagnostics& diagnostics = module.session().diagnostics();
  const FunctionDeclaration::Standing standing = declaration_->standing();
  is_refused_ = standing != FunctionDeclaration::Standing::Fine;
  if (standing == FunctionDeclaration::Standing::Unsupported) {
    declared_result_ = ErrorType::get();
    if (takesSelf())
      parameters_.push_back({"self", {}, ast::ParameterKind::PositionalOnly, &owner()->type()});
    return;
  }

  if (owner() != nullptr) {
    if (!declaration_->owner->type().isInterface())
      variables_ = declaration_->owner->typeParameters();
    self_type_ = owner()->instanceType(owner() == declaration_->owner ? variables_.types()
                                                                      : std::vector<TypePtr>());
  }
  variables_.addWritten(module, def()->type_params);
  variables_.is_open = true;
  const ast::FunctionDef& annotated = variant_.overload != nullptr ? *variant_.overload : *def();
  parameters_.reserve(def()->params.size());
  for (size_t i = 0; i < def()->params.size(); ++i) {
    const ast::Parameter& written = def()->params[i];
    if (i == 0 && flavor() == Flavor::ClassMethod) continue;

    if (i == 0 && takesSelf()) {
      parameters_.push_back({module.name(written.name), written.name.range,
                             ast::ParameterKind::PositionalOnly, self_type_});
    } else {
      parameters_.push_back(readParameter(written, annotated.params[i].annotation));
      if (i == 0 && declaration_->takes_any_object) parameters_[0].type = AnyType::get();
    }
  }

  if (annotated.returns != nullptr) result_pattern_ = evaluate(*annotated.returns);

  // As it is written, each type variable is `Any`.
  bindings_ = variables_.with({});
  self_type_ = bindings_.apply(self_type_);
  is_template_ = declaration_->isOperator() || !variables_.all.empty();
  is_fallback = !variables_.all.empty();
  for (Parameter& parameter : parameters_) {
    if (parameter.type->hasFreeVariables())
      parameter.pattern = std::exchange(parameter.type, bindings_.apply(parameter.type));
    is_template_ = is_template_ || parameter.is_open ||
                   (owner() == nullptr && parameter.type->is<AbstractType>());
  }

  const TypePtr required = owner() != nullptr ? requiredResult(name()) : nullptr;
  if (const ast::Expr* annotation = annotated.returns) {
    declared_result_ = bindings_.apply(result_pattern_);
    if (required && !declared_result_->isSubtypeOf(required)) {
      diagnostics.error(Code::InvalidClass, annotation->range,
                        absl::StrCat("`", name(), "` must return ", quoted(required)));
      declared_result_ = ErrorType::get();
    }
    return;
  }
  declared_result_ = required;
  if (required) return;
  Scan body;
  body.add(def()->body);
  if (!body.returns_value && !def()->flags.has_yield && overrides_of_stub_.empty())
    declared_result_ = NoneType::get();
  if (declaration_->is_unused && body.returns_value) declared_result_ = TensorType::get();
  if (is_refused_ || (def()->flags.has_error && !body.returns_value)) {
    declared_result_ = ErrorType::get();
  }
}

Parameter ScriptFunction::readParameter(const ast::Parameter& written,
                                        const ast::Expr* annotation) {
  Parameter parameter;
  parameter.name = module.name(written.name);
  parameter.range = written.name.range;
  parameter.kind = written.kind;
  parameter.is_annotated = annotation != nullptr;
  parameter.is_open =
      annotation == nullptr && !parameter.gathers() && declaration_->hasOpenParameters();
  const TypePtr& unannotated = module.session().unannotatedType();
  // A keyword is never mangled, so it can't name a parameter that is.
  if (written.kind == ast::ParameterKind::Normal &&
      module.mangled(written.name).size() != parameter.name.size()) {
    parameter.kind = ast::ParameterKind::PositionalOnly;
  }
  if (owner() != nullptr && name() == "__exit__") {
    // `with` tells of any exception, whatever the annotations expect.
    parameter.type = AnyType::get();
    parameter.is_open = false;
  } else if (annotation != nullptr) {
    parameter.type = evaluate(*annotation);
    parameter.broadcast_length = broadcastLength(module, *annotation);

  } else if (parameter.gathers()) {
    parameter.type = AnyType::get();
  } else if (TypePtr operand = operandType(written)) {
    parameter.type = std::move(operand);
  } else if (written.default_value == nullptr) {
    parameter.type = unannotated;
  } else {  // TorchScript refuses a Tensor whose default is something else, so the default can
            // decide.
    const std::optional<IValue> value = evaluateConstant(module, *written.default_value);
    parameter.type = !value            ? unannotated
                     : value->isNone() ? OptionalType::create(unannotated)
                                       : value->type();
  }
  parameter.type = wholeTypeOf(written.kind, parameter.type);
  if (written.default_value != nullptr) readDefault(parameter, *written.default_value);
  return parameter;
}

// Hardly anyone annotates the `other` of `__eq__` or `__add__`. It is a Tensor like any other
// parameter, unless the body shows otherwise. Null in that case.
TypePtr ScriptFunction::operandType(const ast::Parameter& written) const {
  if (owner() == nullptr || !name().starts_with("__") || name() == "__init__") return nullptr;
  const auto is_operand = [&](const ast::Expr& expr) {
    return expr.is<ast::Name>() && expr.as<ast::Name>().symbol == written.name.symbol;
  };
  bool is_tested = false;
  bool is_alike = false;
  forEachExpr(*def(), [&](const ast::Expr& expr) {
    if (const auto* attribute = expr.dynCast<ast::Attribute>()) {
      is_alike = is_alike || (is_operand(*attribute->value) &&
                              owner()->hasMember(module.mangled(attribute->attr)));
    } else if (const auto* call = expr.dynCast<ast::Call>(); call && call->args.size() == 2) {
      is_tested = is_tested || (is_operand(*call->args[0].value) &&
                                intrinsicOf(module, *call->func) == Intrinsic::IsInstance);
    }
  });
  if (is_alike && !is_tested) return &owner()->type();
  const bool takes_anything = name() == "__eq__" || name() == "__ne__";
  return takes_anything || (is_alike && is_tested) ? AnyType::get() : nullptr;
}

void ScriptFunction::readDefault(Parameter& parameter, const ast::Expr& value) {
  // A name may be a variable of the class, or a local of the function around this one.
  bool uses_locals = owner() != nullptr && owner()->isNamedIn(value);
  if (isNested()) {
    forEachName(value, [&](const ast::Name& name) {
      uses_locals =
          uses_locals || findLocal(module, declaration_->enclosing, name.symbol) != nullptr;
    });
  }
  std::optional<IValue> constant =
      uses_locals ? std::nullopt : evaluateConstant(module, value, true);
  if (constant && parameter.broadcast_length > 0 && (constant->isInt() || constant->isDouble())) {
    constant = IValue::tuple(std::vector<IValue>(parameter.broadcast_length, *constant));
  }
  // A default that any specialisation may use keeps its own type, or is `Any` where that must be
  // said.
  const TypePtr type = parameter.is_open ? nullptr : variables_.with({}).apply(parameter.type);
  if (constant) parameter.constant_default = type ? constantAs(*constant, type) : constant;
  if (parameter.constant_default && evaluateConstant(module, value)) {
    if (!isNested()) requireDefinedEarlier(module, value);
    return;
  }

  if (isNested()) {
    parameter.computed_default =
        declareHiddenCapture(*declaration_->enclosing, type ? type : AnyType::get());
  } else {
    parameter.computed_default = declaration_->computedDefault(parameter.name, value, type);
  }
}

void ScriptFunction::evaluateDefaults(Context& context) {
  for (const Parameter& parameter : parameters()) {
    if (!parameter.computed_default) continue;
    const auto* written = std::ranges::find(def()->params, parameter.range,
                                            [](const ast::Parameter& p) { return p.name.range; });
    const Operand value = checkAgainst(
        context, *written->default_value, parameter.is_open ? AnyType::get() : parameter.type,
        [&] { return absl::StrCat("the default of `", parameter.name, "`"); });
    storeHiddenCapture(context, *parameter.computed_default, value.value);
  }
}

}  // namespace wick::check
