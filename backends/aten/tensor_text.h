#pragma once

#include <complex>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace wick::aten {

// A tensor with more elements than this is summarised: each dimension shows only its two ends.
inline constexpr int64_t kSummaryThreshold = 1000;
inline constexpr int64_t kEdgeItems = 3;
inline constexpr int64_t kMaxShownDimensions = 64;

// What there is to show of a tensor. It is laid out as PyTorch does with its default options.
struct TensorText {
  using Elements = std::variant<std::vector<bool>, std::vector<int64_t>, std::vector<uint64_t>,
                                std::vector<double>, std::vector<std::complex<double>>>;

  std::string str() const;

  std::vector<int64_t> shape;
  // In order, without those that a summary leaves out. If there are none to read, `...` is shown.
  std::optional<Elements> elements;
  // Such as `dtype=torch.int32`.
  std::vector<std::string> notes;
};

// Such as `size=(2, 3)`.
std::string sizeNote(const std::vector<int64_t>& shape);

}  // namespace wick::aten
