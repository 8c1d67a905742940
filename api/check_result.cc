#include "wick/api/check_result.h"

#include <string>
#include <utility>

#include "absl/status/status.h"
#include "wick/source/diagnostic.h"
#include "wick/source/render.h"

namespace wick {

absl::Status CheckResult::status() const {
  return ok_ ? absl::OkStatus() : absl::InvalidArgumentError(report());
}

std::string CheckResult::report(const RenderOptions& options) const {
  DiagnosticReport report(options);
  report.add(sources(), diagnostics_, name_);
  return report.str();
}

void CheckResult::addDiagnostics(const Diagnostics& more) {
  for (Diagnostic& diagnostic : more.sorted()) diagnostics_.push_back(std::move(diagnostic));
  ok_ = ok_ && !more.hasErrors();
}

}  // namespace wick
