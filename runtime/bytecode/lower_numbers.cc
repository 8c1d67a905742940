#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

#include "wick/runtime/bytecode/lowering.h"
#include "wick/runtime/objects/word.h"

namespace wick::runtime {
namespace {

// An operation that is one instruction on registers.
struct Rule {
  enum class Order : uint8_t { Fixed, Either, Swapped };

  Opcode opcode;
  Order order = Order::Fixed;
};

std::optional<Rule> ruleFor(Op op) {
  using enum Rule::Order;
  switch (op) {
      // clang-format off
    case Op::IntAdd:        return Rule{Opcode::Add, Either};
    case Op::IntSub:        return Rule{Opcode::Sub};
    case Op::IntMul:        return Rule{Opcode::Mul, Either};
    case Op::IntDiv:        return Rule{Opcode::Div};
    case Op::IntFloorDiv:   return Rule{Opcode::FloorDiv};
    case Op::IntMod:        return Rule{Opcode::Mod};
    case Op::IntNeg:        return Rule{Opcode::Neg};
    case Op::IntAbs:        return Rule{Opcode::Abs};
    case Op::IntMin:        return Rule{Opcode::Min};
    case Op::IntMax:        return Rule{Opcode::Max};
    case Op::IntAnd:        return Rule{Opcode::And, Either};
    case Op::IntOr:         return Rule{Opcode::Or};
    case Op::IntXor:        return Rule{Opcode::Xor, Either};
    case Op::IntShiftLeft:  return Rule{Opcode::ShiftLeft};
    case Op::IntShiftRight: return Rule{Opcode::ShiftRight};
    case Op::IntStep:       return Rule{Opcode::Add};
    case Op::IntEq:         return Rule{Opcode::Eq};
    case Op::IntNe:         return Rule{Opcode::Ne};
    case Op::IntLt:         return Rule{Opcode::Lt};
    case Op::IntLe:         return Rule{Opcode::Ge, Swapped};
    case Op::IntGt:         return Rule{Opcode::Lt, Swapped};
    case Op::IntGe:         return Rule{Opcode::Ge};
    case Op::IntToFloat:    return Rule{Opcode::IntToFloat};
    case Op::FloatAdd:      return Rule{Opcode::FloatAdd, Either};
    case Op::FloatSub:      return Rule{Opcode::FloatSub};
    case Op::FloatMul:      return Rule{Opcode::FloatMul, Either};
    case Op::FloatDiv:      return Rule{Opcode::FloatDiv};
    case Op::FloatNeg:      return Rule{Opcode::FloatNeg};
    case Op::FloatAbs:      return Rule{Opcode::FloatAbs};
    case Op::FloatMin:      return Rule{Opcode::FloatMin};
    case Op::FloatMax:      return Rule{Opcode::FloatMax};
    case Op::FloatEq:       return Rule{Opcode::FloatEq};
    case Op::FloatNe:       return Rule{Opcode::FloatNe};
    case Op::FloatLt:       return Rule{Opcode::FloatLt};
    case Op::FloatLe:       return Rule{Opcode::FloatLe};
    case Op::FloatGt:       return Rule{Opcode::FloatLt, Swapped};
    case Op::FloatGe:       return Rule{Opcode::FloatLe, Swapped};
    case Op::FloatToInt:    return Rule{Opcode::FloatToInt};
    case Op::MathSqrt:      return Rule{Opcode::FloatSqrt};
    case Op::Not:           return Rule{Opcode::IsZero};
    case Op::BoolAnd:       return Rule{Opcode::And};
    case Op::BoolOr:        return Rule{Opcode::Or};
    case Op::BoolXor:       return Rule{Opcode::Xor};
    case Op::BoolToInt:     return Rule{Opcode::Move};
    case Op::StrLen:        return Rule{Opcode::StrLen};
    case Op::StrItem:       return Rule{Opcode::StrItem};
    case Op::StrEq:         return Rule{Opcode::StrEq};
    case Op::TupleLen:      return Rule{Opcode::TupleLen};
    case Op::ListLen:       return Rule{Opcode::ListLen};
    default:                return std::nullopt;
      // clang-format on
  }
}

}  // namespace

Temp Lowering::lowerArithmetic(const Node& node) {
  if (node.op() == Op::IntInvert) return lowerWithConstant(Op::IntXor, node.input(0), {-1});
  const std::optional<Rule> rule = ruleFor(node.op());
  if (!rule) return kAbsent;
  const Storage storage = storageOf(*node.output()->type());
  if (node.inputs().size() == 1) return compute(rule->opcode, storage, use(node.input(0)));

  const Value* a = node.input(0);
  const Value* b = node.input(1);
  if (rule->order == Rule::Order::Swapped ||
      (rule->order == Rule::Order::Either && constantOf(a))) {
    std::swap(a, b);
  }
  if (const std::optional<Word> known = constantOf(b)) {
    if (const Temp result = lowerWithConstant(node.op(), a, *known); result != kAbsent) {
      return result;
    }
  }
  const Temp left = use(a);
  return compute(rule->opcode, storage, left, use(b));
}

// kAbsent if there is nothing better than to put `b` in a register.
Temp Lowering::lowerWithConstant(Op op, const Value* a, Word b) {
  const auto apply = [&](Opcode opcode, Immediate immediate) {
    return compute(opcode, storageOf(*a->type()), use(a), kAbsent, immediate);
  };
  const auto divide = [&](Opcode opcode) {
    return apply(opcode, {.divisor = compiler_.image().arena.make<Divisor>(b.integer)});
  };
  const bool is_short_int = storageOf(*a->type()) == Storage::Float && holdsShortInt(b);
  if (isRare(b, storageOf(*a->type())) && !is_short_int) return kAbsent;
  const int64_t n = b.integer;
  const bool is_power_of_two = n > 0 && std::has_single_bit(static_cast<uint64_t>(n));
  switch (op) {
    case Op::IntAdd:
      return apply(Opcode::AddImm, {n});
    case Op::IntSub:
      return apply(Opcode::AddImm, {-n});
    case Op::IntMul:
      return apply(Opcode::MulImm, {n});
    case Op::IntAnd:
      return apply(Opcode::AndImm, {n});
    case Op::IntXor:
      return apply(Opcode::XorImm, {n});
    case Op::IntStep:
      return apply(Opcode::StepImm, {n});
    case Op::IntShiftLeft:
      return n >= 0 && n < 63 ? apply(Opcode::MulImm, {int64_t{1} << n}) : kAbsent;
    case Op::IntShiftRight:
      return n >= 0 && n < 64 ? apply(Opcode::ShiftRightImm, {n}) : kAbsent;
    case Op::IntFloorDiv:
      if (is_power_of_two) return apply(Opcode::ShiftRightImm, {std::countr_zero(uint64_t(n))});
      return n > 0 ? divide(Opcode::FloorDivImm) : kAbsent;
    case Op::IntMod:
      if (is_power_of_two) return apply(Opcode::AndImm, {n - 1});
      return n > 0 ? divide(Opcode::ModImm) : kAbsent;
    case Op::FloatAdd:
      return apply(is_short_int ? Opcode::FloatAddInt : Opcode::FloatAddImm, {.real = widened(b)});
    case Op::FloatSub:
      return apply(is_short_int ? Opcode::FloatAddInt : Opcode::FloatAddImm, {.real = -widened(b)});
    case Op::FloatMul:
      return apply(is_short_int ? Opcode::FloatMulInt : Opcode::FloatMulImm, {.real = widened(b)});
    default:
      return kAbsent;
  }
}

}  // namespace wick::runtime
