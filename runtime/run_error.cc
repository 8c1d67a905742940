#include "wick/runtime/run_error.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "wick/source/render.h"
#include "wick/source/terminal_text.h"

namespace wick::runtime {
namespace {

// As in CPython, a frame that repeats is shown this many times.
constexpr size_t kRepeatsShown = 3;
// Of a longer traceback, only the two ends are shown.
constexpr size_t kFramesShownAtEachEnd = 50;

void appendFrame(std::string& out, const RunError::Frame& frame, const SourceMap& sources) {
  const Source* source = sources.find(frame.range);
  const std::string function = escapeForTerminal(frame.function);
  if (source == nullptr) return absl::StrAppend(&out, "  In ", function, "\n");
  absl::StrAppend(&out, "  File \"", escapeForTerminal(source->name()), "\", line ",
                  source->line(frame.range.begin), ", in ", function, "\n",
                  renderExcerpt(sources, frame.range));
  if (const std::optional<wick::Origin> origin = source->originOf(frame.range.begin)) {
    absl::StrAppend(&out, "    originally \"", escapeForTerminal(origin->file), "\", line ",
                    origin->line, ": ", escapeForTerminal(origin->text), "\n");
  }
}

}  // namespace

RunError RunError::outOfMemory() {
  return {.class_name = "MemoryError",
          .kind = ExceptionKind::MemoryError,
          .message = "out of memory",
          .is_limit = true};
}

std::string RunError::summary() const {
  return message.empty() ? class_name : absl::StrCat(class_name, ": ", message);
}

std::string RunError::traceback(const SourceMap& sources) const {
  std::string out;
  if (cause != nullptr) {
    out = cause->traceback(sources) +
          "\nThe above exception was the direct cause of the following exception:\n\n";
  }
  if (!frames.empty()) out += "Traceback (most recent call last):\n";
  if (omitted_frames != 0) absl::StrAppend(&out, "  [", omitted_frames, " more frames]\n");
  size_t shown = 0;
  for (size_t at = 0; at < frames.size();) {
    if (shown >= kFramesShownAtEachEnd && frames.size() - at > 2 * kFramesShownAtEachEnd) {
      const size_t skipped = frames.size() - at - kFramesShownAtEachEnd;
      absl::StrAppend(&out, "  [", skipped, " more frames]\n");
      at += skipped;
    }
    size_t repeats = 0;
    for (const Frame& frame = frames[at]; at < frames.size() && frames[at] == frame; ++at) {
      if (repeats++ < kRepeatsShown) appendFrame(out, frame, sources);
    }
    if (repeats > kRepeatsShown) {
      const size_t more = repeats - kRepeatsShown;
      absl::StrAppend(&out, "  [Previous line repeated ", more, " more time", more > 1 ? "s" : "",
                      "]\n");
    }
    ++shown;
  }
  for (const std::string_view line : absl::StrSplit(summary(), '\n')) {
    absl::StrAppend(&out, escapeForTerminal(line), "\n");
  }
  return out;
}

}  // namespace wick::runtime
