// Floats. A rare operand makes a NaN, so only results are tested. An int that meets a float is
// common enough to be dealt with here, and all else is the interpreter's.

#if defined(__x86_64__)

#include <bit>
#include <cstdint>
#include <limits>
#include <optional>

#include "runtime/native/translator.h"
#include "wick/runtime/objects/word.h"

namespace wick::runtime::native {
namespace {

constexpr int kTagBits = 64 - kPayloadBits;
constexpr int kExactIntBits = std::numeric_limits<double>::digits;

// What holds after compareReals() if the jump or the comparison does.
Condition conditionOfReals(Opcode opcode) {
  using enum Opcode;
  switch (opcode) {
      // clang-format off
    case JumpIfFloatEq: case FloatEq: return Condition::Equal;
    case JumpIfFloatNe: case FloatNe: return Condition::NotEqual;
    case JumpIfFloatLt: case FloatLt: return Condition::Below;
    case JumpIfFloatLe: case FloatLe: return Condition::BelowOrEqual;
    case JumpUnlessFloatLt:           return Condition::AboveOrEqual;
    default:                          return Condition::Above;
      // clang-format on
  }
}

}  // namespace

bool Translator::translateFloats() {
  using enum Opcode;
  const auto& [opcode, a, b, c, immediate] = instruction();
  switch (opcode) {
    case JumpIfFloatEq:
    case JumpIfFloatNe:
    case JumpIfFloatLt:
    case JumpUnlessFloatLt:
    case JumpIfFloatLe:
    case JumpUnlessFloatLe:
      compareReals(a, b);
      jumpTo(flow_.targetOf(at_), conditionOfReals(opcode));
      break;
    case FloatEq:
    case FloatNe:
    case FloatLt:
    case FloatLe:
      compareReals(b, c);
      giveBool(conditionOfReals(opcode));
      break;
    case FloatMin:
    case FloatMax:
      compareReals(b, c);
      slots_.copy(rax, b);
      slots_.copy(rcx, c);
      opcode == FloatMin ? cmova(rax, rcx) : cmovb(rax, rcx);
      give(rax);
      break;

    case FloatAdd:
      calculate(&Translator::addsd);
      break;
    case FloatSub:
      calculate(&Translator::subsd);
      break;
    case FloatMul:
      calculate(&Translator::mulsd);
      break;
    case FloatDiv:
      calculate(&Translator::divsd);
      break;
    case FloatAddImm:
    case FloatAddInt:
    case FloatMulImm:
    case FloatMulInt: {
      const bool has_float = opcode == FloatAddImm || opcode == FloatMulImm;
      movaps(xmm0, realOperand(b, xmm0, /*may_widen=*/has_float));
      const Address other = literal(immediate.integer);
      opcode == FloatAddImm || opcode == FloatAddInt ? addsd(xmm0, other) : mulsd(xmm0, other);
      giveUnlessNan(xmm0);
      break;
    }
    case FloatNeg:
    case FloatAbs: {
      constexpr int64_t kSign = std::numeric_limits<int64_t>::min();
      const Xmm operand = slots_.real(b);
      movsd(xmm0, literal(opcode == FloatNeg ? kSign : ~kSign));
      opcode == FloatNeg ? xorps(xmm0, operand) : andps(xmm0, operand);
      giveUnlessNan(xmm0);
      break;
    }
    case FloatSqrt:
      movaps(xmm0, realOperand(b, xmm0, /*may_widen=*/true));
      sqrtsd(xmm0, xmm0);
      giveUnlessNan(xmm0);
      break;

    case FloatToInt:
      // What doesn't fit becomes the lowest int, which is a rare one.
      cvttsd2si(rax, slots_.real(b));
      jumpIfRare(rax, interpretInstead());
      giveInt(rax);
      break;
    case IntToFloat:
      requirePlainOperands();
      xorps(xmm0, xmm0);
      cvtsi2sd(xmm0, slots_.integer(b));
      give(xmm0);
      break;
    case IntAsFloat:
      slots_.copy(rax, b);
      makeShortInt(interpretInstead());
      slots_.set(a, rax);
      slots_.learn(Fact::ShortInt, a);
      break;
    case Div: {
      const Reg64 operands[] = {slots_.integer(b), slots_.integer(c)};
      const auto& otherwise = interpretInstead();
      for (int i = 0; i < 2; ++i) {
        mov(rax, operands[i]);
        sar(rax, kExactIntBits);
        inc(rax);
        cmp(rax, 1);
        ja(otherwise);
        xorps(Xmm(i), Xmm(i));
        cvtsi2sd(Xmm(i), operands[i]);
      }
      test(operands[1], operands[1]);
      jz(otherwise);
      divsd(xmm0, xmm1);
      give(xmm0);
      break;
    }
    default:
      return false;
  }
  return true;
}

void Translator::makeShortInt(const Label& otherwise) {
  mov(rcx, rax);
  sar(rcx, kPayloadBits - 1);
  inc(rcx);
  cmp(rcx, 1);
  ja(otherwise);
  shl(rax, kTagBits);
  or_(rax, kShortIntTag >> kPayloadBits);
  ror(rax, kTagBits);
}

bool Translator::holdsKnownInt(Slot slot) const {
  const std::optional<int64_t> bits = slots_.constantIn(slot);
  return bits ? holdsShortInt({.integer = *bits}) : slots_.knows(Fact::ShortInt, slot);
}

Xmm Translator::realOperand(Slot slot, const Xmm& scratch, bool may_widen) {
  if (const std::optional<int64_t> bits = slots_.constantIn(slot)) {
    movsd(scratch,
          literal(may_widen ? std::bit_cast<int64_t>(widened({.integer = *bits})) : *bits));
    return scratch;
  }
  if (!may_widen || !holdsKnownInt(slot)) return slots_.real(slot);
  slots_.copy(rax, slot);
  shl(rax, kTagBits);
  sar(rax, kTagBits);
  xorps(scratch, scratch);
  cvtsi2sd(scratch, rax);
  return scratch;
}

void Translator::giveUnlessNan(const Xmm& value) {
  ucomisd(value, value);
  jp(interpretInstead());
  give(value);
}

// Only a quotient of two ints is a float, so for the rest one int at most may be widened.
void Translator::calculate(Operation operation) {
  const Slot b = instruction().b;
  const Slot c = instruction().c;
  const bool is_division = instruction().opcode == Opcode::FloatDiv;
  const Xmm right = realOperand(c, xmm1, /*may_widen=*/true);
  const Xmm left = realOperand(b, xmm0, is_division || !holdsKnownInt(c));
  const Label& otherwise = interpretInstead();
  const auto apply = [=, this, &otherwise](const Xmm& other, const Label& on_nan) {
    if (is_division) {
      ucomisd(other, literal(int64_t{0}));
      jp(on_nan);
      je(otherwise);
    }
    (this->*operation)(xmm0, other);
    ucomisd(xmm0, xmm0);
    jp(on_nan);
  };
  Label& done = newLabel();
  const Label& mixed = outOfLine([=, this, slots = slots_, &otherwise, &done] {
    widen(slots, b, c);
    cmp(eax, 2);
    if (!is_division) je(otherwise);
    apply(xmm1, otherwise);
    jmp(done);
  });
  if (left != xmm0) movaps(xmm0, left);
  apply(right, mixed);
  L(done);
  give(xmm0);
}

void Translator::compareReals(Slot a, Slot b) {
  const Xmm left = realOperand(a, xmm0, /*may_widen=*/true);
  const Xmm right = realOperand(b, xmm1, /*may_widen=*/true);
  ucomisd(left, right);
  Label& done = newLabel();
  jp(outOfLine([this, a, b, slots = slots_, &done, &otherwise = decline()] {
    widen(slots, a, b);
    ucomisd(xmm0, xmm1);
    jp(otherwise);
    jmp(done);
  }));
  L(done);
}

void Translator::widen(const SlotCache& slots, Slot a, Slot b) {
  if (widen_ == nullptr) {
    widen_ = &outOfLine([this] {
      xor_(eax, eax);
      for (const Xmm& operand : {xmm0, xmm1}) {
        Label& next = newLabel();
        movq(rcx, operand);
        rol(rcx, kTagBits);
        cmp(cx, kShortIntTag >> kPayloadBits);
        jne(next, T_SHORT);
        sar(rcx, kTagBits);
        cvtsi2sd(operand, rcx);
        inc(eax);
        L(next);
      }
      ret();
    });
  }
  slots.copy(xmm0, a);
  slots.copy(xmm1, b);
  call(*widen_);
}

}  // namespace wick::runtime::native

#endif
