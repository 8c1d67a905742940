#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/iterators.h"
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

// The type of a name or of `name.attribute`, found without emitting anything; null if there is
// none.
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

// The value is evaluated before the target, but is steered by the target's type.
Expected expectedOfTarget(Context& context, const ast::Expr& target, const ast::Expr& value) {
  if (target.is<ast::Name>()) return expectedOfName(context, target.as<ast::Name>().symbol);
  if (value.is<ast::Name>() || partsOf(target) != nullptr) return {};
  const TypePtr type = peekType(context, target);
  const bool is_slice =
      target.is<ast::Subscript>() && target.as<ast::Subscript>().index->is<ast::Slice>();
  return {type, type && !type->hasFreeVariables() && !is_slice};
}

void poisonAll(Context& context, ast::Exprs targets) {
  for (const ast::Expr* target : targets) assignTo(context, *target, context.poison());
}

void unpackFixed(Context& context, ast::Exprs targets, size_t star, const Operand& whole,
                 const std::vector<Operand>& elements, SourceRange range) {
  const bool has_star = star < targets.size();
  const size_t named = targets.size() - (has_star ? 1 : 0);
  if (has_star ? elements.size() < named : elements.size() != named) {
    context
        .error(
            Code::BadUnpacking, range,
            absl::StrCat("can't unpack ", elements.size(),
                         elements.size() == 1 ? " value" : " values", " into ",
                         has_star ? "at least " : "", named, named == 1 ? " target" : " targets"))
        .label(whole.range, absl::StrCat("this gives ", describe(whole)));
    return poisonAll(context, targets);
  }
  const size_t rest = elements.size() - named;
  for (size_t i = 0; i < targets.size(); ++i) {
    if (i != star) {
      const Operand& element = elements[i < star ? i : i + rest - 1];
      assignTo(context, *targets[i], finishOperand(context, element, targets[i]->range));
      continue;
    }
    // Python makes a list. TorchScript makes a tuple, which only differing types need.
    std::vector<Value*> values;
    values.reserve(rest);
    for (size_t j = 0; j < rest; ++j) values.push_back(valueOf(context, elements[i + j]));
    const TypePtr type = rest > 0 ? values[0]->type() : TensorType::get();
    const bool are_alike = std::ranges::all_of(values, [&](Value* v) { return v->type() == type; });
    assignTo(context, *targets[i],
             are_alike ? context.emit(Op::ListConstruct, values, ListType::create(type))
                       : context.tuple(values));
  }
}

// An iterator is asked for no more items than it takes to tell that it has too many.
Value* collectAtMost(Context& context, const Operand& iterable, size_t count) {
  Collector items(context, TypeKind::ListType, nullptr);
  const Counter taken(context, context.integer(0));
  std::vector<Emitter::Carried> carried;
  taken.addState(carried);
  context.scope([&](Emitter::Label& enough) {
    forEach(context, iterable, {carried}, [&](const Operand& item) {
      items.add(item);
      taken.step(context, context.integer(1));
      context.exitIf(
          context.emit(Op::IntEq,
                       {taken.read(context), context.integer(static_cast<int64_t>(count))},
                       BoolType::get()),
          enough);
    });
  });
  context.bind(carried[0].variable, {});
  return items.finish();
}

// A value for each target, of an iterable whose length is not known.
std::vector<Value*> takeItems(Context& context, ast::Exprs targets, size_t star,
                              const Operand& whole, SourceRange range) {
  const bool is_list = whole.value != nullptr && whole.value->type()->is<ListType>();
  Value* list = is_list                 ? whole.value
                : star < targets.size() ? collectList(context, whole)
                                        : collectAtMost(context, whole, targets.size() + 1);
  if (!list->type()->is<ListType>()) return std::vector(targets.size(), context.poison());
  context.setRange(range);
  const auto count = static_cast<int64_t>(targets.size());
  const bool has_star = star < targets.size();
  context.perform(Op::CheckUnpack,
                  {context.emit(Op::ListLen, {list}, IntType::get()),
                   context.integer(count - (has_star ? 1 : 0)), context.boolean(has_star)});
  // All are read before any is assigned, since a target may be an item of the list.
  std::vector<Value*> values;
  for (int64_t i = 0; i < count; ++i) {
    if (std::cmp_equal(i, star)) {
      Value* stop = i + 1 == count ? context.none() : context.integer(i + 1 - count);
      values.push_back(context.emit(Op::ListSlice, {list, context.integer(i), stop, context.none()},
                                    list->type()));
    } else {
      values.push_back(context.emit(Op::ListItem,
                                    {list, context.integer(std::cmp_less(i, star) ? i : i - count)},
                                    list->type()->containedType(0)));
    }
  }
  return values;
}

// For a union of tuples that all have this length, one tuple type that holds them all; else null.
TypePtr mergeTuples(const TypePtr& type, size_t length) {
  if (!type->isUnionType()) return nullptr;
  std::vector<TypePtr> places(length, NeverType::get());
  for (const TypePtr& member : alternativesOf(type)) {
    const auto elements = staticElementTypes(member);
    if (!elements || elements->size() != length) return nullptr;
    for (size_t i = 0; i < length; ++i) places[i] = joinTypes(places[i], (*elements)[i]);
  }
  TypePtr merged = TupleType::create(places);
  return merged->is<TupleType>() && type->isSubtypeOf(merged) ? merged : nullptr;
}

void unpack(Context& context, const ast::Expr& pattern, ast::Exprs targets, const Operand& whole) {
  if (isPoison(whole)) return poisonAll(context, targets);
  context.setRange(pattern.range);
  const size_t star =
      std::ranges::find_if(targets, [](const ast::Expr* t) { return t->is<ast::Starred>(); }) -
      targets.begin();
  if (const auto elements = staticElements(context, whole)) {
    return unpackFixed(context, targets, star, whole, *elements, pattern.range);
  }
  if (whole.value != nullptr && star == targets.size()) {
    if (const TypePtr merged = mergeTuples(whole.value->type(), targets.size()))
      return unpack(context, pattern, targets, {context.refine(whole.value, merged), whole.range});
  }
  if (isAny(whole) && star == targets.size()) {
    // Most often it is a tuple already.
    const TypePtr shape = TupleType::create(std::vector<TypePtr>(targets.size(), AnyType::get()));
    Value* tuple = splitAny(
        context, whole, {shape}, [](const Operand& known) { return known.value; },
        [&] { return context.tuple(takeItems(context, targets, star, whole, pattern.range)); });
    return unpack(context, pattern, targets, {tuple, whole.range});
  }
  const std::vector<Value*> values = takeItems(context, targets, star, whole, pattern.range);
  for (size_t i = 0; i < targets.size(); ++i) {
    assignTo(context, *targets[i], finishOperand(context, values[i], targets[i]->range));
  }
}

void storeAttribute(Context& context, const ast::Attribute& target, const Operand& object,
                    const Operand& value) {
  context.setRange(target.range);
  const std::string_view name = context.module.mangled(target.attr);
  emitSetAttr(context, object, name, target.attr.range, value);
  // What a property reads back, or what a conversion made, is not the value that was given.
  const ScriptClass* owner =
      object.value != nullptr ? context.session.classOf(object.value->type()) : nullptr;
  const TypePtr held = owner != nullptr ? owner->knownAttributeType(name) : nullptr;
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
      return emitSetItem(context, container, index, value);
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
  if (statement.value != nullptr) assignTo(context, target, value);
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
    const Operand updated =
        update(finishOperand(context, emitGetItem(context, container, index), target.range));
    context.setRange(target.range);
    if (!isPoison(updated)) emitSetItem(context, container, index, updated);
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
  } else if (const ast::Exprs* parts = partsOf(target)) {
    for (const ast::Expr* part : *parts) checkDelete(context, *part);
  } else if (target.is<ast::Attribute>()) {
    context.unsupported(target.range, "`del` of an attribute",
                        "make it an `Optional`, and assign `None`");
  }
}

}  // namespace wick::check
