#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/api/environment.h"
#include "wick/tools/driver/driver.h"
#include "wick/tools/driver/options.h"
#include "wick/tools/driver/settings.h"

namespace wick::driver {

// What a script is compiled against.
struct Project {
  // The command line's, with the settings added.
  Options options;
  Environment environment;
};

// Makes each project once. Threads may share it.
class Projects {
 public:
  using Found = absl::StatusOr<std::shared_ptr<const Project>>;

  // `hooks` must outlive it.
  Projects(Options options, const DriverHooks& hooks);

  // What the command line alone asks for.
  Found withoutSettings();
  Found of(const std::string& script);
  // Reads the settings and the stubs again, through `read`, and sees any change in them.
  Found of(const std::string& script, const FileReader& read);

 private:
  struct Made {
    std::vector<std::string> texts;  // of its files
    Found project;
  };

  absl::StatusOr<std::string> readOnce(const std::string& path);
  Found make(const Settings& settings, const FileReader& read);

  Options options_;
  const DriverHooks& hooks_;
  std::mutex mutex_;
  std::map<std::string, absl::StatusOr<std::string>> texts_;
  std::map<std::string, Made> made_;  // by what their settings say
};

}  // namespace wick::driver
