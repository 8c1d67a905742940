#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "wick/frontend/check/checker.h"
#include "wick/frontend/check/dispatch.h"
#include "wick/frontend/check/infer/inference.h"
#include "wick/frontend/check/task.h"
#include "wick/resolver/members.h"
#include "wick/source/arena.h"

namespace wick::check {

class GlobalVariable;
class Observer;
class ScriptClass;

// One compilation: its modules, and the tasks that are left to do.
class Session {
 public:
  enum class Readiness : uint8_t {
    Ready,
    Later,     // the current pass will be thrown away, and run again once the task is done
    Circular,  // the task is itself waiting for the current one
  };

  Session(CompilationUnit& unit, ResolverPtr names);
  ~Session();

  CompilationUnit& unit() const { return unit_; }
  Diagnostics& diagnostics() const { return unit_.diagnostics(); }
  Budget& budget() const { return unit_.budget(); }
  Resolver& names() const { return *names_; }
  Inference& inference() { return inference_; }
  Dispatch& dispatch() { return dispatch_; }
  const std::vector<std::unique_ptr<Module>>& modules() const { return modules_; }
  const std::vector<std::unique_ptr<Task>>& tasks() const { return tasks_; }
  const std::vector<Task*>& required() const { return required_; }
  const std::vector<std::unique_ptr<ScriptClass>>& classes() const { return classes_; }

  // Those with mixins, and those that derive from a builtin class such as `int` or `dict`.
  const std::vector<ScriptClass*>& classesWithSeveralBases() const {
    return classes_with_several_bases_;
  }

  // The classes and enums that the host has bound.
  const std::vector<TypePtr>& hostClasses() const { return host_classes_; }
  void addHostClass(TypePtr type) {
    dispatch_.addReceiver(host_classes_.emplace_back(std::move(type)));
  }

  void setImportResolver(ResolverPtr imports) { imports_ = std::move(imports); }
  void setStrict(bool is_strict) { is_strict_ = is_strict; }
  bool isStrict() const { return is_strict_; }
  void keepOnly(Keep keep) { keep_ = keep; }
  bool keeps(Keep part) const { return part <= keep_; }

  Module& addModule(std::unique_ptr<Module> module);
  ScriptClass& addClass(std::unique_ptr<ScriptClass> script_class);
  template <typename T, typename... Arguments>
  T& addTask(Arguments&&... arguments) {
    return static_cast<T&>(
        *tasks_.emplace_back(std::make_unique<T>(std::forward<Arguments>(arguments)...)));
  }

  // Null if there is no such module.
  SugaredValuePtr import(std::string_view name, SourceRange range);
  // A member of the module that the resolver calls `__builtins__`, or null; and all their names.
  SugaredValuePtr builtin(std::string_view name);
  const std::vector<std::string>& builtinNames();

  // Null for a type that no script defines.
  ScriptClass* classOf(const TypePtr& type) const;
  Members* membersOf(const TypePtr& type);
  // The class whose instances have this type, as a script names it; null if it has no name.
  SugaredValuePtr classNamedBy(const TypePtr& instances);
  // A function for a Resolver to be asked with where no code is being emitted.
  GraphFunction& scratchFunction(Module& module);

  void require(Task& task);
  // As require(), but the task is dropped if calls have asked for other types of it by the time
  // that all else has been checked.
  void presume(Task& task);
  // What an unannotated parameter is where no call says otherwise.
  const TypePtr& unannotatedType();
  // Some unannotated parameter is no Tensor, so those that no call explains need not be either.
  void notePlainPython() { is_plain_python_ = true; }
  bool isPlainPython() const;
  // See Emitter::widenDisplaysOf().
  void widenDisplaysOf(const TypePtr& container);
  bool widensDisplaysOf(const TypePtr& container) const {
    return !widened_displays_.empty() && widened_displays_.contains(container);
  }
  // These three take effect if the current pass turns out to be the last.
  void reach(Task& task, SourceRange range);
  void use(GlobalVariable& variable) { used_in_pass_.push_back(&variable); }
  void addScopeClass(ClassTypePtr type) { scope_classes_in_pass_.push_back(std::move(type)); }
  // Every class that fits `interface` must have this method compiled.
  void dispatchThrough(const ClassType& interface, std::string_view method);

  // Something has come to light that code already checked should have known.
  void checkEverythingAgain() { is_outdated_ = true; }

  Readiness await(Task& task);
  // Whether the current pass has met a task that is not Ready.
  bool isBlocked() const { return !awaited_.empty(); }

  void run();

  // The top-level statements that are neither checked nor run.
  StatementSet left_out;
  // Whether a top level ends by storing its locals where a host can find them.
  bool exports_variables = false;
  // The names of the methods that become values.
  std::set<std::string, std::less<>> bound_methods;
  // Whether scripted code is all that is wanted, and is not to run. TorchScript compiles the source
  // of a `def` once Python has run the top level, so a function's name is then no variable.
  bool only_checks_scripted = false;
  // Null unless an editor is asking.
  Observer* observer = nullptr;
  // Each pass hands its memory on to the next.
  Arena spare_arena;

  // While one of these exists, what is reported is about a declaration, which is looked at only
  // once. So it is kept, whatever becomes of the pass that asked.
  class Declaring {
   public:
    explicit Declaring(Session& session);
    Declaring(const Declaring&) = delete;
    Declaring& operator=(const Declaring&) = delete;
    ~Declaring();

    // Declarations that lead to one another have nested past the limit, which is reported at
    // `range`, or the budget has run out.
    bool isTooDeep(SourceRange range) const;

   private:
    Session& session_;
    size_t first_diagnostic_;
  };

 private:
  struct Scratch;

  SugaredValuePtr builtinsModule();
  Members* foreignMembersOf(const TypePtr& type);
  void checkEverything();
  void checkUntilTypesSettle();
  bool withdrawFailedPresumptions();
  // Starts another round, in which these are checked again, and whatever has read their types.
  void restart(std::vector<Task*> outdated);
  void forget(Task& task);
  void revive(Task& task);
  void forgetTypesOfIdleTasks();
  void complete(Task& task);
  bool attempt(Task& task);
  void commit(Task& task);
  void enqueue(Task& task, Task* from, SourceRange range);
  void enqueueCallees(Task& task);
  void finish();
  // Whether the budget is exhausted. The first `culprit` for which it is gets the blame.
  bool isOverBudget(SourceRange culprit);
  void reportOverBudget();

  CompilationUnit& unit_;
  ResolverPtr names_;
  ResolverPtr imports_;
  Keep keep_ = Keep::Graphs;
  bool is_strict_ = false;
  bool is_outdated_ = false;
  bool is_plain_python_ = false;
  TypePtr unannotated_type_;
  absl::flat_hash_set<TypePtr> widened_displays_;
  SourceRange over_budget_at_;
  Inference inference_;
  Dispatch dispatch_{*this};

  std::vector<std::unique_ptr<Module>> modules_;
  std::vector<std::unique_ptr<ScriptClass>> classes_;
  std::vector<ScriptClass*> classes_with_several_bases_;
  std::vector<TypePtr> host_classes_;
  std::vector<std::unique_ptr<Task>> tasks_;
  absl::flat_hash_map<const Type*, ScriptClass*> class_by_type_;
  absl::flat_hash_map<std::string, SugaredValuePtr> foreign_classes_;
  std::unique_ptr<Members> class_object_members_;
  Members* tensor_members_ = nullptr;  // of one of those; every tensor operation asks for it
  absl::flat_hash_set<std::pair<const ClassType*, std::string>> interface_calls_;
  std::unique_ptr<Scratch> scratch_;
  std::vector<std::string> builtin_names_;

  std::vector<Task*> required_;
  std::vector<Task*> queue_;
  std::vector<Diagnostic> declaration_diagnostics_;
  int declaring_depth_ = 0;
  size_t completed_classes_ = 0;

  // Of the current pass.
  std::unique_ptr<Graph> graph_;
  std::vector<Task*> awaited_;
  std::vector<std::pair<Task*, SourceRange>> reached_in_pass_;
  std::vector<Task*> read_in_pass_;
  std::vector<GlobalVariable*> used_in_pass_;
  std::vector<ClassTypePtr> scope_classes_in_pass_;
};

}  // namespace wick::check
