// What a script asks about tensors, devices and generators, and how it moves tensors.

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdint>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "ATen/CPUGeneratorImpl.h"
#include "ATen/Context.h"
#include "ATen/ExpandUtils.h"
#include "ATen/Version.h"
#include "ATen/ops/adaptive_avg_pool1d.h"
#include "ATen/ops/adaptive_avg_pool2d.h"
#include "ATen/ops/adaptive_avg_pool3d.h"
#include "ATen/ops/upsample_bicubic2d.h"
#include "ATen/ops/upsample_bilinear2d.h"
#include "ATen/ops/upsample_linear1d.h"
#include "ATen/ops/upsample_nearest1d.h"
#include "ATen/ops/upsample_nearest2d.h"
#include "ATen/ops/upsample_nearest3d.h"
#include "ATen/ops/upsample_trilinear3d.h"
#include "wick/backends/aten/parts.h"
#include "wick/backends/aten/values.h"
#include "wick/types/types.h"

namespace wick::aten {
namespace {

const at::Tensor& self(Args a) {
  const at::Tensor& tensor = a.tensor(0);
  if (tensor.defined()) return tensor;
  throw ScriptError{ExceptionKind::AttributeError, "this tensor is None"};
}

template <auto kMethod>
IValue ask(Args a) {
  return std::invoke(kMethod, self(a));
}

IValue sizes(Args a) { return fromInts(self(a).sizes()); }
IValue strides(Args a) { return fromInts(self(a).strides()); }
IValue sizeAt(Args a) { return self(a).size(a[1].toInt()); }
IValue strideAt(Args a) { return self(a).stride(a[1].toInt()); }
IValue fromDevice(c10::Device device) { return IValue::device(device.str()); }

IValue length(Args a) {
  TORCH_CHECK_TYPE(self(a).dim() != 0, "len() of a 0-d tensor");
  return self(a).size(0);
}

// Numbers

c10::Scalar onlyElement(const at::Tensor& tensor) {
  TORCH_CHECK_VALUE(tensor.numel() == 1, "a tensor with ", tensor.numel(),
                    " elements can't be converted to a number");
  return tensor.item();
}

IValue asFloat(Args a) { return onlyElement(self(a)).toDouble(); }

IValue asInt(Args a) {
  const c10::Scalar scalar = onlyElement(self(a));
  if (scalar.isBoolean()) return scalar.toLong();
  if (scalar.isIntegral(/*includeBool=*/false)) return fromScalar(scalar);
  const double real = scalar.toDouble();
  TORCH_CHECK_VALUE(!std::isnan(real), "cannot convert float NaN to integer");
  if (real >= -0x1p63 && real < 0x1p63) return static_cast<int64_t>(real);
  throw ScriptError{ExceptionKind::OverflowError, c10::str(real, " doesn't fit in an int")};
}

IValue asIndex(Args a) {
  TORCH_CHECK_TYPE(self(a).numel() == 1 && c10::isIntegralType(self(a).scalar_type(), true),
                   "only a tensor that holds one integer can stand for an int");
  return self(a).item().toLong();
}

std::complex<double> complexOf(const IValue& value) {
  const c10::Scalar scalar = value.isTensor() ? onlyElement(toTensor(value)) : toScalar(value);
  return std::complex<double>(scalar.toComplexDouble());
}

IValue makeComplex(Args a) {
  const std::complex<double> real = complexOf(a[0]);
  const std::complex<double> imaginary = complexOf(a[1]);
  return std::complex<double>(real.real() - imaginary.imag(), real.imag() + imaginary.real());
}

IValue truncatedQuotient(Args a) {
  const int64_t divisor = a[1].toInt();
  if (divisor == 0) throw ScriptError{ExceptionKind::ZeroDivisionError, "division by zero"};
  if (divisor == -1 && a[0].toInt() == INT64_MIN) {
    throw ScriptError{ExceptionKind::OverflowError, "the quotient doesn't fit in an int"};
  }
  return a[0].toInt() / divisor;
}

// Shapes

IValue broadcastShapes(Args a) {
  return fromInts(at::infer_size(a.list(0, toInt), a.list(1, toInt)));
}

// Shapes a vector to broadcast along the channels of a tensor with `a[1]` dimensions.
IValue unsqueezeAroundChannels(Args a) {
  TORCH_CHECK(self(a).dim() == 1 && a[1].toInt() >= 2, "expected a vector and at least 2 dims");
  std::vector<int64_t> shape(a[1].toInt(), 1);
  shape[1] = self(a).size(0);
  return fromTensor(self(a).reshape(shape));
}

// Shapes a tensor as `a[1]`, with 1 for each of the last `a[2]` dimensions.
IValue viewLeadingDimensions(Args a) {
  std::vector<int64_t> shape = a.list(1, toInt);
  const int64_t count = a[2].toInt();
  TORCH_CHECK(count >= 0 && count <= std::ssize(shape), "the shape has no ", count, " dimensions");
  std::fill(shape.end() - count, shape.end(), 1);
  return fromTensor(self(a).reshape(shape));
}

// Moving and copying

// The last two arguments of every `to` are `non_blocking` and `copy`.
IValue moved(Args a, std::optional<c10::Device> device, std::optional<c10::ScalarType> dtype) {
  return fromTensor(self(a).to(device.value_or(self(a).device()),
                               dtype.value_or(self(a).scalar_type()), a[a.size() - 2].toBool(),
                               a[a.size() - 1].toBool()));
}

IValue copyInto(Args a) {
  a[1].isTensor() ? self(a).copy_(a.tensor(1)) : self(a).fill_(toScalar(a[1]));
  return a[0];
}

// One value for each of `count` dimensions, from None, a number or a list.
template <typename T>
std::optional<std::vector<T>> perDimension(const IValue& value, int64_t count) {
  if (value.isNone()) return std::nullopt;
  if (!value.isList()) return std::vector<T>(count, toScalar(value).to<T>());
  std::vector<T> values;
  for (const IValue& each : value.elements()) values.push_back(toScalar(each).to<T>());
  return values;
}

// `F.interpolate`, as older archives call it.
IValue resample(Args a, const std::string& mode, bool align, bool recompute) {
  const at::Tensor& input = self(a);
  const int64_t rank = input.dim() - 2;
  TORCH_CHECK_NOT_IMPLEMENTED(rank >= 1 && rank <= 3, "only 3, 4 or 5 dimensions can be resampled");
  auto size = perDimension<int64_t>(a[1], rank);
  auto scale = perDimension<double>(a[2], rank);
  TORCH_CHECK_VALUE(size.has_value() != scale.has_value(), "give either size or scale_factor");
  if (scale && (recompute || mode == "area")) {
    TORCH_CHECK_VALUE(std::ssize(*scale) == rank, "scale_factor needs ", rank, " values");
    size.emplace();
    for (int64_t i = 0; i < rank; ++i) {
      const double extent = static_cast<double>(input.size(i + 2)) * (*scale)[i];
      size->push_back(c10::Scalar(std::floor(extent)).toLong());
    }
    scale.reset();
  }
  const at::OptionalIntArrayRef sizes = size ? at::OptionalIntArrayRef(*size) : std::nullopt;
  const auto scales = scale ? std::optional<at::ArrayRef<double>>(*scale) : std::nullopt;
  if (mode == "nearest") {
    return fromTensor(rank == 1   ? at::upsample_nearest1d(input, sizes, scales)
                      : rank == 2 ? at::upsample_nearest2d(input, sizes, scales)
                                  : at::upsample_nearest3d(input, sizes, scales));
  }
  if (mode == "area") {
    return fromTensor(rank == 1   ? at::adaptive_avg_pool1d(input, *size)
                      : rank == 2 ? at::adaptive_avg_pool2d(input, *size)
                                  : at::adaptive_avg_pool3d(input, *size));
  }
  if (mode == "linear") return fromTensor(at::upsample_linear1d(input, sizes, align, scales));
  if (mode == "bilinear") return fromTensor(at::upsample_bilinear2d(input, sizes, align, scales));
  if (mode == "bicubic") return fromTensor(at::upsample_bicubic2d(input, sizes, align, scales));
  TORCH_CHECK_NOT_IMPLEMENTED(mode == "trilinear", "there is no mode '", mode, "'");
  return fromTensor(at::upsample_trilinear3d(input, sizes, align, scales));
}

IValue interpolate(Args a) {
  TORCH_CHECK_NOT_IMPLEMENTED(!a[6].toBool(), "for antialiasing, call `F.interpolate`");
  return resample(a, a[3].toStringRef(), a[4] == true, a[5] == true);
}

// Lists of tensors, compared as Python compares the items of a list.

bool matches(const IValue& a, const IValue& b) {
  return a.isAliasOf(b) || toTensor(a).eq(toTensor(b)).is_nonzero();
}

bool listsMatch(Args a) { return std::ranges::equal(a[0].elements(), a[1].elements(), matches); }

int64_t positionInList(Args a) {
  const ArrayRef<IValue> items = a[0].elements();
  const auto* found =
      std::ranges::find_if(items, [&](const IValue& item) { return matches(item, a[1]); });
  TORCH_CHECK_VALUE(found != items.end(), "the tensor is not in the list");
  return found - items.begin();
}

IValue removeFromList(Args a) {
  std::vector<IValue>& items = IValue(a[0]).mutableElements();
  items.erase(items.begin() + positionInList(a));
  return {};
}

std::vector<IValue> sortedTensors(const IValue& list, bool reverse) {
  // With NaN, `<` is no ordering. A merge stays in bounds all the same.
  std::list<IValue> items(list.elements().begin(), list.elements().end());
  items.sort([&](const IValue& a, const IValue& b) {
    return toTensor(reverse ? b : a).lt(toTensor(reverse ? a : b)).is_nonzero();
  });
  return {items.begin(), items.end()};
}

IValue sortList(Args a) {
  IValue(a[0]).mutableElements() = sortedTensors(a[0], a[1].toBool());
  return {};
}

// Devices and random numbers

IValue indexedDevice(Args a) {
  TORCH_CHECK(!toDevice(a[0]).has_index(), "the device's index is given twice");
  return fromDevice(c10::Device(c10::str(a[0].toStringRef(), ":", a[1].toInt())));
}

IValue deviceIndex(Args a) {
  const c10::Device device = toDevice(a[0]);
  return device.has_index() ? IValue(device.index()) : IValue();
}

template <c10::DispatchKey kKey>
IValue isAutocastEnabled(Args) {
  return !c10::impl::tls_is_dispatch_key_excluded(kKey);
}

IValue makeGenerator(Args a) {
  const c10::Device device = a.optional(0, toDevice).value_or(c10::kCPU);
  at::Generator generator = device.is_cpu() ? at::detail::createCPUGenerator()
                                            : at::globalContext()
                                                  .getAcceleratorHooksInterface(device.type())
                                                  .getNewGenerator(device.index());
  if (!a[1].isNone()) generator.set_current_seed(a[1].toInt());
  return fromForeign(GeneratorType::get(), generator);
}

IValue seedGenerator(Args a) {
  at::Generator generator = toGenerator(a[0]);
  const std::scoped_lock lock(generator.mutex());
  if (a.size() == 1) return generator.seed();
  generator.set_current_seed(a[1].toInt());
  return a[0];
}

IValue seedDefaultGenerators(Args a) {
  at::manual_seed(a[0].toInt());
  return {};
}

using at::TensorBase;

constexpr ScriptOperator kTensorOperators[] = {
    {"aten::dim", ask<&TensorBase::dim>},
    {"aten::element_size", ask<&TensorBase::element_size>},
    {"aten::get_device", ask<&TensorBase::get_device>},
    {"aten::is_non_overlapping_and_dense", ask<&TensorBase::is_non_overlapping_and_dense>},
    {"aten::numel", ask<&TensorBase::numel>},
    {"aten::storage_offset", ask<&TensorBase::storage_offset>},
    {"aten::sym_numel", ask<&TensorBase::numel>},
    {"aten::sym_storage_offset", ask<&TensorBase::storage_offset>},
    {"prim::is_cpu", ask<&TensorBase::is_cpu>},
    {"prim::is_cuda", ask<&TensorBase::is_cuda>},
    {"prim::is_ipu", ask<&TensorBase::is_ipu>},
    {"prim::is_maia", ask<&TensorBase::is_maia>},
    {"prim::is_meta", ask<&TensorBase::is_meta>},
    {"prim::is_mkldnn", ask<&TensorBase::is_mkldnn>},
    {"prim::is_mps", ask<&TensorBase::is_mps>},
    {"prim::is_mtia", ask<&TensorBase::is_mtia>},
    {"prim::is_nested", ask<&TensorBase::is_nested>},
    {"prim::is_quantized", ask<&TensorBase::is_quantized>},
    {"prim::is_sparse", ask<&TensorBase::is_sparse>},
    {"prim::is_sparse_csr", ask<&TensorBase::is_sparse_csr>},
    {"prim::is_vulkan", ask<&TensorBase::is_vulkan>},
    {"prim::is_xla", ask<&TensorBase::is_xla>},
    {"prim::is_xpu", ask<&TensorBase::is_xpu>},
    {"prim::itemsize", ask<&TensorBase::itemsize>},
    {"prim::nbytes", ask<&TensorBase::nbytes>},
    {"prim::requires_grad", ask<&TensorBase::requires_grad>},
    {"prim::device", [](Args a) { return fromDevice(self(a).device()); }},
    {"prim::dtype", [](Args a) -> IValue { return static_cast<int>(self(a).scalar_type()); }},
    {"prim::layout", [](Args a) -> IValue { return static_cast<int>(self(a).layout()); }},
    {"prim::name",
     [](Args a) { return self(a).name().empty() ? IValue() : IValue(self(a).name()); }},
    {"aten::is_contiguous", [](Args a) -> IValue { return self(a).is_contiguous(); }},
    {"aten::is_contiguous.memory_format",
     [](Args a) -> IValue { return self(a).is_contiguous(toMemoryFormat(a[1])); }},
    {"aten::is_strides_like_format",
     [](Args a) -> IValue {
       return self(a).unsafeGetTensorImpl()->is_strides_like(toMemoryFormat(a[1]));
     }},

    {"aten::len.Tensor", length},
    {"aten::size", sizes},
    {"aten::size.int", sizeAt},
    {"aten::stride", strides},
    {"aten::stride.int", strideAt},
    {"aten::sym_size", sizes},
    {"aten::sym_size.int", sizeAt},
    {"aten::sym_stride", strides},
    {"aten::sym_stride.int", strideAt},
    {"aten::select.int",
     [](Args a) { return fromTensor(a.tensor(0).select(toInt(a[1]), toInt(a[2]))); }},
    {"aten::_infer_size", broadcastShapes},
    {"aten::broadcast_shapes", broadcastShapes},
    {"aten::_size_if_not_equal", [](Args a) { return a[0] == a[1] ? IValue() : a[0]; }},
    {"aten::_ncf_unsqueeze", unsqueezeAroundChannels},
    {"aten::_ncf_view", viewLeadingDimensions},

    {"aten::item", [](Args a) { return fromScalar(self(a).item()); }},
    {"aten::Bool.Tensor", [](Args a) -> IValue { return self(a).is_nonzero(); }},
    {"aten::Complex.*", makeComplex},
    {"aten::ComplexImplicit", [](Args a) -> IValue { return complexOf(a[0]); }},
    {"aten::Float.Tensor", asFloat},
    {"aten::FloatImplicit", asFloat},
    {"aten::Int.Tensor", asInt},
    {"aten::IntImplicit", asIndex},
    {"aten::ScalarImplicit", [](Args a) { return fromScalar(onlyElement(self(a))); }},
    {"aten::__round_to_zero_floordiv.int", truncatedQuotient},

    {"aten::cpu", [](Args a) { return fromTensor(self(a).cpu()); }},
    {"aten::cuda", [](Args a) { return fromTensor(self(a).cuda()); }},
    {"aten::to.prim_Device",
     [](Args a) { return moved(a, a.optional(1, toDevice), a.optional(2, toDtype)); }},
    {"aten::to.prim_dtype", [](Args a) { return moved(a, std::nullopt, a.optional(1, toDtype)); }},
    {"aten::to.prim_other", [](Args a) { return moved(a, std::nullopt, std::nullopt); }},
    {"aten::copy_.Tensor", copyInto},
    {"aten::copy_.float", copyInto},
    {"aten::copy_.int", copyInto},
    {"aten::__interpolate.*", interpolate},
    {"aten::__upsample.*",
     [](Args a) { return resample(a, a[3].toStringRef(), a[4] == true, false); }},
    {"aten::__upsample_bilinear.*", [](Args a) { return resample(a, "bilinear", true, false); }},
    {"aten::__upsample_nearest.*", [](Args a) { return resample(a, "nearest", false, false); }},

    {"aten::count.Tensor",
     [](Args a) -> IValue {
       return std::ranges::count_if(a[0].elements(),
                                    [&](const IValue& item) { return matches(item, a[1]); });
     }},
    {"aten::eq.Tensor_list", [](Args a) -> IValue { return listsMatch(a); }},
    {"aten::ne.Tensor_list", [](Args a) -> IValue { return !listsMatch(a); }},
    {"aten::index.list_Tensor", [](Args a) -> IValue { return positionInList(a); }},
    {"aten::remove.Tensor", removeFromList},
    {"aten::sort.Tensor", sortList},
    {"aten::sorted.Tensor", [](Args a) { return IValue::list(sortedTensors(a[0], false)); }},

    {"aten::device", [](Args a) { return fromDevice(toDevice(a[0])); }},
    {"aten::device.with_index", indexedDevice},
    {"aten::eq.device", [](Args a) -> IValue { return toDevice(a[0]) == toDevice(a[1]); }},
    {"aten::ne.device", [](Args a) -> IValue { return toDevice(a[0]) != toDevice(a[1]); }},
    {"prim::index", deviceIndex},
    {"prim::type",
     [](Args a) -> IValue { return c10::DeviceTypeName(toDevice(a[0]).type(), true); }},
    {"aten::_get_cpu_capability", [](Args) -> IValue { return at::get_cpu_capability(); }},
    {"aten::is_autocast_cpu_enabled", isAutocastEnabled<c10::DispatchKey::AutocastCPU>},
    {"aten::is_autocast_enabled", isAutocastEnabled<c10::DispatchKey::AutocastCUDA>},
    {"wick::cuda_device_count",
     [](Args) -> IValue { return at::detail::getCUDAHooks().deviceCount(); }},
    {"wick::cuda_is_available", [](Args) -> IValue { return at::hasCUDA(); }},
    {"wick::get_default_dtype",
     [](Args) -> IValue { return static_cast<int>(c10::get_default_dtype_as_scalartype()); }},

    {"aten::Generator", makeGenerator},
    {"aten::initial_seed", [](Args a) -> IValue { return toGenerator(a[0]).current_seed(); }},
    {"aten::manual_seed", seedDefaultGenerators},
    {"aten::manual_seed.generator", seedGenerator},
    {"aten::seed", seedGenerator},
};

}  // namespace

ScriptOperators tensorOperators() { return kTensorOperators; }

}  // namespace wick::aten
