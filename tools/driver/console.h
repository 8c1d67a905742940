#pragma once

#include <string>
#include <string_view>

#include "wick/source/render.h"
#include "wick/tools/driver/options.h"

namespace wick::driver {

// Standard output, which is buffered, and standard error. What goes to the two stays in order.
class Console {
 public:
  Console(std::string program, const Options& options);

  void write(std::string_view text);
  void flush();
  // Whether some output has been lost. finish() says why.
  bool failed() const { return write_errno_ != 0; }
  void writeError(std::string_view text);

  // The driver's own messages. They may hold anything: they are escaped for the terminal.
  void error(std::string_view message) { say("error", "\x1b[1;31m", message); }
  void warning(std::string_view message) { say("warning", "\x1b[1;33m", message); }
  void hint(std::string_view message) { say("help", "\x1b[1;36m", message); }

  const RenderOptions& renderOptions() const { return render_options_; }
  // Whether the format is one for programs, which goes to standard output.
  bool isStructured() const;
  void writeReport(const DiagnosticReport& report);

  // Whether a person is likely to be reading standard error.
  bool isTerminal() const { return is_terminal_; }
  // On a terminal, replaces the line of progress. Any other output erases it.
  void showProgress(std::string_view line);

  // Flushes. False, after saying why, if any output was lost.
  bool finish();

 private:
  void say(std::string_view label, std::string_view color, std::string_view message);

  void eraseProgress();

  std::string program_;
  bool is_terminal_;
  RenderOptions render_options_;
  bool progress_is_shown_ = false;
  int write_errno_ = 0;
};

}  // namespace wick::driver
