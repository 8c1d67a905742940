#include "wick/frontend/check/checker.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "wick/frontend/check/class/saved_module.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/host_exports.h"
#include "wick/frontend/check/module/left_out.h"
#include "wick/frontend/check/module/scripted.h"
#include "wick/frontend/check/module/star_imports.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/observer.h"
#include "wick/frontend/check/session.h"
#include "wick/frontend/check/stack_guard.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/simple_value.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using check::Context;
using check::Definition;
using check::Module;
using check::ScriptFunction;
using check::Session;

// Puts the members of the function's one parameter in scope.
class ReceiverResolver final : public Resolver {
 public:
  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override {
    Emitter& emitter = Emitter::of(function);
    if (emitter.graph().inputs().empty()) return nullptr;
    Value* receiver = emitter.graph().inputs().data();
    if (name == "self") return std::make_shared<SimpleValue>(receiver);
    if (!hasAttr(emitter, receiver, name)) return nullptr;
    const Operand member = emitGetAttr(emitter, receiver, name, range);
    return member.sugar ? member.sugar : std::make_shared<SimpleValue>(member.value);
  }
  TypePtr resolveType(std::string_view, SourceRange) override { return nullptr; }
};

class ExpressionTask final : public check::Task {
 public:
  ExpressionTask(Module& module, GraphFunction& function, TypePtr receiver)
      : Task(module, function), receiver_(std::move(receiver)) {}

  void check(Context& context) override {
    if (receiver_) context.graph().setParameters(context.graph().body(), {receiver_});

    const ast::Expr& expr = *module.ast().expression();
    check::Scan bound;
    bound.addWalruses(expr);
    check::openExpressionScope(context, nullptr, bound, expr);
    context.emitReturn(check::checkValue(context, expr));
    function.setResultType(context.result());
  }

 private:
  TypePtr receiver_;
};

// Calls a module's `main()`.
class MainTask final : public check::Task {
 public:
  MainTask(Module& module, GraphFunction& function, ScriptFunction& main)
      : Task(module, function), main_(main) {}

  void check(Context& context) override {
    context.emitReturn(main_.call(context, {}).value);
    function.setResultType(context.result());
  }

 private:
  ScriptFunction& main_;
};

// Calls an archive's module, and so runs its hooks.
class ModuleCallTask final : public check::Task {
 public:
  ModuleCallTask(ScriptFunction& forward, GraphFunction& function)
      : Task(forward.module, function), forward_(forward) {}

  void check(Context& context) override {
    std::vector<TypePtr> types;
    for (const check::Parameter& parameter : forward_.parameters()) types.push_back(parameter.type);
    context.graph().setParameters(context.graph().body(), types);
    context.setRange(function.range());
    std::vector<Operand> arguments;
    for (Value& input : context.graph().inputs().subspan(1)) arguments.emplace_back(&input);
    context.emitReturn(valueOf(
        context, emitCall(context, context.graph().inputs().data(), {.positional = arguments})));
    function.setResultType(context.result());
    function.setSchema(check::makeSchema("__call__", forward_.parameters(), context.result()));
  }

 private:
  ScriptFunction& forward_;
};

// Saved code may nest as deeply as this thread's stack allows every later walk to recurse.
int savedBlockDepth(const Source& source) {
  constexpr size_t kStackPerLevel = size_t{8} << 10;
  constexpr size_t kMostLevels = 1000;
  // It is indented by two spaces a level.
  if (source.text().find(std::string(size_t{2} * ast::kMaxBlockDepth, ' ')) ==
      std::string_view::npos)
    return ast::kMaxBlockDepth;
  return static_cast<int>(
      std::clamp<size_t>(check::roomOnStack() / kStackPerLevel, ast::kMaxBlockDepth, kMostLevels));
}

// With `is_presumed`, nobody has asked for it by name.
void requireFunction(Session& session, ScriptFunction& function, bool is_presumed = false) {
  for (ScriptFunction* version : function.versions()) {
    is_presumed && version->isTemplate() ? session.presume(*version) : session.require(*version);
  }
}

// The tasks that top-level statements lead to, and that nothing required does.
absl::flat_hash_set<const check::Task*> tasksOnlyForTopLevels(const Session& session) {
  const auto reached_from = [](std::vector<check::Task*> pending) {
    absl::flat_hash_set<const check::Task*> seen;
    while (!pending.empty()) {
      const check::Task* task = pending.back();
      pending.pop_back();
      if (!seen.insert(task).second) continue;
      for (const auto& [callee, range] : task->callees) pending.push_back(callee);
    }
    return seen;
  };
  std::vector<check::Task*> top_levels;
  for (const auto& task : session.tasks()) {
    if (task->module.topLevel().isRunBy(*task)) top_levels.push_back(task.get());
  }
  absl::flat_hash_set<const check::Task*> tasks = reached_from(std::move(top_levels));
  if (tasks.empty()) return tasks;
  for (const check::Task* task : reached_from(session.required())) tasks.erase(task);
  return tasks;
}

// False if it is neither a function nor a class.
bool requireDefinition(Module& module, Definition& definition, bool is_presumed = false) {
  module.resolve(definition);
  definition.is_required = true;
  if (definition.function != nullptr)
    requireFunction(module.session(), *definition.function, is_presumed);
  if (definition.script_class != nullptr) {
    for (ScriptFunction* method : definition.script_class->methods()) {
      if (method->def() != nullptr) requireFunction(module.session(), *method, is_presumed);
    }
  }
  return definition.function != nullptr || definition.script_class != nullptr ||
         definition.value == check::poisonValue();
}

}  // namespace

Checker::Checker(CompilationUnit& unit, ResolverPtr names)
    : session_(std::make_unique<Session>(unit, std::move(names))),
      exports_(std::make_unique<check::HostExports>(*session_)) {}

Checker::~Checker() = default;

CompilationUnit& Checker::unit() const { return session_->unit(); }

void Checker::setImportResolver(ResolverPtr imports) {
  session_->setImportResolver(std::move(imports));
}

void Checker::keepOnly(Keep keep) { session_->keepOnly(keep); }

void Checker::setStrict(bool is_strict) { session_->setStrict(is_strict); }

void Checker::addForeignClass(TypePtr type) { session_->addHostClass(std::move(type)); }

void Checker::addInterface(const ClassType& type) {
  for (const ClassType::Method& method : type.methods())
    session_->dispatchThrough(type, method.name);
}

void Checker::leaveOut(StatementSet statements) { session_->left_out = std::move(statements); }

void Checker::setObserver(check::Observer& observer) {
  session_->observer = &observer;
  observer.attach(*session_);
}

Module& Checker::addModule(const Source& source, ModuleOptions options) {
  const Session::Declaring declaring(*session_);
  std::unique_ptr<Ast> tree =
      options.is_archive_code
          ? parseSavedModule(source, savedBlockDepth(source), session_->diagnostics())
          : parseModule(source, session_->diagnostics());
  return session_->addModule(
      std::make_unique<Module>(*session_, std::move(tree), std::move(options)));
}

SugaredValuePtr Checker::valueOf(Module& module) { return unowned(module); }

void Checker::requireTopLevel(Module& module) { module.topLevel().runFirst(); }

void Checker::requireAll(Module& module) {
  for (Definition& definition : module.definitions()) requireDefinition(module, definition, true);
  for (const ast::Stmt* statement : module.ast().body()) {
    const auto* import = statement->dynCast<ast::ImportFrom>();
    if (import == nullptr || !import->is_star) continue;
    const Session::Declaring declaring(*session_);
    check::resolveImport(module, *import, {});
  }
  module.topLevel().checkEverything();
  if (!module.options().is_library) requireTopLevel(module);
}

bool Checker::requireScripted(Module& module) {
  session_->only_checks_scripted = !session_->keeps(Keep::Graphs) && session_->required().empty();
  const check::Scripted found = check::findScripted(module);
  for (Definition* definition : found.definitions) requireDefinition(module, *definition);
  for (ScriptFunction* function : found.functions) {
    requireFunction(*session_, *function);
    unnamed_.push_back(function);
  }
  return !found.definitions.empty() || !found.functions.empty();
}

bool Checker::require(Module& module, std::string_view name) {
  const size_t dot = name.find('.');
  Definition* definition = module.definitionNamed(name.substr(0, dot));
  if (definition == nullptr) return false;
  if (dot == std::string_view::npos) return requireDefinition(module, *definition);
  module.resolve(*definition);
  ScriptFunction* method = definition->script_class != nullptr
                               ? definition->script_class->findMethod(name.substr(dot + 1))
                               : nullptr;
  if (method != nullptr) requireFunction(*session_, *method);
  return method != nullptr;
}

const GraphFunction* Checker::requireMain(Module& module) {
  Definition* main = module.topLevel().hasActions() ? nullptr : module.definitionNamed("main");
  if (main != nullptr) module.resolve(*main);
  if (main != nullptr && main->function != nullptr) {
    auto& task = session_->addTask<MainTask>(
        module, unit().addFunction("<module>", main->name.range), *main->function);
    session_->require(task);
    return &task.function;
  }
  const bool does_something = module.topLevel().hasActions() || module.topLevel().hasWork();
  return does_something ? &module.topLevel().function() : nullptr;
}

const GraphFunction& Checker::requireExpression(const Source& source, Module* module,
                                                const TypePtr& receiver) {
  const Session::Declaring declaring(*session_);
  ModuleOptions options;
  if (receiver) options.resolver = std::make_shared<ReceiverResolver>();
  Module& own = session_->addModule(std::make_unique<Module>(
      *session_, parseExpression(source, session_->diagnostics()), std::move(options), module));
  auto& task = session_->addTask<ExpressionTask>(
      own, unit().addFunction("<expression>", source.range()), receiver);
  session_->require(task);
  return task.function;
}

const GraphFunction* Checker::requireModuleCall(const ClassType& type) {
  ScriptFunction* forward = session_->classOf(&type)->findMethod("forward");
  if (forward == nullptr || forward->flavor() != ScriptFunction::Flavor::Method ||
      forward->parameters().empty())
    return nullptr;
  auto& task = session_->addTask<ModuleCallTask>(
      *forward, unit().addFunction("__call__", forward->function.range()));
  session_->require(task);
  return &task.function;
}

std::vector<std::string> Checker::namesListedIn(const ClassType& type,
                                                std::string_view variable) const {
  return check::namesListedIn(*session_->classOf(&type), variable);
}

void Checker::blameFailedImports() {
  Diagnostics& diagnostics = session_->diagnostics();
  for (size_t i = 0; i < session_->modules().size() && diagnostics.hasErrors(); ++i) {
    Module& module = *session_->modules()[i];
    const auto is_undefined = [&](const Diagnostic& diagnostic) {
      return diagnostic.code == Code::UndefinedName && diagnostic.range.valid() &&
             module.ast().source().contains(diagnostic.range.begin);
    };
    if (module.starImports() == nullptr || std::ranges::none_of(diagnostics.all(), is_undefined))
      continue;
    const ast::ImportFrom* failed = module.starImports()->firstFailure();
    if (failed == nullptr) continue;

    std::vector<Diagnostic> earlier = diagnostics.takeFrom(0);
    check::resolveImport(module, *failed, {});
    for (Diagnostic& diagnostic : earlier) {
      const bool is_of_import = diagnostic.code == Code::UnknownImport &&
                                diagnostic.range.begin >= failed->range.begin &&
                                diagnostic.range.end <= failed->range.end;
      if (!is_undefined(diagnostic) && !is_of_import) diagnostics.add(std::move(diagnostic));
    }
  }
}

void Checker::requireExports(Module& module) {
  session_->exports_variables = true;
  for (Definition& definition : module.definitions()) {
    if (definition.is_required && definition.script_class != nullptr)
      exports_->require(*definition.script_class);
  }
}

Exports Checker::exportsOf(Module& module) const { return exports_->collect(module); }

void Checker::run() { session_->run(); }

std::optional<StatementSet> Checker::findStatementsToLeaveOut(const CanLink& can_link) {
  return check::findStatementsToLeaveOut(*session_, can_link);
}

std::vector<const GraphFunction*> Checker::functionsOf(const Module& module) const {
  if (!session_->keeps(Keep::Schemas)) return {};
  const absl::flat_hash_set<const check::Task*> only_for_top_level =
      module.options().is_main ? absl::flat_hash_set<const check::Task*>()
                               : tasksOnlyForTopLevels(*session_);
  std::vector<const GraphFunction*> functions;
  const auto add = [&](ScriptFunction& function) {
    if (function.declaration().decorated != nullptr) return;
    for (const ScriptFunction* written : function.versions()) {
      const ScriptFunction* version = &written->shownVersion();
      if (version->is_reached && !only_for_top_level.contains(version) &&
          version->function.schema() != nullptr)
        functions.push_back(&version->function);
    }
  };
  for (const Definition& definition : module.definitions()) {
    if (definition.function != nullptr) add(*definition.function);
    if (definition.script_class == nullptr) continue;
    for (ScriptFunction* method : definition.script_class->methods()) {
      if (method->def() != nullptr) add(*method);
    }
  }
  for (ScriptFunction* function : unnamed_) {
    if (&function->module == &module) add(*function);
  }
  return functions;
}

std::vector<std::string> Checker::definitionsOf(const Module& module) const {
  std::vector<std::string> names;
  for (const Definition& definition : module.definitions()) {
    if (definition.binders.empty()) continue;
    if (check::isFunctionOrClass(*definition.binders.back().statement))
      names.emplace_back(module.name(definition.name));
  }
  return names;
}

}  // namespace wick
