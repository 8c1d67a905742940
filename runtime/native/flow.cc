#include "runtime/native/flow.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace wick::runtime::native {
namespace {

constexpr size_t kMaxInstructions = 10'000;

// How an instruction reads its operand a, b or c. It is Boxed if the bits are all that matter. The
// answer only guides guesses, so a mistake would cost speed alone.
Storage storageRead(Opcode opcode, size_t operand) {
  using enum Opcode;
  const auto is_in = [opcode](Opcode first, Opcode last) {
    return first <= opcode && opcode <= last;
  };
  if (is_in(JumpIfEq, JumpIfGeImm) || is_in(StepIfLt, StepIfLtImm) || is_in(Add, Ge) ||
      is_in(IntToFloat, IntAsFloat) || opcode == BoxInt) {
    return Storage::Int;
  }
  if (is_in(JumpIfFloatEq, JumpUnlessFloatLe) || is_in(FloatAdd, FloatToInt) || opcode == BoxFloat)
    return Storage::Float;
  if (is_in(JumpIfInList, JumpIfPastList) || opcode == StepIfInList)
    return operand == 0 ? Storage::Int : Storage::Boxed;
  if (is_in(ListItem, ListItemOwned) || opcode == StrItem)
    return operand == 2 ? Storage::Int : Storage::Boxed;
  if (operand != 1) return Storage::Boxed;
  if (is_in(SetListItem, SetListItemBoxed) || opcode == SetFieldInt) return Storage::Int;
  return opcode == SetFieldFloat ? Storage::Float : Storage::Boxed;
}

// Calls `visit` with each slot that the instruction reads, and how it does so.
template <typename Visit>
void forEachRead(const Instruction& instruction, Visit visit) {
  const OpcodeInfo& info = infoOf(instruction.opcode);
  const Slot operands[] = {instruction.a, instruction.b, instruction.c};
  for (size_t i = 0; i < std::size(operands); ++i) {
    if (info.operands[i] == OpcodeInfo::Operand::In)
      visit(operands[i], storageRead(instruction.opcode, i));
  }
  if (info.payload != OpcodeInfo::Payload::Site) return;
  const CallSite& site = *instruction.immediate.site;
  for (size_t i = 0; i < site.count; ++i) visit(site.arguments()[i], Storage::Boxed);
}

void add(Flow::Needs& needs, const Flow::Needs& more) {
  needs.all |= more.all;
  needs.ints |= more.ints;
  needs.floats |= more.floats;
}

}  // namespace

bool Flow::canAnalyze(const Function& function) {
  return function.frame_size <= SlotSet().size() && function.origins.size() <= kMaxInstructions;
}

bool Flow::overwritesA(const Instruction& instruction) {
  const OpcodeInfo& info = infoOf(instruction.opcode);
  if (info.operands[0] == OpcodeInfo::Operand::Any)
    return instruction.immediate.site->convention.result.has_value();
  return info.writesA();
}

Flow::Flow(const Function& function)
    : function_(function),
      needs_(size() + 1),
      starts_handler_(size()),
      loop_ends_(size(), kNoLoop),
      loop_depths_(size() + 1) {
  for (size_t at = 0; at < size(); ++at) {
    const uint32_t handler = function.origins[at].handler;
    if (handler != Origin::kNoHandler) starts_handler_[handler] = true;
    if (infoOf(function.code[at].opcode).jumps() && targetOf(at) <= at)
      loop_ends_[targetOf(at)] = at;
  }
  // A loop whose test was copied to its end can have two starts: the test, and the instruction
  // after it. The ranges of the jumps back to those overlap without nesting. The first is made to
  // reach as far as the second, and the two count as one level of loop.
  std::vector<bool> is_second_start(size());
  for (size_t start = size(); start-- > 0;) {
    for (size_t at = start + 1; startsLoop(start) && at <= loop_ends_[start]; ++at) {
      if (!startsLoop(at) || loop_ends_[at] <= loop_ends_[start]) continue;
      loop_ends_[start] = loop_ends_[at];
      is_second_start[at] = true;
    }
  }
  for (size_t start = 0; start < size(); ++start) {
    if (!startsLoop(start) || is_second_start[start]) continue;
    ++loop_depths_[start];
    --loop_depths_[loop_ends_[start] + 1];
  }
  std::partial_sum(loop_depths_.begin(), loop_depths_.end(), loop_depths_.begin());

  // It takes a pass for each level of loops. How slots are read is only a hint, and needn't settle.
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (size_t at = size(); at-- > 0;) {
      const Needs needs = needsOf(at);
      has_changed |= needs.all != needs_[at].all;
      needs_[at] = needs;
    }
  }
}

size_t Flow::targetOf(size_t jump) const {
  return jump + function_.code[jump].immediate.jump.distance / ptrdiff_t{sizeof(Instruction)};
}

Flow::Needs Flow::after(size_t at) const {
  const Opcode opcode = function_.code[at].opcode;
  Needs needs = fallsThrough(opcode) ? needs_[at + 1] : Needs();
  if (infoOf(opcode).jumps()) add(needs, needs_[targetOf(at)]);
  return needs;
}

SlotSet Flow::across(size_t at) const {
  SlotSet kept = after(at).all;
  if (overwritesA(function_.code[at])) kept.reset(function_.code[at].a);
  const uint32_t handler = function_.origins[at].handler;
  return handler != Origin::kNoHandler ? kept | needs_[handler].all : kept;
}

Flow::Needs Flow::needsOf(size_t at) const {
  const Instruction& instruction = function_.code[at];
  Needs needs = after(at);
  if (overwritesA(instruction)) {
    for (SlotSet* set : {&needs.ints, &needs.floats}) {
      const bool passes_on = instruction.opcode == Opcode::Move && set->test(instruction.a);
      set->reset(instruction.a);
      if (passes_on) set->set(instruction.b);
    }
  }
  needs.all = across(at);
  if (const uint32_t retest = function_.origins[at].retest; retest != Origin::kNoRetest)
    needs.all |= needs_[retest].all;
  forEachRead(instruction, [&](Slot slot, Storage storage) {
    needs.all.set(slot);
    if (storage == Storage::Int) needs.ints.set(slot);
    if (storage == Storage::Float) needs.floats.set(slot);
  });
  return needs;
}

Flow::Loop Flow::loopAt(size_t start) const {
  Loop loop = {.end = loop_ends_[start]};
  std::vector<uint32_t> uses(function_.frame_size);
  for (size_t at = start; at <= loop.end; ++at) {
    const Instruction& instruction = function_.code[at];
    const OpcodeInfo& info = infoOf(instruction.opcode);
    const bool advances_counter = info.jumps() && info.flow == OpcodeInfo::Flow::_;
    if (overwritesA(instruction) || advances_counter) loop.written.set(instruction.a);
    forEachRead(instruction, [&](Slot slot, Storage) {
      loop.read.set(slot);
      // An inner loop chooses for itself.
      if (loop_depths_[at] <= loop_depths_[start]) ++uses[slot];
    });
  }
  for (Slot slot = 0; slot < function_.frame_size; ++slot) {
    if (uses[slot] == 0 || !needs_[start].all[slot]) continue;
    // A value that goes round the loop through memory holds up every turn.
    if (loop.written[slot]) uses[slot] += 2;
    loop.favourites.push_back(slot);
  }
  std::ranges::stable_sort(loop.favourites, std::greater(), [&](Slot slot) { return uses[slot]; });
  return loop;
}

}  // namespace wick::runtime::native
