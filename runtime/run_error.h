#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wick/source/source.h"
#include "wick/source/source_range.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {

// Why a call failed: an exception that the script didn't catch, or a limit that it passed. It is
// independent of the instance.
struct RunError {
  struct Frame {
    std::string function;
    SourceRange range;  // in the sources of the program's unit

    friend bool operator==(const Frame&, const Frame&) = default;
  };

  // For when the process has no memory left. Making it allocates nothing.
  static RunError outOfMemory();

  // "ValueError: text", or the name alone if there is no text.
  std::string summary() const;
  // A traceback as Python prints it, which ends with the summary and a newline.
  std::string traceback(const SourceMap& sources) const;

  std::string class_name;
  // The class itself if it is builtin, or else the nearest base that is.
  ExceptionKind kind = ExceptionKind::Exception;
  // What `str` gives for the exception.
  std::string message;
  // The outermost call first.
  std::vector<Frame> frames;
  // How many outer calls are left out, because the limit on memory had no room for them.
  size_t omitted_frames = 0;
  // Whether it is a limit on steps, memory or time, or a cancellation, which no script can catch.
  bool is_limit = false;
  // Of a SystemExit whose argument is an int, or 0 if that is None or left out.
  std::optional<int64_t> exit_status;
  // What it was raised `from`, if anything.
  std::shared_ptr<const RunError> cause;
};

}  // namespace wick::runtime
