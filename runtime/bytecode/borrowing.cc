#include <cstdint>
#include <utility>
#include <vector>

#include "wick/runtime/bytecode/linear_code.h"
#include "wick/runtime/bytecode/liveness.h"

namespace wick::runtime {
namespace {

using Effect = OpcodeInfo::Effect;

// A task may pause wherever a jump goes back, and other calls then run. That is at the end of a
// loop, or at its first test, which tidyJumps() may copy there.
std::vector<bool> findPauses(const LinearCode& code) {
  const std::vector<uint32_t> positions = code.labelPositions();
  std::vector<bool> pauses(code.steps.size());
  std::vector<bool> starts_loop(code.steps.size());
  for (uint32_t at = 0; at < code.steps.size(); ++at) {
    const Step& step = code.steps[at];
    pauses[at] = infoOf(step.opcode).jumps() && positions[step.label] < at;
    if (pauses[at]) starts_loop[positions[step.label]] = true;
  }
  bool awaits_test = false;
  for (uint32_t at = 0; at < code.steps.size(); ++at) {
    awaits_test = awaits_test || starts_loop[at];
    if (isConditionalJump(code.steps[at].opcode) && std::exchange(awaits_test, false))
      pauses[at] = true;
  }
  return pauses;
}

}  // namespace

// A load needs no reference of its own if nothing can take the value out of its container before
// the value's last use. The container stays alive because Liveness extends its owner's life.
void borrowLoads(LinearCode& code) {
  const Liveness liveness(code);
  // How many of the steps before each position can free something.
  std::vector<uint32_t> hazards_before = {0};
  std::vector<bool> is_passed_on(code.temps.size());
  const std::vector<bool> pauses = findPauses(code);
  for (const Step& step : code.steps) {
    const bool is_hazard = effectOf(step) != Effect::_ || pauses[hazards_before.size() - 1];
    hazards_before.push_back(hazards_before.back() + (is_hazard ? 1 : 0));
    if (step.opcode != Opcode::Jump) continue;
    for (const Temp temp : code.argumentsOf(step)) is_passed_on[temp] = true;
  }

  for (uint32_t at = 0; at < code.steps.size(); ++at) {
    Step& step = code.steps[at];
    // What a Jump passes on has to be owned there, and can be loaded straight into its place.
    if (!isOwningLoad(step.opcode) || is_passed_on[step.operands[0]]) continue;
    const uint32_t end = liveness.end(step.operands[0]);
    if (end != at && (hazards_before[end] != hazards_before[at + 1] ||
                      effectOf(code.steps[end]) == Effect::Calls)) {
      continue;
    }
    TempInfo& loaded = code.temps[step.operands[0]];
    loaded.is_owned = false;
    if (const Temp container = step.operands[1]; container != kAbsent) {
      loaded.owner = code.temps[container].is_owned ? container : code.temps[container].owner;
    }
    step.opcode = step.opcode + -1;
  }
}

}  // namespace wick::runtime
