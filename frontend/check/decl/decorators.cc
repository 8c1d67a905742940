#include "wick/frontend/check/decl/decorators.h"

#include <algorithm>
#include <ranges>

#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"

namespace wick::check {
namespace {

Intrinsic meaningOf(Module& module, const ast::Expr& decorator) {
  const auto* attribute = decorator.dynCast<ast::Attribute>();
  if (attribute != nullptr && module.name(attribute->attr) == "setter") return Intrinsic::Property;
  const Intrinsic intrinsic = intrinsicOf(module, calleeOf(decorator));
  return infoOf(intrinsic).use == IntrinsicInfo::Use::Decorator ? intrinsic : Intrinsic::None;
}

Value* testIsFunction(Context& context, Value* value) {
  Value* is_closure = context.emit(Op::IsInstance, {value}, BoolType::get(),
                                   context.graph().keep(AbstractType::create(Abstract::Callable)));
  return context.select(
      is_closure, [&] { return context.boolean(true); },
      [&] { return emitHasMember(context, value, "__wrapped__"); });
}

// What comes from a `def` is made first, and what kind of method it is comes last.
void refuseUnusualOrder(Context& context, const ast::FunctionDef& def) {
  bool has_own_above = false;
  bool has_manager_above = false;
  for (const ast::Expr* decorator : def.decorators) {
    const Intrinsic meaning = meaningOf(context.module, *decorator);
    const bool is_kind = meaning == Intrinsic::Property || meaning == Intrinsic::StaticMethod;
    if (meaning == Intrinsic::ClassMethod || (is_kind && has_own_above) ||
        (meaning == Intrinsic::None && has_manager_above)) {
      context.unsupported(decorator->range, "this decorator together with the others");
    }
    has_own_above = has_own_above || meaning == Intrinsic::None;
    has_manager_above = has_manager_above || meaning == Intrinsic::Manager;
  }
  const auto has_effects = [&](const ast::Parameter& parameter) {
    return parameter.default_value != nullptr && parameter.default_value->is<ast::Call>() &&
           !isInert(context.module, *parameter.default_value);
  };
  if (std::ranges::any_of(def.decorators, &ast::Expr::is<ast::Call>) &&
      std::ranges::any_of(def.params, has_effects)) {
    context.unsupported(def.name.range, "calls both in a decorator and in a default",
                        "put one of the results in a variable first");
  }
}

}  // namespace

bool isDecorated(Module& module, const ast::FunctionDef& def) {
  return std::ranges::any_of(def.decorators, [&](const ast::Expr* decorator) {
    return meaningOf(module, *decorator) == Intrinsic::None;
  });
}

Value* emitDecorated(Context& context, ScriptFunction& function) {
  const ast::FunctionDef& def = *function.def();
  refuseUnusualOrder(context, def);
  std::vector<Operand> decorators;
  for (const ast::Expr* decorator : def.decorators) {
    if (meaningOf(context.module, *decorator) == Intrinsic::None)
      decorators.push_back(checkExpr(context, *decorator));
  }
  const Operand& innermost = decorators.back();
  context.setRange(def.name.range);
  Operand result(function.undecoratedValue(
                     context, innermost.sugar ? innermost.sugar->parameterType(0, "") : nullptr),
                 def.name.range);
  for (const Operand& decorator : std::views::reverse(decorators)) {
    context.setRange(decorator.range);
    result = {valueOf(context, emitCall(context, decorator, {{&result, 1}})), decorator.range};
  }
  return result.value;
}

Operand ScriptFunction::invokeDecorated(Context& context, Value* self, const Call& call) {
  Value* wrapper = declaration_->decorated->asValue(context, nullptr);
  if (self == nullptr || !takesSelf() || isPoison(wrapper)) return emitCall(context, wrapper, call);
  // Python passes the object only to a function, which is what the library's wrappers stand for.
  if (!wrapper->type()->is<FunctionType>()) {
    context.ifThen(context.emit(Op::Not, {testIsFunction(context, wrapper)}, BoolType::get()), [&] {
      context.raise(
          "NotImplementedError",
          context.string("Wick supports only functions as what a method's decorator gives"));
    });
  }
  std::vector<Operand> positional = {self};
  positional.insert(positional.end(), call.positional.begin(), call.positional.end());
  Call bound = call;
  bound.positional = positional;
  // Otherwise each `__call__` would need an entry for one more argument than the last.
  if (name() == "__call__" && !bound.isSpread())
    bound.keyword_rest = emitKeywordDict(context, {}, AnyType::get());
  Value* result = valueOf(context, emitCall(context, wrapper, bound));
  const TypePtr required = requiredResult(name());
  return required ? castResult(context, result, required, "what this method's decorator returns")
                  : result;
}

}  // namespace wick::check
