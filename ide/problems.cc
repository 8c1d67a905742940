#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/module/module.h"
#include "wick/ide/entity.h"
#include "wick/ide/questions.h"
#include "wick/source/render_formats.h"

namespace wick::ide {
namespace {

// What in the script leads to a mistake in `other`: a use, or else an import. Nowhere if none does.
SourceRange wayTo(CheckedScript& script, const Diagnostic& diagnostic, const Source* other) {
  for (const Diagnostic::Label& label : diagnostic.labels) {
    if (script.source().contains(label.range.begin)) return label.range;
  }
  for (const ast::Stmt* statement : script.module().ast().body()) {
    if (!statement->is<ast::Import>() && !statement->is<ast::ImportFrom>()) continue;
    const auto modules = check::scriptsImportedBy(script.module(), *statement);
    if (modules && std::ranges::any_of(*modules, [&](const check::Module* module) {
          return &module->ast().source() == other;
        })) {
      return statement->range;
    }
  }
  return {};
}

Problem problemFor(CheckedScript& script, const Diagnostic& diagnostic) {
  Problem problem = {.severity = diagnostic.severity,
                     .code = diagnostic.code,
                     .message = diagnostic.message,
                     .notes = notesWithFix(diagnostic)};
  const SourceMap& sources = script.result().sources();
  const Source* source = sources.find(diagnostic.range);
  if (source == nullptr) return problem;

  SourceRange range = diagnostic.range;
  if (source != &script.source()) {
    problem.labels.push_back({script.locationOf(range), diagnostic.message});
    const std::string_view file = source->name();
    problem.message = absl::StrCat("in ", file.substr(file.rfind('/') + 1), ", line ",
                                   source->line(range.begin), ": ", diagnostic.message);
    range = wayTo(script, diagnostic, source);
  }
  if (range.valid()) problem.range = script.rangeOf(range);
  for (const Diagnostic::Label& label : diagnostic.labels) {
    if (sources.find(label.range) != nullptr)
      problem.labels.push_back({script.locationOf(label.range), label.text});
  }
  const auto& fix = diagnostic.suggested_fix;
  if (fix && script.source().contains(fix->range.begin)) {
    problem.fix = {script.rangeOf(fix->range), script.source().withOwnNewlines(fix->replacement),
                   fix->description};
  }
  return problem;
}

}  // namespace

std::vector<Problem> findProblems(CheckedScript& script) {
  std::vector<Problem> problems;
  for (const Diagnostic& diagnostic : script.result().diagnostics())
    problems.push_back(problemFor(script, diagnostic));
  return problems;
}

}  // namespace wick::ide
