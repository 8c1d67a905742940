#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/types/scalar_type.h"

// The headers of `.npy` and `.safetensors` files. This needs no libtorch, and so can be fuzzed.
namespace wick::aten {

enum class TensorFormat : uint8_t { Npy, Safetensors };

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";

// A tensor whose elements lie side by side, and wholly inside its file.
struct StoredTensor {
  std::string name;  // empty in a `.npy` file
  ScalarType dtype = ScalarType::Undefined;
  std::vector<int64_t> shape;
  // The first index changes fastest.
  bool is_fortran_order = false;
  uint64_t offset = 0;
  uint64_t bytes = 0;
};

// Reads from the start of a file of `size` bytes. The tensors take no more than that between them,
// so a header can't ask for more memory than the file holds.
absl::StatusOr<std::vector<StoredTensor>> readTensorHeader(TensorFormat format, std::istream& file,
                                                           uint64_t size);

// NumPy's is without its byte order. It is empty if the format has no such type.
std::string_view dtypeInFormat(TensorFormat format, ScalarType dtype);

}  // namespace wick::aten
