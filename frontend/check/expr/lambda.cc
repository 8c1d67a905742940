// A lambda's parameters take their types from its use. Where it is called, as `key=` is, its body
// is emitted in place; where a Callable is wanted, it becomes a function.

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/signature.h"
#include "wick/frontend/check/expr/qualified_name.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/simple_value.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

class LambdaValue final : public SugaredValue {
 public:
  // One that `is_made_once` is the module's, and needs no mark.
  LambdaValue(Module& module, Scope* scope, const ast::Lambda& lambda, std::vector<Value*> defaults,
              bool is_made_once, const ScriptClass* class_scope)
      : module_(module),
        scope_(scope),
        class_scope_(class_scope),
        lambda_(lambda),
        defaults_(std::move(defaults)),
        is_made_once_(is_made_once) {}

  std::string kind() const override { return "a lambda"; }
  Role role() const override { return Role::Function; }

  Operand call(Emitter& emitter, const Call& call) override {
    return expand(Context::of(emitter), defaults_, call);
  }

  bool acceptsRest() const override { return true; }
  bool keepIdentity(absl::FunctionRef<SugaredValuePtr()> mark) override {
    if (!mark_ && !is_made_once_) mark_ = mark();
    return true;
  }

  std::vector<Value**> heldValues() override {
    std::vector<Value**> places;
    places.reserve(defaults_.size());
    for (Value*& value : defaults_) places.push_back(&value);
    return places;
  }

  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    Context& context = Context::of(emitter);
    if (expected && expected->hasError()) return context.poison();
    TypePtr type = expectedOfKind(expected, TypeKind::FunctionType);
    const absl::InlinedVector<Parameter, 2> written = parameters(context, defaults_);
    if (!type) type = callableType(written, UnknownType::ofResult());
    std::vector<Value*> held = defaults_;
    if (mark_) held.push_back(mark_->asValue(context, nullptr));
    Value* closure = context.closure(
        type, mark_ || is_made_once_ ? absl::StrCat("lambda at ", lambda_.range.begin) : "", held,
        [&](Emitter& inner, Emitter::Inputs values, const Call& call) {
          const Override outside(Context::of(inner).current_scope, scope_);
          if (scope_ != nullptr) inheritFacts(Context::of(inner), context, *lambda_.body);
          const Override closed(is_in_closure_, true);
          return expand(Context::of(inner), values.first(defaults_.size()), call);
        });
    if (definedBy(closure, Op::Closure) == nullptr) return closure;
    GraphFunction& function = functionOf(*closure);
    GraphFunction::Names names = namesOf("<lambda>", written);
    names.qualified = qualifiedNameIn(scope_, class_scope_, "<lambda>");
    names.knows_doc = true;
    names.is_scripts = !module_.options().is_library;
    function.setClosureNames(std::move(names));
    ClosureIdentity identity = function.closureIdentity();
    identity.first_capture += defaults_.size();
    function.setClosureIdentity(identity);
    return closure;
  }

 private:
  absl::InlinedVector<Parameter, 2> parameters(Context& context, Emitter::Inputs defaults) const {
    absl::InlinedVector<Parameter, 2> all;
    for (const ast::Parameter& written : lambda_.params) {
      Parameter& parameter = all.emplace_back(Parameter{.name = module_.name(written.name),
                                                        .range = written.name.range,
                                                        .kind = written.kind,
                                                        .is_open = true});
      parameter.type = wholeTypeOf(written.kind, AnyType::get());
      if (written.default_value == nullptr) continue;
      parameter.computed_default = std::make_shared<SimpleValue>(defaults.front());
      defaults.remove_prefix(1);
    }
    return all;
  }

  Operand expand(Context& context, Emitter::Inputs defaults, const Call& call) {
    const absl::InlinedVector<Parameter, 2> written = parameters(context, defaults);
    return resolveSpread(context, {"lambda", lambda_.range}, written, call,
                         [&](const Call& bound) { return expandBound(context, written, bound); });
  }

  Operand expandBound(Context& context, Parameters written, const Call& call) {
    if (&context.module != &module_) {
      return context.unsupported({}, "using a lambda outside the file that defines it",
                                 "write a `def`");
    }
    if (is_expanding_) {
      return context.unsupported(lambda_.range, "a lambda that calls itself", "write a `def`");
    }
    Call plain = call;
    plain.keyword_rest = nullptr;
    Arguments given{plain};
    const int height = lambda_.height + 2;
    if (!placeArguments(context, {"lambda", lambda_.range}, written, given) ||
        !context.hasRoomFor(height))
      return context.poison();
    const Override expanding(is_expanding_, true);
    const Override depth(context.pass.extra_depth, context.pass.extra_depth + height);
    const Override restore(context.current_scope, scope_);
    const RangeScope keep_range(context, context.range());

    context.spendOnScanning(lambda_.range);
    Scan bound;
    for (const ast::Parameter& parameter : lambda_.params)
      bound.names.push_back({parameter.name, nullptr});
    bound.addWalruses(*lambda_.body);
    openExpressionScope(context, scope_, bound, lambda_);
    size_t next = 0;
    for (size_t i = 0; i < written.size(); ++i) {
      const ast::Identifier& name = lambda_.params[i].name;
      const Operand* found = written[i].gathers() ? nullptr : given.find(next++);
      const Operand argument =
          found != nullptr ? *found
          : written[i].gathers()
              ? gatherFor(context, {"lambda", lambda_.range}, written[i], given, call.keyword_rest)
              : openDefaultOf(context, written[i]);
      assignName(context, name, finishOperand(context, argument, name.range));
    }
    Operand result = checkExpr(context, *lambda_.body, {call.expected});
    if (result.value == nullptr &&
        (is_in_closure_ || expectedOfKind(call.expected, TypeKind::FunctionType))) {
      result = {valueOf(context, result, call.expected), result.range};
    }
    // What is not a value may still need the parameters.
    if (result.value == nullptr) return result;
    for (const Local* local : context.current_scope->locals) context.bind(local->variable, {});
    return result;
  }

  Module& module_;
  Scope* scope_;  // null at the top level
  const ScriptClass* class_scope_;
  const ast::Lambda& lambda_;
  std::vector<Value*> defaults_;  // of the last parameters
  bool is_made_once_;
  SugaredValuePtr mark_;
  bool is_expanding_ = false;
  bool is_in_closure_ = false;  // whose result must be a value
};

}  // namespace

Operand checkLambda(Context& context, const ast::Lambda& lambda) {
  std::vector<Value*> defaults;
  for (const ast::Parameter& parameter : lambda.params) {
    if (parameter.default_value != nullptr)
      defaults.push_back(checkValue(context, *parameter.default_value));
  }
  return std::make_shared<LambdaValue>(context.module, context.current_scope, lambda,
                                       std::move(defaults), false, context.pass.class_scope);
}

bool hasNoDefaults(const ast::Lambda& lambda) {
  return std::ranges::all_of(lambda.params, [](const ast::Parameter& parameter) {
    return parameter.default_value == nullptr;
  });
}

SugaredValuePtr moduleLevelLambda(Module& module, const ast::Lambda& lambda) {
  return std::make_shared<LambdaValue>(module, nullptr, lambda, std::vector<Value*>(), true,
                                       nullptr);
}

}  // namespace wick::check
