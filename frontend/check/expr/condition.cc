// Conditions, and what they prove. `and`, `or` and `not` become jumps, and each test narrows its
// subject on the paths that leave it, so that refinement is just what the FlowBuilder merges.

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/stmt/literal_values.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/type_of.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Label = Emitter::Label;

bool includesNone(const TypePtr& type) {
  return type->isUnionType() && NoneType::get()->isSubtypeOf(type);
}

TypePtr withoutNone(const TypePtr& type) {
  if (const auto* optional = type->cast<OptionalType>()) return optional->getElementType();
  return includesNone(type) ? subtractTypes(type, {NoneType::get()}) : type;
}

Value* negate(Context& context, Value* condition) {
  if (const std::optional<bool> known = constantBool(condition)) return context.boolean(!*known);
  return context.emit(Op::Not, {condition}, BoolType::get());
}

Test negated(Context& context, Test test) {
  test.value = test.condition = negate(context, test.condition);
  std::swap(test.if_true, test.if_false);
  std::swap(test.is_assumed[0], test.is_assumed[1]);
  return test;
}

const ast::Expr* operandOfNot(const ast::Expr& expr) {
  const auto* unary = expr.dynCast<ast::UnaryOp>();
  return unary != nullptr && unary->op == ast::UnaryOperator::Not ? unary->operand : nullptr;
}

Value* emitLink(Context& context, ast::CompareOperator op, const Operand& left,
                const Operand& right) {
  using enum ast::CompareOperator;
  context.setRange(left.range.to(right.range));
  switch (op) {
    case Is:
      return emitIs(context, left, right);
    case IsNot:
      return negate(context, emitIs(context, left, right));
    case In:
      return emitContains(context, left, right);
    case NotIn:
      return negate(context, emitContains(context, left, right));
    default:
      // The first six are in the same order.
      return emitComparison(context, static_cast<Comparison>(op), left, right);
  }
}

Test testIsNone(Context& context, const Operand& operand, const Subject& subject) {
  if (operand.value == nullptr) {
    Value* never = context.boolean(false);
    return {never, never};
  }
  const TypePtr& type = operand.value->type();
  if (!type->is<OptionalType>() || subject.known_type != type) {
    return testIsInstance(context, operand.value, subject, {NoneType::get()});
  }
  Value* is_none = context.emit(Op::IsNone, {operand.value}, BoolType::get());
  return {is_none, is_none, subject, NoneType::get(), type->containedType(0)};
}

// `op` is `is`, `==` or the opposite of one.
Test testNone(Context& context, const ast::Expr& expr, ast::CompareOperator op, SourceRange range) {
  using enum ast::CompareOperator;
  Subject subject;
  const Operand operand = checkSubject(context, expr, subject);
  context.setRange(range);
  const bool may_claim_equality = (op == Eq || op == NotEq) && operand.value != nullptr &&
                                  !operand.value->type()->is<NoneType>() && !isPoison(operand) &&
                                  mayEqualNone(context, withoutNone(operand.value->type()));
  if (!may_claim_equality) {
    Test test = testIsNone(context, operand, subject);
    return op == Is || op == Eq ? test : negated(context, std::move(test));
  }
  Test test{.subject = subject};
  test.value = emitLink(context, op, operand, {context.none(), range});
  if (subject.variable && includesNone(subject.known_type)) {
    (op == Eq ? test.if_false : test.if_true) = withoutNone(subject.known_type);
  }
  return test;
}

Value* truthOf(Context& context, const Operand& operand) {
  if (operand.value != nullptr && operand.value->type()->is<BoolType>()) return operand.value;
  return emitTruth(context, operand);
}

bool assignsAnything(Context& context, const ast::Expr& expr) {
  Scan scan;
  if (context.module.ast().flags().has_walrus) scan.addWalruses(expr);
  return !scan.names.empty();
}

bool mayContainNone(Context& context, const TypePtr& container) {
  return std::ranges::any_of(alternativesOf(container), [&](const TypePtr& member) {
    return mayEqualNone(context, member) ||
           std::ranges::any_of(member->containedTypes(),
                               [&](const TypePtr& part) { return mayEqualNone(context, part); });
  });
}

// The `x` of `type(x)` or of `x.__class__`; null for any other expression.
const ast::Expr* operandOfType(Context& context, const ast::Expr& expr) {
  if (const auto* attribute = expr.dynCast<ast::Attribute>()) {
    const bool is_class =
        context.name(attribute->attr) == "__class__" && registerOf(context, *attribute->value);
    return is_class ? attribute->value : nullptr;
  }
  const auto* call = expr.dynCast<ast::Call>();
  const bool is_type = call != nullptr && call->args.size() == 1 &&
                       call->args[0].kind == ast::ArgumentKind::Positional &&
                       namesBuiltin(context, *call->func, "type");
  return is_type ? call->args[0].value : nullptr;
}

// `type(object) is right`, or with `==`, or the opposite.
Test testExactType(Context& context, const ast::Compare& compare, const ast::Expr& object) {
  const auto [op, right] = compare.comparisons[0];
  Test test;
  Value* value = valueOf(context, checkSubject(context, object, test.subject));
  const ast::Expr* peer = operandOfType(context, *right);
  Value* peer_value = peer != nullptr ? checkValue(context, *peer) : nullptr;
  const Operand other = peer != nullptr
                            ? Operand(std::make_shared<TypeOfValue>(peer_value), right->range)
                            : checkExpr(context, *right);
  const bool may_narrow = test.subject.variable && !assignsAnything(context, *right);
  const Operand own(std::make_shared<TypeOfValue>(value), compare.left->range);
  const bool is_negated = op == ast::CompareOperator::IsNot || op == ast::CompareOperator::NotEq;
  if (peer != nullptr && may_narrow && peer_value->type()->is<ClassType>() && !isPoison(value)) {
    // What has the very class of an object is of that object's type.
    const Test is_instance = testIsInstance(context, value, test.subject, {peer_value->type()});
    test.value = test.condition = context.emit(
        Op::BoolAnd, {is_instance.condition, emitIs(context, own, other)}, BoolType::get());
    test.if_true = is_instance.if_true;
    test.is_assumed[1] = is_instance.is_assumed[1];
    return is_negated ? negated(context, std::move(test)) : test;
  }
  test.value = emitLink(context, op, own, other);
  if (other.sugar && may_narrow) narrowByExactType(test, *other.sugar);
  if (is_negated) {
    std::swap(test.if_true, test.if_false);
    std::swap(test.is_assumed[0], test.is_assumed[1]);
  }
  return test;
}

Test testComparison(Context& context, const ast::Compare& compare) {
  using enum ast::CompareOperator;
  const auto [op, right] = compare.comparisons[0];
  if (op == Is || op == IsNot || op == Eq || op == NotEq) {
    const bool none_is_right = right->is<ast::NoneLiteral>();
    if (none_is_right || compare.left->is<ast::NoneLiteral>()) {
      return testNone(context, none_is_right ? *compare.left : *right, op, compare.range);
    }
    if (const ast::Expr* object = operandOfType(context, *compare.left))
      return testExactType(context, compare, *object);
  }
  // What equals a value that is not None, or is among such values, is not None either.
  const bool may_prove = op == Eq || op == NotEq || op == In || op == NotIn;
  Test test;
  const Operand given = checkExpr(context, *compare.left);
  Operand left = given;
  if (may_prove) makeSubject(context, *compare.left, left, test.subject);
  Operand other = checkExpr(context, *right, expectedBeside(left));
  const bool is_membership = op == In || op == NotIn;
  const bool is_mirrored = may_prove && !is_membership && left.value != nullptr &&
                           other.value != nullptr && includesNone(other.value->type()) &&
                           !includesNone(left.value->type());
  if (is_mirrored) makeSubject(context, *right, other, test.subject);
  Operand narrowed = is_membership ? given : left;
  if (test.subject.variable && is_membership) {
    narrowed.value = applyFacts(context, *compare.left, left.value);
  }
  test.value = emitLink(context, op, narrowed, other);
  const Value* witness = is_mirrored ? left.value : other.value;
  // A `:=` on the right may have given the subject another value.
  if (test.subject.variable && includesNone(test.subject.known_type) && witness != nullptr &&
      (is_mirrored || !assignsAnything(context, *right)) &&
      !(is_membership ? mayContainNone(context, witness->type())
                      : mayEqualNone(context, witness->type()))) {
    (op == Eq || op == In ? test.if_true : test.if_false) = withoutNone(test.subject.known_type);
  }
  return test;
}

Test testTruth(Context& context, const ast::Expr& expr, const Expected& expected) {
  Test test;
  Operand operand = checkSubject(context, expr, test.subject, expected);
  context.setRange(expr.range);
  if (operand.sugar && operand.sugar->role() == SugaredValue::Role::Function) {
    context.error(Code::TypeMismatch, absl::StrCat(operand.sugar->kind(), " is always true"))
        .fix({expr.range.end, expr.range.end}, "()", "to call it, add `()`");
    test.value = test.condition = context.poison();
    return test;
  }
  if (standsForValue(operand)) operand = materialize(context, operand);
  test.condition = truthOf(context, operand);
  if (operand.value == nullptr) return test;
  test.value = operand.value;
  const TypePtr& known = test.subject.known_type;
  if (known && includesNone(operand.value->type())) {
    test.if_true = withoutNone(known->is<NoneType>() ? operand.value->type() : known);
  }
  if (TypePtr rest = known ? withoutLiteralFalse(context, expr, test.if_true ? test.if_true : known)
                           : nullptr) {
    test.if_true = std::move(rest);
    test.is_assumed[1] = true;
  }
  return test;
}

const ast::Call* asIsInstanceCall(Context& context, const ast::Expr& expr) {
  const auto* call = expr.dynCast<ast::Call>();
  if (call == nullptr || call->args.size() != 2 ||
      std::ranges::count(call->args, ast::ArgumentKind::Positional, &ast::Argument::kind) != 2) {
    return nullptr;
  }
  const Intrinsic intrinsic = isFreeOfLocals(context, *call->func)
                                  ? intrinsicOf(context.module, *call->func)
                                  : Intrinsic::None;
  return intrinsic == Intrinsic::IsInstance || intrinsic == Intrinsic::JitIsInstance ? call
                                                                                     : nullptr;
}

// The test with its value, but maybe no condition yet.
Test evaluate(Context& context, const ast::Expr& expr, const Expected& expected) {
  if (const ast::Expr* operand = operandOfNot(expr))
    return negated(context, checkTest(context, *operand));
  if (const auto* compare = expr.dynCast<ast::Compare>();
      compare && compare->comparisons.size() == 1) {
    return testComparison(context, *compare);
  }
  if (const ast::Call* call = asIsInstanceCall(context, expr)) {
    Subject subject;
    Value* value = valueOf(context, checkSubject(context, *call->args[0].value, subject));
    context.setRange(expr.range);
    return checkIsInstance(context, value, subject, *call->args[1].value);
  }
  return testTruth(context, expr, expected);
}

void flatten(const ast::BoolOp& expr, absl::InlinedVector<const ast::Expr*, 4>& operands) {
  for (const ast::Expr* operand : expr.values) {
    const auto* inner = operand->dynCast<ast::BoolOp>();
    inner != nullptr && inner->op == expr.op ? flatten(*inner, operands)
                                             : operands.push_back(operand);
  }
}

bool isCompound(const ast::Expr& expr) {
  const ast::Expr* operand = operandOfNot(expr);
  return operand != nullptr ? isCompound(*operand) : expr.is<ast::BoolOp>();
}

// One of the values that an expression may have. It is converted now if that is sure to be needed,
// since a union of `1` and `0.5` would have to be taken apart again.
Value* alternative(Context& context, const Operand& operand, const Expected& expected) {
  Value* converted =
      expected.is_firm ? tryConvert(context, operand, expected.type, Leniency::Implicit) : nullptr;
  return converted != nullptr ? converted : valueOf(context, operand, expected.type);
}

// The `value` of an operand that ends an `and` or an `or`, under what is known of it there.
Value* decidingValue(Context& context, const ast::Expr& operand, const Test& test, bool outcome,
                     Value* value) {
  TypePtr known = outcome ? test.if_true : test.if_false;
  // An overload may have promised more than the function's own result, and the annotation of a
  // special method leaves out NotImplemented.
  const bool is_promised =
      operand.is<ast::Call>() ||
      (value->type()->isUnionType() && NotImplementedType::get()->isSubtypeOf(value->type()));
  if (!known && is_promised) known = test.subject.known_type;
  if (!known || isPoison(value)) return value;
  const TypePtr proved = outcome ? withoutNone(value->type()) : value->type();
  return proved->isSubtypeOf(known) ? context.refine(value, known)
                                    : context.emit(Op::CheckedCast, {value}, known,
                                                   context.graph().keep(context.text(operand)));
}

}  // namespace

void Test::assume(Context& context, bool outcome) const {
  const TypePtr& type = outcome ? if_true : if_false;
  if (subject.variable && type)
    context.narrow(*subject.variable, type, is_assumed[outcome ? 1 : 0]);
}

Test checkTest(Context& context, const ast::Expr& expr, const Expected& expected) {
  Test test = evaluate(context, expr, expected);
  if (test.condition == nullptr) test.condition = truthOf(context, {test.value, expr.range});
  const bool says_nothing = !test.if_true && !test.if_false && test.value == test.condition;
  if (says_nothing && !assignsAnything(context, expr)) narrowByDiscriminator(context, expr, test);
  return test;
}

void exitWhen(Context& context, const ast::Expr& condition, bool outcome, Label& label) {
  if (!context.reachable()) return;
  if (const ast::Expr* operand = operandOfNot(condition))
    return exitWhen(context, *operand, !outcome, label);
  if (const auto* chain = condition.dynCast<ast::BoolOp>()) {
    // The outcome that any one operand is enough for.
    const bool decisive = chain->op == ast::BoolOperator::Or;
    if (outcome == decisive) {
      for (const ast::Expr* operand : chain->values) exitWhen(context, *operand, outcome, label);
      return;
    }
    context.scope([&](Label& decided) {
      for (size_t i = 0; i + 1 < chain->values.size(); ++i) {
        exitWhen(context, *chain->values[i], decisive, decided);
      }
      exitWhen(context, *chain->values.back(), outcome, label);
    });
    return;
  }
  const Test test = checkTest(context, condition);
  const auto leave = [&] {
    test.assume(context, outcome);
    context.exit(label);
  };
  const auto stay = [] {};
  outcome ? context.ifElse(test.condition, leave, stay)
          : context.ifElse(test.condition, stay, leave);
  test.assume(context, !outcome);
}

void branch(Context& context, const ast::Expr& condition, Emitter::Body then,
            Emitter::Body otherwise) {
  if (!isCompound(condition)) {
    const Test test = checkTest(context, condition);
    context.ifElse(
        test.condition,
        [&] {
          test.assume(context, true);
          then();
        },
        [&] {
          test.assume(context, false);
          otherwise();
        });
    return;
  }
  context.scope([&](Label& done) {
    context.scope([&](Label& failed) {
      exitWhen(context, condition, false, failed);
      if (context.reachable()) then();
      context.exit(done);
    });
    if (context.reachable()) otherwise();
  });
}

Value* checkBoolOp(Context& context, const ast::BoolOp& expr, const Expected& expected) {
  absl::InlinedVector<const ast::Expr*, 4> operands;
  flatten(expr, operands);
  const bool decisive = expr.op == ast::BoolOperator::Or;
  const Variable result = context.declare();
  Expected wanted = {expected.type};
  context.scope([&](Label& done) {
    for (const ast::Expr* operand : std::span(operands).first(operands.size() - 1)) {
      if (operandOfNot(*operand) != nullptr) {
        context.assign(result, context.boolean(decisive));
        exitWhen(context, *operand, decisive, done);
        continue;
      }
      if (!context.reachable()) return;
      const Test test = checkTest(context, *operand, wanted);
      Value* value = test.value != nullptr ? test.value
                     : decisive
                         ? context.unsupported(operand->range, "a module as the result of `or`")
                         : test.condition;
      const auto leave = [&] {
        test.assume(context, decisive);
        const bool is_subject = value != test.condition && !operand->is<ast::Compare>();
        Value* given = is_subject ? decidingValue(context, *operand, test, decisive, value) : value;
        context.assign(result, alternative(context, given, expected));
        context.exit(done);
      };
      const auto stay = [] {};
      decisive ? context.ifElse(test.condition, leave, stay)
               : context.ifElse(test.condition, stay, leave);
      test.assume(context, !decisive);
      // In `xs or []`, the display is like `xs`.
      if (decisive && !wanted.type && !value->type()->is<BoolType>()) wanted.type = value->type();
    }
    if (!context.reachable()) return;
    context.assign(result,
                   alternative(context, checkExpr(context, *operands.back(), wanted), expected));
  });
  return context.take(result);
}

Value* checkCompare(Context& context, const ast::Compare& expr) {
  if (expr.comparisons.size() == 1) return testComparison(context, expr).value;
  const Variable result = context.declare();
  context.scope([&](Label& done) {
    Operand left(checkValue(context, *expr.left), expr.left->range);
    for (const ast::Comparison& link : expr.comparisons) {
      const Operand right = checkExpr(context, *link.right);
      Value* outcome = emitLink(context, link.op, left, right);
      context.assign(result, outcome);
      if (&link != &expr.comparisons.back()) context.exitUnless(truthOf(context, outcome), done);
      left = right;
    }
  });
  return context.take(result);
}

Value* checkConditional(Context& context, const ast::IfExp& expr, const Expected& expected) {
  const Variable result = context.declare();
  const auto arm = [&](const ast::Expr& value) {
    context.assign(result, alternative(context, checkExpr(context, value, expected), expected));
  };
  branch(context, *expr.test, [&] { arm(*expr.body); }, [&] { arm(*expr.orelse); });
  return context.take(result);
}

}  // namespace wick::check
