// A lambda's parameters take their types from its use. Where it is called, as `key=` is, its body
// is emitted in place; where a Callable is wanted, it becomes a function.

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/resolver/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

class LambdaValue final : public SugaredValue {
 public:
  LambdaValue(Module& module, Scope* scope, const ast::Lambda& lambda, std::vector<Value*> defaults)
      : module_(module), scope_(scope), lambda_(lambda), defaults_(std::move(defaults)) {}

  std::string kind() const override { return "a lambda"; }
  Role role() const override { return Role::Function; }

  Operand call(Emitter& emitter, const Call& call) override {
    return expand(Context::of(emitter), defaults_, call);
  }

  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    Context& context = Context::of(emitter);
    if (expected && expected->hasError()) return context.poison();
    TypePtr type = expectedOfKind(expected, TypeKind::FunctionType);
    if (!type && lambda_.params.size() == defaults_.size()) {
      type = FunctionType::create({}, VarType::create("result"));
    }
    if (!type) {
      context
          .error(Code::CannotInfer, lambda_.range,
                 "can't infer the types of this lambda's parameters")
          .help("give its destination a type such as `Callable[[int], int]`, or write a `def`");
      return context.poison();
    }
    return context.closure(type, defaults_,
                           [&](Emitter& inner, Emitter::Inputs defaults, const Call& call) {
                             const Override outside(Context::of(inner).current_scope, scope_);
                             if (scope_ != nullptr)
                               inheritFacts(Context::of(inner), context, *lambda_.body);
                             return expand(Context::of(inner), defaults, call);
                           });
  }

 private:
  // One argument for each parameter; empty if the call doesn't fit.
  std::optional<std::vector<Operand>> bind(Context& context, Emitter::Inputs defaults,
                                           const Call& call) {
    const size_t count = lambda_.params.size();
    std::vector<Operand> arguments(call.positional.begin(), call.positional.end());
    size_t used_keywords = 0;
    for (size_t i = arguments.size(); i < count; ++i) {
      const auto keyword =
          std::ranges::find(call.keywords, context.name(lambda_.params[i].name), &Keyword::name);
      if (keyword != call.keywords.end()) {
        arguments.push_back(keyword->operand);
        ++used_keywords;
      } else if (i + defaults.size() >= count) {
        arguments.emplace_back(defaults[i + defaults.size() - count]);
      }
    }
    if (arguments.size() == count && used_keywords == call.keywords.size()) return arguments;
    context.error(
        Code::ArgumentMismatch, lambda_.range,
        absl::StrCat("this lambda takes ", count, count == 1 ? " argument" : " arguments",
                     ", but is called with ", call.positional.size() + call.keywords.size()));
    return std::nullopt;
  }

  Operand expand(Context& context, Emitter::Inputs defaults, const Call& call) {
    if (&context.module != &module_) {
      return context.unsupported({}, "using a lambda outside the file that defines it",
                                 "write a `def`");
    }
    if (is_expanding_) {
      return context.unsupported(lambda_.range, "a lambda that calls itself", "write a `def`");
    }
    const std::optional<std::vector<Operand>> arguments = bind(context, defaults, call);
    const int height = lambda_.height + 2;
    if (!arguments || !context.hasRoomFor(height)) return context.poison();
    const Override expanding(is_expanding_, true);
    const Override depth(context.pass.extra_depth, context.pass.extra_depth + height);
    const Override restore(context.current_scope, scope_);
    const RangeScope keep_range(context, context.range());

    Scan bound;
    for (const ast::Parameter& parameter : lambda_.params)
      bound.names.push_back({parameter.name, nullptr});
    bound.addWalruses(*lambda_.body);
    openExpressionScope(context, scope_, bound, lambda_);
    for (size_t i = 0; i < arguments->size(); ++i) {
      const ast::Identifier& name = lambda_.params[i].name;
      assignName(context, name, finishOperand(context, (*arguments)[i], name.range));
    }
    Operand result = checkExpr(context, *lambda_.body, {call.expected});
    if (result.value == nullptr && expectedOfKind(call.expected, TypeKind::FunctionType)) {
      result = {valueOf(context, result, call.expected), result.range};
    }
    // What is not a value may still need the parameters.
    if (result.value == nullptr) return result;
    for (const Local* local : context.current_scope->locals) context.bind(local->variable, {});
    return result;
  }

  Module& module_;
  Scope* scope_;  // null at the top level
  const ast::Lambda& lambda_;
  std::vector<Value*> defaults_;  // of the last parameters
  bool is_expanding_ = false;
};

}  // namespace

Operand checkLambda(Context& context, const ast::Lambda& lambda) {
  std::vector<Value*> defaults;
  for (const ast::Parameter& parameter : lambda.params) {
    if (parameter.kind > ast::ParameterKind::Normal) {
      return context.unsupported(parameter.name.range, "`*` or `**` in a lambda", "write a `def`");
    }
    if (parameter.default_value != nullptr)
      defaults.push_back(checkValue(context, *parameter.default_value));
  }
  return std::make_shared<LambdaValue>(context.module, context.current_scope, lambda,
                                       std::move(defaults));
}

bool hasNoDefaults(const ast::Lambda& lambda) {
  return std::ranges::all_of(lambda.params, [](const ast::Parameter& parameter) {
    return parameter.default_value == nullptr && parameter.kind <= ast::ParameterKind::Normal;
  });
}

SugaredValuePtr moduleLevelLambda(Module& module, const ast::Lambda& lambda) {
  return std::make_shared<LambdaValue>(module, nullptr, lambda, std::vector<Value*>());
}

}  // namespace wick::check
