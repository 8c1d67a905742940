#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/torch/archive/model.h"

namespace wick::archive {

// The archives of one compilation: the one that is compiled, or those that a script loads. It must
// last for as long as the checker is used.
class Models {
 public:
  using Open = std::function<absl::StatusOr<Archive>(std::string_view path)>;

  // `open` finds what a script names. Without a `loader`, no weights are read.
  Models(Checker& checker, const OperatorRegistry& registry, const TensorLoader* loader, Open open);

  // Opens and reads it. A line break in an error starts advice.
  absl::StatusOr<Model*> add(const Archive& archive);

  // The module `torch.jit`, with just the function `load`.
  SugaredValuePtr jitModule();
  // A class that is written in C++, by its qualified name; null for any other name.
  SugaredValuePtr findForeignClass(std::string_view name);

  // See Model::emitRestoration().
  void emitRestoration();

 private:
  class LoadFunction;

  const absl::StatusOr<Model*>& load(std::string_view path);

  Checker& checker_;
  const OperatorRegistry& registry_;
  const TensorLoader* loader_;
  Open open_;
  SugaredValuePtr foreign_classes_;
  // The checker may have read the code of one that failed.
  std::vector<std::unique_ptr<Model>> opened_;
  std::vector<Model*> read_;
  std::map<std::string, absl::StatusOr<Model*>, std::less<>> by_path_;
};

}  // namespace wick::archive
