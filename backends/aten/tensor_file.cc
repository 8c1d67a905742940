#include "wick/backends/aten/tensor_file.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <istream>
#include <optional>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "nlohmann/json.hpp"
#include "re2/re2.h"

namespace wick::aten {
namespace {

using StoredTensors = absl::StatusOr<std::vector<StoredTensor>>;

struct FileDtype {
  std::string_view nameIn(TensorFormat format) const {
    return format == TensorFormat::Npy ? npy : safetensors;
  }

  ScalarType dtype;
  std::string_view npy;
  std::string_view safetensors;
};

constexpr FileDtype kFileDtypes[] = {
    {ScalarType::Bool, "b1", "BOOL"},         {ScalarType::Byte, "u1", "U8"},
    {ScalarType::Char, "i1", "I8"},           {ScalarType::Short, "i2", "I16"},
    {ScalarType::UInt16, "u2", "U16"},        {ScalarType::Int, "i4", "I32"},
    {ScalarType::UInt32, "u4", "U32"},        {ScalarType::Long, "i8", "I64"},
    {ScalarType::UInt64, "u8", "U64"},        {ScalarType::Half, "f2", "F16"},
    {ScalarType::BFloat16, "", "BF16"},       {ScalarType::Float, "f4", "F32"},
    {ScalarType::Double, "f8", "F64"},        {ScalarType::ComplexFloat, "c8", "C64"},
    {ScalarType::ComplexDouble, "c16", ""},   {ScalarType::Float8_e4m3fn, "", "F8_E4M3"},
    {ScalarType::Float8_e5m2, "", "F8_E5M2"},
};

absl::Status damagedHeader() { return absl::InvalidArgumentError("its header is damaged"); }

// Nothing if a size is negative, or they need more than `room` bytes.
std::optional<uint64_t> bytesFor(ScalarType dtype, const std::vector<int64_t>& shape,
                                 uint64_t room) {
  if (std::ranges::any_of(shape, [](int64_t size) { return size < 0; })) return std::nullopt;
  if (std::ranges::count(shape, 0) != 0) return 0;
  uint64_t bytes = elementSize(dtype);
  for (const int64_t size : shape) {
    if (bytes > room / static_cast<uint64_t>(size)) return std::nullopt;
    bytes *= static_cast<uint64_t>(size);
  }
  return bytes <= room ? std::optional(bytes) : std::nullopt;
}

class HeaderParser {
 public:
  HeaderParser(std::istream& file, uint64_t size) : file_(file), size_(size) {}

  StoredTensors parseNpy() {
    const std::optional<std::string> start = take(kNpyMagic.size() + 2);
    if (!start || !start->starts_with(kNpyMagic))
      return absl::InvalidArgumentError("it is no `.npy` file");
    const bool is_first_version = (*start)[kNpyMagic.size()] == 1;
    const std::optional<std::string> header = takeSized(is_first_version ? 2 : 4);
    if (!header) return damagedHeader();

    std::string order;
    std::string dtype;
    std::string sizes;
    if (!RE2::PartialMatch(*header, R"('descr':\s*'([<>|=])(\w+)')", &order, &dtype) ||
        !RE2::PartialMatch(*header, R"('shape':\s*\(([\d\s,]*)\))", &sizes)) {
      return absl::InvalidArgumentError("its header describes no array of numbers");
    }
    if (order == ">") return absl::InvalidArgumentError("its numbers are big-endian");
    StoredTensor tensor;
    tensor.is_fortran_order = RE2::PartialMatch(*header, R"('fortran_order':\s*True)");
    for (const std::string_view size : absl::StrSplit(sizes, ',', absl::SkipWhitespace())) {
      if (!absl::SimpleAtoi(size, &tensor.shape.emplace_back()))
        return absl::InvalidArgumentError("its shape is damaged");
    }
    if (absl::Status status = place(tensor, TensorFormat::Npy, dtype, 0); !status.ok())
      return status;
    return std::vector{std::move(tensor)};
  }

  StoredTensors parseSafetensors() {
    const std::optional<std::string> text = takeSized(8);
    if (!text) return damagedHeader();
    // A sound header nests three deep.
    const auto is_shallow = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
      return depth <= 3;
    };
    const nlohmann::json header =
        nlohmann::json::parse(*text, is_shallow, /*allow_exceptions=*/false);
    if (!header.is_object()) return absl::InvalidArgumentError("it is no `.safetensors` file");

    std::vector<StoredTensor> tensors;
    uint64_t total = 0;
    for (const auto& [name, row] : header.items()) {
      if (name == "__metadata__") continue;
      const auto shape = countsIn(row, "shape");
      const auto offsets = countsIn(row, "data_offsets");
      if (!shape || !offsets || offsets->size() != 2 || !row.contains("dtype") ||
          !row["dtype"].is_string()) {
        return damagedHeader();
      }
      StoredTensor& tensor = tensors.emplace_back();
      tensor.name = name;
      tensor.shape = *shape;
      absl::Status status = place(tensor, TensorFormat::Safetensors,
                                  row["dtype"].get<std::string>(), offsets->front());
      if (!status.ok()) return status;
      total += tensor.bytes;
      if (std::cmp_not_equal(offsets->back() - offsets->front(), tensor.bytes) || total > size_)
        return absl::InvalidArgumentError("a tensor's offsets don't fit its shape");
    }
    return tensors;
  }

 private:
  static constexpr uint64_t kMaxHeaderSize = uint64_t{100} << 20;

  // Nothing unless the row has a list there, of ints that are not negative.
  static std::optional<std::vector<int64_t>> countsIn(const nlohmann::json& row, const char* key) {
    if (!row.contains(key) || !row[key].is_array()) return std::nullopt;
    std::vector<int64_t> counts;
    for (const nlohmann::json& item : row[key]) {
      if (!item.is_number_unsigned() || !std::in_range<int64_t>(item.get<uint64_t>()))
        return std::nullopt;
      counts.push_back(item.get<int64_t>());
    }
    return counts;
  }

  std::optional<std::string> take(uint64_t size) {
    if (size > size_ - position_ || size > kMaxHeaderSize) return std::nullopt;
    std::string bytes(size, '\0');
    if (!file_.read(bytes.data(), static_cast<std::streamsize>(size))) return std::nullopt;
    position_ += size;
    return bytes;
  }

  // The bytes that follow their own count, which is `width` bytes long and little-endian.
  std::optional<std::string> takeSized(size_t width) {
    const std::optional<std::string> count = take(width);
    if (!count) return std::nullopt;
    uint64_t size = 0;
    std::memcpy(&size, count->data(), width);
    return take(size);
  }

  // Fills in the rest of a tensor that has its shape. `offset` counts from the end of the header.
  absl::Status place(StoredTensor& tensor, TensorFormat format, std::string_view dtype,
                     uint64_t offset) const {
    const FileDtype* row = std::ranges::find(
        kFileDtypes, dtype, [format](const FileDtype& each) { return each.nameIn(format); });
    if (dtype.empty() || row == std::end(kFileDtypes))
      return absl::InvalidArgumentError(absl::StrCat("no tensor has the dtype `", dtype, "`"));
    const uint64_t rest = size_ - position_;
    const std::optional<uint64_t> bytes =
        offset <= rest ? bytesFor(row->dtype, tensor.shape, rest - offset) : std::nullopt;
    if (!bytes) return absl::InvalidArgumentError("it is too short for the shape in its header");
    tensor.dtype = row->dtype;
    tensor.offset = position_ + offset;
    tensor.bytes = *bytes;
    return absl::OkStatus();
  }

  std::istream& file_;
  uint64_t size_;
  uint64_t position_ = 0;
};

}  // namespace

StoredTensors readTensorHeader(TensorFormat format, std::istream& file, uint64_t size) {
  HeaderParser parser(file, size);
  return format == TensorFormat::Npy ? parser.parseNpy() : parser.parseSafetensors();
}

std::string_view dtypeInFormat(TensorFormat format, ScalarType dtype) {
  const FileDtype* row = std::ranges::find(kFileDtypes, dtype, &FileDtype::dtype);
  return row != std::end(kFileDtypes) ? row->nameIn(format) : std::string_view();
}

}  // namespace wick::aten
