#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "wick/archive/tensor_loader.h"
#include "wick/frontend/check/checker.h"
#include "wick/torch/archive/archive.h"
#include "wick/torch/archive/code_loader.h"
#include "wick/torch/archive/container.h"
#include "wick/torch/archive/dialect.h"
#include "wick/torch/archive/saved_globals.h"
#include "wick/torch/archive/summary.h"
#include "wick/torch/archive/value_reader.h"
#include "wick/types/schema/operator_registry.h"

namespace wick::archive {

// An archive in the course of one compilation. Open and read it, say what is required, run the
// checker, and then ask for its functions. It must last until the checker has run.
class Model {
 public:
  // Without a `loader` it reads no weights. A line break in an error starts advice.
  static absl::StatusOr<std::unique_ptr<Model>> open(const Archive& archive, Checker& checker,
                                                     const OperatorRegistry& registry,
                                                     const TensorLoader* loader);
  // Reads the pickles, and the code that they name. Nothing below may be used unless this succeeds.
  absl::Status read();

  const ClassType& rootClass() const { return *data_.value.classType(); }

  // All the code in the archive.
  void requireAll();
  // These are of the root module. The first is false if it has no such method.
  bool requireMethod(std::string_view name);
  void requireMethods();
  // The function `__call__`, which runs `forward` and its hooks. Null without a `forward`.
  const GraphFunction* requireCall() { return checker_.requireModuleCall(rootClass()); }
  // A function that gives a new copy of the root module. It has no graph until emitRestoration().
  const GraphFunction& rootBuilder();

  // The rest are for after the checker has run, and give only what it compiled.

  // The root module's methods first.
  std::vector<const GraphFunction*> functions() const;
  // In source order.
  std::vector<const GraphFunction*> methodsOf(const ClassType& type) const;
  // Only for a model without a loader.
  ArchiveSummary summarize();

  // For these two the checker must have found no error, and kept its graphs.

  // A function that calls `method` on the root module.
  const GraphFunction& bind(const GraphFunction& method, std::string name);
  // Adds the code that restores the saved values which are in use. Call it last. It may report an
  // error.
  void emitRestoration();

 private:
  Model(Container container, Checker& checker, const OperatorRegistry& registry,
        const TensorLoader* loader);

  ArchiveSummary::Module summarizeModule(const std::string& path, std::string name,
                                         const IValue& module, ArchiveSummary& summary) const;
  SugaredValuePtr findConstant(std::string_view name);

  Container container_;
  Checker& checker_;
  const TensorLoader* loader_;
  std::shared_ptr<Dialect> dialect_;
  CodeLoader code_loader_;
  SavedGlobals globals_;
  SavedValue constants_;
  SavedValue data_;  // the root module
  const Global* root_ = nullptr;
  const GraphFunction* root_builder_ = nullptr;
  const Global* constants_global_ = nullptr;
  // How often an instance has called rootBuilder(). It is null unless a script loads the model.
  const Global* loads_ = nullptr;
};

// Reports why an archive can't be opened or read.
void reportProblem(Diagnostics& diagnostics, const absl::Status& status, SourceRange range = {});

}  // namespace wick::archive
