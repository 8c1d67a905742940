#include "wick/frontend/check/session.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/class_object_members.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/generic_uses.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/infer/unfinished.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/observer.h"
#include "wick/source/library_source.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// Each pass after the first has learned something, so only a type that grows without end, as in
// `x = [x]` in a loop, gets here.
constexpr int kMaxPasses = 24;
constexpr int kMaxDeclarationDepth = 48;
constexpr int kMaxChainShown = 4;
constexpr int kMaxLibraryDepth = 64;
constexpr size_t kSyntaxBytesPerSourceByte = 16;

class IdleTask final : public Task {
 public:
  using Task::Task;
  void check(Context&) override {}
};

// The name under which a resolver knows the class of a type that is not a script's.
std::string_view classNameOf(const TypePtr& type) {
  switch (type->kind()) {
    case TypeKind::TensorType:
      return "Tensor";
    case TypeKind::DeviceObjType:
      return "Device";
    case TypeKind::GeneratorType:
      return "Generator";
    case TypeKind::FutureType:
      return "Future";
    case TypeKind::RRefType:
      return "RRef";
    case TypeKind::ClassType:
      return type->expect<ClassType>()->qualifiedName();
    default:
      return "";
  }
}

// Moves a mistake that shows inside the library to the script's code that led there. Gives the task
// in which it then lies.
const Task& moveOutOfLibrary(const Task& task, Diagnostic& diagnostic) {
  const SourceMap& sources = task.function.unit().sources();
  if (!isInLibrary(sources, diagnostic.range)) return task;
  // Tasks that were awaited before they were reached may have reached one another.
  const Task* link = &task;
  for (int left = kMaxLibraryDepth; left > 0 && link->reached_from != nullptr;
       --left, link = link->reached_from) {
    if (!link->reached_at.valid() || isInLibrary(sources, link->reached_at)) continue;
    const Source& library = *sources.find(diagnostic.range);
    std::erase_if(diagnostic.labels, [&](const Diagnostic::Label& label) {
      return isInLibrary(sources, label.range);
    });
    // Its advice is for whoever wrote that code.
    std::erase_if(diagnostic.notes, [](const Diagnostic::Note& note) { return note.is_help; });
    diagnostic.suggested_fix.reset();
    diagnostic.note(absl::StrCat("`", link->function.name(), "` needs this, at line ",
                                 library.line(diagnostic.range.begin), " of ", library.name()));
    diagnostic.range = link->reached_at;
    return *link->reached_from;
  }
  return task;
}

void showHowItWasReached(const Task& task, Diagnostic& diagnostic) {
  const Task* link = &moveOutOfLibrary(task, diagnostic);
  for (int shown = 0; link->reached_from != nullptr && shown < kMaxChainShown; ++shown) {
    diagnostic.label(link->reached_at, absl::StrCat("`", link->function.name(), "` is used here"));
    link = link->reached_from;
  }
}

}  // namespace

struct Session::Scratch {
  Scratch(Session& session, Module& module)
      : function(session.unit(), "<declaration>", {}),
        task(module, function),
        pass(session, task, hints),
        context(pass, function, graph) {}

  GraphFunction function;
  IdleTask task;
  Hints hints;
  Graph graph;
  Pass pass;
  Context context;
};

Session::Declaring::Declaring(Session& session)
    : session_(session), first_diagnostic_(session.diagnostics().size()) {
  ++session_.declaring_depth_;
}

Session::Declaring::~Declaring() {
  // Classes are completed from here, not from one another, so that a long chain takes no stack.
  while (session_.declaring_depth_ == 1 && session_.completed_classes_ < session_.classes_.size()) {
    session_.classes_[session_.completed_classes_++]->complete();
  }
  --session_.declaring_depth_;
  if (session_.diagnostics().size() == first_diagnostic_) return;
  for (Diagnostic& diagnostic : session_.diagnostics().takeFrom(first_diagnostic_)) {
    session_.declaration_diagnostics_.push_back(std::move(diagnostic));
  }
}

bool Session::Declaring::isTooDeep(SourceRange range) const {
  if (session_.isOverBudget(range)) return true;
  if (session_.declaring_depth_ <= kMaxDeclarationDepth) return false;
  session_.diagnostics().error(
      Code::TooComplex, range,
      absl::StrCat("this is defined through more than ", kMaxDeclarationDepth, " other names"));
  return true;
}

Session::Session(CompilationUnit& unit, ResolverPtr names)
    : unit_(unit), names_(std::move(names)), class_object_members_(makeClassObjectMembers(*this)) {}

Session::~Session() {
  for (const auto& script_class : classes_) script_class->type().setMethodLookup(nullptr);
}

Module& Session::addModule(std::unique_ptr<Module> module) {
  const size_t size = module->ast().source().text().size();
  budget().earn(size);
  budget().hold(size * kSyntaxBytesPerSourceByte);
  return *modules_.emplace_back(std::move(module));
}

ScriptClass& Session::addClass(std::unique_ptr<ScriptClass> script_class) {
  class_by_type_[&script_class->type()] = script_class.get();
  if (script_class->hasMixins() || script_class->type().builtinBase() ||
      script_class->type().containerBase()) {
    classes_with_several_bases_.push_back(script_class.get());
    checkEverythingAgain();
  }
  if (!script_class->type().isInterface()) dispatch_.addReceiver(&script_class->type());
  return *classes_.emplace_back(std::move(script_class));
}

SugaredValuePtr Session::builtinsModule() {
  return names_->resolveValue("__builtins__", scratchFunction(*modules_.front()), {});
}

SugaredValuePtr Session::builtin(std::string_view name) {
  const SugaredValuePtr builtins = builtinsModule();
  return builtins ? builtins->member(name) : nullptr;
}

const std::vector<std::string>& Session::builtinNames() {
  if (builtin_names_.empty()) {
    if (const SugaredValuePtr builtins = builtinsModule()) builtin_names_ = builtins->memberNames();
  }
  return builtin_names_;
}

SugaredValuePtr Session::import(std::string_view name, SourceRange range) {
  const Declaring declaring(*this);
  GraphFunction& function = scratchFunction(*modules_.front());
  if (imports_) {
    if (SugaredValuePtr module = imports_->resolveValue(name, function, range)) return module;
  }
  SugaredValuePtr known = names_->resolveValue(name, function, range);
  return known && known->role() == SugaredValue::Role::Module ? known : nullptr;
}

ScriptClass* Session::classOf(const TypePtr& type) const {
  if (!type->is<ClassType>()) return nullptr;
  const auto found = class_by_type_.find(&type->expect<ClassType>()->origin());
  return found != class_by_type_.end() ? found->second : nullptr;
}

Members* Session::membersOf(const TypePtr& type) {
  if (ScriptClass* script_class = classOf(type)) return script_class->instanceMembers();
  if (isAbstract(*type, Abstract::Class)) return class_object_members_.get();
  if (!type->is<TensorType>()) return foreignMembersOf(type);
  if (tensor_members_ == nullptr) tensor_members_ = foreignMembersOf(type);
  return tensor_members_;
}

SugaredValuePtr Session::classNamedBy(const TypePtr& instances) {
  if (ScriptClass* script_class = classOf(instances)) return unowned(*script_class);
  if (foreignMembersOf(instances) != nullptr) return foreign_classes_.at(classNameOf(instances));
  const std::string spelled = instances->annotation_str();
  SugaredValuePtr named = builtin(absl::AsciiStrToLower(spelled.substr(0, spelled.find('['))));
  return named && instancesOf(*named) && !instances->isUnionType() ? named : nullptr;
}

Members* Session::foreignMembersOf(const TypePtr& type) {
  const std::string_view name = classNameOf(type);
  if (name.empty()) return nullptr;
  const auto [entry, is_new] = foreign_classes_.try_emplace(name);
  if (is_new) {
    GraphFunction& function = scratchFunction(*modules_.front());
    entry->second = names_->resolveValue(name, function, {});
    // An archive's importer knows the classes that its code takes from C++ libraries.
    if (!entry->second && imports_ && name.starts_with("__torch__.")) {
      entry->second = imports_->resolveValue(name, function, {});
    }
    if (entry->second && type->containedTypeSize() == 0)
      dispatch_.addReceiver(type->is<TensorType>() ? TensorType::get() : type);
  }
  return entry->second ? entry->second->instanceMembers() : nullptr;
}

GraphFunction& Session::scratchFunction(Module& module) {
  if (!scratch_) scratch_ = std::make_unique<Scratch>(*this, module);
  return scratch_->function;
}

void Session::require(Task& task) {
  task.is_presumed = false;
  required_.push_back(&task);
  enqueue(task, nullptr, {});
}

void Session::presume(Task& task) {
  if (task.is_reached || std::exchange(task.is_presumed, true)) return;
  required_.push_back(&task);
}

const TypePtr& Session::unannotatedType() {
  if (!unannotated_type_)
    unannotated_type_ = names_->resolveType("Tensor", {}) ? TensorType::get() : AnyType::get();
  return unannotated_type_;
}

void Session::reach(Task& task, SourceRange range) { reached_in_pass_.emplace_back(&task, range); }

void Session::enqueue(Task& task, Task* from, SourceRange range) {
  if (from == &task || std::exchange(task.is_reached, true)) return;
  task.reached_from = from;
  task.reached_at = range;
  queue_.push_back(&task);
}

void Session::enqueueCallees(Task& task) {
  if (task.isTrial()) return;
  for (const auto& [callee, range] : task.callees) enqueue(*callee, &task, range);
}

void Session::dispatchThrough(const ClassType& interface, std::string_view method) {
  interface_calls_.emplace(&interface, method);
}

Session::Readiness Session::await(Task& task) {
  if (read_in_pass_.empty() || read_in_pass_.back() != &task) read_in_pass_.push_back(&task);
  if (task.state == Task::State::Kept) revive(task);
  if (task.state == Task::State::Done) return Readiness::Ready;
  if (task.state == Task::State::Started) return Readiness::Circular;
  awaited_.push_back(&task);
  return Readiness::Later;
}

void Session::run() {
  inference_.is_loose = unannotatedType()->is<AnyType>();
  for (Diagnostic& earlier : diagnostics().takeFrom(0)) {
    declaration_diagnostics_.push_back(std::move(earlier));
  }
  checkUntilTypesSettle();
  budget().isExhausted() ? reportOverBudget() : finish();
}

void Session::checkEverything() {
  size_t next = 0;
  do {
    while (next < queue_.size()) {
      Task& task = *queue_[next++];
      if (next < queue_.size()) queue_[next]->prefetch();
      complete(task);
      if (budget().isExhausted()) return;
    }

    // Objects and module-level variables reach code that no call names.
    budget().spend(modules_.size() + (classes_.size() * (1 + interface_calls_.size())));
    if (budget().isExhausted()) return;
    std::vector<Task*> implied;
    for (size_t i = 0; i < classes_.size(); ++i) {
      classes_[i]->addDispatchedMethods(implied);
      for (const auto& [interface, method] : interface_calls_) {
        classes_[i]->addImplementation(*interface, method, implied);
      }
    }
    if (!modules_.empty()) {
      scratchFunction(*modules_.front());
      dispatch_.addEntries(scratch_->context, implied);
    }
    awaited_.clear();
    for (Task* task : implied) enqueue(*task, nullptr, {});
    if (next < queue_.size()) continue;
    for (size_t i = 0; i < modules_.size(); ++i) {
      for (Task* task : modules_[i]->topLevel().outdatedTasks()) {
        task->state = Task::State::Idle;
        task->is_reached = false;
        enqueue(*task, nullptr, {});
      }
    }
    if (next < queue_.size()) continue;
    for (Task* task : required_) {
      if (!task->is_superseded || !task->is_presumed) enqueue(*task, nullptr, {});
    }
  } while (next < queue_.size());
}

void Session::complete(Task& task) {
  if (task.state == Task::State::Kept) revive(task);
  if (task.state == Task::State::Done || attempt(task)) return;
  std::vector<Task*> stack = {&task};
  while (!stack.empty() && !budget().isExhausted()) {
    stack.insert(stack.end(), awaited_.rbegin(), awaited_.rend());
    awaited_.clear();
    if (stack.back()->state == Task::State::Done || attempt(*stack.back())) stack.pop_back();
  }
}

// False if the task must wait for those in `awaited_`.
bool Session::attempt(Task& task) {
  task.state = Task::State::Started;
  Hints hints;
  for (int passes = 1;; ++passes) {
    if (!graph_) graph_ = std::make_unique<Graph>();
    graph_->clear();
    budget().release(std::exchange(task.bytes_held, 0));
    diagnostics().truncate(0);
    reached_in_pass_.clear();
    read_in_pass_.clear();
    used_in_pass_.clear();
    scope_classes_in_pass_.clear();
    task.function.clearNested();
    hints.changed_at = {};
    if (observer != nullptr) observer->beginPass(task);
    {
      Pass pass(*this, task, hints);
      Context context(pass, task.function, *graph_);
      task.check(context);
    }
    if (isOverBudget(task.function.range()) || isBlocked()) break;
    if (!hints.changed_at.valid()) {
      if (inference_.settleLocal()) continue;
      if (!hints.has_branch_for_int || !diagnostics().hasErrors() ||
          std::exchange(hints.omits_branch_for_int, true))
        break;
    } else if (passes < kMaxPasses) {
      inference_.forgetLocalGuesses();
    } else {
      diagnostics().truncate(0);
      diagnostics()
          .error(Code::CannotInfer, hints.changed_at, "a variable's type here keeps changing")
          .help("give it a type where it is first assigned, as in `x: List[int] = []`");
      task.function.setResultType(ErrorType::get());
      break;
    }
  }
  inference_.forgetLocal();
  if (isBlocked() || budget().isExhausted()) return false;
  commit(task);
  return true;
}

void Session::commit(Task& task) {
  task.state = Task::State::Done;
  task.callees = reached_in_pass_;
  task.read_from = read_in_pass_;
  task.diagnostics = diagnostics().takeFrom(0);
  if (!task.isTrial()) task.unfinished_at = findUnfinishedType(task.function, *graph_);
  if (task.isTrial() || !keeps(Keep::Graphs)) task.function.clearNested();
  if (task.isTrial()) return;
  if (keeps(Keep::Graphs)) task.function.setGraph(std::move(graph_));
  enqueueCallees(task);
  for (GlobalVariable* variable : used_in_pass_) variable->markUsed();
  task.variables = used_in_pass_;
  for (ClassTypePtr& type : scope_classes_in_pass_) unit_.addClass(std::move(type));
}

bool Session::isOverBudget(SourceRange culprit) {
  if (budget().isExhausted() && !over_budget_at_.valid()) over_budget_at_ = culprit;
  return budget().isExhausted();
}

// What the functions have reported is dropped, as it may rest on types that were never settled.
void Session::reportOverBudget() {
  diagnostics().truncate(0);
  for (Diagnostic& diagnostic : declaration_diagnostics_) diagnostics().add(std::move(diagnostic));
  const std::string allowed = budget().exhausted() == Budget::Resource::Steps
                                  ? absl::StrCat(budget().maxSteps(), " steps")
                                  : absl::StrCat(budget().maxMemory(), " bytes");
  diagnostics()
      .error(Code::TooComplex, over_budget_at_,
             absl::StrCat("compiling takes more than its budget of ", allowed))
      .note("a lambda is compiled for each call, and a loop over a mixed tuple for each item")
      .help("write `def` for such lambdas, loop over lists, and declare results and variables");
}

void Session::finish() {
  for (size_t i = 0; i < classes_.size(); ++i) classes_[i]->publish();
  dispatch_.publish();
  for (Diagnostic& diagnostic : declaration_diagnostics_) diagnostics().add(std::move(diagnostic));
  // What is wrong in several specialisations of one function is said once.
  absl::flat_hash_set<std::pair<uint32_t, Code>> reported;
  for (const std::unique_ptr<Task>& task : tasks_) {
    if (task->isTrial()) continue;
    for (Diagnostic& diagnostic : task->diagnostics) {
      if (!reported.emplace(diagnostic.range.begin, diagnostic.code).second &&
          task->specialization != 0)
        continue;
      if (diagnostic.severity == Severity::Warning &&
          isInLibrary(unit_.sources(), diagnostic.range))
        continue;
      showHowItWasReached(*task, diagnostic);
      diagnostics().add(std::move(diagnostic));
    }
  }
  for (const std::unique_ptr<Task>& task : tasks_) {
    if (auto* function = dynamic_cast<ScriptFunction*>(task.get()))
      checkUsesOfTypeVariables(*function);
  }
  // The code that a trial tries is checked again for real, and reports its own mistakes, but for
  // a circle that only the trial runs into.
  for (const std::unique_ptr<Task>& task : tasks_) {
    if (!task->isTrial() || diagnostics().hasErrors()) continue;
    for (Diagnostic& diagnostic : task->diagnostics) {
      if (task->function.resultType()->hasError()) diagnostics().add(std::move(diagnostic));
    }
  }
  for (const std::unique_ptr<Task>& task : tasks_) {
    if (!task->unfinished_at.valid()) continue;
    if (diagnostics().hasErrors()) break;
    diagnostics()
        .error(Code::CannotInfer, task->unfinished_at, "can't infer the type of this")
        .help("annotate the variables or results that it comes from, as in `xs: List[int] = []`");
  }
}

}  // namespace wick::check
