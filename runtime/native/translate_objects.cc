// Objects, tuples and closures, which are all Records, and module-level variables.

#if defined(__x86_64__)

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "runtime/native/translator.h"
#include "wick/runtime/vm/instructions.h"

namespace wick::runtime::native {
namespace {

Address itemOf(const Reg64& record, size_t index) {
  return Xbyak::util::qword[record + Bridge::kRecordItems + index * sizeof(Boxed)];
}

}  // namespace

bool Translator::translateObjects() {
  using enum Opcode;
  const auto& [opcode, a, b, c, immediate] = instruction();
  switch (opcode) {
    case NewObject:
      newObject();
      break;
    case NewTuple:
      newRecord(Kind::Tuple);
      break;
    case NewClosure:
      newRecord(Kind::Closure);
      break;
    case NewList:
      callMaker(makeList);
      break;
    case NewGenerator:
      callMaker(makeGenerator);
      break;
    case Concat:
      callMaker(concatenate);
      break;
    case Field:
    case FieldOwned:
    case FieldInt:
    case FieldFloat:
      loadField();
      break;
    case SetField:
      setField(Storage::Boxed);
      break;
    case SetFieldInt:
      setField(Storage::Int);
      break;
    case SetFieldFloat:
      setField(Storage::Float);
      break;
    case Global:
    case GlobalOwned:
    case GlobalInt:
    case GlobalFloat:
      findGlobal(immediate.integer);
      giveLoaded(Global);
      break;
    case SetGlobal:
      setGlobal();
      break;
    case IsOfClass:
      testClass(b, *immediate.layout);
      giveBool(Condition::Equal);
      break;
    default:
      return false;
  }
  return true;
}

// As Heap::allocateObject() does it when a free list has a block.
bool Translator::allocateRecord(Kind kind, size_t size, bool tracked, const Layout* layout) {
  const std::optional<Bridge::Allocation> allocation =
      Bridge::allocationOf(kind, sizeof(Record) + size * sizeof(Boxed), tracked);
  if (!allocation) return false;
  const Label& otherwise = interpretInstead();
  mov(rcx, machine(Bridge::kHeapUsed));
  if (kind == Kind::Object) {
    cmp(rcx, machine(Bridge::kCollectAt));
    ja(otherwise);
  }
  add(rcx, allocation->bytes);
  cmp(rcx, machine(Bridge::kHeapLimit));
  ja(otherwise);
  mov(rax, machine(allocation->free_list));
  test(rax, rax);
  jz(otherwise);
  mov(machine(Bridge::kHeapUsed), rcx);
  mov(rcx, qword[rax]);
  mov(machine(allocation->free_list), rcx);

  if (tracked) {
    lea(rdx, machine(Bridge::kYoung));
    mov(rcx, qword[rdx + Bridge::kPrevious]);
    mov(qword[rax + Bridge::kPrevious], rcx);
    mov(qword[rax + Bridge::kNext], rdx);
    mov(qword[rcx + Bridge::kNext], rax);
    mov(qword[rdx + Bridge::kPrevious], rax);
    add(rax, allocation->link_bytes);
  }
  store(qword[rax], std::bit_cast<int64_t>(allocation->header), rcx);
  store(qword[rax + Bridge::kLayout], reinterpret_cast<int64_t>(layout), rcx);
  mov(qword[rax + Bridge::kRecordSize], size);
  return true;
}

void Translator::newObject() {
  const Layout& layout = *instruction().immediate.layout;
  if (!allocateRecord(Kind::Object, layout.slot_count, layout.tracked, &layout)) return interpret();
  for (size_t i = 0; i < layout.slot_count; ++i) mov(itemOf(rax, i), Boxed::unset().bits());
  giveOwned();
}

void Translator::newRecord(Kind kind) {
  const CallSite& display = site();
  if (display.is_spread) return interpret();
  const std::span<const Storage> storages = display.convention.parameters;
  // Nothing may fail once the record is there, so each number is boxed once just to see it fit.
  const Label& otherwise = interpretInstead();
  for (size_t i = 0; i < display.count; ++i) {
    if (storages[i] == Storage::Int || storages[i] == Storage::Float)
      box(rcx, display.arguments()[i], storages[i], &otherwise);
  }
  if (!allocateRecord(kind, display.count, display.layout->tracked, display.record_layout))
    return interpret();
  for (size_t i = 0; i < display.count; ++i) {
    box(rcx, display.arguments()[i], storages[i], nullptr);
    mov(itemOf(rax, i), rcx);
  }
  giveOwned();
}

void Translator::callMaker(Boxed (*make)(Vm&, const CallSite&, const Word*)) {
  slots_.flush(flow_.before(at_).all);
  slots_.forgetCallerSaved();
  mov(rdi, rbp);
  load(rsi, &site());
  mov(rdx, rbx);
  callWithFuel(make);
  cmp(rax, Boxed::unset().bits());
  je(haltAt(at_, Halt::Failed, slots_));
  giveOwned();
}

void Translator::loadField() {
  mov(rax, itemOf(slots_.integer(instruction().b), instruction().immediate.integer));
  // Unboxing finds that out too.
  if (instruction().opcode < Opcode::FieldInt) {
    cmp(rax, Boxed::unset().bits());
    je(decline());
  }
  giveLoaded(Opcode::Field);
}

void Translator::setField(Storage storage) {
  const Reg64 object = slots_.integer(instruction().a);
  box(rax, instruction().b, storage, storage != Storage::Boxed ? &interpretInstead() : nullptr);
  replace(itemOf(object, instruction().immediate.integer));
}

// One that is unset may have an initializer to call, which is left to the interpreter.
Address Translator::findGlobal(int64_t id) {
  const Address place = qword[rdx + id * sizeof(Boxed)];
  mov(rdx, machine(Bridge::kGlobals));
  mov(rax, place);
  cmp(rax, Boxed::unset().bits());
  je(decline());
  return place;
}

void Translator::setGlobal() {
  const Address place = findGlobal(instruction().immediate.integer);
  box(rax, instruction().a, Storage::Boxed, nullptr);
  replace(place);
}

// Leaves Equal in the flags if the value is of that class, or of one that derives from it.
void Translator::testClass(Slot slot, const Layout& layout) {
  const Reg64 value = slots_.integer(slot);
  Label next, no, done;
  jumpUnlessKind(value, Kind::Object, no);
  mov(rax, qword[value + Bridge::kLayout]);
  L(next);
  cmp(rax, literal(&layout));
  je(done, T_SHORT);
  mov(rax, qword[rax + Bridge::kBase]);
  test(rax, rax);
  jnz(next);
  L(no);
  test(rsp, rsp);
  L(done);
}

}  // namespace wick::runtime::native

#endif
