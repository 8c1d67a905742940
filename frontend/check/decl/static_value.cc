#include "wick/frontend/check/decl/static_value.h"

#include <complex>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/archive_code.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/types/promotion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// Constants can double one another, so those past this size are left to be built as the script
// runs.
constexpr size_t kMaxConstantSize = 4096;

std::optional<IValue> fold(ast::BinaryOperator op, const IValue& left, const IValue& right) {
  if (left.isString() && right.isString() && op == ast::BinaryOperator::Add) {
    if (left.toStringRef().size() + right.toStringRef().size() > kMaxConstantSize)
      return std::nullopt;
    return IValue(left.toStringRef() + right.toStringRef());
  }
  return foldArithmetic(binaryOperatorOf(op), left, right);
}

std::optional<IValue> evaluateUnary(Module& module, const ast::UnaryOp& unary) {
  if (unary.op != ast::UnaryOperator::USub) return std::nullopt;
  if (const auto* literal = unary.operand->dynCast<ast::IntLiteral>()) {
    const std::optional<int64_t> value = integerValue(*literal, true);
    return value ? std::optional<IValue>(*value) : std::nullopt;
  }
  const std::optional<IValue> operand = evaluateConstant(module, *unary.operand);
  if (operand && operand->isDouble()) return IValue(-operand->toDouble());
  if (operand && operand->isInt()) return foldArithmetic(BinaryOperator::Sub, 0, *operand);
  return std::nullopt;
}

// `float("inf")` is how a default says it.
std::optional<IValue> evaluateInfinity(Module& module, const ast::Call& call) {
  if (call.args.size() != 1 || !call.args[0].value->is<ast::StringLiteral>()) return std::nullopt;
  const std::string_view text = call.args[0].value->as<ast::StringLiteral>().value;
  if (text != "inf" && text != "-inf") return std::nullopt;
  const SugaredValuePtr callee = evaluateStatic(module, *call.func);
  if (!callee || callee->asType() != FloatType::get()) return std::nullopt;
  return IValue((text == "inf" ? 1 : -1) * std::numeric_limits<double>::infinity());
}

std::optional<std::vector<IValue>> evaluateElements(Module& module, ast::Exprs elements,
                                                    bool allow_lists) {
  std::vector<IValue> values;
  size_t size = 0;
  for (const ast::Expr* element : elements) {
    std::optional<IValue> value = evaluateConstant(module, *element, allow_lists);
    if (!value) return std::nullopt;
    const TypePtr type = value->type();
    size += type->size();
    if (size > kMaxConstantSize || type->hasError()) return std::nullopt;
    values.push_back(*std::move(value));
  }
  return values;
}

}  // namespace

SugaredValuePtr evaluateStatic(Module& module, const ast::Expr& expr) {
  if (const auto* name = expr.dynCast<ast::Name>()) return module.lookup(name->symbol, expr.range);
  const auto* attribute = expr.dynCast<ast::Attribute>();
  if (attribute == nullptr) return nullptr;
  const SugaredValuePtr owner = evaluateStatic(module, *attribute->value);
  return owner ? owner->member(module.mangled(attribute->attr)) : nullptr;
}

Intrinsic intrinsicOf(Module& module, const ast::Expr& expr) {
  const SugaredValuePtr value = evaluateStatic(module, expr);
  return value ? value->intrinsic() : Intrinsic::None;
}

std::optional<IValue> evaluateConstant(Module& module, const ast::Expr& expr, bool allow_lists) {
  switch (expr.kind) {
    case ast::ExprKind::IntLiteral: {
      const std::optional<int64_t> value = integerValue(expr.as<ast::IntLiteral>(), false);
      return value ? std::optional<IValue>(*value) : std::nullopt;
    }
    case ast::ExprKind::FloatLiteral:
      return IValue(expr.as<ast::FloatLiteral>().value);
    case ast::ExprKind::ImaginaryLiteral:
      return IValue(std::complex<double>(0, expr.as<ast::ImaginaryLiteral>().value));
    case ast::ExprKind::StringLiteral:
      return IValue(expr.as<ast::StringLiteral>().value);
    case ast::ExprKind::BytesLiteral:
      return IValue::bytes(std::string(expr.as<ast::BytesLiteral>().value));
    case ast::ExprKind::BoolLiteral:
      return IValue(expr.as<ast::BoolLiteral>().value);
    case ast::ExprKind::NoneLiteral:
      return IValue();
    case ast::ExprKind::Name:
    case ast::ExprKind::Attribute: {
      const SugaredValuePtr value = evaluateStatic(module, expr);
      return value ? value->constant() : std::nullopt;
    }
    case ast::ExprKind::UnaryOp:
      return evaluateUnary(module, expr.as<ast::UnaryOp>());
    case ast::ExprKind::Call:
      if (module.options().is_archive_code) {
        return evaluateSavedConstant(module, expr.as<ast::Call>(), allow_lists);
      }
      return evaluateInfinity(module, expr.as<ast::Call>());
    case ast::ExprKind::BinOp: {
      const auto& binary = expr.as<ast::BinOp>();
      const std::optional<IValue> left = evaluateConstant(module, *binary.left);
      const std::optional<IValue> right = left ? evaluateConstant(module, *binary.right) : left;
      return left && right ? fold(binary.op, *left, *right) : std::nullopt;
    }
    case ast::ExprKind::Tuple: {
      auto elements = evaluateElements(module, expr.as<ast::Tuple>().elements, allow_lists);
      return elements ? std::optional(IValue::tuple(*std::move(elements))) : std::nullopt;
    }
    case ast::ExprKind::List: {
      if (!allow_lists) return std::nullopt;
      auto elements = evaluateElements(module, expr.as<ast::List>().elements, true);
      return elements ? std::optional(IValue::list(*std::move(elements))) : std::nullopt;
    }
    default:
      return std::nullopt;
  }
}

std::optional<IValue> constantAs(const IValue& constant, const TypePtr& type) {
  if (constant.type()->isSubtypeOf(type) || promotionIn(type, *constant.type())) return constant;
  for (const TypePtr& member : alternativesOf(type)) {
    if (!constant.isTuple() && !constant.isList()) continue;
    const bool is_fixed =
        member->is<TupleType>() && member->containedTypeSize() == constant.elements().size();
    if (!member->is<ListType>() &&
        !(constant.isTuple() && (is_fixed || member->is<VarTupleType>()))) {
      continue;
    }
    std::vector<IValue> elements;
    for (const IValue& element : constant.elements()) {
      const TypePtr& wanted = member->containedType(is_fixed ? elements.size() : 0);
      std::optional<IValue> converted = constantAs(element, wanted);
      if (!converted) return std::nullopt;
      elements.push_back(*std::move(converted));
    }
    return member->is<ListType>() ? IValue::list(std::move(elements), member->containedType(0))
                                  : IValue::tuple(std::move(elements));
  }
  return std::nullopt;
}

}  // namespace wick::check
