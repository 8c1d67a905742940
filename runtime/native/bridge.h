#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "wick/runtime/bytecode/function.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/vm/machine.h"

namespace wick::runtime::native {

// All that machine code knows of the rest of the runtime: where things lie, and what it may call.
struct Bridge {
  // The classes have bases, but none that is virtual, and so both compilers define these.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
  // In the Machine.
  static constexpr int kFuel = offsetof(Machine, fuel_);
  static constexpr int kDepthLeft = offsetof(Machine, depth_left_);
  static constexpr int kFrame = offsetof(Machine, frame_);
  static constexpr int kStackEnd = offsetof(Machine, stack_end_);
  static constexpr int kGlobals = offsetof(Machine, first_global_);
  static constexpr int kHaltedPc = offsetof(Machine, halted_at_.pc);
  static constexpr int kHaltedRegisters = offsetof(Machine, halted_at_.registers);
  static constexpr int kResult = offsetof(Machine, native_result_);
  static constexpr int kFloor = offsetof(Machine, native_floor_);
  static constexpr int kHeapUsed = offsetof(Machine, heap_.used_);
  static constexpr int kHeapLimit = offsetof(Machine, heap_.quick_limit_);
  static constexpr int kCollectAt = offsetof(Machine, heap_.collect_at_);
  static constexpr int kFreeLists = offsetof(Machine, heap_.free_lists_);
  static constexpr int kYoung = offsetof(Machine, heap_.rings_) + Heap::kYoung * sizeof(Heap::Link);
  static constexpr int kDying = offsetof(Machine, heap_.rings_) + Heap::kDying * sizeof(Heap::Link);

  // In objects.
  static constexpr int kPrevious = offsetof(Heap::Link, previous);
  static constexpr int kNext = offsetof(Heap::Link, next);
  static constexpr int kCount = offsetof(HeapObject, count);
  static constexpr int kKind = offsetof(HeapObject, kind);
  static constexpr int kVariant = offsetof(HeapObject, variant);
  static constexpr int kLayout = offsetof(Container, layout);
  static constexpr int kRecordSize = offsetof(Record, size);
  static constexpr int kRecordItems = sizeof(Record);
  static constexpr int kListSize = offsetof(List, size);
  static constexpr int kListCapacity = offsetof(List, capacity);
  static constexpr int kListItems = offsetof(List, items);
  static constexpr int kStrLength = offsetof(Str, length);
  static constexpr int kStrSize = offsetof(Str, size);
  static constexpr int kStrBytes = sizeof(Str);

  // In what a Program holds.
  static constexpr int kBase = offsetof(Layout, base);
  static constexpr int kClassIndex = offsetof(Layout, class_index);
  static constexpr int kClosureFunction = offsetof(ClosureLayout, function);
  static constexpr int kClosureKey = offsetof(ClosureLayout, convention.key);
  static constexpr int kFrameSize = offsetof(Function, frame_size);
  static constexpr int kFunctionKey = offsetof(Function, convention.key);
  static constexpr int kNativeCall = offsetof(Function, native.call);
#pragma GCC diagnostic pop

  // How the heap would make a small object.
  struct Allocation {
    size_t bytes;  // with the link
    int link_bytes;
    int free_list;  // in the Machine
    HeapObject header;
  };
  // Nothing if the object is not small.
  static std::optional<Allocation> allocationOf(Kind kind, size_t size, bool tracked);

  // Has the interpreter run one instruction that neither jumps nor calls a script's function by
  // itself. It halts with Left or Failed. An AppendAndStore is run together with its store.
  static Halt interpretOne(Machine& machine, const Instruction* pc, Word* registers);

  static void destroy(Machine& machine, HeapObject* object);
  static void setReturned(Machine& machine, Boxed value);
  static Boxed* findStr(const Dict& dict, const Str& key);
  static Boxed* findInt(const Dict& dict, int64_t key);
  static bool differ(const Str& a, const Str& b);

  // What a CallEntry does: it gives `attribute`, unless that is Unset, or else calls `callee`.
  struct Entry {
    const Function* callee;
    Boxed attribute;
  };
  static Entry findEntry(Machine& machine, Boxed receiver, const EntryTable& table);
};

}  // namespace wick::runtime::native
