// Which variables a reload is about. runtime/vm/migration.h copies their values.

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/instance.h"
#include "wick/api/out_of_memory.h"
#include "wick/ir/exports.h"
#include "wick/runtime/handles.h"
#include "wick/runtime/variable_pair.h"

namespace wick {

absl::StatusOr<ReloadReport> Instance::reloadFrom(Instance& old) {
  return internal::catchBadAlloc([&]() -> absl::StatusOr<ReloadReport> {
    runtime::Handles handles(*this);
    if (&old == this || handles.isRunning())
      return absl::FailedPreconditionError("only another instance, which is idle, can reload one");

    std::map<std::string_view, const Exports::Variable*> state;
    for (const Exports::Variable& variable : old.program_.exports().variables) {
      if (variable.may_change && runtime::Handles(old).isSet(variable.global->id))
        state[variable.name] = &variable;
    }
    std::vector<runtime::VariablePair> pairs;
    std::vector<std::string_view> names;
    for (const Exports::Variable& variable : program_.exports().variables) {
      const auto found = state.find(variable.name);
      if (found == state.end() && variable.is_final) {
        pairs.push_back({std::nullopt, variable.global->id, variable.type, /*is_final=*/true});
        names.push_back(variable.name);
      }
      if (found == state.end() || (!variable.may_change && !variable.is_final)) continue;
      pairs.push_back(
          {found->second->global->id, variable.global->id, variable.type, variable.is_final});
      if (variable.is_final && !found->second->is_final) pairs.back().problem = "it is now `Final`";
      names.push_back(variable.name);
      state.erase(found);
    }
    if (!handles.migrateFrom(old, pairs)) return failure();

    // The host's objects now belong to both, and so do the parts that were taken from them.
    if (!parts_) parts_ = old.parts_;

    ReloadReport report;
    for (size_t i = 0; i < pairs.size(); ++i) {
      if (!pairs[i].problem.empty()) {
        report.dropped.push_back({std::string(names[i]), pairs[i].problem});
      } else if (!pairs[i].is_final) {
        report.kept.emplace_back(names[i]);
      }
      for (const std::string& attribute : pairs[i].reset_attributes) {
        report.dropped.push_back(
            {attribute, absl::StrCat("in `", names[i],
                                     "`, it holds a 'function', which belongs to the old code")});
      }
    }
    for (const auto& [name, variable] : state) {
      if (!variable->is_final)
        report.dropped.push_back({std::string(name), "it is gone, or is now a constant"});
    }
    return report;
  });
}

}  // namespace wick
