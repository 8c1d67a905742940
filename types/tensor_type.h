#pragma once

#include <optional>

#include "wick/types/leaf_types.h"
#include "wick/types/scalar_type.h"
#include "wick/types/type.h"

namespace wick {

class TensorType;
using TensorTypePtr = TypeRef<const TensorType>;

// A tensor, of which the dtype and `requires_grad` may be known. Knowing more makes a subtype.
class TensorType final : public TypeOfKind<TypeKind::TensorType> {
 public:
  // Plain `Tensor`, about which nothing is known.
  static const TypePtr& get() { return internal::kLeafTable[Kind]; }
  static TensorTypePtr create(std::optional<ScalarType> dtype,
                              std::optional<bool> requires_grad = std::nullopt);

  std::optional<ScalarType> scalarType() const { return dtype_; }
  std::optional<bool> requiresGrad() const { return requires_grad_; }

  TensorTypePtr withScalarType(std::optional<ScalarType> dtype) const {
    return create(dtype, requires_grad_);
  }
  TensorTypePtr withRequiresGrad(std::optional<bool> requires_grad) const {
    return create(dtype_, requires_grad);
  }
  // What is known of both.
  TensorTypePtr merge(const TensorType& other) const;

 private:
  friend struct internal::Leaves;
  constexpr TensorType(std::optional<ScalarType> dtype, std::optional<bool> requires_grad)
      : TypeOfKind(kImmortal | (requires_grad.value_or(true) ? kMayRequireGrad : 0)),
        dtype_(dtype),
        requires_grad_(requires_grad) {}

  std::optional<ScalarType> dtype_;
  std::optional<bool> requires_grad_;
};

}  // namespace wick
