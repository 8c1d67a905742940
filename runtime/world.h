#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace wick::runtime {

// How local time stands to UTC at some moment.
struct LocalZone {
  std::chrono::seconds offset = {};
  std::string name = "UTC";
  bool is_daylight_saving = false;
};

// All that the standard modules can learn of what is outside their instance. Each part may be left
// out. A function that fails or throws raises OSError in the script.
struct World {
  // The process's clocks, time zone and entropy. It has no arguments and no streams.
  static World system();

  // `sys.argv`.
  std::vector<std::string> arguments;
  // The next line of `sys.stdin` with its newline, or "" at the end. Without it, there is no input.
  std::function<absl::StatusOr<std::string>()> read_line;
  // Takes what goes to `sys.stderr`. Without it, that is dropped.
  std::function<absl::Status(std::string_view text)> write_error;

  // Without one of these three, what needs it raises OSError.
  std::function<std::chrono::system_clock::time_point()> wall_clock;
  std::function<std::chrono::steady_clock::time_point()> steady_clock;
  // A long `time.sleep` comes in short parts, between which the limits are looked at.
  std::function<void(std::chrono::nanoseconds)> sleep;
  // Without it, local time is UTC.
  std::function<LocalZone(std::chrono::sys_seconds)> local_zone;

  // Seeds each generator of `random` that the script doesn't. Without it, using one raises OSError.
  std::function<uint64_t()> seed;
};

}  // namespace wick::runtime
