// Tests that show what a local holds without naming its class: `callable(x)`, `hasattr(x, "a")`,
// `len(x) == 2`, `x.tag == "a"`, `x is Missing.VALUE`, `x is False`, `issubclass(x, C)`, and a call
// of a function that returns a `TypeGuard`. They rest on what is declared, so what they show is
// checked as it is relied on.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/stmt/literal_values.h"
#include "wick/semantics/access.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// The outcome of a test for every value of one type; nothing if it depends on the value.
using Outcome = std::optional<bool>;

class Discriminator {
 public:
  Discriminator(Context& context, Variable local, Test& test)
      : context_(context), local_(local), type_(context.binding(local).type), test_(test) {}

  void byCall(const ast::Call& call) {
    const auto is_call_of = [&](std::string_view builtin, size_t count) {
      return call.args.size() == count && namesBuiltin(context_, *call.func, builtin);
    };
    if (is_call_of("callable", 1)) {
      divide([&](const TypePtr& member) {
        return member->is<FunctionType>() || isAbstract(*member, Abstract::Callable) ||
                       isAbstract(*member, Abstract::Class)
                   ? true
                   : has(member, "__call__");
      });
    } else if (is_call_of("hasattr", 2)) {
      const auto* name = call.args[1].value->dynCast<ast::StringLiteral>();
      // Builtin types have special methods that Wick doesn't list among their members.
      if (name != nullptr && !name->value.starts_with("__"))
        divide([&](const TypePtr& member) {
          return member->is<FunctionType>() ? std::nullopt : has(member, name->value);
        });
    } else if (is_call_of("issubclass", 2)) {
      const SugaredValuePtr named = staticValueOf(*call.args[1].value);
      if (const TypePtr base = named ? named->asType() : nullptr; base && base->is<ClassType>())
        assumeIfTrue(AbstractType::create(Abstract::Class, {base}));
    } else if (const TypePtr guarded = guardedBy(*call.func)) {
      assumeIfTrue(guarded);
    }
  }

  // `left` is the local, or its length, or an attribute of it.
  void byComparison(const ast::Expr& left, const ast::Comparison& link) {
    using enum ast::CompareOperator;
    const std::optional<IValue> constant =
        type_->isUnionType() ? constantHere(context_, *link.right) : std::nullopt;
    if (!constant) return;
    const bool is_identity = link.op == Is || link.op == IsNot;
    const bool if_same = link.op == Is || link.op == Eq;
    if (const auto* call = left.dynCast<ast::Call>()) {
      if (!constant->isInt() || !namesBuiltin(context_, *call->func, "len")) return;
      divide(
          [&](const TypePtr& member) { return compareLength(member, link.op, constant->toInt()); });
    } else if (const auto* tag = left.dynCast<ast::Attribute>()) {
      if (!is_identity && link.op != Eq && link.op != NotEq) return;
      divide([&](const TypePtr& member) -> Outcome {
        const std::vector<IValue> tags =
            literalValuesOf(context_, member, context_.name(tag->attr));
        const auto is_it = [&](const IValue& one) { return isSameLiteral(one, *constant); };
        if (tags.empty()) return std::nullopt;
        if (std::ranges::none_of(tags, is_it)) return !if_same;
        return tags.size() == 1 ? Outcome(if_same) : std::nullopt;
      });
    } else if (is_identity && constant->isBool() && !constant->toBool()) {
      if (const TypePtr rest = withoutLiteralFalse(context_, left, type_))
        if_same ? assume(nullptr, rest) : assume(rest, nullptr);
    } else if (is_identity && constant->isEnum()) {
      const TypePtr own = constant->type();
      divide([&](const TypePtr& member) -> Outcome {
        if (!own->isSubtypeOf(member)) return !if_same;
        const bool is_only = member == own && own->expect<ClassType>()->enumMembers().size() == 1;
        return is_only ? Outcome(if_same) : std::nullopt;
      });
    }
  }

 private:
  Outcome compareLength(const TypePtr& type, ast::CompareOperator op, int64_t other) const {
    using enum ast::CompareOperator;
    const std::optional<size_t> fixed = tupleLength(type);
    if (!fixed || op == Is || op == IsNot || op == In || op == NotIn) return std::nullopt;
    if (context_.subclassMayDefine(type, "__len__")) return std::nullopt;
    const auto length = static_cast<int64_t>(*fixed);
    if (length == other) return op == Eq || op == LtE || op == GtE;
    return op == NotEq || (length < other ? op == Lt || op == LtE : op == Gt || op == GtE);
  }

  Outcome has(const TypePtr& type, std::string_view member) const {
    if (hasMember(context_, type, member)) return true;
    const bool is_open = type->is<AbstractType>() || context_.subclassMayDefine(type, member);
    return is_open ? std::nullopt : Outcome(false);
  }

  SugaredValuePtr staticValueOf(const ast::Expr& expr) const {
    return isFreeOfLocals(context_, expr) ? evaluateStatic(context_.module, expr) : nullptr;
  }

  // The `T` of a function that returns a `TypeGuard[T]`; null for any other callee.
  TypePtr guardedBy(const ast::Expr& callee) const {
    const auto* function = dynamic_cast<ScriptFunction*>(staticValueOf(callee).get());
    if (function == nullptr || function->def() == nullptr || function->owner() != nullptr)
      return nullptr;
    const ast::FunctionDef& def = *function->def();
    const auto* result = def.returns != nullptr ? def.returns->dynCast<ast::Subscript>() : nullptr;
    if (result == nullptr || !def.type_params.empty() ||
        intrinsicOf(function->module, *result->value) != Intrinsic::TypeGuard)
      return nullptr;
    return evaluateAnnotation(function->module, *result->index);
  }

  // An `Any` is left as it is, since it can be used for anything already.
  void assumeIfTrue(const TypePtr& narrower) {
    if (!type_->is<AnyType>() && !narrower->hasError() && narrower->isSubtypeOf(type_))
      assume(narrower, nullptr);
  }

  // Gives each outcome the members of a union that may lead to it.
  void divide(absl::FunctionRef<Outcome(const TypePtr&)> outcome_for) {
    if (!type_->isUnionType() || context_.isLoose()) return;
    std::vector<TypePtr> passes;
    std::vector<TypePtr> fails;
    for (const TypePtr& member : alternativesOf(type_)) {
      const Outcome outcome = outcome_for(member);
      if (outcome.value_or(true)) passes.push_back(member);
      if (!outcome.value_or(false)) fails.push_back(member);
    }
    if (!passes.empty() && !fails.empty()) assume(unionOf(passes), unionOf(fails));
  }

  void assume(const TypePtr& if_true, const TypePtr& if_false) {
    test_.subject = {local_, type_};
    if (if_true != type_) test_.if_true = if_true;
    if (if_false != type_) test_.if_false = if_false;
    test_.is_assumed = {true, true};
  }

  Context& context_;
  Variable local_;
  TypePtr type_;
  Test& test_;
};

// What a call or an attribute is about: its first argument, or its object. Else `expr` itself.
const ast::Expr& topicOf(const ast::Expr& expr) {
  if (const auto* attribute = expr.dynCast<ast::Attribute>()) return *attribute->value;
  const auto* call = expr.dynCast<ast::Call>();
  const bool has_argument =
      call != nullptr && !call->args.empty() && call->args[0].kind == ast::ArgumentKind::Positional;
  return has_argument ? *call->args[0].value : expr;
}

}  // namespace

void narrowByDiscriminator(Context& context, const ast::Expr& expr, Test& test) {
  const auto* compare = expr.dynCast<ast::Compare>();
  if (compare != nullptr ? compare->comparisons.size() != 1 : !expr.is<ast::Call>()) return;
  const std::optional<Variable> local =
      registerOf(context, topicOf(compare != nullptr ? *compare->left : expr));
  if (!local || context.binding(*local).type->hasFreeVariables() ||
      isPoison(context.binding(*local).type))
    return;
  Discriminator discriminator(context, *local, test);
  compare != nullptr ? discriminator.byComparison(*compare->left, compare->comparisons[0])
                     : discriminator.byCall(expr.as<ast::Call>());
}

}  // namespace wick::check
