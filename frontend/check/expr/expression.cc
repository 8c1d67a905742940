#include <algorithm>
#include <complex>
#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/archive_code.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

Value* checkInteger(Context& context, const ast::IntLiteral& literal, bool negated) {
  if (const std::optional<int64_t> value = integerValue(literal, negated))
    return context.integer(*value);
  Value* magnitude = context.bigInteger(context.text(literal));
  return negated ? emitUnary(context, UnaryOperator::Minus, magnitude) : magnitude;
}

Value* checkUnary(Context& context, const ast::UnaryOp& unary) {
  if (unary.op == ast::UnaryOperator::Not) {
    if (!unary.operand->is<ast::BoolOp>()) return checkTest(context, unary).value;
    const Variable result = context.declare();
    branch(
        context, unary, [&] { context.assign(result, context.boolean(true)); },
        [&] { context.assign(result, context.boolean(false)); });
    return context.take(result);
  }
  if (unary.op == ast::UnaryOperator::USub && unary.operand->is<ast::IntLiteral>()) {
    return checkInteger(context, unary.operand->as<ast::IntLiteral>(), true);
  }
  const Operand operand = checkExpr(context, *unary.operand);
  context.setRange(unary.range);
  const UnaryOperator op = unary.op == ast::UnaryOperator::USub   ? UnaryOperator::Minus
                           : unary.op == ast::UnaryOperator::UAdd ? UnaryOperator::Plus
                                                                  : UnaryOperator::Invert;
  return emitUnary(context, op, operand);
}

bool isWrittenNegative(const ast::Expr& expr) {
  return expr.is<ast::UnaryOp>() && expr.as<ast::UnaryOp>().op == ast::UnaryOperator::USub;
}

Operand checkBinary(Context& context, const ast::BinOp& binary, const Expected& expected) {
  if (Value* text = checkPercentOfDisplay(context, binary)) return text;
  // In `[None] * n` and `[] + xs`, the display is what the context has a type for.
  const bool builds_list = binary.left->is<ast::List>() && expected.type;
  const Operand left = builds_list ? checkExpr(context, *binary.left, {expected.type})
                                   : checkExpr(context, *binary.left);
  if (left.value == nullptr && binary.op == ast::BinaryOperator::BitOr && left.sugar->asType()) {
    return typeAsValue(evaluateAnnotation(context.module, binary, nullptr, context.current_scope));
  }
  const Operand right = binary.right->is<ast::Name>()
                            ? checkExpr(context, *binary.right)
                            : checkExpr(context, *binary.right, expectedBeside(left));
  context.setRange(binary.range);
  const bool is_fraction =
      binary.op == ast::BinaryOperator::Pow && isWrittenNegative(*binary.right);
  Operand result = emitBinary(context, binaryOperatorOf(binary.op), left, right,
                              is_fraction ? FloatType::get() : expected.type);
  result.fresh =
      left.value != nullptr && left.value->type()->is<ListType>() && !isOfScriptClass(right);
  return result;
}

Operand checkSubscript(Context& context, const ast::Subscript& subscript) {
  const Operand container = checkExpr(context, *subscript.value);
  if (container.sugar && looksLikeType(context.module, subscript)) {
    return typeAsValue(
        evaluateAnnotation(context.module, subscript, nullptr, context.current_scope),
        container.sugar);
  }
  const Operand index = checkIndex(context, *subscript.index, container);
  context.setRange(subscript.range);
  return context.module.options().is_archive_code ? emitSavedSubscript(context, container, index)
                                                  : readItem(context, subscript, container, index);
}

Operand checkSlice(Context& context, const ast::Slice& slice) {
  auto value = std::make_shared<SliceValue>();
  const auto bound = [&](const ast::Expr* expr) {
    return expr != nullptr ? Operand(checkValue(context, *expr), expr->range) : Operand();
  };
  value->start = bound(slice.lower);
  value->stop = bound(slice.upper);
  value->step = bound(slice.step);
  return value;
}

Value* checkWalrus(Context& context, const ast::NamedExpr& walrus) {
  const Operand value(
      checkValue(context, *walrus.value, expectedOfName(context, walrus.target->symbol)),
      walrus.value->range);
  assignName(context, {walrus.target->symbol, walrus.target->range}, value);
  return value.value;
}

Value* checkRare(Context& context, const ast::Expr& expr) {
  switch (expr.kind) {
    case ast::ExprKind::ImaginaryLiteral:
      return context.constant(std::complex<double>(0, expr.as<ast::ImaginaryLiteral>().value));
    case ast::ExprKind::BytesLiteral:
      return context.constant(IValue::bytes(std::string(expr.as<ast::BytesLiteral>().value)));
    case ast::ExprKind::Await:
      return context.unsupported(expr.range, "`await`");
    case ast::ExprKind::Yield:
      return checkYield(context, expr.as<ast::Yield>());
    case ast::ExprKind::YieldFrom:
      return checkYieldFrom(context, expr.as<ast::YieldFrom>());
    case ast::ExprKind::Error:
      if (const auto& broken = expr.as<ast::ErrorExpr>(); !broken.deferred_message.empty()) {
        context.error(broken.deferred_code, std::string(broken.deferred_message));
      } else if (broken.unfinished != nullptr) {
        observeUnfinished(context, *broken.unfinished);
      }
      return context.poison();
    default:
      return context.unsupported(expr.range, absl::StrCat(ast::describe(expr), " here"));
  }
}

Operand dispatch(Context& context, const ast::Expr& expr, const Expected& expected) {
  using enum ast::ExprKind;
  switch (expr.kind) {
    case Name:
      return checkName(context, expr.as<ast::Name>());
    case IntLiteral:
      return checkInteger(context, expr.as<ast::IntLiteral>(), false);
    case FloatLiteral:
      return context.real(expr.as<ast::FloatLiteral>().value);
    case StringLiteral:
      return context.string(expr.as<ast::StringLiteral>().value);
    case BoolLiteral:
      return context.boolean(expr.as<ast::BoolLiteral>().value);
    case NoneLiteral:
      return context.none();
    case EllipsisLiteral:
      return std::make_shared<EllipsisValue>();
    case FString:
      return checkFString(context, expr.as<ast::FString>());
    case Tuple:
      return checkTupleDisplay(context, expr.as<ast::Tuple>(), expected);
    case List:
      return checkSequenceDisplay(context, expr.as<ast::List>().elements, TypeKind::ListType,
                                  expected);
    case Set:
      return checkSequenceDisplay(context, expr.as<ast::Set>().elements, TypeKind::SetType,
                                  expected);
    case Dict:
      return checkDictDisplay(context, expr.as<ast::Dict>(), expected);
    case Comprehension:
      return checkComprehension(context, expr.as<ast::Comprehension>(), expected);
    case Attribute:
      return checkAttribute(context, expr.as<ast::Attribute>(),
                            checkExpr(context, *expr.as<ast::Attribute>().value));
    case Subscript:
      return checkSubscript(context, expr.as<ast::Subscript>());
    case Slice:
      return checkSlice(context, expr.as<ast::Slice>());
    case Call:
      return checkCall(context, expr.as<ast::Call>(), expected);
    case UnaryOp:
      return checkUnary(context, expr.as<ast::UnaryOp>());
    case BinOp:
      return checkBinary(context, expr.as<ast::BinOp>(), expected);
    case BoolOp:
      return checkBoolOp(context, expr.as<ast::BoolOp>(), expected);
    case Compare:
      return checkCompare(context, expr.as<ast::Compare>());
    case IfExp:
      return checkConditional(context, expr.as<ast::IfExp>(), expected);
    case NamedExpr:
      return checkWalrus(context, expr.as<ast::NamedExpr>());
    case Lambda:
      return checkLambda(context, expr.as<ast::Lambda>());
    default:
      return checkRare(context, expr);
  }
}

void finishUnusual(Context& context, Operand& operand) {
  if (operand.value == nullptr) {
    if (operand.sugar->role() != SugaredValue::Role::Value) return;
    operand.value = valueOf(context, operand);
    operand.sugar = nullptr;
  }
  const TypePtr& type = operand.value->type();
  if (type->is<UnknownType>()) {
    operand.value = context.refine(operand.value, context.session.inference().bestGuess(type));
  } else if (type->is<NeverType>()) {
    // What would have given it, as `()[i]`, has raised.
    context.terminate(Op::Unreachable);
  } else if (type == ErrorType::tooLarge()) {
    context.error(Code::TooComplex, operand.range, "the type of this is too large")
        .note(absl::StrCat("a type may have ", kMaxTypeSize, " parts, nested ", kMaxTypeDepth,
                           " deep"));
    operand.value = context.poison();
  }
}

inline void finish(Context& context, Operand& operand, SourceRange range) {
  operand.range = range;
  if (operand.value == nullptr || isPoison(operand.value->type())) finishUnusual(context, operand);
}

}  // namespace

BinaryOperator binaryOperatorOf(ast::BinaryOperator op) {
  using enum BinaryOperator;
  constexpr BinaryOperator kInOrderOfSyntax[] = {
      Add, Sub, Mul, MatMul, Div, FloorDiv, Mod, Pow, ShiftLeft, ShiftRight, Or, Xor, And};
  return kInOrderOfSyntax[static_cast<size_t>(op)];
}

Expected expectedBeside(const Operand& left) {
  if (left.value == nullptr) return {};
  const TypePtr& type = left.value->type();
  return {type->is<ListType>() || type->is<SetType>() || type->is<DictType>() ? type : nullptr};
}

Operand finishOperand(Context& context, Operand operand, SourceRange range) {
  finish(context, operand, range);
  return operand;
}

Operand checkExpr(Context& context, const ast::Expr& expr, const Expected& expected) {
  context.setRange(expr.range);
  Operand operand = context.mustStop() ? context.poison() : dispatch(context, expr, expected);
  finish(context, operand, expr.range);
  if (expr.is<ast::List>() || expr.is<ast::Set>() || expr.is<ast::Dict>() ||
      expr.is<ast::Comprehension>()) {
    operand.fresh = true;
  }
  context.observe(expr.range, operand);
  return operand;
}

Value* checkValue(Context& context, const ast::Expr& expr, const Expected& expected) {
  return valueOf(context, checkExpr(context, expr, expected), expected.type);
}

Operand checkAgainst(Context& context, const ast::Expr& expr, const TypePtr& type,
                     PlaceName place) {
  return {convert(context, checkExpr(context, expr, {type, true}), type, place), expr.range};
}

void observeUnfinished(Context& context, const ast::Expr& expr) {
  if (context.session.observer == nullptr) return;
  const size_t reported = context.session.diagnostics().size();
  checkExpr(context, expr);
  context.session.diagnostics().truncate(reported);
}

Operand checkAttribute(Context& context, const ast::Attribute& attribute, const Operand& object) {
  context.setRange(attribute.range);
  if (!attribute.attr) return context.poison();
  Operand result =
      emitGetAttr(context, object, context.module.mangled(attribute.attr), attribute.attr.range);
  finish(context, result, attribute.range);
  if (result.value != nullptr) result.value = applyFacts(context, attribute, result.value);
  return result;
}

Operand readItem(Context& context, const ast::Subscript& subscript, const Operand& container,
                 const Operand& index) {
  Operand item = emitGetItem(context, container, index);
  if (item.value != nullptr) item.value = applyFacts(context, subscript, item.value);
  return item;
}

Operand checkIndex(Context& context, const ast::Expr& index, const Operand& container) {
  const TypePtr type = container.value != nullptr ? container.value->type() : nullptr;
  const auto* tuple = index.dynCast<ast::Tuple>();
  const auto is_special = [](const ast::Expr* element) {
    return element->is<ast::Slice>() || element->is<ast::EllipsisLiteral>();
  };
  if (tuple == nullptr || !((type && (type->is<TensorType>() || isPoison(type))) ||
                            std::ranges::any_of(tuple->elements, is_special))) {
    return checkExpr(context, index,
                     {type && type->is<DictType>() ? type->containedType(0) : nullptr});
  }
  auto indices = std::make_shared<IndexTupleValue>();
  indices->indices.reserve(tuple->elements.size());
  for (const ast::Expr* element : tuple->elements)
    indices->indices.push_back(checkExpr(context, *element));
  return {std::move(indices), index.range};
}

}  // namespace wick::check
