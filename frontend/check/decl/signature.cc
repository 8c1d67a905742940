#include "wick/frontend/check/decl/signature.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

const Parameter* findByKeyword(Parameters parameters, std::string_view keyword) {
  const auto* found = std::ranges::find_if(parameters, [&](const Parameter& parameter) {
    return parameter.name == keyword && (parameter.kind == ast::ParameterKind::Normal ||
                                         parameter.kind == ast::ParameterKind::KeywordOnly);
  });
  return found != parameters.end() ? found : nullptr;
}

// Converts arguments to the types of their parameters.
class Converter {
 public:
  Converter(Context& context, const Callee& callee) : context_(context), callee_(callee) {}

  // The callee was checked for a Tensor that was never meant, so its result means nothing.
  bool isMeaningless() const { return is_meaningless_; }

  Value* pass(const Operand& operand, const Parameter& parameter, const TypePtr& type) {
    const auto place = [&] {
      return absl::StrCat("the parameter `", parameter.name, "` of `", callee_.name, "`");
    };
    // TorchScript's conversions are not for generic code, which it can't have.
    const Leniency leniency = parameter.pattern ? Leniency::Implicit : Leniency::Argument;
    if (Value* value = tryConvert(context_, operand, type, leniency, place)) return value;
    if (context_.isLoose() && isUnion(operand)) return convert(context_, operand, type, place);
    if (const TypePtr list = expectedOfKind(type, TypeKind::ListType);
        list && parameter.broadcast_length > 0) {
      if (Value* one = tryConvert(context_, operand, list->containedType(0), Leniency::Argument)) {
        return context_.emit(Op::ListConstruct, ValueList(parameter.broadcast_length, one), list);
      }
    }

    is_meaningless_ = is_meaningless_ || !parameter.is_annotated;
    Diagnostic& error = reportMismatch(context_, operand, type, place(), Code::InvalidArgument);
    if (parameter.is_annotated) {
      error.label(parameter.range, "declared here");
    } else {
      error.label(parameter.range, absl::StrCat("it has no annotation, so it is a ", quoted(type)));
      if (operand.value != nullptr) {
        error.help(absl::StrCat("annotate it: `", parameter.name, ": ",
                                operand.value->type()->annotation_str(), "`"));
      }
    }
    return context_.poison();
  }

  Value* gather(absl::Span<const Operand> extras, Value* rest, const Parameter& parameter) {
    const TypePtr& element = parameter.type->containedType(0);
    ValueList items;
    for (const Operand& extra : extras) items.push_back(pass(extra, parameter, element));
    if (rest == nullptr) return context_.refine(context_.tuple(items), parameter.type);
    Value* list = context_.emit(Op::ListConstruct, items, ListType::create(element));
    forEach(context_, rest, {}, [&](const Operand& item) {
      context_.perform(Op::ListAppend, {list, pass(item, parameter, element)});
    });
    return context_.emit(Op::ListToTuple, {list}, parameter.type);
  }

 private:
  Context& context_;
  const Callee& callee_;
  bool is_meaningless_ = false;
};

}  // namespace

SignatureOf::SignatureOf(Parameters parameters, std::string_view name) : signature{name} {
  for (const Parameter& parameter : parameters) {
    signature.gathers_positional |= parameter.kind == ast::ParameterKind::VarArgs;
    signature.gathers_keywords |= parameter.kind == ast::ParameterKind::KwArgs;
    if (parameter.gathers()) continue;
    named.push_back({.name = parameter.name,
                     .is_required = !parameter.hasDefault(),
                     .by_position = parameter.isPositional(),
                     .by_keyword = parameter.kind != ast::ParameterKind::PositionalOnly});
  }
  signature.parameters = named;
}

bool placeArguments(Context& context, const Callee& callee, Parameters parameters,
                    Arguments& given) {
  const SignatureOf spelled(parameters, callee.name);
  const auto& [named, signature] = spelled;
  const Misfit misfit = given.bind(signature);
  if (!misfit) return true;
  Diagnostic& error = reportMisfit(context, signature, given, misfit)
                          .label(callee.range, absl::StrCat("`", callee.name, "` is defined here"));
  if (misfit.kind == Misfit::Kind::UnknownKeyword && error.notes.empty() && !named.empty()) {
    const auto name_of = [](std::string* out, const Signature::Parameter& parameter) {
      out->append(parameter.name);
    };
    error.note(absl::StrCat("its parameters are `", absl::StrJoin(named, "`, `", name_of), "`"));
  }
  return false;
}

Value* gatherFor(Context& context, const Callee& callee, const Parameter& parameter,
                 const Arguments& given, Value* keyword_rest) {
  if (isPoison(parameter.type)) return context.poison();
  if (parameter.kind == ast::ParameterKind::VarArgs)
    return Converter(context, callee).gather(given.gathered, given.call.rest, parameter);
  std::vector<Keyword> keywords;
  keywords.reserve(given.gathered_keywords.size());
  for (const Keyword* keyword : given.gathered_keywords) keywords.push_back(*keyword);
  return emitKeywordDict(context, {.keywords = keywords, .keyword_rest = keyword_rest},
                         parameter.type->containedType(1));
}

TypePtr wholeTypeOf(ast::ParameterKind kind, const TypePtr& written) {
  if (kind == ast::ParameterKind::KwArgs) return dictOf(StringType::get(), written);
  return kind == ast::ParameterKind::VarArgs ? VarTupleType::create(written) : written;
}

GraphFunction& functionOf(const Value& closure) {
  return const_cast<GraphFunction&>(closure.node()->function());
}

GraphFunction::Names namesOf(std::string_view name, Parameters parameters) {
  GraphFunction::Names names{std::string(name)};
  for (const Parameter& parameter : parameters)
    names.keywords.emplace_back(parameter.kind == ast::ParameterKind::Normal ? parameter.name : "");
  return names;
}

bool bindArguments(Context& context, const Callee& callee, Parameters parameters, const Call& call,
                   ValueList& arguments) {
  Call plain = call;
  plain.keyword_rest = nullptr;
  Arguments given{plain};
  if (!placeArguments(context, callee, parameters, given)) return false;
  Converter converter(context, callee);
  size_t next = 0;
  for (const Parameter& parameter : parameters) {
    if (parameter.gathers()) {
      arguments.push_back(gatherFor(context, callee, parameter, given, call.keyword_rest));
    } else if (const Operand* operand = given.find(next++)) {
      arguments.push_back(converter.pass(*operand, parameter, parameter.type));
    } else {
      arguments.push_back(defaultOf(context, parameter));
    }
  }
  return !converter.isMeaningless();
}

Value* openDefaultOf(Context& context, const Parameter& parameter) {
  return parameter.computed_default ? parameter.computed_default->asValue(context, nullptr)
                                    : context.constant(*parameter.constant_default);
}

Value* defaultOf(Context& context, const Parameter& parameter) {
  if (parameter.is_open || parameter.pattern) {
    const auto place = [&] { return absl::StrCat("the default of `", parameter.name, "`"); };
    return convert(context, {openDefaultOf(context, parameter), parameter.range}, parameter.type,
                   place);
  }
  if (parameter.computed_default)
    return parameter.computed_default->asValue(context, parameter.type);
  return context.constant(parameter.constant_default.value_or(IValue()), parameter.type);
}

TypePtr parameterTypeAt(Parameters parameters, size_t position, std::string_view keyword) {
  const Parameter* found = !keyword.empty() ? findByKeyword(parameters, keyword)
                           : position < parameters.size() && parameters[position].isPositional()
                               ? &parameters[position]
                               : nullptr;
  if (found == nullptr) {
    found = std::ranges::find(
        parameters, keyword.empty() ? ast::ParameterKind::VarArgs : ast::ParameterKind::KwArgs,
        &Parameter::kind);
  }
  if (found == parameters.end() || found->is_open || found->pattern) return nullptr;
  return found->gathers() && !isPoison(found->type) ? found->type->containedTypes().back()
                                                    : found->type;
}

TypePtr callableType(Parameters parameters, const TypePtr& result) {
  std::vector<TypePtr> types;
  for (const Parameter& parameter : parameters) {
    if (!parameter.isPositional() || parameter.hasDefault())
      return AbstractType::create(Abstract::Callable, {result});
    types.push_back(parameter.is_open ? AnyType::get() : parameter.type);
  }
  return FunctionType::create(types, result);
}

FunctionSchema makeSchema(std::string name, Parameters parameters, const TypePtr& result) {
  std::vector<Argument> arguments;
  arguments.reserve(parameters.size());
  for (const Parameter& parameter : parameters) {
    const int length = parameter.broadcast_length;
    arguments.emplace_back(std::string(parameter.name), parameter.type,
                           length > 0 ? std::optional(length) : std::nullopt,
                           parameter.constant_default,
                           parameter.kind == ast::ParameterKind::KeywordOnly);
  }
  std::vector<Argument> results;
  results.emplace_back("", result);
  return {std::move(name), "", std::move(arguments), std::move(results)};
}

}  // namespace wick::check
