#include "wick/tools/driver/console.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace wick::driver {
namespace {

std::string_view environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

void toStandardError(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

Console::Console(std::string program, const Options& options)
    : program_(std::move(program)),
      is_terminal_(isatty(STDERR_FILENO) != 0 && environmentVariable("TERM") != "dumb") {
  const bool automatic = is_terminal_ && environmentVariable("NO_COLOR").empty();
  render_options_ = {.format = options.format,
                     .color = options.color == ColorChoice::Auto
                                  ? automatic
                                  : options.color == ColorChoice::Always,
                     .max_diagnostics = options.max_errors};
}

void Console::write(std::string_view text) {
  eraseProgress();
  if (write_errno_ == 0 && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    write_errno_ = errno;
  }
}

void Console::writeError(std::string_view text) {
  eraseProgress();
  flush();
  toStandardError(text);
}

void Console::say(std::string_view label, std::string_view color, std::string_view message) {
  std::string text =
      render_options_.color ? absl::StrCat(color, label, "\x1b[0m:") : absl::StrCat(label, ":");
  std::string_view indent = " ";
  for (const std::string_view line : absl::StrSplit(message, '\n')) {
    absl::StrAppend(&text, std::exchange(indent, "  "), escapeForTerminal(line), "\n");
  }
  writeError(absl::StrCat(program_, ": ", text));
}

bool Console::isStructured() const {
  return render_options_.format == DiagnosticFormat::Json ||
         render_options_.format == DiagnosticFormat::Sarif;
}

void Console::writeReport(const DiagnosticReport& report) {
  if (!isStructured()) return writeError(report.str());
  write(report.str());
  if (report.omitted() != 0) {
    warning(absl::StrCat("the report leaves out ", report.describeOmitted(),
                         "; `--max-errors 0` shows all"));
  }
}

void Console::showProgress(std::string_view line) {
  if (!is_terminal_) return;
  toStandardError(absl::StrCat("\r\x1b[K", line));
  progress_is_shown_ = true;
}

void Console::eraseProgress() {
  if (std::exchange(progress_is_shown_, false)) toStandardError("\r\x1b[K");
}

void Console::flush() {
  if (write_errno_ == 0 && std::fflush(stdout) != 0) write_errno_ = errno;
}

bool Console::finish() {
  eraseProgress();
  flush();
  if (write_errno_ == 0) return true;
  error(absl::StrCat("can't write to standard output: ",
                     std::generic_category().message(write_errno_)));
  return false;
}

}  // namespace wick::driver
