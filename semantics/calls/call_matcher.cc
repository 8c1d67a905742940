#include "wick/semantics/calls/call_matcher.h"

#include <algorithm>

#include "wick/resolver/sugared_value.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick {
namespace {

bool all(TypeArrayRef types, const TypePtr& super) {
  return std::ranges::all_of(types, [&](const TypePtr& type) { return type->isSubtypeOf(super); });
}

// TorchScript counts a tuple for a list of the same elements as an exact match.
bool isTupleOfElements(const TypePtr& actual, const TypePtr& wanted) {
  return actual->is<TupleType>() && wanted->is<ListType>() &&
         all(actual->containedTypes(), wanted->containedType(0));
}

// Whether an int would have to become a float, alone or in a list, or a real number a complex one.
// TorchScript does neither.
bool widensNumber(const TypePtr& actual, const TypePtr& wanted) {
  if (wanted->is<ComplexType>()) {
    return actual->is<BoolType>() || actual->is<IntType>() || actual->is<FloatType>();
  }
  if (wanted->is<FloatType>()) return withoutOptional(actual)->is<IntType>();
  if (!wanted->is<ListType>() || !wanted->containedType(0)->is<FloatType>()) return false;
  return std::ranges::any_of(actual->containedTypes(),
                             [](const TypePtr& element) { return element->is<IntType>(); });
}

bool mayBeSequence(const Operand& operand) {
  if (operand.value == nullptr || isPoison(operand)) return true;
  const TypePtr& type = withoutOptional(operand.value->type());
  return type->is<ListType>() || type->is<TupleType>() || type->is<VarTupleType>() ||
         type->is<ClassType>();
}

void bindToError(const TypePtr& type, TypeEnv& variables) {
  if (type->is<VarType>() && variables.find(*type) == nullptr) {
    variables.bind(*type, ErrorType::get());
  }
  for (const TypePtr& part : type->containedTypes()) bindToError(part, variables);
}

}  // namespace

const TypePtr& withoutOptional(const TypePtr& type) {
  return type->is<OptionalType>() ? type->containedType(0) : type;
}

std::string_view keywordAlias(std::string_view parameter) {
  if (parameter == "self") return "input";
  if (parameter == "dim") return "axis";
  if (parameter == "keepdim") return "keepdims";
  return parameter.starts_with("split_size") ? "split_size_or_sections" : "";
}

bool hasUnboundVariable(const TypePtr& type, const TypeEnv& variables) {
  if (!type->hasFreeVariables()) return false;
  if (type->is<VarType>()) return variables.find(*type) == nullptr;
  return std::ranges::any_of(type->containedTypes(), [&](const TypePtr& part) {
    return hasUnboundVariable(part, variables);
  });
}

bool canGather(const FunctionSchema& schema, size_t parameter, Conventions conventions) {
  const std::vector<Argument>& parameters = schema.arguments();
  const Argument& candidate = parameters[parameter];
  const bool has_shape = conventions == Conventions::Python
                             ? candidate.type()->is<VarTupleType>() && candidate.name() == "args"
                             : candidate.type()->is<ListType>() && !candidate.N() &&
                                   !candidate.type()->hasFreeVariables();
  return has_shape && !candidate.kwarg_only() &&
         (parameter + 1 == parameters.size() || parameters[parameter + 1].kwarg_only());
}

bool CallMatcher::matches(const FunctionSchema& schema, MatchRound round) {
  return (bindInOrder(schema) || (!bind(schema) && !lacksReceiver())) && checkTypes(round);
}

bool CallMatcher::bindInOrder(const FunctionSchema& schema) {
  const std::vector<Argument>& parameters = schema.arguments();
  const size_t first = self_.value != nullptr ? 1 : 0;
  const size_t given = first + call_.positional.size();
  if (!call_.keywords.empty() || call_.isSpread() || given > parameters.size()) return false;
  if (first == 1 && conventions_ == Conventions::Torch && parameters[0].name() != "self")
    return false;
  schema_ = &schema;
  receiver_ = first == 1 ? 0 : kNowhere;
  gatherer_ = kNowhere;
  arguments_.named.clear();
  arguments_.gathered = {};
  for (size_t index = first; index < parameters.size(); ++index) {
    const bool is_given = index < given;
    if (is_given ? parameters[index].kwarg_only() : !parameters[index].default_value())
      return false;
    if (startsGathering(index, index - first)) return false;
    arguments_.named.push_back(is_given ? &call_.positional[index - first] : nullptr);
  }
  return true;
}

Misfit CallMatcher::bind(const FunctionSchema& schema) {
  schema_ = &schema;
  parameters_.clear();
  receiver_ = gatherer_ = kNowhere;
  const bool has_aliases = conventions_ == Conventions::Torch && !call_.keywords.empty();
  for (size_t index = 0; index < schema.arguments().size(); ++index) {
    const Argument& parameter = schema.arguments()[index];
    if (lacksReceiver() && (conventions_ == Conventions::Python || parameter.name() == "self")) {
      receiver_ = index;
    } else if (startsGathering(index, parameters_.size())) {
      gatherer_ = index;
    } else {
      parameters_.push_back({.name = parameter.name(),
                             .is_required = !parameter.default_value(),
                             .by_position = !parameter.kwarg_only(),
                             .alias = has_aliases ? keywordAlias(parameter.name()) : ""});
    }
  }
  Misfit misfit = arguments_.bind(signature());
  // The receiver and the parameter that gathers have names too.
  if (misfit.kind == Misfit::Kind::UnknownKeyword &&
      schema.argumentIndexWithName(misfit.keyword->name)) {
    misfit.kind = Misfit::Kind::Repeated;
  }
  return misfit;
}

absl::Span<const Operand> CallMatcher::operandsOf(size_t parameter) const {
  if (parameter == receiver_) return {&self_, 1};
  if (parameter == gatherer_) return arguments_.gathered;
  const Operand* operand =
      arguments_
          .named[parameter - (receiver_ < parameter ? 1 : 0) - (gatherer_ < parameter ? 1 : 0)];
  return {operand, operand != nullptr ? 1U : 0U};
}

bool CallMatcher::startsGathering(size_t parameter, size_t position) const {
  const bool has_items =
      conventions_ == Conventions::Python || call_.rest != nullptr ||
      (position < call_.positional.size() && !mayBeSequence(call_.positional[position]));
  return has_items && canGather(*schema_, parameter, conventions_);
}

bool CallMatcher::checkTypes(MatchRound round, WrongTypes* wrong) {
  variables_.clear();
  const std::vector<Argument>& parameters = schema_->arguments();
  for (size_t index = 0; index < parameters.size(); ++index) {
    const Argument& parameter = parameters[index];

    const TypePtr& formal = gathers(index) ? parameter.type()->containedType(0) : parameter.type();
    if (gathers(index)) {
      if (round == MatchRound::Exact && conventions_ == Conventions::Torch) return false;
      if (call_.rest != nullptr && !call_.rest->type()->containedType(0)->isSubtypeOf(formal) &&
          !call_.rest->type()->containedType(0)->is<AnyType>()) {
        if (wrong == nullptr) return false;
        wrong->push_back({&parameter, &rest_, ListType::create(formal)});
      }
    }
    for (const Operand& operand : operandsOf(index)) {
      if (operand.value != nullptr && operand.value->type() == formal &&
          !formal->hasFreeVariables()) {
        continue;
      }
      bool fit = false;
      if (!formal->hasFreeVariables()) {
        fit = accepts(operand, formal, round) || isBroadcast(operand, parameter);
      } else if (hasUnboundVariable(formal, variables_)) {
        fit = bindVariables(formal, operand) && accepts(operand, instantiate(formal), round);
      } else {
        // The 0 of `floats.get(key, 0)` is a float, whatever a later overload would make of it.
        // An `Any` may be anything, so it is left to one that takes that.
        const TypePtr wanted = instantiate(formal);
        fit = accepts(operand, wanted, round) || (self_.value != nullptr && !isAny(operand) &&
                                                  fits(operand, wanted, Leniency::Implicit));
      }
      if (fit) continue;
      if (wrong == nullptr) return false;
      wrong->push_back({&parameter, &operand, instantiate(formal)});
    }
  }
  return wrong == nullptr || wrong->empty();
}

bool CallMatcher::bindVariables(const TypePtr& formal, const Operand& operand) {
  const TypePtr actual =
      operand.value != nullptr ? operand.value->type() : operand.sugar->valueType();
  if (actual == nullptr) return false;
  if (isPoison(actual) && !formal->is<VarType>()) {
    bindToError(formal, variables_);
    return true;
  }
  const TypePtr container = containerBaseOf(*actual);
  return matchTypeVariables(
      formal, container && container->kind() == formal->kind() ? container : actual, variables_);
}

bool CallMatcher::accepts(const Operand& operand, const TypePtr& wanted, MatchRound round) const {
  const bool follows_torch = conventions_ == Conventions::Torch && operand.value != nullptr;
  if (round == MatchRound::Exact) {
    return fits(operand, wanted, Leniency::Exact) ||
           (follows_torch && isTupleOfElements(operand.value->type(), withoutOptional(wanted)));
  }
  if (follows_torch && round == MatchRound::TorchConversions &&
      widensNumber(operand.value->type(), withoutOptional(wanted))) {
    return false;
  }
  return fits(operand, wanted, Leniency::Argument);
}

bool CallMatcher::isBroadcast(const Operand& operand, const Argument& parameter) const {
  if (!parameter.N() || operand.value == nullptr) return false;
  const TypePtr& list = withoutOptional(parameter.type());
  const TypePtr& type = operand.value->type();
  return (type->is<IntType>() || type->is<FloatType>()) && list->is<ListType>() &&
         list->containedType(0) == type;
}

bool CallMatcher::hasPoison() const {
  return isPoison(self_) ||
         std::ranges::any_of(call_.positional,
                             [](const Operand& operand) { return isPoison(operand); }) ||
         std::ranges::any_of(call_.keywords,
                             [](const Keyword& keyword) { return isPoison(keyword.operand); });
}

}  // namespace wick
