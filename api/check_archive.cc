// The part of CheckSession that is about archives.

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/api/check_session.h"
#include "wick/api/frontend.h"
#include "wick/source/diagnostic.h"
#include "wick/torch/archive/model.h"
#include "wick/torch/archive/models.h"

namespace wick {

CheckResult Frontend::check(const Archive& archive, const CheckOptions& options) const {
  return CheckSession::run(*this, options, archive.name(),
                           [&](CheckSession& session) { return session.check(archive, {}); });
}

Inspection Frontend::inspect(const Archive& archive) const {
  std::optional<ArchiveSummary> summary;
  CheckResult checked = CheckSession::run(
      *this, {.keep = Keep::Schemas}, archive.name(),
      [&](CheckSession& session) { return session.check(archive, {.summary = &summary}); });
  return {std::move(checked), std::move(summary)};
}

CheckResult CheckSession::check(const Archive& archive, const ArchiveUse& use) {
  return guarded(archive.name(), [&] {
    prepareModels(use.tensor_loader);
    checker_->setImportResolver(importsOf(nullptr, ""));
    const absl::StatusOr<archive::Model*> added = models_->add(archive);
    if (!added.ok()) {
      // A mistake in the code may be the cause, and is held back until the checker has run.
      checker_->run();
      if (!unit_->diagnostics().hasErrors())
        archive::reportProblem(unit_->diagnostics(), added.status());
      return result(archive.name());
    }

    archive::Model* model = *added;
    const GraphFunction* entry = require(*model, use);
    const bool wants_all = options_.definitions.empty() && !options_.expression && !options_.main;
    const GraphFunction* call = use.binds_methods && wants_all ? model->requireCall() : nullptr;
    checker_->run();
    if (use.summary != nullptr) *use.summary = model->summarize();
    std::vector<const GraphFunction*> functions =
        use.binds_methods ? model->methodsOf(model->rootClass()) : model->functions();
    if (call != nullptr) functions.push_back(call);

    if (!unit_->diagnostics().hasErrors() && options_.keep == Keep::Graphs) {
      for (const GraphFunction*& method : functions) {
        if (use.binds_methods) method = &model->bind(*method, method->schema()->name());
      }
      if (entry != nullptr) entry = &model->bind(*entry, entry->name());
      model->emitRestoration();
    }
    CheckResult checked = result(archive.name());
    checked.functions_ = std::move(functions);
    checked.entry_ = entry;
    checked.found_scripted_ = options_.scripted;
    return checked;
  });
}

const GraphFunction* CheckSession::require(archive::Model& model, const ArchiveUse& use) {
  for (const std::string& name : options_.definitions) {
    if (model.requireMethod(name)) continue;
    unit_->diagnostics().error(Code::UndefinedName, {},
                               absl::StrCat("the root module has no method `", name, "`"));
  }
  if (options_.expression) {
    const Source* source = addSource("<expression>", *options_.expression);
    if (source == nullptr) return nullptr;
    return &checker_->requireExpression(*source, nullptr, &model.rootClass());
  }
  if (!options_.definitions.empty() || options_.main) return nullptr;
  if (use.binds_methods) {
    model.requireMethods();
  } else {
    model.requireAll();
  }
  return nullptr;
}

}  // namespace wick
