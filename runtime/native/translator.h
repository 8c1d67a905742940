#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "runtime/native/assembler.h"
#include "runtime/native/bridge.h"
#include "runtime/native/flow.h"
#include "runtime/native/slot_cache.h"
#include "wick/runtime/bytecode/function.h"
#include "wick/runtime/vm/halt.h"

namespace wick::runtime::native {

// A function's machine code, with the offsets of what its NativeForm points to.
struct Translation {
  struct Entrance {
    size_t instruction;
    size_t offset;
  };

  std::vector<uint8_t> code;
  size_t call = 0;
  std::vector<Entrance> entrances;
};

// Writes a function's machine code, in one walk over its bytecode.
//
// The code does only the common case of each instruction, and before it has changed anything it
// leaves any other case to the interpreter, which so remains the one definition. It does that in
// one of two ways. It has the interpreter run that instruction and come back, or it *declines*: it
// halts, and the interpreter goes on until the next call, loop or handler, each of which has an
// entrance.
//
// It keeps the VM's frames as the interpreter would. All that it has on the thread's stack is the
// return addresses of its own calls. Halting drops those, and the interpreter then returns by the
// frames' headers. Each translate_*.cc has one part of the work.
class Translator : private Assembler {
 public:
  explicit Translator(const Function& function);

  Translation run();

 private:
  // A jump forwards, which waits to learn what its target expects.
  struct Arrival {
    Label* label;
    SlotCache slots;
  };
  struct LoopStart {
    Label* label;
    SlotCache slots;
    size_t end;
  };
  // Where the instruction's slow paths come back to. It has its slots once that has been reached.
  struct Rejoin {
    Label* label;
    std::optional<SlotCache> slots;
  };
  using Operation = void (Xbyak::CodeGenerator::*)(const Xmm&, const Xbyak::Operand&);

  const Instruction& instruction() const { return function_.code[at_]; }
  const CallSite& site() const { return *instruction().immediate.site; }
  bool isGenerator() const { return function_.source->hasFrameOfItsOwn(); }
  Address machine(int offset) const { return qword[rbp + offset]; }

  // translator.cc: paths through the function, and ways in and out.
  void translate();
  void mergeArrivals();
  void startLoop();
  void addEntrance();
  void writeGate();
  void writeHalts();
  // Brings `slots` to what the code at `target` expects, or else halts there.
  void conform(SlotCache slots, const SlotCache& expected, size_t target, Halt otherwise);
  void jumpTo(size_t target, std::optional<Condition> condition);
  void takeStep(size_t target);
  Label& haltAt(size_t at, Halt reason, const SlotCache& slots);
  // Each gives a label that hands the instruction to the interpreter: for good, or to come back
  // after it. Jump there only while the instruction has changed nothing.
  Label& decline() { return haltAt(at_, Halt::Declined, slots_); }
  Label& interpretInstead();
  // For an instruction that has no common case.
  void interpret();
  void callInterpreter(SlotCache& slots, size_t at);
  // Calls a C++ function, whose arguments are already in the processor's registers.
  template <typename Result, typename... Parameters>
  void callHelper(Result (*helper)(Parameters...)) {
    load(rax, reinterpret_cast<const void*>(helper));
    call(rax);
  }
  // For one that may count steps.
  template <typename Helper>
  void callWithFuel(Helper helper) {
    mov(machine(Bridge::kFuel), r15);
    callHelper(helper);
    mov(r15, machine(Bridge::kFuel));
  }
  // Calls `write` with the slot as an immediate if it can be one, and otherwise as a register.
  template <typename Write>
  void withOperand(Slot slot, Write write) {
    if (const std::optional<int64_t> bits = slots_.constantIn(slot))
      return withConstant(*bits, write);
    write(slots_.integer(slot));
  }
  // Each gives slot a its value.
  void give(const Reg64& value);
  void give(const Xmm& value);
  void giveInt(const Reg64& value);
  void giveBool(Condition condition);
  bool isWantedAsFloat() const { return flow_.before(at_ + 1).floats[instruction().a]; }

  // translate_ints.cc. Like the others of its kind, it gives false for what is none of its own.
  bool translateInts();
  void requirePlain(Slot slot);
  void requirePlainOperands();
  void jumpIfRare(const Reg64& value, const Label& target);
  void giveUnlessRare(const Reg64& value);
  Condition compareInts(Slot a, Slot b, Condition condition);
  void endCountedLoop();
  void divideInts();
  void divideByConstant();
  void shift();

  // translate_floats.cc
  bool translateFloats();
  // The slot as a double, in its own register or in `scratch`. If it is known to hold an int, that
  // is converted if it `may_widen`, and otherwise stays a NaN.
  Xmm realOperand(Slot slot, const Xmm& scratch, bool may_widen);
  bool holdsKnownInt(Slot slot) const;
  void calculate(Operation operation);
  void giveUnlessNan(const Xmm& value);
  void compareReals(Slot a, Slot b);
  // Makes the int in rax a float's word, or jumps if it is too long. It overwrites rcx.
  void makeShortInt(const Label& otherwise);
  // Puts the two in xmm0 and xmm1, as widened() would, and in eax how many held ints.
  void widen(const SlotCache& slots, Slot a, Slot b);

  // translate_references.cc: counting and boxing.
  bool translateReferences();
  void retain(const Reg64& value);
  void retain(const Reg64& value, Slot from);
  // Releases rcx. It may overwrite the scratch registers.
  void releaseRcx();
  // Each takes over the reference in rax.
  void giveOwned();
  void replace(const Address& place);
  // Leaves it in `to`. Without `otherwise`, the number is known to fit. It may overwrite rdx.
  void box(const Reg64& to, Slot slot, Storage storage, const Label* otherwise);
  void unboxAndGive(Storage storage);
  // Gives rax in the form that the instruction has among those of the load `family`.
  void giveLoaded(Opcode family);
  void jumpUnlessShape(const Reg64& value, const Shape& shape, const Label& otherwise,
                       size_t depth = 0);
  void jumpUnlessKind(const Reg64& value, Kind kind, const Label& otherwise);

  // translate_objects.cc
  bool translateObjects();
  // Leaves a Record with nothing but its items to be set in rax; false if it is too large.
  bool allocateRecord(Kind kind, size_t size, bool tracked, const Layout* layout);
  void newObject();
  void newRecord(Kind kind);
  void callMaker(Boxed (*make)(Vm&, const CallSite&, const Word*));
  void loadField();
  void setField(Storage storage);
  // Declines if the module-level variable is unset. Otherwise it leaves the value in rax, and gives
  // the variable's address, which lasts as long as rdx does.
  Address findGlobal(int64_t id);
  void setGlobal();
  void testClass(Slot slot, const Layout& layout);

  // translate_containers.cc
  bool translateContainers();
  // How far the item is from the first. Each of these two may use rcx, and the second rdx too.
  Xbyak::RegExp findItem(Slot index, const Address& size, int item_bytes);
  Address findListItem(Slot list, Slot index);
  void appendToList(bool is_boxed);
  void loadCharacter();
  void compareStrs(Slot a, Slot b);
  // Passes the two slots to the helper that is called next.
  void prepareHelper(Slot first, Slot second);
  // Leaves the address of the key's value, or null, in rax, and tests it.
  void findInDict(Slot dict, Slot key, bool is_str);
  void loadFromDict(Opcode family, bool is_str, bool has_default);
  bool tryShortcut();

  // translate_calls.cc
  bool translateCalls();
  void writePrologue();
  void callFunction();
  void callMethod();
  void requireConvention(const Address& key);
  // Leaves the site's first argument there, and every slot in memory.
  void freeRegistersForReceiver(const Reg64& receiver);
  void callClosure();
  void callEntry();
  void callNative();
  // Starts a call of the Function in rcx, or declines. It leaves its code's address in rdx.
  void admitCallee(const Function* known);
  void passArguments(size_t first, const Xbyak::RegExp& to);
  void enterCallee(const Function* known, std::optional<Storage> result);
  void returnValue();
  std::vector<Slot> slotsToRelease() const;
  void leaveFrame();
  void resumeGenerator();
  void yield();
  void findResumption(std::span<const size_t> places);
  void writeResumption(size_t at);
  std::vector<Slot> savedInGenerator(const SlotSet& needed) const;

  const Function& function_;
  const Flow flow_;
  size_t at_ = 0;
  SlotCache slots_;
  bool is_reachable_ = true;
  std::shared_ptr<Rejoin> rejoin_;
  std::map<size_t, std::vector<Arrival>> arrivals_;  // by target
  std::map<size_t, LoopStart> loop_starts_;
  std::vector<const LoopStart*> open_loops_;

  Label call_;
  Label gate_;
  Label leave_;
  // Each takes the index of an instruction in eax.
  std::map<Halt, Label> halts_;
  Label interpret_one_;
  Label* widen_ = nullptr;
  Label* release_all_ = nullptr;
  std::map<size_t, Label> resumptions_;  // of a generator, by instruction
  Translation translation_;
};

}  // namespace wick::runtime::native
