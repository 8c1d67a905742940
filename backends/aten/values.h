#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "ATen/core/Tensor.h"
#include "ATen/core/ivalue.h"
#include "wick/backends/aten/tensor.h"
#include "wick/runtime/linker.h"
#include "wick/types/ivalue.h"

// Values and errors on their way between a script and ATen. ATen reports failure by throwing, so
// the code that calls it does too, always below guarded().
namespace wick::aten {

// What to throw for a Python exception that ATen has no class for.
struct ScriptError {
  ExceptionKind kind;
  std::string message;
};

// Each throws unless the value is of its kind. A script's dtypes, layouts and memory formats are
// ints, so any number may arrive.
const at::Tensor& toTensor(const IValue& value);
int64_t toInt(const IValue& value);
c10::Scalar toScalar(const IValue& value);
c10::Device toDevice(const IValue& value);
c10::ScalarType toDtype(const IValue& value);
c10::Layout toLayout(const IValue& value);
c10::MemoryFormat toMemoryFormat(const IValue& value);
at::Generator toGenerator(const IValue& value);
[[noreturn]] void throwExpected(const std::string& expected, const IValue& found);

// A script's `number` is never a bool, so True is 1.
IValue fromScalar(const c10::Scalar& scalar);
IValue fromInts(c10::IntArrayRef ints);

// A generator, a storage, a stream or an object of a custom class: what a script only passes on.
IValue fromForeign(TypePtr type, c10::IValue value);
const c10::IValue& toForeign(const IValue& value);

// The arguments of a ScriptOperator, whose types are those of its signature.
class OperatorInputs {
 public:
  OperatorInputs(runtime::Instance& caller, std::span<const IValue> values)
      : caller_(caller), values_(values) {}

  runtime::Instance& caller() const { return caller_; }
  size_t size() const { return values_.size(); }
  const IValue& operator[](size_t index) const { return values_[index]; }
  const at::Tensor& tensor(size_t index) const { return toTensor(values_[index]); }

  template <typename Convert>
  using Converted = std::decay_t<std::invoke_result_t<Convert, const IValue&>>;

  template <typename Convert>
  std::optional<Converted<Convert>> optional(size_t index, Convert convert) const {
    if (values_[index].isNone()) return std::nullopt;
    return std::invoke(convert, values_[index]);
  }

  // None counts as an empty list.
  template <typename Convert>
  std::vector<Converted<Convert>> list(size_t index, Convert convert) const {
    std::vector<Converted<Convert>> result;
    if (values_[index].isNone()) return result;
    result.reserve(values_[index].elements().size());
    for (const IValue& each : values_[index].elements()) {
      result.push_back(std::invoke(convert, each));
    }
    return result;
  }

 private:
  runtime::Instance& caller_;
  std::span<const IValue> values_;
};

// Keeps the rows of the tables short.
using Args = const OperatorInputs&;

// autograd_operators.cc. Such as `AddBackward0`; empty for a leaf.
std::string gradFunctionName(const at::Tensor& tensor);

}  // namespace wick::aten
