#include "wick/frontend/check/scope.h"

#include <algorithm>
#include <memory>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/expr/lifetime.h"
#include "wick/frontend/check/expr/unset.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

const Scope* nearestWithEnvironment(const Scope* scope) {
  while (scope != nullptr && !scope->environment_type) scope = scope->parent;
  return scope;
}

Scope& beginScope(Context& context, Scope* parent) {
  Scope& scope = context.pass.newScope();
  scope.parent = parent;
  scope.context = &context;
  scope.function = context.script_function;
  scope.version = context.version;
  context.current_scope = &scope;
  return scope;
}

Local* ownLocal(Context& context, ast::Symbol symbol) {
  Local* newest = context.module.newestLocal(symbol);
  return newest != nullptr && newest->scope == context.current_scope ? newest : nullptr;
}

Local& declare(Context& context, const ast::Identifier& name) {
  if (Local* existing = ownLocal(context, name.symbol)) return *existing;
  Local& local = context.pass.newLocal(name.symbol);
  local.scope = context.current_scope;
  local.variable = context.declare();
  local.range = name.range;
  context.current_scope->locals.push_back(&local);
  prepareForCheckedReads(context, local);
  return local;
}

void declareParameters(Context& context, ast::Span<ast::Parameter> parameters) {
  for (const ast::Parameter& parameter : parameters) {
    Local& local = declare(context, parameter.name);
    local.is_parameter = true;
    if (++local.binding_count == 1) continue;
    context
        .error(Code::DuplicateDefinition, parameter.name.range,
               absl::StrCat("there are two parameters named `", context.name(parameter.name), "`"))
        .label(local.range, "the first is here");
  }
}

// Gives the names that are declared `nonlocal`.
std::vector<ast::Symbol> readDeclarations(Context& context, const Scan& scan) {
  std::vector<ast::Symbol> nonlocals;
  for (const ast::Stmt* statement : scan.declarations) {
    const bool is_global = statement->is<ast::Global>();
    for (const ast::Identifier& name :
         is_global ? statement->as<ast::Global>().names : statement->as<ast::Nonlocal>().names) {
      const Local* own = ownLocal(context, name.symbol);
      const Local* outer = findLocal(context.module, context.current_scope->parent, name.symbol);
      if (own != nullptr && own->is_parameter) {
        context.error(Code::MisplacedStatement, name.range,
                      absl::StrCat("`", context.name(name), "` is a parameter of this function"));
      } else if (is_global) {
        declare(context, name).is_global = true;
      } else if (outer != nullptr && !outer->is_global) {
        nonlocals.push_back(name.symbol);
      } else {
        context
            .error(Code::MisplacedStatement, name.range,
                   absl::StrCat("no function around this one has a variable `", context.name(name),
                                "`"))
            .help("for a module-level variable, write `global`");
        context.tolerates_gaps = true;
      }
    }
  }
  return nonlocals;
}

void markCaptured(Context& context, const ast::Name& name) {
  if (Local* local = ownLocal(context, name.symbol)) local->is_captured = !local->is_global;
}

// A generator expression that is made a value runs in a frame of its own.
void markCapturedByGenerator(Context& context, const ast::Expr& expr) {
  forEachName(expr, [&](const ast::Name& name) { markCaptured(context, name); });
  Scan walruses;
  walruses.addWalruses(expr);
  for (const Scan::Name& target : walruses.names) {
    Local* local = ownLocal(context, target.identifier.symbol);
    if (local != nullptr) local->is_nonlocal = local->is_captured = !local->is_global;
  }
}

// True if `expr` is a lambda or a generator expression that may need an environment.
bool markCapturedByLambdas(Context& context, const ast::Expr& expr) {
  const auto* comprehension = expr.dynCast<ast::Comprehension>();
  if (context.pass.hints.lambdas_escape && comprehension != nullptr &&
      comprehension->comprehension_kind == ast::ComprehensionKind::Generator) {
    markCapturedByGenerator(context, expr);
    return true;
  }
  if (!expr.is<ast::Lambda>()) return false;
  forEachName(expr, [&](const ast::Name& name) { markCaptured(context, name); });
  return context.pass.hints.lambdas_escape || context.function_has_environment;
}

void createEnvironment(Context& context) {
  Scope& scope = *context.current_scope;
  const Scope* outer = nearestWithEnvironment(scope.parent);
  Value* outer_environment = outer != nullptr ? environmentOf(context, *outer) : nullptr;
  scope.environment_type = ClassType::create("<locals>");
  context.session.addScopeClass(scope.environment_type);
  scope.environment = context.emit(Op::CreateObject, {}, scope.environment_type);
  if (!scope.is_expression) keepToTheEnd(context, scope.environment);
  if (outer != nullptr) {
    scope.environment_type->addAttribute("<outer>", outer->environment_type);
    context.perform(Op::SetAttr, {scope.environment, outer_environment});
  }
  for (Local* local : scope.locals) {
    if (!local->is_captured) continue;
    local->captured_type = context.hint(Hints::keyOf(local->range, context.version));
    local->slot = scope.environment_type->addAttribute(
        context.module.name(local->symbol),
        local->captured_type ? local->captured_type : NeverType::get());
  }
}

void hoist(Context& context, Local& local, const ast::FunctionDef& def, bool is_in_loop) {
  ScriptFunction& function = ScriptFunction::declareNested(context, def);
  local.static_value = unowned(function);
  if (is_in_loop) function.declaration().mark = markOf(local);
  if (!local.is_captured) return;
  // A sibling may be checked before the `def` is.
  local.captured_type = typeOfMark(is_in_loop);
  local.scope->environment_type->addAttribute(context.name(def.name), local.captured_type);
}

void prepareForNestedScopes(Context& context, std::span<const ast::Stmt* const> body,
                            const Scan& scan) {
  bool needs_environment = false;
  for (const ast::Stmt* statement : body) {
    if (!statement->flags.has_nested_scope) continue;
    forEachExpr(*statement, [&](const ast::Expr& expr) {
      needs_environment = markCapturedByLambdas(context, expr) || needs_environment;
    });
  }
  std::vector<const ast::FunctionDef*> defs;
  for (const Scan::Name& bound : scan.names) {
    const auto* def = bound.statement->dynCast<ast::FunctionDef>();
    if (def == nullptr || context.current_scope->is_top_level) continue;
    defs.push_back(def);
    forEachName(*def, [&](const ast::Name& name) { markCaptured(context, name); });
    forEachStmt(*def, [&](const ast::Stmt& statement) {
      if (!statement.is<ast::Nonlocal>()) return;
      for (const ast::Identifier& name : statement.as<ast::Nonlocal>().names) {
        Local* local = ownLocal(context, name.symbol);
        if (local != nullptr) local->is_nonlocal = local->is_captured = !local->is_global;
      }
    });
  }
  if (needs_environment || !defs.empty()) {
    context.function_has_environment = true;
    createEnvironment(context);
  }
  // A function that is its name's only meaning can be called directly, by its siblings too.
  for (const ast::FunctionDef* def : defs) {
    Local* local = ownLocal(context, def->name.symbol);
    if (local != nullptr && local->binding_count == 1 && !local->is_nonlocal && !local->is_global &&
        !isDecorated(context.module, *def) && !context.module.isGivenAttributes(*def)) {
      hoist(context, *local, *def, standsInLoop(body, *def));
    }
  }
}

class HiddenCapture final : public SugaredValue {
 public:
  HiddenCapture(Scope& scope, const TypePtr& type) : scope_(scope), type_(type) {
    ClassType& environment = *scope.environment_type;
    slot_.integer = static_cast<int64_t>(environment.addAttribute(
        absl::StrCat("<default ", environment.attributes().size(), ">"), type));
  }

  std::string kind() const override { return "a default"; }
  Value* asValue(Emitter& emitter, const TypePtr&) override {
    return emitter.emit(Op::GetCaptured, {environmentOf(Context::of(emitter), scope_)}, type_,
                        slot_);
  }
  void store(Context& context, Value* value) {
    context.perform(Op::SetAttr, {environmentOf(context, scope_), value}, slot_);
  }

 private:
  Scope& scope_;
  TypePtr type_;
  Payload slot_;
};

}  // namespace

Local* findLocal(Module& module, const Scope* scope, ast::Symbol symbol) {
  // A scope's locals are declared before any scope inside it is opened.
  for (Local* local = module.newestLocal(symbol); local != nullptr; local = local->older) {
    for (const Scope* around = scope; around != nullptr; around = around->parent) {
      if (local->scope == around) return local;
    }
  }
  return nullptr;
}

void openFunctionScope(Context& context, Scope* parent, ast::Span<ast::Parameter> parameters,
                       ast::Block body, ast::StmtFlags flags) {
  beginScope(context, parent);
  context.outer_scope = parent;
  declareParameters(context, parameters);
  Scan scan;
  scan.add(body);
  const std::vector<ast::Symbol> nonlocals = readDeclarations(context, scan);
  for (const Scan::Name& bound : scan.names) {
    if (std::ranges::count(nonlocals, bound.identifier.symbol) != 0) continue;
    ++declare(context, bound.identifier).binding_count;
  }
  if (flags.has_nested_scope) prepareForNestedScopes(context, body.subspan(0), scan);
}

void openTopLevelScope(Context& context, std::span<const ast::Stmt* const> statements,
                       absl::FunctionRef<bool(const Definition&)> is_local) {
  beginScope(context, nullptr).is_top_level = true;
  Scan scan;
  std::vector<const ast::Stmt*> plain;
  for (const ast::Stmt* statement : statements) {
    if (isFunctionOrClass(*statement)) continue;
    plain.push_back(statement);
    scan.add(*statement);
  }
  for (const Scan::Name& bound : scan.names) {
    if (isImport(*bound.statement)) continue;
    Definition& definition = *context.module.definition(bound.identifier.symbol);
    context.module.resolve(definition);
    if (definition.variable != nullptr && is_local(definition)) {
      ++declare(context, bound.identifier).binding_count;
    }
  }
  prepareForNestedScopes(context, plain, scan);
}

void openExpressionScope(Context& context, Scope* parent, const Scan& bound,
                         const ast::Expr& whole) {
  Scope& scope = beginScope(context, parent);
  scope.is_expression = true;
  const auto* comprehension = whole.dynCast<ast::Comprehension>();
  if (whole.is<ast::Lambda>()) scope.qualifier = "<lambda>.<locals>.";
  if (comprehension != nullptr &&
      comprehension->comprehension_kind == ast::ComprehensionKind::Generator)
    scope.qualifier = "<genexpr>.";
  for (const Scan::Name& name : bound.names) ++declare(context, name.identifier).binding_count;
  if (!context.pass.hints.lambdas_escape) return;
  forEachExpr(whole, [&](const ast::Expr& expr) {
    if (&expr != &whole) markCapturedByLambdas(context, expr);
  });
  if (std::ranges::any_of(scope.locals, &Local::is_captured)) createEnvironment(context);
}

TypePtr environmentTypeOf(const Scope& scope) {
  const Scope* nearest = nearestWithEnvironment(&scope);
  return nearest != nullptr ? TypePtr(nearest->environment_type) : NoneType::get();
}

Value* environmentOf(Context& context, const Scope& scope) {
  const Scope* target = nearestWithEnvironment(&scope);
  if (target == nullptr) return context.none();
  if (target->context == &context) return target->environment;
  Value* environment = context.graph().inputs().data();
  for (const Scope* at = nearestWithEnvironment(context.outer_scope); at != target;) {
    at = at != nullptr ? nearestWithEnvironment(at->parent) : nullptr;
    if (at == nullptr) {
      context.unsupported(context.range(), "using this function outside the one that defines it");
      return context.poison();
    }
    environment = context.emit(Op::GetAttr, {environment}, at->environment_type);
  }
  return environment;
}

Value* loadCaptured(Context& context, Local& local) {
  const std::string_view name = context.module.name(local.symbol);
  if (!local.scope->environment_type && !context.pass.hints.lambdas_escape) {
    context.pass.hints.lambdas_escape = true;
    context.pass.hints.changed_at = context.range();
    return context.poison();
  }
  local.is_observed = true;
  if (!local.scope->environment_type || !local.is_captured || !local.captured_type) {
    context.error(Code::UnboundVariable,
                  absl::StrCat("`", name, "` has no value that a nested function can see"));
    return context.poison();
  }
  return context.emit(Op::GetCaptured, {environmentOf(context, *local.scope)}, local.captured_type,
                      {.integer = local.slot});
}

void storeCaptured(Context& context, Local& local, Value* value) {
  if (!local.scope->environment_type) return;
  const TypePtr type = local.declared_type ? local.declared_type : value->type();
  if (!local.captured_type || !type->isSubtypeOf(local.captured_type)) {
    local.captured_type = local.captured_type ? context.join(local.captured_type, type) : type;
    local.scope->environment_type->addAttribute(context.module.name(local.symbol),
                                                local.captured_type);
    if (local.is_observed) {
      context.widenHint(Hints::keyOf(local.range, local.scope->version), local.captured_type,
                        local.range);
    }
  }
  context.perform(Op::SetAttr, {environmentOf(context, *local.scope), value},
                  {.integer = local.slot});
}

SugaredValuePtr declareHiddenCapture(Scope& scope, const TypePtr& type) {
  return std::make_shared<HiddenCapture>(scope, type);
}

void storeHiddenCapture(Context& context, SugaredValue& capture, Value* value) {
  static_cast<HiddenCapture&>(capture).store(context, value);
}

}  // namespace wick::check
