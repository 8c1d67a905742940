// Gradients, and the mode that records them.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ATen/ops/embedding_renorm.h"
#include "c10/core/GradMode.h"
#include "torch/csrc/autograd/autograd.h"
#include "torch/csrc/autograd/node.h"
#include "wick/backends/aten/parts.h"
#include "wick/backends/aten/values.h"
#include "wick/runtime/instance.h"

namespace wick::aten {
namespace {

// Autograd takes an undefined tensor for None.
at::Tensor toGradient(const IValue& value) {
  return value.isNone() ? at::Tensor() : toTensor(value);
}

IValue fromGradient(const at::Tensor& gradient) {
  return gradient.defined() ? fromTensor(gradient) : IValue();
}

IValue setGradEnabled(Args a) {
  // The mode is the thread's, and a limit can end a run inside `with torch.no_grad()`.
  static constexpr char kKey = 0;
  a.caller().atEndOfRun(
      &kKey, [before = c10::GradMode::is_enabled()] { c10::GradMode::set_enabled(before); });
  c10::GradMode::set_enabled(a[0].toBool());
  return {};
}

IValue backward(Args a) {
  torch::autograd::backward({a.tensor(0)}, {toGradient(a[1])}, a.optional(2, &IValue::toBool),
                            a[3].toBool());
  return {};
}

IValue backwardFromEach(Args a) {
  torch::autograd::backward(a.list(0, toTensor), a.list(1, toGradient),
                            a.optional(2, &IValue::toBool), a[3].toBool());
  return {};
}

IValue gradients(Args a) {
  std::vector<IValue> results;
  for (const at::Tensor& gradient :
       torch::autograd::grad(a.list(0, toTensor), a.list(1, toTensor), a.list(2, toGradient),
                             a.optional(3, &IValue::toBool), a[4].toBool(), a[5].toBool())) {
    results.push_back(fromGradient(gradient));
  }
  return IValue::list(std::move(results));
}

IValue sumToSize(Args a) {
  if (a[1].isNone()) return a[0];
  return fromTensor(a.tensor(0).sum_to_size(a.list(1, toInt)));
}

// Changes the first argument without recording it, as the initialisers of weights do.
template <void (*kChange)(at::Tensor& tensor, Args a)>
IValue unrecorded(Args a) {
  const c10::NoGradGuard guard;
  at::Tensor tensor = a.tensor(0);
  kChange(tensor, a);
  return a[0];
}

void fill(at::Tensor& tensor, Args a) { tensor.fill_(toScalar(a[1])); }
void zero(at::Tensor& tensor, Args) { tensor.zero_(); }
void normal(at::Tensor& tensor, Args a) {
  tensor.normal_(a[1].toDouble(), a[2].toDouble(), a.optional(3, toGenerator));
}
void uniform(at::Tensor& tensor, Args a) {
  tensor.uniform_(a[1].toDouble(), a[2].toDouble(), a.optional(3, toGenerator));
}
void renormalize(at::Tensor& weight, Args a) {
  at::embedding_renorm_(weight, a.tensor(1), a[2].toDouble(), a[3].toDouble());
}

constexpr ScriptOperator kAutogradOperators[] = {
    {"aten::is_grad_enabled", [](Args) -> IValue { return c10::GradMode::is_enabled(); }},
    {"aten::set_grad_enabled", setGradEnabled},
    {"aten::backward", backward},
    {"aten::backward.TensorList", backwardFromEach},
    {"aten::grad", gradients},
    {"aten::_grad_sum_to_size", sumToSize},
    {"prim::data", [](Args a) { return fromTensor(a.tensor(0).variable_data()); }},
    {"prim::grad", [](Args a) { return fromTensor(a.tensor(0).grad()); }},
    {"wick::grad", [](Args a) { return fromGradient(a.tensor(0).grad()); }},
    {"aten::_no_grad_embedding_renorm_", unrecorded<renormalize>},
    {"aten::_no_grad_fill_", unrecorded<fill>},
    {"aten::_no_grad_normal_", unrecorded<normal>},
    {"aten::_no_grad_uniform_", unrecorded<uniform>},
    {"aten::_no_grad_zero_", unrecorded<zero>},
};

}  // namespace

ScriptOperators autogradOperators() { return kAutogradOperators; }

std::string gradFunctionName(const at::Tensor& tensor) {
  if (!tensor.grad_fn()) return "";
  const std::string name = tensor.grad_fn()->name();
  return name.substr(name.rfind(':') + 1);
}

}  // namespace wick::aten
