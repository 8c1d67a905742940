// The four operations and the cheapest functions, which are most of what a loop over small tensors
// does, and so are called without boxing. As in eager PyTorch, a number becomes a tensor first, so
// gradients have the same names.

#include <cstdint>
#include <utility>

#include "ATen/EmptyTensor.h"
#include "wick/backends/aten/parts.h"
#include "wick/backends/aten/values.h"

namespace wick::aten {
namespace {

template <typename T, typename Number>
at::Tensor holding(Number number) {
  at::Tensor tensor = at::detail::empty_cpu({}, c10::CppTypeToScalarType<T>::value);
  *tensor.mutable_data_ptr<T>() = static_cast<T>(number);
  return tensor;
}

// Marks a tensor as a number, which has less say in the result's dtype.
at::Tensor wrapped(at::Tensor tensor) {
  tensor.unsafeGetTensorImpl()->set_wrapped_number(true);
  return tensor;
}

at::Tensor numberBeside(const at::Tensor& self, const IValue& number) {
  if (number.isBigInt()) throwExpected("number", number);
  if (number.isBool()) return wrapped(holding<bool>(number.toBool()));
  if (number.isComplexDouble()) {
    return wrapped(holding<c10::complex<double>>(number.toComplexDouble()));
  }
  // The kernel would begin by making this same float, at more than the cost of a small operation.
  if (self.is_cpu() && self.scalar_type() == at::kFloat && self.layout() == at::kStrided) {
    return number.isInt() ? holding<float>(number.toInt()) : holding<float>(number.toDouble());
  }
  return wrapped(number.isInt() ? holding<int64_t>(number.toInt())
                                : holding<double>(number.toDouble()));
}

using Operand = const at::Tensor&;

template <at::Tensor (*kOperation)(Operand x, Operand y, Args a)>
IValue apply(Args a) {
  Operand self = a.tensor(0);
  at::Tensor result = a[1].isOpaque() ? kOperation(self, a.tensor(1), a)
                                      : kOperation(self, numberBeside(self, a[1]), a);
  return result.is_same(self) ? a[0] : fromTensor(std::move(result));
}

at::Tensor add(Operand x, Operand y, Args a) { return x.add(y, toScalar(a[2])); }
at::Tensor addInPlace(Operand x, Operand y, Args a) { return x.add_(y, toScalar(a[2])); }
at::Tensor subtract(Operand x, Operand y, Args a) { return x.sub(y, toScalar(a[2])); }
at::Tensor subtractInPlace(Operand x, Operand y, Args a) { return x.sub_(y, toScalar(a[2])); }
at::Tensor multiply(Operand x, Operand y, Args) { return x.mul(y); }
at::Tensor multiplyInPlace(Operand x, Operand y, Args) { return x.mul_(y); }
at::Tensor divide(Operand x, Operand y, Args) { return x.div(y); }
at::Tensor divideInPlace(Operand x, Operand y, Args) { return x.div_(y); }

template <at::Tensor (at::Tensor::*kFunction)() const>
IValue map(Args a) {
  return fromTensor((a.tensor(0).*kFunction)());
}

constexpr ScriptOperator kArithmeticOperators[] = {
    {"aten::add.Scalar", apply<add>},
    {"aten::add.Tensor", apply<add>},
    {"aten::add_.Scalar", apply<addInPlace>},
    {"aten::add_.Tensor", apply<addInPlace>},
    {"aten::sub.Scalar", apply<subtract>},
    {"aten::sub.Tensor", apply<subtract>},
    {"aten::sub_.Scalar", apply<subtractInPlace>},
    {"aten::sub_.Tensor", apply<subtractInPlace>},
    {"aten::mul.Scalar", apply<multiply>},
    {"aten::mul.Tensor", apply<multiply>},
    {"aten::mul_.Scalar", apply<multiplyInPlace>},
    {"aten::mul_.Tensor", apply<multiplyInPlace>},
    {"aten::div.Scalar", apply<divide>},
    {"aten::div.Tensor", apply<divide>},
    {"aten::div_.Scalar", apply<divideInPlace>},
    {"aten::div_.Tensor", apply<divideInPlace>},
    {"aten::abs", map<&at::Tensor::abs>},
    {"aten::cos", map<&at::Tensor::cos>},
    {"aten::exp", map<&at::Tensor::exp>},
    {"aten::log", map<&at::Tensor::log>},
    {"aten::neg", map<&at::Tensor::neg>},
    {"aten::relu", map<&at::Tensor::relu>},
    {"aten::rsqrt", map<&at::Tensor::rsqrt>},
    {"aten::sigmoid", map<&at::Tensor::sigmoid>},
    {"aten::sin", map<&at::Tensor::sin>},
    {"aten::sqrt", map<&at::Tensor::sqrt>},
    {"aten::tanh", map<&at::Tensor::tanh>},
};

}  // namespace

ScriptOperators arithmeticOperators() { return kArithmeticOperators; }

}  // namespace wick::aten
