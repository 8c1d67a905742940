// What tests and assignments prove of places: attributes, globals and captured variables.

#include <algorithm>
#include <memory>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

Place& newPlace(Context& context, ast::Symbol symbol) {
  return *context.places.emplace_back(
      std::make_unique<Place>(Place{context.declare(), symbol, {}}));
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

// Null unless `expr` is a name followed by any number of attributes.
Place* placeOf(Context& context, const ast::Expr& expr, bool create) {
  if (!create && context.places.empty()) return nullptr;
  if (const auto* name = expr.dynCast<ast::Name>()) return rootPlace(context, name->symbol, create);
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
}

// The variable of a local that is in a register; nothing for anything else.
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

void prove(Context& context, Place* place, const TypePtr& type) {
  if (place == nullptr) return;
  forget(context, *place);
  if (type && !type->is<NoneType>()) context.narrow(place->fact, type);
}

}  // namespace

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
    if (const Place* place = placeOf(context, expr, true)) subject.variable = place->fact;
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
  return context.emit(Op::CheckedCast, {value}, proved, context.graph().keep(context.text(expr)));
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
