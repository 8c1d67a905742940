#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "wick/source/diagnostic.h"
#include "wick/source/source.h"
#include "wick/source/source_range.h"
#include "wick/source/terminal_text.h"  // IWYU pragma: export

namespace wick {

enum class DiagnosticFormat : uint8_t {
  Text,     // With excerpts, labels and notes.
  Concise,  // A line each: `file:line:column: error[code]: message`.
  Json,     // An array of objects.
  Sarif,    // A SARIF 2.1.0 log.
};

struct RenderOptions {
  DiagnosticFormat format = DiagnosticFormat::Text;
  // ANSI colours, for Text and Concise.
  bool color = false;
  // How many errors are shown, and apart from them how many warnings. 0 shows all.
  size_t max_diagnostics = 100;
};

// Renders the diagnostics of any number of compilations as one document.
class DiagnosticReport {
 public:
  explicit DiagnosticReport(RenderOptions options = {});
  DiagnosticReport(DiagnosticReport&&) noexcept;
  DiagnosticReport& operator=(DiagnosticReport&&) noexcept;
  ~DiagnosticReport();

  // Renders them in the given order, and keeps no reference to the arguments. A diagnostic that has
  // no range is put down to the file `fallback_name`.
  void add(const SourceMap& sources, std::span<const Diagnostic> diagnostics,
           std::string_view fallback_name = {});

  // How many were past the cap. Text and Concise end with a line that says so, and Sarif has a
  // notification. Json has no place for one.
  size_t omitted() const;
  // Such as "3 more errors".
  std::string describeOmitted() const;

  // The document, ending in a newline. With no diagnostics, Text and Concise are empty.
  std::string str() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// The report of a single compilation.
std::string renderDiagnostics(const SourceMap& sources, std::span<const Diagnostic> diagnostics,
                              const RenderOptions& options = {});

// `file:line:column`, safe for a terminal. Empty if the range is nowhere.
std::string renderLocation(const SourceMap& sources, SourceRange range);

// The first line of `range` without its indentation, and under it a line of carets, as in a Python
// traceback. Both lines begin with `indent` and end in a newline. Empty if the range is nowhere.
std::string renderExcerpt(const SourceMap& sources, SourceRange range,
                          std::string_view indent = "    ", bool color = false);

}  // namespace wick
