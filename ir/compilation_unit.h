#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "wick/ir/budget.h"
#include "wick/ir/function.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source.h"
#include "wick/types/class_type.h"

namespace wick {

// A module-level variable. Each instance of a program has its own.
struct Global {
  uint32_t id;
  std::string name;
  TypePtr type;
  // Takes no arguments, and runs at most once in an instance: calling it marks it as started.
  const GraphFunction* initializer;
};

// A class of the scripts', with the methods that can be found from an object as the program runs:
// those that a CallMethod names.
struct ClassDefinition {
  ClassTypePtr type;
  // Its own. Inherited ones are in the definition of the base. A property's getter has the
  // property's name, and its setter that name followed by `=`.
  std::vector<std::pair<std::string, const GraphFunction*>> methods;
};

// How the class whose instances have the type `receiver` answers a Selector. Its subclasses inherit
// the entry. With a `type[C]`, it is how the class `C` itself answers, and is not inherited.
struct Entry {
  TypePtr receiver;
  std::string selector;
  const GraphFunction* function;
};

// All that one compilation makes. The frontend fills it in; after that it is only read, and threads
// may share it. Everything in it keeps its address. Destroying it dissolves its classes.
class CompilationUnit {
 public:
  CompilationUnit() = default;
  CompilationUnit(const CompilationUnit&) = delete;
  CompilationUnit& operator=(const CompilationUnit&) = delete;
  ~CompilationUnit();

  SourceMap& sources() { return sources_; }
  const SourceMap& sources() const { return sources_; }
  Diagnostics& diagnostics() { return diagnostics_; }
  const Diagnostics& diagnostics() const { return diagnostics_; }
  Budget& budget() { return budget_; }

  GraphFunction& addFunction(std::string name, SourceRange range);
  ClassDefinition& addClass(ClassTypePtr type);
  void addEntry(Entry entry) { entries_.push_back(std::move(entry)); }
  Global& addGlobal(std::string name, const GraphFunction& initializer);
  void setTopLevel(const GraphFunction& initializer) { top_level_ = &initializer; }
  void setClosesGenerators() { closes_generators_ = true; }
  // For a ClosureIdentity: the same for equal texts, and 0 for an empty one.
  uint32_t closureId(std::string_view identity);
  // The `__qualname__` of the function that an object of exactly this class has as `method`. It is
  // kept only for methods that become values, and is empty for any other.
  std::string_view qualifiedNameOf(const Type& receiver, std::string_view method) const;
  void setQualifiedName(const Type& receiver, std::string_view method, std::string name);

  const std::deque<ClassDefinition>& classes() const { return classes_; }
  const std::vector<Entry>& entries() const { return entries_; }
  // One that nothing uses has no type.
  const std::deque<Global>& globals() const { return globals_; }

  // The initializer that an instance runs before any call. Null if there is nothing to run.
  const GraphFunction* topLevel() const { return top_level_; }
  // Whether a generator may have cleanup left to run when it is dropped. The moment at which each
  // value dies then shows, so locals are kept in slots, and nothing may outlive its last use.
  bool closesGenerators() const { return closes_generators_; }
  // Visits each function that has a graph, nested ones after the one around them.
  void forEachFunction(absl::FunctionRef<void(const GraphFunction&)> visit) const;

 private:
  SourceMap sources_;
  Diagnostics diagnostics_;
  Budget budget_;
  std::deque<GraphFunction> functions_;
  std::deque<ClassDefinition> classes_;
  std::vector<Entry> entries_;
  std::deque<Global> globals_;
  const GraphFunction* top_level_ = nullptr;
  bool closes_generators_ = false;
  std::map<std::string, uint32_t> closure_ids_;
  std::map<const Type*, std::map<std::string, std::string, std::less<>>> qualified_names_;
};

}  // namespace wick
