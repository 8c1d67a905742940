#include "wick/types/leaf_types.h"

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include "wick/types/scalar_type.h"
#include "wick/types/tensor_type.h"

namespace wick {
namespace internal {

// Everything here is initialised by the compiler, so it costs nothing at start-up.
struct Leaves {
  // A tensor's dtype is unknown or one of these, and `requires_grad` unknown, false or true.
  static constexpr size_t kDtypeChoices = 1 + static_cast<size_t>(ScalarType::Undefined);
  static constexpr size_t kTensorCount = 3 * kDtypeChoices;

  static size_t tensorIndex(std::optional<ScalarType> dtype, std::optional<bool> requires_grad) {
    const bool has_dtype = dtype && static_cast<size_t>(*dtype) < kDtypeChoices - 1;
    const size_t row = has_dtype ? 1 + static_cast<size_t>(*dtype) : 0;
    return 3 * row + (requires_grad ? 1 + static_cast<size_t>(*requires_grad) : 0);
  }

  static constexpr TensorType makeTensor(size_t index) {
    const size_t row = index / 3;
    const size_t column = index % 3;
    return {row == 0 ? std::nullopt : std::optional(static_cast<ScalarType>(row - 1)),
            column == 0 ? std::nullopt : std::optional(column == 2)};
  }

  template <size_t... Index>
  static constexpr std::array<TensorType, kTensorCount> makeTensors(std::index_sequence<Index...>) {
    return {makeTensor(Index)...};
  }

  template <TypeKind Kind>
  static constexpr const Type* onlyType() {
    if constexpr (infoOf(Kind).is_leaf) return &leaf<Kind>;
    if (Kind == TypeKind::TensorType) return tensors.data();
    return Kind == TypeKind::ErrorType ? &error : nullptr;
  }

  template <size_t... Kind>
  static constexpr LeafTable makeTable(std::index_sequence<Kind...>) {
    return {
        {TypePtr::adopt(onlyType<static_cast<TypeKind>(Kind)>())..., TypePtr::adopt(&too_large)}};
  }

  template <TypeKind Kind>
  static inline constinit LeafType<Kind> leaf;
  static inline constinit ErrorType error;
  static inline constinit ErrorType too_large;
  static std::array<TensorType, kTensorCount> tensors;
};

constinit std::array<TensorType, Leaves::kTensorCount> Leaves::tensors =
    makeTensors(std::make_index_sequence<kTensorCount>());

constinit const LeafTable kLeafTable =
    Leaves::makeTable(std::make_index_sequence<std::size(kTypeKinds)>());

}  // namespace internal

TensorTypePtr TensorType::create(std::optional<ScalarType> dtype,
                                 std::optional<bool> requires_grad) {
  return &internal::Leaves::tensors[internal::Leaves::tensorIndex(dtype, requires_grad)];
}

TensorTypePtr TensorType::merge(const TensorType& other) const {
  return create(dtype_ == other.dtype_ ? dtype_ : std::nullopt,
                requires_grad_ == other.requires_grad_ ? requires_grad_ : std::nullopt);
}

}  // namespace wick
