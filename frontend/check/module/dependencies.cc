#include "wick/frontend/check/module/dependencies.h"

#include <algorithm>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"
#include "wick/frontend/syntax/visitor.h"

namespace wick::check {
namespace {

using Aspect = Dependencies::Aspect;
using Vertex = Dependencies::Vertex;
using Symbols = absl::flat_hash_set<uint32_t>;

// A variable is `qualified` if it is reached through its module or class, where it can be assigned.
using MentionCallback = absl::FunctionRef<void(const SugaredValue& value, bool is_qualified)>;

Vertex workOf(const Task& task) { return {Aspect::Work, &task}; }
Vertex valueOf(const SugaredValue& value) { return {Aspect::Value, &value}; }
Vertex effectsOf(const SugaredValue& value) { return {Aspect::Effects, &value}; }

bool holds(SourceRange outer, SourceRange inner) {
  return outer.begin <= inner.begin && inner.end <= outer.end;
}

// Visits what the module's names in `expr` stand for. `m.x` mentions `x`, and not all of `m`.
SugaredValuePtr visitMentions(Module& module, const ast::Expr& expr, const Symbols& locals,
                              MentionCallback visit, bool is_owner = false) {
  SugaredValuePtr value;
  if (const auto* name = expr.dynCast<ast::Name>()) {
    if (!locals.contains(name->symbol.id)) value = module.ownMember(module.name(name->symbol));
  } else if (const auto* attribute = expr.dynCast<ast::Attribute>()) {
    const SugaredValuePtr owner = visitMentions(module, *attribute->value, locals, visit, true);
    if (owner) value = owner->member(module.name(attribute->attr));
  } else {
    ast::forEachChild(expr,
                      [&](const ast::Expr& child) { visitMentions(module, child, locals, visit); });
  }
  if (!value) return nullptr;
  if (is_owner && dynamic_cast<Module*>(value.get()) != nullptr) return value;
  visit(*value, expr.is<ast::Attribute>());
  return nullptr;
}

void visitMentions(Module& module, const ast::Stmt& statement, const Symbols& locals,
                   MentionCallback visit) {
  Symbols inner;
  if (const auto* def = statement.dynCast<ast::FunctionDef>()) {
    inner = locals;
    for (const ast::Parameter& parameter : def->params) inner.insert(parameter.name.symbol.id);
    Scan scan;
    scan.add(def->body);
    for (const Scan::Name& bound : scan.names) inner.insert(bound.identifier.symbol.id);
    for (const ast::Stmt* declaration : scan.declarations) {
      if (!declaration->is<ast::Global>()) continue;
      for (const ast::Identifier& name : declaration->as<ast::Global>().names) {
        inner.erase(name.symbol.id);
      }
    }
  }
  ast::forEachChild(
      statement, [&](const ast::Expr& expr) { visitMentions(module, expr, locals, visit); },
      [&](const ast::Stmt& child) {
        visitMentions(module, child, statement.is<ast::FunctionDef>() ? inner : locals, visit);
      },
      [](const ast::Pattern&) {});
}

// Adds to `seen` all that the edges lead to from `pending`, and gives what is new there.
template <typename Edges, typename Passes>
std::vector<Vertex> spread(const Edges& edges, std::vector<Vertex> pending,
                           Dependencies::Vertices& seen, Passes passes_through) {
  std::vector<Vertex> found;
  while (!pending.empty()) {
    const Vertex vertex = pending.back();
    pending.pop_back();
    if (!seen.insert(vertex).second) continue;
    found.push_back(vertex);
    const auto next = edges.find(vertex);
    if (next == edges.end() || !passes_through(vertex)) continue;
    pending.insert(pending.end(), next->second.begin(), next->second.end());
  }
  return found;
}

bool always(const Vertex&) { return true; }

}  // namespace

Dependencies::Dependencies(Session& session) {
  // What is resolved from here on was of no use to the compilation, and has not failed it.
  for (const auto& module : session.modules()) {
    for (const Definition& definition : module->definitions()) {
      if (definition.value == poisonValue()) poisoned_.emplace_back(Aspect::Meaning, &definition);
    }
  }
  // Resolving a name can load a module.
  for (size_t i = 0; i < session.modules().size(); ++i) {
    Module& module = *session.modules()[i];
    if (module.options().is_library) continue;
    for (uint32_t index = 0; index < module.ast().body().size(); ++index) {
      addStatement(statements_.emplace_back(Statement{&module, index}));
    }
  }
  for (const auto& module : session.modules()) addDefinitions(*module);
  for (const auto& task : session.tasks()) {
    if (task->is_reached) addTask(*task);
  }
}

void Dependencies::addEdge(const Vertex& from, const Vertex& to) {
  spoils_[from].push_back(to);
  spoiled_by_[to].push_back(from);
}

void Dependencies::addEffects(Module& module, const ast::Stmt& code, const Vertex& effects) {
  visitMentions(module, code, {}, [&](const SugaredValue& value, bool is_qualified) {
    addEdge(effects, effectsOf(value));
    if (is_qualified && dynamic_cast<const GlobalVariable*>(&value) != nullptr) {
      addEdge(effects, valueOf(value));
    }
  });
  forEachStmt(code, [&](const ast::Stmt& inner) {
    if (!isImport(inner)) return;
    for (const Module* script : scriptsImportedBy(module, inner).value_or(std::vector<Module*>())) {
      addEdge(effects, effectsOf(*script));
    }
  });
}

void Dependencies::addStatement(const Statement& statement) {
  Module& module = *statement.module;
  const ast::Stmt& syntax = statement.syntax();
  const Vertex work = statement.vertex();
  statement_by_vertex_.emplace(work, statement);
  addEdge(effectsOf(module), statement.vertex(Aspect::Effects));

  const auto mention = [&](const SugaredValue& value, bool) { addEdge(valueOf(value), work); };
  const auto name = [&](const ast::Name& used) {
    if (const Definition* definition = module.definition(used.symbol)) {
      addEdge({Aspect::Meaning, definition}, statement.vertex(Aspect::Meaning));
    }
  };
  // An import always runs. Only a use of a name that it lacks is a fault.
  if (isImport(syntax)) return addEffects(module, syntax, statement.vertex(Aspect::Effects));
  addEdge(statement.vertex(Aspect::Meaning), work);
  const auto run = [&](const ast::Stmt& code) {
    addEffects(module, code, work);
    visitMentions(module, code, {}, mention);
    forEachName(code, name);
    Scan scan;
    scan.add(code);
    for (const auto& [target, assignment] : scan.attributes) {
      const SugaredValuePtr owner =
          target->value->is<ast::Name>()
              ? module.ownMember(module.name(target->value->as<ast::Name>().symbol))
              : nullptr;
      if (owner && owner->role() != SugaredValue::Role::Value)
        patches_[module.name(target->attr)].push_back(work);
    }
  };
  if (isMainGuard(module, syntax) && !module.options().is_main) {
    for (const ast::Stmt* inner : syntax.as<ast::If>().orelse) run(*inner);
    return;
  }
  addEffects(module, syntax, statement.vertex(Aspect::Effects));
  if (!isFunctionOrClass(syntax)) return run(syntax);

  // A decorator is handed the definition, and may call it.
  if (!decoratorsOf(syntax).empty()) addEdge(work, statement.vertex(Aspect::Effects));
  forEachPartRun(syntax, run, [&](const ast::Expr& expr) {
    visitMentions(module, expr, {}, [&](const SugaredValue& value, bool) {
      addEdge(work, effectsOf(value));
      addEdge(valueOf(value), work);
    });
    forEachName(expr, name);
  });
}

void Dependencies::addDefinitions(Module& module) {
  for (const Definition& definition : module.definitions()) {
    const Vertex meaning = {Aspect::Meaning, &definition};
    for (const Definition::Binder& binder : definition.binders) {
      if (isImport(*binder.statement) || !definition.value) continue;
      const Statement statement = {&module, binder.index};
      if (definition.variable != nullptr) {
        addEdge(statement.vertex(), valueOf(*definition.variable));
      } else if (definition.value == poisonValue()) {
        addEdge(meaning, statement.vertex());
      } else {
        addEdge(statement.vertex(Aspect::Meaning), meaning);
        addEdge(effectsOf(*definition.value), statement.vertex(Aspect::Effects));
      }
    }
  }
  for (const GlobalVariable& variable : module.topLevel().variables()) {
    if (variable.mayChange()) addEdge(effectsOf(variable), valueOf(variable));
    if (!variable.isHidden()) continue;
    const Statement statement = {&module, variable.index()};
    addEdge(statement.vertex(), valueOf(variable));
    addEdge(statement.vertex(Aspect::Effects), effectsOf(variable));
  }
}

void Dependencies::addTask(Task& task) {
  if (task.module.topLevel().isRunBy(task)) {
    for (const auto& [callee, range] : task.callees) {
      if (const Statement* caller = statementAt(range)) {
        addEdge(workOf(*callee), caller->vertex(Aspect::Meaning));
      }
    }
    return;
  }
  for (const auto& [callee, range] : task.callees) addEdge(workOf(*callee), workOf(task));
  for (const GlobalVariable* variable : task.variables) addEdge(valueOf(*variable), workOf(task));
  if (task.unfinished_at.valid()) poisoned_.push_back(workOf(task));

  auto* function = dynamic_cast<ScriptFunction*>(&task);
  const Statement* statement = statementAt(task.function.range());
  if (function == nullptr || statement == nullptr) return;
  // Such a method runs although no call names it, so it is a part of its class.
  const ScriptClass* owner = function->owner();
  if (owner != nullptr && (task.reached_from == nullptr || owner->overriddenBy(*function))) {
    addEdge(workOf(task), statement->vertex(Aspect::Meaning));
  }
  if (function->def() == nullptr) return;
  functions_in_[statement].push_back(function);
  forEachExpr(*function->def(), [&](const ast::Expr& expr) {
    const auto found = expr.is<ast::Attribute>()
                           ? patches_.find(task.module.name(expr.as<ast::Attribute>().attr))
                           : patches_.end();
    if (found == patches_.end()) return;
    for (const Vertex& patch : found->second) addEdge(patch, workOf(task));
  });
  forEachName(*function->def(), [&](const ast::Name& name) {
    const Definition* definition = task.module.definition(name.symbol);
    if (definition != nullptr && definition->script_class != nullptr) {
      addEdge({Aspect::Meaning, definition}, workOf(task));
    }
  });
}

const Dependencies::Statement* Dependencies::statementAt(SourceRange range) const {
  const auto found = std::ranges::partition_point(statements_, [&](const Statement& statement) {
    return statement.syntax().range.end < range.end;
  });
  const bool is_inside =
      found != statements_.end() && found->module->ast().source().contains(range.begin);
  return is_inside ? &*found : nullptr;
}

std::vector<Vertex> Dependencies::ownersOf(SourceRange range) const {
  const Statement* statement = statementAt(range);
  if (statement == nullptr) return {};
  std::vector<Vertex> owners;
  if (const auto functions = functions_in_.find(statement); functions != functions_in_.end()) {
    for (const ScriptFunction* function : functions->second) {
      const auto is_default = [&](const ast::Parameter& parameter) {
        return parameter.default_value != nullptr && holds(parameter.default_value->range, range);
      };
      const ast::FunctionDef& def = *function->def();
      if (holds(def.range, range) && std::ranges::none_of(def.params, is_default)) {
        owners.push_back(workOf(*function));
      }
    }
  }
  if (owners.empty()) owners.push_back(statement->vertex(Aspect::Meaning));
  return owners;
}

std::vector<Dependencies::Statement> Dependencies::statementsFailedBy(
    std::span<const SourceRange> faults) const {
  std::vector<Vertex> origins = poisoned_;
  for (const SourceRange fault : faults) {
    for (const Vertex& owner : ownersOf(fault)) origins.push_back(owner);
  }
  Vertices seen;
  spread(spoils_, std::move(origins), seen,
         [&](const Vertex& vertex) { return !statement_by_vertex_.contains(vertex); });
  std::vector<Statement> failed;
  for (const Statement& statement : statements_) {
    if (seen.contains(statement.vertex())) failed.push_back(statement);
  }
  return failed;
}

Dependencies::Vertices Dependencies::neededBy(std::span<Task* const> tasks) const {
  std::vector<Vertex> goals;
  goals.reserve(tasks.size());
  for (const Task* task : tasks) goals.push_back(workOf(*task));
  Vertices needed;
  spread(spoiled_by_, std::move(goals), needed, always);
  return needed;
}

std::vector<Dependencies::Statement> Dependencies::statementsSpoiledBy(const Statement& origin,
                                                                       Vertices& seen) const {
  std::vector<Statement> spoiled;
  for (const Vertex& vertex : spread(spoils_, {origin.vertex()}, seen, always)) {
    const auto found = statement_by_vertex_.find(vertex);
    if (found != statement_by_vertex_.end()) spoiled.push_back(found->second);
  }
  return spoiled;
}

}  // namespace wick::check
