#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "wick/api/check_result.h"
#include "wick/api/frontend.h"
#include "wick/api/script.h"
#include "wick/frontend/check/checker.h"
#include "wick/ir/compilation_unit.h"
#include "wick/resolver/resolver.h"
#include "wick/stdlib/standard_library.h"

namespace wick {

class TensorLoader;
namespace archive {
class Model;
class Models;
}  // namespace archive

// What is wanted of an archive, besides its diagnostics.
struct ArchiveUse {
  // Without one, no weights are read.
  const TensorLoader* tensor_loader = nullptr;
  // Whether the result's functions are to be the root module's methods, bound to that module.
  bool binds_methods = false;
  std::optional<ArchiveSummary>* summary = nullptr;
};

// One compilation: a Checker that is wired to a Frontend's resolvers. Frontend::check() is the
// usual way to use one.
class CheckSession {
 public:
  // Gives what `use` makes of a new session, or else the result that says that memory ran out.
  static CheckResult run(const Frontend& frontend, const CheckOptions& options,
                         std::string_view name, absl::FunctionRef<CheckResult(CheckSession&)> use);

  CheckSession(const Frontend& frontend, CheckOptions options);
  CheckSession(const CheckSession&) = delete;
  CheckSession& operator=(const CheckSession&) = delete;
  ~CheckSession();

  void leaveOut(StatementSet statements) { checker_->leaveOut(std::move(statements)); }

  // For an editor, which keeps the session to ask it about what `observer` has seen.
  void setObserver(check::Observer& observer) { checker_->setObserver(observer); }
  const FrontendOptions& frontendOptions() const { return shared_; }

  // Call one of these, once. If some top-level statements can't be compiled and may be left out,
  // they are put in `to_leave_out`. Then drop the result, and pass them to a new session's
  // leaveOut().
  CheckResult check(Script script, std::optional<StatementSet>* to_leave_out = nullptr);
  CheckResult check(const Archive& archive, const ArchiveUse& use);

 private:
  // Turns any C++ exception but std::bad_alloc into a diagnostic.
  CheckResult guarded(const std::string& name, absl::FunctionRef<CheckResult()> steps);
  // Null, with an error reported, if the text is too large.
  const Source* addSource(std::string name, std::string text);
  // Asks `torch`, the script itself, the loader, the host and then the standard library. For an
  // archive, `module` is null.
  ResolverPtr importsOf(Checker::Module* module, const std::string& module_name);
  // Call it once, before any script is read.
  void prepareModels(const TensorLoader* loader);

  // These require what the options ask for, and give the entry point if there is one.
  const GraphFunction* require(Checker::Module& module);
  const GraphFunction* require(archive::Model& model, const ArchiveUse& use);
  void requireDefinition(Checker::Module& module, const std::string& name);
  void suggestKnownNames(CheckResult& checked) const;
  CheckResult result(std::string name) const;

  const FrontendOptions& shared_;  // the unit keeps it alive
  const OperatorRegistry& operators_;
  CheckOptions options_;
  std::shared_ptr<CompilationUnit> unit_;
  ResolverPtr host_names_;
  ResolverPtr torch_;  // null without torch
                       // The checker holds values that belong to it.
  std::optional<StandardLibrary> library_;
  std::unique_ptr<archive::Models> models_;
  std::optional<Checker> checker_;
  bool found_scripted_ = false;
};

}  // namespace wick
