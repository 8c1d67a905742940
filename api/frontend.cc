#include "wick/api/frontend.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/api/check_session.h"
#include "wick/api/out_of_memory.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source.h"

namespace wick {
namespace {

// The first error, with its notes on lines of their own.
absl::Status firstError(std::span<const Diagnostic> diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity != Severity::Error) continue;
    std::string text = diagnostic.message;
    for (const Diagnostic::Note& note : diagnostic.notes) absl::StrAppend(&text, "\n", note.text);
    return absl::InvalidArgumentError(text);
  }
  return absl::OkStatus();
}

absl::Status requireOneExpression(std::string_view text) {
  SourceMap sources;
  const absl::StatusOr<const Source*> source = sources.add("<annotation>", std::string(text));
  if (!source.ok()) return source.status();
  Diagnostics diagnostics;
  parseExpression(**source, diagnostics);
  return firstError(diagnostics.all());
}

}  // namespace

Frontend::Frontend(FrontendOptions options)
    : options_(std::make_shared<const FrontendOptions>(std::move(options))) {}

CheckResult Frontend::check(Script script, const CheckOptions& options) const {
  std::optional<StatementSet> left_out;
  if (!options.definitions.empty() || options.scripted || options.expression) {
    // Only compiling the top level shows which of its statements can't be compiled.
    CheckResult first = CheckSession::run(*this, options, script.name, [&](CheckSession& session) {
      return session.check(script, &left_out);
    });
    if (!left_out) return first;
  }
  return CheckSession::run(*this, options, script.name, [&](CheckSession& session) {
    if (left_out) session.leaveOut(*std::move(left_out));
    return session.check(std::move(script));
  });
}

absl::StatusOr<TypePtr> Frontend::parseType(std::string_view annotation) const {
  return internal::catchBadAlloc([&]() -> absl::StatusOr<TypePtr> {
    annotation = absl::StripAsciiWhitespace(annotation);
    if (absl::Status status = requireOneExpression(annotation); !status.ok()) return status;
    const CheckResult result = check(absl::StrCat("def _(value: (", annotation, "\n)): pass\n"));
    if (result.isOutOfMemory()) return result.status();
    if (!result.ok()) return firstError(result.diagnostics());
    return result.functions().front()->schema()->arguments().front().type();
  });
}

const OperatorRegistry& Frontend::operators() const {
  return options_->operators ? *options_->operators : OperatorRegistry::builtin();
}

}  // namespace wick
