#pragma once

#include "wick/resolver/operand.h"
#include "wick/source/source_range.h"

namespace wick::check {

class Session;
class Task;

// Is told what the checker finds, for an editor. With one, the checker also walks what the parser
// kept of broken lines, and reports nothing about that.
class Observer {
 public:
  virtual ~Observer() = default;

  // Called first. The session lives as long as its Checker.
  virtual void attach(Session& session) = 0;
  // What was noted for `task` before is void.
  virtual void beginPass(const Task& task) = 0;
  // The expression at `range` gives this operand, or the name there is bound to it. The operand
  // may not outlive the pass.
  virtual void note(const Task& task, SourceRange range, const Operand& operand) = 0;
};

}  // namespace wick::check
