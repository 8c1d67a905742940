#include "wick/fuzz/promises.h"

#include <cstdlib>
#include <iostream>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "nlohmann/json.hpp"
#include "wick/ir/verifier.h"
#include "wick/source/render.h"

namespace wick::fuzz {
namespace {

constexpr Limits kSmallLimits = {.steps = 5000, .memory = 1 << 20, .depth = 200};

void requireSafeForTerminal(std::string_view text) {
  for (const std::string_view line : absl::StrSplit(text, '\n')) {
    require(escapeForTerminal(line) == line, "reports are safe for a terminal", line);
  }
}

// What the call prints and how it ends. Nothing if that depends on how it was compiled.
std::optional<std::string> outcomeOf(const CompileResult& compiled, const Call& call) {
  requireSoundDiagnostics(compiled.sources(), compiled.diagnostics());
  if (!compiled.ok()) return std::nullopt;
  std::string outcome;
  const auto print = [&](std::string_view text) {
    outcome += text;
    return absl::OkStatus();
  };
  Instance instance(*compiled.program(), {.limits = kSmallLimits, .print = print});
  const absl::StatusOr<std::string> result = call(instance);
  if (result.ok()) return outcome + *result;
  if (Instance::wasRaised(result.status())) {
    requireSafeForTerminal(instance.traceback());
    const RunError& error = instance.error();
    if (error.is_limit || error.kind == ExceptionKind::RecursionError) return std::nullopt;
  }
  return absl::StrCat(outcome, result.status().message());
}

}  // namespace

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (holds) return;
  std::cerr << "broken promise: " << promise << "\n" << escapeForTerminal(evidence) << "\n";
  std::abort();
}

void requireSoundDiagnostics(const SourceMap& sources, std::span<const Diagnostic> diagnostics) {
  if (diagnostics.empty()) return;
  for (const Diagnostic& diagnostic : diagnostics) {
    const SourceRange range = diagnostic.range;
    const Source* source = sources.find(range);
    require(source == nullptr || (range.begin <= range.end && source->contains(range.end)),
            "a diagnostic lies within one source", diagnostic.message);
  }
  RenderOptions options = {.max_diagnostics = 3};
  requireSafeForTerminal(renderDiagnostics(sources, diagnostics, options));
  options.format = DiagnosticFormat::Json;
  const std::string json = renderDiagnostics(sources, diagnostics, options);
  require(nlohmann::json::accept(json), "a report in JSON is valid", json);
}

void requireSoundResult(const CheckResult& checked) {
  requireSoundDiagnostics(checked.sources(), checked.diagnostics());
  if (!checked.ok()) return;
  const absl::Status verified = verify(checked.unit());
  require(verified.ok(), "what checks passes the verifier", verified.message());
}

void requireSameRuns(const Environment& environment, const CheckResult& checked, const Call& call) {
  const auto run = [&](bool optimize) {
    const LinkOptions options = {.optimize = optimize, .allow_missing_operators = true};
    return outcomeOf(environment.link(checked, options), call);
  };
  const std::optional<std::string> plain = run(false);
  const std::optional<std::string> optimized = run(true);
  // An object without `__repr__` is shown with its address.
  if (!plain || !optimized || absl::StrContains(*plain, "at 0x")) return;
  require(plain == optimized, "the optimiser changes no result",
          absl::StrCat(*plain, " became ", *optimized));
}

}  // namespace wick::fuzz
