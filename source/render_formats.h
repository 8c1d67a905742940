#pragma once

// One diagnostic in each format. DiagnosticReport puts them together.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wick/source/diagnostic.h"
#include "wick/source/source.h"

namespace wick {

struct RenderInput {
  const SourceMap& sources;
  const Diagnostic& diagnostic;
  std::string_view fallback_name;
};

std::string_view severityName(Severity severity);

// The notes, and then the fix's description unless one of them says the same.
std::vector<Diagnostic::Note> notesWithFix(const Diagnostic& diagnostic);

std::string renderText(const RenderInput& input, bool color);
std::string renderConcise(const RenderInput& input, bool color);

// Each gives one JSON object, on one line.
std::string renderJson(const RenderInput& input);
std::string renderSarifResult(const RenderInput& input);

std::string joinJson(std::span<const std::string> objects);
// `notice`, unless it is empty, is a warning about the log itself.
std::string joinSarif(std::span<const std::string> results, std::string_view notice);

}  // namespace wick
