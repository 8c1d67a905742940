#include "wick/semantics/calls/overloads.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/resolver/documentation.h"
#include "wick/semantics/access.h"
#include "wick/semantics/calls/call_matcher.h"
#include "wick/semantics/calls/host_copy.h"
#include "wick/semantics/calls/overload_errors.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/host_view.h"
#include "wick/semantics/iteration.h"
#include "wick/types/host_struct.h"
#include "wick/types/host_type.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// The index of the overload that fits, which `matcher` is left bound to.
std::optional<size_t> choose(CallMatcher& matcher, Overloads overloads) {
  for (const MatchRound round :
       {MatchRound::Exact, MatchRound::TorchConversions, MatchRound::AllConversions}) {
    if (round == MatchRound::TorchConversions && matcher.conventions() != Conventions::Torch) {
      continue;
    }
    if (round != MatchRound::AllConversions && overloads.size() == 1) continue;
    for (size_t index = 0; index < overloads.size(); ++index) {
      if (matcher.matches(*overloads[index], round)) return index;
    }
  }
  return std::nullopt;
}

// What `schema`, which `matcher` is bound to, wants of each argument that is poison.
std::vector<TypePtr> typesWantedOfPoison(const CallMatcher& matcher, const FunctionSchema& schema) {
  std::vector<TypePtr> wanted;
  for (size_t index = 0; index < schema.arguments().size(); ++index) {
    for (const Operand& operand : matcher.operandsOf(index)) {
      if (isPoison(operand))
        wanted.push_back(matcher.instantiate(schema.arguments()[index].type()));
    }
  }
  return wanted;
}

// Poison fits every overload, so the first one's result may not be the one that was meant, unless
// the others want the same type in its place.
bool resultIsInDoubt(const CallMatcher& chosen, Overloads overloads, const Match& match) {
  if (overloads.size() == 1 || !chosen.hasPoison()) return false;
  const std::vector<TypePtr> wanted = typesWantedOfPoison(chosen, *match.schema);
  const bool is_open = wanted.empty() || std::ranges::any_of(wanted, &Type::hasError);
  CallMatcher other(chosen.self(), chosen.call(), chosen.conventions());
  return std::ranges::any_of(overloads, [&](const FunctionSchema* schema) {
    return other.matches(*schema, MatchRound::Exact) &&
           other.instantiate(schema->resultType()) != match.result &&
           (is_open || typesWantedOfPoison(other, *schema) != wanted);
  });
}

Value* emitFilledList(Emitter& emitter, const Argument& parameter, Value* element) {
  const absl::InlinedVector<Value*, 4> copies(static_cast<size_t>(*parameter.N()), element);
  return emitter.emit(Op::ListConstruct, copies, withoutOptional(parameter.type()));
}

Value* emitDefault(Emitter& emitter, const CallMatcher& matcher, const Argument& parameter) {
  const IValue& value = *parameter.default_value();
  if (value.isNone()) return emitter.none();
  const TypePtr type = matcher.instantiate(withoutOptional(parameter.type()));

  Value* constant = emitter.constant(value, type);
  return matcher.isBroadcast(constant, parameter) ? emitFilledList(emitter, parameter, constant)
                                                  : constant;
}

Value* emitArgument(Emitter& emitter, const Operand& operand, const TypePtr& type) {
  if (operand.value != nullptr && operand.value->type() == type) return operand.value;
  Value* value = tryConvert(emitter, operand, type, Leniency::Argument);
  return value != nullptr ? value : emitter.poison();
}

Value* emitGathered(Emitter& emitter, absl::Span<const Operand> operands, Value* rest,
                    const TypePtr& type) {
  const TypePtr& element = type->containedType(0);
  absl::InlinedVector<Value*, 8> elements;
  for (const Operand& operand : operands) {
    elements.push_back(emitArgument(emitter, operand, element));
  }
  if (type->is<VarTupleType>()) {
    Value* tuple = emitter.tuple(elements);
    if (rest == nullptr) return tuple;
    if (rest->type()->containedType(0)->is<AnyType>()) rest = collectList(emitter, rest, element);
    Value* more =
        emitter.emit(Op::ListToTuple, {rest}, VarTupleType::create(rest->type()->containedType(0)));
    return emitter.emit(Op::TupleConcat, {tuple, more}, type);
  }
  Value* list = emitter.emit(Op::ListConstruct, elements, type);
  if (rest == nullptr) return list;
  return emitter.emit(
      Op::ListConcat,
      {list, convert(emitter, rest, type, [] { return std::string("the unpacked arguments"); })},
      type);
}

// ATen's Scalar can hold a bool, which promotes differently from an int: `mask & True` is a mask.
bool keepsBool(const FunctionSchema& schema, const Argument& parameter, const Operand& operand) {
  return operand.value != nullptr && operand.value->type()->is<BoolType>() &&
         withoutOptional(parameter.type())->is<NumberType>() &&
         schema.name().starts_with("aten::") &&
         std::ranges::any_of(schema.returns(), [](const Argument& result) {
           return result.type()->is<TensorType>();
         });
}

// The same operator, with `bool` for each Scalar that is given one. It is never freed.
const FunctionSchema* withBoolScalars(const FunctionSchema& schema, Builder::Inputs inputs) {
  std::vector<Argument> parameters = schema.arguments();
  for (size_t index = 0; index < parameters.size(); ++index) {
    Argument& parameter = parameters[index];
    if (keepsBool(schema, parameter, inputs[index])) {
      parameter = Argument(parameter.name(), BoolType::get(), std::nullopt, std::nullopt,
                           parameter.kwarg_only());
    }
  }
  FunctionSchema variant(schema.name(), schema.overload_name(), std::move(parameters),
                         schema.returns());
  std::string key = variant.str();

  static absl::NoDestructor<std::mutex> mutex;
  static absl::NoDestructor<std::map<std::string, FunctionSchema>> variants;
  const std::scoped_lock lock(*mutex);
  return &variants->try_emplace(std::move(key), std::move(variant)).first->second;
}

void emitInputs(Emitter& emitter, const CallMatcher& matcher, Match& match) {
  const FunctionSchema& schema = *match.schema;
  bool has_bool_scalar = false;
  for (size_t index = 0; index < schema.arguments().size(); ++index) {
    const Argument& parameter = schema.arguments()[index];
    const absl::Span<const Operand> operands = matcher.operandsOf(index);
    Value* input = nullptr;
    if (matcher.gathers(index)) {
      input = emitGathered(emitter, operands, matcher.call().rest,
                           matcher.instantiate(parameter.type()));
    } else if (operands.empty()) {
      input = emitDefault(emitter, matcher, parameter);
    } else if (matcher.isBroadcast(operands[0], parameter)) {
      input = emitFilledList(emitter, parameter, operands[0].value);
    } else if (matcher.conventions() == Conventions::Torch &&
               keepsBool(schema, parameter, operands[0])) {
      input = operands[0].value;
      has_bool_scalar = true;
    } else if (isHostView(operands[0]) && parameter.alias_info() != nullptr &&
               parameter.alias_info()->isWrite()) {
      input = convert(emitter, operands[0], matcher.instantiate(parameter.type()),
                      [&] { return absl::StrCat("argument `", parameter.name(), "`"); });
    } else {
      input = emitArgument(emitter, operands[0], matcher.instantiate(parameter.type()));
    }
    match.inputs.push_back(input);
  }
  for (const Operand& operand : matcher.varargs()) {
    match.inputs.push_back(valueOf(emitter, operand));
  }
  if (has_bool_scalar) match.schema = withBoolScalars(schema, match.inputs);
}

// What `schema` wants of one argument; null if it has no place for it.
const TypePtr* findParameterType(const FunctionSchema& schema, std::optional<size_t> receiver,
                                 size_t position, std::string_view keyword) {
  const std::vector<Argument>& parameters = schema.arguments();
  if (!keyword.empty()) {
    const std::optional<size_t> index = schema.argumentIndexWithName(keyword);
    return index ? &parameters[*index].type() : nullptr;
  }
  if (receiver && position >= *receiver) ++position;
  for (size_t index = 0; index < parameters.size() && !parameters[index].kwarg_only(); ++index) {
    const TypePtr& type = parameters[index].type();
    if (canGather(schema, index, Conventions::Python)) return &type->containedType(0);
    if (index == position) return &type;
  }
  return nullptr;
}

// An operator gets a copy of each argument anyway. So one that only reads a list, a dict or a set
// also takes the abstract types that a host sees as those.
bool fitsOnlyAsCopy(Overloads overloads, bool has_self, size_t position, std::string_view keyword,
                    const Operand& operand) {
  const TypePtr type =
      operand.value != nullptr ? operand.value->type() : operand.sugar->valueType();
  const TypePtr copied = type ? hostTypeOf(type) : nullptr;
  if (copied == type || copied->isTop()) return false;
  bool is_wanted = false;
  for (const FunctionSchema* schema : overloads) {
    std::optional<size_t> receiver;
    if (has_self) receiver = schema->argumentIndexWithName("self").value_or(0);
    const TypePtr* declared = findParameterType(*schema, receiver, position, keyword);
    if (declared == nullptr) continue;
    if (fits(operand, *declared, Leniency::Argument)) return false;
    const auto is_written = [&](const Argument& parameter) {
      return &parameter.type() == declared && parameter.alias_info() &&
             parameter.alias_info()->isWrite();
    };
    is_wanted = is_wanted || (mayFit(copied, *declared) &&
                              std::ranges::none_of(schema->arguments(), is_written));
  }
  return is_wanted;
}

bool mayHoldRecords(const TypePtr& type) {
  return type->is<ClassType>() || type->is<DictType>() || type->is<AnyType>() ||
         type->is<AbstractType>() || std::ranges::any_of(type->containedTypes(), mayHoldRecords);
}

// The type of a parameter that takes this operand only because the host makes structs of the
// records in it. Null if there is none.
TypePtr structsTaking(Overloads overloads, bool has_self, size_t position, std::string_view keyword,
                      const Operand& operand) {
  if (operand.value == nullptr || isPoison(operand)) return nullptr;
  const TypePtr& given = operand.value->type();
  if (!mayHoldRecords(given)) return nullptr;
  for (const FunctionSchema* schema : overloads) {
    if (std::ranges::none_of(schema->arguments(),
                             [](const Argument& one) { return holdsStructs(*one.type()); }))
      continue;
    const TypePtr* declared = findParameterType(
        *schema, has_self ? std::optional<size_t>(0) : std::nullopt, position, keyword);
    if (declared == nullptr || !holdsStructs(**declared)) continue;
    if (given->is<AnyType>() && isStruct(**declared)) return *declared;
    const TypePtr with_records = withRecordsOf(*declared, given, Towards::Host);
    if (with_records != *declared && given->isSubtypeOf(with_records)) return *declared;
    if (isStruct(**declared) && given->is<DictType>() && given->containedType(0)->is<StringType>())
      return *declared;
  }
  return nullptr;
}

}  // namespace

std::optional<Match> matchOverloads(Emitter& emitter, std::string_view name, Overloads overloads,
                                    Value* self, const Call& call, Conventions conventions) {
  CallMatcher matcher(self, call, conventions);
  const std::optional<size_t> index = choose(matcher, overloads);
  if (!index) {
    if (!matcher.hasPoison()) reportNoOverloadFits(emitter, name, overloads, matcher);
    return std::nullopt;
  }
  const FunctionSchema* schema = overloads[*index];
  std::optional<Match> match =
      Match{.index = *index, .result = matcher.instantiate(schema->resultType()), .schema = schema};
  if (resultIsInDoubt(matcher, overloads, *match)) return std::nullopt;
  emitInputs(emitter, matcher, *match);
  return match;
}

bool anyOverloadGathers(Overloads overloads, Conventions conventions) {
  return std::ranges::any_of(overloads, [&](const FunctionSchema* schema) {
    for (size_t index = 0; index < schema->arguments().size(); ++index) {
      if (canGather(*schema, index, conventions)) return true;
    }
    return false;
  });
}

TypePtr commonParameterType(Overloads overloads, const TypePtr& self, size_t position,
                            std::string_view keyword) {
  TypePtr common;
  for (const FunctionSchema* schema : overloads) {
    std::optional<size_t> receiver;
    if (self != nullptr) {
      if (schema->arguments().empty()) continue;
      receiver = schema->argumentIndexWithName("self").value_or(0);
    }
    const TypePtr* declared = findParameterType(*schema, receiver, position, keyword);
    if (declared == nullptr) continue;
    TypePtr type = *declared;
    if (type->hasFreeVariables()) {
      TypeEnv variables;
      if (receiver) matchTypeVariables(schema->arguments()[*receiver].type(), self, variables);
      if (hasUnboundVariable(type, variables)) return nullptr;
      type = substitute(type, variables);
    }
    if (common != nullptr && common != type) return nullptr;
    common = std::move(type);
  }
  return common;
}

Value* splitByOverloads(Emitter& emitter, Overloads overloads, Value* self, const Call& call,
                        Conventions conventions, absl::FunctionRef<Value*(const Call&)> emit) {
  for (size_t position = 0; overloads.size() > 1 && position < call.positional.size(); ++position) {
    const Operand& argument = call.positional[position];
    if (!isAny(argument)) continue;
    std::vector<TypePtr> wanted;
    CallMatcher matcher(self, call, conventions);
    for (const FunctionSchema* schema : overloads) {
      if (!matcher.matches(*schema, MatchRound::AllConversions)) continue;
      for (size_t i = 0; i < schema->arguments().size(); ++i) {
        if (matcher.operandsOf(i).data() != &argument || matcher.gathers(i)) continue;
        wanted.push_back(matcher.instantiate(schema->arguments()[i].type()));
      }
    }
    const TypePtr choices = unionOf(wanted);
    if (wanted.size() < 2 || choices->isTop() || choices->hasFreeVariables() ||
        choices == wanted[0])
      continue;
    Value* known = emitCast(emitter, argument.value, choices,
                            [&] { return absl::StrCat("argument ", position + 1); });
    Value* result = forEachAlternative(emitter, known, [&](Value* alternative) {
      std::vector<Operand> positional(call.positional.begin(), call.positional.end());
      positional[position].value = alternative;
      Call narrower = call;
      narrower.positional = positional;
      return emit(narrower);
    });
    return result->type()->isUnionType() ? emitter.refine(result, AnyType::get()) : result;
  }
  return nullptr;
}

Value* emitOperator(Emitter& emitter, std::string_view name, Overloads overloads, Value* self,
                    const Call& call, Conventions conventions) {
  if (Value* result =
          splitByOverloads(emitter, overloads, self, call, conventions, [&](const Call& narrower) {
            return emitOperator(emitter, name, overloads, self, narrower, conventions);
          })) {
    return result;
  }
  absl::InlinedVector<Operand, 4> positional;
  std::vector<Keyword> keywords;
  Call adapted = call;
  // Null if the operand is passed as it is.
  const auto adapt = [&](size_t position, std::string_view keyword,
                         const Operand& operand) -> Value* {
    if (const TypePtr type = structsTaking(overloads, self != nullptr, position, keyword, operand))
      return emitter.refine(emitter.refine(operand.value, AnyType::get()), type);
    if (!fitsOnlyAsCopy(overloads, self != nullptr, position, keyword, operand)) return nullptr;
    return emitHostCopy(emitter, valueOf(emitter, operand));
  };
  for (size_t i = 0; i < call.positional.size(); ++i) {
    Value* value = adapt(i, "", call.positional[i]);
    if (value == nullptr) continue;
    if (positional.empty()) positional.assign(call.positional.begin(), call.positional.end());
    positional[i] = Operand(value, positional[i].range);
    adapted.positional = positional;
  }
  for (size_t i = 0; i < call.keywords.size(); ++i) {
    const Keyword& keyword = call.keywords[i];
    Value* value = adapt(0, keyword.name, keyword.operand);
    if (value == nullptr) continue;
    if (keywords.empty()) keywords.assign(call.keywords.begin(), call.keywords.end());
    keywords[i].operand = Operand(value, keyword.operand.range);
    adapted.keywords = keywords;
  }
  std::optional<Match> match = matchOverloads(emitter, name, overloads, self, adapted, conventions);
  if (!match) return emitter.poison();
  return emitter.emit(Op::Operator, match->inputs, std::move(match->result),
                      {.schema = match->schema});
}

void OperatorValue::document(Documentation& out) { out.overloads = overloads_; }

std::string OperatorValue::kind() const { return absl::StrCat("function `", name_, "`"); }

std::string OperatorValue::identity() const {
  return absl::StrCat(name_, " at ", absl::Hex(overloads_.empty() ? nullptr : overloads_.front()));
}

TypePtr OperatorValue::valueType() const {
  if (overloads_.size() != 1 || overloads_[0]->is_vararg() || acceptsRest()) return nullptr;
  std::vector<TypePtr> parameters;
  for (const Argument& parameter : overloads_[0]->arguments()) {
    if (!parameter.kwarg_only()) {
      parameters.push_back(parameter.type());
    } else if (!parameter.default_value()) {
      return nullptr;
    }
  }
  TypePtr type = FunctionType::create(parameters, overloads_[0]->resultType());
  return type->hasFreeVariables() ? nullptr : type;
}

Operand OperatorValue::call(Emitter& emitter, const Call& call) {
  return emitOperator(emitter, name_, overloads_, nullptr, call, conventions_);
}

TypePtr OperatorValue::parameterType(size_t position, std::string_view keyword) {
  return commonParameterType(overloads_, nullptr, position, keyword);
}

}  // namespace wick
