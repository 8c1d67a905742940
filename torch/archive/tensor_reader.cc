#include "wick/torch/archive/tensor_reader.h"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "wick/torch/archive/problem.h"
#include "wick/types/tensor_type.h"

namespace wick::archive {
namespace {

using Kind = PickleNode::Kind;

// Its arguments: the storage, the offset, the sizes, the strides, `requires_grad`, hooks (always
// none), and perhaps a dict of flags.
constexpr std::string_view kRebuildPlain = "torch._utils\n_rebuild_tensor_v2";
// This has the quantiser after the strides.
constexpr std::string_view kRebuildQuantized = "torch._utils\n_rebuild_qtensor";

bool isGlobal(const PickleNode& node, std::string_view name) {
  return node.kind == Kind::Global && node.text == name;
}

// Whether it is a tuple that starts with values of these kinds.
bool startsWith(const PickleNode& node, std::initializer_list<Kind> kinds) {
  return node.kind == Kind::Tuple && node.items.size() >= kinds.size() &&
         std::equal(kinds.begin(), kinds.end(), node.items.begin(),
                    [](Kind kind, const PickleNode* item) { return item->kind == kind; });
}

absl::Status malformed() { return problem("a tensor is not described as TorchScript does it"); }

absl::StatusOr<std::vector<int64_t>> readDimensions(const PickleNode& tuple) {
  if (tuple.items.size() > TensorReader::kMaxDimensions) {
    return problem("a tensor has more than ", TensorReader::kMaxDimensions, " dimensions");
  }
  std::vector<int64_t> values;
  for (const PickleNode* item : tuple.items) {
    if (item->kind != Kind::Int) return malformed();
    values.push_back(item->integer);
  }
  return values;
}

// Its class is such as `torch.FloatStorage`.
absl::StatusOr<ScalarType> dtypeOfStorage(std::string_view global) {
  std::string_view name = global;
  if (absl::ConsumePrefix(&name, "torch\n") && absl::ConsumeSuffix(&name, "Storage")) {
    for (const ScalarType dtype : allScalarTypes()) {
      // These pack several elements into a byte.
      if (dtype == ScalarType::QUInt4x2 || dtype == ScalarType::QUInt2x4) continue;
      if (toString(dtype) == name) return dtype;
    }
  }
  return problem("tensors in a ", cited(global.substr(global.find('\n') + 1)),
                 " are not supported");
}

}  // namespace

absl::Status checkLayout(const TensorDescriptor& tensor, uint64_t storage_size) {
  const auto refuse = [&](const auto&... reason) {
    return problem("a tensor of sizes [", absl::StrJoin(tensor.sizes, ", "), "], strides [",
                   absl::StrJoin(tensor.strides, ", "), "] and offset ", tensor.offset, " ",
                   reason...);
  };
  const auto is_negative = [](int64_t value) { return value < 0; };
  if (tensor.sizes.size() != tensor.strides.size() || tensor.offset < 0 ||
      std::ranges::any_of(tensor.sizes, is_negative) ||
      std::ranges::any_of(tensor.strides, is_negative)) {
    return refuse("is impossible");
  }

  int64_t count = 1;
  int64_t last = tensor.offset;
  bool is_empty = false;
  for (size_t i = 0; i < tensor.sizes.size(); ++i) {
    is_empty = is_empty || tensor.sizes[i] == 0;
    const int64_t size = std::max<int64_t>(tensor.sizes[i], 1);
    int64_t reach = 0;
    if (__builtin_mul_overflow(count, size, &count) ||
        __builtin_mul_overflow(size - 1, tensor.strides[i], &reach) ||
        __builtin_add_overflow(last, reach, &last)) {
      return refuse("is too large");
    }
  }
  const uint64_t capacity = storage_size / elementSize(tensor.dtype);
  if (is_empty || std::cmp_less(last, capacity)) return absl::OkStatus();
  return refuse("does not fit its storage of ", capacity, " elements");
}

bool TensorReader::isTensor(const PickleNode& node) {
  return node.kind == Kind::Call &&
         (isGlobal(*node.items[0], kRebuildPlain) || isGlobal(*node.items[0], kRebuildQuantized));
}

absl::StatusOr<IValue> TensorReader::read(const PickleNode& call) {
  ABSL_ASSIGN_OR_RETURN(Located located, describe(call));
  if (isQIntType(located.tensor.dtype)) {
    ABSL_ASSIGN_OR_RETURN(located.tensor.quantizer,
                          readQuantizer(*call.items[1]->items[4], located.tensor));
  }
  return make(located);
}

absl::StatusOr<TensorReader::Located> TensorReader::describe(const PickleNode& call) {
  const PickleNode& arguments = *call.items[1];
  const bool is_quantized = isGlobal(*call.items[0], kRebuildQuantized);
  const size_t grad = is_quantized ? 5 : 4;
  if (!startsWith(arguments, {Kind::Persistent, Kind::Int, Kind::Tuple, Kind::Tuple}) ||
      arguments.items.size() < grad + 2 || arguments.items[grad]->kind != Kind::Bool) {
    return malformed();
  }
  if (arguments.items.size() > grad + 2 && !arguments.items[grad + 2]->items.empty()) {
    return problem("tensors that are saved as conjugated or negated views are not supported");
  }
  // The word "storage", its class, its record, its device and its length.
  const PickleNode& storage = *arguments.items[0]->items[0];
  if (!startsWith(storage, {Kind::String, Kind::Global, Kind::String, Kind::String, Kind::Int})) {
    return malformed();
  }
  constexpr size_t kMaxNameLength = 256;
  const std::string_view key = storage.items[2]->text;
  const std::string_view device = storage.items[3]->text;
  if (key.size() > kMaxNameLength || device.size() > kMaxNameLength) return malformed();

  TensorDescriptor tensor = {.offset = arguments.items[1]->integer,
                             .requires_grad = arguments.items[grad]->integer != 0,
                             .device = std::string(device)};
  ABSL_ASSIGN_OR_RETURN(tensor.dtype, dtypeOfStorage(storage.items[1]->text));
  ABSL_ASSIGN_OR_RETURN(tensor.sizes, readDimensions(*arguments.items[2]));
  ABSL_ASSIGN_OR_RETURN(tensor.strides, readDimensions(*arguments.items[3]));
  if (isQIntType(tensor.dtype) != is_quantized) return malformed();

  const std::string name = absl::StrCat(folder_, "/", key);
  const std::optional<Container::Record> record = container_.find(name);
  if (!record) return problem("a tensor's storage, ", cited(name), ", is missing");
  ABSL_RETURN_IF_ERROR(checkLayout(tensor, record->size));
  return Located{std::move(tensor), *record};
}

absl::StatusOr<Quantizer> TensorReader::readQuantizer(const PickleNode& node,
                                                      const TensorDescriptor& tensor) {
  if (startsWith(node, {Kind::Global, Kind::Float, Kind::Int}) &&
      node.items[0]->text == "torch\nper_tensor_affine") {
    return Quantizer{.scale = node.items[1]->real, .zero_point = node.items[2]->integer};
  }
  if (!startsWith(node, {Kind::Global, Kind::Call, Kind::Call, Kind::Int})) return malformed();
  Quantizer quantizer = {.scheme = Quantizer::Scheme::PerChannel, .axis = node.items[3]->integer};
  if (node.items[0]->text == "torch\nper_channel_affine_float_qparams") {
    quantizer.scheme = Quantizer::Scheme::PerChannelFloat;
  } else if (node.items[0]->text != "torch\nper_channel_affine") {
    return malformed();
  }
  if (quantizer.axis < 0 || std::cmp_greater_equal(quantizer.axis, tensor.sizes.size())) {
    return problem("a tensor is quantised along axis ", quantizer.axis, ", which it lacks");
  }
  const int64_t channels = tensor.sizes[quantizer.axis];
  ABSL_ASSIGN_OR_RETURN(quantizer.scale, readPerChannel(*node.items[1], channels));
  ABSL_ASSIGN_OR_RETURN(quantizer.zero_point, readPerChannel(*node.items[2], channels));
  return quantizer;
}

absl::StatusOr<IValue> TensorReader::readPerChannel(const PickleNode& node, int64_t channels) {
  if (!isGlobal(*node.items[0], kRebuildPlain)) return malformed();
  ABSL_ASSIGN_OR_RETURN(const Located located, describe(node));
  if (located.tensor.sizes != std::vector{channels}) {
    return problem("a quantised tensor lacks a scale and a zero point for each channel");
  }
  return make(located);
}

absl::StatusOr<IValue> TensorReader::make(const Located& located) {
  if (loader_ == nullptr) {
    return IValue::opaque(TensorType::get(), nullptr, &unread_.emplace_back(located.tensor));
  }
  auto storage = storages_.find(located.record.index);
  if (storage == storages_.end()) {
    ABSL_ASSIGN_OR_RETURN(TensorLoader::Storage fresh, loader_->allocate(located.record.size));
    ABSL_RETURN_IF_ERROR(container_.read(located.record, fresh.data));
    storage = storages_.emplace(located.record.index, std::move(fresh)).first;
  }
  return loader_->makeTensor(storage->second, located.tensor);
}

}  // namespace wick::archive
