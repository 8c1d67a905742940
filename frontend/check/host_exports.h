#pragma once

#include <vector>

#include "wick/ir/exports.h"

namespace wick::check {

class Module;
class ScriptClass;
class Session;

// What a host needs compiled although no script calls it, and where it all ends up.
class HostExports {
 public:
  explicit HostExports(Session& session) : session_(session) {}

  // Compiles the calls that make its objects, and what reads its variables through one.
  void require(ScriptClass& script_class);
  // Once all is checked. `main` is the script that the host has compiled.
  Exports collect(Module& main) const;

 private:
  class ConstructorTask;

  Session& session_;
  std::vector<ConstructorTask*> constructors_;
  std::vector<const ScriptClass*> open_classes_;  // whose constructors have no one signature
};

}  // namespace wick::check
