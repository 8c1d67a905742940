#include "wick/torch/operators.h"

#include <cassert>

#include "absl/base/no_destructor.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

constexpr std::string_view kOwnSignatures = R"(
# `self[...]` and `self[...] = value`, with eager PyTorch's meaning. That can depend on what only a
# run knows: a mask covers as many dimensions as it has, and a 0-d tensor selects as an int does.
# `pattern` has a character for each index, which takes its parts from the two lists in order:
#   i  an int        b  a bool, as an int     :  a slice, as three ints that may be None
#   n  None          .  the ellipsis          t  a tensor, or None
wick::getitem(Tensor(a) self, str pattern, int?[] ints, Tensor?[] tensors) -> Tensor(a)
wick::setitem.Tensor(Tensor(a!) self, str pattern, int?[] ints, Tensor?[] tensors, Tensor value) -> ()
wick::setitem.Scalar(Tensor(a!) self, str pattern, int?[] ints, Tensor?[] tensors, Scalar value) -> ()

# The elements in lists nested `dim` deep, as `element`: "bool", "int", "float" or "complex". It is
# an error if the tensor has another number of dimensions, or elements of another kind.
wick::tolist(Tensor self, int dim, str element) -> t

# `self.grad`, which TorchScript's own signature says is never None.
wick::grad(Tensor self) -> Tensor(*)?

# The two ends of `with torch.autocast(...)`. None keeps a setting as it is. The list is the
# backend's own record of the settings to go back to.
wick::enter_autocast(str device_type, ScalarType? dtype, bool enabled, bool? cache_enabled) -> int[]
wick::leave_autocast(str device_type, int[] outer) -> ()

# The same for `with torch.inference_mode(...)`.
wick::enter_inference_mode(bool mode) -> int
wick::leave_inference_mode(int outer) -> ()

# The tensor as libtorch prints it, which is how saved code shows one.
wick::saved_text(Tensor self) -> str

# What TensorLoader::copyForInstance() gives. The backend's linker is not asked for it.
wick::copy_saved(Tensor[] saved) -> Tensor[]

# `numpy.load` and `numpy.save`, and the two functions of `safetensors.torch`.
wick::load_npy(str filename) -> Tensor
wick::save_npy(str filename, Tensor arr) -> ()
wick::load_safetensors(str filename) -> Dict(str, Tensor)
wick::save_safetensors(Dict(str, Tensor) tensors, str filename) -> ()

wick::cuda_is_available() -> bool
wick::cuda_device_count() -> int
wick::get_default_dtype() -> ScalarType

# What importing torchvision registers. A host's own signatures for these come first.
torchvision::box_iou_rotated(Tensor boxes1, Tensor boxes2) -> Tensor
torchvision::deform_conv2d(Tensor input, Tensor weight, Tensor offset, Tensor mask, Tensor bias, SymInt stride_h, SymInt stride_w, SymInt pad_h, SymInt pad_w, SymInt dilation_h, SymInt dilation_w, SymInt groups, SymInt offset_groups, bool use_mask) -> Tensor
torchvision::nms(Tensor dets, Tensor scores, float iou_threshold) -> Tensor
torchvision::ps_roi_align(Tensor input, Tensor rois, float spatial_scale, SymInt pooled_height, SymInt pooled_width, int sampling_ratio) -> (Tensor, Tensor)
torchvision::ps_roi_pool(Tensor input, Tensor rois, float spatial_scale, SymInt pooled_height, SymInt pooled_width) -> (Tensor, Tensor)
torchvision::roi_align(Tensor input, Tensor rois, float spatial_scale, SymInt pooled_height, SymInt pooled_width, int sampling_ratio, bool aligned) -> Tensor
torchvision::roi_pool(Tensor input, Tensor rois, float spatial_scale, SymInt pooled_height, SymInt pooled_width) -> (Tensor, Tensor)
)";

// As in TorchScript. A dtype is an int, so `x.view(6)` would match the first, and the other two
// would hide the overloads that take a tuple of outputs.
bool isHidden(const FunctionSchema& schema) {
  if (schema.name() == "aten::view") return schema.overload_name() == "dtype";
  return schema.overload_name() == "unary_out" &&
         (schema.name() == "aten::max" || schema.name() == "aten::min");
}

}  // namespace

const OperatorRegistry& ownOperators() {
  static const absl::NoDestructor<OperatorRegistry> registry([] {
    OperatorRegistry own;
    [[maybe_unused]] const absl::Status status = own.addAll(kOwnSignatures);
    assert(status.ok());
    return own;
  }());
  return *registry;
}

std::vector<const FunctionSchema*> callableOverloads(const OperatorRegistry& registry,
                                                     std::string_view qualified_name) {
  const OperatorRegistry& owner = qualified_name.starts_with("wick::") ? ownOperators() : registry;
  std::vector<const FunctionSchema*> overloads = owner.overloads(qualified_name).vec();
  std::erase_if(overloads, [](const FunctionSchema* schema) { return isHidden(*schema); });
  return overloads;
}

Value* callOperator(Emitter& emitter, std::string_view qualified_name,
                    std::initializer_list<Operand> positional,
                    std::initializer_list<Keyword> keywords) {
  const OperatorRegistry& registry =
      qualified_name.starts_with("wick::") ? ownOperators() : OperatorRegistry::builtin();
  const ArrayRef<const FunctionSchema*> overloads = registry.overloads(qualified_name);
  return emitOperator(emitter, qualified_name, {overloads.data(), overloads.size()}, nullptr,
                      {.positional = positional, .keywords = keywords}, Conventions::Torch);
}

bool isTensor(const Operand& operand) {
  return operand.value != nullptr && operand.value->type()->is<TensorType>();
}

bool isNumber(const Operand& operand) {
  if (operand.value == nullptr || isPoison(operand)) return false;
  const TypePtr& type = operand.value->type();
  return type->is<BoolType>() || type->isSubtypeOf(NumberType::get());
}

}  // namespace wick::torch
