#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wick/ir/compilation_unit.h"
#include "wick/ir/exports.h"
#include "wick/resolver/resolver.h"
#include "wick/source/source.h"

namespace wick {

namespace check {
class HostExports;
class Module;
class Observer;
class ScriptFunction;
class Session;
}  // namespace check

struct ModuleOptions {
  // As it is imported: `shapes.square`. It qualifies the module's classes.
  std::string name = "__torch__";
  // An `__init__.py`, whose relative imports start from itself.
  bool is_package = false;
  // `__name__` is "__main__".
  bool is_main = false;
  // Code that torch.jit.save wrote.
  bool is_archive_code = false;
  // A part of Wick or of an archive. Its top level only sets the variables that are in use.
  bool is_library = false;
  // Asked about free names before the checker's own resolver; may be null.
  ResolverPtr resolver;
};

// Top-level statements, each by the name of its module and its position there.
using StatementSet = std::set<std::pair<std::string, uint32_t>>;
// Whether an operator has an implementation.
using CanLink = std::function<bool(const FunctionSchema&)>;

// Checks scripts and emits their IR into a CompilationUnit. Add modules, say what is required of
// them, and run(): only that and what it reaches is compiled. Mistakes go to the unit's
// diagnostics. The unit is complete, and needs the checker no longer, once run() returns.
class Checker {
 public:
  using Module = check::Module;

  // `names` resolves what scripts use but don't define.
  Checker(CompilationUnit& unit, ResolverPtr names);
  ~Checker();

  CompilationUnit& unit() const;

  // Asked for each imported module, by its full dotted name, and for its packages first. What it
  // doesn't know is looked for among the modules that `names` resolves.
  void setImportResolver(ResolverPtr imports);
  // The default is everything.
  void keepOnly(Keep keep);
  // Refuses what would be resolved as the script runs, and reads of locals that may be unset.
  void setStrict(bool is_strict);
  // A class of a resolver's, whose objects may reach a script that never names it.
  void addForeignClass(TypePtr type);
  // An interface of a resolver's. Each class that fits it gets its methods compiled.
  void addInterface(const ClassType& type);
  // These are neither checked nor run.
  void leaveOut(StatementSet statements);
  // `observer` must last until run() returns.
  void setObserver(check::Observer& observer);

  // Parses `source`, which belongs to the unit. A Resolver may call this during run().
  Module& addModule(const Source& source, ModuleOptions options = {});
  // The module as a script sees it. Its member()s are its definitions, compiled on demand.
  SugaredValuePtr valueOf(Module& module);

  // Its top level is to run in each instance, before any call.
  void requireTopLevel(Module& module);
  // Every definition, and the top-level statements.
  void requireAll(Module& module);
  // What the module hands to `torch.jit.script`. False if there is nothing.
  bool requireScripted(Module& module);
  // A function, a class, or `Class.method`. False if there is none.
  bool require(Module& module, std::string_view name);
  // What running the file does: its top-level statements, or `main()` if there are none but
  // definitions. Null if there is neither.
  const GraphFunction* requireMain(Module& module);
  // A function that gives the value of the expression in `source`, in the scope of `module`, which
  // may be null. With a `receiver`, the function takes an object of that class, whose methods and
  // attributes are in scope.
  const GraphFunction& requireExpression(const Source& source, Module* module,
                                         const TypePtr& receiver = nullptr);

  // A function `__call__`, which calls an archive's module of this class with the arguments of its
  // `forward`. Null if it has no such method.
  const GraphFunction* requireModuleCall(const ClassType& type);
  // The strings in a list of an archive's class, such as `__parameters__`.
  std::vector<std::string> namesListedIn(const ClassType& type, std::string_view variable) const;

  // Lets a host make objects of the module's classes that have been required, and read the
  // variables that only a top level uses.
  void requireExports(Module& module);

  // Once.
  void run();

  // After run(), when only a part of a file is required. Nothing if all compiled, and can be
  // linked. Otherwise the unit is of no more use: check again with a new one, and leave these out.
  // `can_link` may be null.
  std::optional<StatementSet> findStatementsToLeaveOut(const CanLink& can_link);

  // After that: the names that are undefined where a `from m import *` has failed become one error,
  // at that import.
  void blameFailedImports();

  // After run(): the module's functions and methods that were required, or that those reach, in
  // source order.
  std::vector<const GraphFunction*> functionsOf(const Module& module) const;
  // After run(), if there is no error.
  Exports exportsOf(Module& module) const;
  // The names that require() takes, for suggestions.
  std::vector<std::string> definitionsOf(const Module& module) const;

 private:
  std::unique_ptr<check::Session> session_;
  // The required functions that no name of their module stands for.
  std::vector<check::ScriptFunction*> unnamed_;

  std::unique_ptr<check::HostExports> exports_;
};

}  // namespace wick
