#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "wick/api/declarations.h"
#include "wick/api/host_linker.h"
#include "wick/types/schema/operator_registry.h"

namespace wick {

// What Binders have been told, as steps that build an environment.
class Bindings {
 public:
  struct Target {
    Declarations& declarations;
    OperatorRegistry& operators;
    HostLinker& linker;
  };
  using Step = std::function<absl::Status(const Target&)>;

  // Namespaces, classes and enums come before all else, which may refer to them.
  void addScope(Step step) { last_ = &scopes_.emplace_back(std::move(step)); }
  void addMember(Step step) { last_ = &members_.emplace_back(std::move(step)); }
  // The step that was added last, for Binder::doc() to wrap. It is null if there is none yet.
  Step* lastStep() { return last_; }

  // A step returns this, having done nothing, if it needs what a later step may declare, such as
  // its base class. It is tried again after the others, and `problem` is the error if that doesn't
  // help.
  static absl::Status notYet(std::string_view problem) { return absl::NotFoundError(problem); }

  absl::Status apply(const Target& target) const {
    absl::Status status = applyAll(scopes_, target);
    return status.ok() ? applyAll(members_, target) : status;
  }

 private:
  static absl::Status applyAll(const std::vector<Step>& steps, const Target& target) {
    std::vector<Step> waiting;
    absl::Status first_failure;
    for (const Step& step : steps) {
      absl::Status status = step(target);
      if (status.ok()) continue;
      // What lies inside a class that waits has to wait too.
      if (!absl::IsNotFound(status) && waiting.empty()) return status;
      first_failure.Update(status);
      waiting.push_back(step);
    }
    if (waiting.empty()) return absl::OkStatus();
    if (waiting.size() == steps.size()) return absl::InvalidArgumentError(first_failure.message());
    return applyAll(waiting, target);
  }

  std::vector<Step> scopes_;
  std::vector<Step> members_;
  Step* last_ = nullptr;
};

}  // namespace wick
