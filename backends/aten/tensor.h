#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "ATen/core/Tensor.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/api/convert.h"
#include "wick/types/ivalue.h"
#include "wick/types/tensor_type.h"

// With this header, `at::Tensor` may appear in a `Function`'s signature and in what a host binds.
// Host and script share a tensor: its elements are never copied.
namespace wick::aten {

IValue fromTensor(at::Tensor tensor);

// Null if the value is no tensor, or is from an archive that was read without this backend. The
// pointer lasts as long as the value.
const at::Tensor* asTensor(const IValue& value);

// The exception being handled, as one of the class that PyTorch would raise.
absl::Status currentException();

// A host function that returns this raises what the operators do, with no C++ backtrace.
template <typename Body>
absl::StatusOr<std::invoke_result_t<Body>> guarded(const Body& body) {
  try {
    return body();
  } catch (...) {
    return currentException();
  }
}

}  // namespace wick::aten

template <>
struct wick::Convert<at::Tensor> {
  static TypePtr type(const HostTypes&) { return TensorType::get(); }
  static IValue toScript(at::Tensor tensor, Conversion&) {
    return aten::fromTensor(std::move(tensor));
  }
  static std::optional<at::Tensor> fromScript(const IValue& value, Conversion& conversion) {
    if (const at::Tensor* tensor = aten::asTensor(value)) return *tensor;
    conversion.fail(ExceptionKind::RuntimeError, "this tensor's elements were never loaded");
    return std::nullopt;
  }
};
