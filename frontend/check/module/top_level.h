#pragma once

#include <deque>
#include <list>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/task.h"
#include "wick/ir/compilation_unit.h"

namespace wick::check {

// Module-level state. Most are names that the top level assigns. A hidden one holds a class
// variable or a parameter's default, and is set where its `class` or `def` stands.
class GlobalVariable final : public SugaredValue {
 public:
  GlobalVariable(Module& module, std::string name) : module_(module), name_(std::move(name)) {}

  // The error type if the current pass must wait for it.
  TypePtr type(Context& context);
  void store(Context& context, const Operand& value);

  // Some function uses it, so it must outlive the top level's own frame.
  bool isUsed() const { return is_used_; }
  void markUsed() { is_used_ = true; }
  // Whether its type is known, and has no part that can be changed in place.
  bool isKnownImmutable() const;

  std::string kind() const override { return "`" + name_ + "`"; }
  Role role() const override { return Role::Value; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;

 private:
  friend class TopLevel;

  Global& global(Context& context);
  void reportFinal(SourceRange assignment) const;

  Module& module_;
  std::string name_;
  SourceRange range_;
  uint32_t index_ = 0;  // of the top-level statement that first sets it
  const Definition* definition_ = nullptr;
  const ast::Expr* hidden_value_ = nullptr;
  ScriptClass* class_scope_ = nullptr;
  TypePtr declared_type_;
  TypePtr inferred_type_;
  Task* trial_ = nullptr;
  Global* global_ = nullptr;
  bool is_used_ = false;
  bool is_final_ = false;
};

// Functions, classes and constants exist from the start, being worked out while compiling. Where
// Python could meet one before its definition has run, a mark says whether it has.
struct Mark {
  const Definition* definition;
  Global* global = nullptr;
};

// A module's statements outside any function. When the module is run they all are, in order.
// Otherwise each instance runs just those that the variables in use depend on, when it first needs
// one of them.
class TopLevel {
 public:
  explicit TopLevel(Module& module) : module_(module) {}

  GlobalVariable& addVariable(const Definition& definition);
  // `type` may be null, to be inferred. The names of `class_scope`, if any, are visible to `value`.
  GlobalVariable& addHiddenVariable(std::string name, const ast::Expr& value, TypePtr type,
                                    uint32_t index, ScriptClass* class_scope);

  // In source order.
  void addMark(Definition& definition);
  // Raises NameError unless the definition has run.
  void emitDefinedCheck(Context& context, const Definition& definition);

  // Whether there are statements other than definitions and assignments.
  bool hasActions() const;
  bool hasAssignments() const;
  // Makes the initializer run everything, and gives it.
  const GraphFunction& runEverything();
  bool isRunBy(const Task& task) const;
  // Runs everything, unless that has begun.
  void emitImport(Context& context);
  // Has everything checked, with no effect on what is run.
  void checkEverything();
  // For code that runs in this module's scope: its statements may also change other modules' state.
  void emitInitializerCall(Context& context);

  // The tasks that must be done, or done again, now that more variables are in use.
  std::vector<Task*> outdatedTasks();
  // Those that were found by a task that is now idle.
  void forgetInferredTypes();

 private:
  friend class GlobalVariable;
  class Statements;
  class Trial;

  Statements& initializer();
  Global& globalOf(Mark& mark);
  Task& trialFor(GlobalVariable& variable);
  void checkStatements(Context& context, const std::vector<uint32_t>& indices);
  void checkTrial(Context& context, GlobalVariable& variable);
  size_t countUsed() const;

  Module& module_;
  std::deque<GlobalVariable> variables_;
  std::list<Mark> marks_;
  absl::flat_hash_map<uint32_t, std::vector<GlobalVariable*>> hidden_by_index_;
  absl::flat_hash_map<uint32_t, Task*> trial_by_index_;
  Statements* initializer_ = nullptr;
  Statements* everything_ = nullptr;  // may be the initializer
  Global* import_mark_ = nullptr;
  bool affects_other_modules_ = false;
};

// The indices of the top-level statements that bind, or may change, a variable that one of the
// `seeds` sets or that is in use. With `foreign`, also those that may change another module's.
std::vector<uint32_t> neededStatements(Module& module, const std::vector<uint32_t>& seeds,
                                       bool foreign);

// `if __name__ == "__main__":`
bool isMainGuard(Module& module, const ast::Stmt& statement);

}  // namespace wick::check
