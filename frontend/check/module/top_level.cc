#include "wick/frontend/check/module/top_level.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/expr/lifetime.h"
#include "wick/frontend/check/expr/unset.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

bool isSkippedGuard(Context& context, const ast::Stmt& statement) {
  return !context.pass.assumes_main && isMainGuard(context.module, statement) &&
         statement.as<ast::If>().orelse.empty();
}

bool isAssignment(const ast::Stmt& statement) {
  return statement.is<ast::Assign>() || statement.is<ast::AnnAssign>();
}

}  // namespace

class TopLevel::Statements final : public Task {
 public:
  using Task::Task;

  void check(Context& context) override {
    context.pass.assumes_main = assumes_main;
    module.topLevel().checkStatements(context);
  }

  bool assumes_main = false;
  // Which names are variables and which are locals goes by what is in use.
  size_t used_when_checked = 0;
  size_t hidden_when_checked = 0;
};

// Finds the types of the variables that one statement, or one hidden value, is the first to set.
class TopLevel::Trial final : public Task {
 public:
  Trial(Module& module, GraphFunction& function, GlobalVariable& variable)
      : Task(module, function), variable_(variable) {}

  bool isTrial() const override { return true; }
  void check(Context& context) override { module.topLevel().checkTrial(context, variable_); }

 private:
  GlobalVariable& variable_;
};

void TopLevel::addMark(Definition& definition) {
  definition.mark = &marks_.emplace_back(Mark{&definition});
}

Global& TopLevel::globalOf(Mark& mark) {
  if (mark.global == nullptr) {
    mark.global = &module_.session().unit().addGlobal(
        std::string(module_.name(mark.definition->name)), initializer().function);
    mark.global->type = BoolType::get();
  }
  return *mark.global;
}

void TopLevel::setMark(Context& context, Mark& mark) {
  context.perform(Op::StoreGlobal, {context.boolean(true)}, {.global = &globalOf(mark)});
}

void TopLevel::emitDefinedCheck(Context& context, const Definition& definition) {
  if (definition.mark == nullptr || module_.session().only_checks_scripted) return;
  context.emit(Op::LoadGlobal, {}, BoolType::get(), {.global = &globalOf(*definition.mark)});
}

Task& TopLevel::trialFor(GlobalVariable& variable) {
  Task* unshared = nullptr;
  Task*& trial = variable.definition_ != nullptr ? trial_by_index_[variable.index_] : unshared;
  if (trial == nullptr) {
    Session& session = module_.session();
    trial = &session.addTask<Trial>(
        module_, session.unit().addFunction("<module>", variable.range_), variable);
  }
  return *trial;
}

void TopLevel::checkTrial(Context& context, GlobalVariable& variable) {
  context.function().setResultType(NoneType::get());
  const auto record = [&](GlobalVariable& target, const TypePtr& type) {
    target.trial_ = &context.pass.task;
    target.inferred_type_ =
        type && !context.session.isBlocked() ? context.typeToKeep(type, target.range_) : nullptr;
    if (type && type->hasError()) context.function().setResultType(type);
  };
  if (variable.hidden_value_ != nullptr) {
    openFunctionScope(context, nullptr, {}, {}, {.has_nested_scope = true});
    context.pass.class_scope = variable.class_scope_;
    return record(variable, valueOf(context, variable.checkHiddenValue(context, {}))->type());
  }
  const ast::Stmt* statement = module_.ast().body()[variable.index_];
  context.pass.assumes_main = true;
  openTopLevelScope(context, {&statement, 1}, [&](const Definition& definition) {
    return definition.binders[0].index == variable.index_;
  });
  checkStatement(context, *statement);
  for (const Local* local : context.current_scope->locals) {
    record(*module_.definition(local->symbol)->variable, local->first_type);
  }
}

void TopLevel::checkStatements(Context& context) {
  const ast::Block body = module_.ast().body();
  std::vector<const ast::Stmt*> statements;
  // A class's body and a default have scopes of their own, which see only the module's variables.
  absl::flat_hash_set<const Definition*> shared;
  const auto share = [&](const auto& code) {
    forEachName(code,
                [&](const ast::Name& name) { shared.insert(module_.definition(name.symbol)); });
  };
  for (uint32_t index = 0; index < body.size(); ++index) {
    if (isLeftOut(index)) continue;
    const ast::Stmt& statement = *body[index];
    if (isFunctionOrClass(statement)) {
      forEachPartRun(statement, share, share);
    } else if (!isSkippedGuard(context, statement)) {
      statements.push_back(&statement);
    }
  }
  openTopLevelScope(context, statements, [&](const Definition& definition) {
    return !definition.variable->isUsed() && !shared.contains(&definition);
  });
  context.tolerates_gaps = module_.ast().flags().has_error;

  auto mark = marks_.begin();
  for (uint32_t index = 0; index < body.size() && context.reachable(); ++index) {
    for (; mark != marks_.end() && mark->definition->binders[0].index == index; ++mark) {
      // A script's `def` or `class` sets its own, if it runs.
      if (isLeftOut(index) || module_.options().is_library ||
          !isFunctionOrClass(*mark->definition->binders[0].statement))
        setMark(context, *mark);
    }
    if (!isLeftOut(index)) checkStatement(context, *body[index]);
  }
  for (const Local* local : context.current_scope->locals) {
    const Definition& definition = *module_.definition(local->symbol);
    if (definition.binders.size() == 1 && !local->static_value)
      definition.variable->local_type_ = local->first_type;
  }
  if (module_.session().exports_variables && isRunBy(context.pass.task)) exportLocals(context);
  if (context.reachable()) context.emitReturn(context.none());
  context.checkNestedFunctions();
  context.function().setResultType(NoneType::get());
}

// To make them globals from the start would change how their types are inferred.
void TopLevel::exportLocals(Context& context) {
  for (GlobalVariable& variable : variables_) variable.last_type_ = nullptr;
  if (!context.reachable() || module_.options().is_library) return;
  for (const Local* local : context.current_scope->locals) {
    if (local->is_global || local->is_nonlocal || local->may_be_unset || local->static_value)
      continue;
    const Binding& binding = context.binding(local->variable);
    if (binding.value == nullptr || isPlaceholder(binding.type) || isPoison(binding.type)) continue;
    GlobalVariable& variable = *module_.definition(local->symbol)->variable;
    if (variable.last_value_ == nullptr) {
      variable.last_value_ = &module_.session().unit().addGlobal(variable.name_, function());
      variable.last_value_->type = AnyType::get();
    }
    variable.last_type_ = binding.type;
    context.perform(Op::StoreGlobal, {readLocal(context, *local)},
                    {.global = variable.last_value_});
  }
}

bool TopLevel::isLeftOut(uint32_t index) const {
  const StatementSet& left_out = module_.session().left_out;
  return !left_out.empty() && !module_.options().is_library &&
         left_out.contains({module_.options().name, index});
}

TopLevel::Statements& TopLevel::initializer() {
  if (initializer_ == nullptr) {
    Session& session = module_.session();
    GraphFunction& function =
        session.unit().addFunction("<module>", module_.ast().source().range());
    function.setResultType(NoneType::get());
    initializer_ = &session.addTask<Statements>(module_, function);
    initializer_->assumes_main = module_.options().is_main;
    if (runs_first_) session.unit().setTopLevel(function);
  }
  return *initializer_;
}

bool TopLevel::hasActions() const {
  return std::ranges::any_of(module_.ast().body(), [](const ast::Stmt* statement) {
    return !isDeclaration(*statement) && !isAssignment(*statement) && !doesNothing(*statement);
  });
}

bool TopLevel::hasWork() {
  if (has_work_) return *has_work_;
  const ast::Block body = module_.ast().body();
  bool found = false;
  // A library's variables start it when they are first used.
  for (uint32_t index = 0; index < body.size() && !found && !module_.options().is_library;
       ++index) {
    found = !isLeftOut(index) && hasWork(*body[index]);
  }
  return *(has_work_ = found);
}

bool TopLevel::hasWork(const ast::Stmt& statement) {
  if (isImport(statement)) {
    const std::optional<std::vector<Module*>> scripts = scriptsImportedBy(module_, statement);
    return scripts && std::ranges::any_of(*scripts, [](const Module* script) {
             return !script->options().is_library;
           });
  }
  if (!isFunctionOrClass(statement)) {
    const auto* annotated = statement.dynCast<ast::AnnAssign>();
    return annotated != nullptr ? annotated->value != nullptr || !annotated->target->is<ast::Name>()
                                : !doesNothing(statement);
  }
  const auto is_active = [&](const ast::Expr* decorator) {
    const SugaredValuePtr known = peekStatic(module_, calleeOf(*decorator));
    return !known || known->intrinsic() == Intrinsic::None;
  };
  const auto* function = statement.dynCast<ast::FunctionDef>();
  if (function == nullptr) {
    const auto& def = statement.as<ast::ClassDef>();
    // Reading it refuses what it would run that Wick can't, such as a metaclass.
    Definition* definition = module_.definition(def.name.symbol);
    if (definition != nullptr) module_.resolve(*definition);
    const ScriptClass* declared = definition != nullptr
                                      ? definition->script_class
                                      : module_.innerClass(def.name.symbol, def.name.range);
    if ((declared != nullptr && declared->hasCreationHook()) ||
        std::ranges::any_of(def.decorators, is_active))
      return true;
    return std::ranges::any_of(def.body, [&](const ast::Stmt* member) { return hasWork(*member); });
  }
  return std::ranges::any_of(function->decorators, is_active) ||
         module_.isGivenAttributes(*function) ||
         std::ranges::any_of(function->params, [&](const ast::Parameter& parameter) {
           return parameter.default_value != nullptr && !isInert(module_, *parameter.default_value);
         });
}

const GraphFunction& TopLevel::function() { return initializer().function; }

bool TopLevel::isRunBy(const Task& task) const { return &task == initializer_; }

void TopLevel::runFirst() {
  runs_first_ = true;
  if (initializer_ != nullptr || hasWork()) module_.session().unit().setTopLevel(function());
}

void TopLevel::emitImport(Context& context) {
  // Where nothing is to run, not even the script's own top level, only the names in use matter.
  const Session& session = module_.session();
  if (!session.keeps(Keep::Graphs) && !session.modules().front()->topLevel().runs_first_) return;
  if (!hasWork()) return;
  // Storing to any of a module's globals is what starts its initializer, once.
  if (import_mark_ == nullptr) {
    import_mark_ = &module_.session().unit().addGlobal(module_.options().name, function());
    import_mark_->type = NoneType::get();
  }
  context.perform(Op::StoreGlobal, {context.none()}, {.global = import_mark_});
}

void TopLevel::checkEverything() {
  if (std::exchange(checks_everything_, true)) return;
  const auto is_guard = [&](const ast::Stmt* statement) {
    bool found = false;
    if (isFunctionOrClass(*statement)) return false;
    forEachStmt(*statement,
                [&](const ast::Stmt& inner) { found = found || isMainGuard(module_, inner); });
    return found;
  };
  if (module_.options().is_main || std::ranges::none_of(module_.ast().body(), is_guard)) return;
  Session& session = module_.session();
  as_main_ = &session.addTask<Statements>(
      module_, session.unit().addFunction("<top level>", module_.ast().source().range()));
  as_main_->assumes_main = true;
}

size_t TopLevel::countUsed() const {
  return std::ranges::count_if(variables_, &GlobalVariable::isUsed);
}

std::vector<Task*> TopLevel::outdatedTasks() {
  for (const GlobalVariable& variable : variables_) {
    if (variable.global_ == nullptr) continue;
    variable.global_->type =
        variable.declared_type_ ? variable.declared_type_ : variable.inferred_type_;
  }
  if (checks_everything_ && !variables_.empty()) initializer();
  const size_t used = countUsed();
  std::vector<Task*> outdated;
  for (Statements* task : {initializer_, as_main_}) {
    if (task == nullptr || (task->state == Task::State::Done && task->used_when_checked == used &&
                            task->hidden_when_checked == hidden_by_offset_.size())) {
      continue;
    }
    task->used_when_checked = used;
    task->hidden_when_checked = hidden_by_offset_.size();
    outdated.push_back(task);
  }
  return outdated;
}

void TopLevel::forgetInferredTypes() {
  for (GlobalVariable& variable : variables_) {
    if (variable.trial_ != nullptr && variable.trial_->state == Task::State::Idle)
      variable.inferred_type_ = nullptr;
  }
}

bool isMainGuard(Module& module, const ast::Stmt& statement) {
  const auto* branch = statement.dynCast<ast::If>();
  if (branch == nullptr || branch->arms.size() != 1) return false;
  const auto* test = branch->arms[0].test->dynCast<ast::Compare>();
  if (test == nullptr || test->comparisons.size() != 1 ||
      test->comparisons[0].op != ast::CompareOperator::Eq) {
    return false;
  }
  const ast::Expr* name = test->left;
  const ast::Expr* text = test->comparisons[0].right;
  if (text->is<ast::Name>()) std::swap(name, text);
  return name->is<ast::Name>() && module.name(name->as<ast::Name>().symbol) == "__name__" &&
         module.definition(name->as<ast::Name>().symbol) == nullptr &&
         text->is<ast::StringLiteral>() && text->as<ast::StringLiteral>().value == "__main__";
}

}  // namespace wick::check
