#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "wick/runtime/bytecode/function.h"
#include "wick/runtime/bytecode/instruction.h"
#include "wick/source/arena.h"

namespace wick::runtime {

// Indices into LinearCode's vectors.
using Temp = uint32_t;
using LabelId = uint32_t;
inline constexpr uint32_t kAbsent = ~uint32_t{0};

// A value that is assigned once: by an instruction, by the caller, or by the jumps to a label.
struct TempInfo {
  Storage storage = Storage::Boxed;
  bool is_owned = false;
  // It has no register. Only a Jump may use it as it is.
  bool is_constant = false;
  // If it is borrowed from inside an object: the owning temporary that keeps that alive.
  Temp owner = kAbsent;
  Word constant = {};
};

// An instruction that is not yet encoded. Its operands are temporaries, and then registers.
struct Step {
  Opcode opcode;
  std::array<uint32_t, 3> operands = {kAbsent, kAbsent, kAbsent};
  Immediate immediate = {};
  // Of a jump, or of a Label.
  LabelId label = kAbsent;
  // A site's arguments, the values that a Jump passes, or those of a Label that receive them.
  uint32_t first_argument = 0;
  uint32_t argument_count = 0;
  // Its handler and its retest are labels.
  Origin origin = {};
  // Of a load's constant.
  Storage storage = Storage::Boxed;
};

// What the step can do to a borrowed reference.
inline OpcodeInfo::Effect effectOf(const Step& step) {
  const OpcodeInfo& info = infoOf(step.opcode);
  const bool is_harmless =
      info.payload == OpcodeInfo::Payload::Site && step.immediate.site->is_harmless;
  return is_harmless ? OpcodeInfo::Effect::_ : info.effect;
}

// A function as a list of steps, in the order of its graph. So each temporary is defined before its
// uses, and only the end of a loop jumps backwards. A change of handler comes at a label.
struct LinearCode {
  struct Loop {
    LabelId start;
    LabelId end;
  };

  std::span<const Temp> argumentsOf(const Step& step) const {
    return std::span(arguments).subspan(step.first_argument, step.argument_count);
  }
  // Calls `visit` with each temporary that the step reads.
  template <typename Visit>
  void forEachInput(const Step& step, Visit visit) const {
    if (step.opcode == Opcode::Label) return;
    for (size_t i = 0; i < step.operands.size(); ++i) {
      if (infoOf(step.opcode).operands[i] == OpcodeInfo::Operand::In) visit(step.operands[i]);
    }
    for (const Temp argument : argumentsOf(step)) visit(argument);
  }
  // The temporaries that the step defines.
  std::span<const Temp> outputsOf(const Step& step) const {
    if (step.opcode == Opcode::Label) return argumentsOf(step);
    return {step.operands.data(), infoOf(step.opcode).writesA() && step.operands[0] != kAbsent};
  }
  // The index of each label's step.
  std::vector<uint32_t> labelPositions() const {
    std::vector<uint32_t> positions(label_count, kAbsent);
    for (uint32_t at = 0; at < steps.size(); ++at) {
      if (steps[at].opcode == Opcode::Label) positions[steps[at].label] = at;
    }
    return positions;
  }

  // The first is a label, which receives the function's parameters.
  std::vector<Step> steps;
  std::vector<Temp> arguments;
  std::vector<TempInfo> temps;
  std::vector<Loop> loops;  // in the order of their starts
  uint32_t label_count = 0;
  // The first temporaries are the graph's Slots. Each is assigned many times, and has a register
  // to itself.
  uint32_t slot_count = 0;
  // See PromptRelease.
  bool releases_promptly = false;
};

// The stages after lowering, in order. compiler.h says what each does.
void fuseAppends(LinearCode& code);
void borrowLoads(LinearCode& code);
// Sets the function's frame. False if that would be too large.
bool allocateRegisters(LinearCode& code, Function& function);
void tidyJumps(LinearCode& code);
void encode(const LinearCode& code, Function& function, Arena& arena);

}  // namespace wick::runtime
