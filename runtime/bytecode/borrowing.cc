#include <cstdint>
#include <vector>

#include "wick/runtime/bytecode/linear_code.h"
#include "wick/runtime/bytecode/liveness.h"

namespace wick::runtime {
namespace {

using Effect = OpcodeInfo::Effect;

Effect effectOf(const Step& step) {
  const OpcodeInfo& info = infoOf(step.opcode);
  const bool is_harmless =
      info.payload == OpcodeInfo::Payload::Site && step.immediate.site->is_harmless;
  return is_harmless ? Effect::_ : info.effect;
}

}  // namespace

// A load needs no reference of its own if nothing can take the value out of its container before
// the value's last use. The container stays alive because Liveness extends its owner's life.
void borrowLoads(LinearCode& code) {
  const Liveness liveness(code);
  // How many of the steps before each position can free something.
  std::vector<uint32_t> hazards_before = {0};
  std::vector<bool> is_passed_on(code.temps.size());
  for (const Step& step : code.steps) {
    hazards_before.push_back(hazards_before.back() + (effectOf(step) != Effect::_ ? 1 : 0));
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
