// Gradients, and the mode that records them.

#include <ATen/Context.h>
#include <ATen/autocast_mode.h>
#include <c10/core/InferenceMode.h>

#include <deque>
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

// The thread's open `with torch.inference_mode()` blocks, outermost first.
std::deque<c10::InferenceMode>& inferenceModes() {
  thread_local std::deque<c10::InferenceMode> modes;
  return modes;
}

void keepInferenceModes(size_t count) {
  while (inferenceModes().size() > count) inferenceModes().pop_back();
}

// The modes are the thread's, and a limit can end a run inside `with torch.no_grad()`.
void restoreModesAtEnd(Args a) {
  static constexpr char kKey = 0;
  a.caller().atEndOfRun(&kKey,
                        [records = c10::GradMode::is_enabled(), count = inferenceModes().size()] {
                          keepInferenceModes(count);
                          c10::GradMode::set_enabled(records);
                        });
}

IValue setGradEnabled(Args a) {
  restoreModesAtEnd(a);
  c10::GradMode::set_enabled(a[0].toBool());
  return {};
}

IValue enterInferenceMode(Args a) {
  restoreModesAtEnd(a);
  inferenceModes().emplace_back(a[0].toBool());
  return inferenceModes().size() - 1;
}

IValue leaveInferenceMode(Args a) {
  keepInferenceModes(toInt(a[0]));
  return {};
}

// Nothing is ever cast, which is right only if it is off, or for a device that no tensor can be on.
IValue enterAutocast(Args a) {
  const bool has_no_effect = !a[2].toBool() || (a[0] == "cuda" && !at::hasCUDA());
  TORCH_CHECK_NOT_IMPLEMENTED(has_no_effect, "Wick doesn't run `autocast` that is enabled for `",
                              a[0].toStringRef(), "`");
  return fromInts({});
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
    {"wick::enter_inference_mode", enterInferenceMode},
    {"wick::leave_inference_mode", leaveInferenceMode},
    {"wick::enter_autocast", enterAutocast},
    {"wick::leave_autocast", [](Args) { return IValue(); }},
    {"aten::get_autocast_dtype",
     [](Args a) -> IValue {
       return static_cast<int>(at::autocast::get_autocast_dtype(toDevice(a[0]).type()));
     }},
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
