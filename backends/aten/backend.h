#pragma once

#include <string>

#include "absl/status/status.h"
#include "wick/api/environment_builder.h"

// Runs tensor operators on libtorch. docs/aten.md is the guide. This header includes none of
// libtorch's; a host that passes tensors includes tensor.h too.
namespace wick::aten {

struct BackendOptions {
  // Whether scripts may call operators that are given a file's name, such as `torch.from_file`.
  bool allow_files = false;
};

// Makes the environment run tensor operators and load the weights of archives. It also declares the
// custom operators that the dispatcher has by now, whether linked into the program or loaded.
void install(EnvironmentBuilder& builder, const BackendOptions& options = {});

// The tensor in a `.npy` file, or the `Dict[str, Tensor]` in a `.safetensors` file.
absl::StatusOr<IValue> readTensors(const std::string& path);
// The reverse. For `.safetensors`, tuples, lists and dicts may nest: their positions and keys are
// joined by dots, and a lone tensor is named `output`.
absl::Status writeTensors(const std::string& path, const IValue& value);

// Loads a shared library that registers operators with TORCH_LIBRARY. It stays for the life of the
// process. Loading runs the library's own code, so load only what you trust.
absl::Status loadOperatorLibrary(const std::string& path);

}  // namespace wick::aten
