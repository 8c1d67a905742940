// The methods of operators, which may give NotImplemented whatever result they declare. Subtyping
// sees only the declared result. A call assumes it, so an operator can still look for the rest.

#include <algorithm>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/scan.h"
#include "wick/ir/selector.h"
#include "wick/types/types.h"

namespace wick::check {

bool ScriptFunction::mayDecline() {
  if (may_decline_) return *may_decline_;
  const bool is_operator =
      owner() != nullptr && flavor() == Flavor::Method && isOperatorMethod(name());
  may_decline_ = is_operator && def() == nullptr;
  if (!is_operator || def() == nullptr || def()->flags.has_yield) return *may_decline_;
  // It may also pass on what another gives, as in `return super().__eq__(other)`.
  forEachExpr(*def(), [&](const ast::Expr& expr) {
    const auto* attribute = expr.dynCast<ast::Attribute>();
    if (attribute != nullptr
            ? isOperatorMethod(module.name(attribute->attr))
            : expr.is<ast::Name>() && module.name(expr.as<ast::Name>().symbol) == "NotImplemented")
      may_decline_ = true;
  });
  return *may_decline_;
}

bool ScriptFunction::callMayDecline(bool dispatch) {
  if (mayDecline()) return true;
  if (!dispatch || !isOperatorMethod(name())) return false;
  return owner()->type().isInterface() ||
         std::ranges::any_of(owner()->subclasses(), [&](const ScriptClass* subclass) {
           return subclass->findMethod(name())->mayDecline();
         });
}

TypePtr ScriptFunction::orNotImplemented(const TypePtr& result) {
  return unionOf({result, NotImplementedType::get()});
}

TypePtr ScriptFunction::checkedResult() {
  if (!mayDecline()) return function.resultType();
  const TypePtr rest = subtractTypes(function.resultType(), {NotImplementedType::get()});
  return rest->is<NeverType>() ? AnyType::get() : rest;
}

}  // namespace wick::check
