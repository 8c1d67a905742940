#include "wick/semantics/calls/call_matcher.h"

#include <algorithm>

#include "wick/resolver/sugared_value.h"
#include "wick/semantics/conversion.h"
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

bool isKeywordAlias(std::string_view keyword, std::string_view parameter) {
  if (keyword == "input") return parameter == "self";
  if (keyword == "axis") return parameter == "dim";
  if (keyword == "keepdims") return parameter == "keepdim";
  return keyword == "split_size_or_sections" && parameter.starts_with("split_size");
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
  return !bind(schema) && checkTypes(round);
}

Misfit CallMatcher::bind(const FunctionSchema& schema) {
  const std::vector<Argument>& parameters = schema.arguments();
  schema_ = &schema;
  arguments_.clear();
  bool needs_receiver = self_.value != nullptr;
  bool needs_rest = call_.rest != nullptr;
  size_t position = 0;
  size_t keywords_used = 0;
  const Argument* missing = nullptr;

  for (const Argument& parameter : parameters) {
    Arguments& arguments = arguments_.emplace_back();
    if (needs_receiver && (conventions_ == Conventions::Python || parameter.name() == "self")) {
      arguments.operands = {&self_, 1};
      needs_receiver = false;
    } else if (startsGathering(arguments_.size() - 1, position)) {
      arguments = {.operands = call_.positional.subspan(position), .gathered = true};
      position = call_.positional.size();
      needs_rest = false;
    } else if (position < call_.positional.size() && !parameter.kwarg_only()) {
      arguments.operands = {&call_.positional[position++], 1};
    } else if (const Keyword* keyword = findKeyword(parameter)) {
      arguments.operands = {&keyword->operand, 1};
      ++keywords_used;
    } else if (missing == nullptr && !parameter.default_value()) {
      missing = &parameter;
    }
  }
  varargs_ = call_.positional.subspan(position);

  if (needs_receiver) return {.kind = Misfit::Kind::NoReceiver};
  if (needs_rest || (!varargs_.empty() && !schema.is_vararg())) {
    return {.kind = Misfit::Kind::TooMany, .operand = varargs_.empty() ? nullptr : &varargs_[0]};
  }
  if (keywords_used != call_.keywords.size()) return findStrayKeyword();
  if (missing != nullptr) return {.kind = Misfit::Kind::Missing, .parameter = missing};
  return {};
}

const Keyword* CallMatcher::findKeyword(const Argument& parameter) const {
  for (const Keyword& keyword : call_.keywords) {
    if (keyword.name == parameter.name()) return &keyword;
    if (conventions_ == Conventions::Torch && isKeywordAlias(keyword.name, parameter.name()) &&
        !schema_->argumentIndexWithName(keyword.name)) {
      return &keyword;
    }
  }
  return nullptr;
}

Misfit CallMatcher::findStrayKeyword() const {
  for (const Keyword& keyword : call_.keywords) {
    const bool used = std::ranges::any_of(arguments_, [&](const Arguments& arguments) {
      return arguments.operands.data() == &keyword.operand;
    });
    if (used) continue;
    const bool known = schema_->argumentIndexWithName(keyword.name).has_value();
    return {.kind = known ? Misfit::Kind::Repeated : Misfit::Kind::UnknownKeyword,
            .keyword = &keyword};
  }
  return {};
}

bool CallMatcher::startsGathering(size_t parameter, size_t position) const {
  const bool has_items =
      conventions_ == Conventions::Python || call_.rest != nullptr ||
      (position < call_.positional.size() && !mayBeSequence(call_.positional[position]));
  return has_items && canGather(*schema_, parameter, conventions_);
}

bool CallMatcher::checkTypes(MatchRound round, Misfits* misfits) {
  variables_.clear();
  const std::vector<Argument>& parameters = schema_->arguments();
  for (size_t index = 0; index < parameters.size(); ++index) {
    const Argument& parameter = parameters[index];
    const Arguments& arguments = arguments_[index];
    const TypePtr& formal =
        arguments.gathered ? parameter.type()->containedType(0) : parameter.type();
    if (arguments.gathered) {
      if (round == MatchRound::Exact && conventions_ == Conventions::Torch) return false;
      if (call_.rest != nullptr && !call_.rest->type()->containedType(0)->isSubtypeOf(formal)) {
        if (misfits == nullptr) return false;
        misfits->push_back({.kind = Misfit::Kind::TooMany});
      }
    }
    for (const Operand& operand : arguments.operands) {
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
        const TypePtr wanted = instantiate(formal);
        fit = accepts(operand, wanted, round) ||
              (self_.value != nullptr && fits(operand, wanted, Leniency::Implicit));
      }
      if (fit) continue;
      if (misfits == nullptr) return false;
      misfits->push_back({.kind = Misfit::Kind::WrongType,
                          .parameter = &parameter,
                          .operand = &operand,
                          .wanted = instantiate(formal)});
    }
  }
  return misfits == nullptr || misfits->empty();
}

bool CallMatcher::bindVariables(const TypePtr& formal, const Operand& operand) {
  const TypePtr actual =
      operand.value != nullptr ? operand.value->type() : operand.sugar->valueType();
  if (actual == nullptr) return false;
  if (isPoison(actual) && !formal->is<VarType>()) {
    bindToError(formal, variables_);
    return true;
  }
  return matchTypeVariables(formal, actual, variables_);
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
