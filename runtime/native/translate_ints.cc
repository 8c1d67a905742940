// Ints. A rare operand or result is declined, so what follows may take all of them to be plain.

#if defined(__x86_64__)

#include <cstdint>
#include <optional>
#include <type_traits>

#include "runtime/native/translator.h"
#include "wick/runtime/objects/word.h"

namespace wick::runtime::native {

bool Translator::translateInts() {
  using enum Opcode;
  const auto& [opcode, a, b, c, immediate] = instruction();
  // The condition is that of the first of two opposite jumps.
  const auto jump = [this](Condition condition) {
    const bool is_opposite = oppositeOf(instruction().opcode) < instruction().opcode;
    jumpTo(flow_.targetOf(at_), is_opposite ? !condition : condition);
  };
  // Applies `write` to a copy of b in rax, and to c or the immediate.
  const auto combine = [this](auto write) {
    const Instruction& here = instruction();
    requirePlainOperands();
    slots_.copy(rax, here.b);
    if (infoOf(here.opcode).payload == OpcodeInfo::Payload::_) return withOperand(here.c, write);
    withConstant(here.immediate.integer, write);
  };

  switch (opcode) {
    case JumpIfSame:
    case JumpUnlessSame:
    case Same: {
      const Reg64 left = slots_.integer(opcode == Same ? b : a);
      withOperand(opcode == Same ? c : b, [&](const auto& right) { cmp(left, right); });
      opcode == Same ? giveBool(Condition::Equal) : jump(Condition::Equal);
      break;
    }
    case JumpIfSameImm:
    case JumpUnlessSameImm:
      cmp(slots_.integer(a), immediate.jump.small);
      jump(Condition::Equal);
      break;
    case JumpIfEq:
    case JumpIfNe:
      jump(compareInts(a, b, Condition::Equal));
      break;
    case JumpIfLt:
    case JumpIfGe:
      jump(compareInts(a, b, Condition::Less));
      break;
    case JumpIfEqImm:
    case JumpIfNeImm:
    case JumpIfLtImm:
    case JumpIfGeImm:
      requirePlain(a);
      cmp(slots_.integer(a), immediate.jump.small);
      jump(opcode < JumpIfLtImm ? Condition::Equal : Condition::Less);
      break;
    case JumpIfInList:
    case JumpIfPastList: {
      requirePlain(a);
      const Reg64 index = slots_.integer(a);
      cmp(index, qword[slots_.integer(b) + Bridge::kListSize]);
      jump(Condition::Less);
      break;
    }
    case StepIfLt:
    case StepIfGt:
    case StepIfLtImm:
    case StepIfInList:
      endCountedLoop();
      break;

    case Eq:
      giveBool(compareInts(b, c, Condition::Equal));
      break;
    case Ne:
      giveBool(compareInts(b, c, Condition::NotEqual));
      break;
    case Lt:
      giveBool(compareInts(b, c, Condition::Less));
      break;
    case Ge:
      giveBool(compareInts(b, c, Condition::GreaterOrEqual));
      break;
    case IsZero:
      cmp(slots_.integer(b), 0);
      giveBool(Condition::Equal);
      break;

    case Add:
    case AddImm:
    case StepImm:
      combine([this](const auto& other) { add(rax, other); });
      jo(decline());
      if (opcode == Add || immediate.integer < 0) jumpIfRare(rax, decline());
      giveInt(rax);
      break;
    case Sub:
      combine([this](const auto& other) { sub(rax, other); });
      jo(decline());
      giveUnlessRare(rax);
      break;
    case Mul:
    case MulImm:
      combine([this]<typename Other>(const Other& other) {
        if constexpr (std::is_integral_v<Other>) {
          imul(rax, rax, other);
        } else {
          imul(rax, other);
        }
      });
      jo(decline());
      giveUnlessRare(rax);
      break;
    case And:
    case AndImm:
      combine([this](const auto& other) { and_(rax, other); });
      if (opcode == And || immediate.integer < 0) jumpIfRare(rax, decline());
      giveInt(rax);
      break;
    case Or:
      combine([this](const auto& other) { or_(rax, other); });
      giveUnlessRare(rax);
      break;
    case Xor:
    case XorImm:
      combine([this](const auto& other) { xor_(rax, other); });
      giveUnlessRare(rax);
      break;
    case Min:
    case Max: {
      requirePlainOperands();
      const Reg64 other = slots_.integer(c);
      slots_.copy(rax, b);
      cmp(other, rax);
      opcode == Min ? cmovl(rax, other) : cmovg(rax, other);
      giveInt(rax);
      break;
    }
    case Neg:
    case Abs: {
      requirePlainOperands();
      const Reg64 operand = slots_.integer(b);
      mov(rax, operand);
      neg(rax);
      if (opcode == Abs) cmovs(rax, operand);
      giveUnlessRare(rax);
      break;
    }
    case ShiftRightImm:
      requirePlainOperands();
      slots_.copy(rax, b);
      sar(rax, static_cast<int>(immediate.integer));
      giveInt(rax);
      break;
    case ShiftLeft:
    case ShiftRight:
      shift();
      break;
    case FloorDiv:
    case Mod:
      divideInts();
      break;
    case FloorDivImm:
    case ModImm:
      divideByConstant();
      break;
    default:
      return false;
  }
  return true;
}

void Translator::requirePlain(Slot slot) {
  if (slots_.knows(Fact::PlainInt, slot)) return;
  slots_.integer(slot);
  slots_.test(Fact::PlainInt, slot, decline());
  slots_.learn(Fact::PlainInt, slot);
}

void Translator::requirePlainOperands() {
  requirePlain(instruction().b);
  if (infoOf(instruction().opcode).operands[2] == OpcodeInfo::Operand::In)
    requirePlain(instruction().c);
}

void Translator::jumpIfRare(const Reg64& value, const Label& target) {
  cmp(value, literal(kRareIntTag + kPayloadMask));
  jle(target);
}

void Translator::giveUnlessRare(const Reg64& value) {
  jumpIfRare(value, decline());
  giveInt(value);
}

Condition Translator::compareInts(Slot a, Slot b, Condition condition) {
  requirePlain(a);
  requirePlain(b);
  const Reg64 left = slots_.integer(a);
  withOperand(b, [&](const auto& right) { cmp(left, right); });
  return condition;
}

void Translator::endCountedLoop() {
  const auto& [opcode, counter, bound, unused, immediate] = instruction();
  const bool has_int_bound = opcode == Opcode::StepIfLt || opcode == Opcode::StepIfGt;
  const int32_t step = has_int_bound ? immediate.jump.small : 1;
  requirePlain(counter);
  if (has_int_bound) requirePlain(bound);
  slots_.copy(rax, counter);
  add(rax, step);
  if (has_int_bound) jo(decline());
  if (step < 0) jumpIfRare(rax, decline());

  if (has_int_bound) {
    withOperand(bound, [this](const auto& limit) { cmp(rax, limit); });
  } else if (opcode == Opcode::StepIfLtImm) {
    cmp(rax, immediate.jump.small);
  } else {
    cmp(rax, qword[slots_.integer(bound) + Bridge::kListSize]);
  }
  slots_.set(counter, rax);
  slots_.learn(Fact::PlainInt, counter);
  jumpTo(flow_.targetOf(at_), opcode == Opcode::StepIfGt ? Condition::Greater : Condition::Less);
}

void Translator::shift() {
  requirePlain(instruction().b);
  const Reg64 operand = slots_.integer(instruction().b);
  slots_.copy(rcx, instruction().c);
  cmp(rcx, 63);
  ja(interpretInstead());
  mov(rax, operand);
  if (instruction().opcode == Opcode::ShiftRight) {
    sar(rax, cl);
    return giveInt(rax);
  }
  shl(rax, cl);
  mov(rdx, rax);
  sar(rdx, cl);
  cmp(rdx, operand);
  jne(decline());
  giveUnlessRare(rax);
}

// Dividing 32-bit numbers is quicker on most processors.
void Translator::divideInts() {
  requirePlain(instruction().b);
  slots_.copy(rax, instruction().b);
  slots_.copy(rcx, instruction().c);
  test(rcx, rcx);
  jle(interpretInstead());
  Label& done = newLabel();
  mov(rdx, rax);
  or_(rdx, rcx);
  shr(rdx, 32);
  jnz(outOfLine([this, &done] {
    cqo();
    idiv(rcx);
    test(rdx, rdx);
    jns(done);
    add(rdx, rcx);
    dec(rax);
    jmp(done);
  }));
  div(ecx);
  L(done);
  giveInt(instruction().opcode == Opcode::Mod ? rdx : rax);
}

// As Divisor does it.
void Translator::divideByConstant() {
  const Divisor& divisor = *instruction().immediate.divisor;
  requirePlainOperands();
  const Reg64 dividend = slots_.integer(instruction().b);
  mov(rax, dividend);
  mov(rcx, dividend);
  sar(rcx, 63);
  xor_(rax, rcx);
  mul(literal(static_cast<int64_t>(divisor.multiplier())));
  sar(rdx, divisor.shift());
  xor_(rdx, rcx);
  if (instruction().opcode == Opcode::FloorDivImm) return giveInt(rdx);
  imul(rdx, literal(divisor.value()));
  mov(rax, dividend);
  sub(rax, rdx);
  giveInt(rax);
}

}  // namespace wick::runtime::native

#endif
