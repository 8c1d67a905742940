// Declaring a function and calling it. function_body.cc checks what is inside.

#include "wick/frontend/check/script_function.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/annotation.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/script_class.h"
#include "wick/frontend/check/static_value.h"
#include "wick/frontend/check/top_level.h"
#include "wick/resolver/conversion.h"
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

// What Python demands that a special method return; null for any other name.
TypePtr requiredResult(std::string_view method) {
  if (!method.starts_with("__")) return nullptr;
  if (method == "__init__") return NoneType::get();
  if (method == "__bool__") return BoolType::get();
  if (method == "__len__" || method == "__hash__") return IntType::get();
  return method == "__str__" || method == "__repr__" || method == "__format__" ? StringType::get()
                                                                               : nullptr;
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

bool argumentsFit(Parameters parameters, const Call& call, Leniency leniency) {
  const auto fit = [&](const Operand& operand, size_t position, std::string_view keyword) {
    const TypePtr type = parameterTypeAt(parameters, position, keyword);
    return type && fits(operand, type, leniency);
  };
  for (size_t i = 0; i < call.positional.size(); ++i) {
    if (!fit(call.positional[i], i, "")) return false;
  }
  return std::ranges::all_of(
      call.keywords, [&](const Keyword& given) { return fit(given.operand, 0, given.name); });
}

}  // namespace

ScriptFunction& ScriptFunction::declare(Module& module, const ast::FunctionDef& def,
                                        ScriptClass* owner, uint32_t index) {
  ScriptFunction& made = create(module, module.name(def.name), owner, def.name.range);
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
  overloads_.push_back(&declare(module, *def_, owner_, index_));
  overloads_.back()->signature_def_ = &stub;
}

void ScriptFunction::noteOverriding(ScriptFunction& inherited) {
  if (flavor_ != Flavor::Method || inherited.flavor_ != Flavor::Method ||
      inherited.def_ == nullptr || name_.starts_with("__"))
    return;
  overridden_ = &inherited;
  selector_suffix_ = inherited.selector_suffix_;
  const auto has_same_default = [&](const ast::Parameter& mine, const ast::Parameter& theirs) {
    if (theirs.default_value == nullptr || mine.default_value == nullptr) return true;
    const std::optional<IValue> value = evaluateConstant(module, *mine.default_value);
    return value && value == evaluateConstant(inherited.module, *theirs.default_value);
  };
  if (std::ranges::equal(def_->params, inherited.def_->params, has_same_default)) return;
  // One that can't stand in at all is reported as that, and its callers are left alone.
  const size_t shared = inherited.def_->params.size();
  if (def_->params.size() < shared || std::ranges::count(def_->params.subspan(shared), nullptr,
                                                         &ast::Parameter::default_value) != 0) {
    return;
  }
  absl::StrAppend(&selector_suffix_, " of ", owner_->name());
  for (ScriptFunction* above = overridden_; above != nullptr; above = above->overridden_) {
    above->irregular_overrides_.push_back(this);
    if (above->is_dispatched) module.session().checkEverythingAgain();
  }
}

std::vector<ScriptFunction*> ScriptFunction::versions() {
  return overloads_.empty() ? std::vector{this} : overloads_;
}

Parameters ScriptFunction::parameters() {
  if (!has_signature_) readSignature();
  return parameters_;
}

const TypePtr& ScriptFunction::declaredResult() {
  if (!has_signature_) readSignature();
  return declared_result_;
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
    if (first.kind > ast::ParameterKind::Normal) return false;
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
    declared_result_ = evaluateAnnotation(module, *annotation, owner_ ? &owner_->type() : nullptr);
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
  if (!body.returns_value) declared_result_ = NoneType::get();
  if (is_unused_ && body.returns_value) declared_result_ = TensorType::get();
  if (is_refused_ || (def_->flags.has_error && !body.returns_value)) {
    declared_result_ = ErrorType::get();
  }
}

Parameter ScriptFunction::readParameter(const ast::Parameter& written,
                                        const ast::Expr* annotation) {
  Parameter parameter{module.name(written.name), written.name.range, written.kind};
  parameter.is_annotated = annotation != nullptr;
  if (annotation != nullptr) {
    parameter.type = evaluateAnnotation(module, *annotation, owner_ ? &owner_->type() : nullptr);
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
      is_alike = is_alike ||
                 (is_operand(*attribute->value) && owner_->hasMember(module.name(attribute->attr)));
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
  // In a nested function, a name may be a local of the one around it.
  bool uses_locals = false;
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
  if (parameter.constant_default && evaluateConstant(module, value)) return;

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

TypePtr ScriptFunction::knownResult() {
  if (declaredResult()) return declared_result_;
  if (isNested()) return state == State::Done ? function.resultType() : nullptr;
  const bool ready = module.session().await(*this) == Session::Readiness::Ready;
  return ready ? function.resultType() : nullptr;
}

TypePtr ScriptFunction::result(Context& context) {
  if (isNested() && state == State::Idle && !declaredResult()) checkNested();
  if (TypePtr known = knownResult()) return known;
  if (state != State::Started) return ErrorType::get();
  if (isNested() || &context.pass.task == this) {
    // It calls itself. Its other results give a first guess, which the next pass puts to the test.
    was_called_early_ = true;
    if (TypePtr guess = context.hint(resultKey())) return guess;
    context.pass.is_guessing = true;
    return ErrorType::get();
  }
  context
      .error(Code::CannotInfer, absl::StrCat("can't infer what `", name_,
                                             "` returns, because that depends on this call"))
      .label(function.range(), "declared here")
      .help(absl::StrCat("declare its result, as in `def ", name_, "(...) -> int:`"));
  return ErrorType::get();
}

ClassType::Method ScriptFunction::asMethod() {
  ClassType::Method method{lookupName(), {}, ErrorType::get()};
  for (const Parameter& parameter : parametersAfterSelf())
    method.parameter_names.emplace_back(parameter.name);
  if (const TypePtr known = knownResult()) {
    std::vector<TypePtr> types;
    for (const Parameter& parameter : parametersAfterSelf()) types.push_back(parameter.type);
    method.type = FunctionType::create(types, known);
  }
  return method;
}

// What a caller has proved of an attribute outlives a call, unless the callee plainly sets it to
// None.
void ScriptFunction::forgetWhatItClears(Context& context) const {
  if (context.places.empty() || def_ == nullptr || &context.module != &module) return;
  Scan body;
  body.add(def_->body);
  Scan cleared;
  for (const Scan::Attribute& assigned : body.attributes) {
    const auto* plain = assigned.statement->dynCast<ast::Assign>();
    const auto may_be_none = [&](const Parameter& parameter) {
      return parameter.name == context.text(*plain->value) &&
             NoneType::get()->isSubtypeOf(parameter.type);
    };
    if (plain != nullptr &&
        (plain->value->is<ast::NoneLiteral>() || std::ranges::any_of(parameters_, may_be_none)))
      cleared.attributes.push_back(assigned);
  }
  if (!cleared.attributes.empty()) forgetFacts(context, cleared);
}

Operand ScriptFunction::invoke(Context& context, Value* self, const Call& call, bool dispatch) {
  for (const Leniency leniency : {Leniency::Exact, Leniency::Argument}) {
    for (ScriptFunction* overload : overloads_) {
      if (!argumentsFit(overload->parametersAfterSelf(), call, leniency)) continue;
      return overload->invoke(context, self, call);
    }
  }
  if (!overloads_.empty()) return overloads_.front()->invoke(context, self, call);
  if (dispatch && !irregular_overrides_.empty()) return invokeIrregular(context, self, call);
  return invokeAsSeen(context, self, call, dispatch);
}

Operand ScriptFunction::invokeIrregular(Context& context, Value* self, const Call& call) {
  const Variable result = context.declare();
  context.scope([&](Emitter::Label& done) {
    for (ScriptFunction* other : irregular_overrides_) {
      const TypePtr type = &other->owner_->type();
      context.ifThen(testIsInstance(context, self, {}, {type}).condition, [&] {
        context.assign(result,
                       other->invoke(context, context.refine(self, type), call, true).value);
        context.exit(done);
      });
    }
    context.assign(result, invokeAsSeen(context, self, call, true).value);
  });
  return context.take(result);
}

Operand ScriptFunction::invokeAsSeen(Context& context, Value* self, const Call& call,
                                     bool dispatch) {
  const Parameters formal = self != nullptr ? parametersAfterSelf() : parameters();
  if (dispatch && owner_->type().isInterface())
    context.session.dispatchThrough(owner_->type(), lookupName());
  if (!isNested())
    context.session.reach(*this, call.name_range.valid() ? call.name_range : context.range());
  if (is_refused_) return context.poison();
  Arguments arguments;
  if (isNested()) arguments.push_back(environmentOf(context, *enclosing_));
  if (self != nullptr && takesSelf()) arguments.push_back(self);
  const std::string_view shown = name_ == "__init__" ? owner_->name() : name_;
  if (!bindArguments(context, {shown, function.range()}, formal, call, arguments)) {
    return context.poison();
  }
  TypePtr type = result(context);
  is_dispatched = is_dispatched || dispatch;
  Value* value = dispatch
                     ? context.emit(Op::CallMethod, arguments, type,
                                    context.graph().keep(std::string_view(selector())))
                     : context.emit(Op::CallFunction, arguments, type, {.function = &function});
  forgetWhatItClears(context);
  if (type->is<NeverType>()) context.terminate(Op::Unreachable);
  return value;
}

std::string ScriptFunction::kind() const {
  return absl::StrCat(owner_ != nullptr ? "method `" : "function `", function.name(), "`");
}

Value* ScriptFunction::asValue(Emitter& emitter, const TypePtr& expected) {
  Context& context = Context::of(emitter);
  const TypePtr own = callableType(parameters(), result(context));
  if (is_refused_ || own->hasError()) return context.poison();
  const TypePtr wanted = expectedOfKind(expected, TypeKind::FunctionType);
  const bool is_direct = overloads_.empty() && !takesSelf() &&
                         std::ranges::all_of(parameters_, &Parameter::isPositional);
  const bool as_wanted = wanted && !wanted->hasFreeVariables() && !own->isSubtypeOf(wanted);
  const auto converts = [&](const TypePtr& from, const TypePtr& to) {
    return from == to || (from->is<IntType>() && to->is<FloatType>());
  };
  const bool is_adaptable =
      as_wanted && (wanted->containedTypeSize() != own->containedTypeSize() ||
                    (converts(own->containedTypes().back(), wanted->containedTypes().back()) &&
                     std::ranges::equal(wanted->expect<FunctionType>()->parameters(),
                                        own->expect<FunctionType>()->parameters(), converts)));
  if (is_direct && !is_adaptable) {
    // A misfit is the caller's to report, which can then show both types.
    Arguments bound;
    isNested() ? bound.push_back(environmentOf(context, *enclosing_))
               : context.session.reach(*this, context.range());
    return context.emit(Op::Closure, bound, own, {.function = &function});
  }
  // Each closure of a nested function keeps the defaults that its `def` gave it.
  Arguments held;
  std::vector<Keyword> keywords;
  for (size_t i = as_wanted ? wanted->containedTypeSize() - 1 : parameters_.size();
       isNested() && i < parameters_.size(); ++i) {
    if (!parameters_[i].computed_default) continue;
    held.push_back(defaultOf(context, parameters_[i]));
    keywords.push_back({parameters_[i].name});
  }
  return context.closure(as_wanted ? wanted : own, held,
                         [&](Emitter& inner, Emitter::Inputs values, const Call& arguments) {
                           for (size_t i = 0; i < values.size(); ++i)
                             keywords[i].operand = values[i];
                           return call(inner, {arguments.positional, keywords, arguments.expected});
                         });
}

TypePtr ScriptFunction::valueType() const {
  return has_signature_ && declared_result_ ? callableType(parameters_, declared_result_) : nullptr;
}

Operand ScriptFunction::call(Emitter& emitter, const Call& call) {
  return invoke(Context::of(emitter), nullptr, call);
}

TypePtr ScriptFunction::parameterType(size_t position, std::string_view keyword) {
  return overloads_.empty() ? parameterTypeAt(parameters(), position, keyword) : nullptr;
}

bool ScriptFunction::acceptsRest() const {
  return def_ != nullptr &&
         std::ranges::count(def_->params, ast::ParameterKind::VarArgs, &ast::Parameter::kind) != 0;
}

}  // namespace wick::check
