#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "wick/api/source_loader.h"
#include "wick/ir/budget.h"
#include "wick/ir/function.h"
#include "wick/resolver/resolver.h"

namespace wick {

// Source text, with the name under which diagnostics and tracebacks show it.
struct Script {
  Script(const char* text) : text(text) {}
  Script(std::string text) : text(std::move(text)) {}
  Script(std::string name, std::string text) : name(std::move(name)), text(std::move(text)) {}

  std::string name = "<script>";
  std::string text;
  // How other modules import it, if they can: `shapes.square`. Relative imports start from here.
  std::string module_name;
  // Whether it is the `__init__.py` of that module.
  bool is_package = false;
};

// What to compile of one script. The default is all of it. If any of the first four is set, only
// what they ask for is compiled, with all that it reaches; the rest need only be valid Python.
// The top level runs too. Only with one of the first three is a statement left out that can't.
struct CheckOptions {
  // Functions, classes and `Class.method`s.
  std::vector<std::string> definitions;
  // What the script hands to `torch.jit.script`, by a decorator or a call.
  bool scripted = false;
  // Makes the entry point a function that gives this expression's value, in the script's scope.
  std::optional<std::string> expression;
  // Makes the entry point the top-level statements, or `main()` if there are none.
  bool main = false;

  // Asked about names before all other resolvers.
  ResolverPtr resolver;
  // Replaces the environment's.
  std::shared_ptr<const SourceLoader> loader;
  // Less takes less time and memory. Running needs the graphs, and listing functions the schemas.
  Keep keep = Keep::Graphs;
  // Lowers the budget of work and memory that the sources earn. Past it, checking ends with a
  // `too-complex` error.
  CompileLimits budget;
  // Refuses each operation that would be resolved as the script runs, and each read of a local that
  // may be unset.
  bool strict = false;
  // Also compiles what lets a host make objects of the script's classes, and read the variables
  // that only a top level uses. Environment::compile() sets it, unless there is an entry point.
  bool exports = false;
};

}  // namespace wick
