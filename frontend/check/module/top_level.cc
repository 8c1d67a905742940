#include "wick/frontend/check/module/top_level.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

bool isImmutable(const TypePtr& type) {
  const TypeKindInfo::Holds immutable = infoOf(type->kind()).immutable;
  if (immutable == TypeKindInfo::Holds::Yes) return true;
  if (const auto* script_class = type->cast<ClassType>()) return script_class->isEnum();
  return immutable == TypeKindInfo::Holds::IfParts &&
         std::ranges::all_of(type->containedTypes(), isImmutable);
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
    module.topLevel().checkStatements(context, indices);
  }

  std::vector<uint32_t> indices;
  bool assumes_main = false;
  // Which names are variables and which are locals goes by what is in use.
  size_t used_when_checked = 0;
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

TypePtr GlobalVariable::type(Context& context) {
  if (declared_type_) return declared_type_;
  if (definition_ != nullptr && definition_->binders.empty()) {
    context.error(Code::UndefinedName, absl::StrCat("no top-level statement sets `", name_, "`"))
        .help(absl::StrCat("give it a first value, or a type: `", name_, ": int`"));
    return ErrorType::get();
  }
  if (trial_ == nullptr) trial_ = &module_.topLevel().trialFor(*this);
  const Session::Readiness readiness = context.session.await(*trial_);
  if (readiness == Session::Readiness::Later) return ErrorType::get();
  if (inferred_type_) return inferred_type_;
  context.error(Code::CannotInfer, absl::StrCat("can't infer the type of `", name_, "`"))
      .label(range_, readiness == Session::Readiness::Circular ? "its value depends on that use"
                                                               : "this never gives it a value")
      .help(absl::StrCat("declare it, as in `", name_, ": int = ...`"));
  return ErrorType::get();
}

bool GlobalVariable::isKnownImmutable() const {
  const TypePtr& known = declared_type_ ? declared_type_ : inferred_type_;
  return known && isImmutable(known);
}

Global& GlobalVariable::global(Context& context) {
  context.session.use(*this);
  if (global_ == nullptr) {
    global_ = &context.session.unit().addGlobal(name_, module_.topLevel().initializer().function);
  }
  return *global_;
}

Value* GlobalVariable::asValue(Emitter& emitter, const TypePtr&) {
  Context& context = Context::of(emitter);
  const TypePtr held = type(context);
  return context.emit(Op::LoadGlobal, {}, held, {.global = &global(context)});
}

void GlobalVariable::reportFinal(SourceRange assignment) const {
  module_.session()
      .diagnostics()
      .error(Code::ReadOnly, assignment, absl::StrCat("can't assign to ", kind(), " again"))
      .label(range_, "it is declared `Final` here");
}

void GlobalVariable::store(Context& context, const Operand& value) {
  if (is_final_ && (context.script_function != nullptr || &context.module != &module_))
    return reportFinal(context.range());
  const TypePtr held = type(context);
  Value* converted = tryConvert(context, value, held, Leniency::Implicit);
  if (converted == nullptr) {
    Diagnostic& error =
        reportMismatch(context, value, held, definition_ != nullptr ? kind() : name_);
    if (range_ != value.range)
      error.label(range_, declared_type_ ? "declared here" : "it takes its type from here");
    return;
  }
  context.perform(Op::StoreGlobal, {converted}, {.global = &global(context)});
}

GlobalVariable& TopLevel::addVariable(const Definition& definition) {
  GlobalVariable& variable =
      variables_.emplace_back(module_, std::string(module_.name(definition.name)));
  variable.definition_ = &definition;
  variable.range_ = definition.name.range;
  if (!definition.binders.empty()) variable.index_ = definition.binders[0].index;
  for (const Definition::Binder& binder : definition.binders) {
    const auto* annotated = binder.statement->dynCast<ast::AnnAssign>();
    if (annotated == nullptr || !annotated->target->is<ast::Name>() || variable.declared_type_ ||
        annotated->target->as<ast::Name>().symbol != definition.name.symbol) {
      continue;
    }
    variable.declared_type_ = evaluateDeclaredType(module_, *annotated->annotation);
    if (annotated->value != nullptr && definition.binders[0].statement == annotated &&
        isFinal(module_, *annotated->annotation)) {
      variable.is_final_ = true;
    }
  }
  if (variable.is_final_ && definition.binders.size() > 1)
    variable.reportFinal(definition.binders[1].statement->range);
  return variable;
}

GlobalVariable& TopLevel::addHiddenVariable(std::string name, const ast::Expr& value, TypePtr type,
                                            uint32_t index, ScriptClass* class_scope) {
  GlobalVariable& variable = variables_.emplace_back(module_, std::move(name));
  variable.range_ = value.range;
  variable.index_ = index;
  variable.hidden_value_ = &value;
  variable.class_scope_ = class_scope;
  variable.declared_type_ = std::move(type);
  hidden_by_index_[index].push_back(&variable);
  return variable;
}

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

void TopLevel::emitDefinedCheck(Context& context, const Definition& definition) {
  if (definition.mark == nullptr) return;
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
    return record(variable, checkValue(context, *variable.hidden_value_)->type());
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

void TopLevel::checkStatements(Context& context, const std::vector<uint32_t>& indices) {
  std::vector<const ast::Stmt*> statements;
  statements.reserve(indices.size());
  for (const uint32_t index : indices) statements.push_back(module_.ast().body()[index]);
  openTopLevelScope(context, statements,
                    [](const Definition& definition) { return !definition.variable->isUsed(); });
  context.tolerates_gaps = module_.ast().flags().has_error;
  const bool sets_all = &context.pass.task == everything_;
  // The statements that are left out count as run too.
  auto mark = marks_.begin();
  const auto set_marks_up_to = [&](uint32_t index) {
    for (; mark != marks_.end() && mark->definition->binders[0].index <= index; ++mark) {
      context.perform(Op::StoreGlobal, {context.boolean(true)}, {.global = &globalOf(*mark)});
    }
  };
  for (size_t i = 0; i < indices.size() && context.reachable(); ++i) {
    set_marks_up_to(indices[i]);
    if (const auto hidden = hidden_by_index_.find(indices[i]); hidden != hidden_by_index_.end()) {
      std::vector<GlobalVariable*> in_order = hidden->second;
      std::ranges::sort(in_order, {}, [](const GlobalVariable* v) { return v->range_.begin; });
      for (GlobalVariable* variable : in_order) {
        if (!variable->isUsed() && !sets_all) continue;
        context.pass.class_scope = variable->class_scope_;
        const TypePtr type = variable->type(context);
        variable->store(context, checkExpr(context, *variable->hidden_value_, {type, true}));
        context.pass.class_scope = nullptr;
      }
    }
    checkStatement(context, *statements[i]);
  }
  set_marks_up_to(UINT32_MAX);
  if (context.reachable()) context.emitReturn(context.none());
  context.checkNestedFunctions();
  context.function().setResultType(NoneType::get());
}

TopLevel::Statements& TopLevel::initializer() {
  if (initializer_ == nullptr) {
    Session& session = module_.session();
    GraphFunction& function =
        session.unit().addFunction("<module>", module_.ast().source().range());
    function.setResultType(NoneType::get());
    initializer_ = &session.addTask<Statements>(module_, function);
  }
  return *initializer_;
}

bool TopLevel::hasActions() const {
  return std::ranges::any_of(module_.ast().body(), [](const ast::Stmt* statement) {
    return !isDeclaration(*statement) && !isAssignment(*statement) && !doesNothing(*statement);
  });
}

bool TopLevel::hasAssignments() const {
  return std::ranges::any_of(module_.ast().body(),
                             [](const ast::Stmt* statement) { return isAssignment(*statement); });
}

const GraphFunction& TopLevel::runEverything() {
  everything_ = &initializer();
  return initializer_->function;
}

bool TopLevel::isRunBy(const Task& task) const {
  return &task == everything_ && everything_ == initializer_;
}

void TopLevel::emitImport(Context& context) {
  const auto has_effect = [](const ast::Stmt* statement) {
    return !isFunctionOrClass(*statement) && !doesNothing(*statement);
  };
  if (module_.options().name.starts_with("torch.") ||
      std::ranges::none_of(module_.ast().body(), has_effect))
    return;
  // Storing to any of a module's globals is what starts its initializer, once.
  if (import_mark_ == nullptr) {
    import_mark_ = &module_.session().unit().addGlobal(module_.options().name, runEverything());
    import_mark_->type = NoneType::get();
  }
  context.perform(Op::StoreGlobal, {context.none()}, {.global = import_mark_});
}

void TopLevel::checkEverything() {
  if (everything_ != nullptr) return;
  Session& session = module_.session();
  everything_ = &session.addTask<Statements>(
      module_, session.unit().addFunction("<top level>", module_.ast().source().range()));
  everything_->assumes_main = true;
}

void TopLevel::emitInitializerCall(Context& context) {
  affects_other_modules_ = true;
  context.emit(Op::CallFunction, {}, NoneType::get(), {.function = &initializer().function});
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
  const size_t used = countUsed();
  std::vector<Task*> outdated;
  const auto update = [&](Statements& task, std::vector<uint32_t> indices) {
    if (task.state == Task::State::Done && task.used_when_checked == used &&
        task.indices == indices) {
      return;
    }
    task.used_when_checked = used;
    task.indices = std::move(indices);
    outdated.push_back(&task);
  };
  const bool only_defines =
      !hasActions() && variables_.empty() && everything_ != initializer_ && !hasAssignments();
  if (everything_ != nullptr && !only_defines) {
    std::vector<uint32_t> all(module_.ast().body().size());
    std::iota(all.begin(), all.end(), 0);
    update(*everything_, std::move(all));
  }
  if (initializer_ != nullptr && initializer_ != everything_) {
    std::vector<uint32_t> seeds;
    for (const GlobalVariable& variable : variables_) {
      if (variable.isUsed() && variable.hidden_value_ != nullptr) seeds.push_back(variable.index_);
    }
    const bool foreign =
        affects_other_modules_ &&
        std::ranges::any_of(module_.session().modules(), [&](const std::unique_ptr<Module>& other) {
          return other.get() != &module_ && other->topLevel().countUsed() != 0;
        });
    update(*initializer_, neededStatements(module_, seeds, foreign));
  }
  return outdated;
}

void TopLevel::forgetInferredTypes() {
  for (GlobalVariable& variable : variables_) {
    if (variable.trial_ != nullptr && variable.trial_->state == Task::State::Idle)
      variable.inferred_type_ = nullptr;
  }
}

}  // namespace wick::check
