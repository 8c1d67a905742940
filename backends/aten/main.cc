#include <c10/core/GradMode.h>

#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/backends/aten/backend.h"
#include "wick/tools/driver/driver.h"

namespace {

// The options that this driver adds to `wick`'s.
struct BackendFlags {
  wick::aten::BackendOptions backend;
  std::vector<std::string> libraries;
  std::vector<std::string> inputs;
  bool no_grad = false;
};

absl::Status bindInput(const std::string& input, wick::EnvironmentBuilder& builder) {
  const size_t equals = input.find('=');
  if (equals == std::string::npos) {
    return absl::InvalidArgumentError(absl::StrCat("`--input` takes NAME=FILE, not `", input, "`"));
  }
  absl::StatusOr<wick::IValue> value = wick::aten::readTensors(input.substr(equals + 1));
  if (!value.ok()) return value.status();
  builder.constant(input.substr(0, equals), *std::move(value));
  return absl::OkStatus();
}

absl::Status configure(const BackendFlags& flags, wick::EnvironmentBuilder& builder) {
  for (const std::string& path : flags.libraries) {
    if (absl::Status status = wick::aten::loadOperatorLibrary(path); !status.ok()) return status;
  }
  for (const std::string& input : flags.inputs) {
    if (absl::Status status = bindInput(input, builder); !status.ok()) return status;
  }
  if (flags.no_grad) c10::GradMode::set_enabled(false);
  wick::aten::install(builder, flags.backend);
  return absl::OkStatus();
}

}  // namespace

int main(int argc, char** argv) {
  BackendFlags flags;
  wick::DriverHooks hooks = {.name = "wick-aten"};
  const auto write_result_to = [&](const std::string& path) {
    hooks.take_result = [path](const wick::IValue& result) {
      return wick::aten::writeTensors(path, result);
    };
  };
  hooks.options = {
      {"--input", "NAME=FILE", "Let NAME stand for what a .npy or .safetensors file holds",
       [&](const std::string& input) { flags.inputs.push_back(input); }},
      {"--output", "FILE", "Write the result to a .npy or .safetensors file", write_result_to},
      {"--no-grad", "", "Record no gradients",
       [&](const std::string& value) { flags.no_grad = value == "true"; }},
      {"--library", "FILE", "Load a shared library of custom operators",
       [&](const std::string& path) { flags.libraries.push_back(path); }},
      {"--allow-files", "", "Allow operators that read or write files",
       [&](const std::string& value) { flags.backend.allow_files = value == "true"; }}};
  hooks.configure = [&](wick::EnvironmentBuilder& builder) { return configure(flags, builder); };
  return wick::driverMain(argc, argv, hooks);
}
