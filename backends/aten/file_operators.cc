// Tensors in `.npy` and `.safetensors` files. Both hold a header and then the elements.

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "ATen/ops/empty.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "c10/util/safe_numerics.h"
#include "re2/re2.h"
#include "wick/backends/aten/backend.h"
#include "wick/backends/aten/parts.h"
#include "wick/backends/aten/values.h"
#include "wick/types/types.h"

namespace wick::aten {
namespace {

using Header = nlohmann::ordered_json;
using NamedTensors = std::vector<std::pair<std::string, at::Tensor>>;

struct FileDtype {
  c10::ScalarType dtype;
  std::string_view npy;  // without its byte order; empty if NumPy has none
  std::string_view safetensors;
};

constexpr FileDtype kFileDtypes[] = {
    {at::kBool, "b1", "BOOL"},         {at::kByte, "u1", "U8"},
    {at::kChar, "i1", "I8"},           {at::kShort, "i2", "I16"},
    {at::kUInt16, "u2", "U16"},        {at::kInt, "i4", "I32"},
    {at::kUInt32, "u4", "U32"},        {at::kLong, "i8", "I64"},
    {at::kUInt64, "u8", "U64"},        {at::kHalf, "f2", "F16"},
    {at::kBFloat16, "", "BF16"},       {at::kFloat, "f4", "F32"},
    {at::kDouble, "f8", "F64"},        {at::kComplexFloat, "c8", "C64"},
    {at::kComplexDouble, "c16", ""},   {at::kFloat8_e4m3fn, "", "F8_E4M3"},
    {at::kFloat8_e5m2, "", "F8_E5M2"},
};

using DtypeColumn = std::string_view FileDtype::*;

constexpr std::string_view kNpyMagic = "\x93NUMPY";
constexpr uint64_t kMaxHeaderSize = uint64_t{100} << 20;

[[noreturn]] void throwFileError(std::string_view verb, const std::string& path, int code) {
  throw ScriptError{
      ExceptionKind::OSError,
      absl::StrCat("can't ", verb, " `", path, "`: ", std::generic_category().message(code))};
}

// Reads only what the file is known to hold, so a header can't ask for more memory than that.
class TensorFile {
 public:
  explicit TensorFile(const std::string& path) : path_(path) {
    std::error_code error;
    size_ = std::filesystem::file_size(path, error);
    if (error) throwFileError("read", path, error.value());
    stream_.open(path, std::ios::binary);
    if (!stream_) throwFileError("read", path, errno);
  }

  void require(bool holds, std::string_view otherwise) const {
    TORCH_CHECK_VALUE(holds, "can't read `", path_, "`: ", otherwise);
  }

  std::string text(uint64_t size) {
    require(size <= size_ - position_ && size <= kMaxHeaderSize, "its header is damaged");
    std::string bytes(size, '\0');
    read(position_, bytes.data(), size);
    position_ += size;
    return bytes;
  }

  uint64_t littleEndian(size_t size) {
    uint64_t number = 0;
    std::memcpy(&number, text(size).data(), size);
    return number;
  }

  c10::ScalarType dtypeNamed(DtypeColumn column, const std::string& name) const {
    const FileDtype* row = std::ranges::find(kFileDtypes, name, column);
    require(!name.empty() && row != std::end(kFileDtypes),
            absl::StrCat("no tensor has the dtype `", name, "`"));
    return row->dtype;
  }

  // `offset` counts from the end of the header.
  at::Tensor elements(uint64_t offset, c10::ScalarType dtype, const std::vector<int64_t>& shape) {
    uint64_t count = 0;
    const uint64_t rest = size_ - position_;
    require(std::ranges::all_of(shape, [](int64_t size) { return size >= 0; }) &&
                !c10::safe_multiplies_u64(shape, &count) && offset <= rest &&
                count <= (rest - offset) / c10::elementSize(dtype),
            "it is too short for the shape in its header");
    // Any byte but 0 is true.
    const at::Tensor tensor = at::empty(shape, dtype == at::kBool ? at::kByte : dtype);
    read(position_ + offset, static_cast<char*>(tensor.mutable_data_ptr()), tensor.nbytes());
    return tensor.to(dtype);
  }

 private:
  void read(uint64_t position, char* out, uint64_t size) {
    stream_.seekg(static_cast<std::streamoff>(position));
    if (!stream_.read(out, static_cast<std::streamsize>(size))) throwFileError("read", path_, EIO);
  }

  std::string path_;
  std::ifstream stream_;
  uint64_t size_ = 0;
  uint64_t position_ = 0;
};

IValue readNpy(const std::string& path) {
  TensorFile file(path);
  file.require(file.text(kNpyMagic.size()) == kNpyMagic, "it is no `.npy` file");
  const bool is_first_version = file.text(2)[0] == 1;
  const std::string header = file.text(file.littleEndian(is_first_version ? 2 : 4));

  std::string order;
  std::string dtype;
  std::string sizes;
  file.require(RE2::PartialMatch(header, R"('descr':\s*'([<>|=])(\w+)')", &order, &dtype) &&
                   RE2::PartialMatch(header, R"('shape':\s*\(([\d\s,]*)\))", &sizes),
               "its header describes no array of numbers");
  file.require(order != ">", "its numbers are big-endian");
  std::vector<int64_t> shape;
  for (const std::string_view size : absl::StrSplit(sizes, ',', absl::SkipWhitespace())) {
    file.require(absl::SimpleAtoi(size, &shape.emplace_back()), "its shape is damaged");
  }

  const c10::ScalarType element = file.dtypeNamed(&FileDtype::npy, dtype);
  if (!RE2::PartialMatch(header, R"('fortran_order':\s*True)"))
    return fromTensor(file.elements(0, element, shape));
  std::ranges::reverse(shape);
  std::vector<int64_t> backwards;
  for (int64_t dim = std::ssize(shape); dim-- > 0;) backwards.push_back(dim);
  return fromTensor(file.elements(0, element, shape).permute(backwards));
}

IValue readSafetensors(const std::string& path) {
  TensorFile file(path);
  // A sound header nests three deep.
  const auto is_shallow = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
    return depth <= 3;
  };
  const nlohmann::json header = nlohmann::json::parse(file.text(file.littleEndian(8)), is_shallow,
                                                      /*allow_exceptions=*/false);
  file.require(header.is_object(), "it is no `.safetensors` file");

  std::vector<IValue::DictEntry> entries;
  uint64_t total = 0;
  try {
    for (const auto& [name, row] : header.items()) {
      if (name == "__metadata__") continue;
      const auto [begin, end] = row.at("data_offsets").get<std::pair<uint64_t, uint64_t>>();
      at::Tensor tensor = file.elements(
          begin, file.dtypeNamed(&FileDtype::safetensors, row.at("dtype").get<std::string>()),
          row.at("shape").get<std::vector<int64_t>>());
      total += tensor.nbytes();
      file.require(end - begin == tensor.nbytes() && total <= std::filesystem::file_size(path),
                   "a tensor's offsets don't fit its shape");
      entries.emplace_back(name, fromTensor(std::move(tensor)));
    }
  } catch (const nlohmann::json::exception&) {
    file.require(false, "its header is damaged");
  }
  return IValue::dict(std::move(entries), StringType::get(), TensorType::get());
}

std::string_view dtypeInFile(DtypeColumn column, const at::Tensor& tensor) {
  const FileDtype* row = std::ranges::find(kFileDtypes, tensor.scalar_type(), &FileDtype::dtype);
  TORCH_CHECK_TYPE(
      row != std::end(kFileDtypes) && !(row->*column).empty() && tensor.layout() == at::kStrided,
      "this kind of file can't hold a ", tensor.toString());
  return row->*column;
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
                   dtypeInFile(&FileDtype::npy, tensor), "', 'fortran_order': False, 'shape': (",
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
    header[name] = {{"dtype", dtypeInFile(&FileDtype::safetensors, tensor)},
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
