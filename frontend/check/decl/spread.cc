// Python's binding of arguments, done as the script runs, for `f(*xs)` and `f(**d)`.

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/signature.h"
#include "wick/frontend/check/decl/type_arguments.h"
#include "wick/semantics/access.h"
#include "wick/semantics/calls/signature.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operators.h"

namespace wick::check {
namespace {

class SpreadBinder {
 public:
  SpreadBinder(Context& context, const Callee& callee, const Call& call)
      : context_(context),
        callee_(callee),
        call_(call),
        positional_(call.positional.begin(), call.positional.end()),
        keywords_(call.keywords.begin(), call.keywords.end()) {}

  Operand bind(Parameters parameters, absl::FunctionRef<Operand(const Call&)> emit) {
    for (size_t i = 0; i < parameters.size(); ++i) {
      const Parameter& parameter = parameters[i];
      if (parameter.gathers()) continue;
      if (parameter.isPositional() && i < call_.positional.size()) {
        refuseKeyword(parameter);
      } else if (parameter.isPositional()) {
        positional_.push_back(argumentFor(parameter));
      } else {
        const Operand argument = argumentFor(parameter);
        keywords_.push_back({parameter.name, {}, argument});
      }
    }
    const Signature signature = SignatureOf(parameters).signature;
    Call bound = {positional_, keywords_, call_.expected, nullptr, call_.name_range};
    if (call_.rest != nullptr && signature.gathers_positional) {
      const auto tail = std::make_shared<SliceValue>();
      tail->start = context_.integer(taken_);
      bound.rest = taken_ == 0 ? call_.rest : emitGetItem(context_, call_.rest, tail).value;
    } else if (call_.rest != nullptr) {
      context_.ifThen(hasMoreItems(), [&] { raise("was given too many positional arguments"); });
    }
    if (call_.keyword_rest != nullptr && signature.gathers_keywords) {
      bound.keyword_rest = call_.keyword_rest;
    } else if (call_.keyword_rest != nullptr) {
      context_.ifThen(emitTruth(context_, call_.keyword_rest),
                      [&] { raise("got an unexpected keyword argument"); });
    }
    return emit(bound);
  }

 private:
  void raise(std::string_view complaint) {
    context_.raise("TypeError", context_.string(absl::StrCat(callee_.name, "() ", complaint)));
  }
  void raiseRepeated(const Parameter& parameter) {
    raise(absl::StrCat("got multiple values for argument '", parameter.name, "'"));
  }

  Value* hasMoreItems() {
    return context_.emit(Op::IntLt, {context_.integer(taken_), emitLen(context_, call_.rest)},
                         BoolType::get());
  }

  Value* isInDict(const Parameter& parameter) {
    if (call_.keyword_rest == nullptr || parameter.kind == ast::ParameterKind::PositionalOnly)
      return context_.boolean(false);
    return emitContains(context_, context_.string(parameter.name), call_.keyword_rest);
  }

  void refuseKeyword(const Parameter& parameter) {
    context_.ifThen(isInDict(parameter), [&] { raiseRepeated(parameter); });
  }

  Value* fit(const Operand& operand, const Parameter& parameter) {
    if (parameter.is_open || parameter.pattern) return valueOf(context_, operand);
    return convert(context_, operand, parameter.type, [&] {
      return absl::StrCat("the parameter `", parameter.name, "` of `", callee_.name, "`");
    });
  }

  Operand argumentFor(const Parameter& parameter) {
    const bool may_be_item = call_.rest != nullptr && parameter.isPositional();
    const auto written = std::ranges::find(keywords_, parameter.name, &Keyword::name);
    if (written != keywords_.end() && parameter.kind != ast::ParameterKind::PositionalOnly) {
      Operand argument = written->operand;
      keywords_.erase(written);
      if (may_be_item) context_.ifThen(hasMoreItems(), [&] { raiseRepeated(parameter); });
      return argument;
    }
    const Variable argument = context_.declare();
    context_.scope([&](Emitter::Label& found) {
      const auto take = [&](const Operand& operand) {
        context_.assign(argument, fit({operand.value, context_.range()}, parameter));
        context_.exit(found);
      };
      // Items of a type that an optional parameter can't take are taken to stop before it.
      const bool may_fit =
          may_be_item && (!parameter.hasDefault() || parameter.is_open || itemsFit(parameter));
      if (may_fit) {
        context_.ifThen(hasMoreItems(), [&] {
          refuseKeyword(parameter);
          take(emitGetItem(context_, call_.rest, context_.integer(taken_)));
        });
        ++taken_;
      } else if (may_be_item) {
        context_.ifThen(hasMoreItems(), [&] {
          raise(absl::StrCat("was given a value of the wrong type for '", parameter.name, "'"));
        });
      }
      context_.ifThen(isInDict(parameter), [&] {
        const Operand key = context_.string(parameter.name);
        take(emitMethodCall(context_, call_.keyword_rest, "pop", {{&key, 1}}));
      });
      if (!parameter.hasDefault())
        return raise(absl::StrCat("missing required argument: '", parameter.name, "'"));
      context_.assign(argument, parameter.is_open || parameter.pattern
                                    ? openDefaultOf(context_, parameter)
                                    : defaultOf(context_, parameter));
    });
    return {context_.take(argument), context_.range()};
  }

  bool itemsFit(const Parameter& parameter) {
    return mayStandFor(call_.rest->type()->containedType(0), parameter.type);
  }

  Context& context_;
  const Callee& callee_;
  const Call& call_;
  std::vector<Operand> positional_;
  std::vector<Keyword> keywords_;
  int64_t taken_ = 0;  // of the items of `call_.rest`, if it is long enough
};

}  // namespace

// A count that the callee refuses is noted, and left out of the next pass.
Operand Context::callByCount(const Call& call, absl::FunctionRef<Operand(const Call&)> emit) {
  constexpr uint32_t kMostItems = 4;
  Call plain = withoutKeywordRest(*this, call);
  Value* rest = std::exchange(plain.rest, nullptr);
  if (rest == nullptr) return emit(plain);

  const SourceRange where = range();
  const auto key_of = [&](uint32_t count) {
    return Hints::Key{where.begin, where.end, kMostItems + count, version};
  };
  const auto is_refused = [&](uint32_t count) { return pass.hints.types.contains(key_of(count)); };
  const bool takes_none = std::ranges::all_of(std::views::iota(0U, kMostItems + 1), is_refused);
  Value* length = emitLen(*this, rest);
  const Variable result = declare();
  scope([&](Label& done) {
    for (uint32_t count = 0; count <= kMostItems; ++count) {
      // If no count will do, the mistake is reported for one.
      if (takes_none ? count != 1 : is_refused(count)) continue;
      ifThen(Builder::emit(Op::IntEq, {length, integer(count)}, BoolType::get()), [&] {
        std::vector<Operand> positional(call.positional.begin(), call.positional.end());
        for (uint32_t i = 0; i < count; ++i)
          positional.emplace_back(emitGetItem(*this, rest, integer(i)).value, where);
        plain.positional = positional;
        const size_t reported = session.diagnostics().size();
        Value* value = valueOf(*this, emit(plain), call.expected);
        if (!takes_none && session.diagnostics().size() != reported && value->type()->hasError()) {
          pass.hints.types[key_of(count)] = nullptr;
          pass.hints.changed_at = where;
        }
        assign(result, value);
        exit(done);
      });
    }
    ifThen(
        Builder::emit(Op::IntGt, {length, integer(is_refused(kMostItems) ? INT64_MAX : kMostItems)},
                      BoolType::get()),
        [&] {
          raise("NotImplementedError", string("Wick can't spread this many arguments here"));
        });
    raise("TypeError", string("this call can't take the arguments that `*` gives"));
  });
  return reachable() ? take(result) : poison();
}

Operand resolveSpread(Context& context, const Callee& callee, Parameters parameters,
                      const Call& call, absl::FunctionRef<Operand(const Call&)> emit) {
  return call.isSpread() ? SpreadBinder(context, callee, call).bind(parameters, emit) : emit(call);
}

}  // namespace wick::check
