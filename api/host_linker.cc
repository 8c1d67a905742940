#include "wick/api/host_linker.h"

#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "wick/archive/tensor_loader.h"
#include "wick/torch/saved_code.h"
#include "wick/types/types.h"

namespace wick {

absl::StatusOr<runtime::Operator> HostLinker::link(const FunctionSchema& schema) const {
  if (const auto found = operators_.find(&schema); found != operators_.end()) return found->second;
  if (&schema == &torch::copySavedSchema() && tensors_) {
    return runtime::GeneralOperator([loader = tensors_](
                                        runtime::Instance&,
                                        std::span<IValue> arguments) -> absl::StatusOr<IValue> {
      absl::StatusOr<std::vector<IValue>> copies = loader->copyForInstance(arguments[0].elements());
      if (!copies.ok()) return copies.status();
      return IValue::list(*std::move(copies), TensorType::get());
    });
  }
  if (backend_ && withheld_.contains(&schema))
    return absl::UnimplementedError("its stub gives a default that is not a plain literal");
  if (backend_) return backend_->link(schema);
  if (absl::StartsWith(schema.name(), "aten::") || absl::StartsWith(schema.name(), "prim::")) {
    return absl::UnimplementedError(
        "tensor operators need a backend: run the script with `wick-aten` "
        "(`tools/bazel run //backends/aten:wick-aten`), or install a backend in the host");
  }
  return absl::UnimplementedError(
      "only its signature is known here, which is enough to check the script but not to run it");
}

std::string HostLinker::describe(const IValue& opaque, bool as_repr) const {
  return backend_ ? backend_->describe(opaque, as_repr) : Linker::describe(opaque, as_repr);
}

}  // namespace wick
