#include "wick/source/render.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "wick/source/diagnostic.h"
#include "wick/source/render_formats.h"
#include "wick/source/source.h"

namespace wick {
namespace {

std::string renderOne(const RenderInput& input, const RenderOptions& options) {
  switch (options.format) {
    case DiagnosticFormat::Text:
      return renderText(input, options.color);
    case DiagnosticFormat::Concise:
      return renderConcise(input, options.color);
    case DiagnosticFormat::Json:
      return renderJson(input);
    case DiagnosticFormat::Sarif:
      return renderSarifResult(input);
  }
  return {};
}

struct Tally {
  size_t shown = 0;
  size_t omitted = 0;
};

}  // namespace

std::string_view severityName(Severity severity) {
  return severity == Severity::Error ? "error" : "warning";
}

std::vector<Diagnostic::Note> notesWithFix(const Diagnostic& diagnostic) {
  std::vector<Diagnostic::Note> notes = diagnostic.notes;
  if (const auto& fix = diagnostic.suggested_fix;
      fix && !fix->description.empty() &&
      std::ranges::find(notes, fix->description, &Diagnostic::Note::text) == notes.end()) {
    notes.push_back({fix->description, /*is_help=*/true});
  }
  std::ranges::stable_partition(notes, [](const Diagnostic::Note& note) { return !note.is_help; });
  return notes;
}

struct DiagnosticReport::State {
  RenderOptions options;
  std::vector<std::string> entries;
  Tally errors;
  Tally warnings;
};

DiagnosticReport::DiagnosticReport(RenderOptions options) : state_(std::make_unique<State>()) {
  state_->options = options;
}

DiagnosticReport::DiagnosticReport(DiagnosticReport&&) noexcept = default;
DiagnosticReport& DiagnosticReport::operator=(DiagnosticReport&&) noexcept = default;
DiagnosticReport::~DiagnosticReport() = default;

void DiagnosticReport::add(const SourceMap& sources, std::span<const Diagnostic> diagnostics,
                           std::string_view fallback_name) {
  const size_t cap = state_->options.max_diagnostics;
  for (const Diagnostic& diagnostic : diagnostics) {
    Tally& tally = diagnostic.severity == Severity::Error ? state_->errors : state_->warnings;
    if (cap != 0 && tally.shown == cap) {
      ++tally.omitted;
    } else {
      ++tally.shown;
      state_->entries.push_back(renderOne({sources, diagnostic, fallback_name}, state_->options));
    }
  }
}

size_t DiagnosticReport::omitted() const {
  return state_->errors.omitted + state_->warnings.omitted;
}

std::string DiagnosticReport::describeOmitted() const {
  const std::string_view noun = state_->warnings.omitted == 0 ? "error"
                                : state_->errors.omitted == 0 ? "warning"
                                                              : "diagnostic";
  return absl::StrCat(omitted(), " more ", noun, omitted() == 1 ? "" : "s");
}

std::string DiagnosticReport::str() const {
  const DiagnosticFormat format = state_->options.format;
  if (format == DiagnosticFormat::Json) return joinJson(state_->entries);
  if (format == DiagnosticFormat::Sarif) {
    return joinSarif(
        state_->entries,
        omitted() != 0 ? absl::StrCat("This log leaves out ", describeOmitted(), ".") : "");
  }

  const std::string_view separator = format == DiagnosticFormat::Text ? "\n" : "";
  std::string out = absl::StrJoin(state_->entries, separator);
  if (omitted() != 0) absl::StrAppend(&out, separator, "... and ", describeOmitted(), "\n");
  return out;
}

std::string renderDiagnostics(const SourceMap& sources, std::span<const Diagnostic> diagnostics,
                              const RenderOptions& options) {
  DiagnosticReport report(options);
  report.add(sources, diagnostics);
  return report.str();
}

}  // namespace wick
