#include "wick/ide/analysis.h"

#include <type_traits>
#include <utility>

#include "wick/api/out_of_memory.h"
#include "wick/ide/checked_script.h"
#include "wick/ide/questions.h"

namespace wick::ide {
namespace {

template <typename Question, typename Answer = std::invoke_result_t<Question>>
Answer orElse(Question question, Answer otherwise = {}) {
  try {
    return question();
  } catch (...) {
    return otherwise;
  }
}

// For a question about the place at `position`.
template <typename Answer>
Answer askAt(CheckedScript& script, Position position, Answer (*find)(CheckedScript&, uint32_t)) {
  if (!script.wasParsed()) return {};
  return orElse([&] { return find(script, script.offsetOf(position)); });
}

}  // namespace

absl::StatusOr<Analysis> Analysis::of(const Frontend& frontend, Script script,
                                      const CheckOptions& options, Encoding encoding) {
  return internal::catchBadAlloc([&]() -> absl::StatusOr<Analysis> {
    CheckOptions whole = {.resolver = options.resolver,
                          .loader = options.loader,
                          .keep = Keep::Diagnostics,
                          .budget = options.budget,
                          .strict = options.strict};
    return Analysis(
        std::make_unique<CheckedScript>(frontend, std::move(script), std::move(whole), encoding));
  });
}

Analysis::Analysis(std::unique_ptr<CheckedScript> script) : script_(std::move(script)) {}
Analysis::Analysis(Analysis&&) noexcept = default;
Analysis& Analysis::operator=(Analysis&&) noexcept = default;
Analysis::~Analysis() = default;

std::vector<Problem> Analysis::problems() {
  return orElse([&] { return findProblems(*script_); });
}

std::optional<Hover> Analysis::hover(Position position) {
  return askAt(*script_, position, findHover);
}

Completions Analysis::complete(Position position) {
  return askAt(*script_, position, findCompletions);
}

std::optional<SignatureHelp> Analysis::signatureHelp(Position position) {
  return askAt(*script_, position, findSignatureHelp);
}

std::optional<Location> Analysis::definition(Position position) {
  return askAt(*script_, position, findDefinition);
}

std::optional<Target> Analysis::target(Position position) {
  return askAt(*script_, position, findTarget);
}

std::vector<Symbol> Analysis::symbols() {
  if (!script_->wasParsed()) return {};
  return orElse([&] { return findSymbols(*script_); });
}

std::vector<Hint> Analysis::hints(Range range) {
  if (!script_->wasParsed()) return {};
  return orElse([&] {
    return findHints(*script_, {script_->offsetOf(range.begin), script_->offsetOf(range.end)});
  });
}

std::vector<Reference> Analysis::references(const Target& target) {
  if (!script_->wasParsed()) return {};
  return orElse([&] { return findReferences(*script_, target); });
}

absl::StatusOr<std::vector<Range>> Analysis::rename(const Target& target, std::string_view name) {
  absl::StatusOr<std::vector<Range>> unread = absl::InternalError("the script can't be searched");
  if (!script_->wasParsed()) return unread;
  return orElse([&] { return findRenamed(*script_, target, name); }, std::move(unread));
}

std::optional<std::string_view> Analysis::textOf(std::string_view file) const {
  const SourceMap& sources = script_->result().sources();
  for (size_t i = 0; i < sources.size(); ++i) {
    if (sources[i].name() == file) return sources[i].text();
  }
  return std::nullopt;
}

}  // namespace wick::ide
