#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/ir/function.h"
#include "wick/ir/passes/rewriter.h"
#include "wick/runtime/bytecode/cast.h"
#include "wick/runtime/bytecode/instruction.h"
#include "wick/runtime/linker.h"
#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/native.h"

namespace wick::runtime {

// How values pass between a caller and a callee. A result of None is not passed at all.
struct Convention {
  Convention() = default;
  Convention(std::span<const Storage> parameters, std::optional<Storage> result);

  // Whether a site with this convention can enter `callee` with no conversion.
  bool matches(const Convention& callee) const { return key == callee.key && key != kUnmatched; }

  static constexpr uint64_t kUnmatched = 0;

  // Which of the parameters and the result are boxed; `kUnmatched` if there are too many to say.
  uint64_t key = kUnmatched;
  std::span<const Storage> parameters;
  std::optional<Storage> result;
};

// Where an instruction came from, and where control goes if it raises or a task pauses there.
struct Origin {
  static constexpr uint32_t kNoHandler = ~uint32_t{0};
  static constexpr uint32_t kNoRetest = ~uint32_t{0};

  SourceRange range;
  uint32_t inlined_call = InlinedCall::kNone;
  uint32_t handler = kNoHandler;  // an index into the code
  // If the instruction comes just after a loop's test: the index at which that test starts. Other
  // calls may change what it has found while a task is paused, so the task goes on from there.
  uint32_t retest = kNoRetest;
};

// The words just before a frame's registers.
struct FrameHeader {
  const Instruction* call;  // the caller's; its operand b is the distance to the caller's frame
  const Function* function;
};
inline constexpr size_t kHeaderWords = sizeof(FrameHeader) / sizeof(Word);

// Where a function's machine code is, if it has any. This is all that changes in a Program: the
// two addresses are set once, by whichever thread generates the code.
struct NativeForm {
  // For other machine code to call or resume the function.
  std::atomic<const void*> call = nullptr;
  // For each instruction, null or else a `Halt(Machine*, Word* registers)` that goes on from there.
  std::atomic<const void* const*> entrances = nullptr;
  // How many steps the interpreter has taken in the function. See MachineCode::warm().
  std::atomic<uint32_t> heat = 0;
};

// Compiled code. Its registers are the parameters, which the caller keeps alive; then the owning
// ones; then the rest.
struct Function {
  static constexpr size_t kMaxRegisters = 0xFFFF - kHeaderWords;

  const Instruction* code = nullptr;
  // Its registers, and the header of a callee's frame.
  uint16_t frame_size = kHeaderWords;
  uint16_t first_owned = 0;
  uint16_t owned_count = 0;
  // If its unit closes generators: the owning registers that are its locals.
  uint16_t first_local = 0;
  uint16_t local_count = 0;
  Convention convention;
  mutable NativeForm native;

  // Null for the frames that the VM makes for itself.
  const GraphFunction* source = nullptr;
  // Of a generator, whose parameters are its own and so lie among its other registers.
  std::span<uint16_t> parameter_registers;
  // One for each instruction.
  std::span<const Origin> origins;
  std::span<const InlinedCall> inlined_calls;
  // If it initialises module-level variables: where, among them, an instance notes that it started.
  std::optional<uint32_t> started_flag;
  // If it is an entry that only reads an attribute: the slot.
  std::optional<uint32_t> attribute_read;
};

// The layout of the closures that one instruction makes, or of a function's one object.
struct ClosureLayout : Layout {
  const Function* function = nullptr;
  // That of the parameters which a call supplies. If a captured one is raw it matches no site,
  // since a closure holds boxed values, and so every call goes through an adapter.
  Convention convention;
};

// The function that a closure calls, or that a generator runs, given the layout that it has.
inline const Function& functionFor(const Layout& layout) {
  return *static_cast<const ClosureLayout&>(layout).function;
}

// The methods of one name, for a range of Layout::class_index.
struct MethodTable {
  // Null if the class has no such method.
  const Function* find(const Layout& layout) const {
    const size_t index = size_t{layout.class_index} - first_class;
    return index < methods.size() ? methods[index] : nullptr;
  }

  size_t first_class;
  std::span<const Function* const> methods;
  std::string_view name;
};

// The entries for one Selector.
struct EntryTable {
  // Null if neither the class nor a base has one.
  const Function* find(const Class& type) const {
    for (const Class* owner = &type; owner != nullptr;) {
      if (const auto found = entries.find(owner); found != entries.end()) return found->second;
      const Layout* base = owner->layout != nullptr ? owner->layout->base : nullptr;
      owner = base != nullptr ? base->class_object : nullptr;
    }
    return nullptr;
  }

  // A class has entries of its own, and then those of `type`, its `metaclass`.
  const Function* findForClass(const Class& receiver, const Class& metaclass) const {
    const auto found = class_entries.find(&receiver);
    return found != class_entries.end() ? found->second : find(metaclass);
  }

  Selector selector;
  absl::flat_hash_map<const Class*, const Function*> entries;
  absl::flat_hash_map<const Class*, const Function*> class_entries;
};

// An argument of a native that is stored in its first.
struct Store {
  static constexpr uint8_t kAllParts = 0xFF;  // it is a container, whose contents are stored

  uint8_t argument;
  uint8_t part;  // which contained type it must have
};

struct CheckedNative {
  const Native* native;
  std::span<const Store> stores;
};

struct LinkedOperator {
  const FunctionSchema* schema;
  Operator implementation;
  // The parameters that its signature marks as changed.
  std::vector<size_t> written;
};

// The operands of an instruction that can have many. Their registers follow it in memory, and there
// are always at least three of those, so that the usual call needs no loop.
struct CallSite {
  static constexpr size_t kMinArguments = 3;
  // A display with more is spread.
  static constexpr size_t kMaxDisplayElements = 32;

  uint16_t* arguments() const {
    return reinterpret_cast<uint16_t*>(const_cast<CallSite*>(this) + 1);
  }

  union {
    const Function* function = nullptr;
    const MethodTable* methods;
    const EntryTable* entries;
    const CheckedNative* checked;
    Native::Entry native;
    const LinkedOperator* host_operator;
    const Layout* record_layout;  // what a new Tuple or Closure has for a layout
  };
  const Layout* layout = nullptr;  // of the result
  Convention convention;
  uint32_t count = 0;
  // A display has too many elements for registers: they are the items of its one argument, a list.
  bool is_spread = false;
  // A native that can't release anything.
  bool is_harmless = false;
  // A bit for each of the first arguments that the callee may Adopt.
  uint16_t surrendered = 0;
};

}  // namespace wick::runtime
