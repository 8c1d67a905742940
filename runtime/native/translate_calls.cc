// Calls, returns and generators. A callee is entered with rbx at its frame, whose header and
// arguments are in place, and returns its result in rax. A generator is given in rax when it is
// resumed.

#if defined(__x86_64__)

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "runtime/native/translator.h"

namespace wick::runtime::native {
namespace {

// With more to release, a function's returns share the code for it.
constexpr size_t kMaxReleasesInLine = 4;

Address savedWordOf(const Reg64& generator, size_t slot) {
  return Xbyak::util::qword[generator + Bridge::kRecordItems + slot * sizeof(Word)];
}

// On the stack it holds the generator, and in the generator the instruction to go on with.
Slot lastSlotOf(const Function& generator) { return generator.frame_size - kHeaderWords - 1; }

}  // namespace

bool Translator::translateCalls() {
  using enum Opcode;
  switch (instruction().opcode) {
    case Call:
      callFunction();
      break;
    case CallMethod:
      callMethod();
      break;
    case CallClosure:
      callClosure();
      break;
    case CallEntry:
      callEntry();
      break;
    case CallNative:
    case CallNativeVoid:
    case CallNativeOwned:
      callNative();
      break;
    case ReturnRaw:
    case ReturnBorrowed:
    case ReturnOwned:
    case ReturnNothing:
    case Finish:
      returnValue();
      break;
    case Next:
      resumeGenerator();
      break;
    case Yield:
    case YieldOwned:
      yield();
      break;
    default:
      return false;
  }
  return true;
}

void Translator::writePrologue() {
  while (getSize() % 16 != 0) int3();
  translation_.call = getSize();
  L(call_);
  push(rax);  // for the stack's alignment
  if (!isGenerator()) {
    for (size_t i = 0; i < function_.owned_count; ++i)
      slots_.setConstant(function_.first_owned + i, Boxed::none().bits(), rax);
    return takeStep(0);
  }
  mov(rcx, savedWordOf(rax, lastSlotOf(function_)));
  std::vector<size_t> places = {0};
  for (size_t at = 0; at < flow_.size(); ++at) {
    const Opcode opcode = function_.code[at].opcode;
    if (opcode == Opcode::Yield || opcode == Opcode::YieldOwned) places.push_back(at + 1);
  }
  findResumption(places);
  writeResumption(0);
}

// A binary search for the instruction in rcx.
void Translator::findResumption(std::span<const size_t> places) {
  if (places.size() == 1) return jmp(resumptions_[places[0]]);
  const size_t half = places.size() / 2;
  Label lower;
  cmp(rcx, literal(&function_.code[places[half]]));
  jb(lower);
  findResumption(places.subspan(half));
  L(lower);
  findResumption(places.first(half));
}

void Translator::admitCallee(const Function* known) {
  const Label& otherwise = decline();
  const size_t frame_start = instruction().b * sizeof(Word);
  if (known != &function_) {
    mov(rdx, qword[rcx + Bridge::kNativeCall]);
    test(rdx, rdx);
    jz(otherwise);
  }
  if (known != nullptr) {
    lea(rax, ptr[rbx + frame_start + known->frame_size * sizeof(Word)]);
  } else {
    movzx(eax, word[rcx + Bridge::kFrameSize]);
    lea(rax, ptr[rbx + rax * sizeof(Word) + frame_start]);
  }
  cmp(rax, machine(Bridge::kStackEnd));
  ja(otherwise);
  cmp(rsp, machine(Bridge::kFloor));
  jb(otherwise);
  dec(machine(Bridge::kDepthLeft));
  js(outOfLine([this, &otherwise] {
    inc(machine(Bridge::kDepthLeft));
    jmp(otherwise);
  }));

  const size_t header = frame_start - sizeof(FrameHeader);
  mov(qword[rbx + header + offsetof(FrameHeader, function)], rcx);
  store(qword[rbx + header + offsetof(FrameHeader, call)],
        reinterpret_cast<int64_t>(&instruction()), rax);
}

void Translator::passArguments(size_t first, const Xbyak::RegExp& to) {
  for (size_t i = first; i < site().count; ++i)
    slots_.copy(qword[to + (i - first) * sizeof(Word)], site().arguments()[i], rax);
}

void Translator::enterCallee(const Function* known, std::optional<Storage> result) {
  const uint32_t distance = instruction().b * sizeof(Word);
  slots_.flush(flow_.across(at_));
  slots_.forgetRegisters();
  add(rbx, distance);
  known == &function_ ? call(call_) : call(rdx);
  sub(rbx, distance);
  inc(machine(Bridge::kDepthLeft));
  if (result) result == Storage::Boxed ? giveOwned() : give(rax);
}

void Translator::callFunction() {
  load(rcx, site().function);
  admitCallee(site().function);
  passArguments(0, rbx + instruction().b * sizeof(Word));
  enterCallee(site().function, site().convention.result);
}

void Translator::callMethod() {
  const MethodTable& table = *site().methods;
  const Reg64 receiver = slots_.integer(site().arguments()[0]);
  const Label& otherwise = decline();
  jumpUnlessKind(receiver, Kind::Object, otherwise);
  mov(rax, qword[receiver + Bridge::kLayout]);
  mov(eax, dword[rax + Bridge::kClassIndex]);
  sub(eax, table.first_class);
  cmp(eax, table.methods.size());
  jae(otherwise);
  load(rcx, table.methods.data());
  mov(rcx, qword[rcx + rax * sizeof(void*)]);
  test(rcx, rcx);
  jz(otherwise);
  const auto needs_adapter = [this](const Function* method) {
    return method != nullptr && !site().convention.matches(method->convention);
  };
  if (std::ranges::any_of(table.methods, needs_adapter))
    requireConvention(qword[rcx + Bridge::kFunctionKey]);
  admitCallee(nullptr);
  passArguments(0, rbx + instruction().b * sizeof(Word));
  enterCallee(nullptr, site().convention.result);
}

void Translator::requireConvention(const Address& key) {
  if (site().convention.key == Convention::kUnmatched) return jmp(decline());
  mov(rax, site().convention.key);
  cmp(rax, key);
  jne(decline());
}

void Translator::freeRegistersForReceiver(const Reg64& receiver) {
  slots_.flush(flow_.before(at_).all);
  slots_.copy(receiver, site().arguments()[0]);
  slots_.forgetRegisters();
}

void Translator::callClosure() {
  const Reg64& closure = rsi;
  const Reg64& captures = rdi;
  freeRegistersForReceiver(closure);
  mov(rcx, qword[closure + Bridge::kLayout]);
  requireConvention(qword[rcx + Bridge::kClosureKey]);
  mov(rcx, qword[rcx + Bridge::kClosureFunction]);
  admitCallee(nullptr);

  mov(captures, qword[closure + Bridge::kRecordSize]);
  const Xbyak::RegExp after_captures =
      rbx + captures * sizeof(Word) + instruction().b * sizeof(Word);
  passArguments(1, after_captures);
  Label next, done;
  L(next);
  dec(captures);
  js(done, T_SHORT);
  mov(rax, qword[closure + captures * sizeof(Boxed) + Bridge::kRecordItems]);
  mov(qword[after_captures], rax);
  jmp(next);
  L(done);
  enterCallee(nullptr, site().convention.result);
}

void Translator::callEntry() {
  freeRegistersForReceiver(rsi);
  mov(rdi, rbp);
  load(rdx, site().entries);
  callHelper(Bridge::findEntry);
  mov(rcx, rax);
  mov(rax, rdx);
  Label& has_result = newLabel();
  cmp(rax, Boxed::unset().bits());
  jne(outOfLine([this, &has_result] {
    retain(rax);
    jmp(has_result);
  }));
  test(rcx, rcx);
  jz(decline());
  admitCallee(nullptr);
  passArguments(0, rbx + instruction().b * sizeof(Word));
  enterCallee(nullptr, std::nullopt);
  L(has_result);
  giveOwned();
}

// It may run a script, and so move the stack.
void Translator::callNative() {
  slots_.flush(flow_.before(at_).all);
  slots_.forgetCallerSaved();
  mov(machine(Bridge::kFrame), rbx);
  mov(rdi, rbp);
  mov(rsi, rbx);
  load(rdx, site().arguments());
  load(rcx, site().layout);
  callWithFuel(site().native);
  mov(rbx, machine(Bridge::kFrame));
  test(dl, dl);
  jz(haltAt(at_, Halt::Failed, slots_));
  if (instruction().opcode == Opcode::CallNative) give(rax);
  if (instruction().opcode == Opcode::CallNativeOwned) giveOwned();
}

// The result waits in r12, which releasing leaves alone.
void Translator::returnValue() {
  const Opcode opcode = instruction().opcode;
  const Slot result = instruction().a;
  if (opcode != Opcode::ReturnNothing) slots_.copy(r12, result);
  slots_.forgetRegisters();
  if (opcode == Opcode::ReturnBorrowed) retain(r12, result);
  if (opcode == Opcode::ReturnOwned) slots_.setConstant(result, Boxed::none().bits(), rax);
  if (opcode == Opcode::Finish) {
    mov(rdi, rbp);
    mov(rsi, r12);
    callWithFuel(Bridge::setReturned);
    mov(rax, SlotCache::memoryOf(lastSlotOf(function_)));
    mov(byte[rax + Bridge::kVariant], static_cast<uint8_t>(Generator::State::Finished));
    mov(r12, Boxed::unset().bits());
  }

  is_reachable_ = false;
  if (slotsToRelease().size() <= kMaxReleasesInLine) return leaveFrame();
  if (release_all_ == nullptr) {
    release_all_ = &outOfLine([this] {
      slots_ = SlotCache(*this, function_);
      leaveFrame();
    });
  }
  jmp(*release_all_);
}

std::vector<Slot> Translator::slotsToRelease() const {
  std::vector<Slot> owners;
  for (size_t i = 0; i < function_.owned_count; ++i) {
    const Slot slot = function_.first_owned + i;
    if (!slots_.knows(Fact::NoPointer, slot)) owners.push_back(slot);
  }
  return owners;
}

void Translator::leaveFrame() {
  for (const Slot slot : slotsToRelease()) {
    mov(rcx, SlotCache::memoryOf(slot));
    releaseRcx();
  }
  mov(rax, r12);
  pop(rcx);
  ret();
}

void Translator::resumeGenerator() {
  const Reg64 generator = slots_.integer(instruction().c);
  const Label& otherwise = interpretInstead();
  jumpUnlessKind(generator, Kind::Generator, otherwise);
  cmp(byte[generator + Bridge::kVariant], static_cast<uint8_t>(Generator::State::Suspended));
  ja(otherwise);
  mov(rcx, qword[generator + Bridge::kLayout]);
  mov(rcx, qword[rcx + Bridge::kClosureFunction]);
  admitCallee(nullptr);
  mov(rax, generator);
  enterCallee(nullptr, Storage::Boxed);
}

std::vector<Slot> Translator::savedInGenerator(const SlotSet& needed) const {
  std::vector<Slot> saved;
  for (Slot slot = 0; slot < lastSlotOf(function_); ++slot) {
    if (slot < function_.owned_count || needed[slot]) saved.push_back(slot);
  }
  return saved;
}

void Translator::yield() {
  const Slot item = instruction().c;
  slots_.copy(rax, item);
  if (instruction().opcode == Opcode::Yield) {
    retain(rax, item);
  } else {
    slots_.setConstant(item, Boxed::none().bits(), rcx);
  }
  // The word that aligns the stack holds the item meanwhile.
  mov(qword[rsp], rax);
  mov(rax, Boxed::none().bits());
  giveOwned();

  mov(rdx, SlotCache::memoryOf(lastSlotOf(function_)));
  // A handler is reached from here if something is thrown in.
  for (const Slot slot : savedInGenerator(flow_.across(at_)))
    slots_.copy(savedWordOf(rdx, slot), slot, rax);
  store(savedWordOf(rdx, lastSlotOf(function_)), reinterpret_cast<int64_t>(&instruction() + 1),
        rax);
  mov(qword[rdx + Bridge::kRecordSize], function_.owned_count);
  mov(byte[rdx + Bridge::kVariant], static_cast<uint8_t>(Generator::State::Suspended));
  pop(rax);
  ret();
  writeResumption(at_ + 1);
}

void Translator::writeResumption(size_t at) {
  L(resumptions_[at]);
  slots_ = SlotCache(*this, function_);
  for (const Slot slot : savedInGenerator(flow_.before(at).all)) {
    mov(rcx, savedWordOf(rax, slot));
    mov(SlotCache::memoryOf(slot), rcx);
  }
  mov(SlotCache::memoryOf(lastSlotOf(function_)), rax);
  mov(qword[rax + Bridge::kRecordSize], 0);
  mov(byte[rax + Bridge::kVariant], static_cast<uint8_t>(Generator::State::Running));
  takeStep(at);
}

}  // namespace wick::runtime::native

#endif
