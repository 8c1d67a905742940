#include "wick/frontend/check/module/left_out.h"

#include <algorithm>
#include <vector>

#include "wick/frontend/check/module/dependencies.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/session.h"

namespace wick::check {
namespace {

void addUnlinkable(const Block& block, const CanLink& can_link, std::vector<SourceRange>& uses) {
  for (const Node& node : block) {
    if (node.op() == Op::Operator && !can_link(node.schema())) uses.push_back(node.range());
    for (const Block& inner : node.blocks()) addUnlinkable(inner, can_link, uses);
  }
}

// Where there is an error, or an operator that can't be linked.
std::vector<SourceRange> findFaults(Session& session, const CanLink& can_link) {
  std::vector<SourceRange> faults;
  for (const Diagnostic& diagnostic : session.diagnostics().all()) {
    if (diagnostic.severity == Severity::Error) faults.push_back(diagnostic.range);
  }
  if (!can_link || session.unit().topLevel() == nullptr) return faults;
  session.unit().forEachFunction([&](const GraphFunction& function) {
    addUnlinkable(function.graph()->body(), can_link, faults);
  });
  return faults;
}

}  // namespace

std::optional<StatementSet> findStatementsToLeaveOut(Session& session, const CanLink& can_link) {
  const std::vector<SourceRange> faults = findFaults(session, can_link);
  if (faults.empty() || session.budget().isExhausted()) return std::nullopt;
  const auto is_top_level = [](const auto& task) {
    return !task->module.options().is_library && task->module.topLevel().isRunBy(*task);
  };
  // To find the dependencies is to read every module that is imported.
  if (session.only_checks_scripted && std::ranges::none_of(session.tasks(), is_top_level))
    return std::nullopt;

  const Dependencies dependencies(session);
  const std::vector<Dependencies::Statement> failed = dependencies.statementsFailedBy(faults);
  const Dependencies::Vertices needed = dependencies.neededBy(session.required());
  // Within one module, what comes before a statement can't miss its work.
  const bool is_one_module = std::ranges::all_of(
      failed, [&](const auto& statement) { return statement.module == failed[0].module; });

  StatementSet left_out;
  const auto leave_out = [&](const Dependencies::Statement& statement) {
    left_out.emplace(statement.module->options().name, statement.index);
  };
  Dependencies::Vertices seen;
  for (const Dependencies::Statement& origin : failed) {
    if (needed.contains(origin.vertex())) continue;
    leave_out(origin);
    for (const Dependencies::Statement& other : dependencies.statementsSpoiledBy(origin, seen)) {
      if (!is_one_module || other.module != origin.module || other.index > origin.index) {
        leave_out(other);
      }
    }
  }
  return left_out;
}

}  // namespace wick::check
