// Tensors in `.npy` and `.safetensors` files. Both hold a header and then the elements.

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "ATen/ops/empty.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "nlohmann/json.hpp"
#include "wick/backends/aten/backend.h"
#include "wick/backends/aten/parts.h"
#include "wick/backends/aten/tensor_file.h"
#include "wick/backends/aten/values.h"
#include "wick/types/types.h"

namespace wick::aten {
namespace {

using Header = nlohmann::ordered_json;
using NamedTensors = std::vector<std::pair<std::string, at::Tensor>>;

[[noreturn]] void throwFileError(std::string_view verb, const std::string& path, int code) {
  throw ScriptError{
      ExceptionKind::OSError,
      absl::StrCat("can't ", verb, " `", path, "`: ", std::generic_category().message(code))};
}

at::Tensor readElements(std::istream& file, const std::string& path, const StoredTensor& stored) {
  const c10::ScalarType dtype = toDtype(static_cast<int>(stored.dtype));
  std::vector<int64_t> shape = stored.shape;
  if (stored.is_fortran_order) std::ranges::reverse(shape);
  // Any byte but 0 is true.
  const at::Tensor raw = at::empty(shape, dtype == at::kBool ? at::kByte : dtype);
  file.seekg(static_cast<std::streamoff>(stored.offset));
  if (!file.read(static_cast<char*>(raw.mutable_data_ptr()),
                 static_cast<std::streamsize>(stored.bytes))) {
    throwFileError("read", path, EIO);
  }
  if (!stored.is_fortran_order) return raw.to(dtype);
  std::vector<int64_t> backwards;
  for (int64_t dim = std::ssize(shape); dim-- > 0;) backwards.push_back(dim);
  return raw.to(dtype).permute(backwards);
}

std::vector<IValue::DictEntry> readTensorFile(TensorFormat format, const std::string& path) {
  std::error_code error;
  const uint64_t size = std::filesystem::file_size(path, error);
  if (error) throwFileError("read", path, error.value());
  std::ifstream file(path, std::ios::binary);
  if (!file) throwFileError("read", path, errno);
  const absl::StatusOr<std::vector<StoredTensor>> header = readTensorHeader(format, file, size);
  TORCH_CHECK_VALUE(header.ok(), "can't read `", path, "`: ", header.status().message());
  std::vector<IValue::DictEntry> entries;
  entries.reserve(header->size());
  for (const StoredTensor& stored : *header)
    entries.emplace_back(stored.name, fromTensor(readElements(file, path, stored)));
  return entries;
}

IValue readNpy(const std::string& path) {
  return readTensorFile(TensorFormat::Npy, path).front().second;
}

IValue readSafetensors(const std::string& path) {
  return IValue::dict(readTensorFile(TensorFormat::Safetensors, path), StringType::get(),
                      TensorType::get());
}

std::string_view dtypeInFile(TensorFormat format, const at::Tensor& tensor) {
  const std::string_view name =
      dtypeInFormat(format, static_cast<ScalarType>(tensor.scalar_type()));
  TORCH_CHECK_TYPE(!name.empty() && tensor.layout() == at::kStrided,
                   "this kind of file can't hold a ", tensor.toString());
  return name;
}

// `size_bytes` is the width of the header's length, which follows `start`.
void writeFile(const std::string& path, std::string_view start, size_t size_bytes,
               const std::string& header, const NamedTensors& tensors) {
  std::ofstream file(path, std::ios::binary);
  const uint64_t size = header.size();
  file << start << std::string_view(reinterpret_cast<const char*>(&size), size_bytes) << header;
  for (const auto& [name, tensor] : tensors) {
    const at::Tensor plain = tensor.detach().cpu().resolve_conj().resolve_neg().contiguous();
    file.write(static_cast<const char*>(plain.const_data_ptr()),
               static_cast<std::streamsize>(plain.nbytes()));
  }
  file.close();
  if (!file) throwFileError("write", path, errno);
}

void writeNpy(const std::string& path, const at::Tensor& tensor) {
  constexpr size_t kAlignment = 64;
  const std::string start = absl::StrCat(kNpyMagic, std::string_view("\1\0", 2));
  std::string header =
      absl::StrCat("{'descr': '", tensor.element_size() == 1 ? "|" : "<",
                   dtypeInFile(TensorFormat::Npy, tensor), "', 'fortran_order': False, 'shape': (",
                   absl::StrJoin(tensor.sizes(), ", "), tensor.dim() == 1 ? ",)" : ")", ", }");
  header.append(kAlignment - 1 - ((start.size() + 2 + header.size()) % kAlignment), ' ');
  TORCH_CHECK_VALUE(header.size() < UINT16_MAX, "the tensor has too many dimensions");
  writeFile(path, start, 2, header + '\n', {{"", tensor}});
}

void collectTensors(const std::string& name, const IValue& value, int depth,
                    NamedTensors& tensors) {
  constexpr int kMaxNesting = 32;
  TORCH_CHECK_VALUE(depth <= kMaxNesting, "the tensors are nested too deeply");
  const std::string prefix = depth == 0 ? "" : name + ".";
  if (value.isTensor()) {
    tensors.emplace_back(name, toTensor(value));
  } else if (value.isDict()) {
    for (const auto& [key, item] : value.toDictRef()) {
      collectTensors(prefix + (key.isString() ? key.toStringRef() : key.repr()), item, depth + 1,
                     tensors);
    }
  } else {
    const ClassType* named =
        value.isObject() && value.classType()->isNamedTuple() ? value.classType() : nullptr;
    TORCH_CHECK_TYPE(value.isList() || value.isTuple() || named != nullptr,
                     "only tensors can be written, and this is `", value.type()->annotation_str(),
                     "`");
    for (size_t i = 0; i < value.elements().size(); ++i) {
      collectTensors(prefix + (named != nullptr ? named->attributes()[i].name : absl::StrCat(i)),
                     value.elements()[i], depth + 1, tensors);
    }
  }
}

void writeSafetensors(const std::string& path, const IValue& value) {
  NamedTensors tensors;
  collectTensors("output", value, 0, tensors);
  // The widest come first, so that each is aligned.
  std::ranges::stable_sort(tensors, std::greater(),
                           [](const auto& named) { return named.second.element_size(); });
  Header header = Header::object();
  uint64_t end = 0;
  for (const auto& [name, tensor] : tensors) {
    TORCH_CHECK_VALUE(!header.contains(name) && name != "__metadata__", "the name `", name,
                      "` is taken");
    header[name] = {{"dtype", dtypeInFile(TensorFormat::Safetensors, tensor)},
                    {"shape", tensor.sizes().vec()},
                    {"data_offsets", {end, end + tensor.nbytes()}}};
    end += tensor.nbytes();
  }
  std::string text = header.dump();
  text.append((8 - (text.size() % 8)) % 8, ' ');
  writeFile(path, "", 8, text, tensors);
}

bool isNpyPath(const std::string& path) {
  TORCH_CHECK_VALUE(path.ends_with(".npy") || path.ends_with(".safetensors"), "`", path,
                    "` must end in `.npy` or `.safetensors`");
  return path.ends_with(".npy");
}

// As NumPy does, it supplies a missing extension.
IValue saveNpy(Args a) {
  const std::string& path = a[0].toStringRef();
  writeNpy(path.ends_with(".npy") ? path : path + ".npy", a.tensor(1));
  return {};
}

IValue saveSafetensors(Args a) {
  writeSafetensors(a[1].toStringRef(), a[0]);
  return {};
}

constexpr ScriptOperator kFileOperators[] = {
    {"wick::load_npy", [](Args a) { return readNpy(a[0].toStringRef()); }},
    {"wick::load_safetensors", [](Args a) { return readSafetensors(a[0].toStringRef()); }},
    {"wick::save_npy", saveNpy},
    {"wick::save_safetensors", saveSafetensors},
};

}  // namespace

ScriptOperators fileOperators() { return kFileOperators; }

absl::StatusOr<IValue> readTensors(const std::string& path) {
  return guarded([&] { return isNpyPath(path) ? readNpy(path) : readSafetensors(path); });
}

absl::Status writeTensors(const std::string& path, const IValue& value) {
  const auto write = [&] {
    if (!isNpyPath(path)) {
      writeSafetensors(path, value);
      return IValue();
    }
    TORCH_CHECK_TYPE(value.isTensor(), "a `.npy` file holds one tensor, and this is `",
                     value.type()->annotation_str(), "`");
    writeNpy(path, toTensor(value));
    return IValue();
  };
  return guarded(write).status();
}

}  // namespace wick::aten
