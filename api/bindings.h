#pragma once

#include <functional>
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
  // Null at first.
  Step* lastStep() { return last_; }

  absl::Status apply(const Target& target) const {
    for (const std::vector<Step>* steps : {&scopes_, &members_}) {
      for (const Step& step : *steps) {
        if (absl::Status status = step(target); !status.ok()) return status;
      }
    }
    return absl::OkStatus();
  }

 private:
  std::vector<Step> scopes_;
  std::vector<Step> members_;
  Step* last_ = nullptr;
};

}  // namespace wick
