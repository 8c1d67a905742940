#include "wick/frontend/check/class/class_assignment.h"

#include <algorithm>
#include <vector>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/syntax/visitor.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/tuples.h"

namespace wick::check {
namespace {

// Whether assigning to it sets nothing but ordinary names.
bool bindsOnlyNames(const Module& module, const ast::Expr& target) {
  if (const auto* name = target.dynCast<ast::Name>())
    return !module.name(name->symbol).starts_with("__");
  bool holds = target.is<ast::Tuple>() || target.is<ast::List>() || target.is<ast::Starred>();
  ast::forEachChild(target,
                    [&](const ast::Expr& part) { holds = holds && bindsOnlyNames(module, part); });
  return holds;
}

Scan namesAssignedBy(const ast::Assign& statement) {
  Scan scan;
  for (const ast::Expr* target : statement.targets) scan.addTarget(*target);
  return scan;
}

// Makes the assignment to locals of a scope of its own, and gives their values as a tuple.
Value* emitUnpacked(Context& context, const ast::Assign& statement) {
  const Operand value(checkValue(context, *statement.value), statement.value->range);
  const Scan scan = namesAssignedBy(statement);
  const Override restore(context.current_scope, context.current_scope);
  openExpressionScope(context, context.current_scope, scan, *statement.targets[0]);
  for (const ast::Expr* target : statement.targets) assignTo(context, *target, value);
  std::vector<Value*> values;
  for (const ast::Expr* target : statement.targets)
    forEachName(*target,
                [&](const ast::Name& name) { values.push_back(checkValue(context, name)); });
  return context.tuple(values);
}

void declareUnpacked(ScriptClass& owner, const ast::Assign& statement) {
  Module& module = owner.module();
  GlobalVariable& whole = module.topLevel().addComputedVariable(
      "what is unpacked", *statement.value, owner,
      [&statement](Context& context) { return emitUnpacked(context, statement); });
  size_t position = 0;
  for (const Scan::Name& bound : namesAssignedBy(statement).names) {
    const auto take = [&whole, position = position++](Context& context) {
      Value* values = whole.asValue(context, nullptr);
      return isTuple(values->type()) ? emitTupleElement(context, values, position)
                                     : context.poison();
    };
    owner.declareMember(
        {module.name(bound.identifier), bound.identifier.range, nullptr, statement.value, take});
  }
}

void declareUpdated(ScriptClass& owner, const ast::AugAssign& statement) {
  const auto update = [&statement](Context& context) {
    const Operand current = checkExpr(context, *statement.target);
    const Operand change = checkExpr(context, *statement.value, expectedBeside(current));
    context.setRange(statement.range);
    return finishOperand(context,
                         emitInPlace(context, binaryOperatorOf(statement.op), current, change),
                         statement.range);
  };
  owner.declareMember({owner.module().name(statement.target->as<ast::Name>().symbol),
                       statement.target->range, nullptr, statement.value, update});
}

}  // namespace

bool declareComputedVariables(ScriptClass& owner, const ast::Stmt& statement) {
  // A field keeps its default apart from the class's variables.
  const auto is_plain = [&](const ast::Expr* target) {
    bool holds = bindsOnlyNames(owner.module(), *target);
    forEachName(*target, [&](const ast::Name& name) {
      holds = holds && owner.findAttribute(owner.module().name(name.symbol)) == nullptr;
    });
    return holds;
  };
  if (statement.flags.has_walrus) return false;
  if (const auto* update = statement.dynCast<ast::AugAssign>();
      update != nullptr && update->target->is<ast::Name>() && is_plain(update->target)) {
    declareUpdated(owner, *update);
    return true;
  }
  const auto* plain = statement.dynCast<ast::Assign>();
  if (plain == nullptr || !std::ranges::all_of(plain->targets, is_plain)) return false;
  declareUnpacked(owner, *plain);
  return true;
}

}  // namespace wick::check
