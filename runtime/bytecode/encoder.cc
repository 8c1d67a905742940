#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wick/runtime/bytecode/linear_code.h"

namespace wick::runtime {

void encode(const LinearCode& code, Function& function, Arena& arena) {
  std::vector<uint32_t> targets(code.label_count);
  size_t size = 0;
  for (const Step& step : code.steps) {
    if (step.opcode == Opcode::Label) {
      targets[step.label] = size;
    } else {
      ++size;
    }
  }

  const std::span instructions = arena.makeArray<Instruction>(size);
  const std::span origins = arena.makeArray<Origin>(size);
  int64_t at = 0;
  for (const Step& step : code.steps) {
    if (step.opcode == Opcode::Label) continue;
    const auto operand = [&](size_t index) {
      return static_cast<uint16_t>(step.operands[index] != kAbsent ? step.operands[index] : 0);
    };
    Instruction& instruction = instructions[at];
    instruction = {step.opcode, operand(0), operand(1), operand(2), step.immediate};
    const OpcodeInfo& info = infoOf(step.opcode);
    if (isReturn(step.opcode)) {
      instruction.b = function.first_owned;
      instruction.c = function.owned_count;
    } else if (info.operands[1] == OpcodeInfo::Operand::Num) {
      instruction.b = function.frame_size;
    } else if (info.payload == OpcodeInfo::Payload::Bits) {
      instruction.c = static_cast<uint16_t>(step.storage);
    } else if (info.jumps()) {
      instruction.immediate.jump.distance =
          static_cast<int32_t>((targets[step.label] - at) * int64_t{sizeof(Instruction)});
    }
    origins[at] = step.origin;
    if (step.origin.handler != Origin::kNoHandler) {
      origins[at].handler = targets[step.origin.handler];
    }
    if (step.origin.retest != Origin::kNoRetest) origins[at].retest = targets[step.origin.retest];
    ++at;
  }
  function.code = instructions.data();
  function.origins = origins;
}

}  // namespace wick::runtime
