#pragma once

#include <deque>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/task.h"
#include "wick/ir/compilation_unit.h"
#include "wick/ir/exports.h"
#include "wick/resolver/emitter.h"

namespace wick::check {

struct Expected;

// Module-level state. Most are names that the top level assigns. A hidden one holds a class
// variable or a parameter's default, and is set where its `class` or `def` stands.
class GlobalVariable final : public SugaredValue {
 public:
  GlobalVariable(Module& module, std::string name) : module_(module), name_(std::move(name)) {}

  // The error type if the current pass must wait for it.
  TypePtr type(Context& context);
  void store(Context& context, const Operand& value);
  // Makes reads raise NameError until the next store.
  void erase(Context& context);

  // Some function uses it, so it must outlive the top level's own frame.
  bool isUsed() const { return is_used_; }
  void markUsed() { is_used_ = true; }
  // Whether code that is only given its name could change it, or a part of it.
  bool mayChange() const;
  bool isHidden() const { return hidden_value_ != nullptr; }
  // Of the top-level statement that first sets it.
  uint32_t index() const { return index_; }
  // Without its name. Nothing if an instance doesn't keep it.
  std::optional<Exports::Variable> exported() const;

  std::string kind() const override { return "`" + name_ + "`"; }
  Role role() const override { return Role::Value; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;

 private:
  friend class TopLevel;

  Global& global(Context& context);
  // Evaluates what a hidden variable holds. For a decorated function, `emit_defaults` is run where
  // Python evaluates the defaults: after the decorators' expressions, and before their calls.
  Operand checkHiddenValue(
      Context& context, const Expected& expected, Emitter::Body emit_defaults = [] {}) const;
  void reportFinal(SourceRange assignment) const;

  Module& module_;
  std::string name_;
  SourceRange range_;
  uint32_t index_ = 0;
  const Definition* definition_ = nullptr;
  const ast::Expr* hidden_value_ = nullptr;
  ScriptClass* class_scope_ = nullptr;
  ScriptFunction* decorated_ = nullptr;  // whose decorators give the hidden value
  // Gives the hidden value, if that is not simply the value of the expression.
  std::function<Operand(Context&)> compute_;
  TypePtr declared_type_;
  TypePtr inferred_type_;
  TypePtr local_type_;  // if it is set once, and only the top level's own frame holds it
  Task* trial_ = nullptr;
  Global* global_ = nullptr;
  Global* is_erased_ = nullptr;  // holds a bool; null unless some code erases the variable
  // If it is a local of the top level: where that leaves its last value, and the type of that.
  Global* last_value_ = nullptr;
  TypePtr last_type_;
  bool is_used_ = false;
  bool is_final_ = false;
};

// Functions, classes and constants exist from the start, being worked out while compiling. Where
// Python could meet one before its definition has run, a mark says whether it has.
struct Mark {
  const Definition* definition;
  Global* global = nullptr;
};

// A module's statements outside any function. Each instance runs them once, in order, before the
// module's first use.
class TopLevel {
 public:
  explicit TopLevel(Module& module) : module_(module) {}

  GlobalVariable& addVariable(const Definition& definition);
  // `type` may be null, to be inferred. The names of `class_scope`, if any, are visible to `value`.
  GlobalVariable& addHiddenVariable(std::string name, const ast::Expr& value, TypePtr type,
                                    uint32_t index, ScriptClass* class_scope);

  // The same for a value that `compute` emits, where `place` would be evaluated.
  GlobalVariable& addComputedVariable(std::string name, const ast::Expr& place,
                                      ScriptClass& class_scope,
                                      std::function<Operand(Context&)> compute);
  // Holds what a function's decorators give.
  GlobalVariable& addDecorated(ScriptFunction& function);
  const std::deque<GlobalVariable>& variables() const { return variables_; }

  // In source order.
  void addMark(Definition& definition);
  // Raises NameError unless the definition has run.
  void emitDefinedCheck(Context& context, const Definition& definition);

  // Whether there are statements other than definitions and assignments.
  bool hasActions() const;
  // False only if running the statements is sure to do nothing.
  bool hasWork();
  // The function that runs the statements.
  const GraphFunction& function();
  bool isRunBy(const Task& task) const;
  // Makes it what runs before a host's first call.
  void runFirst();
  // Runs the statements, unless that has begun.
  void emitImport(Context& context);
  // Has them all checked, even those that run only when the module is the main one.
  void checkEverything();
  // Emits what a `def` or a `class` does where it stands.
  void emitDefinition(Context& context, const ast::Stmt& statement);
  // `replacement` is the variable that takes what the decorators give, if they replace the class.
  void emitClassBody(Context& context, ScriptClass& script_class, const ast::ClassDef& def,
                     const GlobalVariable* replacement = nullptr);

  // The tasks that must be done, or done again, now that more variables are in use.
  std::vector<Task*> outdatedTasks();
  // Those that were found by a task that is now idle.
  void forgetInferredTypes();

 private:
  friend class GlobalVariable;
  class Statements;
  class Trial;

  Statements& initializer();
  bool isLeftOut(uint32_t index) const;
  bool hasWork(const ast::Stmt& statement);
  Global& globalOf(Mark& mark);
  Task& trialFor(GlobalVariable& variable);
  void checkStatements(Context& context);
  void exportLocals(Context& context);
  void setMark(Context& context, Mark& mark);
  // These are in definitions.cc, with emitDefinition().
  void emitClass(Context& context, const ast::ClassDef& def, Definition& definition);
  void emitDecoratorsAndDefaults(Context& context, const ast::FunctionDef& def);
  void emitFunction(Context& context, const ast::FunctionDef& def, Definition& definition);
  void emitMember(Context& context, const ast::Stmt& member);
  // Sets the hidden variables whose values lie in `range`. False if there are none.
  bool emitHiddenValues(Context& context, SourceRange range, Emitter::Body emit_defaults = [] {});
  void checkTrial(Context& context, GlobalVariable& variable);
  size_t countUsed() const;

  Module& module_;
  std::deque<GlobalVariable> variables_;
  std::list<Mark> marks_;
  std::multimap<uint32_t, GlobalVariable*> hidden_by_offset_;  // of their values
  absl::flat_hash_map<uint32_t, Task*> trial_by_index_;
  Statements* initializer_ = nullptr;
  Statements* as_main_ = nullptr;  // is only checked
  Global* import_mark_ = nullptr;
  std::optional<bool> has_work_;
  bool runs_first_ = false;
  bool checks_everything_ = false;
};

// Whether evaluating it can neither fail nor do anything: a constant, a lambda or a display of
// them.
bool isInert(Module& module, const ast::Expr& expr);

// `if __name__ == "__main__":`
bool isMainGuard(Module& module, const ast::Stmt& statement);

}  // namespace wick::check
