// The targets whose input is a file of tensors.
//
// A change to a header would seldom keep its length right. So an input is read twice: as it is, and
// as the text of a header, which is given its length and some elements.

#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/backends/aten/tensor_file.h"
#include "wick/fuzz/promises.h"
#include "wick/fuzz/target.h"
#include "wick/types/scalar_type.h"

namespace wick::fuzz {
namespace {

using aten::TensorFormat;

std::string fileWithHeader(TensorFormat format, std::string_view header) {
  constexpr size_t kElementBytes = 256;
  const bool is_npy = format == TensorFormat::Npy;
  std::string file = is_npy ? absl::StrCat(aten::kNpyMagic, std::string_view("\2\0", 2)) : "";
  for (int byte = 0; byte < (is_npy ? 4 : 8); ++byte)
    file += static_cast<char>(uint64_t{header.size()} >> (8 * byte));
  return absl::StrCat(file, header, std::string(kElementBytes, '\1'));
}

void requireSoundHeader(TensorFormat format, const std::string& bytes) {
  std::istringstream file(bytes);
  const auto tensors = aten::readTensorHeader(format, file, bytes.size());
  if (!tensors.ok()) return;
  require(format != TensorFormat::Npy || tensors->size() == 1, "a `.npy` file has one tensor");
  uint64_t total = 0;
  for (const aten::StoredTensor& tensor : *tensors) {
    // It can't wrap round as an integer would, and is exact for all that fits in a file.
    auto wanted = static_cast<double>(elementSize(tensor.dtype));
    for (const int64_t size : tensor.shape) {
      require(size >= 0, "no size is negative");
      wanted = size == 0 ? 0 : wanted * static_cast<double>(size);
    }
    require(wanted == static_cast<double>(tensor.bytes), "a tensor's bytes suit its shape");
    require(tensor.offset <= bytes.size() && tensor.bytes <= bytes.size() - tensor.offset,
            "a tensor lies inside its file");
    total += tensor.bytes;
  }
  require(total <= bytes.size(), "the tensors take no more memory than their file");
}

template <TensorFormat kFormat>
void readTensors(std::string_view input) {
  requireSoundHeader(kFormat, std::string(input));
  requireSoundHeader(kFormat, fileWithHeader(kFormat, input));
}

template <TensorFormat kFormat>
std::vector<std::string> tensorFiles() {
  std::vector<std::string> seeds;
  for (const ScalarType dtype : allScalarTypes()) {
    const std::string_view name = aten::dtypeInFormat(kFormat, dtype);
    if (name.empty()) continue;
    const std::string header =
        kFormat == TensorFormat::Npy
            ? absl::StrCat("{'descr': '<", name,
                           "', 'fortran_order': ", isFloatingType(dtype) ? "True" : "False",
                           ", 'shape': (2, 3), }\n")
            : absl::StrCat(R"({"__metadata__": {"format": "pt"},)", "\n",
                           R"("empty": {"dtype": "U8", "shape": [0, 7], "data_offsets": [0, 0]},)",
                           "\n", R"("x": {"dtype": ")", name,
                           R"(", "shape": [2, 3], "data_offsets": [8, )",
                           8 + (6 * elementSize(dtype)), "]}}");
    seeds.push_back(header);
    std::istringstream file(seeds.emplace_back(fileWithHeader(kFormat, header)));
    require(aten::readTensorHeader(kFormat, file, seeds.back().size()).ok(), "a sound file is read",
            header);
  }
  return seeds;
}

}  // namespace

const Target kNpy = {"npy", readTensors<TensorFormat::Npy>, tensorFiles<TensorFormat::Npy>};
const Target kSafetensors = {"safetensors", readTensors<TensorFormat::Safetensors>,
                             tensorFiles<TensorFormat::Safetensors>};

}  // namespace wick::fuzz
