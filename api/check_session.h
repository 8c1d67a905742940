#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wick/api/check_result.h"
#include "wick/api/frontend.h"
#include "wick/api/script.h"
#include "wick/frontend/check/checker.h"
#include "wick/ir/compilation_unit.h"
#include "wick/resolver/resolver.h"

namespace wick {

// One compilation: a Checker that is wired to a Frontend's resolvers. Frontend::check() is the
// usual way to use one. Input that is not a single script, such as an archive, goes through
// checker() and ends with finish().
class CheckSession {
 public:
  CheckSession(const Frontend& frontend, CheckOptions options);
  CheckSession(const CheckSession&) = delete;
  CheckSession& operator=(const CheckSession&) = delete;

  // Does all the steps below for a script. Call either this or finish(), once.
  CheckResult check(Script script);

  Checker& checker() { return *checker_; }
  // Null, with an error reported, if the text is too large.
  const Source* addSource(std::string name, std::string text);
  // It is asked after the standard library and `torch`, and before the loader.
  void addImportResolver(ResolverPtr resolver);
  // Requires of `module` what the options ask for, and gives the entry point if there is one. See
  // Checker::requireExpression() for `receiver`.
  const GraphFunction* require(Checker::Module& module, const TypePtr& receiver = nullptr);
  // Runs the checker. The result's functions are those of `module`, which may be null.
  CheckResult finish(std::string name, const Checker::Module* module, const GraphFunction* entry);

 private:
  void chainImports();
  void requireDefinition(Checker::Module& module, const std::string& name);
  void suggestKnownNames(CheckResult& checked) const;
  CheckResult result(std::string name) const;

  const FrontendOptions& shared_;  // the unit keeps it alive
  CheckOptions options_;
  std::shared_ptr<CompilationUnit> unit_;
  std::vector<ResolverPtr> imports_;
  ResolverPtr loaded_imports_;
  std::optional<Checker> checker_;
};

}  // namespace wick
