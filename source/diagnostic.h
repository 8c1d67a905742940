#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"

namespace wick {

enum class Severity : uint8_t { Error, Warning };

// One mistake. Its ranges mean something only together with the compilation's SourceMap.
struct Diagnostic {
  // Text under a piece of source. A label with the diagnostic's own range captions that underline.
  struct Label {
    SourceRange range;
    std::string text;
  };

  struct Note {
    std::string text;
    bool is_help = false;
  };

  // An edit that cures the mistake. An empty range inserts; an empty replacement deletes.
  struct Fix {
    SourceRange range;
    std::string replacement;
    std::string description;
  };

  Severity severity = Severity::Error;
  Code code = Code::HostError;
  SourceRange range;
  std::string message;
  std::vector<Label> labels = {};
  std::vector<Note> notes = {};
  std::optional<Fix> suggested_fix = {};

  [[gnu::cold]] Diagnostic& label(SourceRange where, std::string text);
  // Says why.
  [[gnu::cold]] Diagnostic& note(std::string text);
  // Says what to type.
  [[gnu::cold]] Diagnostic& help(std::string text);
  // The description is shown as help, unless a note already has the same text.
  [[gnu::cold]] Diagnostic& fix(SourceRange where, std::string replacement,
                                std::string description);
};

// Collects the diagnostics of one compilation. A reference that it returns is valid until the next
// diagnostic is added. Reporting is marked cold, so that the compiler moves the wording of messages
// out of the way of the code that runs for a correct script.
class Diagnostics {
 public:
  [[gnu::cold]] Diagnostic& error(Code code, SourceRange range, std::string message);
  [[gnu::cold]] Diagnostic& warning(Code code, SourceRange range, std::string message);
  Diagnostic& add(Diagnostic diagnostic);

  size_t size() const { return diagnostics_.size(); }
  bool empty() const { return diagnostics_.empty(); }
  size_t errorCount() const { return error_count_; }
  bool hasErrors() const { return error_count_ != 0; }

  // Discards all but the first `size`, as after a trial pass.
  void truncate(size_t size);
  // Removes and returns all but the first `size`.
  std::vector<Diagnostic> takeFrom(size_t size);

  // In the order in which they were added.
  std::span<const Diagnostic> all() const { return diagnostics_; }
  // In source order, without repeats of one code at one range. Those with no range come first, and
  // are repeats only if their messages are equal too.
  std::vector<Diagnostic> sorted() const;

 private:
  std::vector<Diagnostic> diagnostics_;
  size_t error_count_ = 0;
};

}  // namespace wick
