#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "wick/ir/function.h"
#include "wick/source/diagnostic.h"

namespace wick::check {

class Context;
class GlobalVariable;
class Module;

// Something that is checked as a whole and gives one graph: a function, the top level of a module,
// an expression. Tasks never nest. One that needs another's result is put aside and started again.
class Task {
 public:
  enum class State : uint8_t {
    Idle,
    Started,
    Done,
    Kept,  // done in an earlier round and still right, but nothing has needed it in this one
  };

  Task(Module& module, GraphFunction& function) : module(module), function(function) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  virtual ~Task() = default;

  // Starts to load what check() will read, while the task before it is checked.
  virtual void prefetch() const {}
  // One pass.
  virtual void check(Context& context) = 0;
  // A trial runs only for the types that it finds. Its code and what it reaches are dropped.
  virtual bool isTrial() const { return false; }

  // Its parameters were only presumed to be Tensors, and that has led to an error. True if it has
  // given way to a version that takes anything.
  virtual bool withdraw() { return false; }

  Module& module;
  GraphFunction& function;
  // Tells apart the tasks that check one `def` with different types. Otherwise it is 0.
  uint32_t specialization = 0;
  State state = State::Idle;
  bool is_reached = false;
  // It is checked though nothing uses it, unless calls have asked for other types.
  bool is_presumed = false;
  bool is_superseded = false;
  // Its `Any`s stand in for type variables, and so a strict check doesn't report them.
  bool is_fallback = false;
  // The first use that reached it; null if it was required outright.
  Task* reached_from = nullptr;
  SourceRange reached_at;
  // Once it is done: what its code uses, and the tasks that decide the types that it has read.
  std::vector<std::pair<Task*, SourceRange>> callees;
  std::vector<GlobalVariable*> variables;
  std::vector<Task*> read_from;
  std::vector<Diagnostic> diagnostics;
  size_t bytes_held = 0;      // of the budget, by its latest pass
  SourceRange unfinished_at;  // see findUnfinishedType()
};

}  // namespace wick::check
