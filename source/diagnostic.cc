#include "wick/source/diagnostic.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"

namespace wick {

Diagnostic& Diagnostic::label(SourceRange where, std::string text) {
  labels.push_back({where, std::move(text)});
  return *this;
}

Diagnostic& Diagnostic::note(std::string text) {
  notes.push_back({std::move(text), /*is_help=*/false});
  return *this;
}

Diagnostic& Diagnostic::help(std::string text) {
  notes.push_back({std::move(text), /*is_help=*/true});
  return *this;
}

Diagnostic& Diagnostic::fix(SourceRange where, std::string replacement, std::string description) {
  suggested_fix = Fix{where, std::move(replacement), std::move(description)};
  return *this;
}

Diagnostic& Diagnostics::error(Code code, SourceRange range, std::string message) {
  return add({Severity::Error, code, range, std::move(message)});
}

Diagnostic& Diagnostics::warning(Code code, SourceRange range, std::string message) {
  return add({Severity::Warning, code, range, std::move(message)});
}

Diagnostic& Diagnostics::add(Diagnostic diagnostic) {
  if (diagnostic.severity == Severity::Error) ++error_count_;
  return diagnostics_.emplace_back(std::move(diagnostic));
}

void Diagnostics::truncate(size_t size) {
  while (diagnostics_.size() > size) {
    if (diagnostics_.back().severity == Severity::Error) --error_count_;
    diagnostics_.pop_back();
  }
}

std::vector<Diagnostic> Diagnostics::takeFrom(size_t size) {
  if (size >= diagnostics_.size()) return {};
  std::vector<Diagnostic> taken(
      std::make_move_iterator(diagnostics_.begin() + static_cast<std::ptrdiff_t>(size)),
      std::make_move_iterator(diagnostics_.end()));
  truncate(size);
  return taken;
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::set<std::tuple<uint32_t, uint32_t, Severity, Code, std::string_view>> seen;
  std::vector<Diagnostic> result;
  for (const Diagnostic& diagnostic : diagnostics_) {
    const SourceRange range = diagnostic.range;
    const std::string_view message = range.valid() ? std::string_view() : diagnostic.message;
    if (seen.emplace(range.begin, range.end, diagnostic.severity, diagnostic.code, message)
            .second) {
      result.push_back(diagnostic);
    }
  }
  std::ranges::stable_sort(result, {}, [](const Diagnostic& each) { return each.range.begin; });
  return result;
}

}  // namespace wick
