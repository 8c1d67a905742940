// Making a function, and using it: its result, and calls of it.

#include "wick/frontend/check/decl/script_function.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/archive_boundary.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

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

// In the result of an inherited method, `Self` is the class that the caller knows the object by.
Value* withCallersSelf(Context& context, ScriptFunction& method, const Value& self, Value* result) {
  const ast::Expr* written = method.def() != nullptr ? method.def()->returns : nullptr;
  if (written == nullptr || isPoison(result) ||
      !absl::StrContains(method.module.ast().source().text(written->range), "Self") ||
      context.session.classOf(self.type()) == method.owner())
    return result;
  TypeBindings bindings = method.bindings();
  return assumeSubclass(
      context, result, evaluateAnnotation(method.module, *written, self.type(), nullptr, &bindings),
      method.name());
}

}  // namespace

ScriptFunction& ScriptFunction::declare(Module& module, const ast::FunctionDef& def,
                                        ScriptClass* owner, uint32_t index, std::string_view name) {
  const auto declared =
      std::make_shared<FunctionDeclaration>(module, &def, owner, name, def.name.range);
  declared->index = index;
  ScriptFunction& made = declared->specialize({owner});
  if (isDecorated(module, def)) declared->decorated = &module.topLevel().addDecorated(made);
  return made;
}

ScriptFunction& ScriptFunction::synthesize(ScriptClass& owner, std::string_view name,
                                           SourceRange range, Flavor flavor,
                                           std::vector<Parameter> parameters, TypePtr result,
                                           Body body) {
  const auto declared =
      std::make_shared<FunctionDeclaration>(owner.module(), nullptr, &owner, name, range);
  declared->flavor = flavor;
  declared->synthesized_body = std::move(body);
  ScriptFunction& made = declared->specialize({&owner});
  made.has_signature_ = true;
  made.parameters_ = std::move(parameters);
  made.declared_result_ = std::move(result);
  return made;
}

ScriptFunction& ScriptFunction::declareNested(Context& context, const ast::FunctionDef& def) {
  const auto declared = std::make_shared<FunctionDeclaration>(
      context.module, &def, nullptr, context.name(def.name), def.name.range);
  declared->enclosing = context.current_scope;
  ScriptFunction& made = declared->specialize({});
  made.hint_version_ = context.version;
  return made;
}

absl::InlinedVector<ScriptFunction*, 1> ScriptFunction::versions() {
  if (!isOverloaded()) return {this};
  absl::InlinedVector<ScriptFunction*, 1> all;
  for (const ast::FunctionDef* stub : declaration_->overloads)
    all.push_back(&declaration_->specialize({owner(), stub}));
  return all;
}

// If none fits, the first reports why.
ScriptFunction& ScriptFunction::overloadFor(const Call& call) {
  const auto candidates = versions();
  module.session().budget().spend(candidates.size() *
                                  (1 + call.positional.size() + call.keywords.size()));
  for (const Leniency leniency : {Leniency::Exact, Leniency::Argument}) {
    for (ScriptFunction* candidate : candidates) {
      if (argumentsFit(candidate->parametersAfterSelf(), call, leniency)) return *candidate;
    }
  }
  return *candidates.front();
}

TypePtr ScriptFunction::knownResult() {
  if (declaredResult()) return declared_result_;
  if (isNested()) return state == State::Done ? function.resultType() : nullptr;
  const bool ready = module.session().await(*this) == Session::Readiness::Ready;
  return ready ? checkedResult() : nullptr;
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
  // It is waiting for this function's result, and will be checked again under this one.
  context.noteDynamic(absl::StrCat("what `", name(), "` returns"));
  return declared_result_ = AnyType::get();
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

const std::vector<ast::Symbol>& ScriptFunction::clearedAttributes() {
  if (cleared_attributes_) return *cleared_attributes_;
  std::vector<ast::Symbol>& cleared = cleared_attributes_.emplace();
  const auto may_be_none = [&](const ast::Expr& value) {
    const auto* name = value.dynCast<ast::Name>();
    if (name == nullptr) return value.is<ast::NoneLiteral>();
    const auto parameter =
        std::ranges::find(parameters_, module.name(name->symbol), &Parameter::name);
    return parameter != parameters_.end() && NoneType::get()->isSubtypeOf(parameter->type);
  };
  Scan body;
  body.add(def()->body);
  for (const auto& [target, statement] : body.attributes) {
    const auto* plain = statement->dynCast<ast::Assign>();
    if (plain != nullptr && may_be_none(*plain->value)) cleared.push_back(target->attr.symbol);
  }
  return cleared;
}

Operand ScriptFunction::invoke(Context& context, Value* self, const Call& call, bool dispatch) {
  if (isOverloaded()) return overloadFor(call).invoke(context, self, call);
  if (declaration_->hasAlternatives()) return invokeAlternative(context, self, call, dispatch);
  Operand given = dispatch && (isCalledByClass() ||
                               (!owner()->type().isInterface() && isGivenEnumAsValue(self, call)))
                      ? invokeByClass(context, self, call)
                  : declaration_->decorated != nullptr
                      ? invokeDecorated(context, self, call)
                      : invokeUndecorated(context, self, call, dispatch);
  if (self != nullptr && takesSelf() && given.value != nullptr)
    given.value = withCallersSelf(context, *this, *self, given.value);
  if (declaration_->stubs.empty() || given.value == nullptr || (takesSelf() && self == nullptr))
    return given;
  if (!stubs_) stubs_ = std::make_unique<OverloadStubs>(*declaration_);
  return stubs_->narrow(context, self, call, given.value);
}

Callee ScriptFunction::callee() const {
  return {owner() != nullptr && name() == "__init__" ? owner()->name() : name(), function.range()};
}

// `**kwargs` doesn't gather the name of `self`, which already has its argument.
void ScriptFunction::refuseReceiverAsKeyword(Context& context, const Call& call) {
  if (def() == nullptr || def()->params.size() < 2 ||
      def()->params[0].kind != ast::ParameterKind::Normal ||
      def()->params.back().kind != ast::ParameterKind::KwArgs || module.options().is_library)
    return;
  const std::string_view receiver = module.name(def()->params[0].name);
  const bool is_written = std::ranges::count(call.keywords, receiver, &Keyword::name) != 0;
  if (!is_written && call.keyword_rest == nullptr) return;
  const std::string message = absl::StrCat(declaration_->qualifiedName(),
                                           "() got multiple values for argument '", receiver, "'");
  if (is_written) {
    context.error(Code::ArgumentMismatch, message)
        .help(absl::StrCat("to allow that, put `/` after `", receiver, "`"));
    return;
  }
  context.ifThen(emitContains(context, context.string(receiver), call.keyword_rest),
                 [&] { context.raise("TypeError", context.string(message)); });
}

Operand ScriptFunction::invokeUndecorated(Context& context, Value* self, const Call& call,
                                          bool dispatch) {
  if (self != nullptr || flavor() == Flavor::ClassMethod) refuseReceiverAsKeyword(context, call);
  return resolveSpread(context, callee(), self != nullptr ? parametersAfterSelf() : parameters(),
                       call, [&](const Call& bound) {
                         return !is_refused_ && !dispatch &&
                                        (is_template_ || isGivenEnumAsValue(self, bound))
                                    ? invokeTemplate(context, self, bound)
                                    : invokeAsSeen(context, self, bound, dispatch);
                       });
}

Operand ScriptFunction::invokeAsSeen(Context& context, Value* self, const Call& call,
                                     bool dispatch) {
  const Parameters formal = self != nullptr ? parametersAfterSelf() : parameters();
  if (dispatch && owner()->type().isInterface())
    context.session.dispatchThrough(owner()->type(), lookupName());
  const SourceRange use = call.name_range.valid() ? call.name_range : context.range();
  if (!isNested()) {
    context.session.reach(*this, use);
  } else if (!std::exchange(is_reached, true)) {
    reached_at = use;
  }
  if (is_refused_) return context.poison();
  ValueList arguments;
  if (isNested()) arguments.push_back(environmentOf(context, *declaration_->enclosing));
  if (self != nullptr && takesSelf()) arguments.push_back(self);

  if (!bindArguments(context, callee(), formal, call, arguments)) {
    return context.poison();
  }
  const bool enters_archive =
      module.options().is_archive_code && !context.module.options().is_archive_code;
  if (enters_archive) {
    for (Value*& argument : arguments) argument = acrossArchiveBoundary(context, argument);
  }
  TypePtr type = result(context);
  is_dispatched = is_dispatched || dispatch;
  const TypePtr given = callMayDecline(dispatch) ? orNotImplemented(type) : type;
  Value* value = dispatch
                     ? context.emit(Op::CallMethod, arguments, given,
                                    context.graph().keep(std::string_view(lookupName())))
                     : context.emit(Op::CallFunction, arguments, given, {.function = &function});
  if (given != type)
    value = context.emit(Op::CheckedCast, {value}, type, context.graph().keep(name()));
  if (enters_archive) value = acrossArchiveBoundary(context, value);
  // What the caller has proved of any other attribute outlives the call.
  if (!context.places.empty() && def() != nullptr && &context.module == &module) {
    for (const ast::Symbol attribute : clearedAttributes()) forgetFacts(context, attribute);
  }
  if (type->is<NeverType>()) context.terminate(Op::Unreachable);
  // Which of several types it gives is for the script to know.
  return is_loose_ && !declared_result_ && type->isUnionType()
             ? context.refine(withoutAssumption(value), AnyType::get())
             : value;
}

std::string ScriptFunction::kind() const {
  return absl::StrCat(owner() != nullptr ? "method `" : "function `", function.name(), "`");
}

std::string ScriptFunction::identity() const {
  // A class may have one `def` under several names.
  return absl::StrCat(def() != nullptr ? "def" : name(), " at ", function.range().begin, " as ",
                      specialization);
}

bool ScriptFunction::keepIdentity(absl::FunctionRef<SugaredValuePtr()>) {
  return flavor() != Flavor::ClassMethod && !declaration_->mark;
}

Operand ScriptFunction::call(Emitter& emitter, const Call& call) {
  if (takesSelf() && owner()->type().isInterface() && !call.positional.empty() &&
      call.positional[0].value != nullptr) {
    if (ScriptClass* given = module.session().classOf(call.positional[0].value->type()))
      given->gainAttributesOf(*owner());
  }
  return invoke(Context::of(emitter), nullptr, call);
}

TypePtr ScriptFunction::parameterType(size_t position, std::string_view keyword) {
  return isOverloaded() || declaration_->hasAlternatives() || declaration_->decorated != nullptr
             ? nullptr
             : parameterTypeAt(parameters(), position, keyword);
}

}  // namespace wick::check
