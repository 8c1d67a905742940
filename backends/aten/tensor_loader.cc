// Makes the tensors of an archive.

#include "wick/archive/tensor_loader.h"

#include <c10/core/InferenceMode.h>
#include <c10/core/impl/COW.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

#include "ATen/core/dispatch/Dispatcher.h"
#include "ATen/ops/_empty_affine_quantized.h"
#include "ATen/ops/_empty_per_channel_affine_quantized.h"
#include "ATen/ops/empty.h"
#include "c10/core/CPUAllocator.h"
#include "wick/backends/aten/parts.h"
#include "wick/backends/aten/values.h"

namespace wick::aten {
namespace {

// A tensor of the right kind, to be given its storage.
at::Tensor emptyTensor(const TensorDescriptor& saved) {
  const c10::ScalarType dtype = toDtype(static_cast<int>(saved.dtype));
  TORCH_CHECK(c10::isQIntType(dtype) == saved.quantizer.has_value(),
              "a tensor has a quantizer exactly when its dtype is a quantised one");
  if (!saved.quantizer) return at::empty({0}, dtype);
  const Quantizer& quantizer = *saved.quantizer;
  if (quantizer.scheme == Quantizer::Scheme::PerTensor) {
    return at::_empty_affine_quantized({0}, dtype, quantizer.scale.toDouble(),
                                       quantizer.zero_point.toInt());
  }
  return at::_empty_per_channel_affine_quantized(
      {0}, toTensor(quantizer.scale), toTensor(quantizer.zero_point), quantizer.axis, dtype);
}

c10::IValue prepack(const std::string& name, c10::Stack stack) {
  c10::Dispatcher::singleton().findSchemaOrThrow(name.c_str(), "").callBoxed(stack);
  return stack[0];
}

ArrayRef<IValue> partsOf(const IValue& state, size_t count) {
  TORCH_CHECK((state.isTuple() || state.isList()) && state.elements().size() == count,
              "its state is not laid out as PyTorch 2 saves it");
  return state.elements();
}

c10::IValue optionalTensor(const IValue& value) {
  return value.isNone() ? c10::IValue() : c10::IValue(toTensor(value));
}

// The state is `(weight, bias)`.
c10::IValue packLinear(const IValue& state) {
  const ArrayRef<IValue> parts = partsOf(state, 2);
  const at::Tensor& weight = toTensor(parts[0]);
  return prepack(
      weight.is_quantized() ? "quantized::linear_prepack" : "quantized::linear_prepack_fp16",
      {weight, optionalTensor(parts[1])});
}

// The state is `("2", [settings, weight], [bias])`. The settings are the rank; the stride, padding,
// dilation and output padding of each dimension; the groups; and whether it is transposed.
c10::IValue packConvolution(const IValue& state, int64_t rank) {
  const ArrayRef<IValue> parts = partsOf(state, 3);
  const ArrayRef<IValue> tensors = partsOf(parts[1], 2);
  const at::Tensor settings = toTensor(tensors[0]).to(at::kLong).contiguous();
  TORCH_CHECK(parts[0] == "2" && settings.numel() == 4 * rank + 3,
              "its settings are not laid out as PyTorch 2 saves them");
  const c10::IntArrayRef numbers(settings.const_data_ptr<int64_t>(), settings.numel());
  const auto setting = [&](int64_t index) { return numbers.slice(1 + index * rank, rank); };
  const int64_t groups = numbers[4 * rank + 1];
  const bool is_transposed = numbers.back() != 0;
  TORCH_CHECK(groups > 0, "it has ", groups, " groups");

  c10::Stack stack = {toTensor(tensors[1]), optionalTensor(partsOf(parts[2], 1)[0]), setting(0),
                      setting(1)};
  if (is_transposed) stack.emplace_back(setting(3));
  stack.insert(stack.end(), {setting(2), groups});
  return prepack(c10::str("quantized::conv", is_transposed ? "_transpose" : "", rank, "d_prepack"),
                 std::move(stack));
}

// The state is `(1, [weight], [], [bits])`.
c10::IValue packEmbedding(const IValue& state) {
  return prepack("quantized::embedding_bag_prepack",
                 {toTensor(partsOf(partsOf(state, 4)[1], 1)[0])});
}

// The state is `(kind, tensors, floats, ints, packed weights)`.
c10::IValue packCell(const IValue& state) {
  const ArrayRef<IValue> parts = partsOf(state, 5);
  TORCH_CHECK(parts[0] == "quantized_dynamic" || parts[0] == "quantized_fp16",
              "only recurrent layers that are quantised dynamically can be loaded");
  const ArrayRef<IValue> weights = partsOf(parts[4], 2);
  c10::Stack stack = {toForeign(weights[0]), toForeign(weights[1])};
  if (parts[0] == "quantized_fp16")
    return prepack("quantized::make_quantized_cell_params_fp16", std::move(stack));

  // Old archives don't say whether the range is reduced.
  const bool reduces_range =
      parts[3].isList() && !parts[3].elements().empty() && parts[3].elements()[0] != 0;
  const ArrayRef<IValue> biases = partsOf(parts[1], 2);
  stack.insert(stack.end(), {toTensor(biases[0]), toTensor(biases[1]), reduces_range});
  return prepack("quantized::make_quantized_cell_params_dynamic", std::move(stack));
}

// A view like `saved`, of another storage.
at::Tensor viewOf(const c10::Storage& storage, const at::Tensor& saved) {
  at::Tensor tensor = at::empty({0}, saved.scalar_type());
  c10::TensorImpl& contents = *tensor.unsafeGetTensorImpl();
  contents.set_storage_keep_dtype(storage);
  contents.set_sizes_and_strides(saved.sizes(), saved.strides(), saved.storage_offset());
  return tensor.set_requires_grad(saved.requires_grad());
}

// Every tensor goes to the CPU, wherever it was saved from.
class Loader final : public TensorLoader {
 public:
  absl::StatusOr<Storage> allocate(size_t size) const override {
    return guarded([&] {
      auto storage = std::make_shared<c10::Storage>(c10::Storage::use_byte_size_t(), size,
                                                    c10::GetCPUAllocator(), /*resizable=*/true);
      auto* data = static_cast<std::byte*>(storage->mutable_data());
      return Storage{.handle = std::move(storage), .data = data, .size = size};
    });
  }

  absl::StatusOr<IValue> makeTensor(const Storage& storage,
                                    const TensorDescriptor& saved) const override {
    return guarded([&] {
      at::Tensor tensor = emptyTensor(saved);
      c10::TensorImpl& contents = *tensor.unsafeGetTensorImpl();
      contents.set_storage_keep_dtype(*static_cast<const c10::Storage*>(storage.handle.get()));
      contents.set_sizes_and_strides(saved.sizes, saved.strides, saved.offset);
      tensor.set_requires_grad(saved.requires_grad);
      return fromTensor(std::move(tensor));
    });
  }

  // libtorch copies such a storage when it is first written to.
  absl::StatusOr<std::vector<IValue>> copyForInstance(ArrayRef<IValue> tensors) const override {
    return guarded([&] {
      // An instance makes them at their first use, and they outlive the mode of that moment.
      const c10::InferenceMode ordinary_tensors(false);
      const std::scoped_lock lock(mutex_);
      std::map<const c10::StorageImpl*, c10::Storage> storages;
      std::vector<IValue> copies;
      for (const IValue& value : tensors) {
        const at::Tensor& saved = toTensor(value);
        if (saved.is_quantized()) {
          copies.push_back(fromTensor(saved.clone()));
          continue;
        }
        c10::StorageImpl* shared = saved.storage().unsafeGetStorageImpl();
        c10::Storage& own = storages[shared];
        if (!own) own = c10::impl::cow::lazy_clone_storage(*shared);
        TORCH_CHECK(own, "libtorch can't share this tensor's memory");
        copies.push_back(fromTensor(viewOf(own, saved)));
      }
      return copies;
    });
  }

  // A class's own `__setstate__` is a function of TorchScript's, so operators do its work.
  absl::StatusOr<IValue> restoreObject(const ClassTypePtr& type,
                                       const IValue& state) const override {
    return guarded([&] {
      const std::string_view name = type->name();
      if (name == "LinearPackedParamsBase") return fromForeign(type, packLinear(state));
      if (name == "Conv2dPackedParamsBase") return fromForeign(type, packConvolution(state, 2));
      if (name == "EmbeddingPackedParamsBase") return fromForeign(type, packEmbedding(state));
      if (name == "CellParamsBase") return fromForeign(type, packCell(state));
      TORCH_CHECK(name == "Conv3dPackedParamsBase",
                  "of the classes that are written in C++, only the weights of quantised layers "
                  "can be loaded");
      return fromForeign(type, packConvolution(state, 3));
    });
  }

 private:
  // The first copy of a storage changes the original.
  mutable std::mutex mutex_;
};

}  // namespace

std::shared_ptr<const TensorLoader> makeTensorLoader() { return std::make_shared<Loader>(); }

}  // namespace wick::aten
