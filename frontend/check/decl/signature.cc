#include "wick/frontend/check/decl/signature.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/source/suggest.h"
#include "wick/source/wording.h"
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

size_t positionalCount(Parameters parameters) {
  return std::ranges::count_if(parameters, &Parameter::isPositional);
}

bool isIterable(const Operand& operand) {
  if (operand.sugar) {
    using enum SugaredValue::Role;
    const SugaredValue::Role role = operand.sugar->role();
    return role == View || role == Sequence || role == Iterator;
  }
  const TypePtr& type = operand.value->type();
  return type->is<ListType>() || type->is<SetType>() || type->is<DictType>() ||
         type->is<StringType>();
}

class Placer {
 public:
  Placer(Context& context, const Callee& callee, Parameters parameters, const Call& call,
         Placement& given)
      : context_(context),
        callee_(callee),
        parameters_(parameters),
        call_(call),
        positional_count_(positionalCount(parameters)),
        given_(given) {}

  bool place() {
    given_.resize(parameters_.size());
    return placePositional() && placeKeywords() && checkNoneMissing();
  }

 private:
  Diagnostic& mismatch(SourceRange range, std::string message) {
    return context_.error(Code::ArgumentMismatch, range, std::move(message))
        .label(callee_.range, absl::StrCat("`", callee_.name, "` is defined here"));
  }

  bool placePositional() {
    const size_t count = call_.positional.size();
    for (size_t i = 0; i < std::min(count, positional_count_); ++i)
      given_[i] = &call_.positional[i];
    if (call_.rest != nullptr && count < positional_count_) {
      mismatch({}, absl::StrCat("can't tell how many items this `*` gives, so it can't fill `",
                                parameters_[count].name, "`"));
      return false;
    }
    if (count <= positional_count_ || takesRest(parameters_)) return true;
    Diagnostic& error = mismatch(
        call_.positional[positional_count_].range,
        absl::StrCat("`", callee_.name, "` ",
                     takesButWasGiven(counted(positional_count_, "positional argument"), count)));
    if (positional_count_ < parameters_.size()) {
      const std::string_view name = parameters_[positional_count_].name;
      error.help(
          absl::StrCat("`", name, "` comes after `*`, so pass it by name: `", name, "=...`"));
    }
    return false;
  }

  bool placeKeywords() {
    bool fine = true;
    for (const Keyword& keyword : call_.keywords) {
      const Parameter* parameter = findByKeyword(parameters_, keyword.name);
      if (parameter == nullptr) {
        reportUnknown(keyword);
        fine = false;
      } else if (std::exchange(given_[parameter - parameters_.data()], &keyword.operand) !=
                 nullptr) {
        mismatch(keyword.name_range,
                 absl::StrCat("`", callee_.name, "` is given `", keyword.name, "` twice"));
        fine = false;
      }
    }
    return fine;
  }

  void reportUnknown(const Keyword& keyword) {
    std::vector<std::string_view> names;
    for (const Parameter& parameter : parameters_) names.push_back(parameter.name);
    if (std::ranges::count(names, keyword.name) != 0) {
      mismatch(keyword.name_range,
               absl::StrCat("`", callee_.name, "` takes `", keyword.name, "` by position only"));
      return;
    }
    Diagnostic& error =
        mismatch(keyword.name_range,
                 absl::StrCat("`", callee_.name, "` has no parameter `", keyword.name, "`"));
    if (!suggestName(error, keyword.name_range, keyword.name, names) && !names.empty()) {
      error.note(absl::StrCat("its parameters are `", absl::StrJoin(names, "`, `"), "`"));
    }
  }

  bool checkNoneMissing() {
    std::vector<std::string_view> missing;
    for (size_t i = 0; i < parameters_.size(); ++i) {
      const Parameter& parameter = parameters_[i];
      if (given_[i] == nullptr && !parameter.hasDefault() &&
          parameter.kind != ast::ParameterKind::VarArgs) {
        missing.push_back(parameter.name);
      }
    }
    if (missing.empty()) return true;
    mismatch({},
             absl::StrCat("this call to `", callee_.name, "` is missing the argument",
                          missing.size() == 1 ? " `" : "s `", absl::StrJoin(missing, "`, `"), "`"));
    return false;
  }

  Context& context_;
  const Callee& callee_;
  Parameters parameters_;
  const Call& call_;
  size_t positional_count_;
  Placement& given_;
};

// Converts arguments to the types of their parameters.
class Converter {
 public:
  Converter(Context& context, const Callee& callee) : context_(context), callee_(callee) {}

  // The callee was checked for a Tensor that was never meant, so its result means nothing.
  bool isMeaningless() const { return is_meaningless_; }

  Value* pass(const Operand& operand, const Parameter& parameter, const TypePtr& type) {
    if (Value* value = tryConvert(context_, operand, type, Leniency::Argument)) return value;
    if (const TypePtr list = expectedOfKind(type, TypeKind::ListType);
        list && parameter.broadcast_length > 0) {
      if (Value* one = tryConvert(context_, operand, list->containedType(0), Leniency::Argument)) {
        return context_.emit(Op::ListConstruct, Arguments(parameter.broadcast_length, one), list);
      }
    }
    if (parameter.takes_any_iterable && type->is<ListType>() && isIterable(operand)) {
      return collectList(context_, operand, type->containedType(0));
    }
    is_meaningless_ = is_meaningless_ || !parameter.is_annotated;
    Diagnostic& error =
        reportMismatch(context_, operand, type,
                       absl::StrCat("the parameter `", parameter.name, "` of `", callee_.name, "`"),
                       Code::InvalidArgument);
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
    if (isPoison(parameter.type)) return context_.poison();
    const TypePtr& element = parameter.type->containedType(0);
    Arguments items;
    for (const Operand& extra : extras) items.push_back(pass(extra, parameter, element));
    if (rest == nullptr) return context_.tuple(items);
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

bool placeArguments(Context& context, const Callee& callee, Parameters parameters, const Call& call,
                    Placement& given) {
  return Placer(context, callee, parameters, call, given).place();
}

bool bindArguments(Context& context, const Callee& callee, Parameters parameters, const Call& call,
                   Arguments& arguments) {
  Placement given;
  if (!placeArguments(context, callee, parameters, call, given)) return false;
  Converter converter(context, callee);
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Parameter& parameter = parameters[i];
    if (parameter.kind == ast::ParameterKind::VarArgs) {
      const size_t first = std::min(i, call.positional.size());
      arguments.push_back(converter.gather(call.positional.subspan(first), call.rest, parameter));
    } else if (given[i] != nullptr) {
      arguments.push_back(converter.pass(*given[i], parameter, parameter.type));
    } else {
      arguments.push_back(defaultOf(context, parameter));
    }
  }
  return !converter.isMeaningless();
}

Value* defaultOf(Context& context, const Parameter& parameter) {
  if (parameter.computed_default)
    return parameter.computed_default->asValue(context, parameter.type);
  return context.constant(parameter.constant_default.value_or(IValue()), parameter.type);
}

TypePtr parameterTypeAt(Parameters parameters, size_t position, std::string_view keyword) {
  if (!keyword.empty()) {
    const Parameter* parameter = findByKeyword(parameters, keyword);
    return parameter != nullptr ? parameter->type : nullptr;
  }
  if (position < parameters.size() && parameters[position].isPositional()) {
    return parameters[position].type;
  }
  if (!takesRest(parameters)) return nullptr;
  const TypePtr& rest = parameters[positionalCount(parameters)].type;
  return isPoison(rest) ? rest : rest->containedType(0);
}

bool takesRest(Parameters parameters) {
  return std::ranges::count(parameters, ast::ParameterKind::VarArgs, &Parameter::kind) != 0;
}

TypePtr callableType(Parameters parameters, const TypePtr& result) {
  std::vector<TypePtr> types;
  for (const Parameter& parameter : parameters) {
    if (parameter.isPositional()) types.push_back(parameter.type);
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
