#pragma once

#include <cstdint>
#include <vector>

#include "wick/runtime/bytecode/linear_code.h"

namespace wick::runtime {

// Orders the assignments of one Jump, which happen all at once, so that none spoils another's
// source.
class ParallelMoves {
 public:
  struct Move {
    uint32_t to;
    uint32_t from;
    bool is_owned;
    bool may_take;  // nothing after the Jump needs `from`
  };

  // Registers are below `scratch`, which is free.
  explicit ParallelMoves(uint32_t scratch) : scratch_(scratch), registers_(scratch) {}

  void move(Move move);
  void load(uint32_t to, const TempInfo& constant, bool is_owned);
  // Appends the steps for what has been added, and forgets that.
  void flush(std::vector<Step>& steps, const Origin& origin);

  bool usedScratch() const { return used_scratch_; }

 private:
  struct RegisterState {
    uint32_t readers = 0;
    uint32_t writer = kAbsent;  // a move that is still to be made
  };

  void emitChain(uint32_t to, std::vector<Step>& steps);
  void emitCycle(uint32_t first, std::vector<Step>& steps);

  uint32_t scratch_;
  bool used_scratch_ = false;
  std::vector<RegisterState> registers_;
  std::vector<Move> moves_;
  std::vector<Step> loads_;
};

}  // namespace wick::runtime
