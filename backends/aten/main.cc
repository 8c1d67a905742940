#include <string>
#include <vector>

#include "absl/status/status.h"
#include "wick/backends/aten/backend.h"
#include "wick/tools/driver/driver.h"

int main(int argc, char** argv) {
  wick::aten::BackendOptions options;
  std::vector<std::string> libraries;
  const wick::DriverHooks hooks = {
      .name = "wick-aten",
      .options = {{"--library", "FILE", "Load a shared library of custom operators",
                   [&](const std::string& path) { libraries.push_back(path); }},
                  {"--allow-files", "", "Allow operators that read or write files",
                   [&](const std::string& value) { options.allow_files = value == "true"; }}},
      .configure = [&](wick::EnvironmentBuilder& builder) {
        for (const std::string& path : libraries) {
          if (absl::Status status = wick::aten::loadOperatorLibrary(path); !status.ok()) {
            return status;
          }
        }
        wick::aten::install(builder, options);
        return absl::OkStatus();
      }};
  return wick::driverMain(argc, argv, hooks);
}
