// Reads a `def`: its decorators, its parameters and their defaults, and its declared result.

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

ScriptFunction& create(Module& module, std::string_view name, const ScriptClass* owner,
                       SourceRange range) {
  std::string full_name =
      owner != nullptr ? absl::StrCat(owner->name(), ".", name) : std::string(name);
  GraphFunction& function = module.session().unit().addFunction(std::move(full_name), range);
  return module.session().addTask<ScriptFunction>(module, function, name);
}

// The function's own first `yield`, or null.
const ast::Expr* findYield(const ast::FunctionDef& def) {
  if (!def.flags.has_yield) return nullptr;
  const ast::Expr* first = nullptr;
  forEachExpr(def, [&](const ast::Expr& expr) {
    if (first == nullptr && (expr.is<ast::Yield>() || expr.is<ast::YieldFrom>())) first = &expr;
  });
  return first;
}

}  // namespace

ScriptFunction& ScriptFunction::declare(Module& module, const ast::FunctionDef& def,
                                        ScriptClass* owner, uint32_t index, std::string_view name) {
  ScriptFunction& made = create(module, module.name(def.name), owner, def.name.range);
  made.name_ = name;
  made.def_ = made.signature_def_ = &def;
  made.owner_ = owner;
  made.index_ = index;
  made.flavor_ = owner != nullptr ? Flavor::Method : Flavor::Function;
  made.readDecorators();
  return made;
}

ScriptFunction& ScriptFunction::synthesize(ScriptClass& owner, std::string_view name,
                                           SourceRange range, Flavor flavor,
                                           std::vector<Parameter> parameters, TypePtr result,
                                           Body body) {
  ScriptFunction& made = create(owner.module(), name, &owner, range);
  made.owner_ = &owner;
  made.flavor_ = flavor;
  made.has_signature_ = true;
  made.parameters_ = std::move(parameters);
  made.declared_result_ = std::move(result);
  made.synthesized_ = std::move(body);
  return made;
}

ScriptFunction& ScriptFunction::declareNested(Context& context, const ast::FunctionDef& def) {
  const std::string_view name = context.name(def.name);
  GraphFunction& function = context.function().addNested(std::string(name), def.name.range);
  ScriptFunction& made =
      context.pass.adopt(std::make_unique<ScriptFunction>(context.module, function, name));
  made.def_ = made.signature_def_ = &def;
  made.enclosing_ = context.current_scope;
  made.readDecorators();
  context.nested_functions.push_back(&made);
  return made;
}

void ScriptFunction::readDecorators() {
  for (const ast::Expr* decorator : def_->decorators) {
    const auto* attribute = decorator->dynCast<ast::Attribute>();
    if (owner_ != nullptr && attribute != nullptr && module.name(attribute->attr) == "setter") {
      flavor_ = Flavor::Setter;
      continue;
    }
    switch (intrinsicOf(module, calleeOf(*decorator))) {
      case Intrinsic::StaticMethod:
        if (owner_ != nullptr) flavor_ = Flavor::StaticMethod;
        break;
      case Intrinsic::ClassMethod:
        if (owner_ != nullptr) flavor_ = Flavor::ClassMethod;
        break;
      case Intrinsic::Property:
        if (owner_ != nullptr) flavor_ = Flavor::Getter;
        break;
      case Intrinsic::AbstractMethod:
        is_abstract_ = true;
        break;

      case Intrinsic::Unused:
        is_unused_ = true;
        break;
      case Intrinsic::Script:
      case Intrinsic::NoEffect:
      case Intrinsic::Overload:
        break;
      default:
        // Whether it can be used as a context manager is seen when the body is checked.
        context_decorators_.push_back(decorator);
    }
  }
}

void ScriptFunction::addOverload(const ast::FunctionDef& stub) {
  const auto is_overload = [&](const ast::Expr* decorator) {
    return intrinsicOf(module, *decorator) == Intrinsic::Overload;
  };
  // An implementation that has types of its own serves all the overloads.
  const bool is_generic = std::ranges::any_of(
      def_->params.subspan(takesSelf() && !def_->params.empty() ? 1 : 0),
      [](const ast::Parameter& parameter) { return parameter.annotation == nullptr; });
  if (!is_generic || stub.params.size() != def_->params.size() ||
      std::ranges::none_of(stub.decorators, is_overload)) {
    return;
  }
  overloads_.push_back(&redeclare(owner_));
  overloads_.back()->signature_def_ = &stub;
}

absl::InlinedVector<ScriptFunction*, 1> ScriptFunction::versions() {
  if (overloads_.empty()) return {this};
  return {overloads_.begin(), overloads_.end()};
}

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

void ScriptFunction::readSignature() {
  has_signature_ = true;
  const Session::Declaring declaring(module.session());
  Diagnostics& diagnostics = module.session().diagnostics();
  const auto refuse = [&](SourceRange range, std::string_view what) -> Diagnostic& {
    is_refused_ = true;
    return diagnostics.error(Code::Unsupported, range, absl::StrCat("Wick doesn't support ", what));
  };
  if (def_->is_async)
    refuse(def_->name.range, "`async` functions").help("leave out `async` and `await`");
  if (const ast::Expr* yield = is_unused_ ? nullptr : findYield(*def_)) {
    refuse(yield->range, "`yield`").help("append to a list, and return that");
  }
  if (!def_->type_params.empty()) {
    refuse(def_->type_params[0].name.range, "generic functions")
        .help("write one for each type, or use a `Union`");
  }
  if (is_refused_ || (owner_ != nullptr && owner_->hasUnknownBase())) {
    is_refused_ = true;
    declared_result_ = ErrorType::get();
    if (takesSelf())
      parameters_.push_back({"self", {}, ast::ParameterKind::PositionalOnly, &owner_->type()});
    return;
  }

  const bool has_receiver = takesSelf() || flavor_ == Flavor::ClassMethod;
  const auto can_be_receiver = [&](const ast::Parameter& first) {
    if (!first.isPositional()) return false;
    if (first.annotation == nullptr || !takesSelf() || module.name(first.name) == "self")
      return true;
    return owner_->type().isSubtypeOf(
        evaluateAnnotation(module, *first.annotation, &owner_->type()));
  };
  if (has_receiver && (def_->params.empty() || !can_be_receiver(def_->params[0]))) {
    diagnostics
        .error(Code::InvalidClass, def_->name.range,
               absl::StrCat("the method `", name_, "` has no parameter for its object"))
        .help("add `self` as its first parameter, or put `@staticmethod` above it");
    is_refused_ = true;
    flavor_ = Flavor::StaticMethod;
  }
  parameters_.reserve(def_->params.size());
  for (size_t i = 0; i < def_->params.size(); ++i) {
    const ast::Parameter& written = def_->params[i];
    if (i == 0 && flavor_ == Flavor::ClassMethod) continue;
    if (written.kind == ast::ParameterKind::KwArgs && !is_unused_) {
      refuse(written.name.range, "`**kwargs`").help("name each parameter, or take a `Dict`");
    }
    if (i == 0 && takesSelf()) {
      parameters_.push_back({module.name(written.name), written.name.range,
                             ast::ParameterKind::PositionalOnly, &owner_->type()});
    } else if (written.kind != ast::ParameterKind::KwArgs) {
      parameters_.push_back(readParameter(written, signature_def_->params[i].annotation));
    }
  }

  const TypePtr required = owner_ != nullptr ? requiredResult(name_) : nullptr;
  if (const ast::Expr* annotation = signature_def_->returns) {
    declared_result_ =
        evaluateAnnotation(module, *annotation, owner_ ? &owner_->type() : nullptr, enclosing_);
    if (required && !declared_result_->isSubtypeOf(required)) {
      diagnostics.error(Code::InvalidClass, annotation->range,
                        absl::StrCat("`", name_, "` must return ", quoted(required)));
      declared_result_ = ErrorType::get();
    }
    return;
  }
  declared_result_ = required;
  if (required) return;
  Scan body;
  body.add(def_->body);
  if (!body.returns_value && overrides_of_stub_.empty()) declared_result_ = NoneType::get();
  if (is_unused_ && body.returns_value) declared_result_ = TensorType::get();
  if (is_refused_ || (def_->flags.has_error && !body.returns_value)) {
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
  // A keyword is never mangled, so it can't name a parameter that is.
  if (written.kind == ast::ParameterKind::Normal &&
      module.mangled(written.name).size() != parameter.name.size()) {
    parameter.kind = ast::ParameterKind::PositionalOnly;
  }
  if (annotation != nullptr) {
    parameter.type =
        evaluateAnnotation(module, *annotation, owner_ ? &owner_->type() : nullptr, enclosing_);
    parameter.broadcast_length = broadcastLength(module, *annotation);
    const auto* generic = annotation->dynCast<ast::Subscript>();
    parameter.takes_any_iterable =
        generic != nullptr && intrinsicOf(module, *generic->value) == Intrinsic::Sequence;
  } else if (TypePtr operand = operandType(written)) {
    parameter.type = std::move(operand);
  } else if (written.default_value == nullptr) {
    parameter.type = TensorType::get();
  } else {
    // TorchScript refuses a Tensor whose default is something else, so the default can decide.
    const std::optional<IValue> value = evaluateConstant(module, *written.default_value);
    parameter.type = !value            ? TensorType::get()
                     : value->isNone() ? OptionalType::ofTensor()
                                       : value->type();
  }
  if (written.kind == ast::ParameterKind::VarArgs) {
    parameter.type = VarTupleType::create(parameter.type);
  }
  if (written.default_value != nullptr) readDefault(parameter, *written.default_value);
  return parameter;
}

// Hardly anyone annotates the `other` of `__eq__` or `__add__`. It is a Tensor like any other
// parameter, unless the body shows otherwise. Null in that case.
TypePtr ScriptFunction::operandType(const ast::Parameter& written) const {
  if (owner_ == nullptr || !name_.starts_with("__") || name_ == "__init__") return nullptr;
  const auto is_operand = [&](const ast::Expr& expr) {
    return expr.is<ast::Name>() && expr.as<ast::Name>().symbol == written.name.symbol;
  };
  bool is_tested = false;
  bool is_alike = false;
  forEachExpr(*def_, [&](const ast::Expr& expr) {
    if (const auto* attribute = expr.dynCast<ast::Attribute>()) {
      is_alike = is_alike || (is_operand(*attribute->value) &&
                              owner_->hasMember(module.mangled(attribute->attr)));
    } else if (const auto* call = expr.dynCast<ast::Call>(); call && call->args.size() == 2) {
      is_tested = is_tested || (is_operand(*call->args[0].value) &&
                                intrinsicOf(module, *call->func) == Intrinsic::IsInstance);
    }
  });
  if (is_alike && !is_tested) return &owner_->type();
  const bool takes_anything = name_ == "__eq__" || name_ == "__ne__" || name_ == "__exit__";
  return takes_anything || (is_alike && is_tested) ? AnyType::get() : nullptr;
}

void ScriptFunction::readDefault(Parameter& parameter, const ast::Expr& value) {
  // A name may be a variable of the class, or a local of the function around this one.
  bool uses_locals = owner_ != nullptr && owner_->isNamedIn(value);
  if (isNested()) {
    forEachName(value, [&](const ast::Name& name) {
      uses_locals = uses_locals || findLocal(module, enclosing_, name.symbol) != nullptr;
    });
  }
  std::optional<IValue> constant =
      uses_locals ? std::nullopt : evaluateConstant(module, value, true);
  if (constant && parameter.broadcast_length > 0 && (constant->isInt() || constant->isDouble())) {
    constant = IValue::tuple(std::vector<IValue>(parameter.broadcast_length, *constant));
  }
  if (constant) parameter.constant_default = constantAs(*constant, parameter.type);
  if (parameter.constant_default && evaluateConstant(module, value)) {
    if (!isNested()) requireDefinedEarlier(module, value);
    return;
  }

  if (isNested()) {
    parameter.computed_default = declareHiddenCapture(*enclosing_, parameter.type);
  } else {
    parameter.computed_default = unowned(
        module.topLevel().addHiddenVariable(absl::StrCat("the default of `", parameter.name, "`"),
                                            value, parameter.type, index_, owner_));
  }
}

void ScriptFunction::evaluateDefaults(Context& context) {
  for (const Parameter& parameter : parameters()) {
    if (!parameter.computed_default) continue;
    const auto* written = std::ranges::find(def_->params, parameter.range,
                                            [](const ast::Parameter& p) { return p.name.range; });
    const Operand value = checkAgainst(context, *written->default_value, parameter.type, [&] {
      return absl::StrCat("the default of `", parameter.name, "`");
    });
    storeHiddenCapture(context, *parameter.computed_default, value.value);
  }
}

}  // namespace wick::check
