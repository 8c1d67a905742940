// Assignment statements and `del`.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

ast::Identifier identifierOf(const ast::Expr& name) {
  return {name.as<ast::Name>().symbol, name.range};
}

// Null unless it is a tuple or a list.
const ast::Exprs* partsOf(const ast::Expr& target) {
  if (const auto* tuple = target.dynCast<ast::Tuple>()) return &tuple->elements;
  if (const auto* list = target.dynCast<ast::List>()) return &list->elements;
  return nullptr;
}

// The value is evaluated before the target, but is steered by the target's type.
Expected expectedOfTarget(Context& context, const ast::Expr& target, const ast::Expr& value) {
  if (target.is<ast::Name>()) return expectedOfName(context, target.as<ast::Name>().symbol);
  if (value.is<ast::Name>() || partsOf(target) != nullptr) return {};
  const TypePtr type = peekType(context, target);
  const bool is_slice =
      target.is<ast::Subscript>() && target.as<ast::Subscript>().index->is<ast::Slice>();
  return {type, type && !type->hasFreeVariables() && !is_slice};
}

void storeAttribute(Context& context, const ast::Attribute& target, const Operand& object,
                    const Operand& value) {
  context.setRange(target.range);
  const std::string_view name = context.module.mangled(target.attr);
  emitSetAttr(context, object, name, target.attr.range, value);
  // What a property reads back, or what a conversion made, is not the value that was given.
  const ScriptClass* owner =
      object.value != nullptr ? context.session.classOf(object.value->type()) : nullptr;
  auto* named = dynamic_cast<ScriptClass*>(object.sugar.get());
  const TypePtr held = owner != nullptr   ? owner->knownAttributeType(name)
                       : named != nullptr ? named->typeOfVariable(context, name)
                                          : nullptr;
  const bool narrows =
      held && value.value != nullptr && held != value.value->type() && held->isUnionType();
  noteAssignment(context, target, narrows ? value.value->type() : nullptr);
}

// Whether a top-level statement only defines a constant, an alias or a class.
bool isStaticDefinition(Context& context, const ast::Expr& target) {
  if (!context.current_scope->is_top_level || !target.is<ast::Name>()) return false;
  Definition& definition = *context.module.definition(target.as<ast::Name>().symbol);
  context.module.resolve(definition);
  return definition.variable == nullptr;
}

// `a, b = b, a` needs no tuple.
bool assignPairwise(Context& context, const ast::Expr& target, const ast::Expr& value) {
  const ast::Exprs* targets = partsOf(target);
  const auto* tuple = value.dynCast<ast::Tuple>();
  const auto is_starred = [](const ast::Expr* e) { return e->is<ast::Starred>(); };
  if (targets == nullptr || tuple == nullptr || targets->size() != tuple->elements.size() ||
      std::ranges::any_of(*targets, is_starred) ||
      std::ranges::any_of(tuple->elements, is_starred)) {
    return false;
  }
  absl::InlinedVector<Operand, 4> values;
  for (size_t i = 0; i < targets->size(); ++i) {
    const ast::Expr& element = *tuple->elements[i];
    values.push_back(
        checkExpr(context, element, expectedOfTarget(context, *(*targets)[i], element)));
  }
  for (size_t i = 0; i < targets->size(); ++i) assignTo(context, *(*targets)[i], values[i]);
  return true;
}

}  // namespace

TypePtr peekType(Context& context, const ast::Expr& expr) {
  if (const auto* name = expr.dynCast<ast::Name>()) {
    const Local* local = findLocal(context.module, context.current_scope, name->symbol);
    if (local == nullptr || local->is_global) return expectedOfName(context, name->symbol).type;
    return local->scope->context == &context && !local->is_nonlocal
               ? context.binding(local->variable).type
               : local->captured_type;
  }
  if (const auto* subscript = expr.dynCast<ast::Subscript>()) {
    const TypePtr container = peekType(context, *subscript->value);
    if (!container || (!container->is<ListType>() && !container->is<DictType>())) return nullptr;
    return subscript->index->is<ast::Slice>() ? container : container->containedTypes().back();
  }
  const auto* attribute = expr.dynCast<ast::Attribute>();
  const TypePtr object = attribute != nullptr ? peekType(context, *attribute->value) : nullptr;
  ScriptClass* owner = object ? context.session.classOf(object) : nullptr;
  return owner != nullptr ? owner->typeForStoring(context, context.module.mangled(attribute->attr))
                          : nullptr;
}

void assignTo(Context& context, const ast::Expr& target, const Operand& value) {
  switch (target.kind) {
    case ast::ExprKind::Name:
      context.setRange(target.range);
      return assignName(context, identifierOf(target), value);
    case ast::ExprKind::Attribute: {
      const auto& attribute = target.as<ast::Attribute>();
      return storeAttribute(context, attribute, checkExpr(context, *attribute.value), value);
    }
    case ast::ExprKind::Subscript: {
      const auto& subscript = target.as<ast::Subscript>();
      const Operand container = checkExpr(context, *subscript.value);
      const Operand index = checkIndex(context, *subscript.index, container);
      context.setRange(target.range);
      emitSetItem(context, container, index, value);
      return noteItemStore(context, subscript, container, value);
    }
    case ast::ExprKind::Starred:
      return assignTo(context, *target.as<ast::Starred>().value, value);
    default:
      if (const ast::Exprs* parts = partsOf(target)) unpack(context, target, *parts, value);
  }
}

void checkAssign(Context& context, const ast::Assign& statement) {
  const ast::Expr& first = *statement.targets[0];
  const ast::Expr& value = *statement.value;
  if (statement.targets.size() == 1 &&
      (isStaticDefinition(context, first) || assignPairwise(context, first, value))) {
    return;
  }
  const Expected expected = expectedOfTarget(context, first, value);
  const bool may_be_alias =
      statement.targets.size() == 1 && first.is<ast::Name>() && !expected.type;
  const auto* lambda = value.dynCast<ast::Lambda>();
  Operand operand = checkExpr(context, value, expected);
  if (operand.sugar && may_be_alias) {
    const bool is_plain_lambda = lambda != nullptr && hasNoDefaults(*lambda);
    if (is_plain_lambda || operand.sugar->asType() ||
        (isFreeOfLocals(context, value) && evaluateStatic(context.module, value))) {
      return bindStatic(context, identifierOf(first), operand.sugar);
    }
  }
  if (statement.targets.size() > 1) operand = {valueOf(context, operand), value.range};
  for (const ast::Expr* target : statement.targets) assignTo(context, *target, operand);
}

void checkAnnAssign(Context& context, const ast::AnnAssign& statement) {
  const ast::Expr& target = *statement.target;
  if (isStaticDefinition(context, target)) return;
  if (target.is<ast::Name>() && statement.value != nullptr &&
      intrinsicOf(context.module, *statement.annotation) == Intrinsic::TypeAlias) {
    const TypePtr meant =
        evaluateAnnotation(context.module, *statement.value, nullptr, context.current_scope);
    return bindStatic(context, identifierOf(target), typeAsValue(meant));
  }

  const TypePtr type =
      evaluateDeclaredType(context.module, *statement.annotation, nullptr, context.current_scope);
  Operand value;
  if (statement.value != nullptr && !type) {
    value = checkExpr(context, *statement.value);
  } else if (statement.value != nullptr) {
    const Operand given = checkExpr(context, *statement.value, {type, true});
    value = {tryConvert(context, given, type, Leniency::Implicit,
                        [&] { return absl::StrCat("`", context.text(target), "`"); }),
             given.range};
    if (value.value == nullptr) {
      reportMismatch(context, given, type, absl::StrCat("`", context.text(target), "`"))
          .label(statement.annotation->range, "declared here");
      value.value = context.poison();
    }
    // As in TorchScript, the variable has the declared type and not that of its first value.
    value.value = context.refine(value.value, type);
  }
  if (target.is<ast::Name>() && type) declareName(context, identifierOf(target), type);
  if (statement.value != nullptr) return assignTo(context, target, value);
  // With nothing to store, Python still evaluates the parts of the target.
  if (const auto* attribute = target.dynCast<ast::Attribute>())
    checkExpr(context, *attribute->value);
  if (const auto* subscript = target.dynCast<ast::Subscript>())
    checkIndex(context, *subscript->index, checkExpr(context, *subscript->value));
}

void checkAugAssign(Context& context, const ast::AugAssign& statement) {
  const ast::Expr& target = *statement.target;
  const auto update = [&](const Operand& current) {
    const Operand change = checkExpr(context, *statement.value, expectedBeside(current));
    context.setRange(statement.range);
    return finishOperand(context,
                         emitInPlace(context, binaryOperatorOf(statement.op), current, change),
                         statement.range);
  };
  if (const auto* attribute = target.dynCast<ast::Attribute>()) {
    const Operand object = checkExpr(context, *attribute->value);
    const Operand updated = update(checkAttribute(context, *attribute, object));
    if (!isPoison(updated)) storeAttribute(context, *attribute, object, updated);
  } else if (const auto* subscript = target.dynCast<ast::Subscript>()) {
    const Operand container = checkExpr(context, *subscript->value);
    const Operand index = checkIndex(context, *subscript->index, container);
    context.setRange(target.range);
    const Operand updated = update(
        finishOperand(context, readItem(context, *subscript, container, index), target.range));
    context.setRange(target.range);
    if (isPoison(updated)) return;
    emitSetItem(context, container, index, updated);
    noteItemStore(context, *subscript, container, updated);
  } else if (target.is<ast::Name>()) {
    assignName(context, identifierOf(target), update(checkExpr(context, target)));
  }
}

void checkDelete(Context& context, const ast::Expr& target) {
  if (target.is<ast::Name>()) {
    checkExpr(context, target);
    deleteName(context, identifierOf(target));
  } else if (const auto* subscript = target.dynCast<ast::Subscript>()) {
    const Operand container = checkExpr(context, *subscript->value);
    const Operand index = checkIndex(context, *subscript->index, container);
    context.setRange(target.range);
    emitDelItem(context, container, index);
    forgetItems(context);
  } else if (const ast::Exprs* parts = partsOf(target)) {
    for (const ast::Expr* part : *parts) checkDelete(context, *part);
  } else if (target.is<ast::Attribute>()) {
    context.unsupported(target.range, "`del` of an attribute",
                        "make it an `Optional`, and assign `None`");
  }
}

}  // namespace wick::check
