#include "wick/torch/tensor_operators.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/torch/operators.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

using Order = BinaryMethod::Order;

constexpr BinaryMethod kBinaryMethods[] = {
    {"__add__", "+", "add"},
    {"__sub__", "-", "sub"},
    {"__mul__", "*", "mul"},
    {"__matmul__", "@", "matmul"},
    {"__truediv__", "/", "div"},
    {"__floordiv__", "//", "floor_divide"},
    {"__mod__", "%", "remainder"},
    {"__pow__", "**", "pow"},
    {"__lshift__", "<<", "__lshift__"},
    {"__rshift__", ">>", "__rshift__"},
    {"__and__", "&", "__and__"},
    {"__or__", "|", "__or__"},
    {"__xor__", "^", "__xor__"},

    {"__eq__", "==", "eq"},
    {"__ne__", "!=", "ne"},
    {"__lt__", "<", "lt"},
    {"__le__", "<=", "le"},
    {"__gt__", ">", "gt"},
    {"__ge__", ">=", "ge"},

    {"__radd__", "+", "add"},
    {"__rsub__", "-", "rsub"},
    {"__rmul__", "*", "mul"},
    {"__rmatmul__", "@", "matmul", Order::OtherFirst},
    {"__rtruediv__", "/", "mul", Order::ReciprocalFirst},
    {"__rfloordiv__", "//", "floor_divide", Order::OtherFirstAsTensor},
    {"__rmod__", "%", "remainder", Order::OtherFirst},
    {"__rpow__", "**", "pow", Order::OtherFirst},
    {"__rlshift__", "<<", "bitwise_left_shift", Order::OtherFirst},
    {"__rrshift__", ">>", "bitwise_right_shift", Order::OtherFirst},
    {"__rand__", "&", "__and__"},
    {"__ror__", "|", "__or__"},
    {"__rxor__", "^", "__xor__"},

    {"__iadd__", "+=", "add_"},
    {"__isub__", "-=", "sub_"},
    {"__imul__", "*=", "mul_"},
    {"__itruediv__", "/=", "div_"},
    {"__ifloordiv__", "//=", "floor_divide_"},
    {"__imod__", "%=", "remainder_"},
    {"__ipow__", "**=", "pow_"},
    {"__ilshift__", "<<=", "__ilshift__"},
    {"__irshift__", ">>=", "__irshift__"},
    {"__iand__", "&=", "__iand__"},
    {"__ior__", "|=", "__ior__"},
    {"__ixor__", "^=", "__ixor__"},
};

// The method of the tensor that `torch.NAME(number, tensor)` stands for.
struct Reflection {
  std::string_view qualified_name;
  std::string_view method;
};

constexpr Reflection kReflections[] = {
    {"aten::add", "__radd__"},     {"aten::sub", "__rsub__"}, {"aten::mul", "__rmul__"},
    {"aten::div", "__rtruediv__"}, {"aten::eq", "__eq__"},    {"aten::ne", "__ne__"},
    {"aten::lt", "__gt__"},        {"aten::le", "__ge__"},    {"aten::gt", "__lt__"},
    {"aten::ge", "__le__"},
};

void reportOperand(Emitter& emitter, const BinaryMethod& method, const Operand& other) {
  if (other.value != nullptr && other.value->type()->is<OptionalType>()) {
    reportMaybeNone(emitter, other, absl::StrCat("an operand of `", method.symbol, "`"));
    return;
  }
  Diagnostic& diagnostic = emitter.error(
      Code::UnsupportedOperator,
      absl::StrCat("`", method.symbol, "` doesn't work on `Tensor` and ", describe(other)));
  diagnostic.note(method.symbol == "@" ? "both operands must be tensors"
                                       : "the other operand must be a tensor or a number");
  emitter.explainType(diagnostic, other);
}

}  // namespace

const BinaryMethod* findBinaryMethod(std::string_view name) {
  const BinaryMethod* method = std::ranges::find(kBinaryMethods, name, &BinaryMethod::name);
  return method != std::end(kBinaryMethods) ? method : nullptr;
}

Value* emitBinaryMethod(Emitter& emitter, const BinaryMethod& method, Overloads overloads,
                        Value* self, const Operand& other) {
  if (isPoison(other)) return emitter.poison();
  if (!isTensor(other) && (!isNumber(other) || method.symbol == "@")) {
    if (other.value != nullptr && other.value->type()->kind() == TypeKind::UnionType) {
      return forEachAlternative(emitter, other.value, [&](Value* member) {
        return emitBinaryMethod(emitter, method, overloads, self, {member, other.range});
      });
    }
    reportOperand(emitter, method, other);
    return emitter.poison();
  }

  if (method.order == Order::ReciprocalFirst) {
    self = callOperator(emitter, "aten::reciprocal", {self});
  } else if (method.order != Order::SelfFirst) {
    Operand first = other;
    if (method.order == Order::OtherFirstAsTensor && !isTensor(other)) {
      Value* dtype = callOperator(emitter, "aten::result_type", {self, other});
      first = callOperator(emitter, "aten::scalar_tensor", {other},
                           {{.name = "dtype", .operand = dtype}});
    }
    return callOperator(emitter, absl::StrCat("aten::", method.operator_name), {first, self});
  }
  return emitOperator(emitter, method.symbol, overloads, self, {.positional = {&other, 1}},
                      Conventions::Torch);
}

Value* emitMixedArithmetic(Emitter& emitter, std::string_view qualified_name, const Operand& left,
                           const Operand& right) {
  if (isTensor(left)) {
    if (qualified_name != "aten::floordiv" || (!isTensor(right) && !isNumber(right))) {
      return nullptr;
    }
    return callOperator(emitter, "aten::floor_divide", {left, right});
  }
  if (!isTensor(right) || !isNumber(left)) return nullptr;
  const Reflection* reflection =
      std::ranges::find(kReflections, qualified_name, &Reflection::qualified_name);
  if (reflection == std::end(kReflections)) return nullptr;
  return emitMethodCall(emitter, right, reflection->method, {.positional = {&left, 1}}).value;
}

}  // namespace wick::torch
