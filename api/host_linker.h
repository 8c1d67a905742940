#pragma once

#include <memory>
#include <set>
#include <string>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "wick/api/host_values.h"
#include "wick/archive/tensor_loader.h"
#include "wick/runtime/linker.h"
#include "wick/types/ivalue.h"
#include "wick/types/schema/function_schema.h"

namespace wick {

// The implementations of an Environment: the host's own, and for all other operators the backend's.
class HostLinker final : public runtime::Linker {
 public:
  void define(const FunctionSchema& schema, runtime::Operator implementation) {
    operators_.insert_or_assign(&schema, std::move(implementation));
  }
  // Makes link() fail for a schema that the backend would otherwise be asked for.
  void withhold(const FunctionSchema& schema) { withheld_.insert(&schema); }
  void setBackend(std::shared_ptr<const runtime::Linker> backend) { backend_ = std::move(backend); }
  void setTensorLoader(std::shared_ptr<const TensorLoader> loader) { tensors_ = std::move(loader); }
  const TensorLoader* tensorLoader() const { return tensors_.get(); }

  HostTypes& types() { return types_; }
  const HostTypes& types() const { return types_; }

  absl::StatusOr<runtime::Operator> link(const FunctionSchema& schema) const override;
  std::string describe(const IValue& opaque, bool as_repr) const override;

 private:
  HostTypes types_;
  absl::flat_hash_map<const FunctionSchema*, runtime::Operator> operators_;
  std::set<const FunctionSchema*> withheld_;
  std::shared_ptr<const runtime::Linker> backend_;
  std::shared_ptr<const TensorLoader> tensors_;
};

}  // namespace wick
