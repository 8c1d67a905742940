// What tests and assignments prove of places: attributes, items, globals and captured variables.

#include <algorithm>
#include <memory>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/adapter.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

constexpr size_t kPlacesPerStep = 16;

Place& newPlace(Context& context, ast::Symbol symbol) {
  return *context.places.emplace_back(std::make_unique<Place>(Place{
      .fact = context.declare(), .symbol = symbol, .attributes = {}, .items = {}, .key = {}}));
}

Place* rootPlace(Context& context, ast::Symbol symbol, bool create) {
  const Local* local = findLocal(context.module, context.current_scope, symbol);
  const void* key = local;
  if (local == nullptr || local->is_global) key = context.module.definition(symbol);
  if (key == nullptr) return nullptr;
  if (const auto found = context.root_places.find(key); found != context.root_places.end()) {
    return found->second;
  }
  return create ? context.root_places[key] = &newPlace(context, symbol) : nullptr;
}

bool isLiteralKey(const ast::Expr& index) {
  const auto* negated = index.dynCast<ast::UnaryOp>();
  return index.is<ast::StringLiteral>() ||
         (negated != nullptr ? negated->operand : &index)->is<ast::IntLiteral>();
}

Place* itemPlace(Context& context, Place& owner, std::string_view key, bool create) {
  const auto found = std::ranges::find(owner.items, key, &Place::key);
  if (found != owner.items.end()) return *found;
  if (!create) return nullptr;
  Place* item = owner.items.emplace_back(&newPlace(context, {}));
  item->key = key;
  return context.item_places.emplace_back(item);
}

// Null unless `expr` is a name followed by any number of attributes and literal indices.
Place* placeOf(Context& context, const ast::Expr& expr, bool create) {
  if (!create && context.places.empty()) return nullptr;
  if (const auto* name = expr.dynCast<ast::Name>()) return rootPlace(context, name->symbol, create);
  if (const auto* subscript = expr.dynCast<ast::Subscript>()) {
    // Code that says no types needs no facts, and would fail on one that is out of date.
    if (!isLiteralKey(*subscript->index) || context.isLoose()) return nullptr;
    Place* owner = placeOf(context, *subscript->value, create);
    return owner != nullptr ? itemPlace(context, *owner, context.text(*subscript->index), create)
                            : nullptr;
  }
  const auto* attribute = expr.dynCast<ast::Attribute>();
  Place* owner = attribute != nullptr ? placeOf(context, *attribute->value, create) : nullptr;
  if (owner == nullptr) return nullptr;
  const auto found = std::ranges::find(owner->attributes, attribute->attr.symbol, &Place::symbol);
  if (found != owner->attributes.end()) return *found;
  return create ? owner->attributes.emplace_back(&newPlace(context, attribute->attr.symbol))
                : nullptr;
}

void forget(Context& context, const Place& place) {
  if (context.binding(place.fact).type) context.bind(place.fact, {});
  for (const Place* attribute : place.attributes) forget(context, *attribute);
  for (const Place* item : place.items) forget(context, *item);
}

void forgetItemsUnder(Context& context, const Place& place) {
  for (const Place* attribute : place.attributes) forgetItemsUnder(context, *attribute);
  for (const Place* item : place.items)
    item->is_in_tuple ? forgetItemsUnder(context, *item) : forget(context, *item);
}

void prove(Context& context, Place* place, const TypePtr& type) {
  if (place == nullptr) return;
  forget(context, *place);
  if (type && !type->is<NoneType>()) context.narrow(place->fact, type);
}

// `what` names the value in the TypeError that a use gets if the value has another type.
Value* assumeType(Context& context, Value* value, const TypePtr& type, std::string_view what) {
  if (value->type()->isTop())
    value = context.refine(unwrapFor(context, value, type), value->type());
  return context.emit(Op::CheckedCast, {value}, type, context.graph().keep(what));
}

}  // namespace

std::optional<Variable> registerOf(Context& context, const ast::Expr& expr) {
  const auto* walrus = expr.dynCast<ast::NamedExpr>();
  const auto* name = walrus != nullptr ? walrus->target : expr.dynCast<ast::Name>();
  const Local* local =
      name != nullptr ? findLocal(context.module, context.current_scope, name->symbol) : nullptr;
  if (local == nullptr || local->scope->context != &context || local->static_value ||
      context.binding(local->variable).value == nullptr) {
    return std::nullopt;
  }
  return local->variable;
}

Value* readNarrowed(Context& context, Variable variable, Value* copy) {
  const Binding& binding = context.binding(variable);
  if (binding.value == nullptr) return context.read(variable);
  if (!binding.is_assumed || binding.value->type()->isSubtypeOf(binding.type))
    return context.refine(copy != nullptr ? copy : binding.value, binding.type);
  Value* held = copy != nullptr ? context.refine(copy, binding.value->type()) : binding.value;
  return assumeType(context, held, binding.type, "this variable");
}

Operand checkSubject(Context& context, const ast::Expr& expr, Subject& subject,
                     const Expected& expected) {
  Operand operand = checkExpr(context, expr, expected);
  makeSubject(context, expr, operand, subject);
  return operand;
}

void makeSubject(Context& context, const ast::Expr& expr, Operand& operand, Subject& subject) {
  if (operand.value == nullptr) return;
  subject.known_type = operand.value->type();
  const Node* cast = definedBy(operand.value, Op::CheckedCast);
  if (cast != nullptr) operand.value = cast->input(0);

  subject.variable = registerOf(context, expr);
  if (subject.variable) {
    if (cast != nullptr) {
      context.assign(*subject.variable, operand.value);
      context.narrow(*subject.variable, subject.known_type, /*is_assumed=*/true);
    }
  } else if (const TypePtr& type = operand.value->type();
             type->isUnionType() || type->isTop() || type->is<AbstractType>() ||
             type->is<ClassType>() || type->is<NumberType>()) {
    // An item that is an `Any` can be used as it is, with no fact to go out of date.
    if (type->is<AnyType>() && expr.is<ast::Subscript>()) return;
    if (Place* place = placeOf(context, expr, true)) {
      subject.variable = place->fact;
      place->is_in_tuple = definedBy(operand.value, Op::TupleIndex) != nullptr;
    }
  }
}

bool hasPlainEquality(Context& context, const TypePtr& type) {
  const auto* class_type = type->cast<ClassType>();
  if (class_type == nullptr)
    return !type->isTop() && !type->is<AbstractType>() && !type->is<TensorType>();
  // Any other class may have a subclass that defines it.
  ScriptClass* script_class = context.session.classOf(type);
  return script_class != nullptr && class_type->isEnum() &&
         !script_class->instanceMembers()->hasMethod(type, "__eq__");
}

bool mayEqualNone(Context& context, const TypePtr& type) {
  if (type->isUnionType()) {
    return std::ranges::any_of(
        alternativesOf(type), [&](const TypePtr& member) { return mayEqualNone(context, member); });
  }
  const ScriptClass* script_class = context.session.classOf(type);
  if (script_class == nullptr || !script_class->type().isEnum()) {
    return type->is<ClassType>() || NoneType::get()->isSubtypeOf(type);
  }
  const ScriptFunction* equality = script_class->findMethod("__eq__");
  return equality != nullptr && equality->def() != nullptr;
}

Value* applyFacts(Context& context, const ast::Expr& expr, Value* value) {
  const Place* place = placeOf(context, expr, false);
  if (place == nullptr) return value;
  const TypePtr& proved = context.binding(place->fact).type;
  if (!proved || proved == value->type() || proved->is<NoneType>() || isPoison(value->type()) ||
      !proved->isSubtypeOf(value->type())) {
    return value;
  }
  return assumeType(context, value, proved, context.text(expr));
}

void noteAssignment(Context& context, const ast::Expr& target, const TypePtr& type) {
  prove(context, placeOf(context, target, static_cast<bool>(type)), type);
}

void noteAssignment(Context& context, ast::Symbol symbol, const TypePtr& type) {
  if (type || !context.places.empty()) {
    prove(context, rootPlace(context, symbol, static_cast<bool>(type)), type);
  }
}

void forgetFacts(Context& context, ast::Symbol name) {
  for (const std::unique_ptr<Place>& place : context.places) {
    if (place->symbol == name) forget(context, *place);
  }
}

void forgetFacts(Context& context, const Scan& scan) {
  if (context.places.empty()) return;
  for (const Scan::Name& name : scan.names) forgetFacts(context, name.identifier.symbol);
  for (const Scan::Attribute& attribute : scan.attributes)
    forgetFacts(context, attribute.target->attr.symbol);
}

void forgetItems(Context& context) {
  context.session.budget().spend(context.item_places.size() / kPlacesPerStep);
  for (const Place* item : context.item_places) {
    if (!item->is_in_tuple) forget(context, *item);
  }
}

void forgetItems(Context& context, const ast::Call& call) {
  if (context.item_places.empty()) return;
  const auto forget_under = [&](const ast::Expr& owner) {
    context.session.budget().spend(context.item_places.size() / kPlacesPerStep);
    if (const Place* place = placeOf(context, owner, false)) forgetItemsUnder(context, *place);
  };
  if (const auto* method = call.func->dynCast<ast::Attribute>()) forget_under(*method->value);
  for (const ast::Argument& argument : call.args) forget_under(*argument.value);
}

void noteItemStore(Context& context, const ast::Subscript& target, const Operand& container,
                   const Operand& value) {
  // Another name may stand for the container, and another index for the item.
  forgetItems(context);
  const bool holds_unions =
      (hasKind(container, TypeKind::ListType) || hasKind(container, TypeKind::DictType)) &&
      container.value->type()->containedTypes().back()->isUnionType();
  // Only an item that has been tested is kept track of.
  if (holds_unions && value.value != nullptr)
    prove(context, placeOf(context, target, false), value.value->type());
}

void inheritFacts(Context& inner, Context& outer, const ast::Expr& body) {
  forEachName(body, [&](const ast::Name& name) {
    const Local* local = findLocal(inner.module, inner.current_scope, name.symbol);
    if (local == nullptr || local->may_be_unset) return;
    TypePtr known;
    if (local->scope->context == &outer) {
      known = outer.binding(local->variable).type;
    } else if (const auto captured = outer.root_places.find(local);
               captured != outer.root_places.end() && local->binding_count == 1 &&
               !local->is_nonlocal) {
      known = outer.binding(captured->second->fact).type;
    }
    if (known) noteAssignment(inner, name.symbol, known);
  });
}

}  // namespace wick::check
