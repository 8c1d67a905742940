// Choosing among the bodies that a function of the library has for different kinds of argument.
#include <algorithm>
#include <vector>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/types/gradual.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// The `n` of `Literal[n]`.
std::optional<IValue> literalIn(Module& module, const ast::Expr* annotation) {
  const auto* subscript = annotation != nullptr ? annotation->dynCast<ast::Subscript>() : nullptr;
  if (subscript == nullptr || intrinsicOf(module, *subscript->value) != Intrinsic::Literal)
    return std::nullopt;
  return evaluateConstant(module, *subscript->index);
}

bool isEnumClass(const Operand& given) {
  const TypePtr named = given.sugar ? given.sugar->asType() : nullptr;
  return named && named->is<ClassType>() && named->expect<ClassType>()->isEnum();
}

// What might need another body, if more were known of it, is left to the last.
bool surelySuits(const Operand& given, const TypePtr& type) {
  if (type->isTop() || isPoison(given)) return true;
  if (isAny(given)) return type == AbstractType::create(Abstract::Iterable);
  if (given.value != nullptr && refines(*given.value->type(), *type)) return true;
  return fits(given, type, type->is<FunctionType>() ? Leniency::Implicit : Leniency::Exact);
}

}  // namespace

bool ScriptFunction::suits(OwnedCall& call, bool has_self) {
  const Parameters formal = has_self ? parametersAfterSelf() : parameters();
  Arguments bound{call.call()};
  if (bound.bind(SignatureOf(formal).signature)) return false;
  const std::vector<std::vector<Operand*>> sorted = call.sortBy(formal);
  const size_t skipped = def()->params.size() - formal.size();
  for (size_t i = 0; i < formal.size(); ++i) {
    const TypePtr& type =
        formal[i].gathers() ? formal[i].type->containedTypes().back() : formal[i].type;
    const std::optional<IValue> literal = literalIn(module, def()->params[skipped + i].annotation);
    const auto is_suited = [&](const Operand* given) {
      // A generic body is handed the members.
      if (formal[i].pattern && wick::isAbstract(*type, Abstract::Iterable) && isEnumClass(*given))
        return true;
      if (!literal) return surelySuits(*given, type);
      return given->value != nullptr && constantInt(given->value) == literal->toInt();
    };
    if (!std::ranges::all_of(sorted[i], is_suited)) return false;
  }
  return true;
}

Operand ScriptFunction::invokeAlternative(Context& context, Value* self, const Call& call,
                                          bool dispatch) {
  if (call.isSpread()) return invokeUndecorated(context, self, call, dispatch);
  std::vector<Operand> positional(call.positional.begin(), call.positional.end());
  for (Operand& operand : positional) {
    if (operand.sugar && operand.sugar->role() != Role::Function)
      operand = {valueOf(context, operand), operand.range};
  }
  Call made = call;
  made.positional = positional;
  OwnedCall owned(made);
  for (ScriptFunction* alternative : declaration_->alternatives()) {
    if (alternative->suits(owned, self != nullptr)) return alternative->invoke(context, self, made);
  }
  return invokeUndecorated(context, self, made, dispatch);
}

}  // namespace wick::check
