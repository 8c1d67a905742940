#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "wick/runtime/bytecode/linear_code.h"

namespace wick::runtime {
namespace {

// How many instructions before a loop's test are worth having twice.
constexpr size_t kMaxCopiedSteps = 4;

bool isLabel(const Step& step) { return step.opcode == Opcode::Label; }
bool jumps(const Step& step) { return infoOf(step.opcode).jumps(); }

// Points each jump at where control really goes on, and turns a Jump to a return into that return.
void threadJumps(LinearCode& code) {
  std::vector<Step>& steps = code.steps;
  std::vector<LabelId> destinations(code.label_count, kAbsent);
  const auto destinationOf = [&](LabelId label) {
    return destinations[label] != kAbsent ? destinations[label] : label;
  };
  for (size_t at = steps.size(); at-- > 0;) {
    if (!isLabel(steps[at])) continue;
    const bool passes_on =
        at + 1 < steps.size() && (isLabel(steps[at + 1]) || steps[at + 1].opcode == Opcode::Jump);
    destinations[steps[at].label] =
        passes_on ? destinationOf(steps[at + 1].label) : steps[at].label;
  }
  const std::vector<uint32_t> positions = code.labelPositions();
  for (Step& step : steps) {
    if (!jumps(step)) continue;
    step.label = destinations[step.label];
    const size_t next = positions[step.label] + 1;
    if (step.opcode == Opcode::Jump && next < steps.size() && isReturn(steps[next].opcode)) {
      step = steps[next];
    }
  }
}

// Drops what can't run, labels that nothing uses, and jumps over nothing or over just a Jump.
void removeNeedlessJumps(LinearCode& code) {
  std::vector<uint32_t> references(code.label_count);
  for (const Step& step : code.steps) {
    if (jumps(step)) ++references[step.label];
    if (step.origin.handler != Origin::kNoHandler) ++references[step.origin.handler];
    if (step.origin.retest != Origin::kNoRetest) ++references[step.origin.retest];
  }
  std::vector<Step> kept;
  kept.reserve(code.steps.size());
  for (const Step& step : code.steps) {
    if (isLabel(step)) {
      while (!kept.empty() && kept.back().opcode == Opcode::Jump) {
        Step* before = kept.size() > 1 ? &kept[kept.size() - 2] : nullptr;
        if (kept.back().label != step.label) {
          if (before == nullptr || !isConditionalJump(before->opcode)) break;
          if (before->label != step.label) break;
          before->opcode = oppositeOf(before->opcode);
          before->label = kept.back().label;
        }
        --references[step.label];
        kept.pop_back();
      }
      if (references[step.label] != 0) kept.push_back(step);
    } else if (kept.empty() || fallsThrough(kept.back().opcode)) {
      kept.push_back(step);
    } else if (jumps(step)) {
      --references[step.label];
    }
  }
  code.steps = std::move(kept);
}

// The position of the conditional jump with which the code after a label soon starts.
std::optional<size_t> findTest(const std::vector<Step>& steps, size_t label_at) {
  const size_t end = std::min(steps.size(), label_at + kMaxCopiedSteps + 2);
  for (size_t at = label_at + 1; at < end; ++at) {
    if (isConditionalJump(steps[at].opcode)) return at;
    if (isLabel(steps[at]) || !fallsThrough(steps[at].opcode)) break;
  }
  return std::nullopt;
}

// Whether the step changes nothing that a script can see, and no register but its result.
bool isRepeatable(const Step& step) {
  using enum Opcode;
  const Opcode opcode = step.opcode;
  // An initializer runs only once, and what has died is freed only once.
  if ((opcode >= Global && opcode <= GlobalFloat) || opcode == Finalize) return true;
  if (opcode == Take || opcode == Adopt || opcode == Append) return false;
  return isConditionalJump(opcode) ||
         (infoOf(opcode).writesA() && effectOf(step) == OpcodeInfo::Effect::_);
}

// `test` is a loop's steps up to its first conditional jump. Gives whether they may find something
// else after other calls have run, and can safely be run again to see.
bool needsRetest(std::span<const Step> test) {
  const Opcode jump = test.back().opcode;
  if (test.size() == 1) return jump == Opcode::JumpIfInList || jump == Opcode::JumpIfPastList;
  // The registers that the steps find filled, and those that they fill.
  std::vector<uint32_t> inputs;
  std::vector<uint32_t> results;
  const auto read = [&](uint32_t number) {
    if (std::ranges::count(results, number) == 0) inputs.push_back(number);
  };
  for (const Step& step : test) {
    const OpcodeInfo& info = infoOf(step.opcode);
    for (size_t i = 0; i < step.operands.size(); ++i) {
      if (info.operands[i] == OpcodeInfo::Operand::In) read(step.operands[i]);
    }
    for (size_t i = 0; i < step.argument_count; ++i) read(step.immediate.site->arguments()[i]);
    if (info.writesA()) results.push_back(step.operands[0]);
  }
  return std::ranges::all_of(test, isRepeatable) &&
         std::ranges::find_first_of(inputs, results) == inputs.end();
}

// Replaces a Jump back to a loop's test by a copy of the test, which saves a dispatch each turn.
// The copy jumps to the step after the test, and so that is where a task pauses.
void invertLoops(LinearCode& code) {
  std::vector<Step>& steps = code.steps;
  const std::vector<uint32_t> positions = code.labelPositions();
  const auto testFor = [&](size_t at) {
    const bool goes_back = steps[at].opcode == Opcode::Jump && positions[steps[at].label] < at;
    return goes_back ? findTest(steps, positions[steps[at].label]) : std::nullopt;
  };
  std::vector<LabelId> label_after(steps.size(), kAbsent);
  for (size_t at = 0; at < steps.size(); ++at) {
    const std::optional<size_t> test = testFor(at);
    if (!test) continue;
    label_after[*test] = code.label_count++;
    // If other jumps lead to that step too, a task may pause there without having made the test.
    Step& next = steps[*test + 1];
    if (!isLabel(next) && needsRetest({&steps[positions[steps[at].label] + 1], &next}))
      next.origin.retest = steps[at].label;
  }

  std::vector<Step> inverted;
  inverted.reserve(steps.size());
  for (size_t at = 0; at < steps.size(); ++at) {
    if (const std::optional<size_t> test = testFor(at)) {
      inverted.insert(inverted.end(), &steps[positions[steps[at].label] + 1], &steps[*test] + 1);
      Step& copy = inverted.back();
      copy.opcode = oppositeOf(copy.opcode);
      const LabelId exit = std::exchange(copy.label, label_after[*test]);
      inverted.push_back({.opcode = Opcode::Jump, .label = exit, .origin = steps[at].origin});
      continue;
    }
    inverted.push_back(steps[at]);
    if (label_after[at] != kAbsent) {
      inverted.push_back({.opcode = Opcode::Label, .label = label_after[at]});
    }
  }
  code.steps = std::move(inverted);
}

// Makes `jump` do the work of `advance` too, if there is an instruction for that.
bool fuseStep(const Step& advance, Step& jump) {
  const uint32_t counter = advance.operands[0];
  const int64_t amount = advance.immediate.integer;
  if (advance.opcode != Opcode::StepImm || advance.operands[1] != counter ||
      !std::in_range<int32_t>(amount) || jump.operands[0] == jump.operands[1]) {
    return false;
  }
  if (jump.opcode == Opcode::JumpIfLt && jump.operands[1] == counter) {
    std::swap(jump.operands[0], jump.operands[1]);
    jump.opcode = Opcode::StepIfGt;
    jump.immediate.jump.small = static_cast<int32_t>(amount);
    return true;
  }
  if (jump.operands[0] != counter) return false;
  if (jump.opcode == Opcode::JumpIfLt) {
    jump.opcode = Opcode::StepIfLt;
    jump.immediate.jump.small = static_cast<int32_t>(amount);
  } else if (jump.opcode == Opcode::JumpIfLtImm && amount == 1) {
    jump.opcode = Opcode::StepIfLtImm;
  } else if (jump.opcode == Opcode::JumpIfInList && amount == 1) {
    jump.opcode = Opcode::StepIfInList;
  } else {
    return false;
  }
  return true;
}

void fuseSteps(LinearCode& code) {
  size_t size = 0;
  for (Step step : code.steps) {
    if (size != 0 && fuseStep(code.steps[size - 1], step)) --size;
    code.steps[size++] = step;
  }
  code.steps.resize(size);
}

}  // namespace

void tidyJumps(LinearCode& code) {
  if (code.label_count == 1) return;
  threadJumps(code);
  removeNeedlessJumps(code);
  if (code.loops.empty()) return;
  invertLoops(code);
  removeNeedlessJumps(code);
  fuseSteps(code);
}

}  // namespace wick::runtime
