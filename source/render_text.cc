// The formats for people. All text from a script passes through escapeForTerminal.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/render.h"
#include "wick/source/render_formats.h"
#include "wick/source/source.h"
#include "wick/source/source_range.h"
#include "wick/source/terminal_text.h"

namespace wick {
namespace {

// A longer line is cut to this many bytes, of which some come before the fault.
constexpr uint32_t kMaxLineBytes = 160;
constexpr uint32_t kBytesBeforeFault = 60;
// Of a range with more lines, the last and the first few are shown.
constexpr uint32_t kMaxRangeLines = 4;

constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kRed = "\x1b[1;31m";
constexpr std::string_view kYellow = "\x1b[1;33m";
constexpr std::string_view kBlue = "\x1b[1;34m";

std::string paint(bool color, std::string_view style, std::string_view text) {
  return color ? absl::StrCat(style, text, "\x1b[0m") : std::string(text);
}

std::string_view styleOf(Severity severity) { return severity == Severity::Error ? kRed : kYellow; }

std::string heading(const Diagnostic& diagnostic, bool color) {
  const std::string title =
      absl::StrCat(severityName(diagnostic.severity), "[", codeName(diagnostic.code), "]");
  return paint(color, styleOf(diagnostic.severity), title) +
         paint(color, kBold, ": " + escapeForTerminal(diagnostic.message));
}

std::string locationOf(const RenderInput& input) {
  const std::string location = renderLocation(input.sources, input.diagnostic.range);
  return location.empty() ? escapeForTerminal(input.fallback_name) : location;
}

SourceRange withoutIndentation(const Source& source, SourceRange line) {
  const size_t blanks = source.text(line).find_first_not_of(" \t\f");
  return {line.begin + static_cast<uint32_t>(std::min<size_t>(blanks, line.size())), line.end};
}

// The part of a line that is shown.
class LineWindow {
 public:
  LineWindow(const Source& source, SourceRange line, uint32_t fault)
      : source_(&source), line_(line), shown_(line) {
    if (line.size() <= kMaxLineBytes) return;
    if (fault > line.begin + kBytesBeforeFault) {
      shown_.begin = characterStart(std::min(fault, line.end) - kBytesBeforeFault);
    }
    shown_.end = characterStart(std::min(line.end, shown_.begin + kMaxLineBytes));
  }

  bool shows(uint32_t offset) const {
    return offset >= shown_.begin && (offset < shown_.end || shown_.end == line_.end);
  }

  std::string text() const { return textUpTo(shown_.end) + (shown_.end < line_.end ? "..." : ""); }

  // The columns before `range`, and those that it takes up. An empty range takes one.
  size_t columnOf(SourceRange range) const { return terminalWidth(textUpTo(range.begin)); }
  size_t widthOf(SourceRange range) const {
    return std::max(terminalWidth(textUpTo(range.end)), columnOf(range) + 1) - columnOf(range);
  }

 private:
  uint32_t characterStart(uint32_t offset) const {
    const auto is_continuation = [this](uint32_t at) {
      return at < line_.end && (source_->text()[at - source_->base()] & 0xC0) == 0x80;
    };
    for (int i = 0; i < 3 && offset > line_.begin && is_continuation(offset); ++i) --offset;
    return offset;
  }

  std::string textUpTo(uint32_t end) const {
    const std::string_view text = source_->text({shown_.begin, std::min(end, shown_.end)});
    return (shown_.begin > line_.begin ? "..." : "") +
           escapeForTerminal(absl::StrReplaceAll(text, {{"\t", "    "}}));
  }

  const Source* source_;
  SourceRange line_;
  SourceRange shown_;
};

// The part of a range that lies in one line.
struct Underline {
  const Source* source;
  uint32_t line;
  SourceRange range;
  std::string_view caption;
  bool is_primary;
};

class TextRenderer {
 public:
  TextRenderer(const RenderInput& input, bool color) : input_(input), color_(color) {}

  std::string render() {
    collectUnderlines();
    out_ = heading(input_.diagnostic, color_) + '\n';
    if (const std::string location = locationOf(input_); !location.empty()) {
      absl::StrAppend(&out_, margin_, paint(color_, kBlue, "--> "), location, "\n");
    }
    writeExcerpts();
    for (const Diagnostic::Note& note : notesWithFix(input_.diagnostic)) notes_.push_back(note);
    if (!notes_.empty() && !underlines_.empty()) writeRow("", "");
    for (const Diagnostic::Note& note : notes_) writeNote(note);
    return out_;
  }

 private:
  void collectUnderlines() {
    const Diagnostic& diagnostic = input_.diagnostic;
    const auto caption =
        std::ranges::find(diagnostic.labels, diagnostic.range, &Diagnostic::Label::range);
    addUnderlines(diagnostic.range,
                  caption == diagnostic.labels.end() ? std::string_view() : caption->text, true);
    for (auto label = diagnostic.labels.begin(); label != diagnostic.labels.end(); ++label) {
      if (label != caption) addUnderlines(label->range, label->text, false);
    }

    const Source* const primary = input_.sources.find(diagnostic.range);
    std::ranges::stable_sort(underlines_, {}, [primary](const Underline& each) {
      return std::tuple(each.source != primary, each.source->base(), each.line, !each.is_primary,
                        each.range.begin);
    });
    uint32_t last_line = 1;
    for (const Underline& underline : underlines_) last_line = std::max(last_line, underline.line);
    margin_.assign(absl::StrCat(last_line).size(), ' ');
  }

  void addUnderlines(SourceRange range, std::string_view caption, bool is_primary) {
    const Source* const source = input_.sources.find(range);
    if (source == nullptr) {
      if (!caption.empty()) notes_.push_back({std::string(caption)});
      return;
    }
    const uint32_t first = source->line(range.begin);
    const uint32_t last = range.end > range.begin ? source->line(range.end - 1) : first;
    for (uint32_t line = first; line <= last; ++line) {
      if (line == first + 2 && last - first >= kMaxRangeLines) line = last;
      const SourceRange whole = withoutIndentation(*source, source->lineRange(line));
      if (whole.size() == 0 && line != first && line != last) continue;
      const SourceRange part{line == first ? range.begin : whole.begin,
                             std::min(range.end, whole.end)};
      underlines_.push_back({source, line, part, line == last ? caption : "", is_primary});
    }
  }

  void writeExcerpts() {
    const Source* const primary = input_.sources.find(input_.diagnostic.range);
    for (size_t i = 0; i < underlines_.size();) {
      const Underline& first = underlines_[i];
      const Source& source = *first.source;
      if (i == 0 || underlines_[i - 1].source != &source) {
        if (&source != primary) {
          if (i != 0) writeRow("", "");
          absl::StrAppend(&out_, margin_, paint(color_, kBlue, "::: "),
                          renderLocation(input_.sources, first.range), "\n");
        }
        writeRow("", "");
      } else {
        writeGap(source, underlines_[i - 1].line, first.line);
      }

      const LineWindow window(source, source.lineRange(first.line), first.range.begin);
      writeRow(absl::StrCat(first.line), window.text());
      do {
        writeUnderline(window, underlines_[i++]);
      } while (i < underlines_.size() && underlines_[i].source == &source &&
               underlines_[i].line == first.line && window.shows(underlines_[i].range.begin));
    }
  }

  // What lies between two lines that are shown. A single line takes no more room than dots.
  void writeGap(const Source& source, uint32_t above, uint32_t below) {
    if (below == above + 2) {
      writeRow(absl::StrCat(above + 1), LineWindow(source, source.lineRange(above + 1), 0).text());
    } else if (below > above + 2) {
      absl::StrAppend(&out_, paint(color_, kBlue, "..."), "\n");
    }
  }

  void writeUnderline(const LineWindow& window, const Underline& underline) {
    std::string marks(window.widthOf(underline.range), underline.is_primary ? '^' : '-');
    if (!underline.caption.empty()) marks += ' ' + escapeForTerminal(underline.caption);
    const std::string_view style =
        underline.is_primary ? styleOf(input_.diagnostic.severity) : kBlue;
    writeRow("", std::string(window.columnOf(underline.range), ' ') + paint(color_, style, marks));
  }

  void writeRow(std::string_view number, std::string_view text) {
    const std::string gutter = absl::StrCat(margin_.substr(number.size()), number, " |");
    absl::StrAppend(&out_, paint(color_, kBlue, gutter), text.empty() ? "" : " ", text, "\n");
  }

  void writeNote(const Diagnostic::Note& note) {
    std::string lead =
        paint(color_, kBlue, " = ") + paint(color_, kBold, note.is_help ? "help" : "note") + ": ";
    for (const std::string_view line : absl::StrSplit(note.text, '\n')) {
      absl::StrAppend(&out_, margin_, lead, escapeForTerminal(line), "\n");
      lead.assign(std::string_view(" = note: ").size(), ' ');
    }
  }

  const RenderInput& input_;
  bool color_;
  std::vector<Underline> underlines_;
  std::vector<Diagnostic::Note> notes_;
  std::string margin_;  // As wide as the largest line number.
  std::string out_;
};

}  // namespace

std::string renderText(const RenderInput& input, bool color) {
  return TextRenderer(input, color).render();
}

std::string renderConcise(const RenderInput& input, bool color) {
  const std::string location = locationOf(input);
  return absl::StrCat(location, location.empty() ? "" : ": ", heading(input.diagnostic, color),
                      "\n");
}

std::string renderLocation(const SourceMap& sources, SourceRange range) {
  const Source* const source = sources.find(range);
  if (source == nullptr) return {};
  const LineColumn position = source->lineColumn(range.begin);
  return absl::StrCat(escapeForTerminal(source->name()), ":", position.line, ":", position.column);
}

std::string renderExcerpt(const SourceMap& sources, SourceRange range, std::string_view indent,
                          bool color) {
  const Source* const source = sources.find(range);
  if (source == nullptr) return {};
  const SourceRange line = source->lineRange(source->line(range.begin));
  const LineWindow window(*source, withoutIndentation(*source, line), range.begin);
  return absl::StrCat(indent, window.text(), "\n", indent, std::string(window.columnOf(range), ' '),
                      paint(color, kRed, std::string(window.widthOf(range), '^')), "\n");
}

}  // namespace wick
