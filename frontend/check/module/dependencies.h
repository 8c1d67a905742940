#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/task.h"

namespace wick::check {

// What would go wrong without each top-level statement, as a graph in which an edge means "spoils".
// What compiled code uses is known exactly. What a statement may change is judged by the names in
// it and in the definitions that it names, since it may not compile; that errs towards a change.
class Dependencies {
 public:
  enum class Aspect : uint8_t {
    Work,     // of a statement or a task: what running it does
    Meaning,  // of a statement: the functions, classes and imports that it defines
    Value,    // of what a name stands for
    Effects,  // of a statement or of what a name stands for: all that using it may change
  };
  using Vertex = std::pair<Aspect, const void*>;
  using Vertices = absl::flat_hash_set<Vertex>;

  struct Statement {
    const ast::Stmt& syntax() const { return *module->ast().body()[index]; }
    Vertex vertex(Aspect aspect = Aspect::Work) const { return {aspect, &syntax()}; }

    Module* module;
    uint32_t index;
  };

  // After the session has run.
  explicit Dependencies(Session& session);

  // Those that have one of the faults, or use a definition that has. In source order.
  std::vector<Statement> statementsFailedBy(std::span<const SourceRange> faults) const;
  // All that could spoil one of the tasks.
  Vertices neededBy(std::span<Task* const> tasks) const;
  // It passes over what is in `seen`, and adds to that.
  std::vector<Statement> statementsSpoiledBy(const Statement& origin, Vertices& seen) const;

 private:
  using Edges = absl::flat_hash_map<Vertex, std::vector<Vertex>>;

  void addEdge(const Vertex& from, const Vertex& to);
  void addTask(Task& task);
  void addStatement(const Statement& statement);
  void addDefinitions(Module& module);
  void addEffects(Module& module, const ast::Stmt& code, const Vertex& effects);
  // The compiled functions whose bodies hold `range`, or else the meaning of its statement.
  std::vector<Vertex> ownersOf(SourceRange range) const;
  const Statement* statementAt(SourceRange range) const;

  Edges spoils_;
  Edges spoiled_by_;
  std::vector<Statement> statements_;  // in source order
  absl::flat_hash_map<Vertex, Statement> statement_by_vertex_;
  absl::flat_hash_map<const Statement*, std::vector<ScriptFunction*>> functions_in_;
  std::vector<Vertex> poisoned_;
  // The statements that assign an attribute of a class, a function or a module, by its name.
  absl::flat_hash_map<std::string_view, std::vector<Vertex>> patches_;
};

}  // namespace wick::check
