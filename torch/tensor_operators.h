#pragma once

#include <cstdint>
#include <string_view>

#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"
#include "wick/semantics/calls/overloads.h"

namespace wick::torch {

// A method behind one of Python's binary operators, such as `__radd__`.
struct BinaryMethod {
  // How the operator gets the tensor and the other operand.
  enum class Order : uint8_t {
    SelfFirst,
    OtherFirst,
    OtherFirstAsTensor,  // no overload takes a number there
    ReciprocalFirst,     // `other / self` is `self.reciprocal() * other`, as in eager PyTorch
  };

  std::string_view name;
  std::string_view symbol;
  std::string_view operator_name;  // without `aten::`
  Order order = Order::SelfFirst;
};

// Null if `name` is none.
const BinaryMethod* findBinaryMethod(std::string_view name);
// `overloads` are those of the method's operator that take a tensor as `self`.
Value* emitBinaryMethod(Emitter& emitter, const BinaryMethod& method, Overloads overloads,
                        Value* self, const Operand& other);

// Calls such as `torch.sub(1, x)`, which TorchScript allows although no signature does. Null, with
// nothing emitted, for any other operator or operands.
Value* emitMixedArithmetic(Emitter& emitter, std::string_view qualified_name, const Operand& left,
                           const Operand& right);

}  // namespace wick::torch
