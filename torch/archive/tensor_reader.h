#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/archive/tensor_loader.h"
#include "wick/torch/archive/container.h"
#include "wick/torch/archive/pickle.h"
#include "wick/types/ivalue.h"

namespace wick::archive {

// Whether the tensor keeps TensorDescriptor's promises, in a storage of this many bytes.
absl::Status checkLayout(const TensorDescriptor& tensor, uint64_t storage_size);

// Makes the tensors of one pickle, whose storages are the records in `folder`. Without a loader it
// checks them all the same, but reads no storage.
class TensorReader {
 public:
  static constexpr size_t kMaxDimensions = 64;

  TensorReader(Container& container, std::string folder, const TensorLoader* loader)
      : container_(container), folder_(std::move(folder)), loader_(loader) {}

  // Whether the node is a call that makes a tensor.
  static bool isTensor(const PickleNode& node);
  absl::StatusOr<IValue> read(const PickleNode& call);

  // Without a loader, the identity of each tensor is the address of one of these.
  std::deque<TensorDescriptor> takeUnread() { return std::move(unread_); }

 private:
  struct Located {
    TensorDescriptor tensor;
    Container::Record record;
  };

  absl::StatusOr<Located> describe(const PickleNode& call);
  absl::StatusOr<Quantizer> readQuantizer(const PickleNode& node, const TensorDescriptor& tensor);
  absl::StatusOr<IValue> readPerChannel(const PickleNode& node, int64_t channels);
  absl::StatusOr<IValue> make(const Located& located);

  Container& container_;
  std::string folder_;
  const TensorLoader* loader_;
  std::deque<TensorDescriptor> unread_;
  absl::flat_hash_map<uint64_t, TensorLoader::Storage> storages_;  // by record
};

}  // namespace wick::archive
