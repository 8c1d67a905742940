#include "wick/frontend/check/decl/type_arguments.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/types/gradual.h"
#include "wick/types/why_not.h"

namespace wick::check {
namespace {

// A body is compiled for the type itself, so it needs no more of a protocol than its members.
bool meetsBound(const TypePtr& type, const TypePtr& bound) {
  if (mayStandFor(type, bound)) return true;
  if (!bound->is<ClassType>() || !bound->expect<ClassType>()->isInterface()) return false;
  const WhyNot::Rule rule = whyNotSubtype(type, bound)->rule;
  return rule != WhyNot::Rule::MissingMethod && rule != WhyNot::Rule::MissingAttribute;
}

// A template is not checked for types that are unknown, so it can't tell what a `[]` holds. That is
// taken from an argument of the same shape, as in `reduce(add, lists, [])`.
void learnFromSiblings(Context& context, const Operand& function, const TypePtr& wanted) {
  auto* callee = dynamic_cast<ScriptFunction*>(function.sugar.get());
  if (!wanted || callee == nullptr || !callee->isTemplate()) return;
  const TypeArrayRef parameters = wanted->expect<FunctionType>()->parameters();
  for (const TypePtr& open : parameters) {
    for (const TypePtr& known : parameters) {
      if (open->hasFreeVariables() && !known->hasFreeVariables() && areBuiltAlike(*open, *known))
        context.learn(known, open);
    }
  }
}

}  // namespace

bool mayStandFor(const TypePtr& given, const TypePtr& wanted) {
  const bool is_int = given->is<IntType>() || given->is<BoolType>();
  return passageBetween(*given, *wanted) != Passage::Refused ||
         (is_int && (FloatType::get()->isSubtypeOf(wanted) || IntType::get()->isSubtypeOf(wanted)));
}

bool fitTypeArgument(const TypeVariable& variable, TypePtr& type, SourceRange use) {
  if (type->hasFreeVariables() || type->is<AnyType>() ||
      (variable.bound == nullptr && variable.constraints.empty()))
    return true;
  Session& session = variable.module.session();
  std::vector<TypePtr> allowed;
  {
    const Session::Declaring declaring(session);
    if (declaring.isTooDeep(use)) return false;
    if (variable.bound != nullptr)
      allowed.push_back(evaluateAnnotation(variable.module, *variable.bound));
    for (const ast::Expr* constraint : variable.constraints)
      allowed.push_back(evaluateAnnotation(variable.module, *constraint));
  }
  if (variable.bound != nullptr ? meetsBound(type, allowed[0])
                                : std::ranges::count(allowed, type) != 0)
    return true;
  for (const TypePtr& constraint : allowed) {
    if (variable.bound != nullptr || !mayStandFor(type, constraint)) continue;
    type = constraint;
    return true;
  }
  const TypePtr whole = unionOf(allowed);
  Diagnostic& error =
      session.diagnostics()
          .error(Code::TypeMismatch, use,
                 absl::StrCat(variable.kind(), " can't be ", quoted(type), ": it must be ",
                              variable.bound != nullptr ? "a kind of " : "one of ", quoted(whole)))
          .label(variable.name.range, "declared here");
  if (const std::optional<WhyNot> why = whyNotSubtype(type, whole)) {
    for (std::string& reason : why->explain().reasons) error.note(std::move(reason));
  }
  return false;
}

OwnedCall::OwnedCall(const Call& original)
    : positional_(original.positional.begin(), original.positional.end()),
      keywords_(original.keywords.begin(), original.keywords.end()),
      call_(original) {
  call_.positional = positional_;
  call_.keywords = keywords_;
}

std::vector<std::vector<Operand*>> OwnedCall::sortBy(Parameters parameters) {
  Arguments given{call_};
  given.bind(SignatureOf(parameters).signature);
  std::vector<std::vector<Operand*>> sorted;
  // They point into this object's own vectors.
  const auto add = [&](const Operand& operand) {
    sorted.back().push_back(const_cast<Operand*>(&operand));
  };
  size_t next = 0;
  for (const Parameter& parameter : parameters) {
    sorted.emplace_back();
    if (parameter.kind == ast::ParameterKind::VarArgs) {
      std::ranges::for_each(given.gathered, add);
    } else if (parameter.kind == ast::ParameterKind::KwArgs) {
      for (const Keyword* keyword : given.gathered_keywords) add(keyword->operand);
    } else if (const Operand* operand = given.find(next++)) {
      add(*operand);
    }
  }
  return sorted;
}

TypeArguments::TypeArguments(Context& context, const TypeBindings& variables)
    : context_(context), variables_(variables), found_(variables.all.size()) {}

void TypeArguments::matchArguments(Parameters parameters, OwnedCall& call) {
  const std::vector<std::vector<Operand*>> sorted = call.sortBy(parameters);
  for (const bool takes_functions : {false, true}) {
    for (size_t i = 0; i < parameters.size(); ++i) {
      if (!parameters[i].pattern) continue;
      const TypePtr pattern = parameters[i].gathers()
                                  ? parameters[i].pattern->containedTypes().back()
                                  : parameters[i].pattern;
      if (parameters[i].kind == ast::ParameterKind::VarArgs && call.call().rest != nullptr)
        match(pattern, call.call().rest->type()->containedType(0), false);
      if (sorted[i].empty() && parameters[i].constant_default && !parameters[i].computed_default &&
          takes_functions)
        match(pattern, parameters[i].constant_default->type(), false);
      for (Operand* operand : sorted[i]) {
        // The library only loops over an enum that it is given.
        if (operand->sugar && isAbstract(*pattern, Abstract::Iterable) &&
            operand->sugar->asType() && variables_.all[0].variable->module.options().is_library)
          *operand = {collectList(context_, *operand), operand->range};
        if ((operand->sugar && operand->sugar->role() == SugaredValue::Role::Function) !=
            takes_functions)
          continue;
        if (operand->sugar && matchClass(pattern, *operand)) continue;
        if (operand->sugar)
          *operand = {
              takes_functions ? makeFunction(pattern, *operand) : valueOf(context_, *operand),
              operand->range};
        const TypePtr& type = operand->value->type();
        // A display can be made again with wider items.
        const bool is_remade = operand->fresh && areBuiltAlike(*pattern, *type);
        if (!is_remade) match(pattern, type, false);
        for (size_t part = 0; is_remade && part < type->containedTypeSize(); ++part)
          match(pattern->containedType(part), type->containedType(part), false);
      }
    }
  }
}

bool TypeArguments::matchClass(const TypePtr& pattern, const Operand& operand) {
  const TypePtr function = expectedOfKind(pattern, TypeKind::FunctionType);
  TypePtr made = function ? instancesOf(*operand.sugar) : nullptr;
  if (!made) return false;
  if (const ScriptClass* own = context_.session.classOf(made)) made = own->instanceType({});
  // What `list` will make is as open as what `[]` holds.
  const RangeScope at(context_, operand.range);
  std::vector<TypePtr> parts = made->containedTypes().vec();
  for (size_t i = 0; i < parts.size() && !made->is<VarTupleType>(); ++i)
    parts[i] = context_.inferredType(AnyType::get(), static_cast<int>(i));
  match(function->containedTypes().back(), made->withContained(parts), false);
  return true;
}

// Its result may widen a variable that its parameters have too, as that of `reduce` does. It is
// then made again for the wider type, or for `Any` if that goes on growing.
Value* TypeArguments::makeFunction(const TypePtr& pattern, const Operand& function) {
  constexpr int kMaxWidenings = 2;
  const TypePtr signature = expectedOfKind(pattern, TypeKind::FunctionType);
  for (int widenings = 0;; ++widenings) {
    const TypePtr wanted = expectedOf(pattern);
    const size_t reported = context_.session.diagnostics().size();
    if (signature)
      learnFromSiblings(context_, function, expectedOfKind(wanted, TypeKind::FunctionType));
    Value* made = valueOf(context_, function, wanted);
    if (!signature || widenings > kMaxWidenings || made->type()->hasError() ||
        context_.session.diagnostics().size() != reported)
      return made;
    match(pattern, made->type(), false);
    if (expectedOf(pattern) == wanted) return made;
    if (widenings == kMaxWidenings) match(signature->containedTypes().back(), AnyType::get(), true);
  }
}

TypePtr TypeArguments::expectedOf(const TypePtr& pattern) const {
  std::vector<TypePtr> types;
  types.reserve(found_.size());
  for (const Found& found : found_) types.push_back(found.type ? found.type : AnyType::get());
  const TypeBindings known = variables_.with(types);
  const TypePtr function = expectedOfKind(pattern, TypeKind::FunctionType);
  const auto is_fixed = [&](const TypePtr& result) {
    for (size_t i = 0; i < found_.size(); ++i) {
      if (variables_.all[i].type == result)
        return found_[i].is_exact && !types[i]->hasFreeVariables();
    }
    return !result->hasFreeVariables();
  };
  if (!function || is_fixed(function->containedTypes().back())) return known.apply(pattern);
  return FunctionType::create(known.apply(function)->expect<FunctionType>()->parameters(),
                              UnknownType::ofResult());
}

void TypeArguments::offer(Found& found, const TypePtr& type, bool is_exact) {
  if (type->is<NeverType>()) return;
  if (found.type && (found.type->hasFreeVariables() || type->hasFreeVariables())) {
    context_.learn(type, found.type);
  } else if (!found.type || (is_exact && !found.is_exact)) {
    found = {type, is_exact};
  } else if (!found.is_exact && (type->is<AnyType>() || !mayStandFor(type, found.type))) {
    found.type = mayStandFor(found.type, type) ? type : context_.join(found.type, type);
  }
}

// What the closed members don't take goes to one of the same shape, or else to a bare variable.
void TypeArguments::matchUnion(const TypePtr& pattern, const TypePtr& actual, bool is_exact) {
  const TypeArrayRef members = alternativesOf(pattern);
  for (const TypePtr& given : alternativesOf(actual)) {
    const auto is_closed_on = [&](const TypePtr& member) {
      return !member->hasFreeVariables() && given->isSubtypeOf(member);
    };
    const auto is_alike = [&](const TypePtr& member) {
      return member->hasFreeVariables() && !member->is<VarType>() &&
             passageBetween(*given, *variables_.with({}).apply(member)) != Passage::Refused;
    };
    if (std::ranges::any_of(members, is_closed_on)) continue;
    const auto* taker = std::ranges::find_if(members, is_alike);
    if (taker == members.end()) taker = std::ranges::find_if(members, &Type::isVariable);
    if (taker != members.end()) match(*taker, given, is_exact);
  }
}

void TypeArguments::match(const TypePtr& pattern, const TypePtr& actual, bool is_exact) {
  if (!pattern->hasFreeVariables()) return;
  const auto match_all = [&](TypeArrayRef patterns, TypeArrayRef types) {
    for (const TypePtr& part : patterns) {
      for (const TypePtr& type : types) match(part, type, is_exact);
    }
  };
  if (pattern->is<VarType>()) {
    for (size_t i = 0; i < found_.size(); ++i) {
      if (variables_.all[i].type == pattern) offer(found_[i], actual, is_exact);
    }
    return;
  }
  if (actual->is<AnyType>() || isPoison(actual))
    return match_all(pattern->containedTypes(), {actual});
  if (pattern->isUnionType()) return matchUnion(pattern, actual, is_exact);
  if (actual->isUnionType()) return match_all({pattern}, alternativesOf(actual));
  if (pattern->is<VarTupleType>() && actual->is<TupleType>())
    return match_all(pattern->containedTypes(), actual->containedTypes());
  if (pattern->is<FunctionType>()) {
    // Its parameters would only bound a variable, which is `Any` if nothing else says.
    if (actual->containedTypeSize() != 0 && seenAs(*actual, Abstract::Callable))
      match(pattern->containedTypes().back(), actual->containedTypes().back(), false);
    return;
  }
  TypePtr seen = containerBaseOf(*actual) ? containerBaseOf(*actual) : actual;
  const auto* abstract = pattern->cast<AbstractType>();
  if (abstract != nullptr) seen = seenAs(*actual, abstract->abstract());
  if (const ScriptClass* wanted = context_.session.classOf(pattern))
    seen = wanted->asInstance(actual);
  if (!seen || !areBuiltAlike(*pattern, *seen)) return;
  for (size_t i = 0; i < seen->containedTypeSize(); ++i) {
    const bool is_invariant = abstract != nullptr
                                  ? abstract->varianceOf(i) == Variance::Invariant
                                  : !pattern->is<TupleType>() && !pattern->is<VarTupleType>();
    match(pattern->containedType(i), seen->containedType(i), is_exact || is_invariant);
  }
}

void TypeArguments::prefer(const TypePtr& pattern, const TypePtr& expected) {
  if (!pattern || !expected || expected->isTop() || expected->hasError()) return;
  TypeArguments wanted(context_, variables_);
  wanted.match(pattern, expected, false);
  for (size_t i = 0; i < found_.size(); ++i) {
    const Found& other = wanted.found_[i];
    Found& own = found_[i];
    if (!other.type || own.is_exact) continue;
    const bool is_better =
        !own.type || (other.is_exact && !other.type->hasFreeVariables() &&
                      (mayFit(own.type, other.type) || mayStandFor(own.type, other.type)));
    if (is_better) own = other;
  }
}

std::vector<TypePtr> TypeArguments::finish() {
  std::vector<TypePtr> types;
  types.reserve(found_.size());
  for (const Found& found : found_) {
    TypePtr& type = types.emplace_back(found.type);
    if (type && !found.is_exact && type->is<TensorType>()) type = TensorType::get();
    if (type &&
        !fitTypeArgument(*variables_.all[types.size() - 1].variable, type, context_.range()))
      type = ErrorType::get();
  }
  return types;
}

}  // namespace wick::check
