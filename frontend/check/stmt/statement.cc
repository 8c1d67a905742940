#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/type_variable.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Label = Emitter::Label;

bool isAtTopLevel(const Context& context) { return context.current_scope->is_top_level; }

void checkExpressionStatement(Context& context, const ast::ExprStmt& statement) {
  if (!doesNothing(statement)) checkExpr(context, *statement.value);
}

void checkIf(Context& context, const ast::If& statement) {
  if (isAtTopLevel(context) && isMainGuard(context.module, statement)) {
    return checkBlock(context,
                      context.pass.assumes_main ? statement.arms[0].body : statement.orelse);
  }
  if (statement.arms.size() == 1) {
    return branch(
        context, *statement.arms[0].test, [&] { checkBlock(context, statement.arms[0].body); },
        [&] { checkBlock(context, statement.orelse); });
  }
  // The arms follow one another, so that a long chain is no deeper than a short one.
  context.scope([&](Label& done) {
    for (const ast::IfArm& arm : statement.arms) {
      if (!context.reachable()) return;
      branch(
          context, *arm.test,
          [&] {
            checkBlock(context, arm.body);
            context.exit(done);
          },
          [] {});
    }
    checkBlock(context, statement.orelse);
  });
}

// TorchScript converts a tensor that is returned for a number, and makes bools of the operands of
// `and` and `or`. Null for anything else.
Value* convertReturnedTensor(Context& context, const ast::Return& statement,
                             const Operand& operand) {
  if (operand.value == nullptr || !TensorType::get()->isSubtypeOf(operand.value->type()))
    return nullptr;
  const TypePtr& declared = context.declared_result;
  if (!declared->is<BoolType>()) return tryConvert(context, operand, declared, Leniency::Argument);
  const bool is_truth = statement.value->is<ast::BoolOp>() &&
                        operand.value->type()->isSubtypeOf(unionOf({TensorType::get(), declared}));
  return is_truth ? emitTruth(context, operand) : nullptr;
}

void checkReturn(Context& context, const ast::Return& statement) {
  if (context.script_function == nullptr) {
    context.error(Code::MisplacedStatement, "`return` is outside any function");
    return;
  }

  const TypePtr& declared = context.declared_result;
  const Operand operand =
      statement.value != nullptr
          ? checkExpr(context, *statement.value, {declared, static_cast<bool>(declared)})
          : Operand(context.none(), statement.range);
  Value* value = declared ? tryConvert(context, operand, declared, Leniency::Implicit)
                          : valueOf(context, operand);
  if (value == nullptr) value = convertReturnedTensor(context, statement, operand);
  if (value == nullptr) {
    const ScriptFunction& function = *context.script_function;
    Diagnostic& error = reportMismatch(context, operand, declared,
                                       absl::StrCat("the result of `", function.name(), "`"));
    if (function.def()->returns != nullptr)
      error.label(function.def()->returns->range, "declared here");
    value = context.poison();
  }
  if (!declared && context.script_function->mayDecline()) value = withoutAssumption(value);
  context.setRange(statement.range);
  context.emitReturn(value);
}

void checkJump(Context& context, Label* target, std::string_view keyword) {
  if (target != nullptr) return context.exit(*target);
  context.error(Code::MisplacedStatement, absl::StrCat("`", keyword, "` is outside any loop"));
}

void checkImport(Context& context, const ast::Stmt& statement, ast::Span<ast::ImportAlias> names) {
  const auto* from = statement.dynCast<ast::ImportFrom>();
  if (isAtTopLevel(context) && context.module.options().is_library) return;
  const std::optional<std::vector<Module*>> scripts = scriptsImportedBy(context.module, statement);
  if (scripts) {
    for (const Module* script : *scripts) script->topLevel().emitImport(context);
  }
  if (isAtTopLevel(context)) {
    // The names are resolved where they are used.
    if (!scripts && context.guard_depth > 0) {
      context.raise("ModuleNotFoundError", context.string("Wick can't find this module"));
    }
    return;
  }
  if (from != nullptr && from->is_star) {
    context.error(Code::MisplacedStatement, "`import *` is allowed only at the top level");
  }
  for (const ast::ImportAlias& alias : names) {
    bindStatic(context, alias.bound(),
               resolveImport(context.module, statement, alias.bound().symbol));
  }
}

void checkFunctionDef(Context& context, const ast::FunctionDef& def) {
  if (isAtTopLevel(context)) return context.module.topLevel().emitDefinition(context, def);
  Local* local = findLocal(context.module, context.current_scope, def.name.symbol);
  const bool is_hoisted = local != nullptr && local->static_value;
  ScriptFunction& function = is_hoisted ? static_cast<ScriptFunction&>(*local->static_value)
                                        : ScriptFunction::declareNested(context, def);
  const std::vector<Operand> decorators = checkDecorators(context, def.decorators);
  function.evaluateDefaults(context);
  function.inheritNarrowing(context);
  if (is_hoisted) {
    const uint32_t body = def.body.empty() ? def.range.end : def.body.front()->range.begin;
    return markAsBound(context, *local, body, function.declaration().mark != nullptr);
  }
  function.declaration().is_made_in_place = true;
  if (!isDecorated(context.module, def) && !context.module.isGivenAttributes(def))
    return assignName(context, def.name, {function.asValue(context, nullptr), def.name.range});
  // Its own body may name what the decorators will give.
  bool names_itself = false;
  forEachName(def, [&](const ast::Name& name) {
    names_itself = names_itself || name.symbol == def.name.symbol;
  });
  if (names_itself) {
    declareName(context, def.name, AnyType::get());
    assignName(context, def.name, context.none());
  }
  assignName(context, def.name, {emitDecorated(context, function, decorators), def.name.range});
}

void checkRare(Context& context, const ast::Stmt& statement) {
  if (const auto* broken = statement.dynCast<ast::ErrorStmt>()) {
    for (const ast::Expr* value : broken->unfinished) observeUnfinished(context, *value);
    for (const ast::Identifier& name : broken->names) assignName(context, name, context.poison());
    return;
  }
  if (isAtTopLevel(context)) {
    if (statement.is<ast::ClassDef>()) context.module.topLevel().emitDefinition(context, statement);
    return;
  }
  if (const auto* alias = statement.dynCast<ast::TypeAlias>()) {
    const TypePtr type =
        evaluateAnnotation(context.module, *alias->value, nullptr, context.current_scope);
    return bindStatic(context, alias->name, std::make_shared<TypeName>(type));
  }
  checkLocalClass(context, statement.as<ast::ClassDef>());
}

}  // namespace

void checkBlock(Context& context, ast::Block block) {
  const Override depth(context.block_depth, context.block_depth + 1);
  const Override end(context.block_end, block.empty() ? 0 : block.back()->range.end);
  for (const ast::Stmt* statement : block) {
    context.spendOnScanning(statement->range);
    if (!context.reachable() || context.mustStop()) return;
    checkStatement(context, *statement);
  }
}

void checkStatement(Context& context, const ast::Stmt& statement) {
  using enum ast::StmtKind;
  context.setRange(statement.range);
  switch (statement.kind) {
    case Expr:
      return checkExpressionStatement(context, statement.as<ast::ExprStmt>());
    case Assign:
      return checkAssign(context, statement.as<ast::Assign>());
    case AnnAssign:
      return checkAnnAssign(context, statement.as<ast::AnnAssign>());
    case AugAssign:
      return checkAugAssign(context, statement.as<ast::AugAssign>());
    case Delete:
      for (const ast::Expr* target : statement.as<ast::Delete>().targets)
        checkDelete(context, *target);
      return;
    case Pass:
    case Global:
    case Nonlocal:
      return;
    case Break:
      return checkJump(context, context.jumps.on_break, "break");
    case Continue:
      return checkJump(context, context.jumps.on_continue, "continue");
    case Return:
      return checkReturn(context, statement.as<ast::Return>());
    case Raise:
      return checkRaise(context, statement.as<ast::Raise>());
    case Assert:
      return checkAssert(context, statement.as<ast::Assert>());
    case Import:
      return checkImport(context, statement, statement.as<ast::Import>().names);
    case ImportFrom:
      return checkImport(context, statement, statement.as<ast::ImportFrom>().names);
    case If:
      return checkIf(context, statement.as<ast::If>());
    case While:
      return checkWhile(context, statement.as<ast::While>());
    case For:
      return checkFor(context, statement.as<ast::For>());
    case With:
      return checkWith(context, statement.as<ast::With>());
    case Try:
      return checkTry(context, statement.as<ast::Try>());
    case Match:
      return checkMatch(context, statement.as<ast::Match>());
    case FunctionDef:
      return checkFunctionDef(context, statement.as<ast::FunctionDef>());
    case Error:
    case ClassDef:
    case TypeAlias:
      return checkRare(context, statement);
  }
}

}  // namespace wick::check
