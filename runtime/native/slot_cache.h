#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "runtime/native/assembler.h"
#include "runtime/native/flow.h"

namespace wick::runtime::native {

// The processor's registers have these jobs:
//
//   rbx                the frame's slots
//   rbp                the Machine
//   r15                its fuel
//   rax, rcx, rdx      scratch, within one instruction; likewise xmm0 and xmm1
//   the rest           copies of slots

// What has been proved of a slot's bits. Each can also be tested, so code that relies on one can
// be entered from anywhere.
enum class Fact : uint8_t {
  PlainInt,   // it is not isRareInt()
  ShortInt,   // it holdsShortInt()
  NoPointer,  // as a Boxed, it needs no counting
};

// Which slots the processor's registers hold at one point in the code, and what is known of them.
// It writes the loads and stores that keep that true. A copy stands for that point ever after.
//
// A slot's own memory may be out of date only if it owns nothing and a register has its value. So
// unwinding needs no help, and handing over to the interpreter takes only flush().
class SlotCache {
 public:
  // All is in memory, and nothing is known.
  SlotCache(Assembler& code, const Function& function) : code_(&code), function_(&function) {}

  static Address memoryOf(size_t slot) {
    return Xbyak::util::qword[Xbyak::util::rbx + slot * sizeof(Word)];
  }

  bool knows(Fact fact, Slot slot) const { return facts_[static_cast<size_t>(fact)][slot]; }
  void learn(Fact fact, Slot slot) { facts_[static_cast<size_t>(fact)].set(slot); }
  std::optional<int64_t> constantIn(Slot slot) const;
  // Jumps to `otherwise` unless the fact holds. It may overwrite rax.
  void test(Fact fact, Slot slot, const Label& otherwise) const;

  // Each brings the slot into a register, where it stays for the rest of the instruction. None of
  // the methods that move values changes the flags.
  Reg64 integer(Slot slot);
  Xmm real(Slot slot);
  bool isInRealRegister(Slot slot) const;
  // Each copies the slot from wherever it is.
  void copy(const Reg64& to, Slot slot) const;
  void copy(const Xmm& to, Slot slot) const;
  void copy(const Address& to, Slot slot, const Reg64& scratch) const;

  // Each gives the slot a new value, of which nothing is known. A reference that it had is the
  // caller's to release.
  void set(Slot slot, const Reg64& value);
  void set(Slot slot, const Xmm& value);
  void setConstant(Slot slot, int64_t bits, const Reg64& scratch);
  // The value is already in memory.
  void setElsewhere(Slot slot);
  // `to` now has the same bits as `from`.
  void copyFacts(Slot to, const SlotCache& earlier, Slot from);

  // Frees the registers of all other slots, and forgets those that own nothing.
  void keepOnly(const SlotSet& needed);
  // Brings the memory of these slots up to date.
  void flush(const SlotSet& needed);
  // After a flush, for a call of C++ or for one of a script's function, which keeps no register.
  void forgetCallerSaved();
  void forgetRegisters();
  // Around a call of C++ that reads no slot, for a point that is to look the same after it.
  void saveCallerSaved() const;
  void restoreCallerSaved() const;

  // Where paths meet. Keeps what is true of `other` too.
  void meet(const SlotCache& other);
  size_t registersInUse() const;
  // The state that every turn of a loop will start in.
  SlotCache forLoop(const Flow::Loop& loop, const Flow::Needs& needs) const;
  // Makes each slot go back to the register that it has there, if that is free. May be null.
  void preferRegistersOf(const SlotCache* loop_start) { loop_start_ = loop_start; }

  // Whether code that expects `target` can be entered without tests, or without moves.
  bool hasFactsOf(const SlotCache& target) const;
  bool hasRegistersOf(const SlotCache& target, const SlotSet& needed) const;
  // Jumps to `otherwise` unless all that `target` knows is true.
  void testFactsOf(const SlotCache& target, const Label& otherwise) const;
  void takeRegistersOf(const SlotCache& target, const SlotSet& needed);

 private:
  // A register's own number, or 16 more for an xmm.
  using Place = size_t;
  static constexpr Place kFirstReal = 16;
  static constexpr Place kNowhere = 32;
  static constexpr size_t kFactCount = 3;

  struct Content {
    Slot slot = 0;
    bool is_used = false;
    bool is_dirty = false;  // the slot's memory is out of date
    uint32_t last_use = 0;
  };

  static std::span<const Place> placesFor(bool is_real);
  static bool isCalleeSaved(Place place);
  bool isOwning(Slot slot) const;
  Place placeOf(Slot slot) const;
  Place vacate(bool is_real, Slot for_slot);
  Place bring(Slot slot, bool is_real);
  Place redefine(Slot slot, bool is_real);
  void forgetFacts(Slot slot);
  void move(Place to, Place from) const;
  void load(Place to, Slot slot) const;
  void store(const Address& to, Place from) const;
  void clean(Place place);

  Assembler* code_;
  const Function* function_;
  const SlotCache* loop_start_ = nullptr;
  std::array<Content, kNowhere> contents_;
  uint32_t clock_ = 0;
  std::array<SlotSet, kFactCount> facts_;
  // Of slots that own nothing. Their memory is up to date.
  absl::InlinedVector<std::pair<Slot, int64_t>, 4> constants_;
};

}  // namespace wick::runtime::native
