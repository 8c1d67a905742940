#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wick/runtime/bytecode/function.h"

namespace wick::runtime::native {

// A register of the VM's frame, as opposed to one of the processor's.
using Slot = uint16_t;
using SlotSet = std::bitset<512>;

// Where control goes in a function's bytecode, and which slots are still needed at each
// instruction. A position is the index of one.
class Flow {
 public:
  // The slots that will be read before they are written, and those known to be read as numbers.
  struct Needs {
    SlotSet all;
    SlotSet ints;
    SlotSet floats;
  };

  struct Loop {
    // That of the last jump back to its start.
    size_t end = 0;
    SlotSet read;
    SlotSet written;
    // What is needed at its start and read in it, the most used first.
    std::vector<Slot> favourites;
  };

  // Whether the function is small enough for the work to take little time and memory.
  static bool canAnalyze(const Function& function);
  static bool overwritesA(const Instruction& instruction);

  explicit Flow(const Function& function);

  size_t size() const { return function_.origins.size(); }
  size_t targetOf(size_t jump) const;
  const Needs& before(size_t at) const { return needs_[at]; }
  // On the paths on which the instruction doesn't raise.
  Needs after(size_t at) const;
  // What must outlast the instruction, whether or not it raises.
  SlotSet across(size_t at) const;

  bool startsHandler(size_t at) const { return starts_handler_[at]; }
  bool startsLoop(size_t at) const { return loop_ends_[at] != kNoLoop; }
  Loop loopAt(size_t start) const;

 private:
  static constexpr size_t kNoLoop = ~size_t{0};

  Needs needsOf(size_t at) const;

  const Function& function_;
  std::vector<Needs> needs_;
  std::vector<bool> starts_handler_;
  std::vector<size_t> loop_ends_;  // by their starts
  std::vector<int> loop_depths_;
};

}  // namespace wick::runtime::native
