#include "wick/runtime/bytecode/prompt_release.h"

#include <algorithm>
#include <span>
#include <utility>

namespace wick::runtime {

PromptRelease::PromptRelease(const LinearCode& code, const Liveness& liveness,
                             std::vector<uint32_t> registers, size_t register_count,
                             std::vector<Step>& steps)
    : code_(code),
      liveness_(liveness),
      registers_(std::move(registers)),
      steps_(steps),
      first_sources_(code.labelPositions()),
      tenants_(register_count),
      released_at_(register_count, kAbsent) {
  for (uint32_t at = 0; at < code.steps.size(); ++at) {
    const Step& step = code.steps[at];
    const auto reach = [&](LabelId label) {
      first_sources_[label] = std::min(first_sources_[label], at);
    };
    if (infoOf(step.opcode).jumps()) reach(step.label);
    if (step.origin.handler != Origin::kNoHandler) reach(step.origin.handler);
  }
}

void PromptRelease::before(uint32_t at) {
  const Step& step = code_.steps[at];
  if (isScriptCall(step.opcode)) surrenderArguments(step, at);
  if (!isReturn(step.opcode)) return;
  // A return ends the loops round it, innermost first, before the locals go.
  const uint32_t result = step.operands[0] != kAbsent ? registers_[step.operands[0]] : kAbsent;
  for (size_t i = open_.size(); i-- > 0;) {
    if (registers_[open_[i]] != result) release(open_[i], step.origin);
  }
}

void PromptRelease::after(uint32_t at) {
  const Step& step = code_.steps[at];
  for (const Temp temp : code_.outputsOf(step)) {
    if (!code_.temps[temp].is_owned || temp < code_.slot_count) continue;
    open_.push_back(temp);
    ++tenants_[registers_[temp]];
  }
  // Nothing may come between a handler's label and its Catch, or an AppendAndStore and its store.
  const bool awaits_catch =
      at + 1 < code_.steps.size() && code_.steps[at + 1].opcode == Opcode::Catch;
  if (awaits_catch || step.opcode == Opcode::AppendAndStore) return;

  size_t first = retired_.size();
  retire(at);
  if (!fallsThrough(step.opcode)) return;
  // A jump or a raise that leads here has skipped the releases between its source and this label,
  // so those are made again.
  const Step& label = step.opcode == Opcode::Catch ? code_.steps[at - 1] : step;
  while (label.opcode == Opcode::Label && first > 0 &&
         liveness_.end(retired_[first - 1]) >= first_sources_[label.label]) {
    --first;
  }
  const size_t size = steps_.size();
  for (size_t i = first; i < retired_.size(); ++i) {
    const uint32_t home = registers_[retired_[i]];
    if (tenants_[home] == 0 && std::exchange(released_at_[home], at) != at)
      release(retired_[i], step.origin);
  }
  const OpcodeInfo& info = infoOf(step.opcode);
  const bool stores_slot =
      info.operands[0] == OpcodeInfo::Operand::Own && step.operands[0] < code_.slot_count;
  if (steps_.size() != size || stores_slot || step.opcode == Opcode::Catch ||
      info.effect != OpcodeInfo::Effect::_) {
    steps_.push_back({.opcode = Opcode::Finalize, .origin = step.origin});
  }
}

void PromptRelease::surrenderArguments(const Step& call, uint32_t at) {
  const std::span<const Temp> arguments = code_.argumentsOf(call);
  uint16_t& surrendered = call.immediate.site->surrendered;
  for (size_t i = 0; i < std::min<size_t>(arguments.size(), 8 * sizeof(surrendered)); ++i) {
    const Temp temp = arguments[i];
    if (code_.temps[temp].is_owned && liveness_.end(temp) == at &&
        std::ranges::count(arguments, temp) == 1) {
      surrendered |= 1 << i;
    }
  }
}

void PromptRelease::retire(uint32_t at) {
  std::erase_if(open_, [&](Temp temp) {
    if (liveness_.end(temp) > at) return false;
    retired_.push_back(temp);
    --tenants_[registers_[temp]];
    return true;
  });
}

void PromptRelease::release(Temp temp, const Origin& origin) {
  steps_.push_back({.opcode = Opcode::LoadOwned,
                    .operands = {registers_[temp], kAbsent, kAbsent},
                    .immediate = {.bits = {.boxed = Boxed::none()}},
                    .origin = origin});
}

}  // namespace wick::runtime
