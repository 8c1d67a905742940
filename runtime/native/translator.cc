#if defined(__x86_64__)

#include "runtime/native/translator.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace wick::runtime::native {
namespace {

// How much of the thread's stack the return addresses may take. A deeper call is declined, which
// drops them all.
constexpr int kReturnAddressBytes = 2048;

// Several times what is usual. Many live slots, times many yields or loops, can take more.
constexpr size_t kFreeCodeBytes = 32 << 10;
constexpr size_t kCodeBytesPerInstruction = 512;

}  // namespace

Translator::Translator(const Function& function)
    : Assembler(kFreeCodeBytes + kCodeBytesPerInstruction * function.origins.size()),
      function_(function),
      flow_(function),
      slots_(*this, function) {}

Translation Translator::run() {
  writeGate();
  writePrologue();
  for (bool has_entrance = true; at_ < flow_.size(); ++at_) {
    mergeArrivals();
    if (flow_.startsLoop(at_)) startLoop();
    if (has_entrance || flow_.startsLoop(at_) || flow_.startsHandler(at_)) addEntrance();
    const Opcode opcode = instruction().opcode;
    has_entrance = opcode == Opcode::Yield || opcode == Opcode::YieldOwned;

    translate();
    checkSize();
    if (rejoin_ != nullptr) {
      slots_.keepOnly(flow_.before(at_ + 1).all);
      L(*rejoin_->label);
      std::exchange(rejoin_, nullptr)->slots = slots_;
    }
  }
  writeHalts();
  translation_.code = finish();
  return std::move(translation_);
}

void Translator::translate() {
  const Instruction& here = instruction();
  switch (here.opcode) {
    case Opcode::Jump:
      return jumpTo(flow_.targetOf(at_), std::nullopt);
    case Opcode::Raise:
    case Opcode::Reraise:
    case Opcode::Unreachable:
    case Opcode::Start:
    case Opcode::ReturnAndRetry:
      jmp(decline());
      is_reachable_ = false;
      return;
    default:
      if (translateInts() || translateFloats() || translateReferences() || translateObjects() ||
          translateContainers() || translateCalls()) {
        return;
      }
      interpret();
  }
}

// The paths agree on the registers of the jump that has most in them, since a jump's moves have to
// be made out of line.
void Translator::mergeArrivals() {
  while (!open_loops_.empty() && open_loops_.back()->end < at_) open_loops_.pop_back();
  const SlotSet& needed = flow_.before(at_).all;
  const auto found = arrivals_.extract(at_);
  std::vector<Arrival> arrivals = found ? std::move(found.mapped()) : std::vector<Arrival>();
  slots_.keepOnly(needed);
  if (arrivals.empty() && !is_reachable_) slots_ = SlotCache(*this, function_);

  if (!arrivals.empty()) {
    const auto registers = [](const Arrival& arrival) { return arrival.slots.registersInUse(); };
    SlotCache merged = std::ranges::max_element(arrivals, {}, registers)->slots;
    for (const Arrival& arrival : arrivals) merged.meet(arrival.slots);
    if (is_reachable_) {
      merged.meet(slots_);
      slots_.takeRegistersOf(merged, needed);
    }
    slots_ = merged;
    Label& here = newLabel();
    L(here);
    for (Arrival& arrival : arrivals) {
      if (arrival.slots.hasRegistersOf(merged, needed)) {
        L(*arrival.label);
        continue;
      }
      outOfLine([this, arrival, merged, &needed, &here]() mutable {
        L(*arrival.label);
        arrival.slots.takeRegistersOf(merged, needed);
        jmp(here);
      });
    }
  }
  is_reachable_ = true;
  slots_.preferRegistersOf(open_loops_.empty() ? nullptr : &open_loops_.back()->slots);
}

void Translator::startLoop() {
  const Flow::Loop loop = flow_.loopAt(at_);
  LoopStart start = {&newLabel(), slots_.forLoop(loop, flow_.before(at_)), loop.end};
  conform(slots_, start.slots, at_, Halt::Declined);
  L(*start.label);
  slots_ = start.slots;
  open_loops_.push_back(&loop_starts_.emplace(at_, std::move(start)).first->second);
  slots_.preferRegistersOf(&open_loops_.back()->slots);
}

void Translator::addEntrance() {
  Label& here = newLabel();
  L(here);
  outOfLine([this, &here, at = at_, expected = slots_] {
    translation_.entrances.push_back({at, getSize()});
    Label& inside = newLabel();
    lea(rdx, ptr[rip + inside]);
    jmp(gate_);
    L(inside);
    push(rax);
    conform(SlotCache(*this, function_), expected, at, Halt::Declined);
    jmp(here);
  });
}

// The gate calls the code at rdx for C++. It is the same in every function, so any of them can
// leave through its own.
void Translator::writeGate() {
  const Reg64 callee_saved[] = {rbx, rbp, r12, r13, r14, r15};
  L(gate_);
  for (const Reg64& saved : callee_saved) push(saved);
  mov(rbp, rdi);
  mov(rbx, rsi);
  mov(r15, machine(Bridge::kFuel));
  push(machine(Bridge::kFloor));
  lea(rax, ptr[rsp - kReturnAddressBytes]);
  mov(machine(Bridge::kFloor), rax);
  call(rdx);
  mov(machine(Bridge::kResult), rax);
  mov(eax, static_cast<uint32_t>(Halt::Returned));

  L(leave_);
  mov(machine(Bridge::kHaltedRegisters), rbx);
  mov(machine(Bridge::kFuel), r15);
  mov(rdx, machine(Bridge::kFloor));
  lea(rsp, ptr[rdx + kReturnAddressBytes]);
  pop(machine(Bridge::kFloor));
  for (size_t i = std::size(callee_saved); i-- > 0;) pop(callee_saved[i]);
  ret();
}

void Translator::writeHalts() {
  const auto findInstruction = [this] {
    shl(rax, std::countr_zero(sizeof(Instruction)));
    add(rax, literal(function_.code));
  };
  for (const Halt reason : {Halt::Stepped, Halt::Failed, Halt::Declined}) {
    L(halts_[reason]);
    findInstruction();
    mov(machine(Bridge::kHaltedPc), rax);
    mov(eax, static_cast<uint32_t>(reason));
    jmp(leave_);
  }

  L(interpret_one_);
  push(rax);
  findInstruction();
  mov(rdi, rbp);
  mov(rsi, rax);
  mov(rdx, rbx);
  callWithFuel(Bridge::interpretOne);
  mov(rbx, machine(Bridge::kHaltedRegisters));
  cmp(eax, static_cast<uint32_t>(Halt::Left));
  jne(leave_);
  pop(rax);
  ret();
}

void Translator::conform(SlotCache slots, const SlotCache& expected, size_t target,
                         Halt otherwise) {
  if (!slots.hasFactsOf(expected)) slots.testFactsOf(expected, haltAt(target, otherwise, slots));
  slots.takeRegistersOf(expected, flow_.before(target).all);
}

void Translator::jumpTo(size_t target, std::optional<Condition> condition) {
  is_reachable_ = condition.has_value();
  SlotCache leaving = slots_;
  leaving.keepOnly(flow_.before(target).all);
  if (target > at_) {
    const Label& label = *arrivals_[target].emplace_back(&newLabel(), std::move(leaving)).label;
    return condition ? jumpIf(*condition, label) : jmp(label);
  }

  const LoopStart& start = loop_starts_.at(target);
  Label& stay = newLabel();
  if (condition) jumpIf(!*condition, stay);
  if (!leaving.hasFactsOf(start.slots)) {
    const Label& halt = haltAt(target, Halt::Stepped, leaving);
    leaving.testFactsOf(start.slots, outOfLine([this, &halt] {
                          dec(r15);
                          jmp(halt);
                        }));
  }
  leaving.takeRegistersOf(start.slots, flow_.before(target).all);
  dec(r15);
  jns(*start.label);
  jmp(haltAt(target, Halt::Stepped, start.slots));
  L(stay);
}

void Translator::takeStep(size_t target) {
  dec(r15);
  js(haltAt(target, Halt::Stepped, slots_));
}

Label& Translator::haltAt(size_t at, Halt reason, const SlotCache& slots) {
  return outOfLine([this, at, reason, slots = slots]() mutable {
    slots.flush(flow_.before(at).all);
    mov(eax, at);
    jmp(halts_[reason]);
  });
}

void Translator::callInterpreter(SlotCache& slots, size_t at) {
  const Instruction& interpreted = function_.code[at];
  slots.flush(flow_.before(at).all);
  mov(eax, at);
  call(interpret_one_);
  slots.forgetCallerSaved();
  if (Flow::overwritesA(interpreted)) slots.setElsewhere(interpreted.a);
  if (interpreted.opcode == Opcode::Append || interpreted.opcode == Opcode::AppendAndStore)
    slots.setElsewhere(interpreted.immediate.site->arguments()[0]);
}

Label& Translator::interpretInstead() {
  if (rejoin_ == nullptr) rejoin_ = std::make_shared<Rejoin>(&newLabel());
  return outOfLine([this, at = at_, slots = slots_, rejoin = rejoin_]() mutable {
    callInterpreter(slots, at);
    conform(slots, *rejoin->slots, at + 1, Halt::Declined);
    jmp(*rejoin->label);
  });
}

void Translator::interpret() { callInterpreter(slots_, at_); }

void Translator::give(const Reg64& value) {
  slots_.keepOnly(flow_.across(at_));
  if (!isWantedAsFloat()) return slots_.set(instruction().a, value);
  movq(xmm0, value);
  slots_.set(instruction().a, xmm0);
}

void Translator::give(const Xmm& value) {
  slots_.keepOnly(flow_.across(at_));
  slots_.set(instruction().a, value);
}

void Translator::giveInt(const Reg64& value) {
  give(value);
  slots_.learn(Fact::PlainInt, instruction().a);
}

void Translator::giveBool(Condition condition) {
  setRaxIf(condition);
  giveInt(rax);
}

}  // namespace wick::runtime::native

#endif
