#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/types/class_type.h"
#include "wick/types/ivalue.h"
#include "wick/types/scalar_type.h"

namespace wick {

// How the integers of a quantised tensor stand for real numbers.
struct Quantizer {
  // PyTorch's numbering.
  enum class Scheme : uint8_t { PerTensor = 0, PerChannel = 1, PerChannelFloat = 4 };

  Scheme scheme = Scheme::PerTensor;
  // A float and an int for a whole tensor. Otherwise two tensors from makeTensor(), each of one
  // dimension that is as long as the quantised tensor's `axis`.
  IValue scale;
  IValue zero_point;
  int64_t axis = 0;
};

// A saved tensor: a view of a storage. Every element that it can reach lies inside the storage, no
// size or stride is negative, and the number of elements fits in an int.
struct TensorDescriptor {
  ScalarType dtype = ScalarType::Undefined;
  std::vector<int64_t> sizes;
  // These two count elements.
  std::vector<int64_t> strides;
  int64_t offset = 0;
  bool requires_grad = false;
  // Where it was when it was saved, such as "cpu" or "cuda:0". This is unchecked text.
  std::string device;
  std::optional<Quantizer> quantizer;
};

// What a backend supplies so that an archive's weights can be loaded. Any thread may call it, and
// it throws nothing.
//
// Where an archive is read without one, a tensor is an opaque value whose handle is null. A backend
// must refuse such a value.
class TensorLoader {
 public:
  // A block of the backend's memory, which `handle` owns.
  struct Storage {
    std::shared_ptr<void> handle;
    std::byte* data = nullptr;
    size_t size = 0;
  };

  virtual ~TensorLoader() = default;

  // Room for `size` bytes, which need not be cleared: the archive is read straight into it. It is
  // called once for each storage, however many tensors share that.
  virtual absl::StatusOr<Storage> allocate(size_t size) const = 0;
  // An opaque value of type Tensor. The storage is filled by now.
  virtual absl::StatusOr<IValue> makeTensor(const Storage& storage,
                                            const TensorDescriptor& tensor) const = 0;
  // Each instance calls this with the tensors that makeTensor() gave, and works on those that it
  // gets back, in the same order. Writing to one of them must not show in another instance, and
  // those that shared a storage must still do so. By default all instances share the tensors.
  virtual absl::StatusOr<std::vector<IValue>> copyForInstance(ArrayRef<IValue> tensors) const {
    return tensors.vec();
  }

  // An opaque value of `type`, a class that is written in C++, such as
  // `__torch__.torch.classes.quantized.LinearPackedParamsBase`. `state` is what its `__getstate__`
  // gave, according to the archive: its type is unchecked.
  virtual absl::StatusOr<IValue> restoreObject(const ClassTypePtr& type,
                                               const IValue& state) const {
    return absl::UnimplementedError("this backend restores no classes that are written in C++");
  }
};

}  // namespace wick
