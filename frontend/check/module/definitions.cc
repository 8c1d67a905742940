// What a `def` or a `class` at the top level does where it stands. The function or the class exists
// from the start, so that is only to evaluate its defaults, its variables and the rest of its body.

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/syntax/visitor.h"

namespace wick::check {

bool isInert(Module& module, const ast::Expr& expr) {
  if (expr.is<ast::EllipsisLiteral>()) return true;
  if (const auto* lambda = expr.dynCast<ast::Lambda>()) return hasNoDefaults(*lambda);
  if (!expr.is<ast::List>() && !expr.is<ast::Tuple>() && !expr.is<ast::Dict>()) {
    return evaluateConstant(module, expr).has_value();
  }
  bool is_inert = true;
  ast::forEachChild(expr,
                    [&](const ast::Expr& part) { is_inert = is_inert && isInert(module, part); });
  return is_inert;
}

void TopLevel::emitDefinition(Context& context, const ast::Stmt& statement) {
  if (module_.options().is_library) {
    emitHiddenValues(context, statement.range);
    return;
  }
  const auto* function = statement.dynCast<ast::FunctionDef>();
  Definition& definition = *module_.definition(
      function != nullptr ? function->name.symbol : statement.as<ast::ClassDef>().name.symbol);
  module_.resolve(definition);
  function != nullptr ? emitFunction(context, *function, definition)
                      : emitClass(context, statement.as<ast::ClassDef>(), definition);
  if (definition.mark != nullptr && context.reachable()) setMark(context, *definition.mark);
}

void TopLevel::emitClass(Context& context, const ast::ClassDef& def, Definition& definition) {
  if (definition.script_class == nullptr) return;
  if (definition.binders.back().statement != &def) {
    if (hasWork(def)) {
      context.unsupported(def.name.range, "running the body of a class that is defined again",
                          "rename one of them");
    }
    return;
  }
  if (context.loopDepth() > 0) definition.script_class->emitSingleCreationCheck(context);
  emitClassBody(context, *definition.script_class, def, definition.variable);
}

void TopLevel::emitClassBody(Context& context, ScriptClass& script_class, const ast::ClassDef& def,
                             const GlobalVariable* replacement) {
  for (ScriptFunction* method : std::vector(script_class.methods())) {
    // A function is not checked again when more of these values turn out to be needed.
    if (context.script_function != nullptr) method->parameters();
  }
  for (auto entry = hidden_by_offset_.lower_bound(def.range.begin);
       context.script_function != nullptr && entry != hidden_by_offset_.end() &&
       entry->first < def.range.end;
       ++entry) {
    entry->second->markUsed();
  }
  const std::vector<Operand> decorators = checkDecorators(context, def.decorators);
  const Override scope(context.pass.class_scope, &script_class);
  for (const ast::Stmt* member : def.body) {
    if (context.reachable()) emitMember(context, *member);
  }
  if (context.reachable()) script_class.emitCreation(context);
  if (!context.reachable()) return;
  Value* decorated = applyToClass(context, decorators, script_class, replacement != nullptr);
  if (replacement != nullptr) assignName(context, def.name, {decorated, def.name.range});
}

void TopLevel::emitFunction(Context& context, const ast::FunctionDef& def, Definition& definition) {
  if (definition.variable == nullptr && !isDecorated(module_, def))
    return emitDecoratorsAndDefaults(context, def);
  ScriptFunction& function = module_.functionOf(def, definition);
  emitDecoratorsAndDefaults(context, def);
  if (definition.variable != nullptr)
    assignName(context, def.name, {function.asValue(context, nullptr), def.name.range});
}

void TopLevel::emitDecoratorsAndDefaults(Context& context, const ast::FunctionDef& def) {
  const auto emit_defaults = [&] {
    for (const ast::Parameter& parameter : def.params) {
      const ast::Expr* value = parameter.default_value;
      if (value != nullptr && !emitHiddenValues(context, value->range) && !isInert(module_, *value))
        checkExpr(context, *value);
    }
  };
  if (!emitHiddenValues(context, {def.range.end - 1, def.range.end}, emit_defaults))
    emit_defaults();
}

void TopLevel::emitMember(Context& context, const ast::Stmt& member) {
  if (const auto* def = member.dynCast<ast::FunctionDef>())
    return emitDecoratorsAndDefaults(context, *def);
  if (const auto* def = member.dynCast<ast::ClassDef>()) {
    ScriptClass* inner = context.pass.class_scope->findInnerClass(module_.name(def->name));
    if (inner != nullptr) emitClassBody(context, *inner, *def);
    return;
  }
  Scan scan;
  scan.add(member);
  if (scan.names.empty()) return checkStatement(context, member);
  // Any other way to bind a name was refused when the class was read.
  const ast::Expr* value = assignedValue(member);
  if (value == nullptr || emitHiddenValues(context, value->range)) return;
  // What is left is a constant, but for the likes of `__slots__`, whose values are not kept.
  const ScriptClass& owner = *context.pass.class_scope;
  const std::string_view key = module_.mangled(scan.names.back().identifier);
  const bool is_kept = owner.hasMember(key) || owner.bindsInBody(key);
  if (!is_kept && !value->is<ast::Name>() && !value->is<ast::Attribute>() &&
      !isInert(module_, *value)) {
    checkExpr(context, *value);
  }
}

bool TopLevel::emitHiddenValues(Context& context, SourceRange range, Emitter::Body emit_defaults) {
  // Checking a value can add more.
  std::vector<GlobalVariable*> variables;
  for (auto entry = hidden_by_offset_.lower_bound(range.begin);
       entry != hidden_by_offset_.end() && entry->first < range.end; ++entry) {
    variables.push_back(entry->second);
  }
  const GlobalVariable* previous = nullptr;
  Operand value = context.none();
  for (GlobalVariable* variable : variables) {
    const ast::Expr& expr = *variable->hidden_value_;
    const bool may_skip =
        module_.options().is_library || (!variable->compute_ && isInert(module_, expr));
    if (may_skip && !variable->isUsed() && !checks_everything_) continue;
    const Override scope(context.pass.class_scope, variable->class_scope_);
    const TypePtr type = variable->type(context);
    // An inherited field, or a function that is compiled twice, has one value in two variables.
    if (previous == nullptr || previous->hidden_value_ != &expr || variable->compute_ ||
        (may_skip && previous->declared_type_ != variable->declared_type_)) {
      value = variable->checkHiddenValue(context, {type, true}, emit_defaults);
    }
    variable->store(context, value);
    previous = variable;
  }
  return !variables.empty();
}

}  // namespace wick::check
