#include "wick/runtime/vm/rare_numbers.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "wick/runtime/natives/numbers.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/protocols.h"

namespace wick::runtime {
namespace {

// The operator that an instruction is a shortcut for, and how its operands are stored.
struct Meaning {
  Special op;
  Storage operands;
  bool is_negated = false;
};

Meaning meaningOf(Opcode opcode) {
  using enum Opcode;
  constexpr Storage kInt = Storage::Int;
  constexpr Storage kFloat = Storage::Float;
  switch (opcode) {
      // clang-format off
    case Sub:                                      return {Special::Sub, kInt};
    case Mul: case MulImm:                         return {Special::Mul, kInt};
    case Div:                                      return {Special::Div, kInt};
    case FloorDiv: case FloorDivImm:               return {Special::FloorDiv, kInt};
    case Mod: case ModImm:                         return {Special::Mod, kInt};
    case And: case AndImm:                         return {Special::And, kInt};
    case Or:                                       return {Special::Or, kInt};
    case Xor: case XorImm:                         return {Special::Xor, kInt};
    case ShiftLeft:                                return {Special::ShiftLeft, kInt};
    case ShiftRight: case ShiftRightImm:           return {Special::ShiftRight, kInt};
    case Eq: case JumpIfEq: case JumpIfEqImm:      return {Special::Eq, kInt};
    case Ne: case JumpIfNe: case JumpIfNeImm:      return {Special::Ne, kInt};
    case Lt: case JumpIfLt: case JumpIfLtImm:      return {Special::Lt, kInt};
    case Ge: case JumpIfGe: case JumpIfGeImm:      return {Special::Ge, kInt};
    case Max: case StepIfLt: case StepIfLtImm:     return {Special::Lt, kInt};
    case Min: case StepIfGt:                       return {Special::Gt, kInt};
    case JumpIfInList:                             return {Special::Lt, kInt};
    case JumpIfPastList:                           return {Special::Ge, kInt};
    case FloatSub:                                 return {Special::Sub, kFloat};
    case FloatMul: case FloatMulImm:               return {Special::Mul, kFloat};
    case FloatMulInt:                              return {Special::Mul, kFloat};
    case FloatDiv:                                 return {Special::Div, kFloat};
    case FloatEq: case JumpIfFloatEq:              return {Special::Eq, kFloat};
    case FloatNe: case JumpIfFloatNe:              return {Special::Ne, kFloat};
    case FloatLt: case JumpIfFloatLt:              return {Special::Lt, kFloat};
    case FloatLe: case JumpIfFloatLe:              return {Special::Le, kFloat};
    case JumpUnlessFloatLt:                        return {Special::Lt, kFloat, true};
    case JumpUnlessFloatLe:                        return {Special::Le, kFloat, true};
    case FloatMax:                                 return {Special::Lt, kFloat};
    case FloatMin:                                 return {Special::Gt, kFloat};
    case FloatAdd: case FloatAddImm:               return {Special::Add, kFloat};
    case FloatAddInt:                              return {Special::Add, kFloat};
    // An instruction with one operand has no operator.
    case FloatNeg: case FloatAbs:                  return {{}, kFloat};
    case FloatSqrt: case FloatToInt:               return {{}, kFloat};
    default:                                       return {Special::Add, kInt};
      // clang-format on
  }
}

// `in_register` is where it is, unless it is in the instruction.
Owned<> secondOperand(Vm& vm, const Instruction& instruction, const Word& in_register,
                      Storage storage) {
  using enum Opcode;
  const Immediate& immediate = instruction.immediate;
  switch (instruction.opcode) {
    case FloatAddInt:
    case FloatMulInt:
      return vm.box(static_cast<int64_t>(immediate.real));
    case JumpIfInList:
    case JumpIfPastList:
      return vm.box(static_cast<int64_t>(in_register.boxed.as<List>().size));
    case StepIfLt:
    case StepIfGt:
      return vm.box(in_register, storage);
    default:
      break;
  }
  switch (infoOf(instruction.opcode).payload) {
    case OpcodeInfo::Payload::Integer:
      return vm.box(immediate.integer);
    case OpcodeInfo::Payload::Real:
      return vm.box(immediate.real);
    case OpcodeInfo::Payload::Divisor:
      return vm.box(immediate.divisor->value());
    case OpcodeInfo::Payload::SmallJump:
      return vm.box(int64_t{immediate.jump.small});
    default:
      return vm.box(in_register, storage);
  }
}

Result<Word> asWord(Vm& vm, const Owned<>& number, Storage storage) {
  WICK_TRY(number);
  return vm.unbox(number.get(), storage);
}

Result<Word> computeFromOne(Vm& vm, Opcode opcode, Boxed operand, Storage storage) {
  using enum Opcode;
  if (opcode == Neg || opcode == FloatNeg) return asWord(vm, negate(vm, operand), storage);
  if (opcode == Abs || opcode == FloatAbs) return asWord(vm, absolute(vm, operand), storage);
  if (opcode == FloatToInt) return asWord(vm, truncate(vm, operand), Storage::Int);
  if (opcode == IntAsFloat) return vm.unbox(operand, Storage::Float);
  WICK_ASSIGN(const double x, toFloat(vm, operand));
  if (opcode == IntToFloat) return Word{.real = x};
  if (x < 0) return vm.raise(kMathDomainError);
  return Word{.real = std::sqrt(x)};
}

}  // namespace

Result<Word> computeGenerally(Vm& vm, const Instruction& instruction, const Word* registers) {
  using enum Opcode;
  const Opcode opcode = instruction.opcode;
  const OpcodeInfo& info = infoOf(opcode);
  const auto [op, storage, is_negated] = meaningOf(opcode);
  WICK_ASSIGN(const Owned<> left, vm.box(registers[instruction.b], storage));
  if (info.operands[2] == OpcodeInfo::Operand::_ && info.payload == OpcodeInfo::Payload::_) {
    return computeFromOne(vm, opcode, left.get(), storage);
  }
  WICK_ASSIGN(const Owned<> right,
              secondOperand(vm, instruction, registers[instruction.c], storage));
  constexpr Special kRelations[] = {Special::Eq, Special::Ne, Special::Lt,
                                    Special::Le, Special::Gt, Special::Ge};
  if (std::ranges::count(kRelations, op) == 0) {
    return asWord(vm, calculate(vm, op, left.get(), right.get()),
                  opcode == Div ? Storage::Float : storage);
  }
  WICK_ASSIGN(const bool holds, compare(vm, left.get(), op, right.get()));
  const bool chooses = opcode == Min || opcode == Max || opcode == FloatMin || opcode == FloatMax;
  return chooses ? registers[holds ? instruction.c : instruction.b] : Word{.integer = holds};
}

Result<bool> branchGenerally(Vm& vm, const Instruction& instruction, Word* registers) {
  const auto [op, storage, is_negated] = meaningOf(instruction.opcode);
  WICK_ASSIGN(Owned<> left, vm.box(registers[instruction.a], storage));
  if (!isConditionalJump(instruction.opcode)) {
    const int64_t step =
        instruction.opcode == Opcode::StepIfLtImm ? 1 : instruction.immediate.jump.small;
    WICK_ASSIGN(left, calculate(vm, Special::Add, left.get(), Boxed::smallInt(step)));
    WICK_ASSIGN(registers[instruction.a], vm.unbox(left.get(), storage));
  }
  WICK_ASSIGN(const Owned<> right,
              secondOperand(vm, instruction, registers[instruction.b], storage));
  WICK_ASSIGN(const bool holds, compare(vm, left.get(), op, right.get()));
  return holds != is_negated;
}

Result<Boxed*> findRareKey(Vm& vm, const Dict& dict, Word key) {
  WICK_ASSIGN(const Owned<> boxed, vm.box(key, Storage::Int));
  WICK_ASSIGN(Dict::Entry* const entry, dict.find(vm, boxed.get()));
  return entry != nullptr ? &entry->value : nullptr;
}

}  // namespace wick::runtime
