#include "wick/api/check_result.h"

#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "wick/api/out_of_memory.h"
#include "wick/source/diagnostic.h"
#include "wick/source/render.h"

namespace wick {
namespace {

// The first name in backticks.
std::string subjectOf(const Diagnostic& diagnostic) {
  const std::vector<std::string_view> parts = absl::StrSplit(diagnostic.message, '`');
  return std::string(parts.size() > 1 ? parts[1] : "");
}

// Operators that are missing for one reason have one cure, so the first error names them all.
std::vector<Diagnostic> foldMissingOperators(std::vector<Diagnostic> diagnostics) {
  struct Group {
    size_t first;
    std::set<std::string> names = {};
  };
  std::map<std::string, Group> by_reason;
  std::vector<Diagnostic> kept;
  for (Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.code == Code::MissingOperator && !diagnostic.notes.empty()) {
      const auto [group, is_new] = by_reason.try_emplace(diagnostic.notes[0].text, kept.size());
      group->second.names.insert(subjectOf(diagnostic));
      if (!is_new) continue;
    }
    kept.push_back(std::move(diagnostic));
  }
  for (auto& [reason, group] : by_reason) {
    Diagnostic& first = kept[group.first];
    group.names.erase(subjectOf(first));
    if (group.names.empty()) continue;
    first.notes.insert(
        first.notes.begin(),
        {absl::StrCat("the same goes for `", absl::StrJoin(group.names, "`, `"), "`")});
  }
  return kept;
}

}  // namespace

CheckResult CheckResult::outOfMemory(std::string name) {
  CheckResult result;
  result.name_ = std::move(name);
  result.ok_ = false;
  return result;
}

absl::Status CheckResult::status() const {
  if (ok_) return absl::OkStatus();
  if (isOutOfMemory()) return internal::outOfMemory();
  return internal::catchBadAlloc([&] { return absl::InvalidArgumentError(report()); });
}

std::span<const Diagnostic> CheckResult::diagnostics() const {
  // The message is short enough to need no allocation.
  static const absl::NoDestructor<Diagnostic> kOutOfMemory(Diagnostic{.message = "out of memory"});
  if (isOutOfMemory()) return {kOutOfMemory.get(), 1};
  return diagnostics_;
}

const CompilationUnit& CheckResult::unit() const {
  if (!isOutOfMemory()) return *unit_;
  static const absl::NoDestructor<CompilationUnit> kEmpty;
  return *kEmpty;
}

std::string CheckResult::report(const RenderOptions& options) const {
  DiagnosticReport report(options);
  report.add(sources(), diagnostics(), name_);
  return report.str();
}

void CheckResult::addDiagnostics(const Diagnostics& more) {
  for (Diagnostic& diagnostic : foldMissingOperators(more.sorted())) {
    diagnostics_.push_back(std::move(diagnostic));
  }
  ok_ = ok_ && !more.hasErrors();
}

}  // namespace wick
