// Calls that take types, or that depend on where they stand.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/archive_code.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

Operand checkSuper(Context& context, const ast::Call& call) {
  ScriptFunction* method = context.script_function;
  if (method == nullptr || method->owner() == nullptr ||
      method->flavor() == ScriptFunction::Flavor::StaticMethod) {
    context.error(Code::MisplacedStatement, "`super()` has a meaning only directly in a method");
    return context.poison();
  }
  const auto is_usual = [&] {
    const auto* object = call.args[1].value->dynCast<ast::Name>();
    const SugaredValuePtr named = evaluateStatic(context.module, *call.args[0].value);
    return named.get() == method->declaration().owner && object != nullptr &&
           object->symbol == method->def()->params[0].name.symbol;
  };
  if (!call.args.empty() && (call.args.size() != 2 || !is_usual())) {
    return context.unsupported(call.range, "`super` with these arguments", "write `super()`");
  }
  // As in Python, it goes by what the first parameter holds now.
  ast::Name first;
  first.kind = ast::ExprKind::Name;
  first.range = call.range;
  first.symbol = method->def()->params[0].name.symbol;
  const Operand receiver = checkName(context, first);
  if (method->takesSelf()) {
    return superOf(*method, convert(context, receiver, &method->owner()->type(),
                                    [] { return "the object of `super()`"; }));
  }
  if (receiver.sugar.get() == method->owner()) return superOf(*method, nullptr);
  return context.unsupported(call.range, "`super()` in a class method that assigns its class");
}

// A cast that can't go wrong unseen: the value is tested, whether or not it is then used.
Value* checkCast(Context& context, const TypePtr& type, const ast::Expr& expr) {
  const Operand operand = checkExpr(context, expr, {type});
  // What a function takes and gives is tested at each call.
  if ((type->is<FunctionType>() || isAbstract(*type, Abstract::Callable)) &&
      !expr.is<ast::Lambda>())
    return emitCast(context, context.refine(asAny(context, operand), AnyType::get()), type,
                    [] { return "this cast"; });
  // A function is checked at each call instead.
  const Leniency leniency = type->is<FunctionType>() ? Leniency::Implicit : Leniency::Exact;
  if (Value* value = tryConvert(context, operand, type, leniency))
    return context.refine(value, type);
  // It passes whatever an `Any` would pass to that type, such as an int for a float.
  Value* value = withoutAssumption(valueOf(context, operand, type));
  if (isPoison(value)) return context.refine(value, type);
  return castResult(context, context.refine(asAny(context, value), AnyType::get()), type,
                    "this cast");
}

}  // namespace

Operand checkIntrinsicCall(Context& context, const ast::Call& call, const Operand& callee) {
  context.setRange(call.range);
  const Intrinsic intrinsic = callee.sugar->intrinsic();
  if (intrinsic == Intrinsic::Super) return checkSuper(context, call);
  const size_t count = infoOf(intrinsic).count;
  const auto is_plain = [](const ast::Argument& a) {
    return a.kind == ast::ArgumentKind::Positional;
  };
  if (call.args.size() != count || !std::ranges::all_of(call.args, is_plain)) {
    context.error(Code::ArgumentMismatch,
                  absl::StrCat(callee.sugar->kind(), " takes ",
                               count == 1 ? "1 positional argument" : "2 positional arguments"));
    return context.poison();
  }
  const ast::Expr& first = *call.args.front().value;
  const ast::Expr& last = *call.args.back().value;
  if (intrinsic == Intrinsic::IsInstance || intrinsic == Intrinsic::JitIsInstance) {
    Value* value = withoutAssumption(checkValue(context, first));
    return checkIsInstance(context, value, {}, last).value;
  }
  if (intrinsic == Intrinsic::RevealType) {
    Operand operand = checkExpr(context, first);
    context.session.diagnostics().warning(Code::RevealedType, first.range,
                                          absl::StrCat("this is ", describe(operand)));
    return operand;
  }

  const TypePtr type = evaluateAnnotation(context.module, first, nullptr, context.current_scope);
  if (intrinsic == Intrinsic::Cast) return checkCast(context, type, last);
  if (intrinsic == Intrinsic::Annotate) {
    // An archive's code writes a Tensor's conversion to a number so.
    const Leniency leniency =
        context.module.options().is_archive_code ? Leniency::Argument : Leniency::Implicit;
    Value* value = convert(
        context, checkExpr(context, last, {type, true}), type, [] { return "this annotation"; },
        leniency);
    return context.refine(value, type);
  }
  return emitUninitialized(context, type);
}

}  // namespace wick::check
