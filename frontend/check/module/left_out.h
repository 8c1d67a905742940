#pragma once

#include <optional>

#include "wick/frontend/check/checker.h"

namespace wick::check {

// After a run in which only a part of a file was asked for: the top-level statements that can't be
// compiled or linked, and those that would miss their work, unless that part may depend on them.
// Nothing if the run has no fault, or ran out of budget. Otherwise it resolves more names, which
// spoils the unit.
std::optional<StatementSet> findStatementsToLeaveOut(Session& session, const CanLink& can_link);

}  // namespace wick::check
